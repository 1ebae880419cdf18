"""The model notation: what it means, and what it refuses."""

import math
import time
from fractions import Fraction

import pytest

import normaleq
from normaleq.design.matrix import Specification, build_design
from normaleq.errors import InputError
from normaleq.reading import Options, from_columns

COLUMNS = {
    "x": [2, 3, 5, 7, 11, 4],
    "z": [-1, 4, 0.5, 2, 8, 3],
    "g": ["b", "a", "c", "a", "b", "c"],
    "h": ["q", "p", "q", "q", "p", "p"],
    "k": [10, 9, 10, 9, 2.5, 9],
    "y": [1, 4, 9, 3, 7, 2],
}


def design(formula, columns=COLUMNS, **choices):
    return build_design(from_columns(columns, Options()), Specification(formula, **choices))


def names(formula, columns=COLUMNS, **choices):
    return [term.name for term in design(formula, columns, **choices).terms]


def refusal(formula, columns=COLUMNS, **choices):
    with pytest.raises(InputError) as caught:
        normaleq.fit(columns, formula, **choices)
    assert caught.value.remedy
    return caught.value


@pytest.mark.parametrize(
    ("right", "expected"),
    [
        ("x", "1 x"),
        ("x + 1", "x 1"),
        ("x - 1", "x"),
        ("-1 + x", "x"),
        ("0 + x", "x"),
        ("x + 0 + 1", "x 1"),
        ("1", "1"),
        ("z + x + z", "1 z x"),
        ("x:z + x", "1 x:z x"),
        ("x*z", "1 x z x:z"),
        ("x*z - z:x", "1 x z"),
        ("(x + z):k", "1 x:k z:k"),
        ("x*z*k", "1 x z x:z k x:k z:k x:z:k"),
        ("x + x^2", "1 x x^2"),
        ("x² + x**3", "1 x^2 x^3"),
        ("poly(x, 3)", "1 x x^2 x^3"),
        ("x + poly(x, degree = 2, raw = TRUE)", "1 x x^2"),
        ("ln(x)", "1 log(x)"),
        ("X + Z", "1 x z"),
        (".", "1 x z gb gc hq k"),
        (".*. - .:g - .:h - .:k", "1 x z x:z"),
        (". - g - k", "1 x z hq"),
        # From here on, the columns of R's model.matrix.
        ("g", "1 gb gc"),
        ("g + h - 1", "ga gb gc hq"),
        ("x + g - 1", "x ga gb gc"),
        ("factor(k)", "1 factor(k)9 factor(k)10"),
        ("g*h", "1 gb gc hq gb:hq gc:hq"),
        ("g:h", "1 ga:hp gb:hp gc:hp ga:hq gb:hq gc:hq"),
        ("g + g:h", "1 gb gc ga:hq gb:hq gc:hq"),
        ("g:x", "1 ga:x gb:x gc:x"),
        ("x + x:g", "1 x x:gb x:gc"),
    ],
)
def test_terms_and_their_order(right, expected):
    assert names(f"y ~ {right}") == ["(Intercept)" if n == "1" else n for n in expected.split()]


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        ("I(x + z * 2)", 0),
        ("I((x + z) * 2)", 2),
        ("I(-x^2)", -4),
        ("I(x - z - 1)", 2),
        ("I(x / 3 / 4)", Fraction(1, 6)),
        ("I(x^2^3)", 256),
        ("I(0.1 * x)", Fraction(1, 5)),
        ("x^-1", 0.5),
        ("x^0.5", math.sqrt(2)),
        ("I(3^z)", pytest.approx(1 / 3)),
        ("log(x)", pytest.approx(math.log(2))),
        ("log10(x)", pytest.approx(math.log10(2))),
        ("log2(x)", 1),
        ("exp(z)", pytest.approx(1 / math.e)),
        ("sqrt(x + 7)", 3),
        ("sin(pi * z / 2)", pytest.approx(-1)),
        ("cos(z)", pytest.approx(math.cos(1))),
    ],
)
def test_arithmetic_on_either_side(term, expected):
    assert design(f"y ~ 0 + {term}").at(0)[0][0] == expected
    assert design(f"{term} ~ y").at(0)[0][-1] == expected


def test_levels_are_ordered_as_r_orders_them_in_english():
    levels = [
        "_z",
        "-a",
        "(x)",
        "+a",
        "<5",
        ">5",
        "$a",
        "10",
        "5-9",
        "5+",
        "9",
        "a_b",
        "a-b",
        "ab",
        "apple",
        "Apple",
        "Cherry",
        "éclair",
        "fig",
        "ø",
        "p",
    ]
    columns = {"g": levels[::-1], "y": range(len(levels))}
    table = from_columns(columns, Options(types={"g": "text"}))
    terms = build_design(table, Specification("y ~ g - 1")).terms
    assert [term.name for term in terms] == [f"g{level}" for level in levels]


def test_the_baseline_can_be_chosen_in_two_ways():
    expected = ["(Intercept)", "ga", "gb"]
    assert names("y ~ g", baselines={"g": "c"}) == names('y ~ relevel(g, ref = "c")') == expected
    assert "“d”" in refusal("y ~ g", baselines={"g": "d"}).cause


def test_a_level_that_only_left_out_rows_have_makes_no_term():
    assert names("y ~ g", excluded=(2, 4)) == ["(Intercept)", "gc"]


def test_odd_names_go_in_backticks_and_dots_are_ordinary():
    columns = {"a.b": [1, 2, 4], "mass (kg)": [3, 1, 2], "2019": [5, 5, 7], "体重": [1, 9, 2]}
    assert names("体重 ~ a.b + `mass (kg)` + `2019` - 1", columns) == ["a.b", "mass (kg)", "2019"]
    assert "`2019`" in refusal("a.b ~ 2019", columns).remedy


def test_case_matters_only_where_two_columns_differ_by_it():
    columns = {"ab": [1, 2, 4], "AB": [3, 1, 2], "y": [1, 9, 2]}
    assert names("Y ~ AB - 1", columns) == ["AB"]
    assert "ab or AB" in refusal("y ~ Ab", columns).cause


def test_the_dot_leaves_out_the_response_and_the_weights():
    assert names("log(y) ~ . - g - h", weights="k") == ["(Intercept)", "x", "z"]


def test_a_weight_of_zero_is_a_deleted_row_and_a_negative_one_is_refused():
    weighted = normaleq.fit(COLUMNS | {"w": [1, 1, 0, 1, 1, 1]}, "y ~ x", weights="w").report
    deleted = normaleq.fit(COLUMNS, "y ~ x", exclude=[3]).report
    assert (weighted["terms"], weighted["summary"]) == (deleted["terms"], deleted["summary"])
    assert "Row 1" in refusal("y ~ x", weights="z").cause


@pytest.mark.parametrize(
    ("formula", "place", "advice"),
    [
        ("y ~ x + zz", "zz", "Did you mean z?"),
        ("y ~ sqr(x)", "sqr(x)", "Did you mean sqrt?"),
        ("y = x", "x", "Give each term an unknown"),
        ("y ~ x z", "z", "backticks"),
        ("y ~ x + ", "", "y ~ x"),
        ("y ~ log(x", "", "y ~ x"),
        ("y ~ `x", "`", "second backtick"),
        ("y ~ x ~ z", "~", "one ~"),
        ("y ~ 2*x", "2*x", "I(2 * x)"),
        ("y ~ x/z", "x/z", "I(x/z)"),
        ("y ~ (x + z)^2", "(x + z)^2", "a*b"),
        ("y ~ x + 2", "2", "+ 1"),
        ("y ~ 'x'", "'x'", "`x`"),
        ("y ~ log(g)", "g", "numeric column"),
        ("g ~ x", "g", "numeric column"),
        ("y ~ log(x, 2)", "log(x, 2)", "log(x)"),
        ("y ~ poly(x, 1.5)", "poly(x, 1.5)", "poly(x, 3)"),
        ("y ~ poly(2, 3)", "2", "Use a column"),
        ("y ~ log(poly(x, 2))", "poly(x, 2)", "term of its own"),
        ("y ~ x + y", "x + y", "Remove it"),
        ("y ~ 0", "0", "Add a predictor"),
        ("y ~ __import__('os')", "__import__('os')", "The functions are"),
    ],
)
def test_an_error_points_at_its_place_and_advises(formula, place, advice):
    error = refusal(formula)
    assert formula[slice(*error.span)] == place
    assert advice in error.remedy


@pytest.mark.parametrize(
    ("formula", "row"), [("y ~ log(z)", 1), ("y ~ I(1/(x - 5))", 3), ("sqrt(8 - y) ~ x", 3)]
)
def test_a_value_outside_a_domain_names_its_row(formula, row):
    assert refusal(formula).cause.startswith(f"Row {row}:")


WIDE = {f"v{i}": [i, 1, 3 * i + 2] for i in range(300)}
IDS = {"name": [f"p{i}" for i in range(3000)], "y": [i % 7 for i in range(3000)]}
LONG = {"x": [f"{i}.{'123456789' * 10}" for i in range(1, 9)], "y": [1, 5, 2, 7, 3, 9, 4, 4]}


@pytest.mark.parametrize(
    ("formula", "columns", "cause"),
    [
        pytest.param("y ~ x" + " + x" * 500, COLUMNS, "2,000 characters", id="length"),
        pytest.param("y ~ " + "(" * 33 + "x" + ")" * 33, COLUMNS, "32 levels", id="brackets"),
        pytest.param("y ~ " + "-" * 900 + "x", COLUMNS, "32 levels", id="signs"),
        pytest.param("y ~ x" + "^2" * 900, COLUMNS, "32 levels", id="tower"),
        pytest.param("v0 ~ " + "*".join(list(WIDE)[1:60]), WIDE, "200", id="crossing"),
        ("v0 ~ .", WIDE, "200"),
        ("v0 ~ .*.*.", WIDE, "200"),
        ("y ~ poly(x, 201)", COLUMNS, "200"),
        ("y ~ poly(x, 200):poly(z, 200):poly(k, 200)", COLUMNS, "200"),
        ("y ~ name", IDS, "name has 3,000"),
        ("y ~ x^1000000000", COLUMNS, "too many digits"),
        ("y ~ I(((x^99)^99)^99)", COLUMNS, "too many digits"),
        ("y ~ poly(x, 150)", LONG, "too many digits"),
        ("y ~ I(x * 1e999)", COLUMNS, "±300"),
    ],
)
def test_a_limit_is_refused_quickly(formula, columns, cause):
    started = time.monotonic()
    assert cause in refusal(formula, columns).cause
    assert time.monotonic() - started < 2


def test_what_lies_just_within_the_limits_is_read():
    assert names("y ~ " + "(" * 32 + "x" + ")" * 32) == ["(Intercept)", "x"]
    assert len(names("y ~ poly(x, 199)")) == 200
