"""Assemble the report. docs/python-and-command.md describes its keys."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import numpy as np

from normaleq import limits
from normaleq.analysis import Analysis
from normaleq.display.json_numbers import fraction_text, number
from normaleq.report.dependencies import dependencies, null_vectors
from normaleq.report.equation import equation_text
from normaleq.report.notices import Notice, notices
from normaleq.report.outlier_explanation import explain_outlier
from normaleq.report.rows import json_floats, observations, packed_observations, row_summary
from normaleq.stats.inference import Interval, Source, sequential_anova
from normaleq.stats.original_units import original_units
from normaleq.stats.predict import Prediction

FORMAT = 1
Report = dict[str, Any]


class _Figures:
    """Writes numbers as JSON, and remembers whether any lay beyond a float's range."""

    def __init__(self, exact: bool) -> None:
        self.exact = exact
        self.out_of_range = False

    def __call__(self, value: Fraction | None) -> float | None:
        result = number(value)
        self.out_of_range |= result is None and value is not None
        return result

    def both(self, key: str, value: Fraction | None) -> Report:
        return {key: self(value), f"{key}_exact": fraction_text(value) if self.exact else None}

    def span(self, interval: Interval | None) -> list[float | None] | None:
        return None if interval is None else list(map(self, interval))

    def source(self, source: Source) -> Report:
        return {
            "source": source.name,
            "df": source.df,
            "sum_of_squares": self(source.sum_of_squares),
            "mean_square": self(source.mean_square),
            "f": self(source.f),
            "p": source.p,
        }


def in_original_units(analysis: Analysis, prediction: Prediction) -> Report | None:
    """A prediction of a transformed response, taken back to the response's own column."""
    undo = original_units(analysis.design)
    if undo is None or prediction.estimate is None:
        return None

    def undone(*values: Fraction) -> list[float | None]:
        return json_floats(undo(np.array(list(map(number, values)), float)))

    (estimate,) = undone(prediction.estimate)
    result = {"name": analysis.design.model.response.names()[0], "estimate": estimate}
    spans: Report = {}
    for key in ("confidence", "prediction"):
        ends = [end for end in undone(*(getattr(prediction, key) or ())) if end is not None]
        holds = len(ends) == 2 and estimate is not None and min(ends) <= estimate <= max(ends)
        spans[key] = sorted(ends) if holds else None
    return result | spans


def _prediction(analysis: Analysis, prediction: Prediction, figures: _Figures) -> Report:
    return {
        "values": prediction.values,
        **figures.both("estimate", prediction.estimate),
        "confidence": figures.span(prediction.confidence),
        "prediction": figures.span(prediction.prediction),
        "original_units": in_original_units(analysis, prediction),
    }


def _terms(analysis: Analysis, figures: _Figures) -> list[Report]:
    return [
        {
            "name": term.name,
            **figures.both("estimate", each.estimate),
            "std_error": figures(each.std_error),
            "t": figures(each.t),
            "p": each.p,
            "interval": figures.span(each.interval),
            "vif": figures(each.vif),
        }
        for term, each in zip(analysis.design.terms, analysis.inference.coefficients, strict=True)
    ]


def _summary(analysis: Analysis, figures: _Figures) -> Report:
    inference = analysis.inference
    return {
        **figures.both("sse", analysis.solution.sse),
        "residual_sd": figures(inference.residual_sd),
        "r_squared": figures(inference.r_squared),
        "adj_r_squared": figures(inference.adj_r_squared),
        "r_squared_kind": "centred" if inference.centred else "uncentred",
        "r": figures(inference.r),
        "f": figures(inference.regression.f),
        "f_p": inference.regression.p,
        "rank": analysis.solution.rank,
        "df_residual": inference.residual.df,
        "loo_error": figures(analysis.influence.loo_error),
    }


def _unit_notices(analysis: Analysis, predictions: list[Report]) -> list[Notice]:
    response = analysis.design.response
    if not predictions or analysis.design.model.response.bare().kind == "name":
        return []
    text = f"Predictions are of {response.label}, which has no single way back to its columns."
    if original_units(analysis.design):
        text = (
            f"Predictions are of {response.label}, and are also taken back to {response.columns[0]}"
            " where that has a value. Undoing a curved transformation gives a median, not a mean."
        )
    return [Notice("transformed_response", text)]


def build_report(
    analysis: Analysis, predictions: Sequence[Prediction] = (), for_page: bool = False
) -> Report:
    """Everything known about a fit, as JSON data.

    For the page, the rows left out are cut to a limit and the observations are packed.
    """
    design, solution, inference = analysis.design, analysis.solution, analysis.inference
    figures = _Figures(solution.is_exact)
    sources = (inference.regression, inference.residual, inference.total)
    report: Report = {
        "format": FORMAT,
        "status": "singular" if solution.relations else "unique",
        "model": design.model.formula,
        "response": design.response.name,
        "weights": design.weights,
        "level": inference.level,
        "reading": design.table.description,
        "units": {name: column.unit for name, column in design.columns.items() if column.unit},
        "baselines": {name: levels[0] for name, levels in design.levels.items()},
        "equation": equation_text(analysis),
        "rows": row_summary(design, limits.LISTED_ROWS if for_page else None),
        "terms": _terms(analysis, figures),
        "summary": _summary(analysis, figures),
        "anova": list(map(figures.source, sources)),
        "anova_terms": list(map(figures.source, sequential_anova(design, solution))),
        "dependencies": dependencies(design, solution),
        "family": None,
        "predictions": [_prediction(analysis, each, figures) for each in predictions],
        "outlier": explain_outlier(analysis),
        "observations": (packed_observations if for_page else observations)(analysis),
    }
    if solution.relations:
        report["family"] = {
            "particular": list(map(figures, solution.coefficients)),
            "directions": [list(map(figures, vector)) for vector in null_vectors(solution)],
        }
    told = notices(analysis, predictions) + _unit_notices(analysis, report["predictions"])
    if outlier := report["outlier"]:
        told.append(Notice("outlier", " ".join([outlier["title"], *outlier["story"]])))
    if figures.out_of_range:
        text = (
            "Figures too large or too small for a JSON number (1e±308) are null. Rescale the data."
        )
        told.append(Notice("out_of_range", text))
    return report | {"notices": [notice._asdict() for notice in told]}
