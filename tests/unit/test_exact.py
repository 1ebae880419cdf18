"""The sums and the solve, against plain fractions."""

import json
import random
import re
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from plain_fractions import dot, least_squares

import normaleq
from normaleq.analysis import analyse
from normaleq.design.cell_values import BLOCK_ROWS
from normaleq.design.limbs import Exact
from normaleq.design.matrix import Specification, build_design
from normaleq.reading import from_columns
from normaleq.session import Session
from normaleq.solving.block_cache import BlockCache, sum_blocks
from normaleq.solving.normal_equations import form_normal_equations
from normaleq.solving.row_operations import augmented, determinant, inverse_entry, stages

EDGES = [2**25, 2**26, 2**31, 2**51, 2**52, 2**63, 2**64, 10**18]
integers = st.one_of(
    st.integers(-9, 9),
    st.integers(-(10**40), 10**40),
    st.builds(
        lambda e, s, d: s * e + d,
        st.sampled_from(EDGES),
        st.sampled_from([1, -1]),
        st.integers(-1, 1),
    ),
)
cells = st.one_of(
    integers.map(str),
    st.builds("{}e{}".format, st.integers(-(10**12), 10**12), st.integers(-40, 40)),
    st.builds("{}/{}".format, st.integers(-99, 99), st.integers(1, 30)),
)


@st.composite
def tables(draw):
    """Columns x1…, w and y. Long cells are whole or absent, so that none counts as a float."""
    rows, width = draw(st.integers(1, 7)), draw(st.integers(1, 4))
    kinds = st.sampled_from([integers.map(str), st.integers(-3, 3).map(str), cells])
    column = kinds.flatmap(lambda kind: st.lists(kind, min_size=rows, max_size=rows))
    table = {name: draw(column) for name in [*(f"x{j}" for j in range(width)), "y"]}
    return table | {
        "w": draw(st.lists(st.integers(1, 10**20).map(str), min_size=rows, max_size=rows))
    }


def fit(table, model, **options):
    types = dict.fromkeys(table, "number")
    return normaleq.fit(table, model, types=types, **options)


def exactly(table):
    values = {name: list(map(Fraction, column)) for name, column in table.items()}
    return [values[name] for name in values if name[0] == "x"], values["y"], values["w"]


@given(st.lists(st.tuples(integers, integers), min_size=1, max_size=6))
def test_limb_arithmetic_is_that_of_python_integers(pairs):
    left = Exact.of_integers([a for a, _ in pairs], Fraction(1, 10))
    right = Exact.of_integers([b for _, b in pairs], Fraction(3, 4))
    for row, (a, b) in enumerate(pairs):
        a, b = Fraction(a, 10), Fraction(3 * b, 4)  # noqa: PLW2901
        assert (left * right).at(row) == a * b
        assert (left + -right).at(row) == a - b
        assert left.floats()[row] == pytest.approx(float(a), rel=1e-15)


@given(st.lists(st.floats(allow_nan=False, allow_infinity=False), min_size=1, max_size=5))
def test_floats_enter_exactly(values):
    exact = Exact.of_floats(np.array(values))
    assert [exact.at(row) for row in range(len(values))] == list(map(Fraction, values))


@settings(max_examples=120)
@given(tables(), st.booleans(), st.booleans())
def test_any_system_agrees_with_plain_fractions(table, intercept, weighted):
    columns, response, weights = exactly(table)
    model = "y ~ . - w" + ("" if intercept else " - 1")
    result = fit(table, model, weights="w" if weighted else None)
    weights = weights if weighted else [1] * len(response)
    columns = [[Fraction(1)] * len(response)] * intercept + columns
    coefficients, residuals, rank = least_squares(columns, response, weights)
    summary = result.report["summary"]
    assert list(result.fractions.values()) == coefficients
    assert Fraction(summary["sse_exact"]) == dot(weights, [r * r for r in residuals])
    assert (summary["rank"], result.report["status"] == "unique") == (rank, rank == len(columns))
    scale = float(max(map(abs, residuals)))
    assert list(result.residuals) == pytest.approx(residuals, rel=1e-14, abs=scale * 1e-25)


@settings(max_examples=80)
@given(tables())
@example({"x0": ["1", "15811387650221731508"], "x1": ["0", "1"], "y": ["0", "0"], "w": ["1", "1"]})
def test_decimals_give_the_first_fifteen_digits_and_the_same_rank(table):
    columns, response, _ = exactly(table)
    coefficients, _, rank = least_squares(columns, response)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("normaleq.solving.work_limits._EXACT_WORK", 0)
        report = fit(table, "y ~ . - w - 1").report
    assert report["summary"]["rank"] == rank
    for term, expected in zip(report["terms"], coefficients, strict=True):
        assert term["estimate_exact"] is None
        assert term["estimate"] == (expected and pytest.approx(float(expected), rel=1e-15, abs=0))


@pytest.mark.parametrize("power", [20, 25])
def test_in_decimals_a_vast_outlier_leaves_the_other_rows_sse_right(power, monkeypatch):
    table = {"x": [*"1234567", f"1e-{power}"], "y": [*"1243567", f"7e{power}"]}
    _, residuals, _ = least_squares(
        [list(map(Fraction, table["x"]))], list(map(Fraction, table["y"]))
    )
    monkeypatch.setattr("normaleq.solving.work_limits._EXACT_WORK", 0)
    others = fit(table, "y ~ x - 1").report["outlier"]["with"]["others_sse"]
    assert others == pytest.approx(float(sum(r * r for r in residuals[:-1])), rel=1e-14)


def test_in_decimals_every_digit_of_the_equation_is_right(monkeypatch):
    x, y = [10**9 + i for i in range(14)], [i**3 % 11 for i in range(14)]
    expected, _, _ = least_squares([[Fraction(v) ** k for v in x] for k in range(9)], y)
    monkeypatch.setattr("normaleq.solving.work_limits._EXACT_WORK", 0)
    equation = fit({"x": x, "y": y}, "y ~ poly(x, 8)").report["equation"].replace("e−", "e-")
    for text, exact in zip(re.findall(r"[0-9][0-9.e-]*", equation), expected, strict=True):
        assert abs(Fraction(text) - abs(exact)) <= Fraction(10) ** Decimal(text).as_tuple().exponent


@settings(max_examples=60)
@given(tables())
def test_the_steps_replay_to_the_answer(table):
    model = Specification("y ~ . - w")
    solution = analyse(from_columns(table), model).solution
    columns, response, _ = exactly(table)
    columns = [[Fraction(1)] * len(response), *columns]
    matrix = [[dot(a, b) for b in (*columns, response)] for a in columns]
    assert augmented(solution) == matrix
    gram = [row[:-1] for row in matrix]
    for stage in stages(solution):
        for i, multiple in stage.multiples.items():
            matrix[i] = [
                a - multiple * b for a, b in zip(matrix[i], matrix[stage.pivot], strict=True)
            ]
        assert stage.matrix == matrix
    size, answer = len(matrix), [Fraction(0)] * len(matrix)
    assert all(matrix[i][j] == 0 for i in range(size) for j in range(i))
    for k in reversed(range(size)):
        answer[k] = matrix[k][k] and (matrix[k][-1] - dot(matrix[k][:-1], answer)) / matrix[k][k]
    assert answer == list(solution.coefficients)
    if determinant(solution):
        inverse = [[inverse_entry(solution, i, j) for j in range(size)] for i in range(size)]
        assert [[dot(a, b) for b in inverse] for a in gram] == np.eye(size).tolist()


def test_sums_over_many_blocks_of_the_largest_limbs_do_not_overflow():
    count = 2 * BLOCK_ROWS + 5
    x = np.full(count, -(2**25) - 2**51, np.int64)
    y = np.full(count, 2**63 - 1, np.int64) - np.arange(count)
    design = build_design(from_columns({"x": x, "y": y}), Specification("y ~ x"))
    sums = sum_blocks(design, BlockCache(), lambda _: None)
    assert sums.entry(1, 1) == count * (2**25 + 2**51) ** 2
    assert sums.entry(2, 2) == sum(value * value for value in y.tolist())
    assert sums.entry(1, 2) == int(x[0]) * sum(y.tolist())


def test_blocks_with_different_scales_add_and_a_row_can_be_taken_away():
    cells = ["3"] * BLOCK_ROWS + ["0.125", "1/3", "7e20"]
    design = build_design(from_columns({"x": cells, "y": cells[::-1]}), Specification("y ~ x"))
    sums = sum_blocks(design, BlockCache(), lambda _: None)
    x, y = list(map(Fraction, cells)), list(map(Fraction, cells[::-1]))
    assert sums.entry(1, 2) == dot(x, y)
    second_row = form_normal_equations(design.block(design.rows[1:2]))
    assert (sums - second_row).entry(1, 2) == dot(x, y) - x[1] * y[1]


def test_two_hundred_terms_recover_planted_coefficients():
    rng = np.random.default_rng(1)
    A, planted = rng.integers(-99, 100, (230, 200)), rng.integers(-5, 6, 200)
    result = normaleq.solve(A, A @ planted)
    assert list(result.coefficients.values()) == planted.tolist()
    assert result.sse == 0


def test_a_dependency_among_many_terms_is_found_in_decimals():
    rng = random.Random(2)
    table = {f"x{j}": [rng.randint(-(10**6), 10**6) for _ in range(90)] for j in range(70)}
    table["total"] = [a + 2 * b for a, b in zip(table["x3"], table["x40"], strict=True)]
    table["y"] = [rng.randint(0, 99) for _ in range(90)]
    report = normaleq.fit(table).report
    assert [each["text"] for each in report["dependencies"]] == ["total ≈ x3 + 2·x40"]
    assert [t["name"] for t in report["terms"] if t["estimate"] is None] == ["x3", "x40", "total"]
    table["total"][0] += 1
    assert normaleq.fit(table).report["status"] == "unique"


@pytest.mark.parametrize(
    "cells", [["7", "1", "b"], ["0.125", "1", "a"], ["5", "", "a"], ["5", "1", "c"]]
)
def test_an_edit_that_reuses_blocks_equals_a_fresh_fit(cells):
    count = 2 * BLOCK_ROWS + 9
    lines = [f"{row % 97},{row * row % 89},{'ab'[row % 3 > 0]}" for row in range(count)]
    data = "\n".join(["x,y,g", *lines]).encode()

    def reports(*edits):
        session = Session()
        table = json.loads(session.call("open", '{"source": 1}', data))["table"]
        for rows in edits:
            document = {"table": table | {"rows": rows}, "model": "y ~ x + g"}
            yield json.loads(session.call("fit", json.dumps({"document": document})))["report"]

    edited = [{"from": 0, "to": 40_000}, cells, {"from": 40_001, "to": count}]
    before, after = reports([{"from": 0, "to": count}], edited)
    assert after == next(reports(edited)) != before


def test_a_long_fraction_is_read_exactly_or_refused():
    long = Fraction(17 * 10**20 + 1, 1000)
    assert normaleq.solve([1], [long]).fractions == {"(Intercept)": long}
    with pytest.raises(normaleq.InputError, match="no exact decimal"):
        normaleq.fit({"x": [1, 2], "y": [long / 17, long / 34]})
