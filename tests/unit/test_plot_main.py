"""The main plot, against answers worked by hand."""

import json
import math
from fractions import Fraction

import pytest
from plot_helpers import (
    HEIGHT_WEIGHT,
    SIZE,
    ask,
    assert_at,
    assert_traces,
    labels,
    lines,
    main_figure,
    pin,
    value,
    values,
)

H, W = HEIGHT_WEIGHT.values()
SLOPE, INTERCEPT = 1121 / 1768, -37597 / 884


def best(h):
    return SLOPE * h + INTERCEPT


def test_points_line_residuals_and_prediction():
    figure = main_figure(predictions=[{"H": "170"}])
    points, (prediction,) = figure["points"], figure["predictions"]
    assert points["row"] == [1, 2, 3, 4, 5]
    assert_at(figure["x"], [*points["x"], prediction["x"]], [*H, 170])
    assert_at(figure["y"], [*points["y"], prediction["y"]], [*W, 14422 / 221])
    assert_at(figure["y"], points["fit"], list(map(best, H)))
    assert_traces(figure, *lines(figure, "fit"), best)
    assert prediction["label"] == "65.258"
    assert "The largest residual is −2.82, in row 3." in figure["summary"]
    assert figure["legend"] == []


def test_the_axes_make_room_for_an_extrapolation():
    (prediction,) = main_figure(predictions=[{"H": "250"}])["predictions"]
    assert 0 < prediction["x"] < SIZE
    assert 0 < prediction["y"] < SIZE


def test_bands_follow_the_textbook_formula():
    figure = main_figure(view={"bands": True})
    margin = 3.182446305 * math.sqrt(9275 / 884 / 3)  # t for 95% and 3 degrees of freedom
    assert [band["role"] for band in figure["bands"]] == ["spread", "confidence"]
    for band, own in zip(figure["bands"], (1, 0), strict=True):
        hs = values(figure["x"], band["x"])
        halves = [margin * math.sqrt(own + 1 / 5 + (h - 163.6) ** 2 / 707.2) for h in hs]
        for side, sign in (("low", -1), ("high", 1)):
            edge = [best(h) + sign * half for h, half in zip(hs, halves, strict=True)]
            assert_at(figure["y"], band[side], edge)


def test_a_curve_stays_within_its_function_s_domain():
    xs = [0.01, 1, 4, 30, 100]
    figure = main_figure({"x": xs, "y": [2 * math.sqrt(x) for x in xs]}, "y ~ sqrt(x)")
    (line,) = lines(figure, "fit")
    assert figure["x"]["range"][0].startswith("-")
    assert len(line["x"]) > 50
    assert_traces(figure, {key: line[key][1:] for key in "xy"}, lambda x: 2 * math.sqrt(x), 8)


def test_a_curve_breaks_at_a_pole():
    xs = [-4, -2, -1, 0.5, 2, 5]
    (line,) = lines(main_figure({"x": xs, "y": [1 / x for x in xs]}, "y ~ I(1/x)"), "fit")
    assert line["x"].count(None) == 1


def test_each_level_has_its_own_line_and_marks():
    table = {"x": [1, 2, 3, 2, 4, 6], "g": list("aaabbb"), "y": [2, 4, 6, 9, 7, 5]}
    figure = main_figure(table, "y ~ x * g")
    first, second = lines(figure, "fit")
    assert_traces(figure, first, lambda x: 2 * x)
    assert_traces(figure, second, lambda x: 11 - x)
    assert figure["points"]["series"] == [0, 0, 0, 1, 1, 1]
    assert [entry["label"] for entry in figure["legend"]] == ["g = a", "b"]


@pytest.mark.parametrize(("model", "typed"), [("y ~ g", "B"), ("y ~ factor(n)", "20.0")])
def test_a_lone_factor_shows_its_means(model, typed):
    table = {"g": list("abab"), "n": [10, 20, 10, 20], "y": [1, 10, 3, 14]}
    figure = main_figure(table, model, predictions=[{"g": typed, "n": typed}])
    (line,), (prediction,) = lines(figure, "fit"), figure["predictions"]
    assert_at(figure["y"], line["y"][::3], [2, 12])
    assert [round(x) for x in values(figure["x"], figure["points"]["x"])] == [0, 1, 0, 1]
    assert value(figure["x"], prediction["x"]) == 1


def test_an_intercept_alone_is_the_mean_over_the_row_numbers():
    figure = main_figure(model="W ~ 1")
    assert labels(figure["x"]) == ["1", "2", "3", "4", "5"]
    assert_traces(figure, *lines(figure, "fit"), lambda _: 61.2)


def test_several_predictors_give_observed_against_fitted():
    table = {"a": [-1, 1, -1, 1, 0], "b": [-1, -1, 1, 1, 3], "y": [1, 3, 5, 11, 40]}
    figure = main_figure(table, "y ~ a + b", excluded=[5])
    assert figure["x"]["title"] == "Fitted y"
    assert_at(figure["x"], figure["points"]["x"], [0, 4, 6, 10])
    assert_at(figure["x"], figure["excluded"]["x"], [5 + 3 * 3])
    assert_traces(figure, *lines(figure, "fit"), lambda x: x)


def test_a_singular_fit_has_fitted_values_and_no_line():
    figure = main_figure({"x": [2, 2, 2], "y": [1, 2, 6]}, "y ~ x", predictions=[{"x": "3"}])
    assert all(y is None for line in figure["lines"] for y in line["y"])
    assert figure["marked"]
    assert_at(figure["y"], figure["points"]["fit"], [3, 3, 3])
    assert figure["predictions"][0]["y"] is None


def test_rows_keep_their_numbers_when_others_are_left_out():
    table = {"x": [1, "", 3, 4, 5, 6, 7], "y": [1, 2, 0, 100, 10, 1000, 10]}
    figure = main_figure(table, "log10(y) ~ x", excluded=[2, 3, 6])
    assert figure["y"]["title"] == "log10(y)"
    assert figure["points"]["row"] == [1, 4, 5, 7]
    assert figure["excluded"]["row"] == [6]  # Row 2 has no x, and row 3 no logarithm.
    assert_at(figure["y"], [*figure["points"]["y"], *figure["excluded"]["y"]], [0, 2, 1, 1, 3])


def test_the_outlier_is_named_with_the_line_without_it():
    xs = list(range(1, 11))
    figure = main_figure({"x": xs, "y": [50 if x == 8 else 2 * x for x in xs]}, "y ~ x")
    assert figure["named"] == [8]
    assert_traces(figure, *lines(figure, "without"), lambda x: 2 * x)


def test_pinned_models_are_drawn_in_the_plot_s_units():
    table = {"x": [0, 1, 2, 3], "z": [1, 0, 0, 1], "y": [1, 2, 4, 8]}
    pinned = map(pin, ["y ~ x - 1", "log(y) ~ x", "y ~ nothing", "y ~ z", "z ~ x"])
    figure = main_figure(table, "y ~ x", pinned=list(pinned))
    through_origin, doubling = lines(figure, "pinned")
    assert_traces(figure, through_origin, lambda x: 34 / 14 * x)
    assert_traces(figure, doubling, lambda x: 2**x)
    assert_at(figure["y"], figure["marks"][0]["y"], [4.5, 3, 3, 4.5])
    assert [entry["label"] for entry in figure["legend"][1:]] == [
        "Model 1: y ~ x - 1",
        "Model 2: log(y) ~ x",
        "Model 4: y ~ z",
        "Model 5 has another response",
    ]


@pytest.mark.parametrize("model", ["W ~ H", "W ~ H + age"])
def test_a_practice_gives_nothing_away(model):
    table = HEIGHT_WEIGHT | {"age": [30, 20, 50, 40, 45]}
    parts = {"practice": {}, "pinned": [pin("W ~ H - 1")], "view": {"bands": True, "own": True}}
    view = ask("plot", table, model, predictions=[{"H": "170", "age": "30"}], **parts)
    figure = view["figures"]["main"]
    assert (figure["lines"], view["own"], set(figure["points"])) == ([], None, {"row", "x", "y"})
    assert (figure["x"]["title"], figure["predictions"][0]["y"]) == ("H", None)
    assert figure["summary"] == "5 rows: H runs from 147 to 180, and W runs from 51 to 72."


def test_the_own_line_has_its_sse_and_hides_the_best_until_asked():
    settings = {"own": True, "ownSlope": 0.5, "ownIntercept": -20}
    hidden = ask("plot", HEIGHT_WEIGHT, "W ~ H", view=settings, predictions=[{"H": "170"}])
    figure = hidden["figures"]["main"]
    assert hidden["own"]["sse"] == "25"  # 2.5² + 0.5² + 3.5² + 1.5² + 2²
    assert [line["role"] for line in figure["lines"]] == ["own"]
    assert_at(figure["y"], figure["points"]["fit"], [h / 2 - 20 for h in H])
    assert not any(secret in json.dumps(hidden) for secret in ("10.492", "65.258", "2.8196"))
    told = ask("plot", HEIGHT_WEIGHT, "W ~ H", view=settings | {"best": True})["own"]
    assert (told["least"], told["verdict"]) == ("10.492", "Yours is 14.5 higher.")


def test_a_handle_turns_the_line_about_the_other():
    view = ask("plot", HEIGHT_WEIGHT, "W ~ H + 1", view={"own": True})
    figure, (left, right) = view["figures"]["main"], view["own"]["handles"]
    slope, intercept = (c + 8000 * way for c, way in zip(left["start"], *left["ways"], strict=True))
    heights = [slope * h + intercept for h in values(figure["x"], [left["x"], right["x"]])]
    assert_at(figure["y"], [8000, right["y"]], heights)


@pytest.mark.parametrize("spoilt", [{"ownSlope": "<b>"}, {"ownSlope": 1e308}, {"ownFor": "y ~ x"}])
def test_a_guess_that_does_not_apply_gives_way_to_the_flat_line(spoilt):
    settings = {"own": True, "ownSlope": 1, "ownIntercept": 2} | spoilt
    assert ask("plot", HEIGHT_WEIGHT, "W ~ H", view=settings)["own"]["sse"] == "294.8"


@pytest.mark.parametrize(
    ("cells", "place"),
    [
        (["147", "150", "180"], 0),
        (["1.50", "2.00", "3.10"], -2),
        (["1000", "2000", "9000"], 0),
        (["1.5e200", "2.5e200", "9.5e200"], 199),
        (["0.12345678901234567", "0.5", "0.9"], -7),
    ],
)
def test_a_ruler_has_the_column_s_precision_and_finds_its_cells(cells, place):
    figure = main_figure({"x": cells, "y": [1, 3, 2]}, "y ~ x")
    ruler, position = figure["editing"]["x"], figure["points"]["x"][1]
    assert (ruler["column"], ruler["place"]) == (0, place)
    count = int(ruler["first"]) + round(ruler["lead"] + position * ruler["rate"])
    assert_at(figure["x"], [position], [count * Fraction(10) ** place], slack=0.6)


def test_held_axes_stay_as_they_were():
    first = main_figure()
    options = {"hold": {"main": [first["x"]["range"], first["y"]["range"]]}}
    held = main_figure({"H": H, "W": [*W[:4], 90]}, options=options)
    assert (held["x"], held["y"]) == (first["x"], first["y"])
    assert held["points"]["y"][4] > SIZE


@pytest.mark.parametrize(
    ("typed", "slope"),
    [("2/3", Fraction(2, 3)), ("0,63", Fraction(63, 100)), ("0,634", Fraction(634, 1000))],
)
def test_a_typed_slope_is_read_as_a_cell_is(typed, slope):
    settings = {"own": True, "ownSlope": typed, "ownIntercept": "−42"}
    own = ask("plot", HEIGHT_WEIGHT, "W ~ H", view=settings)["own"]
    sse = sum((w - slope * h + 42) ** 2 for h, w in zip(H, W, strict=True))
    assert (float(own["sse"]), own["note"]) == (pytest.approx(sse, rel=1e-4), None)


@pytest.mark.parametrize(
    ("typed", "note"),
    [("1,234", "is read as 1234"), ("2/0", "not a number"), ("5%", "not a number"), ("", "blank")],
)
def test_a_typed_slope_that_is_in_doubt_has_a_note(typed, note):
    settings = {"own": True, "ownSlope": typed, "ownIntercept": 0}
    assert note in ask("plot", HEIGHT_WEIGHT, "W ~ H", view=settings)["own"]["note"]


def test_a_guess_outlasts_a_new_name_or_a_new_column_but_not_a_new_predictor():
    subject = ask("plot", HEIGHT_WEIGHT, "W ~ H", view={"own": True})["own"]["subject"]

    def sse(columns, model, own_for=subject):
        settings = {"own": True, "ownSlope": 0.5, "ownIntercept": -20, "ownFor": own_for}
        return ask("plot", columns, model, view=settings)["own"]["sse"]

    assert sse({"hours": H, "W": W}, "W ~ hours") == "25"
    assert sse({"new": W, "H": H, "W": W}, "W ~ H") == "25"
    assert sse(HEIGHT_WEIGHT, "W ~ H", "W ~ H + (Intercept) of 2") == "25"
    assert sse({"H": H, "W": W, "other": H}, "W ~ other") == "294.8"
