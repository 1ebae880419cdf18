"""What the main plot is to show for a document, and the axes that hold it all."""

from functools import cached_property, partial

import numpy as np

from normaleq import limits
from normaleq.design.limbs import Floats
from normaleq.plots.axes.axis import Axis, axis_for
from normaleq.plots.axes.quantities import extent
from normaleq.plots.chart import Hold
from normaleq.plots.fit.curve_drawing import trace
from normaleq.plots.fit.model_curves import ModelCurve
from normaleq.plots.fit.plot_layout import Layout
from normaleq.plots.fit.user_line import offers_user_line
from normaleq.plots.scatter.figure import Drawing, Figure
from normaleq.solving.solution import Solution
from normaleq.stats.predict import Prediction
from normaleq.table import Rows
from normaleq.views.context import Context

SETTINGS = ("axes", "bands", "own", "best", "ownSlope", "ownIntercept", "ownFor")
"""The keys of the document's view that the main plot reads."""


class PlotContents:
    """What is drawn, as the document's switches decide.

    The fit is hidden during practice, and while the user places a line and has not asked for the
    best one.
    """

    name = "main"
    sample: Rows | None = None
    """The places of the rows that stand for a large table, if it is not drawn as a density."""

    def __init__(self, context: Context, hold: Hold, layout: Layout) -> None:
        settings, self.analysis = context.settings, context.analysis
        self.practice = context.is_practice
        self.layout = layout
        self.offers_own = not self.practice and offers_user_line(layout)
        self.own = self.offers_own and bool(settings.get("own"))
        self.shows_fit = not (self.practice or (self.offers_own and context.hides_best))
        self.offers_bands = layout.has_curves and self.analysis.inference.residual.df > 0
        self.bands = self.shows_fit and self.offers_bands and bool(settings.get("bands"))
        self.pinned = []
        if self.shows_fit and context.pinned:
            from normaleq.plots.fit.pinned_models import pins

            self.pinned = pins(layout, context.pinned)
        self.predictions = [(each, layout.predicted_at(each)) for each in context.predictions]
        self.predicted_range = extent(np.array([across for _, across in self.predictions]))
        self._held = hold.get(self.name, (None, None))

    def heights(self, prediction: Prediction) -> Floats:
        """A prediction's estimate, and the ends of its interval while bands are shown."""
        return self.layout.predicted(prediction)[: 3 if self.bands and prediction.prediction else 1]

    @cached_property
    def x(self) -> Axis:
        """The bottom axis."""
        layout = self.layout
        rivals = [pin.fitted() for pin in self.pinned if layout.kind == "fitted"]
        return axis_for(
            layout.x, self.predicted_range, layout.excluded.x, *rivals, held=self._held[0]
        )

    def curves_of(self, solution: Solution, bands: bool = False) -> list[ModelCurve]:
        """The line of any solution of the model, or one for each group."""
        layout = self.layout
        curve = partial(layout.curve, solution, bands=bands)
        return trace(layout, self.x, curve, self.predicted_range, layout.is_straight)

    @cached_property
    def curves(self) -> list[ModelCurve]:
        """The fitted line, or one for each group."""
        is_drawn = self.shows_fit and self.layout.has_curves
        return self.curves_of(self.analysis.solution, self.bands) if is_drawn else []

    def _near_data(self, heights: Floats, times: float = 1) -> Floats:
        """Heights, clipped at so many times the data's own height above and below the data."""
        ends = self.layout.y.extent
        if not ends.size:
            return ends
        low, high = ends + times * np.ptp(ends) * np.array([-1, 1])
        return np.asarray(np.clip(heights.ravel(), low, high))

    def _model_room(self) -> list[Floats]:
        """The heights of the bands."""
        return [self._near_data(curve.edges("spread")) for curve in self.curves if self.bands]

    @cached_property
    def y(self) -> Axis:
        """The upright axis. It makes room for fitted values where residuals lead to them."""
        layout, room = self.layout, self._model_room()
        if not self.practice:
            for prediction, _ in self.predictions:
                heights = self.heights(prediction)
                # Taken back past a pole, an interval has no end.
                room.append(heights if layout.shows_residuals else heights[:1])
            if len(self.analysis.design.rows) <= limits.LISTED_ROWS:
                room += [layout.fitted.extent, *(pin.fitted() for pin in self.pinned)]
        return axis_for(layout.y, layout.excluded.y, *room, held=self._held[1])

    def finish(self, figure: Figure) -> Drawing:
        """The figure of these contents, as the page gets it."""
        return figure.finish()
