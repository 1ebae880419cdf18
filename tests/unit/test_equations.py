"""Models written with =. Expected values come from NumPy, on columns written out here."""

import re

import numpy as np
import pytest

import normaleq
from normaleq.errors import InputError

x = np.array([1.0, 2, 3, 4, 5, 6, 7, 8])
y = np.array([2.7, 1.9, 1.2, 0.9, 0.5, 0.41, 0.3, 0.17])
z = np.array([3.0, 1, 4, 1, 5, 9, 2, 6])
one, ln = np.ones(8), np.log
XY = {"x": x.tolist(), "y": y.tolist()}
XYZ = XY | {"z": z.tolist()}
HW = {"H": x.tolist(), "W": y.tolist()}


def solved(b, /, **columns):
    values = np.linalg.lstsq(np.column_stack(list(columns.values())), b)[0]
    return dict(zip(columns, values, strict=True))


def undone(values, **inverses):
    return {name: inverses.get(name, float)(value) for name, value in values.items()}


LINE = solved(y, c1=x, c2=one)
CASES = [
    (HW, "W = c1*H + c2", LINE),
    (HW, "c1.H + c2 = W", LINE),
    (HW, "c₁·H + c₂ ≈ W", LINE),
    (HW, "W=c1H+c2", LINE),
    (HW, "w = c1 h + c2", LINE),
    (HW, "y = mx + b", solved(y, m=x, b=one)),
    (HW, "W = mh", solved(y, m=x)),
    (HW, "W = slope.H + intercept", solved(y, slope=x, intercept=one)),
    (XY, "ŷ = β0 + β1 x + ε", solved(y, β0=one, β1=x)),
    (XY, "y = mx - b", solved(y, m=x, b=-one)),
    (XY, "y - b = mx", solved(y, b=one, m=x)),
    (XY, "y = ax^2 + bx + c", solved(y, a=x**2, b=x, c=one)),
    (XY, "y = 1/2 ax² + b", solved(y, a=x**2 / 2, b=one)),
    (XY, "1/2 y = a/2x", solved(y / 2, a=1 / (2 * x))),
    (XY, "y = a + b cos(2x)", solved(y, a=one, b=np.cos(2 * x))),
    (XY, "y = a sin 2x cos x + b ln x", solved(y, a=np.sin(2 * x) * np.cos(x), b=ln(x))),
    (XY, "y = a + b√x", solved(y, a=one, b=x**0.5)),
    (XY, "y = ax + a", solved(y, a=x + 1)),
    (XYZ, "z = a x + b y + c", solved(z, a=x, b=y, c=one)),
    (XYZ, "z = x + ay", solved(z - x, a=y)),
    (XY, "y = 3 + kx", solved(y - 3, k=x)),
    (XY, "y - 2 = m(x - 1)", solved(y - 2, m=x - 1)),
    (XY, "x^2 + y^2 = ax + by + c", solved(x**2 + y**2, a=x, b=y, c=one)),
    (XY, "ax^2 + bxy + cy^2 + dx + ey = 1", solved(one, a=x**2, b=x * y, c=y**2, d=x, e=y)),
    (XY, "y = a e^(kx)", undone(solved(ln(y), a=one, k=x), a=np.exp)),
    (XY, "ln y = ln a + kx", undone(solved(ln(y), a=one, k=x), a=np.exp)),
    (XY, "y=ae^-kx", undone(solved(ln(y), a=one, k=-x), a=np.exp)),
    (XY, "y = a e^{-x/τ}", undone(solved(ln(y), a=one, τ=-x), a=np.exp, τ=np.reciprocal)),
    (XY, "y = 5 - a e^(kx)", undone(solved(ln(5 - y), a=one, k=x), a=np.exp)),
    (XY, "y = a 10^(kx)", undone(solved(np.log10(y), a=one, k=x), a=lambda v: 10**v)),
    (XY, "y = a b^x", undone(solved(ln(y), a=one, b=x), a=np.exp, b=np.exp)),
    (XY, "y=ab^x", undone(solved(ln(y), a=one, b=x), a=np.exp, b=np.exp)),
    (XY, "y = C x^r", undone(solved(ln(y), C=one, r=ln(x)), C=np.exp)),
    (XYZ, "z = C x^r / y^s", undone(solved(ln(z), C=one, r=ln(x), s=-ln(y)), C=np.exp)),
    (XY, "y = 1/(a + bx)", solved(1 / y, a=one, b=x)),
    (XY, "y = x/(a + bx)", solved(x / y, a=one, b=x)),
    (XY, "y = sqrt(a + bx)", solved(y**2, a=one, b=x)),
]


@pytest.mark.parametrize(("table", "model", "wanted"), CASES, ids=[case[1] for case in CASES])
def test_the_user_s_letters_get_their_values(table, model, wanted):
    fit = normaleq.fit(table, model)
    assert fit.parameters == pytest.approx(wanted, rel=1e-8)
    assert list(fit.report["parameters"]) == list(wanted)


def test_an_equation_is_fitted_exactly_as_the_same_model_in_r_s_notation():
    typed, in_r = (normaleq.fit(HW, model).report for model in ("W = m H + b", "W ~ H + 1"))
    assert in_r["parameters"] == {}
    assert typed | {"model": "", "parameters": {}} == in_r | {"model": ""}


@pytest.mark.parametrize(
    ("rows", "model", "equation"),
    [
        ([(0, 1), (1, 3), (2, 5)], "y = mx - b", "y = 2·x + 1"),
        ([(0, 1), (1, 3), (2, 5)], "y = a - bx", "y = 1 + 2·x"),
        ([(0, 5), (2, -1), (3, -4)], "y - 2 = m(x - 1)", "y − 2 = −3·(x − 1)"),
        ([(1, 6), (2, 18), (3, 54)], "y = a b^x", "y ≈ 2·3^x"),
        ([(1, 5), (2, 20), (3, 45)], "y = C x^r", "y ≈ 5·x²"),
        ([(0, 1), (1, 0.25), (3, 0.1)], "y = 1/(a + bx)", "y ≈ 1/(1 + 3·x)"),
        ([(1, 0), (0, 0.5), (-1, 0)], "ax^2 + by^2 = 1", "x² + 4·y² = 1"),
        ([(0, 2), (1, 2 * np.exp(-3).item())], "y = a e^(kx)", "y ≈ 2·e^(−3·x)"),
    ],
)
def test_the_fitted_equation_keeps_the_typed_form(rows, model, equation):
    table = dict(zip("xy", zip(*rows, strict=True), strict=True))
    assert normaleq.fit(table, model).report["equation"] == equation


def notice(table, model, code):
    (text,) = (n["text"] for n in normaleq.fit(table, model).report["notices"] if n["code"] == code)
    return text


def test_a_law_says_which_errors_were_minimised():
    text = notice(XY, "y = C x^r", "straightened")
    assert "ln(y) = ln(C) + r·ln(x)" in text
    assert "errors in ln(y), not in y" in text
    assert "ln(y) = ln(A) − E/(8.314·x)" in notice(XY, "y = A e^(-E/8.314x)", "straightened")


def test_a_name_that_was_read_in_a_way_that_may_surprise_is_pointed_out():
    assert "x stands for H and y stands for W" in notice(HW, "y = mx + b", "model_reading")
    table = XY | {"ax": z.tolist()}
    assert "ax is a column" in notice(table, "y = ax + b", "model_reading")
    assert normaleq.fit(table, "y = ax + b").parameters == pytest.approx(solved(y - z, b=one))
    assert normaleq.fit(table, "y = a x + b").parameters == pytest.approx(solved(y, a=x, b=one))


def test_a_short_name_in_other_capitals_stays_an_unknown():
    table = {"A": x.tolist(), "B": y.tolist(), "C": z.tolist()}
    assert normaleq.fit(table, "B = aA + c").parameters == pytest.approx(solved(y, a=x, c=one))


def test_a_category_has_a_letter_for_each_level_but_the_first():
    table = {"g": list("uuvvww"), "y": [1, 3, 5, 7, 0, 2]}
    assert normaleq.fit(table, "y = a + b g").parameters == {"a": 2, "b[v]": 4, "b[w]": -1}


def test_a_singular_equation_offers_smaller_ones_with_the_same_letters():
    fit = normaleq.fit(XY | {"z": (2 * x).tolist()}, "y = ax + bz + c")
    assert fit.parameters["a"] is None
    (dependency,) = fit.report["dependencies"]
    assert {each["model"] for each in dependency["drop"]} == {"y = a*x + c", "y = b*z + c"}


@pytest.mark.parametrize(
    ("model", "marked", "said"),
    [
        ("y = a sin(bx)", "b", "The unknown b makes the model nonlinear, in sin(b*x)"),
        ("y = a(x - h)^2 + k", "h", "The unknown h makes the model nonlinear"),
        ("y = a e^(kx) + c", "k", "The unknown k makes the model nonlinear"),
        ("y = a b x", "b", "The unknown b makes the model nonlinear, in a*b"),
        ("y = a + a^2 x", "a", "nonlinear, in a^2"),
        ("y = a*Hight + b", "Hight", "Did you mean Height?"),
        ("y = mq + b", "mq", "mq and b both stand alone"),
        ("y = mq", "mq", "only the mean"),
        ("y = ax + bx", "a", "both multiply the same term"),
        ("ax^2 + by^2 = 0", "a", "making them all 0"),
        ("y = 0a + bx", "a", "multiplied by 0"),
        ("y = tan x + b", "tan", "no function called “tan”"),
        ("y = a + poly(x, 2)", "poly", "R’s notation"),
        ("y = 0,5x + b", ",", "decimal point"),
        ("y = ax = b", "=", "one ="),
        ("`w` = ax + b", "`w`", "no column called “w”"),
    ],
)
def test_a_refusal_marks_its_place(model, marked, said):
    with pytest.raises(InputError) as refusal:
        normaleq.fit(XY | {"Height": z.tolist()}, model)
    assert model[slice(*refusal.value.span)] == marked
    assert said in str(refusal.value)


@pytest.mark.parametrize(
    ("model", "law"),
    [
        ("y = 3 + kx", lambda k: 3 + k * 2.5),
        ("y = x + a", lambda a: 2.5 + a),
        ("y = a e^(kx)", lambda a, k: a * np.exp(k * 2.5)),
        ("y = x/(a + bx)", lambda a, b: 2.5 / (a + b * 2.5)),
    ],
)
def test_a_prediction_is_of_y_itself(model, law):
    fit = normaleq.fit(XY, model, predict={"x": 2.5})
    assert fit.predict(x=2.5) == pytest.approx(law(**fit.parameters))
    assert fit.report["predictions"][0]["estimate"] == fit.predict(x=2.5)


def test_a_conic_s_summary_speaks_of_no_response():
    printed = repr(normaleq.fit(XY, "ax^2 + bxy + cy^2 = 1"))
    assert "difference between the two sides" in printed
    assert not re.search(r"R²|variation|(change in|units of) 1", printed)


def test_a_circle_predicts_nothing():
    with pytest.raises(InputError, match="predicts nothing"):
        normaleq.fit(XY, "x^2 + y^2 = ax + by + c").predict(x=1, y=2)


def test_the_steps_keep_the_user_s_letters_and_give_them_to_nothing_else():
    steps = repr(normaleq.fit({"x": [1, 2, 3], "y": [1, 2, 2]}, "y = mx + b").steps())
    assert "2m + b = 2" in " ".join(steps.split())
    assert "Ac = d" in steps


def test_the_steps_of_a_law_show_the_substitution_and_the_way_back():
    steps = repr(normaleq.fit({"x": [1, 2, 3], "y": [6, 18, 54]}, "y = a b^x").steps())
    assert "ln(y) = ln(a) + ln(b)·x" in steps
    assert "Write u = ln(a) and v = ln(b)." in steps
    (exponent,) = re.findall(r"b = e\^v ≈ e\^([\d.]+) ≈ 3\n", steps)
    assert float(exponent) == pytest.approx(np.log(3))
