"""Diagnostics against a hat matrix formed directly, and large tables as densities."""

import json
from statistics import NormalDist

import numpy as np
import pytest
from plot_helpers import ask, assert_at, assert_traces, lines, values

from normaleq.session import Session

TABLE = {
    "a": [1, 2, 3, 4, 5, 6, 7, 8, 20],
    "b": [5, 3, 8, 1, 9, 2, 7, 4, 6],
    "w": [1, 2, 1, 3, 1, 2, 1, 1, 2],
    "y": [9, 8, 17, 8, 24, 15, 25, 20, 44],
}
A = np.array([[1] * 9, TABLE["a"], TABLE["b"]], float).T
Y = np.array(TABLE["y"], float)


def reference(weights):
    inverse = np.linalg.inv(A.T @ (A * weights[:, None]))
    coefficients = inverse @ A.T @ (weights * Y)
    leverage, residual = weights * np.diag(A @ inverse @ A.T), Y - A @ coefficients
    variance = (weights * residual**2).sum() / 6
    return coefficients, residual, leverage, residual * np.sqrt(weights / variance / (1 - leverage))


@pytest.mark.parametrize("weights", [None, "w"])
def test_the_three_residual_plots(weights):
    figures = ask("diagnostics", TABLE, "y ~ a + b", weights=weights)["figures"]
    _, residual, leverage, standardized = reference(np.array(TABLE["w"] if weights else [1] * 9))
    ranks = standardized.argsort().argsort() + 1
    scores = [NormalDist().inv_cdf((rank - 3 / 8) / (9 + 1 / 4)) for rank in ranks]
    expected = {
        "fitted": (Y - residual, residual),
        "quantiles": (scores, standardized),
        "leverage": (leverage, standardized),
    }
    for name, (xs, ys) in expected.items():
        assert_at(figures[name]["x"], figures[name]["points"]["x"], xs)
        assert_at(figures[name]["y"], figures[name]["points"]["y"], ys)


def test_cook_s_contours_have_the_distance_that_they_name():
    figure = ask("diagnostics", TABLE, "y ~ a + b")["figures"]["leverage"]
    for role, distance in (("cook0", 0.5), ("cook1", 1)):
        above, below = lines(figure, role)
        for line in (above, below):
            hs, rs = (np.array(values(figure[key], line[key][10:-10])) for key in "xy")
            assert rs**2 * hs / (1 - hs) / 3 == pytest.approx(distance, rel=0.005)


def test_a_partial_effect_holds_the_others_at_their_medians():
    view = ask("diagnostics", TABLE, "y ~ a + b")
    (intercept, slope, other), residual, _, _ = reference(np.ones(9))
    figure = view["figures"]["effect a"]
    assert view["effects"]["held"] == ["a = 5", "b = 5"]
    assert_traces(figure, *lines(figure, "fit"), lambda a: intercept + slope * a + other * 5)
    assert_at(
        figure["y"], figure["points"]["y"], intercept + slope * A[:, 1] + other * 5 + residual
    )


def test_an_effect_that_the_data_leaves_open_is_not_drawn():
    view = ask("diagnostics", TABLE | {"c": [2 * a for a in TABLE["a"]]}, "y ~ a + b + c")
    assert view["effects"]["undetermined"] == ["a", "c"]
    assert [name for name in view["figures"] if name.startswith("effect")] == ["effect b"]


def test_what_cannot_be_standardized_is_explained():
    perfect = ask("diagnostics", {"x": [1, 2, 3], "y": [2, 4, 6]}, "y ~ x")
    assert list(perfect["figures"]) == ["fitted"]
    assert "fits every row exactly" in perfect["notes"][0]
    alone = ask("diagnostics", {"x": [8, 8, 8, 19], "y": [5, 6, 9, 12]}, "y ~ x")
    assert alone["figures"]["quantiles"]["points"]["row"] == [1, 2, 3]
    assert alone["notes"][0].endswith("row 4.")


def test_a_large_table_is_a_density_with_its_strays_and_any_row_can_be_found():
    random = np.random.default_rng(7)
    xs = random.normal(0, 100, 40_000).round()
    ys = (2 * xs + random.normal(0, 50, 40_000)).round()
    ys[1233] = 3000
    text = "x,y\n" + "\n".join(f"{x:.0f},{y:.0f}" for x, y in zip(xs, ys, strict=True))
    session = Session()
    table = json.loads(session.call("open", '{"source": "s"}', text.encode()))["table"]

    def large(name, **options):
        document = {"table": table, "model": "y ~ x", "excluded": [5]}
        request = {"document": document, "views": {name: options}}
        return json.loads(session.call("fit", json.dumps(request)))["views"][name]

    figure = large("plot")["figures"]["main"]
    assert 1234 in figure["points"]["row"]
    assert len(figure["points"]["row"]) < 500
    assert len(json.dumps(figure)) < 60_000
    density = figure["density"]
    shades = np.array(list(density["shades"]), int).reshape(density["rows"], density["columns"])
    edges = [
        values(figure[key], [0, end])
        for key, end in zip("yx", shades.shape * np.flip(density["cell"]), strict=True)
    ]
    counts = np.histogram2d(ys, xs, shades.shape, edges)[0]
    assert np.corrcoef(shades.ravel(), np.log1p(counts).ravel())[0, 1] > 0.95
    x, y = large("locate", view="plot", row=30_000)["main"]
    assert_at(figure["x"], [x], [xs[29_999]])
    assert_at(figure["y"], [y], [ys[29_999]])
    assert large("locate", view="plot", row=5) == {}
