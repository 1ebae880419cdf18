"""The main plot's view: its figures on the chosen axes, and what can be done in them."""

from typing import TypedDict

from normaleq.analysis import Analysis
from normaleq.plots.chart import Hold, PlotOptions
from normaleq.plots.fit.fit_figure import fit_figure
from normaleq.plots.fit.layout_choice import AxesChoice, choose_layout, has_plain_axes
from normaleq.plots.fit.plot_contents import SETTINGS, PlotContents
from normaleq.plots.fit.plot_layout import Layout
from normaleq.plots.fit.point_editing import Editing, describe_editing
from normaleq.plots.fit.user_line import Handle, draw_user_line
from normaleq.plots.geometry.guess import Guess, describe_guess
from normaleq.plots.scatter.figure import Drawing, Figure
from normaleq.plots.scatter.redrawing import Drawn, draw_or_reuse
from normaleq.plots.scatter.scatter_chart import ScatterChart
from normaleq.views.context import Context
from normaleq.views.document import Settings


class MainChart(ScatterChart):
    """A scatter plot whose points can be moved."""

    editing: Editing


class UserLine(Guess):
    """The line that the user places, and the handles that move it."""

    handles: list[Handle]


class PlotOffers(TypedDict):
    """Which switches the plot offers. `axes` has a label for each value of that setting."""

    own: bool
    bands: bool
    axes: dict[str, str]


class PlotView(TypedDict):
    """The figure "main", and the user's `own` line if it is switched on.

    `axes` is the choice that is drawn. A figure "plane" is shown in place of the main one.
    """

    figures: dict[str, MainChart]
    axes: str
    own: UserLine | None
    offers: PlotOffers
    practice: bool


def _draw_own(figure: Figure, contents: PlotContents, settings: Settings) -> UserLine | None:
    if not contents.own:
        return None
    from normaleq.plots.geometry.loss_surface import LossSurface

    surface = LossSurface(contents.analysis, tuple(range(len(contents.analysis.design.terms))))
    guess = surface.guess(settings)
    if type(contents.layout) is Layout:
        handles = draw_user_line(figure, guess)
    else:
        from normaleq.plots.transformed.user_curve import draw_user_curve

        handles = draw_user_curve(figure, contents.layout, guess)
    own: UserLine = {**describe_guess(surface, settings, contents.shows_fit), "handles": handles}
    figure.sentences.append(f"Your line’s {surface.sse_name} is {own['sse']}.")
    return own


def _add(drawn: Drawn[PlotView], name: str, drawing: Drawing, editing: Editing) -> None:
    drawn.drawings[name] = drawing
    drawn.view["figures"][name] = {**drawing.chart, "editing": editing}


def _add_fit(drawn: Drawn[PlotView], contents: PlotContents, settings: Settings) -> None:
    figure, layout = fit_figure(contents), contents.layout
    drawn.view["own"] = _draw_own(figure, contents, settings)
    drawn.view["offers"]["own"] = contents.offers_own
    drawn.view["offers"]["bands"] = contents.offers_bands and not contents.practice
    figure.excluded(*layout.excluded)
    across, up = layout.rulers(contents.x, contents.y)
    needs_across = layout.kind not in ("levels", "rows")
    editing = describe_editing(contents.analysis.design, across, up, needs_across)
    _add(drawn, contents.name, contents.finish(figure), editing)


def _choose(context: Context) -> AxesChoice:
    models = [] if context.is_practice else context.pinned
    fitted = [model for model in models if isinstance(model, Analysis)]
    layout = choose_layout(context.analysis, fitted, context.is_practice)
    if has_plain_axes(context.analysis.design):
        return AxesChoice("original", {}, layout, [])
    from normaleq.plots.transformed.axes_choice import choose_axes

    return choose_axes(context, layout)


def _draw(context: Context, hold: Hold) -> Drawn[PlotView]:
    """Whatever a plain line does not need is imported here, to keep the first download small."""
    axes, labels, layout, plane = _choose(context)
    offers = PlotOffers(own=False, bands=False, axes=labels)
    data = PlotView(figures={}, axes=axes, own=None, offers=offers, practice=context.is_practice)
    drawn = Drawn(data, {})
    if layout:
        _add_fit(drawn, PlotContents(context, hold, layout), context.settings)
    else:
        from normaleq.plots.implicit.implicit_plot import implicit_figure

        figure, editing = implicit_figure(context, hold)
        _add(drawn, "main", figure.finish(), editing)
    if plane:
        from normaleq.plots.fit.plane import PlaneContents

        _add_fit(drawn, PlaneContents(context, hold, *plane), context.settings)
    return drawn


def main_plot(context: Context, hold: Hold) -> Drawn[PlotView]:
    document = context.document
    # Asking for the pinned fits keeps them in the session, even when nothing is drawn anew.
    pinned = document.get("pinned") if context.pinned else None
    inputs = [document.get("predictions"), pinned, context.is_practice]
    return draw_or_reuse(context, _draw, hold, [*inputs, *map(context.settings.get, SETTINGS)])


def view(context: Context, options: PlotOptions) -> PlotView:
    return main_plot(context, options.get("hold") or {}).view
