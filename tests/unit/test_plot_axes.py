"""Ticks that say truly where they are, at any offset and scale."""

import itertools
import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from plot_helpers import SIZE, ask, assert_at, labels, main_figure, pin


def x_axis(cells):
    figure = main_figure({"x": cells, "y": range(len(cells))}, "y ~ x")
    return figure["x"], figure["points"]["x"]


def read_off(axis):
    """The ticks' values, as a reader would work them out from the labels and the title."""
    sign, offset, power = re.fullmatch(
        r"x(?: ([−+]) (\S+))?(?: \(×10(.*)\))?", axis["title"]
    ).groups()
    scale = Fraction(10) ** int(
        (power or "0").translate(str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789"))
    )
    base = Fraction(offset or 0) * (1 if sign == "−" else -1)
    return [base + Fraction(label.replace("−", "-")) * scale for label in labels(axis)]


@given(
    offset=st.sampled_from([0, 2020, -(10**9), 1_767_225_600_123_456_789, 10**40]),
    steps=st.lists(st.integers(-5000, 5000), min_size=2, max_size=5),
    power=st.sampled_from([-200, -9, -3, 0, 4, 200]),
)
@settings(max_examples=60)
def test_ticks_are_short_true_and_enough(offset, steps, power):
    cells = [f"{offset + step}e{power}" for step in steps]
    axis, positions = x_axis(cells)
    assert_at(axis, positions, list(map(Fraction, cells)))
    assert all(0 < position < SIZE for position in positions)
    assert_at(axis, [at for at, _ in axis["ticks"]], read_off(axis))
    assert 3 <= len(set(labels(axis))) == len(axis["ticks"]) <= 10
    assert max(map(len, labels(axis))) <= 12


def test_years_are_written_plainly():
    axis, _ = x_axis([1990, 2020])
    assert (axis["title"], labels(axis)[:2]) == ("x", ["1990", "1995"])


@pytest.mark.parametrize(
    ("cells", "label", "value"),
    [
        (["1951-06-01", "2019-01-01"], "1960", 3136),
        (["2020-01-15", "2020-07-01"], "2020-03", 46),
        (["2020-02-27", "2020-03-02"], "2020-03-01", 3),
        (["2020-02-27 08:00", "2020-02-27 13:00"], "10:00", 10),
        (["09:05", "09:55"], "09:30", 570),
    ],
)
def test_dates_have_calendar_ticks(cells, label, value):
    axis, _ = x_axis(cells)
    assert " since " in axis["title"]
    assert_at(axis, [at for at, text in axis["ticks"] if text == label], [value])


@pytest.mark.parametrize(
    ("cells", "label"),
    [
        ([-30, 110], "0"),
        ([0.7, 1.3], "1.0"),
        ([1985, 2020], "2000"),
        (["1951-06-01", "2019-01-01"], "2000"),
        (["2020-08-15", "2021-03-01"], "2021-01"),
        (["2020-02-27", "2020-03-02"], "2020-03-01"),
        (["09:35", "10:25"], "10:00"),
    ],
)
def test_an_axis_names_its_roundest_tick(cells, label):
    axis, _ = x_axis(cells)
    assert labels(axis)[axis["roundest"]] == label


AWKWARD = {
    "one row": {"x": [3], "y": [4]},
    "zeros": {"x": [0, 0, 0], "y": [0, 0, 0]},
    "constant": {"x": [1, 2, 3], "y": [0.1, 0.1, 0.1]},
    "extreme": {"x": ["1e-300", "3e-300", "4e-300", "9e-300"], "y": ["-9e299", "9e299", 1, 2]},
    "tiny": {"x": ["1e200", "3e200", "4e200", "9e200"], "y": ["1e-200", 0, "5e-200", "2e-200"]},
    "nanoseconds": {
        "x": [10**18 + n for n in (1, 2, 5, 9)],
        "y": [10**18 + n for n in (4, 2, 8, 9)],
    },
    "fractions": {"x": ["1/3", "2/7", "-1/2", "5"], "y": ["1/9", "2", "3", "1/7"]},
    "dates": {"x": ["2020-01-01", "2020-01-01", "2020-03-01"], "y": [1, 5, 2]},
}
MODELS = ["y ~ x", "y ~ x - 1", "y ~ 1", "y ~ poly(x, 4)", "I(y^2) ~ I(x^2)", "y ~ x * g", "y ~ g"]
SWITCHES = [{}, {"bands": True, "own": True, "best": True, "geometry": "projection"}]


@pytest.mark.parametrize("name", AWKWARD)
def test_every_view_copes_with_awkward_data(name):
    table = AWKWARD[name] | {"g": list("abab")[: len(AWKWARD[name]["x"])]}
    parts = {"predictions": [{"x": str(table["x"][0]), "g": "a"}], "pinned": [pin("y ~ x + g")]}
    drawn = 0
    for model, view, kind in itertools.product(
        MODELS, SWITCHES, ("plot", "diagnostics", "geometry")
    ):
        for figure in (
            (ask(kind, table, model, view=view, **parts) or {}).get("figures", {}).values()
        ):
            drawn += 1
            assert figure["x"]["ticks"], (model, kind)
            assert figure["y"]["ticks"], (model, kind)
            points = figure.get("points", {"x": [], "y": []})
            assert all(0 <= at <= SIZE for at in points["x"] + points["y"]), (model, kind)
    assert drawn >= 20
