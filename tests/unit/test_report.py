"""The report's contract, and what it says of singular, degenerate and extreme data."""

import json
import math
import random
import re
from fractions import Fraction

import numpy as np
import pytest
from plain_fractions import least_squares

import normaleq

HEIGHT_WEIGHT = {"H": [147, 155, 163, 173, 180], "W": [51, 57, 58, 68, 72]}
NOISE = [3.1, 4.0, 4.4, 5.9, 6.1, 7.7, 7.9]


def report(table, model=None, **options):
    return json.loads(json.dumps(normaleq.fit(table, model, **options).report, allow_nan=False))


def codes(result):
    return [notice["code"] for notice in result["notices"]]


def texts(result):
    return [dependency["text"] for dependency in result["dependencies"]]


@pytest.mark.parametrize(
    ("model", "coefficients", "sse", "prediction"),
    [
        ("W ~ H - 1", ["25255/67266"], "1951901/33633", "2146675/33633"),
        ("W ~ H + 1", ["1121/1768", "-37597/884"], "9275/884", "14422/221"),
        (None, ["-37597/884", "1121/1768"], "9275/884", "14422/221"),
    ],
)
def test_height_and_weight(model, coefficients, sse, prediction):
    result = report(HEIGHT_WEIGHT, model, predict={"H": 170})
    assert (result["format"], result["status"], result["dependencies"]) == (1, "unique", [])
    assert [term["estimate_exact"] for term in result["terms"]] == coefficients
    assert result["summary"]["sse_exact"] == sse
    assert result["predictions"][0]["estimate_exact"] == prediction
    assert [each["row"] for each in result["observations"]] == [1, 2, 3, 4, 5]
    assert result["outlier"] is None


def test_a_typed_column_of_ones_is_the_intercept_and_is_not_added_twice():
    result = normaleq.solve([[1, 1], [1, 3], [1, 2]], [3, 7, 5])
    assert result.fractions == {"(Intercept)": 1, "a2": 2}
    assert (result.sse, result.report["summary"]["r_squared_kind"]) == (0, "centred")
    assert normaleq.solve([[2], [4]], [1, 3]).fractions == {"a1": Fraction(7, 10)}
    table = {"one": [1, 1, 1], "x": [1, 3, 2], "y": [3, 7, 5]}
    assert normaleq.fit(table).fractions == {"(Intercept)": 1, "x": 2}


@pytest.mark.parametrize(
    ("A", "b", "cause"),
    [
        ([[1, 2], [3]], [1, 2], "differ in length"),
        ([[1, 2], [3, 4]], [1, 2, 3], "A has 2 rows, but b has 3 numbers"),
        ([[1, 2], [3, "x"]], [1, 2], "Row 2 of column 2 of A"),
        ([[1], [2]], [1, math.nan], "Row 2 of b"),
        ([], [], "A is empty"),
    ],
)
def test_a_malformed_system_is_refused(A, b, cause):
    with pytest.raises(normaleq.InputError, match=cause):
        normaleq.solve(A, b)


def test_a_singular_fit_gives_only_what_the_data_determines():
    celsius, other = [10, 12, 15, 19, 20, 26, 31], [1, 5, 2, 8, 3, 3, 9]
    table = {
        "celsius": celsius,
        "kelvin": [f"{c + 273}.15" for c in celsius],
        "z": other,
        "y": NOISE,
    }
    at = [{"celsius": 20, "kelvin": k, "z": 4} for k in ("293.15", "293")]
    result, reduced = report(table, predict=at), report(table, "y ~ celsius + z", predict=at[0])
    assert (result["status"], result["equation"]) == ("singular", None)
    assert texts(result) == ["kelvin = celsius + 273.15"]
    assert [term["estimate"] for term in result["terms"][:3]] == [None] * 3
    assert result["terms"][3] == reduced["terms"][2]
    assert result["summary"] == reduced["summary"]
    assert result["observations"] == reduced["observations"]
    assert result["predictions"][0]["prediction"] == reduced["predictions"][0]["prediction"]
    assert result["predictions"][1]["estimate"] is None
    assert result["family"]["directions"] == [[-273.15, -1, 1, 0]]
    for cure in result["dependencies"][0]["drop"]:
        assert report(table, cure["model"])["status"] == "unique"


@pytest.mark.parametrize(
    ("table", "model", "text"),
    [
        ({"x": [2, 2, 2], "y": [1, 2, 4]}, "y ~ x + 1", "x never varies"),
        ({"x": [0, 0], "y": [1, 2]}, "y ~ x - 1", "x never varies: it is 0 in every row"),
        ({"x": [1, 2, 3], "y": [1, 2, 4]}, "y ~ poly(x, 4)", "5 coefficients from 3 rows"),
        ({"x": [0, 1, 0, 1], "y": [1, 2, 4, 3]}, "y ~ poly(x, 2)", "x² = x"),
        ({"g": ["a"] * 3, "y": [1, 2, 4]}, "y ~ g", "g[a] never varies"),
    ],
)
def test_dependencies_are_told_in_the_users_names(table, model, text):
    assert texts(report(table, model)) == [text]


def test_dependence_within_a_floats_rounding_counts():
    rng = np.random.default_rng(3)
    a, b, z = rng.normal(size=(3, 40))
    x = np.round(1 + rng.random(40) / 1000, 6)
    cost = np.round(1000 + rng.random(40), 2)
    table = {"a": a, "b": b, "z": z, "total": a + b, "x": x, "y": rng.normal(size=40)}
    table |= {"short": [f"{v:.15g}" for v in 3 * a], "cost": cost, "less": cost - 1000.1}
    for model, text in {
        "y ~ a + z + b + total": "total ≈ a + b",
        "y ~ a + short": "short ≈ 3·a",
        "y ~ cost + less": "less ≈ cost − 1000.1",
        "y ~ log(x) + z + log(x^3)": "log(x³) ≈ 3·log(x)",
        "y ~ sin(a) + cos(a) + sin(a)^2 + cos(a)^2": "sin(a)² + cos(a)² ≈ 1",
    }.items():
        result = report(table, model)
        assert texts(result) == [text]
        assert result["summary"]["sse_exact"] is None
    assert report(table, "y ~ a + z + b + total")["terms"][2]["estimate"] is not None
    assert "perfect_fit" in codes(report(table, "total ~ a + b"))


def test_offsets_are_not_mistaken_for_rounding():
    rng = np.random.default_rng(4)
    steps = np.arange(30, dtype=np.int64)
    table = {
        "ns": 1_767_225_600_000_000_000 + steps,
        "seconds": [f"1767225600.{step * 31_007 + 1:06}" for step in steps.tolist()],
        "z": rng.normal(size=30),
        "y": rng.normal(size=30),
    }
    for model in ("y ~ ns + z", "y ~ poly(seconds, 3) + z", "y ~ poly(ns, 3) + log(z^2)"):
        assert report(table, model)["status"] == "unique"


def test_computed_floats_give_no_fraction():
    result = report(HEIGHT_WEIGHT, "log(W) ~ H", predict={"H": 170})
    assert "≈" in result["equation"]
    assert [term["estimate_exact"] for term in result["terms"]] == [None, None]
    (prediction,) = result["predictions"]
    back = prediction["original_units"]
    assert (back["name"], back["estimate"]) == (
        "W",
        pytest.approx(math.exp(prediction["estimate"])),
    )
    assert back["prediction"] == pytest.approx([math.exp(end) for end in prediction["prediction"]])


@pytest.mark.parametrize(
    "response", ["sqrt(y)", "I(1/y)", "log10(2*y + 1)", "y^2", "I(5 - y/3)", "2^y"]
)
def test_a_prediction_at_an_exactly_fitted_row_goes_back_to_its_value(response):
    result = report({"x": [1, 2], "y": [3, 7]}, f"{response} ~ x", predict={"x": 2})
    assert result["predictions"][0]["original_units"]["estimate"] == pytest.approx(7)


@pytest.mark.parametrize("power", [-290, -150, 150, 290])
def test_scale_changes_nothing_but_the_units(power):
    plain = report(HEIGHT_WEIGHT, predict={"H": 170})
    table = {name: [f"{v}e{power}" for v in values] for name, values in HEIGHT_WEIGHT.items()}
    scaled = report(table, predict={"H": f"170e{power}"})
    assert scaled["terms"][1] == plain["terms"][1]
    assert scaled["summary"]["residual_sd"] == pytest.approx(
        plain["summary"]["residual_sd"] * 10.0**power, rel=1e-14, abs=0
    )
    for key in ("leverage", "studentized", "cooks_distance"):
        assert [o[key] for o in scaled["observations"]] == pytest.approx(
            [o[key] for o in plain["observations"]]
        )
    assert (
        (scaled["summary"]["sse"] is None)
        == ("out_of_range" in codes(scaled))
        == (abs(power) > 150)
    )


@pytest.mark.parametrize(
    ("table", "code", "undefined"),
    [
        ({"x": [1, 2, 4], "y": [7, 7, 7]}, "constant_response", ["r_squared", "f", "f_p"]),
        ({"x": [1, 2, 4], "y": [3, 6, 12]}, "perfect_fit", ["f", "f_p"]),
        ({"x": [1, 2], "y": [3, 5]}, "no_spare_rows", ["residual_sd", "adj_r_squared", "f"]),
    ],
)
def test_undefined_figures_are_null_with_a_reason(table, code, undefined):
    result = report(table)
    assert code in codes(result)
    assert [result["summary"][key] for key in undefined] == [None] * len(undefined)
    assert {term[key] for term in result["terms"] for key in ("t", "p")} == {None}
    assert {
        o[key] for o in result["observations"] for key in ("studentized", "cooks_distance")
    } == {None}


def test_a_zero_weight_an_exclusion_and_a_gap_each_equal_a_deleted_row():
    x, y = [1, 2, 3, 4, 5, 6, 7], NOISE
    deleted = report({"x": x[:2] + x[3:], "y": y[:2] + y[3:]}, "y ~ x")
    ways = [
        report({"x": x, "y": y, "w": [1, 1, 0, 1, 1, 1, 1]}, "y ~ x", weights="w"),
        report({"x": x, "y": y}, "y ~ x", exclude=[3]),
        report({"x": x, "y": [*y[:2], None, *y[3:]], "unused": [None] * 6 + [1]}, "y ~ x"),
        report({"x": [*x[:2], "oops", *x[3:]], "y": y}, "y ~ x"),
    ]
    for result in ways:
        assert (result["terms"], result["summary"]["f"]) == (
            deleted["terms"],
            deleted["summary"]["f"],
        )
        assert [each["row"] for each in result["rows"]["left_out"]] == [3]
        assert [each["row"] for each in result["observations"]] == [1, 2, 4, 5, 6, 7]
    assert "Row 3 is left out: x is “oops”" in ways[-1]["notices"][0]["text"]
    with pytest.raises(normaleq.InputError, match="Row 2: the weight -1 in w is negative"):
        report({"x": x, "y": y, "w": [1, -1, 1, 1, 1, 1, 1]}, "y ~ x", weights="w")


def test_extrapolation_is_noticed():
    assert "extrapolation" in codes(report(HEIGHT_WEIGHT, predict={"H": 181}))
    assert "extrapolation" not in codes(report(HEIGHT_WEIGHT, predict={"H": 180}))
    together = {"a": [1, 2, 3, 4, 5, 6, 7], "b": [1, 3, 3, 4, 6, 6, 7], "y": NOISE}
    assert "extrapolation" in codes(report(together, predict={"a": 1, "b": 7}))


@pytest.mark.parametrize(
    ("x", "degree"),
    [
        ([f"7.0{i}" for i in range(1, 8)], 4),
        ([1767225600000 + 1000 * i for i in range(7)], 2),
        (range(7), 1),
    ],
)
def test_the_equation_as_shown_reproduces_the_fitted_values(x, degree):
    result = report({"x": list(x), "y": NOISE}, f"y ~ poly(x, {degree})")
    right = result["equation"].replace("−", "-").replace(" ", "").removeprefix("y=")
    shown = [Fraction(re.sub("·x.*", "", piece)) for piece in re.split("(?<=[^e])(?=[-+])", right)]
    columns = [[Fraction(v) ** k for v in x] for k in range(degree + 1)]
    _, residuals, _ = least_squares(columns, [Fraction(str(v)) for v in NOISE])
    for value, observed, residual in zip(x, NOISE, residuals, strict=True):
        by_hand = sum(c * Fraction(value) ** k for k, c in enumerate(shown))
        assert abs(by_hand - (Fraction(str(observed)) - residual)) <= Fraction(5, 10**5)


def test_a_stray_point_is_explained_with_the_fit_without_it():
    x, y = [1, 2, 3, 4, 5, 6, 7], [*NOISE[:3], 59, *NOISE[4:]]
    outlier = report({"x": x, "y": y})["outlier"]
    rest = [[Fraction(str(v)) for v in column[:3] + column[4:]] for column in ([1] * 7, x, y)]
    coefficients, residuals, _ = least_squares(rest[:2], rest[2])
    assert (outlier["row"], outlier["kind"]) == (4, "residual")
    assert outlier["leverage"] == pytest.approx(1 / 7)
    assert outlier["without"]["estimates"] == pytest.approx(coefficients)
    assert outlier["without"]["others_sse"] == pytest.approx(sum(r * r for r in residuals))


def test_one_of_several_strays_is_not_said_to_dominate():
    y = [row + row % 3 for row in range(200)]
    y[50] = y[120] = y[140] = 5000
    title = report({"x": list(range(200)), "y": y})["outlier"]["title"]
    assert title.endswith("is one of 3 rows far from this fit.")


def test_a_far_point_with_a_small_residual_is_caught():
    result = report({"x": [1, 2, 3, 4, 5, 6, 7, 1e12], "y": [*NOISE, 2]})
    assert (result["outlier"]["row"], result["outlier"]["kind"]) == (8, "leverage")
    assert abs(result["observations"][7]["residual"]) < 1e-9
    assert result["observations"][7]["studentized"] < -10


def test_clean_data_raises_no_alarm():
    rng, alarms = random.Random(5), 0
    for _ in range(150):
        x = [round(rng.uniform(0, 10), 2) for _ in range(rng.choice([5, 8, 20, 60]))]
        table = {"x": x, "y": [round(2 * v + rng.gauss(0, 1), 2) for v in x]}
        alarms += normaleq.fit(table).report["outlier"] is not None
    assert alarms <= 2


@pytest.mark.parametrize("row", range(5))
@pytest.mark.parametrize("slip", [0.01, 0.1, 10])
def test_a_slipped_decimal_point_in_a_predictor_steers_the_fit(row, slip):
    heights = [147, 155, 163, 173, 180]
    heights[row] = round(heights[row] * slip, 2)
    outlier = report({"H": heights, "W": [51, 57, 58, 68, 72]})["outlier"]
    assert (outlier["row"], outlier["kind"]) == (row + 1, "leverage")
    assert outlier["title"].endswith("lies far out and steers the fit.")
