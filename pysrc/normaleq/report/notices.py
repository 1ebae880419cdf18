"""What the reader must be told about a fit, such as the reason for each undefined figure."""

from collections.abc import Iterator, Sequence

import numpy as np

from normaleq import limits
from normaleq.analysis import Analysis
from normaleq.choices import Notice, notice
from normaleq.display.wording import counted, listed
from normaleq.report.data_notices import (
    about_baselines,
    about_columns,
    about_rows,
    about_suspects,
    named_rows,
)
from normaleq.report.dependencies import dependencies
from normaleq.report.equation_notices import about_equation
from normaleq.stats.inference import response_is_constant
from normaleq.stats.predict import Prediction


def _about_rank(analysis: Analysis) -> Iterator[Notice]:
    design, solution = analysis.design, analysis.solution
    if not solution.relations:
        return
    causes = [entry["text"] for entry in dependencies(design, solution)]
    cure = "Drop one of the columns involved."
    if len(design.rows) < solution.size:
        unknowns, rows = counted(solution.size, "coefficient"), counted(len(design.rows), "row")
        causes[0] = f"{unknowns} cannot be found from {rows}"
        cure = "Add rows, or drop columns."
    more = f"; and {len(causes) - 3} more" if len(causes) > 3 else ""
    yield Notice(
        code="singular",
        text=f"There is no single answer: {'; '.join(causes[:3])}{more}. AᵀA is singular, with "
        f"rank {solution.rank} for {counted(solution.size, 'term')}, so many sets of coefficients "
        f"give the same fitted values and SSE, and those that vary among them are "
        f"undefined. {cure}",
    )


def _about_spread(analysis: Analysis) -> Iterator[Notice]:
    design, solution, inference = analysis.design, analysis.solution, analysis.inference
    tests = "t, F, p, studentized residuals and Cook’s distances are undefined"
    if response_is_constant(design, solution):
        text = f"{design.response.label} never varies, so there is nothing to explain: R², {tests}."
        yield Notice(code="constant_response", text=text)
    elif solution.is_perfect and inference.residual.df:
        how = "exact to within rounding" if solution.sse else "exact"
        yield Notice(
            code="perfect_fit",
            text=f"The fit is {how}. With no scatter to measure against, {tests}.",
        )
    if not inference.residual.df:
        rows = "the one row" if len(design.rows) == 1 else "every row"
        yield Notice(
            code="no_spare_rows",
            text=f"The fit passes through {rows} and has none to spare, so uncertainty cannot be "
            f"estimated: standard errors, intervals, adjusted R², {tests}.",
        )
        return
    if inference.residual.df == 1 and not solution.is_perfect:
        yield Notice(
            code="one_spare_row", text="With one row to spare, studentized residuals are undefined."
        )
    if alone := design.rows[analysis.influence.has_leverage_one].tolist():
        yield Notice(
            code="leverage_one",
            text=f"The fit must pass through {named_rows(alone)} (leverage 1), so studentized "
            "residuals and Cook’s distances there, and the leave-one-out error, are undefined.",
        )
    if sole := design.rows[np.isinf(analysis.influence.studentized)].tolist():
        text = f"Without {named_rows(sole)} the fit is exact, "
        text += "so its studentized residual is unbounded."
        yield Notice(code="exact_without_row", text=text)
    if not inference.regression.df:
        yield Notice(
            code="no_predictors", text="The model has no predictor that varies, so F is undefined."
        )


def _about_method(analysis: Analysis) -> Iterator[Notice]:
    design, solution = analysis.design, analysis.solution
    if not analysis.inference.centred and not design.model.is_implicit:
        yield Notice(
            code="uncentred_r_squared",
            text="With no intercept, R² is uncentred: it measures the fit against 0, not against "
            "the mean, and cannot be compared with the R² of a model that has an intercept.",
        )
    if not solution.in_fractions:
        text = "The fractions would be too long, so the figures are given to 15 digits instead."
        yield Notice(code="no_fractions", text=text)
    elif not solution.is_exact:
        yield Notice(
            code="rounded_values",
            text="The fit rests on rounded values, so it has no exact fractions.",
        )
    for column in design.columns.values():
        if column.kind == "date" and column.name not in design.levels:
            yield Notice(code="date_unit", text=f"{column.name} is counted in {column.unit}.")
    if len(design.rows) > limits.LISTED_ROWS:
        text = f"The first {limits.LISTED_ROWS:,} of the {len(design.rows):,} rows used are listed."
        yield Notice(code="observations_cut", text=text)


def about_prediction(analysis: Analysis, prediction: Prediction) -> Notice | None:
    """Why a prediction is missing, or should be doubted."""
    at = f"The prediction at {prediction.label}"
    if prediction.estimate is None:
        why = "these values break the dependency, so equally good fits disagree there"
        return Notice(code="undetermined_prediction", text=f"{at} is undefined: {why}.")
    if prediction.outside:
        why = f"the data does not reach that far in {listed(list(prediction.outside))}"
    elif (
        len(analysis.design.model.predictors) - len(analysis.design.levels) > 1
        and not analysis.design.weights
        and prediction.unscaled_variance > analysis.influence.leverage.max() * 1.000001
    ):
        why = "each value is within the data, but no row combines them like this"
    else:
        return None
    return Notice(code="extrapolation", text=f"{at} is an extrapolation: {why}.")


def _about_other_tables(analysis: Analysis) -> Iterator[Notice]:
    if others := analysis.design.table.other_tables:
        yield notice("other_tables", "The file holds more than this table.", others)


def notices(analysis: Analysis, predictions: Sequence[Prediction]) -> list[Notice]:
    """All that apply, the most pressing first."""
    return [
        *_about_rank(analysis),
        *about_rows(analysis.design),
        *about_suspects(analysis.design),
        *about_baselines(analysis.design),
        *about_columns(analysis.design),
        *about_equation(analysis.design),
        *_about_spread(analysis),
        *filter(None, (about_prediction(analysis, each) for each in predictions)),
        *_about_method(analysis),
        *(Notice(code="reading", text=note) for note in analysis.design.table.notes),
        *_about_other_tables(analysis),
    ]
