"""What the main plot is to show for a document, and the axes that hold it all."""

from functools import cached_property

import numpy as np

from normaleq import limits
from normaleq.analysis import Analysis
from normaleq.design.limbs import Floats
from normaleq.plots.axes.axis import Axis, axis_for
from normaleq.plots.axes.quantities import extent
from normaleq.plots.chart import Hold
from normaleq.plots.fit.curve_drawing import from_origin, trace
from normaleq.plots.fit.model_curves import ModelCurve
from normaleq.plots.fit.pinned_models import pins
from normaleq.plots.fit.plot_layout import choose_layout
from normaleq.plots.fit.user_line import user_line_surface
from normaleq.stats.predict import Prediction
from normaleq.views.context import Context

SETTINGS = ("bands", "own", "best", "ownSlope", "ownIntercept", "ownFor")
"""The keys of the document's view that the main plot reads."""


class PlotContents:
    """What is drawn, as the document's switches decide.

    The fit is hidden during practice, and while the user places a line and has not asked for the
    best one.
    """

    def __init__(self, context: Context, hold: Hold) -> None:
        settings, self.analysis = context.settings, context.analysis
        self.practice = context.is_practice
        models = [] if self.practice else context.pinned
        fitted = [model for model in models if isinstance(model, Analysis)]
        self.layout = layout = choose_layout(self.analysis, fitted, self.practice)
        self.surface = None if self.practice else user_line_surface(layout)
        self.user_line = self.surface if settings.get("own") else None
        self.shows_fit = not (self.practice or (self.surface is not None and context.hides_best))
        self.offers_bands = layout.kind != "fitted" and self.analysis.inference.residual.df > 0
        self.bands = self.shows_fit and self.offers_bands and bool(settings.get("bands"))
        self.pinned = pins(layout, models) if self.shows_fit else []
        self.predictions = [(each, layout.predicted_at(each)) for each in context.predictions]
        self.predicted_range = extent(np.array([across for _, across in self.predictions]))
        self._held = hold.get("main", (None, None))

    def heights(self, prediction: Prediction) -> Floats:
        """A prediction's estimate, and the ends of its interval while bands are shown."""
        values = [prediction.estimate, *((self.bands and prediction.prediction) or ())]
        return np.array([np.nan if v is None else self.layout.y.offset(v) for v in values])

    @cached_property
    def x(self) -> Axis:
        """The bottom axis."""
        layout = self.layout
        rivals = [pin.fitted(layout) for pin in self.pinned if layout.kind == "fitted"]
        return axis_for(
            layout.x, self.predicted_range, layout.excluded.x, *rivals, held=self._held[0]
        )

    @cached_property
    def curves(self) -> list[ModelCurve]:
        """The fitted line, or one for each group."""
        layout, model = self.layout, self.analysis
        if not self.shows_fit or layout.kind == "fitted":
            return []
        curves = trace(layout, self.x, model, model.solution, self.predicted_range, self.bands)
        return from_origin(layout, curves)

    def _band_room(self) -> list[Floats]:
        """The bands' edges, clipped so that they at most triple the height of the data."""
        ends = self.layout.y.extent
        if not (self.bands and ends.size):
            return []
        low, high = ends + np.ptp(ends) * np.array([-1, 1])
        edges = (curve.y + side * curve.prediction for curve in self.curves for side in (-1, 1))
        return [np.clip(edge, low, high) for edge in edges]

    @cached_property
    def y(self) -> Axis:
        """The upright axis. It makes room for fitted values where residuals lead to them."""
        layout, room = self.layout, self._band_room()
        if not self.practice:
            room += [self.heights(prediction) for prediction, _ in self.predictions]
            if len(self.analysis.design.rows) <= limits.LISTED_ROWS:
                room += [layout.fitted.extent, *(pin.fitted(layout) for pin in self.pinned)]
        return axis_for(layout.y, layout.excluded.y, *room, held=self._held[1])
