"""Standard errors, tests, intervals and the analysis of variance. None means undefined."""

from dataclasses import dataclass
from fractions import Fraction

from normaleq.design.matrix import Design
from normaleq.errors import InputError
from normaleq.formula.model import Product, product_text
from normaleq.solving.fraction_algebra import root
from normaleq.solving.solution import Solution
from normaleq.stats.distributions import f_tail, t_critical

Interval = tuple[Fraction, Fraction]


@dataclass(frozen=True)
class Coefficient:
    """One term's estimate, standard error, t test, interval and variance inflation factor."""

    estimate: Fraction | None
    std_error: Fraction | None = None
    t: Fraction | None = None
    p: float | None = None
    interval: Interval | None = None
    vif: Fraction | None = None


@dataclass(frozen=True)
class Source:
    """A line of the ANOVA table."""

    name: str
    df: int
    sum_of_squares: Fraction
    f: Fraction | None = None
    p: float | None = None

    @property
    def mean_square(self) -> Fraction | None:
        """The sum of squares divided by its degrees of freedom."""
        return self.sum_of_squares / self.df if self.df else None


@dataclass(frozen=True)
class Inference:
    """The statistics of a whole model. Without an intercept, sums of squares are about 0."""

    level: float
    coefficients: tuple[Coefficient, ...]
    regression: Source
    residual: Source
    total: Source
    centred: bool
    r_squared: Fraction | None
    adj_r_squared: Fraction | None
    r: Fraction | None

    @property
    def residual_sd(self) -> Fraction | None:
        """The estimated standard deviation of the errors."""
        variance = self.residual.mean_square
        return None if variance is None else root(variance)


def interval(centre: Fraction, spread: Fraction, level: float, df: int) -> Interval:
    """The centre give or take a t multiple of its standard error."""
    margin = spread * Fraction(t_critical(level, df))
    return centre - margin, centre + margin


def tested(name: str, df: int, explained: Fraction, solution: Solution) -> Source:
    """A sum of squares with its F test against a solution's residuals."""
    df_residual = solution.equations.count - solution.rank
    if df <= 0 or not df_residual or solution.is_perfect:
        return Source(name, df, explained)
    f = explained / df / (solution.sse / df_residual)
    return Source(name, df, explained, f, f_tail(f, df, df_residual))


def centred_squares(design: Design, solution: Solution, t: int) -> Fraction:
    """A column's sum of squares: about its mean if the model has an intercept, else about 0."""
    sums, ones = solution.equations, design.intercept
    return sums.entry(t, t) - (0 if ones is None else sums.entry(ones, t) ** 2 / sums.total_weight)


def response_is_constant(design: Design, solution: Solution) -> bool:
    """Whether the total sum of squares is 0, or is only rounding in the data."""
    if solution.size in solution.within_rounding:
        return set(solution.relation(solution.size).multiples) <= {design.intercept}
    return not solution.sse and not centred_squares(design, solution, solution.size)


def _coefficient(design: Design, solution: Solution, t: int, level: float) -> Coefficient:
    estimate = solution.estimates[t]
    if estimate is None:
        return Coefficient(None)
    inverse, df = solution.inverse_diagonal[t], solution.equations.count - solution.rank
    has_vif = design.intercept not in (None, t)
    vif = inverse * centred_squares(design, solution, t) if has_vif else None
    if not df:
        return Coefficient(estimate, vif=vif)
    error = root(inverse * solution.sse / df)
    span = interval(estimate, error, level, df)
    if solution.is_perfect:
        return Coefficient(estimate, error, interval=span, vif=vif)
    ratio = estimate / error
    return Coefficient(estimate, error, ratio, f_tail(ratio * ratio, 1, df), span, vif)


def sequential_anova(design: Design, solution: Solution) -> list[Source]:
    """The type I ANOVA: how much each written term lowers the SSE, after those before it."""
    groups: dict[Product, list[Fraction]] = {}
    for t, explained in solution.explained.items():
        if t != design.intercept:
            groups.setdefault(design.terms[t].product, []).append(explained)
    return [
        tested(product_text(product), len(sums), sum(sums, Fraction(0)), solution)
        for product, sums in groups.items()
    ]


def infer(design: Design, solution: Solution, level: float) -> Inference:
    """The statistics at a confidence level such as 0.95."""
    if not 1e-6 <= level < 1:
        raise InputError(f"The level {level} is not between 0 and 1.", "Write 0.95 for 95%.")
    centred, count = design.intercept is not None, solution.equations.count
    total = Source("Total", count - centred, centred_squares(design, solution, solution.size))
    residual = Source("Residual", count - solution.rank, solution.sse)
    df_model = solution.rank - centred
    explained = total.sum_of_squares - solution.sse if df_model else Fraction(0)
    if not solution.in_fractions:
        explained = sum((s.sum_of_squares for s in sequential_anova(design, solution)), Fraction(0))
    r_squared = adjusted = r = None
    if not response_is_constant(design, solution):
        r_squared = explained / total.sum_of_squares
        if residual.df:
            adjusted = 1 - (1 - r_squared) * total.df / residual.df
        if design.intercept is not None and solution.size == solution.rank == 2:
            r = root(r_squared) * (-1 if solution.coefficients[1 - design.intercept] < 0 else 1)
    return Inference(
        level,
        tuple(_coefficient(design, solution, t, level) for t in range(solution.size)),
        tested("Regression", df_model, explained, solution),
        residual,
        total,
        centred,
        r_squared,
        adjusted,
        r,
    )
