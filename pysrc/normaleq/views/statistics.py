"""The statistics as tables, each figure with its meaning: for the page, terminal and notebook."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import zip_longest
from typing import TypedDict

from normaleq.analysis import Analysis
from normaleq.design.terms import Term
from normaleq.display.decimals import DIGITS, rounded, shown, shown_p
from normaleq.display.wording import listed
from normaleq.report.expression_math import expression_math
from normaleq.report.parameters import Unknown, unknowns
from normaleq.report.predictions import in_original_units
from normaleq.stats.inference import Source, sequential_anova
from normaleq.stats.predict import Prediction
from normaleq.typeset import nodes as m
from normaleq.typeset.text import inline
from normaleq.views.context import Context, Empty
from normaleq.views.headline import r_squared_name, r_squared_text


class StatisticsView(TypedDict):
    """The Statistics tab."""

    sections: list[m.Section]


def _level(analysis: Analysis) -> str:
    return f"{shown(analysis.inference.level * 100, 9)}%"


def _span(interval: Sequence[Fraction | float] | None) -> str:
    """Both ends, with enough digits to tell them apart."""
    if interval is None:
        return "–"
    low, high = (Fraction(end) for end in interval)
    gap = rounded(max(-low, high)).adjusted() - rounded(high - low or high).adjusted()
    return " to ".join(shown(end, max(DIGITS, gap + 3)) for end in (low, high))


def _explained(table: m.TableBlock, meanings: dict[str, str]) -> m.Block:
    return {**table, "meanings": list(meanings.items())}


def _term_name(term: Term, unknown: Unknown | None) -> str:
    """A term, with what a model with = calls its coefficient."""
    return (
        f"{term.label} ({inline(expression_math(unknown.coefficient))})" if unknown else term.label
    )


def coefficients(analysis: Analysis, exact: bool = False) -> m.Section:
    """One line for each term, with its fraction if `exact` is asked for and they are short."""
    design, each = analysis.design, analysis.inference.coefficients
    digits, level = analysis.precision.digits, _level(analysis)
    columns: dict[str, list[str]] = {
        "Term": [
            _term_name(term, letter) for term, letter in zip_longest(design.terms, unknowns(design))
        ],
        "Estimate": [shown(c.estimate, digits) for c in each],
    }
    short = all(
        c.estimate is not None and max(map(abs, c.estimate.as_integer_ratio())) < 10**12
        for c in each
    )
    if exact and analysis.solution.is_exact and short:
        columns["Exact"] = [str(c.estimate).replace("-", "−") for c in each]
    columns |= {
        "Std. error": [shown(c.std_error) for c in each],
        "t": [shown(c.t, 4) for c in each],
        "p": [shown_p(c.p) for c in each],
        f"{level} interval": [_span(c.interval) for c in each],
    }
    meanings = {
        "Estimate": f"The change in {design.response.label} for one more unit of the term, "
        "with the others held still.",
        "Std. error": "How much the estimate would vary from one sample to the next.",
        "t": "The estimate divided by its standard error.",
        "p": "The chance of a t this far from 0 if the true coefficient were 0.",
        f"{level} interval": f"Such intervals hold the true coefficient in {level} of samples.",
    }
    if design.model.is_implicit:
        meanings["Estimate"] = "The value that brings the two sides of the equation closest."
        meanings["Std. error"] += " It is rough here, as it takes the terms to have no errors."
    if sum(c.vif is not None for c in each) > 1:
        columns["VIF"] = [shown(c.vif, 3) for c in each]
        meanings["VIF"] = (
            "How many times overlap with the other terms inflates the estimate’s variance."
        )
    table = m.table(list(columns), zip(*columns.values(), strict=True), "Coefficients")
    blocks = [_explained(table, meanings)]
    coded = {term.label for term in design.terms}
    bases = [f"{n} = {v[0]}" for n, v in design.levels.items() if f"{n}[{v[0]}]" not in coded]
    if bases:
        blocks.append(m.prose(f"Categories are compared with the baseline {listed(bases)}."))
    if units := [f"{name} is in {c.unit}" for name, c in design.columns.items() if c.unit]:
        blocks.append(m.prose(f"Units: {listed(units)}."))
    return m.Section(title="Coefficients", blocks=blocks)


def overall(analysis: Analysis) -> m.Section:
    """The figures of the whole fit."""
    inference, name = analysis.inference, analysis.design.response.label
    about = "about its mean" if inference.centred else "about 0, not its mean,"
    weighted = ", each times its weight" if analysis.design.weights else ""
    miss = f"The typical miss, in the units of {name}."
    unseen = "The typical miss in predicting a row from the others."
    if analysis.design.weights:
        miss = (
            f"The typical miss of a row of weight 1, in the units of {name}. "
            "For any other row, divide by the square root of its weight."
        )
        unseen = "The typical miss in predicting a row of weight 1 from the others."
    rows = [
        (
            "Rows used",
            f"{len(analysis.design.rows):,}",
            f"{inference.residual.df:,} more than the fit needs: its degrees of freedom.",
        ),
        ("SSE", shown(analysis.solution.sse), f"The sum of the squared residuals{weighted}."),
        ("Residual SD", shown(inference.residual_sd), miss),
        (
            r_squared_name(analysis),
            r_squared_text(analysis),
            f"The share of the variation {about} that the fit explains.",
        ),
        (
            f"Adjusted {r_squared_name(analysis)}",
            shown(inference.adj_r_squared, 4),
            "R² with a charge for each term.",
        ),
        (
            "r",
            shown(inference.r, 4),
            "The correlation: from −1 (a falling line) to 1 (a rising one).",
        ),
        (
            "F",
            shown(inference.regression.f),
            "The variation explained against that left, term for term.",
        ),
        (
            "p of F",
            shown_p(inference.regression.p),
            "The chance of so large an F if no predictor mattered.",
        ),
        ("Leave-one-out error", shown(analysis.influence.loo_error), unseen),
    ]
    kept = [row for row in rows if row[0] != "r" or inference.r is not None]
    if analysis.design.model.is_implicit:  # It has no response whose variation could be explained.
        kept = [*rows[:2], (*rows[2][:2], "The typical difference between the two sides.")]
    table = m.table(["Figure", "Value", "Meaning"], kept, "The whole fit")
    table["text_columns"] = [2]
    return m.Section(title="The whole fit", blocks=[table])


def anova(analysis: Analysis) -> list[m.Section]:
    """The analysis of variance, with a line for each term if there are several."""
    if analysis.design.model.is_implicit:
        return []
    inference = analysis.inference
    terms = sequential_anova(analysis.design, analysis.solution)
    meanings = {
        "df": "Degrees of freedom: the number of independent pieces in the sum.",
        "Sum of squares": "The total variation, split into what the fit explains and what is left.",
        "Mean square": "The sum of squares divided by its df.",
        "F": "The mean square over the residual’s. Near 1, the terms do no better than noise.",
    }
    if len(terms) > 1:
        meanings["+ term"] = "What the term explains beyond those above it."

    def line(source: Source, prefix: str = "") -> list[str]:
        tests = ["", ""] if source.f is None else [shown(source.f), shown_p(source.p)]
        mean = "" if source is inference.total else shown(source.mean_square)
        return [prefix + source.name, f"{source.df:,}", shown(source.sum_of_squares), mean, *tests]

    rows = [line(inference.regression), *(line(term, "+ ") for term in terms if len(terms) > 1)]
    head = ["Source", "df", "Sum of squares", "Mean square", "F", "p"]
    table = m.table(
        head, [*rows, line(inference.residual), line(inference.total)], "Analysis of variance"
    )
    return [m.Section(title="Analysis of variance", blocks=[_explained(table, meanings)])]


def predicted(analysis: Analysis, predictions: Sequence[Prediction]) -> list[m.Section]:
    """The predictions and their intervals, if there are any."""
    if not predictions:
        return []
    level, write, rows = _level(analysis), analysis.precision.response, []
    for each in predictions:
        value = "undefined" if each.estimate is None else write(each.estimate)
        name = analysis.design.response.label
        rows.append([each.label, name, value, _span(each.confidence), _span(each.prediction)])
        if back := in_original_units(analysis, each):
            spans = (_span(back["confidence"]), _span(back["prediction"]))
            rows.append(
                [each.label, f"{back['name']} (original units)", shown(back["estimate"]), *spans]
            )
    single = "one new row" + (" of weight 1" if analysis.design.weights else "")
    meanings = {
        f"{level} confidence": "Where the average of all rows with these values lies.",
        f"{level} prediction": f"Where {single} with these values would lie.",
    }
    table = m.table(["At", "Of", "Estimate", *meanings], rows, "Predictions")
    table["text_columns"] = [1]
    return [m.Section(title="Predictions", blocks=[_explained(table, meanings)])]


def view(context: Context, _options: Empty) -> StatisticsView:
    analysis = context.analysis
    predictions = predicted(analysis, context.predictions)
    return {"sections": [coefficients(analysis), overall(analysis), *predictions, *anova(analysis)]}
