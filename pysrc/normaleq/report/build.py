"""Assemble the report. docs/python-and-command.md describes its keys."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from normaleq import limits
from normaleq.analysis import Analysis
from normaleq.choices import Notice
from normaleq.report.dependencies import Dependency, dependencies, null_vectors
from normaleq.report.figures import (
    AnovaRow,
    FitSummary,
    NumberWriter,
    TermReport,
    anova_row,
    fit_summary,
    term_reports,
)
from normaleq.report.fitted_equation import equation_text
from normaleq.report.notices import notices
from normaleq.report.outlier_explanation import OutlierReport, explain_outlier
from normaleq.report.parameters import parameters
from normaleq.report.predictions import PredictionReport, about_units, prediction_report
from normaleq.report.rows import (
    Observation,
    RowSummary,
    observations,
    packed_observations,
    row_summary,
)
from normaleq.stats.inference import sequential_anova
from normaleq.stats.predict import Prediction

FORMAT = 1


class SolutionFamily(TypedDict):
    """All the solutions of a singular fit: one of them, plus any multiples of the directions."""

    particular: list[float | None]
    directions: list[list[float | None]]


class _Results(TypedDict):
    format: int
    status: Literal["unique", "singular"]
    model: str
    response: str
    weights: str | None
    level: float
    reading: str
    units: dict[str, str]
    baselines: dict[str, str]
    equation: str | None
    rows: RowSummary
    terms: list[TermReport]
    parameters: dict[str, float | None]
    summary: FitSummary
    anova: list[AnovaRow]
    anova_terms: list[AnovaRow]
    dependencies: list[Dependency]
    family: SolutionFamily | None
    predictions: list[PredictionReport]
    outlier: OutlierReport | None


class Report(_Results):
    """Everything known about a fit, as the command and the Python interface give it."""

    observations: list[Observation]
    notices: list[Notice]


class PageReport(_Results):
    """The report as the page gets it: few of the rows left out, and packed observations."""

    observations: dict[str, str]
    notices: list[Notice]


def _results(
    analysis: Analysis, predictions: Sequence[Prediction], most_left_out: int | None
) -> tuple[_Results, list[Notice]]:
    design, solution, inference = analysis.design, analysis.solution, analysis.inference
    write = NumberWriter(solution.is_exact)
    sources = (inference.regression, inference.residual, inference.total)
    results: _Results = {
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
        "rows": row_summary(design, most_left_out),
        "terms": term_reports(analysis, write),
        "parameters": {k: write(v) for k, v in parameters(design, solution.estimates).items()},
        "summary": fit_summary(analysis, write),
        "anova": [anova_row(source, write) for source in sources],
        "anova_terms": [anova_row(source, write) for source in sequential_anova(design, solution)],
        "dependencies": dependencies(design, solution),
        "family": None,
        "predictions": [prediction_report(analysis, each, write) for each in predictions],
        "outlier": explain_outlier(analysis),
    }
    if solution.relations:
        results["family"] = {
            "particular": list(map(write, solution.coefficients)),
            "directions": [list(map(write, vector)) for vector in null_vectors(solution)],
        }
    told = notices(analysis, predictions)
    if predictions and (units := about_units(analysis)):
        told.append(units)
    if outlier := results["outlier"]:
        told.append(Notice(code="outlier", text=" ".join([outlier["title"], *outlier["story"]])))
    if write.out_of_range:
        text = (
            "Figures too large or too small for a JSON number (1e±308) are null. Rescale the data."
        )
        told.append(Notice(code="out_of_range", text=text))
    return results, told


def build_report(analysis: Analysis, predictions: Sequence[Prediction] = ()) -> Report:
    results, told = _results(analysis, predictions, None)
    return {**results, "observations": observations(analysis), "notices": told}


def build_page_report(analysis: Analysis, predictions: Sequence[Prediction] = ()) -> PageReport:
    results, told = _results(analysis, predictions, limits.LISTED_ROWS)
    return {**results, "observations": packed_observations(analysis), "notices": told}
