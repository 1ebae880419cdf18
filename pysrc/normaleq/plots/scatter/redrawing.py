"""Draws a view's scatter plots, and those of a large table only when something has changed."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from normaleq import limits
from normaleq.plots.chart import Hold
from normaleq.plots.scatter.figure import Drawing
from normaleq.views.context import Context

View = TypeVar("View")


class Drawn(NamedTuple, Generic[View]):
    """A view's data for the page, and its figures by name, which can locate any row."""

    view: View
    drawings: dict[str, Drawing]


def draw_or_reuse(
    context: Context,
    draw: Callable[[Context, Hold], Drawn[View]],
    hold: Hold,
    inputs: Sequence[object],
) -> Drawn[View]:
    """What `draw` gives. `inputs` must hold all that it depends on besides the fit.

    A large table cannot be dragged, so `hold` does not apply to it.
    """
    with np.errstate(all="ignore"):
        if len(context.analysis.design.rows) <= limits.LISTED_ROWS:
            return draw(context, hold)
        known, key = context.drawings, repr(inputs)
        if draw not in known or known[draw][0] != key:
            known[draw] = key, draw(context, {})
        drawn: Drawn[View] = known[draw][1]
        return drawn
