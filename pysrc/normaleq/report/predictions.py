"""The report's predictions, also in the response's own units where the model transforms it."""

from fractions import Fraction
from typing import TypedDict

import numpy as np

from normaleq.analysis import Analysis
from normaleq.choices import Notice
from normaleq.display.json_numbers import number
from normaleq.report.figures import NumberWriter
from normaleq.report.rows import json_floats
from normaleq.stats.inference import Interval
from normaleq.stats.original_units import original_units
from normaleq.stats.predict import Prediction


class OriginalUnits(TypedDict):
    """A prediction of log(y) or the like, taken back to the column y."""

    name: str
    estimate: float | None
    confidence: list[float] | None
    prediction: list[float] | None


class PredictionReport(TypedDict):
    """The model at typed values, with the intervals for the mean and for one new row."""

    values: dict[str, str]
    estimate: float | None
    estimate_exact: str | None
    confidence: list[float | None] | None
    prediction: list[float | None] | None
    original_units: OriginalUnits | None


def in_original_units(analysis: Analysis, prediction: Prediction) -> OriginalUnits | None:
    """None if the response is not transformed, or if the transformation cannot be undone."""
    undo = original_units(analysis.design)
    if undo is None or prediction.estimate is None:
        return None

    def undone(*values: Fraction) -> list[float | None]:
        return json_floats(undo(np.array(list(map(number, values)), float)))

    (estimate,) = undone(prediction.estimate)

    def undone_interval(interval: Interval | None) -> list[float] | None:
        ends = [end for end in undone(*(interval or ())) if end is not None]
        holds = len(ends) == 2 and estimate is not None and min(ends) <= estimate <= max(ends)
        return sorted(ends) if holds else None

    return {
        "name": analysis.design.model.response.names()[0],
        "estimate": estimate,
        "confidence": undone_interval(prediction.confidence),
        "prediction": undone_interval(prediction.prediction),
    }


def prediction_report(
    analysis: Analysis, prediction: Prediction, write: NumberWriter
) -> PredictionReport:
    return {
        "values": prediction.values,
        "estimate": write(prediction.estimate),
        "estimate_exact": write.exact(prediction.estimate),
        "confidence": write.interval(prediction.confidence),
        "prediction": write.interval(prediction.prediction),
        "original_units": in_original_units(analysis, prediction),
    }


def about_units(analysis: Analysis) -> Notice | None:
    """What the predictions are of, where that is not a bare column."""
    response = analysis.design.response
    if analysis.design.model.response.bare().kind == "name":
        return None
    text = f"Predictions are of {response.label}, which has no single way back to its columns."
    if original_units(analysis.design):
        text = (
            f"Predictions are of {response.label}, and are also taken back to {response.columns[0]}"
            " where that has a value. Undoing a curved transformation gives a median, not a mean."
        )
    return Notice(code="transformed_response", text=text)
