"""The Geometry tab: the loss over the coefficients, or the fit as a projection."""

from typing import TypedDict

from normaleq.analysis import Analysis
from normaleq.plots.chart import Hold, PlotOptions
from normaleq.plots.geometry.guess import Guess, describe_guess
from normaleq.plots.geometry.loss_plots import LossChart, contours, parabola, straightening
from normaleq.plots.geometry.loss_surface import LossSurface
from normaleq.plots.geometry.projection import Projection, describe_projection
from normaleq.views.context import Context
from normaleq.views.document import Settings
from normaleq.views.steps import style_of

_FREE = (None, None)


class TermName(TypedDict):
    """A term as the report names it, and as it is shown."""

    name: str
    label: str


class LossView(TypedDict):
    """The SSE over the `chosen` terms: the figure "loss", and "round" if it can be straightened."""

    figures: dict[str, LossChart]
    guess: Guess
    gradient: str
    meaning: str
    terms: list[TermName]
    chosen: list[str]


class ProjectionView(TypedDict):
    """The projection, or None while the best fit is hidden."""

    projection: Projection | None


def _chosen(analysis: Analysis, settings: Settings) -> tuple[int, ...]:
    """The two coefficients that were asked for; else two in the model's order.

    Those are two of a dependency if there is one, and slopes sooner than the intercept.
    """
    terms, relations = analysis.design.terms, analysis.solution.relations
    names = [term.name for term in terms]
    tied = [relations[0].term, *relations[0].multiples] if relations else []
    usual = [
        t
        for some in (tied, range(len(terms)))
        for t in sorted(some, key=lambda t: not terms[t].parts)
    ]
    asked = [settings.get(key) for key in ("lossX", "lossY") if len(terms) > 2]
    default = sorted(list(dict.fromkeys(usual))[:2])
    order = [*(names.index(name) for name in asked if name in names), *default]
    return tuple(dict.fromkeys(order))[:2]


def _meaning(surface: LossSurface) -> str:
    if len(surface.flat_directions) == len(surface.chosen):
        return "AᵀA is singular and the SSE is flat: every point here fits equally well."
    if surface.flat_directions:
        return (
            "AᵀA is singular, so the bowl is a trough with a flat floor: every point along "
            "it fits equally well, and the normal equations cannot choose among them."
        )
    if len(surface.chosen) == 1:
        return "The SSE is a parabola. The normal equation finds the one place where it is level."
    return (
        "Each contour joins coefficients with the same SSE. The normal equations find "
        "the one place where the gradient is zero."
    )


def _loss(context: Context, hold: Hold, reveal: bool) -> LossView:
    analysis = context.analysis
    surface = LossSurface(analysis, _chosen(analysis, context.settings))
    guess = surface.guess(context.settings)
    draw = parabola if len(surface.chosen) == 1 else contours
    figures = {"loss": draw(surface, guess, reveal, hold.get("loss", _FREE))}
    if len(surface.chosen) == 2 and (straightened := straightening(surface)):
        figures["round"] = contours(surface, guess, reveal, hold.get("round", _FREE), straightened)
    return {
        "figures": figures,
        "guess": describe_guess(surface, context.settings, reveal),
        "gradient": surface.labelled(surface.gradient(guess), 4),
        "meaning": _meaning(surface),
        "terms": [{"name": term.name, "label": term.label} for term in analysis.design.terms],
        "chosen": [term.name for term in surface.terms],
    }


def view(context: Context, options: PlotOptions) -> LossView | ProjectionView:
    settings = context.settings
    reveal = not context.hides_best
    if settings.get("geometry") == "projection":
        scene = describe_projection(context.analysis, style_of(settings)) if reveal else None
        return {"projection": scene}
    return _loss(context, options.get("hold") or {}, reveal)
