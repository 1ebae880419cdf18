"""Asking for a plot as the page does, and reading its positions back as values."""

import json
from fractions import Fraction

import numpy as np

from normaleq.session import Session

SIZE = 10_000
HEIGHT_WEIGHT = {"H": [147, 155, 163, 173, 180], "W": [51, 57, 58, 68, 72]}


def sheet(columns):
    rows = [list(map(str, row)) for row in zip(*columns.values(), strict=True)]
    return {"columns": [{"name": name} for name in columns], "rows": rows}


def ask(name, columns, model, options=None, **parts):
    """A view, or None if the model is refused."""
    document = {"table": sheet(columns), "model": model, **parts}
    request = {"document": document, "views": {name: options or {}}}
    return json.loads(Session().call("fit", json.dumps(request))).get("views", {}).get(name)


def main_figure(columns=HEIGHT_WEIGHT, model="W ~ H + 1", **parts):
    return ask("plot", columns, model, **parts)["figures"]["main"]


def pin(model):
    return {"model": model, "weights": None, "baselines": {}}


def value(axis, position):
    low, span = map(Fraction, axis["range"])
    return low + span * Fraction(float(position)) / SIZE


def values(axis, positions):
    return [float(value(axis, position)) for position in positions]


def assert_at(axis, positions, expected, slack=1.5):
    """Within so many ten-thousandths of the axis."""
    low, span = map(Fraction, axis["range"])
    wanted = [float((Fraction(each) - low) * SIZE / span) for each in expected]
    assert len(positions) == len(wanted)
    assert all(abs(a - b) <= slack for a, b in zip(positions, wanted, strict=True)), (
        positions,
        wanted,
    )


def lines(figure, role):
    return [line for line in figure["lines"] if line["role"] == role]


def assert_traces(figure, line, function, slack=3):
    expected = [function(x) for x in values(figure["x"], line["x"])]
    assert_at(figure["y"], line["y"], expected, slack)


def labels(axis):
    return [label for _, label in axis["ticks"]]


def unbent(control, position):
    """A position on the linear scale of a ruler or a handle."""
    bend = control.get("bend") or [-SIZE, 2 * SIZE]
    return float(np.interp(position, np.linspace(-SIZE, 2 * SIZE, len(bend)), bend))
