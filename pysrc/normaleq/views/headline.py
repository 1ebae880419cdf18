"""The answer on the first screen: the equation, SSE, R² and the predictions."""

from typing import TypedDict

from normaleq.analysis import Analysis
from normaleq.display.decimals import DIGITS, shown, shown_to
from normaleq.errors import InputError
from normaleq.report.expression_math import expression_math, letter_math
from normaleq.report.fitted_equation import equation
from normaleq.report.parameters import parameters
from normaleq.report.predictions import in_original_units
from normaleq.stats.predict import Prediction
from normaleq.typeset import nodes as m
from normaleq.typeset.text import inline
from normaleq.views.context import Context, Empty

_MOST_TERMS = 12
_MOST_UNKNOWNS = 6


class HeadlineFigure(TypedDict):
    """An unknown, the SSE or R², written out."""

    name: str | m.Math
    value: str


class PredictionOutcome(TypedDict, total=False):
    """A prediction's value as `text`, or else the `error` that says why it has none."""

    text: str
    error: str


class HeadlineView(TypedDict):
    """The answer. A singular fit has no equation, and an unfinished prediction no outcome."""

    equation: list[m.Math] | None
    figures: list[HeadlineFigure]
    predictions: list[PredictionOutcome | None]


def short_equation(analysis: Analysis) -> list[m.Math] | None:
    """The equation, cut short if it would fill the screen."""
    parts = equation(analysis)
    if parts is None or len(parts) <= _MOST_TERMS + 1:
        return parts
    kept = parts[: _MOST_TERMS // 2]
    rest = m.words(f"{len(parts) - len(kept)} more terms, listed in Statistics")
    return [*kept, m.row(m.infix("+"), rest)]


def r_squared_name(analysis: Analysis) -> str:
    """R², saying which kind where it is not the usual one."""
    return "R²" if analysis.inference.centred else "R² (uncentred)"


def r_squared_text(analysis: Analysis) -> str:
    """R² to four places, or as many more as tell it from 1."""
    value, place = analysis.inference.r_squared, -4
    if value is None or value < 0.001:
        return shown(value, 2)
    while shown_to(value, place) == "1" and not analysis.solution.is_perfect and place > -16:
        place -= 1
    return shown_to(value, place)


def prediction_text(analysis: Analysis, outcome: Prediction | InputError | None) -> str:
    """A prediction's value, in the response's own units too where it is transformed."""
    if not isinstance(outcome, Prediction):
        return "–"
    if outcome.estimate is None:
        return "undefined"
    text = analysis.precision.response(outcome.estimate)
    original = in_original_units(analysis, outcome)
    if original is None or original["estimate"] is None:
        return text
    digits = analysis.precision.digits if analysis.design.model.equation else DIGITS
    back = f"{original['name']} ≈ {shown(original['estimate'], digits)}"
    if analysis.design.model.equation:
        return back
    return f"{analysis.design.response.label} ≈ {text}, so {back}"


def _outcome(analysis: Analysis, outcome: Prediction | InputError) -> PredictionOutcome:
    if isinstance(outcome, InputError):
        return {"error": f"{outcome.cause} {outcome.remedy}"}
    return {"text": prediction_text(analysis, outcome)}


def _unknowns(analysis: Analysis) -> list[HeadlineFigure]:
    """The user's letters and their values, if they are few."""
    values = parameters(analysis.design, analysis.solution.estimates)
    if len(values) > _MOST_UNKNOWNS or analysis.solution.relations:
        return []
    digits = analysis.precision.digits
    return [{"name": letter_math(name), "value": shown(v, digits)} for name, v in values.items()]


def _measures(analysis: Analysis) -> list[HeadlineFigure]:
    """The SSE, and R² unless there is no response for it to be about."""
    design, typed = analysis.design, analysis.design.model.equation
    of = f" of {inline(expression_math(design.response.nodes[0]))}" * bool(
        typed and typed.straightened
    )
    name = f"Weighted SSE{of}" if design.weights else f"SSE{of}"
    sse = HeadlineFigure(name=name, value=shown(analysis.solution.sse))
    r_squared = HeadlineFigure(name=r_squared_name(analysis), value=r_squared_text(analysis))
    return [sse] if design.model.is_implicit else [sse, r_squared]


def view(context: Context, _options: Empty) -> HeadlineView:
    analysis = context.analysis
    return {
        "equation": short_equation(analysis),
        "figures": [*_unknowns(analysis), *_measures(analysis)],
        "predictions": [_outcome(analysis, each) if each else None for each in context.outcomes],
    }
