"""Edits that reach beyond the cell or the control in which they are made."""

import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect
from sheet import (
    HEIGHT_WEIGHT,
    cell,
    choose,
    exact,
    latest,
    line,
    link,
    paste,
    press,
    rows_shown,
    type_in,
)

GROUPS = [(x, "abc"[x % 3], x * x % 11 + 1) for x in range(1, 10)]
NAMES = ("x", "g", "y")


def formula(page):
    return page.get_by_label("Formula")


def pick(page, menu, item):
    page.locator(".sentence").get_by_role("button", name=menu, exact=True).click()
    page.get_by_role("menuitem", name=item, exact=True).first.click()


def delete_column(page, column):
    cell(page, 1, column).click()
    choose(page, "Edit", "Delete column")


def test_a_deleted_column_takes_only_its_terms_and_can_be_undone(app):
    page, written = app.page, "log(y) ~ poly(x,2) + g - 1"
    app.follow(link(GROUPS, NAMES, model=written, tab="compare"))
    page.get_by_role("button", name="Pin this model").dblclick(delay=100)
    delete_column(page, 1)
    expect(page.get_by_role("alert")).to_contain_text("now log(y) ~ poly(x,2) - 1. A pinned model")
    expect(page.get_by_role("row", name="Formula")).to_have_text("Formulalog(y) ~ poly(x,2) - 1")
    app.assert_accessible()
    page.get_by_role("alert").get_by_role("button", name="Undo").click()
    expect(formula(page)).to_have_value(written)
    expect(page.get_by_role("row", name="Formula")).to_have_text(f"Formula{written}")


def test_a_deleted_response_is_asked_for_and_its_undo_goes_with_the_next_edit(app):
    page = app.page
    app.follow(link(GROUPS, NAMES, model="y ~ x*g"))
    delete_column(page, 2)
    expect(page.get_by_role("alert")).to_contain_text("choose another column")
    pick(page, "y", "x")
    expect(formula(page)).to_have_value("x ~ g")
    expect(page.get_by_role("alert").get_by_role("button", name="Undo")).to_have_count(0)


def test_a_new_response_trades_places_in_an_interaction(app):
    app.follow(link(GROUPS, NAMES, model="y ~ x*g"))
    pick(app.page, "y", "x")
    expect(formula(app.page)).to_have_value("x ~ y*g")
    assert latest(app)["summary"]["r_squared"] < 1
    pick(app.page, "y:g", "Remove y:g")
    expect(formula(app.page)).to_have_value("x ~ y + g")


def test_a_baseline_that_is_respelled_falls_back(app):
    page = app.page
    app.follow(link([("a", 1), ("a", 2), ("bee", 5), ("c", 9)], ("g", "y"), model="y ~ g"))
    pick(page, "g", "bee")
    type_in(page, 3, 0, "beet")
    expect(page.locator(".notices")).to_contain_text("so the baseline is “a” instead")
    page.get_by_role("button", name="Use “beet”").click()
    assert exact(latest(app)) == ["5", "-7/2", "4"]


@pytest.mark.parametrize("row", [0, 1])
@pytest.mark.parametrize("names", [("", ""), ("H\n", "W\n")])
def test_columns_are_pasted_one_by_one_into_a_blank_table(app, row, names):
    page = app.page
    app.follow(link())
    choose(page, "New", "Blank")
    expect(formula(page)).to_have_value("y = c1*x + c2")
    for column, name in enumerate(names):
        cell(page, row, column).click()
        paste(page, name + "\n".join(str(values[column]) for values in HEIGHT_WEIGHT))
        expect(cell(page, 1, column)).to_have_text(str(HEIGHT_WEIGHT[0][column]))
    assert exact(latest(app)) == line(HEIGHT_WEIGHT)
    expect(formula(page)).to_have_value("W = c1*H + c2" if names[0] else "y = c1*x + c2")


def test_a_unit_goes_with_its_name_and_can_be_kept_or_changed(app):
    page = app.page
    app.follow("#example=start")
    type_in(page, 0, 0, "hours")
    assert latest(app)["units"] == {"W": "kg"}
    page.get_by_role("button", name="Keep cm").click()
    assert latest(app)["units"]["hours"] == "cm"
    choose(page, "Edit", "Change the unit")
    page.get_by_label("Unit", exact=True).fill("h")
    app.assert_accessible()
    press(page, "Enter")
    assert latest(app)["units"] == {"W": "kg", "hours": "h"}


def test_typed_coefficients_are_read_as_cells_are_and_outlast_a_refit(app):
    page = app.page
    app.follow(link(title="Own"))
    page.get_by_role("button", name="Try your own line").click()
    slope, intercept = page.get_by_label("Your slope"), page.get_by_label("Your intercept")
    slope.fill("2/3")
    intercept.fill("-47,")
    latest(app)
    page.keyboard.type("5\n")
    sse = sum((w - Fraction(2, 3) * h + Fraction(95, 2)) ** 2 for h, w in HEIGHT_WEIGHT)
    expect(page.locator(".guess .yours")).to_have_text(f"{float(sse):.5g}")
    expect(slope).to_have_value("2/3")
    slope.fill("2/")
    press(page, "Enter")
    expect(page.locator(".guess")).to_contain_text("“2/” is not a number")
    expect(intercept).to_have_value("-47,5")


@pytest.mark.parametrize(
    ("cells", "form"),
    [
        (("$900", "$2,500", "$4,100"), r"\$2,[6-9]\d\d"),
        (("$100", "$990", "$4,100"), r"\$1,\d\d\d"),
        (("1,000", "2,500.0", "9,000"), r"[23],\d{3}\.\d"),
        (("1.000", "0.975", "9.000"), r"\d\.\d{3}"),
        (("1,00,000", "2,50,000", "9,00,000"), r"[23],\d\d,\d{3}"),
        (("10%", "25%", "90%"), r"[23]\d%"),
        (("0,5", "1,5", "9,5"), r"[12],\d"),
        (("900,5 €", "1.200,0 €", "3.000,5 €"), r"1\.[2-5]\d\d,\d €"),
        (("$100K", "$250K", "$900K"), r"\$[23]\d\dK"),
        (("(900)", "(500)", "100"), r"\([34]\d\d\)"),
        (("1.0E-09", "2.5E-09", "9.0E-09"), r"[23]\.\dE-9"),
        (("1/3", "7/3", "20/3"), r"[89]/3"),
        (("1/10", "1/3", "9/10"), r"(9|11)/24|5/12"),
        (("1/2", "2 1/4", "6"), r"2 [23]/4"),
        (("½", "2¼", "6"), r"2 [23]/4"),
        (("-23/3", "-17/3", "-1"), r"-1[56]/3"),
        (("1 kg", "25 kg", "90 kg"), r"[23]\d kg"),
    ],
)
def test_a_moved_point_keeps_its_form(app, cells, form):
    page = app.page
    app.follow(link([(x, f'"{y}"') for x, y in enumerate(cells)]))
    point = page.locator('.main-plot [data-row="2"]')
    point.hover(force=True)
    box = point.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] - 10, steps=3)
    page.mouse.up()
    assert latest(app)["rows"]["left_out"] == []
    moved = rows_shown(page)[1][1]
    assert moved != cells[1]
    assert re.fullmatch(form, moved)


def test_each_press_of_a_key_moves_a_fraction(app):
    app.follow(link([(1, "1/3"), (2, "7/3"), (3, "29/3")]))
    app.page.get_by_role("application", name="W against H").focus()
    press(app.page, "ArrowRight")
    for moved in ("2/3", "3/3"):
        app.after(lambda: press(app.page, "Shift+ArrowUp"))
        assert rows_shown(app.page)[0] == ["1", moved]


def test_the_script_of_an_earlier_model_cannot_be_saved(app):
    page = app.page
    app.follow(link(tab="code"))
    expect(page.get_by_role("button", name="Save fit.py")).to_be_enabled()
    formula(page).fill("W ~ H +")
    expect(page.get_by_role("tabpanel")).to_contain_text("last model that could be fitted")
    for name in ("Save fit.py", "Copy"):
        expect(page.get_by_role("button", name=name, exact=True)).to_be_disabled()
