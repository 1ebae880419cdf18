"""Columns whose values range over hundreds of powers of ten, against plain fractions."""

import random
import tracemalloc
from fractions import Fraction

import numpy as np
import pytest
from plain_fractions import dot, least_squares, project_out

import normaleq
from normaleq.analysis import analyse
from normaleq.design.cell_values import BLOCK_ROWS, exact_cells
from normaleq.design.matrix import Specification
from normaleq.reading import from_columns


def wide_cells(rng, count, largest=299, digits=3):
    mantissas = (rng.randint(-(10**digits), 10**digits) for _ in range(count))
    return [f"{mantissa}e{rng.randint(-largest, largest)}" for mantissa in mantissas]


def wide_table(rows, columns, seed=1):
    rng = random.Random(seed)
    return {f"v{j}": wide_cells(rng, rows) for j in range(columns)}


def fractions(table):
    return {name: list(map(Fraction, cells)) for name, cells in table.items()}


@pytest.mark.parametrize("digits", [1, 12, 40])
def test_arithmetic_is_that_of_fractions(digits):
    rng = random.Random(digits)
    table = {name: [*wide_cells(rng, 20, 250, digits), "0"] for name in "ab"}
    a, b = (exact_cells(c, np.arange(21, dtype=np.int32)) for c in from_columns(table).columns)
    x, y = fractions(table).values()
    assert a.exponents is not None
    assert [(a * -b).at(row) for row in range(21)] == [-p * q for p, q in zip(x, y, strict=True)]
    assert [(a + b).at(row) for row in range(21)] == [p + q for p, q in zip(x, y, strict=True)]
    assert (a * b).integer_sum() * (a * b).scale == dot(x, y)
    assert a.floats().tolist() == pytest.approx(list(map(float, x)), rel=1e-15, abs=0)


@pytest.mark.parametrize("weights", [None, "narrow", "wide"])
@pytest.mark.parametrize("seed", range(3))
def test_a_fit_agrees_with_plain_fractions(seed, weights):
    rng = random.Random(seed)
    table = {name: wide_cells(rng, 7, 140) for name in ("a", "b", "y")}
    table["narrow"] = [str(rng.randint(1, 99)) for _ in range(7)]
    table["wide"] = [f"{rng.randint(1, 9)}e{power}" for power in range(-36, 37, 12)]
    a, b, y, narrow, _ = (values := fractions(table)).values()
    columns = [[Fraction(1)] * 7, a, narrow, b]
    w = values[weights] if weights else [Fraction(1)] * 7
    coefficients, residuals, _ = least_squares(columns, y, w)
    fit = analyse(from_columns(table), Specification("y ~ a + narrow + b", weights))
    assert list(fit.solution.coefficients) == coefficients
    assert fit.solution.sse == dot(w, [r * r for r in residuals])
    for row in range(7):
        unit = [Fraction(i == row) for i in range(7)]
        leverage = 1 - project_out(columns, unit, w)[0][row]
        assert fit.influence.leverage[row] == pytest.approx(float(leverage), abs=1e-10)
    slack = 1e-25 * float(fit.solution.sse / sum(w)) ** 0.5
    for row in np.flatnonzero(~fit.influence.has_leverage_one):
        assert fit.influence.residual[row] == pytest.approx(residuals[row], rel=1e-14, abs=slack)


def test_sums_over_several_blocks_are_exact():
    rng, times = random.Random(4), BLOCK_ROWS // 50 + 1
    table = {"x": wide_cells(rng, 50, digits=14), "y": wide_cells(rng, 50)}
    x, y = fractions(table).values()
    long = from_columns({name: cells * times for name, cells in table.items()})
    sums = analyse(long, Specification("y ~ x")).solution.equations
    assert [sums.entry(1, j) for j in range(3)] == [
        times * s for s in (sum(x), dot(x, x), dot(x, y))
    ]


def test_fifty_wide_columns_take_little_memory_and_solve_their_equations():
    table = wide_table(100, 51)
    tracemalloc.start()
    solution = analyse(from_columns(table), Specification("v0 ~ . - 1")).solution
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 50e6
    y, *columns = fractions(table).values()
    for i in (0, 49):
        row = [dot(columns[i], other) for other in (*columns, y)]
        assert [solution.equations.entry(i, j) for j in range(51)] == row
        size = dot(map(abs, row[:-1]), map(abs, solution.coefficients))
        assert abs(dot(row[:-1], solution.coefficients) - row[-1]) < size / 10**20


@pytest.mark.parametrize(
    ("model", "told", "remedy"),
    [
        ("v0 ~ v1:v2:v3:v4", "v1:v2:v3:v4 would need", "Use fewer or simpler terms"),
        ("v0 ~ v1^4", "v1^4 would need", "Use a lower power"),
        ("v0 ~ .", "Telling these 8 terms apart", "Use fewer or simpler terms"),
    ],
)
def test_a_refusal_names_the_range_of_sizes(model, told, remedy, monkeypatch):
    monkeypatch.setattr("normaleq.limits.SOLVE_WORK", 1)
    table = wide_table(5, 8) | {f"v{j}": ["1e-299", "1e299", str(j), "2", "3"] for j in range(1, 5)}
    with pytest.raises(normaleq.InputError) as refused:
        normaleq.fit(table, model)
    assert refused.value.cause.startswith(told)
    assert "the sizes in v1 range over about 598 powers of ten" in refused.value.cause
    assert refused.value.remedy.startswith(remedy)
