"""Answers a request for scatter plots, drawing those of a large table only once."""

from collections.abc import Callable, Sequence

import numpy as np

from normaleq import limits
from normaleq.plots.scatter.figure import Drawing
from normaleq.views.context import Context, Data

Drawn = tuple[dict[str, Drawing], Data]
"""Figures by name, and the rest of a view."""
Draw = Callable[[Context, Data], Drawn]


def _cached(context: Context, draw: Draw, inputs: str) -> Drawn:
    """What `draw` last drew of this fit, unless its other inputs have changed since."""
    known = context.drawings
    if draw not in known or known[draw][0] != inputs:
        known[draw] = inputs, draw(context, {})
    drawn: Drawn = known[draw][1]
    return drawn


def figure_reply(context: Context, options: Data, draw: Draw, inputs: Sequence[object]) -> Data:
    """A view's figures. `inputs` is all that `draw` depends on besides the fit.

    The option `hold` has the ranges of axes that must not move. With the option `row`, the
    answer is only where that row lies in each figure, which a density does not tell.
    """
    rows = context.analysis.design.rows
    with np.errstate(all="ignore"):
        if len(rows) > limits.LISTED_ROWS:
            drawings, rest = _cached(context, draw, repr(inputs))
        else:
            drawings, rest = draw(context, options.get("hold") or {})
    if "row" not in options:
        return {"figures": {name: drawing.data for name, drawing in drawings.items()}, **rest}
    place = int(np.searchsorted(rows, np.int32(options["row"] - 1)))
    if place == len(rows) or rows[place] + 1 != options["row"]:
        return {}
    return {name: drawing.locate(place) for name, drawing in drawings.items()}
