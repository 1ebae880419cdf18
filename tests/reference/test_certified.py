"""NIST's certified values, and the expected answers for the public and the pitfall tables."""

import json
from fractions import Fraction

import pytest

import normaleq
from normaleq.cli import main

NIST = ["Norris", "Pontius", "NoInt1", "NoInt2", "Filip", "Longley"]
NIST += [f"Wampler{number}" for number in range(1, 6)]


def assert_agrees(got, expected):
    """Within 1e-14 of a value that was itself rounded to 15 digits. A certified 0 must be 0."""
    assert abs(Fraction(got) - Fraction(expected)) <= abs(Fraction(expected)) / 10**14


def assert_terms(report, case):
    for key, expected in (("estimate", case["coefficients"]), ("std_error", case["std_errors"])):
        got = [term[key] for term in report["terms"]]
        if expected is None:
            assert got == [None] * len(got)
        for value, certified in zip(got, expected, strict=True) if expected else ():
            assert_agrees(value, certified)


@pytest.mark.parametrize("name", NIST)
@pytest.mark.parametrize("arithmetic", ["fractions", "decimals"])
def test_nist(shared_data, name, arithmetic, monkeypatch):
    if arithmetic == "decimals":
        monkeypatch.setattr("normaleq.solving.work_limits._EXACT_WORK", 0)
    case = json.loads((shared_data / "nist/certified.json").read_text())[name]
    report = normaleq.fit(shared_data / f"nist/{name}.csv", case["model"]).report
    assert (report["summary"]["sse_exact"] is None) == (arithmetic == "decimals")
    assert_terms(report, case)
    for key in ("residual_sd", "r_squared", "sse"):
        assert_agrees(report["summary"][key], case[key])


def test_every_expected_answer_through_the_command(shared_data, capsys):
    cases = json.loads((shared_data / "expected.json").read_text(encoding="utf-8"))
    assert len(cases) > 40
    for case in cases:
        file = str(shared_data / case["file"])
        assert main([file, case["model"], "--json", *case.get("options", [])]) == 0
        report = json.loads(capsys.readouterr().out)
        assert report["status"] == ("unique" if case.get("unique", True) else "singular")
        if "coefficients" in case:
            assert report["rows"]["used"] == case["rows_used"]
            assert_terms(report, case)
            assert_agrees(report["summary"]["sse"], case["sse"])
            if case["r_squared"] is None:
                assert report["summary"]["r_squared"] is None
            else:
                assert_agrees(report["summary"]["r_squared"], case["r_squared"])


@pytest.mark.parametrize(
    ("name", "model", "told"),
    [
        ("no_intercept_r2", "y ~ x - 1", "R² (uncentred)"),
        ("constant_y", "y ~ x", "y never varies"),
        ("constant_x", "y ~ x", "x never varies"),
        ("perfect_fit", "y ~ x", "y = 3·x"),
        ("perfect_fit", "y ~ x", "The fit is exact."),
        ("two_points", "y ~ x", "uncertainty cannot be estimated"),
        ("more_terms_than_rows", "y ~ .", "5 coefficients cannot be found from 3 rows"),
        ("dummy_trap", "y ~ north + south + west", "north + south + west = 1"),
        ("collinear_units", "y ~ celsius + kelvin", "kelvin = celsius + 273.15"),
        ("missing_values", "y ~ x", "3 rows left out for missing values: rows 2, 4 and 6."),
        ("awkward_names", "`Crop yield (t/ha)` ~ .", "Crop yield (t/ha) ="),
        ("negative_r", "y ~ x", "r −0.9853"),
    ],
)
def test_what_the_user_is_told_of_each_pitfall(shared_data, name, model, told):
    text = " ".join(str(normaleq.fit(shared_data / f"pitfalls/{name}.csv", model)).split())
    assert told in text
    assert "nan" not in text.lower().split()


@pytest.mark.parametrize(
    ("file", "model", "row", "kind"),
    [
        ("Davis", "weight ~ height", 12, "residual"),
        ("Davis", "height ~ weight", 12, "residual"),
        ("anscombe", "y3 ~ x3", 3, "residual"),
        ("anscombe", "y4 ~ x4", 8, "leverage"),
        ("anscombe", "y1 ~ x1", None, None),
        ("anscombe", "y2 ~ x2", None, None),
        ("women", "weight ~ height", None, None),
        ("cars", "dist ~ speed", None, None),
        ("Galton", "child ~ parent", None, None),
        ("mtcars", "mpg ~ wt + hp", None, None),
        ("penguins", "body_mass_g ~ flipper_length_mm + species", None, None),
    ],
)
def test_outliers_in_public_data(shared_data, file, model, row, kind):
    outlier = normaleq.fit(shared_data / f"real/{file}.csv", model).report["outlier"]
    assert (outlier["row"] if outlier else None) == row
    assert kind is None or outlier["kind"] == kind
