"""Where one row lies in a view's figures. The page cannot tell that from a density."""

from typing import Literal, TypedDict

import numpy as np

from normaleq.plots.diagnostics.residual_plots import diagnostics
from normaleq.plots.fit.main_plot import main_plot
from normaleq.views.context import Context


class LocateOptions(TypedDict):
    """A view of scatter plots, and a row numbered from 1."""

    view: Literal["plot", "diagnostics"]
    row: int


def view(context: Context, options: LocateOptions) -> dict[str, tuple[int, int] | None]:
    """The row's position in each figure, by name; nothing if the row is not in the fit."""
    rows = context.analysis.design.rows
    place = int(np.searchsorted(rows, np.int32(options["row"] - 1)))
    if place == len(rows) or rows[place] + 1 != options["row"]:
        return {}
    drawn = main_plot(context, {}) if options["view"] == "plot" else diagnostics(context)
    return {name: drawing.locate(place) for name, drawing in drawn.drawings.items()}
