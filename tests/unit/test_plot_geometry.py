"""The loss and the projection, against sums of squares taken row by row."""

import math

import numpy as np
import pytest
from plot_helpers import HEIGHT_WEIGHT, ask, assert_at, assert_traces, lines, values

H, W = (np.array(column) for column in HEIGHT_WEIGHT.values())
GUESS = {"ownSlope": 0.5, "ownIntercept": -20}


def sse(slope, intercept=0):
    return float(((W - slope * H - intercept) ** 2).sum())


def coefficients(figure, position):
    steering = figure["steering"]
    return steering["start"] + np.array(position) @ np.array(steering["ways"])


def on_contour(figure, contour, turn):
    angle, (short, long) = math.radians(figure["angle"]), contour["radii"]
    u, v = short * math.cos(turn), long * math.sin(turn)
    cosine, sine = math.cos(angle), math.sin(angle)
    return np.array(figure["centre"]) + np.array([u * cosine - v * sine, u * sine + v * cosine])


def test_one_coefficient_gives_a_parabola_with_its_tangent():
    view = ask("geometry", HEIGHT_WEIGHT, "W ~ H - 1", view={"ownSlope": 0.35})
    figure, slope = view["figures"]["loss"], 2 * (134532 * 0.35 - 50510)
    assert_traces(figure, *lines(figure, "fit"), sse)
    assert_traces(figure, *lines(figure, "tangent"), lambda c: sse(0.35) + slope * (c - 0.35))
    assert_at(figure["x"], figure["minimum"][:1], [25255 / 67266])
    assert view["gradient"] == "−6848 for H"


@pytest.mark.parametrize(("model", "order"), [("W ~ H + 1", 1), ("W ~ H", -1)])
@pytest.mark.parametrize("name", ["loss", "round"])
def test_contours_have_the_sse_of_their_labels(name, model, order):
    figure = ask("geometry", HEIGHT_WEIGHT, model, view=GUESS)["figures"][name]

    def at(position):
        return coefficients(figure, position)[::order]

    assert at(figure["minimum"]) == pytest.approx([0.63405, -42.531], rel=1e-3)
    assert at(figure["guess"]) == pytest.approx([0.5, -20], rel=2e-3)
    assert len(figure["contours"]) >= 5
    for contour in figure["contours"]:
        for position in (contour["at"], *(on_contour(figure, contour, turn) for turn in range(6))):
            assert sse(*at(position)) == pytest.approx(float(contour["label"]), rel=0.03)


def test_axes_fields_and_the_gradient_are_labelled_and_in_the_models_order():
    table, guess = {"x": [1, 2, 3, 4], "y": [2, 2, 5, 5]}, {"ownIntercept": 0, "ownSlope": 1}
    view = ask("geometry", table, "y ~ x", view=guess)
    assert view["gradient"] == "−8 for the intercept and −22 for x"
    assert [each["name"] for each in view["guess"]["coefficients"]] == ["intercept", "x"]
    loss, straightened = view["figures"].values()
    assert loss["title"].endswith("over Intercept and Coefficient of x")
    assert loss["summary"].endswith("at 0.5 for the intercept and 1.2 for x.")
    assert straightened["title"].endswith("over Fit at the mean of x and Coefficient of x")
    assert_at(straightened["x"], straightened["minimum"][:1], [3.5])


def test_a_weighted_sse_is_called_so():
    view = ask("geometry", HEIGHT_WEIGHT | {"n": [1, 2, 1, 2, 1]}, "W ~ H", weights="n")
    assert view["guess"]["sse_name"] == "weighted SSE"
    assert "the weighted SSE is" in view["figures"]["loss"]["summary"]


def test_the_narrow_valley_is_straightened_into_a_round_bowl():
    figures = ask("geometry", HEIGHT_WEIGHT, "W ~ H + 1")["figures"]
    (short, long), (across, up) = (figures[n]["contours"][0]["radii"] for n in ("loss", "round"))
    assert long > 20 * short
    assert up < 1.2 * across
    assert_at(figures["round"]["y"], figures["round"]["minimum"][1:], [61.2])


def test_the_gradient_and_the_arrow_that_points_against_it():
    view = ask("geometry", HEIGHT_WEIGHT, "W ~ H + 1", view=GUESS)
    errors = 0.5 * H - 20 - W
    assert view["gradient"] == (
        f"{2 * errors @ H:.4g} for H and {2 * errors.sum():.4g} for the intercept"
    )
    for figure in view["figures"].values():
        steps = np.array(figure["steering"]["ways"]) @ [2 * errors @ H, 2 * errors.sum()]
        assert figure["downhill"] == pytest.approx(-steps / np.hypot(*steps))


@pytest.mark.parametrize(
    ("table", "model", "floor"),
    [
        ({"x": [2, 2, 2], "y": [1, 2, 6]}, "y ~ x", lambda intercept: (3 - intercept) / 2),
        ({"c": [0, 1, 2], "k": [273, 274, 275], "y": [1, 2, 6]}, "y ~ c + k", lambda c: 2.5 - c),
    ],
)
def test_a_singular_design_is_a_trough(table, model, floor):
    view = ask("geometry", table, model)
    figure = view["figures"]["loss"]
    assert figure["minimum"] is None
    assert "trough" in view["meaning"]
    assert_traces(figure, *lines(figure, "fit"), floor)


def test_with_more_terms_the_others_are_refitted():
    table = HEIGHT_WEIGHT | {"age": [30, 20, 50, 40, 45]}
    settings = {"lossX": "age", "lossY": "H", "ownSlope": 0.1, "ownSlope2": 0.5}
    rest = W - 0.5 * H - 0.1 * np.array(table["age"])
    view = ask("geometry", table, "W ~ H + age", view=settings)
    assert float(view["guess"]["sse"]) == pytest.approx(5 * rest.var(), rel=1e-4)
    assert values(
        view["figures"]["loss"]["x"], view["figures"]["loss"]["guess"][:1]
    ) == pytest.approx([0.1], abs=1e-3)


def test_the_minimum_is_hidden_with_the_best_line():
    view = ask("geometry", HEIGHT_WEIGHT, "W ~ H", view={"own": True})
    assert (view["figures"]["loss"]["minimum"], view["guess"]["least"]) == (None, None)
    hidden = {"own": True, "geometry": "projection"}
    assert ask("geometry", HEIGHT_WEIGHT, "W ~ H", view=hidden) == {"projection": None}


def cosine(u, v):
    return np.dot(u, v) / math.hypot(*u) / math.hypot(*v)


def test_the_projection_keeps_the_angles_of_the_three_rows():
    ones, x, b = [1, 1, 1], [1, 3, 2], [3, 7, 8]
    view = ask("geometry", {"x": x, "y": b}, "y ~ x", view={"geometry": "projection"})["projection"]
    scene = view["scene"]
    first, second = (column["to"] for column in scene["columns"])
    drawn = [cosine(first, second), cosine(first, scene["b"]), cosine(second, scene["b"])]
    assert drawn == pytest.approx([cosine(ones, x), cosine(ones, b), cosine(x, b)])
    assert scene["b"] == pytest.approx([math.sqrt(116 / 122), 0, math.sqrt(6 / 122)])
    assert [row["cells"][-2:] for row in view["listing"]["rows"]] == [
        ["4", "−1"],
        ["8", "−1"],
        ["6", "2"],
    ]
    assert view["widened"]["b"][2] > scene["b"][2]


def test_the_caption_speaks_of_no_arrow_that_is_not_drawn():
    table = {"x": [1, 2, 3, 4, 6], "y": [3, 7, 5, 9, 2]}
    settings = {"geometry": "projection"}
    view = ask("geometry", table, "y ~ poly(x, 2)", view=settings)["projection"]
    assert view["scene"]["columns"] == []
    assert "arrow" not in view["space"]
    assert view["space"].endswith("no room for the columns themselves.")
    assert view["names"]["fit"] == "Ac"


def test_an_exact_fit_lies_in_the_plane():
    settings = {"geometry": "projection", "notation": "Xw=y"}
    view = ask("geometry", {"x": [1, 3, 2], "y": [3, 7, 5]}, "y ~ x", view=settings)["projection"]
    assert view["scene"]["b"] == pytest.approx([1, 0, 0])
    assert view["meaning"].startswith("y lies in the column space")
