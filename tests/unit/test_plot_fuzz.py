"""Any kind of model is drawn on any of its axes, however awkward its table."""

import random

import pytest
from plot_helpers import SIZE, ask, pin

MODELS = [
    *("log(y) ~ log(x) * g", "log(y) ~ g", "I(y/x) ~ x", "sin(y) ~ sin(x)", "y ~ x + I(y^2)"),
    *("z ~ x * y", "log(z) ~ log(x) + sqrt(y)", "y = z + kx", "y - 2 = m(x - 1)", "y = x + c"),
    *("y = a b^x", "y = 1/(a + bx)", "y = x/(a + bx)", "y = a + b cos(2x)", "z = C x^p y^q"),
    *("x^2 + y^2 = ax + by + c", "ax^2 + bxy + cy^2 + dx + ey = 1", "ax + by + cz = 1", "xy = c"),
]
CELLS = ["{}.5", "{}.5", "{}.5", "-{}", "2", "{}e200", "{}e-200", "10000000000000000{}", "{}/7"]


@pytest.mark.parametrize("model", MODELS)
def test_every_point_lies_in_the_frame(model):
    chance, drawn = random.Random(model), 0
    for _ in range(12):
        rows = range(chance.choice([1, 2, 6, 9]))
        forms = {name: chance.choice(CELLS) for name in "xyz"}
        table = {c: [form.format(chance.randint(1, 9)) for _ in rows] for c, form in forms.items()}
        table["g"] = [chance.choice("uv") for _ in rows]
        settings = {key: chance.random() < 0.6 for key in ("bands", "own", "best")}
        parts = {
            "view": {**settings, "axes": chance.choice(["original", "straightened"])},
            "pinned": list(map(pin, chance.sample(MODELS, 2))),
            "predictions": [{name: chance.choice(cells) for name, cells in table.items()}],
            "excluded": [1] if chance.random() < 0.3 else [],
        }
        for name in ("plot", "diagnostics"):
            for figure in (ask(name, table, model, **parts) or {"figures": {}})["figures"].values():
                drawn += 1
                assert all(0 <= at <= SIZE for axis in "xy" for at in figure["points"][axis])
    assert drawn
