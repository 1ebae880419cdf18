"""The report's numbers: those of each term, of the whole fit, and of the analysis of variance."""

from fractions import Fraction
from typing import Literal, TypedDict

from normaleq.analysis import Analysis
from normaleq.display.json_numbers import fraction_text, number
from normaleq.stats.inference import Interval, Source


class TermReport(TypedDict):
    """One coefficient, and how well the data determines it."""

    name: str
    estimate: float | None
    estimate_exact: str | None
    std_error: float | None
    t: float | None
    p: float | None
    interval: list[float | None] | None
    vif: float | None


class FitSummary(TypedDict):
    """The figures of the whole fit."""

    sse: float | None
    sse_exact: str | None
    residual_sd: float | None
    r_squared: float | None
    adj_r_squared: float | None
    r_squared_kind: Literal["centred", "uncentred"]
    r: float | None
    f: float | None
    f_p: float | None
    rank: int
    df_residual: int
    loo_error: float | None


class AnovaRow(TypedDict):
    """One source of variation."""

    source: str
    df: int
    sum_of_squares: float | None
    mean_square: float | None
    f: float | None
    p: float | None


class NumberWriter:
    """Writes numbers as JSON, and remembers whether any lay beyond a float's range."""

    def __init__(self, is_exact: bool) -> None:
        self._is_exact = is_exact
        self.out_of_range = False

    def __call__(self, value: Fraction | None) -> float | None:
        result = number(value)
        self.out_of_range |= result is None and value is not None
        return result

    def exact(self, value: Fraction | None) -> str | None:
        """The value as a fraction, or None if the fit rests on rounded values."""
        return fraction_text(value) if self._is_exact else None

    def interval(self, interval: Interval | None) -> list[float | None] | None:
        return None if interval is None else list(map(self, interval))


def term_reports(analysis: Analysis, write: NumberWriter) -> list[TermReport]:
    """One for each term, in written order."""
    return [
        {
            "name": term.name,
            "estimate": write(each.estimate),
            "estimate_exact": write.exact(each.estimate),
            "std_error": write(each.std_error),
            "t": write(each.t),
            "p": each.p,
            "interval": write.interval(each.interval),
            "vif": write(each.vif),
        }
        for term, each in zip(analysis.design.terms, analysis.inference.coefficients, strict=True)
    ]


def fit_summary(analysis: Analysis, write: NumberWriter) -> FitSummary:
    inference = analysis.inference
    return {
        "sse": write(analysis.solution.sse),
        "sse_exact": write.exact(analysis.solution.sse),
        "residual_sd": write(inference.residual_sd),
        "r_squared": write(inference.r_squared),
        "adj_r_squared": write(inference.adj_r_squared),
        "r_squared_kind": "centred" if inference.centred else "uncentred",
        "r": write(inference.r),
        "f": write(inference.regression.f),
        "f_p": inference.regression.p,
        "rank": analysis.solution.rank,
        "df_residual": inference.residual.df,
        "loo_error": write(analysis.influence.loo_error),
    }


def anova_row(source: Source, write: NumberWriter) -> AnovaRow:
    return {
        "source": source.name,
        "df": source.df,
        "sum_of_squares": write(source.sum_of_squares),
        "mean_square": write(source.mean_square),
        "f": write(source.f),
        "p": source.p,
    }
