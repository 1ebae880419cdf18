"""Find the one row that dominates a fit, if there is one, and the fit without it."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from normaleq.design.cell_values import blocks
from normaleq.design.limbs import Floats
from normaleq.design.matrix import Design, evaluate_terms
from normaleq.design.terms import Indicator, Term
from normaleq.solving.normal_equations import form_normal_equations
from normaleq.solving.solution import Solution, solve
from normaleq.stats.distributions import f_tail
from normaleq.stats.influence import Influence

_VAST = 3.5
"""A gap of this many times the others' range. With five rows, even that need not be significant."""


@dataclass(frozen=True)
class Outlier:
    """A row far from the others' line, or far out along a predictor."""

    place: int
    kind: Literal["residual", "leverage"]
    far_along: Term | None
    without: Solution
    """The fit to the other rows."""


def _bonferroni_p(t: float, df: int, count: int) -> float:
    """A bound on the chance that clean data of `count` rows has any t this large."""
    return count * f_tail(t * t, 1, df) if math.isfinite(t * t) else 0.0


def _residual_outlier(measures: Influence, df: int) -> int | None:
    """The row with the largest studentized residual, if that is significant and moves the fit."""
    sizes = np.fmax(abs(measures.studentized), 0)
    place = int(sizes.argmax())
    t = float(sizes[place])
    if df < 3 or t < 4:
        return None
    beyond_chance = _bonferroni_p(t, df - 1, len(sizes)) < (0.01 if t >= 10 else 0.001)
    matters = 4 * t * t >= df or measures.cooks_distance[place] >= 0.5
    return place if beyond_chance and matters else None


def _stands_apart(values: Floats, place: int, is_off_line: bool) -> bool:
    """Whether a value's gap to the others exceeds their range, and is significant at 1%.

    A vast gap is enough if the row is also far from the others' line.
    """
    rest = np.delete(values, place)
    low, high, value = rest.min(), rest.max(), values[place]
    gap = max(low - value, value - high)
    if not gap > high - low or (low == high and {low, value} == {0, 1}):
        return False
    if is_off_line and gap > _VAST * (high - low):
        return True
    with np.errstate(all="ignore"):
        scaled = (rest - value) / gap
        t = scaled.mean() / (scaled.std(ddof=1) * math.sqrt(1 + 1 / len(rest)))
    return _bonferroni_p(float(t), len(rest) - 1, len(values)) < 0.01


def _far_along(design: Design, measures: Influence, place: int) -> Term | None:
    """The first plain numeric term along which a row of high leverage stands apart, if any."""
    if not measures.leverage[place] >= 0.5 or len(design.rows) < 5:
        return None
    is_off_line = bool(abs(measures.studentized[place]) >= 4)
    for term in design.terms:
        if len(term.parts) == 1 and not isinstance(term.parts[0], Indicator) and term.power[1] == 1:
            pieces = (evaluate_terms([term], design.columns, rows) for rows in blocks(design.rows))
            if _stands_apart(
                np.concatenate([p[0].exact.floats() for p in pieces]), place, is_off_line
            ):
                return term
    return None


def find_outlier(design: Design, solution: Solution, measures: Influence) -> Outlier | None:
    """The row that dominates the fit, or None. At most about 1% of clean tables have one."""
    df = len(design.rows) - solution.rank
    if solution.is_perfect or df < 2:
        return None
    stray = _residual_outlier(measures, df)
    place = int(np.fmax(measures.leverage, 0).argmax()) if stray is None else stray
    far_along = _far_along(design, measures, place)
    if stray is None and far_along is None:
        return None
    own = form_normal_equations(design.block(design.rows[place : place + 1]))
    # The fit can bend so far towards a stray that other rows are left with the larger residuals.
    share = measures.sse_share[place]
    is_masked = measures.leverage[place] >= 0.5 and share < measures.sse_share.max()
    hidden = stray is None or is_masked or (far_along is not None and share < 0.5)
    without = solve(design, solution.equations - own)
    return Outlier(place, "leverage" if hidden else "residual", far_along, without)
