"""Say why one row drags the fit, in terms of the objective and with this data's numbers."""

from fractions import Fraction
from typing import Literal, TypedDict

from normaleq.analysis import Analysis
from normaleq.display.decimals import percent, shown
from normaleq.display.json_numbers import number
from normaleq.report.dependencies import dependencies
from normaleq.report.fitted_equation import equation_text
from normaleq.solving.fraction_algebra import root
from normaleq.solving.solution import Solution
from normaleq.stats.outlier import Outlier

_MOST_CELLS = 4


class OutlierFit(TypedDict):
    """The fit with the dominant row or without it, and the SSE that it leaves the other rows."""

    equation: str | None
    estimates: list[float | None]
    others_sse: float | None
    others_sse_text: str


OutlierReport = TypedDict(
    "OutlierReport",
    {
        "row": int,
        "kind": Literal["residual", "leverage"],
        "title": str,
        "story": list[str],
        "residual": float | None,
        "sse_share": float | None,
        "leverage": float | None,
        "with": OutlierFit,
        "without": OutlierFit,
    },
)


def _fit(analysis: Analysis, solution: Solution, others_sse: Fraction) -> OutlierFit:
    return {
        "equation": equation_text(analysis, solution),
        "estimates": list(map(number, solution.estimates)),
        "others_sse": number(others_sse),
        "others_sse_text": shown(others_sse),
    }


def _others_sse(solution: Solution, without: Solution, leverage: Fraction) -> Fraction:
    """The SSE less the row's own square, by an identity in which no digits cancel.

    Of the SSE that a row adds, the share given by its leverage falls on the other rows.
    """
    return without.sse + leverage * (solution.sse - without.sse)


def _leverage_sentence(analysis: Analysis, outlier: Outlier) -> str:
    leverage = float(analysis.influence.leverage[outlier.place])
    average = analysis.solution.rank / len(analysis.design.rows)
    start = f"Its leverage is {shown(leverage, 3)}, where the average is {shown(average, 3)}: "
    if analysis.influence.has_leverage_one[outlier.place]:
        return start + "the fit passes through it wherever it lies."
    pull = f"if it moved up by 1, the fit there would follow by {shown(leverage, 3)}."
    if outlier.far_along:
        return start + f"it lies far out along {outlier.far_along.label}, and {pull}"
    return start + pull


def _verdict(analysis: Analysis, outlier: Outlier) -> str:
    if outlier.kind == "leverage":
        return "lies far out and steers the fit"
    shares = analysis.influence.sse_share
    alike = int((shares >= 0.8 * shares[outlier.place]).sum())
    return "dominates this fit" if alike == 1 else f"is one of {alike:,} rows far from this fit"


def explain_outlier(analysis: Analysis) -> OutlierReport | None:
    """The dominant row, if there is one: its figures, and sentences that explain them."""
    outlier = analysis.outlier
    if outlier is None:
        return None
    design, solution, without = analysis.design, analysis.solution, outlier.without
    rows = design.rows[outlier.place : outlier.place + 1]
    row, weight = design.at(outlier.place)
    miss = (row[-1] - solution.value(row)) * bool(analysis.influence.sse_share[outlier.place])
    square = weight * miss * miss
    others = _others_sse(solution, without, weight * solution.unscaled_variance(row))
    cells = [f"{name} = {c.texts(rows)[0].strip()}" for name, c in design.columns.items()]
    which = f" ({', '.join(cells)})" if len(cells) <= _MOST_CELLS else ""
    typical = root(others / (solution.equations.total_weight - weight))
    squared = "squared and weighted" if design.weights else "squared"
    size = (
        f"misses by {shown(abs(miss))}; {squared}, that is {shown(square)}, or "
        f"{percent(square / solution.sse)} of the SSE. "
        f"The other rows typically miss by {shown(typical, 3)}."
    )
    story = [
        "Least squares minimises the sum of squared residuals, so a miss 10 times as large costs "
        "100 times as much. The fit gives up a little on many rows to shrink one large square."
    ]
    if outlier.kind == "leverage":
        story.append(
            f"This row’s own residual hides its pull, as the fit has bent to meet it. It {size}"
        )
    else:
        story.append(f"Even so, this row still {size}")
    story.append(_leverage_sentence(analysis, outlier))
    if without.determines(row):
        gap = abs(row[-1] - without.value(row))
        story.append(
            f"Without it, the other rows’ SSE goes from {shown(others)} to {shown(without.sse)}, "
            f"and their fit misses it by {shown(gap)}."
        )
    else:
        story.append(
            f"Without it there is no single fit ({dependencies(design, without)[0]['text']}), so "
            "that part of the answer rests on this row alone. "
            f"The other rows’ SSE is {shown(others)}."
        )
    return {
        "row": int(rows[0]) + 1,
        "kind": outlier.kind,
        "title": f"Row {rows[0] + 1}{which} {_verdict(analysis, outlier)}.",
        "story": story,
        "residual": number(miss),
        "sse_share": number(square / solution.sse),
        "leverage": number(analysis.influence.leverage[outlier.place]),
        "with": _fit(analysis, solution, others),
        "without": _fit(analysis, without, without.sse),
    }
