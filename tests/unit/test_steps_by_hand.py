"""Every printed line of a worked solution checks by hand, from the printed numbers."""

import random
from fractions import Fraction

import pytest
from plain_fractions import least_squares
from printed_lines import check_steps, sides_of, value

import normaleq
from normaleq.typeset.text import inline

CELLS = {
    "small": lambda r: r.randint(1, 9),
    "signed": lambda r: r.randint(-9, 9),
    "decimal": lambda r: f"{r.uniform(0.1, 30):.2f}",
    "fraction": lambda r: f"{r.randint(1, 12)}/{r.choice([1, 2, 3, 4, 7])}",
    "year": lambda r: r.randint(2010, 2024),
    "price": lambda r: r.randint(90_000, 900_000),
    "tiny": lambda r: f"{r.uniform(1, 9):.3f}e-7",
    "vast": lambda r: f"{r.uniform(1, 9):.3f}e24",
}
MODELS = [
    "y ~ x",
    "y ~ x + 1",
    "y ~ x - 1",
    "y ~ poly(x, 2)",
    "y ~ x + z",
    "y ~ x*z",
    "y ~ poly(x, 2) + poly(z, 2)",
    "y ~ x + I(3*x) + z",
    "y ~ x + I(x/3)",
    "y ~ sqrt(x^2 + 1)",
    "log(y^2 + 1) ~ x + z",
]
YEARS = {"year": [2018, 2019, 2020, 2021, 2022], "y": [3.1, 4.7, 4.2, 6.9, 9.4]}


def random_fit(seed):
    r = random.Random(seed)
    count = r.choice([3, 4, 5, 6, 8, 14])
    kinds = {name: r.choice(list(CELLS)) for name in "xzy"} | {"n": r.choice(["small", "fraction"])}
    table = {name: [str(CELLS[kind](r)) for _ in range(count)] for name, kind in kinds.items()}
    model = r.choice(MODELS)
    at = {name: str(CELLS[kinds[name]](r)) for name in "xz" if name in model}
    types = dict.fromkeys(table, "number")
    weights = "n" if r.random() < 0.25 else None
    return normaleq.fit(table, model, weights=weights, predict=at, types=types)


def text_of(steps):
    return " ".join(str(steps).split())


@pytest.mark.parametrize("by_inverse", [False, True])
@pytest.mark.parametrize("fractions", [True, False])
def test_each_line_follows_from_the_printed_numbers(fractions, by_inverse):
    for seed in range(60):
        steps = random_fit(seed).steps(fractions=fractions, by_inverse=by_inverse, all_rows=True)
        assert check_steps(steps.sections) >= 5, seed
        assert "left out" not in text_of(steps), seed


@pytest.mark.parametrize("by_inverse", [False, True])
def test_a_quadratic_in_years_checks_in_decimals(by_inverse):
    fit = normaleq.fit(YEARS, "y ~ poly(year, 2)", predict={"year": 2023})
    sections = fit.steps(fractions=False, by_inverse=by_inverse).sections
    assert check_steps(sections) > 10
    sums = [sides_of(b["parts"])[0][1] for b in sections[5]["blocks"] if b["kind"] == "display"]
    assert [abs(value(*terms)) <= 0.05 for terms in sums] == [True] * 3


def test_round_off_in_a_wave_is_written_as_zero():
    table = {"t": list(range(8)), "y": [5, 4, 3, 2, 1, 2, 3, 4]}
    steps = normaleq.fit(table, "y ~ cos(pi*t/4) + sin(pi*t/4)").steps()
    assert check_steps(steps.sections) > 5
    assert "This working keeps 7 digits" in text_of(steps)


@pytest.mark.parametrize("by_inverse", [False, True])
def test_a_system_typed_in_fractions_is_worked_in_fractions(by_inverse):
    fit = normaleq.solve([["1/2", 1], ["5/4", "1/5"], [2, "3/2"]], [1, "1/2", 3])
    sections = fit.steps(by_inverse=by_inverse).sections
    for block in (block for section in sections for block in section["blocks"]):
        if block["kind"] == "display" and block["role"] != "answer":
            sides = sides_of(block["parts"])
            working = sides[:-1] if len(sides) > 2 else sides
            assert "." not in inline(*(part for _, parts in working for part in parts))
    assert "93/16" in text_of(fit.steps())
    assert "5.8125" not in text_of(fit.steps())


def test_a_table_typed_in_decimals_keeps_its_decimals():
    text = text_of(normaleq.fit({"t": [0.5, 1.25, 2], "y": [1, 3, 4]}).steps())
    assert "5.8125" in text
    assert "93/16" not in text


def test_the_inverse_of_a_3x3_is_derived_from_its_cofactors():
    fit = normaleq.fit({"t": [0, 1, 2, 3], "y": [1, 0, 2, 5]}, "y ~ poly(t, 2)")
    text = text_of(fit.steps(by_inverse=True))
    # AᵀA has the rows (4, 6, 14), (6, 14, 36) and (14, 36, 98).
    assert "C₁,₁ = 14·98 − 36·36 = 76" in text
    assert "C₁,₂ = −(6·98 − 36·14) = −84" in text
    assert "det(AᵀA) = 4·76 + 6·(−84) + 14·20 = 80" in text


def test_a_larger_inverse_is_derived_by_row_operations():
    t, y = [-2, -1, 0, 1, 3], [1, 0, 2, 5, 4]
    sections = normaleq.fit({"t": t, "y": y}, "y ~ poly(t, 3)").steps(by_inverse=True).sections
    assert check_steps(sections[3:4]) >= 7
    expected, _, _ = least_squares([[Fraction(v) ** k for v in t] for k in range(4)], y)
    product = sides_of(sections[3]["blocks"][-3]["parts"])[1][1]
    assert value(*product) == [[c] for c in expected]


def test_working_that_needs_hundreds_of_digits_is_left_out():
    table = {"x": [str(10**90 + k) for k in (0, 1, 3)], "y": [1, 3, 4]}
    steps = normaleq.fit(table, "y ~ x").steps()
    assert "The working is left out" in text_of(steps)
    check_steps(steps.sections)
