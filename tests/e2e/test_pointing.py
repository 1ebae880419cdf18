"""Pointing at a piece of the steps, a cell or a point lights what it has to do with."""

import pytest
from playwright.sync_api import expect
from sheet import cell, csv, latest, link, press, upload

LIT = """() => {
  const style = getComputedStyle;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const lit = (selector) => all(selector).filter((each) => style(each).backgroundImage !== "none");
  const texts = (selector) => lit(selector).map((each) => each.textContent);
  const probe = document.body.appendChild(document.createElement("i"));
  probe.style.color = "var(--picked)";
  const colour = style(probe).color;
  probe.remove();
  const filled = (selector) => all(selector).filter((each) => style(each).fill === colour);
  return {
    cells: texts("[role=gridcell], [role=gridcell] *"),
    points: filled(".plot-slot .is-point").map((each) => Number(each.dataset.row)),
    density: filled(".is-density").length > 0,
    equations: texts("mtable.equations > mtr"),
    matrix_rows: texts("section:nth-child(2) mtable.matrix > mtr"),
    matrix_entries: texts("section:nth-child(2) mtable.matrix mtd"),
    entries: lit("[data-entry]").map((each) => each.dataset.entry),
    terms: texts("[data-kind=sum] *"),
    residuals: lit("tbody tr, .row-list > li").map((each) => Number(each.firstChild.textContent)),
  };
}"""
WATCH = """() => {
  window.disturbances = 0;
  const send = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...all) { disturbances++; send.apply(this, all); };
  new MutationObserver(() => disturbances++).observe(document.querySelector(".steps"), {
    subtree: true, childList: true, characterData: true,
  });
}"""
HEIGHTS = ["147", "155", "163", "173", "180"]
ROW_3 = {"points": [3], "equations": ["163c1+c2=58"], "residuals": [3]}
MIXED = [
    ("p", 1, "a", 2, 31),
    ("q", 2, "b", 6, ""),
    ("r", 3, "a", 7, 34),
    ("s", 4, "b", 8, 45),
    ("t", 5, "b", 9, 48),
]


def lit(app, *kinds):
    """What is lit, by kind; without `kinds`, each kind that has anything lit."""
    found = app.page.evaluate(LIT)
    return {kind: found[kind] for kind in kinds or filter(found.get, found)}


def assert_lit(app, **expected):
    assert lit(app, *expected) == expected


def show(app, *table, **fields):
    app.follow(link(*table, tab="steps", **fields))
    expect(entry(app, "0,0")).to_be_attached()
    latest(app)
    app.page.mouse.move(0, 0)


def entry(app, place):
    return app.page.locator(f'[data-entry="{place}"]')


def equation(app, index):
    return app.page.locator("mtable.equations > mtr").nth(index)


def point(app, row):
    box = app.page.locator(f'.plot-slot [data-row="{row}"]').bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_the_steps_light_their_cells_and_points(app):
    show(app)
    assert lit(app) == {}
    app.page.evaluate(WATCH)
    entry(app, "0,1").hover()
    assert lit(app) == {
        "cells": HEIGHTS,
        "points": [1, 2, 3, 4, 5],
        "matrix_entries": [text for height in HEIGHTS for text in (height, "1")],
        "entries": ["0,1", "1,0"],
    }
    entry(app, "1,2").hover()
    assert_lit(app, cells=["51", "57", "58", "68", "72"], entries=["1,2"])
    for piece in (equation(app, 2), app.page.locator("tbody tr").nth(2)):
        piece.hover()
        assert_lit(app, **ROW_3, cells=["163", "58"], entries=[], terms=["163·163"])
    app.page.locator("[data-kind=sum] [data-rows]").nth(2).hover()
    assert_lit(app, **ROW_3, cells=["163"], entries=["0,0"], matrix_entries=["163"])
    app.page.locator("section:nth-child(2) mtd", has_text="58").hover()
    assert_lit(app, **ROW_3, cells=["58"], entries=["0,2", "1,2"])
    app.page.mouse.move(0, 0)
    assert lit(app) == {}
    assert app.page.evaluate("disturbances") == 0


def test_cells_and_points_light_the_steps(app):
    show(app)
    cell(app.page, 3, 0).hover()
    assert_lit(app, **ROW_3, matrix_rows=["1631", "58"], entries=["0,0", "0,1", "1,0", "0,2"])
    cell(app.page, 3, 1).hover()
    assert_lit(app, **ROW_3, matrix_entries=["58"], entries=["0,2", "1,2"], terms=[])
    cell(app.page, 0, 0).hover()
    assert_lit(app, cells=HEIGHTS, matrix_entries=HEIGHTS, equations=[])
    app.page.mouse.move(*point(app, 3))
    assert_lit(app, **ROW_3, cells=["163", "58"], matrix_rows=["1631", "58"])


def test_the_keyboard_takes_the_light_from_the_mouse(app):
    show(app)
    cell(app.page, 2, 0).click()
    press(app.page, "ArrowDown", "ArrowRight")
    assert_lit(app, **ROW_3, cells=["58"], entries=["0,2", "1,2"])
    app.page.locator(".plot-slot .chart-surface").press("End")
    assert_lit(app, cells=["180", "72"], residuals=[5])
    press(app.page, "Escape")
    assert lit(app) == {}
    app.page.get_by_label("Pick one above").press("End")
    latest(app)
    assert_lit(app, entries=["1,2"], terms=["1·51", "1·57", "1·58", "1·68", "1·72"])
    press(app.page, "Tab")
    assert lit(app) == {}


def test_a_dragged_point_stays_lit(app):
    show(app)
    x, y = point(app, 3)
    app.page.mouse.move(x, y)
    app.page.mouse.down()
    app.after(lambda: app.page.mouse.move(x, y - 40))
    assert_lit(app, points=[3], residuals=[3])
    app.page.mouse.up()
    latest(app)
    assert lit(app)["equations"] == [equation(app, 2).text_content()] != ROW_3["equations"]


def test_only_what_is_fitted_is_lit(app):
    show(app, MIXED, ("name", "x", "g", "n", "y"), model="y ~ log(x) + g + 1", weights="n")
    cell(app.page, 3, -1).locator(".use").click()
    latest(app)
    entry(app, "0,1").hover()
    assert_lit(app, cells=["1", "a", "2", "4", "b", "8", "5", "b", "9"], points=[1, 4, 5])
    equation(app, 1).hover()
    assert_lit(app, cells=["4", "b", "8", "45"], points=[4], residuals=[4])
    for row, text in ((2, "2"), (3, "3"), (6, "")):
        cell(app.page, row, 1).hover()
        assert lit(app) == {"cells": [text]}


def test_a_model_with_an_equals_sign(app):
    show(app, model="W - H = k H^2")
    entry(app, "0,0").hover()
    assert_lit(app, cells=HEIGHTS)
    app.page.locator("section:nth-child(2) mtd", has_text="−98").hover()
    assert_lit(app, cells=["155", "57"], entries=["0,1"])


@pytest.mark.parametrize("model", ["z = ax + by + c", "x^2 + y^2 = ax + by + c", "z = C x^r"])
def test_the_points_of_a_plane_a_circle_and_a_straightened_law(app, model):
    rows = [(1, 2, 3), (2, 1, 5), (3, 5, 4), (4, 3, 9), (6, 6, 8)]
    show(app, rows, ("x", "y", "z"), model=model)
    app.page.mouse.move(*point(app, 4))
    assert_lit(app, points=[4], residuals=[4])
    equation(app, 1).hover()
    assert_lit(app, points=[2], residuals=[2])


def test_a_large_table(app):
    rows = [(x, 2 * x + x * x % 4001) for x in range(1, 20_001)]
    app.after(lambda: upload(app.page, "large.csv", csv(rows, ("x", "y"))))
    expect(equation(app, 5)).to_contain_text("20000")
    latest(app)
    entry(app, "1,1").hover()
    assert lit(app)["density"]
    assert lit(app)["cells"][:3] == ["1", "2", "3"]
    equation(app, 5).click()
    expect(cell(app.page, 20_000, 0)).to_have_text("20000")
    assert_lit(app, cells=list(map(str, rows[-1])), density=False)
    expect(app.page.locator(".is-ring.is-picked")).to_be_visible()
    cell(app.page, 19_999, 1).hover()
    assert_lit(app, equations=[], entries=["0,2", "1,2"])


def test_practice_shows_no_more_when_pointed_at(app):
    app.follow(link(tab="practice"))
    app.page.get_by_role("button", name="Practise on this table").click()
    expect(app.page.get_by_text("the answers are hidden")).to_be_visible()
    latest(app)
    before = app.page.locator("main").inner_text()
    cell(app.page, 3, 0).hover()
    assert lit(app) == {"cells": ["163"], "points": [3]}
    assert app.page.locator("main").inner_text() == before


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_tap_lights_until_the_next(new_app, scheme):
    phone = {"viewport": {"width": 375, "height": 700}, "has_touch": True, "is_mobile": True}
    app = new_app(color_scheme=scheme, **phone)
    app.open(link(tab="steps"))
    entry(app, "0,1").tap()
    latest(app)
    assert_lit(app, cells=HEIGHTS, terms=[f"{height}·1" for height in HEIGHTS])
    equation(app, 2).tap()
    assert_lit(app, **ROW_3, cells=["163", "58"])
    app.assert_accessible()
    cell(app.page, 4, 1).tap()
    assert_lit(app, residuals=[4], entries=["0,2", "1,2"])
    app.page.locator('.plot-slot [data-row="3"]').tap(force=True)
    assert_lit(app, **ROW_3, entries=[])
