"""The Compare tab: the pinned models beside the present one, and which fits better."""

import itertools
from dataclasses import replace
from typing import NotRequired, TypedDict

from normaleq.analysis import Analysis
from normaleq.display.decimals import shown, shown_p
from normaleq.display.json_numbers import number
from normaleq.display.wording import listed
from normaleq.errors import InputError
from normaleq.formula.variables import spelled
from normaleq.formula.writing import write_model
from normaleq.report.dependencies import NamedModel
from normaleq.stats.comparison import difference, is_within, nested_test
from normaleq.typeset.nodes import Math
from normaleq.views.context import Context, Empty, try_predict
from normaleq.views.document import ModelChoice
from normaleq.views.headline import prediction_text, r_squared_text, short_equation

Named = tuple[str, Analysis]
_CLOSE = 10**15


class NestedTest(TypedDict):
    """The F test of the terms that the larger model adds."""

    f: float | None
    p: float
    df: int


class Comparison(TypedDict):
    """Which of two models fits better, in a `lead` sentence and further ones."""

    lead: str
    sentences: list[str]
    test: NestedTest | None


class ModelColumn(TypedDict):
    """A model's figures, or the `error` that prevents its fit.

    If it is pinned, `pin` is its index and `choice` is the pin as the document had it.
    """

    name: str
    pin: int | None
    choice: NotRequired[ModelChoice]
    formula: str
    is_present: NotRequired[bool]
    equation: NotRequired[list[Math] | None]
    cells: NotRequired[dict[str, str]]
    error: NotRequired[str]


class CompareView(TypedDict):
    """A column for each model, a verdict on each pair, and other models to try."""

    columns: list[ModelColumn]
    verdicts: list[Comparison]
    suggestions: list[NamedModel]


def _nested(small: Named, large: Named) -> tuple[list[str], NestedTest | None]:
    (small_name, lesser), (large_name, greater) = small, large
    had = {term.label for term in lesser.design.terms}
    added = [
        t.label if t.parts else "the intercept" for t in greater.design.terms if t.label not in had
    ]
    sentences = [
        f"{large_name} is {small_name} with {listed(added[:4], len(added))} added. "
        "An added term can never raise the SSE: its coefficient could be 0, which would give "
        "back the smaller model."
    ]
    test = nested_test(lesser.solution, greater.solution)
    if test.f is None or test.p is None:
        return sentences, None
    beats = test.p < 1 - greater.inference.level
    p = shown_p(test.p)
    sentences.append(
        f"The nested F test asks whether the drop is real: "
        f"F({test.df}, {greater.inference.residual.df}) = {shown(test.f, 4)}, "
        f"p {p if '<' in p else f'= {p}'}, so at the {shown(100 - 100 * greater.inference.level)}% "
        f"level it {'is more than chance' if beats else 'could be chance'}."
    )
    return sentences, {"f": number(test.f), "p": test.p, "df": test.df}


def _verdict(first: Named, second: Named) -> Comparison:
    if obstacle := difference(first[1].design, second[1].design):
        lead = f"{first[0]} and {second[0]} use different {obstacle}, so they cannot be ranked."
        return {"lead": lead, "sentences": [], "test": None}
    best, other = sorted((first, second), key=lambda named: named[1].solution.sse)
    low, high = best[1].solution.sse, other[1].solution.sse
    lead = (
        f"{best[0]} fits these rows better than {other[0]}: "
        f"its SSE is {shown(low)} against {shown(high)}."
    )
    if (high - low) * _CLOSE <= high:
        lead = (
            f"{first[0]} and {second[0]} fit these rows equally well, with an SSE of {shown(low)}."
        )
    small, large = sorted((first, second), key=lambda named: named[1].solution.size)
    sentences: list[str] = []
    test = None
    if small[1].solution.size < large[1].solution.size and is_within(
        small[1].design, large[1].design
    ):
        sentences, test = _nested(small, large)
    errors = [(named[1].influence.loo_error or 0, named[0]) for named in (first, second)]
    if all(error for error, _ in errors) and shown(errors[0][0]) != shown(errors[1][0]):
        sentences.append(
            f"At predicting a row that it has not seen, {min(errors)[1]} does better: its "
            f"leave-one-out error is {shown(min(errors)[0])} against {shown(max(errors)[0])}."
        )
    if first[1].inference.centred != second[1].inference.centred:
        sentences.append(
            "Their R² values are of different kinds, and say nothing about which is better."
        )
    return {"lead": lead, "sentences": sentences, "test": test}


def _column(context: Context, analysis: Analysis, name: str, pin: int | None) -> ModelColumn:
    inference = analysis.inference
    kind = "" if inference.centred else " (uncentred)"
    cells = {
        "Rows used": f"{len(analysis.design.rows):,}",
        "SSE": shown(analysis.solution.sse),
        "Leave-one-out error": shown(analysis.influence.loo_error),
        "R²": r_squared_text(analysis) + kind,
        "Adjusted R²": shown(inference.adj_r_squared, 4) + kind,
    }
    for typed in context.document.get("predictions") or ():
        if label := ", ".join(f"{key} = {text}" for key, text in typed.items() if text.strip()):
            cells[f"At {label}"] = prediction_text(analysis, try_predict(analysis, typed))
    weights = f", weighted by {analysis.design.weights}" if analysis.design.weights else ""
    return {
        "name": name,
        "pin": pin,
        "is_present": pin is None or _is_same(analysis, context.analysis),
        "formula": analysis.design.model.formula + weights,
        "equation": short_equation(analysis),
        "cells": cells,
    }


def _suggestions(analysis: Analysis) -> list[NamedModel]:
    """Models a step away from the present one."""
    model = analysis.design.model
    if model.is_implicit or (model.equation and model.equation.straightened):
        return []
    rest = [product for product in model.products if product]
    ideas = (
        {"With an intercept": [*rest, ()]}
        if len(rest) == len(model.products)
        else {"Through the origin": rest}
    )
    if len(rest) == 1 and len(rest[0]) == 1 and not (only := rest[0][0]).is_factor:
        curved = replace(
            only, text=f"poly({spelled(only.node)}, {only.degree + 1})", degree=only.degree + 1
        )
        ideas["With one more power"] = [product and (curved,) for product in model.products]
    elif len(rest) > 1:
        ideas["Without the last term"] = [p for p in model.products if p != rest[-1]]
    return [
        {"label": label, "model": write_model(model, p, analysis.design.table)}
        for label, p in ideas.items()
        if p
    ]


def _is_same(first: Analysis, second: Analysis) -> bool:
    return not difference(first.design, second.design) and first.design.terms == second.design.terms


def view(context: Context, _options: Empty) -> CompareView:
    present, named = context.analysis, []
    columns: list[ModelColumn] = []
    for index, fit in enumerate(context.pinned):
        name = f"Model {index + 1}"
        choice = context.document["pinned"][index]
        if isinstance(fit, InputError):
            formula = choice.get("model", "")
            columns.append({"name": name, "pin": index, "formula": formula, "error": fit.cause})
        else:
            named.append((name, fit))
            columns.append(_column(context, fit, name, index))
        columns[-1]["choice"] = choice
    current = next((each for each in named if _is_same(each[1], present)), None)
    if current is None:
        named.append(current := ("the current model", present))
        columns.append(_column(context, present, "Current model", None))
    pairs = (
        itertools.combinations(named, 2)
        if len(named) <= 3
        else ((other, current) for other in named if other is not current)
    )
    verdicts = [_verdict(*pair) for pair in pairs]
    for verdict in verdicts:
        verdict["lead"] = _capitalised(verdict["lead"])
        verdict["sentences"] = list(map(_capitalised, verdict["sentences"]))
    formulas = {
        fit.design.model.formula for _, fit in named if fit.design.weights == present.design.weights
    }
    return {
        "columns": columns,
        "verdicts": verdicts,
        "suggestions": [idea for idea in _suggestions(present) if idea["model"] not in formulas],
    }


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:]
