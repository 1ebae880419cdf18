"""The main plot on straightened and on original axes, against NumPy's own straight lines."""

import math

import numpy as np
import pytest
from plot_helpers import (
    SIZE,
    ask,
    assert_at,
    assert_traces,
    lines,
    main_figure,
    pin,
    unbent,
    values,
)

L, P = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0], [0.64, 1.01, 1.40, 2.03, 2.81, 4.05]
PENDULUM = {"L": L, "P": P}
POWER, LOG_FACTOR = np.polyfit(np.log(L), np.log(P), 1)
XY = {"x": [1, 2, 3, 4, 5], "y": [2.1, 3.9, 6.4, 7.7, 10.3]}
STRAIGHTENED, ORIGINAL = {"axes": "straightened"}, {"axes": "original"}


def law(length):
    return math.exp(LOG_FACTOR) * length**POWER


def cell_at(ruler, position):
    steps = round(ruler["lead"] + unbent(ruler, position) * ruler["rate"])
    return (int(ruler["first"]) + max(steps, ruler.get("least", steps))) * 10.0 ** ruler["place"]


@pytest.mark.parametrize(
    ("model", "opens", "titles", "choices"),
    [
        ("y ~ x", "original", ("x", "y"), []),
        ("y ~ poly(x, 2)", "original", ("x", "y"), []),
        ("y = 3 + kx", "original", ("x", "y"), []),
        ("y - 2 = m(x - 1)", "original", ("x", "y"), []),
        ("y = b - mx", "original", ("x", "y"), []),
        ("y = x^2 + kx", "original", ("x", "y"), []),
        ("log(y) ~ log(x)", "straightened", ("log(x)", "log(y)"), ["Straightened", "Original"]),
        ("log(y) ~ I(1/x)", "straightened", ("1/x", "log(y)"), ["Straightened", "Original"]),
        ("ln(y) = a - 2b ln(x)", "straightened", ("ln(x)", "ln(y)"), ["Straightened", "Original"]),
        ("log(y) ~ poly(x, 2)", "straightened", ("x", "log(y)"), ["Transformed", "Original"]),
        ("y ~ log(x)", "original", ("x", "y"), ["Straightened", "Original"]),
        ("y = a e^(kx)", "original", ("x", "y"), ["Straightened", "Original"]),
        ("y = x/(a + bx)", "original", ("x", "y"), ["Straightened", "Original"]),
    ],
)
@pytest.mark.parametrize("asked", [None, "fitted", 7])
def test_a_model_opens_on_the_axes_in_which_it_was_typed(model, opens, titles, choices, asked):
    view = ask("plot", XY, model, view={"axes": asked})
    figure = view["figures"]["main"]
    assert (view["axes"], list(view["offers"]["axes"].values())) == (opens, choices)
    assert (figure["x"]["title"], figure["y"]["title"]) == titles


@pytest.mark.parametrize("model", ["log(P) ~ log(L)", "P = C L^r"])
def test_a_power_law_is_a_line_on_one_pair_of_axes_and_a_curve_on_the_other(model):
    parts = {"predictions": [{"L": "3"}]}
    figure = main_figure(PENDULUM, model, view=STRAIGHTENED, **parts)
    (line,), (prediction,) = lines(figure, "fit"), figure["predictions"]
    assert_at(figure["x"], [*figure["points"]["x"], prediction["x"]], np.log([*L, 3]))
    assert_at(figure["y"], [*figure["points"]["y"], prediction["y"]], np.log([*P, law(3)]))
    assert line["x"] == [0, SIZE]
    assert_traces(figure, line, lambda u: LOG_FACTOR + POWER * u)

    figure = main_figure(PENDULUM, model, view=ORIGINAL, **parts)
    (prediction,) = figure["predictions"]
    assert_at(figure["y"], [*figure["points"]["y"], prediction["y"]], [*P, law(3)])
    assert_at(figure["y"], figure["points"]["fit"], list(map(law, L)))
    assert_traces(figure, *lines(figure, "fit"), law)
    assert float(prediction["label"]) == pytest.approx(law(3), abs=1e-4)
    assert f"The largest residual of {figure['residuals_of']} is" in figure["summary"]


def test_bands_are_taken_back_edge_by_edge():
    figure = main_figure(PENDULUM, "P = C L^r", view={"bands": True}, predictions=[{"L": "3"}])
    us = np.log(L)
    sd = math.sqrt(np.square(np.log(P) - LOG_FACTOR - POWER * us).sum() / 4)

    def edge(length, sign, own):
        leverage = 1 / 6 + (math.log(length) - us.mean()) ** 2 / (6 * us.var())
        return law(length) * math.exp(sign * 2.776445105 * sd * math.sqrt(own + leverage))

    for band, own in zip(figure["bands"], (1, 0), strict=True):
        for side, sign in (("low", -1), ("high", 1)):
            lengths = values(figure["x"], band["x"])
            assert_at(figure["y"], band[side], [edge(x, sign, own) for x in lengths], 3)
    assert_at(figure["y"], figure["predictions"][0]["interval"], [edge(3, s, 1) for s in (-1, 1)])
    assert "95% confidence (the median)" in figure["summary"]


@pytest.mark.parametrize("model", ["y = 1/(a + bx)", "sqrt(y) ~ x"])
def test_a_band_that_reaches_past_its_way_back_still_holds_the_curve(model):
    table = {"x": [1, 2, 3, 4, 5], "y": [0.1, 3, 0.6, 9, 6]}
    figure = main_figure(table, model, view={"bands": True, **ORIGINAL})
    (line,) = lines(figure, "fit")
    heights = [y for y in line["y"] if y is not None]
    for band in figure["bands"]:
        assert all(a <= y <= b for a, y, b in zip(band["low"], heights, band["high"], strict=True))


def test_a_known_part_is_drawn_with_the_fit():
    xs, ys = map(np.array, XY.values())
    view = ask("plot", XY, "y - 2 = m(x - 1)", predictions=[{"x": "6"}])
    figure, slope = view["figures"]["main"], (xs - 1) @ (ys - 2) / ((xs - 1) @ (xs - 1))
    (line,) = lines(figure, "fit")
    assert (line["x"], view["offers"]["own"], "residuals_of" in figure) == ([0, SIZE], True, False)
    assert_traces(figure, line, lambda x: 2 + slope * (x - 1))
    assert_at(figure["y"], [figure["predictions"][0]["y"]], [2 + 5 * slope])
    figure, k = main_figure(XY, "y = x^2 + kx"), xs @ (ys - xs**2) / (xs @ xs)
    assert_traces(figure, *lines(figure, "fit"), lambda x: x * x + k * x)


def test_a_response_that_mentions_the_predictor_is_solved_for_its_own_column():
    xs, ys = map(np.array, XY.values())
    b, a = np.polyfit(xs, xs / ys, 1)
    figure = main_figure(XY, "y = x/(a + bx)")
    assert_traces(figure, *lines(figure, "fit"), lambda x: x / (a + b * x))
    figure = main_figure(XY, "y = x/(a + bx)", view=STRAIGHTENED)
    assert_at(figure["y"], figure["points"]["y"], xs / ys)
    assert figure["editing"] == {"x": None, "y": None, "copied": None}


def test_pinned_models_follow_the_axes():
    slope, intercept = np.polyfit(L, P, 1)
    rate, start = np.polyfit(L, np.log(P), 1)
    pinned = [pin("P ~ L"), pin("P = a e^(kL)")]
    figure = main_figure(PENDULUM, "log(P) ~ log(L)", pinned=pinned)
    straight, growth = lines(figure, "pinned")
    assert_traces(figure, straight, lambda u: math.log(slope * math.exp(u) + intercept))
    assert_traces(figure, growth, lambda u: start + rate * math.exp(u))
    figure = main_figure(PENDULUM, "log(P) ~ log(L)", pinned=pinned, view=ORIGINAL)
    straight, growth = lines(figure, "pinned")
    assert_traces(figure, straight, lambda x: slope * x + intercept)
    assert_traces(figure, growth, lambda x: math.exp(start + rate * x))


def test_a_function_with_no_way_back_is_straightened_but_not_dragged_along():
    figure = main_figure(XY, "y = a + b cos(2x)", view=STRAIGHTENED, pinned=[pin("y ~ x")])
    assert_at(figure["x"], figure["points"]["x"], np.cos(2 * np.array(XY["x"])))
    assert (figure["editing"]["x"], figure["editing"]["y"]["column"]) == (None, 1)
    assert_at(
        figure["y"], figure["marks"][0]["y"], np.polyval(np.polyfit(*XY.values(), 1), XY["x"])
    )


def test_a_row_without_a_logarithm_shows_on_the_original_axes():
    table = {"x": [1, 2, 3, 4], "y": [2, 0, 8, 17]}
    figure = main_figure(table, "y = a e^(kx)", excluded=[2])
    assert_at(figure["y"], figure["excluded"]["y"], [0])
    assert "excluded" not in main_figure(table, "y = a e^(kx)", excluded=[2], view=STRAIGHTENED)


@pytest.mark.parametrize("model", ["log(P) ~ log(L)", "I(1/P) ~ log10(L)", "I(P^2) ~ sqrt(L)"])
@pytest.mark.parametrize("axes", [STRAIGHTENED, ORIGINAL])
def test_a_point_s_position_leads_back_to_its_cells(model, axes):
    figure = main_figure(PENDULUM, model, view=axes)
    for axis, cells in (("x", L), ("y", P)):
        found = [cell_at(figure["editing"][axis], at) for at in figure["points"][axis]]
        assert found == pytest.approx(cells, rel=0.005)


@pytest.mark.parametrize("axes", [STRAIGHTENED, ORIGINAL])
def test_a_drag_stays_where_the_model_has_values(axes):
    editing = main_figure({"x": [1, 5, 30], "y": [1, 4, 50]}, "log(y) ~ sqrt(x)", view=axes)[
        "editing"
    ]
    assert (cell_at(editing["x"], -SIZE), cell_at(editing["y"], -SIZE)) == (0, 1)


@pytest.mark.parametrize(("axes", "scale"), [(STRAIGHTENED, math.log), (ORIGINAL, float)])
def test_the_own_line_is_the_same_guess_on_both_axes(axes, scale):
    settings = {"own": True, "ownSlope": 0.4, "ownIntercept": 0.5, **axes}
    view = ask("plot", PENDULUM, "log(P) ~ log(L)", view=settings)
    figure, (left, right) = view["figures"]["main"], view["own"]["handles"]
    sse = np.square(np.log(P) - 0.5 - 0.4 * np.log(L)).sum()
    assert float(view["own"]["sse"]) == pytest.approx(sse, rel=1e-4)
    assert_at(figure["y"], figure["points"]["fit"], [scale(math.exp(0.5) * x**0.4) for x in L])
    assert [line["role"] for line in figure["lines"]] == ["own"]

    along = unbent(left, 6000)
    steered = (c + along * way for c, way in zip(left["start"], *left["ways"], strict=True))
    keys = (each["key"] for each in view["own"]["coefficients"])
    moved = ask(
        "plot", PENDULUM, "log(P) ~ log(L)", view=settings | dict(zip(keys, steered, strict=True))
    )
    assert [handle["y"] for handle in moved["own"]["handles"]] == pytest.approx(
        [6000, right["y"]], abs=2
    )


@pytest.mark.parametrize("axes", [STRAIGHTENED, ORIGINAL])
def test_a_practice_gives_nothing_away_on_either(axes):
    figure = main_figure(PENDULUM, "P = C L^r", practice={}, view=axes, predictions=[{"L": "3"}])
    assert (figure["lines"], set(figure["points"])) == ([], {"row", "x", "y"})
    assert figure["predictions"][0]["y"] is None


def test_a_prediction_too_large_for_a_float_is_called_undefined():
    figure = main_figure(XY, "y = a e^(kx)", predictions=[{"x": "1e6"}])
    assert [mark["label"] for mark in figure["predictions"]] == ["undefined"]
