"""Circles, conics and other zero sets, drawn through points that lie on known curves."""

from fractions import Fraction
from itertools import pairwise

import numpy as np
import pytest
from plot_helpers import SIZE, ask, assert_at, lines, main_figure, pin, values

CIRCLE, CONIC = "x^2 + y^2 = ax + by + c", "ax^2 + bxy + cy^2 + dx + ey = 1"
ARC = {"x": [7, 6, 5, 2, -1], "y": [1, 4, 5, 6, 5]}  # About (2, 1), with radius 5.


def branches(figure, role="fit"):
    """Each unbroken piece of a line, as its x values and its y values."""
    (line,) = lines(figure, role)
    gaps = [-1, *(at for at, x in enumerate(line["x"]) if x is None), None]
    pieces = (slice(start + 1, end) for start, end in pairwise(gaps))
    return [
        np.array([values(figure[axis], line[axis][piece]) for axis in "xy"]) for piece in pieces
    ]


@pytest.mark.parametrize("model", [CIRCLE, CONIC])
@pytest.mark.parametrize("offset", [0, 5_000_000])
def test_a_circle_is_drawn_whole_on_equal_axes(model, offset):
    figure = main_figure({name: np.add(cells, offset) for name, cells in ARC.items()}, model)
    ((xs, ys),) = np.subtract(branches(figure), offset)
    assert np.hypot(xs - 2, ys - 1) == pytest.approx(5, abs=0.01)
    assert (xs[0], ys[0]) == (xs[-1], ys[-1])
    assert (ys.min(), np.hypot(np.diff(xs), np.diff(ys)).sum()) == pytest.approx(
        (-4, 10 * np.pi), abs=0.05
    )
    assert figure["aspect"] == float(
        Fraction(figure["x"]["range"][1]) / Fraction(figure["y"]["range"][1])
    )
    assert_at(figure["y"], figure["points"]["y"], np.add(ARC["y"], offset))
    assert [figure["editing"][axis]["column"] for axis in "xy"] == [0, 1]
    assert set(figure["points"]) == {"row", "x", "y"}


def test_a_hyperbola_has_two_branches():
    found = branches(main_figure({"x": [1, 2, 4, -1, -2, -4], "y": [4, 2, 1, -4, -2, -1]}, CONIC))
    assert len(found) == 2
    for xs, ys in found:
        assert xs * ys == pytest.approx(4, abs=0.02)


def test_a_pole_is_no_part_of_the_curve():
    table = {"x": [-3, -1, 1, 2, 4], "y": [3, -1, 3, 8, 24]}
    for xs, ys in branches(main_figure(table, "y/x = a + bx")):
        assert ys == pytest.approx(2 * xs + xs**2, abs=0.15)


def test_axes_are_not_equal_for_columns_of_other_sizes_and_y_goes_up():
    figure = main_figure({"y": [12000, 6000, 4000], "x": [1, 2, 3]}, "xy = c")
    assert (figure["x"]["title"], "aspect" in figure) == ("x", False)
    for xs, ys in branches(figure):
        assert xs * ys == pytest.approx(12000, rel=0.002)


def test_a_response_with_two_ways_back_has_its_curve_as_the_original():
    table = {"x": [0, 1, 4, 9, 4], "y": [0, 1, 2, 3, -2]}
    assert main_figure(table, "y^2 = ax + b")["y"]["title"] == "y^2"
    ((xs, ys),) = branches(main_figure(table, "y^2 = ax + b", view={"axes": "original"}))
    assert xs == pytest.approx(ys**2, abs=0.02)


def test_pinned_models_excluded_rows_and_held_axes():
    table = {"x": [*ARC["x"], 0], "y": [*ARC["y"], 0], "z": [1, 2, 3, 4, 5, 7]}
    figure = main_figure(table, CIRCLE, excluded=[6], pinned=[pin("y ~ x"), pin("y ~ z")])
    ((xs, ys),) = branches(figure, "pinned")
    assert ys == pytest.approx(np.polyval(np.polyfit(*ARC.values(), 1), xs), abs=0.01)
    assert figure["legend"][2]["label"] == "Model 2 has other columns"
    assert_at(figure["x"], figure["excluded"]["x"], [0])
    options = {"hold": {"main": [figure["x"]["range"], figure["y"]["range"]]}}
    held = main_figure(ARC | {"y": [90, 4, 5, 6, 5]}, CIRCLE, options=options)
    assert (held["y"], held["aspect"]) == (figure["y"], figure["aspect"])
    assert held["points"]["y"][0] > SIZE


def test_no_curve_is_drawn_where_it_is_unsettled_or_the_answer():
    figure = main_figure({"x": [1, 2, 3], "y": [2, 4, 6]}, CIRCLE)
    assert (figure["lines"], figure["legend"][0]["label"]) == (
        [],
        "the data does not settle the curve",
    )
    figure = main_figure(ARC, CIRCLE, practice={})
    assert figure["lines"] == []
    assert Fraction(figure["y"]["range"][0]) > -1


def test_diagnostics_say_what_a_residual_is_and_hold_nothing_constant():
    table = {"x": [*ARC["x"], -3, 1], "y": [*ARC["y"], 0, -4]}
    for model, heading in (
        (CIRCLE, "Residuals against fitted values"),
        (CONIC, "Residuals by row"),
    ):
        view = ask("diagnostics", table, model)
        assert (view["figures"]["fitted"]["heading"], view["effects"]) == (heading, None)
        assert "not that point's distance" in view["notes"][-1]


def test_an_equation_in_three_columns_shows_its_residuals():
    table = {"x": [1, 0, 0, 1], "y": [0, 1, 0, 1], "z": [0, 0, 1, 1]}
    figure = main_figure(table, "ax + by + cz = 1")
    assert figure["title"] == "Residual against Row"
    assert_at(figure["y"], figure["points"]["y"], [0.5, 0.5, 0.5, -0.5])
