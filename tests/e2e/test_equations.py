"""Models typed with =, where they meet the menus, the grid and links."""

from fractions import Fraction
from urllib.parse import urlencode

import numpy as np
import pytest
from playwright.sync_api import expect
from sheet import HEIGHT_WEIGHT, choose, csv, line, link, type_in

SLOPE, INTERCEPT = (float(Fraction(text)) for text in line(HEIGHT_WEIGHT))


def formula(app):
    return app.page.get_by_label("Formula")


def test_the_exercise_s_own_letters_reach_the_headline(app):
    app.follow(link())
    report = app.after(lambda: formula(app).fill("y = mx + b"))
    assert report["parameters"] == pytest.approx({"m": SLOPE, "b": INTERCEPT})
    expect(app.page.locator(".headline dt").first).to_have_text("m")
    expect(app.page.locator(".formula-field .display")).to_have_text("W=m·H+b")
    expect(app.page.get_by_text("x stands for H and y stands for W")).to_be_visible()
    app.assert_accessible()


def test_a_link_may_be_encoded_like_a_form(app):
    report = app.follow("#" + urlencode({"data": csv(HEIGHT_WEIGHT), "model": "W = mH + b"}))
    assert report["parameters"] == pytest.approx({"m": SLOPE, "b": INTERCEPT})


def test_the_grid_and_the_menus_find_a_column_in_a_product_without_a_sign(app):
    app.follow(link(model="W = mH + b"))
    report = app.after(lambda: type_in(app.page, 0, 0, "b"))
    expect(formula(app)).to_have_value("W = m*b + a")
    assert report["parameters"] == pytest.approx({"m": SLOPE, "a": INTERCEPT})
    app.after(lambda: formula(app).fill("W = kb + c"))
    app.page.get_by_role("checkbox", name="intercept").uncheck()
    expect(formula(app)).to_have_value("W = k*b")


def test_the_menu_of_shapes_leads_to_a_law_and_back(app):
    app.follow(link(model=""))
    expect(formula(app)).to_have_value("W = c1 + c2*H")
    report = app.after(lambda: choose(app.page, "Line", "Power"))
    power, log_factor = np.polyfit(*np.log(HEIGHT_WEIGHT).T, 1)
    assert report["parameters"] == pytest.approx({"a": np.exp(log_factor), "r": power})
    expect(app.page.get_by_text("squared errors in ln(W), not in W")).to_be_visible()
    expect(app.page.get_by_role("checkbox", name="intercept")).to_have_count(0)
    report = app.after(lambda: choose(app.page, "Power", "Parabola"))
    wanted = np.polyfit(*np.transpose(HEIGHT_WEIGHT), 2)
    assert list(report["parameters"].values()) == pytest.approx(wanted)


def test_a_nonlinear_model_is_refused_at_its_unknown(app):
    app.follow(link())
    formula(app).fill("W = a sin(bH)")
    expect(app.page.locator("#formula-error mark")).to_have_text("b")


def test_a_link_in_r_s_notation_still_fits_a_bundled_table(app):
    report = app.follow("#example=singular&model=cones~celsius")
    assert [term["name"] for term in report["terms"]] == ["(Intercept)", "celsius"]


def test_practice_on_a_law_first_says_what_its_new_unknown_is(app):
    app.follow(link(model="W = a e^(kH)", practice="1"))
    expect(app.page.get_by_role("tabpanel")).to_contain_text("Write u=ln(a).Fit this model")
