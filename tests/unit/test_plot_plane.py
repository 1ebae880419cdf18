"""The plane over two predictors, against fits that can be read off the data."""

import numpy as np
import pytest
from plot_helpers import ask, assert_at, pin, values

TABLE = {"a": [-1, 1, -1, 1, 0], "b": [-1, -1, 1, 1, 3], "y": [1, 3, 5, 11, 40]}
POWERS = {"a": [1, 2, 4, 1, 9], "b": [1, 3, 2, 5, 1], "y": [3, 54, 48, 75, 27]}  # y = 3ab²


def assert_surface(figure, function):
    depth = figure["depth"]
    xs = values(figure["x"], depth["columns"])
    assert len(depth["surface"]) > 8
    for heights, deep in zip(depth["surface"], values(depth["axis"], depth["rows"]), strict=True):
        assert_at(figure["y"], heights, [function(x, deep) for x in xs], 4)


def test_the_plane_lies_among_its_points():
    parts = {"excluded": [5], "predictions": [{"a": "2", "b": "0"}], "pinned": [pin("y ~ a")]}
    view = ask("plot", TABLE, "y ~ a + b", **parts)
    figure = view["figures"]["plane"]
    depth, (prediction,) = figure["depth"], figure["predictions"]
    assert (figure["title"], figure["lines"]) == ("y against a and b", [])
    assert view["offers"]["axes"] == {"original": "Plane", "fitted": "Against fitted"}
    assert_surface(figure, lambda a, b: 5 + 2 * a + 3 * b)
    assert_at(
        figure["x"],
        [*figure["points"]["x"], *figure["excluded"]["x"], prediction["x"]],
        [*TABLE["a"], 2],
    )
    assert_at(
        depth["axis"], depth["points"] + depth["excluded"] + depth["predictions"], [*TABLE["b"], 0]
    )
    assert_at(figure["y"], [*figure["points"]["fit"], prediction["y"]], [0, 4, 6, 10, 9])
    assert_at(figure["y"], figure["marks"][0]["y"], [3, 7, 3, 7])
    assert (figure["editing"]["x"], figure["editing"]["y"]["column"]) == (None, 2)


def test_a_law_in_two_columns_is_a_plane_once_straightened():
    model = "log(y) ~ log(a) + log(b)"
    view = ask("plot", POWERS, model)
    assert list(view["offers"]["axes"].values()) == ["Straightened", "Original", "Against fitted"]
    assert_surface(view["figures"]["plane"], lambda u, v: np.log(3) + u + 2 * v)
    figure = ask("plot", POWERS, model, view={"axes": "original"})["figures"]["plane"]
    assert_at(figure["y"], figure["points"]["fit"], POWERS["y"])
    assert_at(figure["y"], figure["depth"]["surface"][0][::16], [3, 27])


def test_an_interaction_bends_the_plane():
    view = ask("plot", TABLE, "y ~ a * b", excluded=[5])
    assert view["offers"]["axes"]["original"] == "Surface"
    assert_surface(view["figures"]["plane"], lambda a, b: 5 + 2 * a + 3 * b + a * b)


@pytest.mark.parametrize(
    ("table", "parts"),
    [
        (TABLE, {"view": {"axes": "fitted"}}),
        (TABLE, {"practice": {}}),
        (TABLE | {"b": [-2, 2, -2, 2, 0]}, {}),
        (TABLE | {"b": list("uuvvv")}, {}),
    ],
)
def test_there_is_no_plane_where_it_is_unwanted_hidden_or_undetermined(table, parts):
    assert list(ask("plot", table, "y ~ a + b", **parts)["figures"]) == ["main"]


def test_a_large_table_shows_a_sample_when_asked():
    rows = np.arange(5001)
    table = {"a": rows % 71, "b": rows % 13, "y": rows % 71 + 2 * (rows % 13)}
    assert ask("plot", table, "y ~ a + b")["axes"] == "fitted"
    figure = ask("plot", table, "y ~ a + b", view={"axes": "original"})["figures"]["plane"]
    assert len(figure["points"]["row"]) == len(figure["depth"]["points"]) == 1000
    assert figure["legend"][-1]["label"] == "1,000 evenly spaced rows of 5,001"
    assert_surface(figure, lambda a, b: a + 2 * b)
