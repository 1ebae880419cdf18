"""Touching the data, trying a line, and the plots of the tabs, as a student would."""

import struct
import xml.etree.ElementTree as ET
from fractions import Fraction

import pytest
from playwright.sync_api import expect
from sheet import (
    HEIGHT_WEIGHT,
    cell,
    choose,
    csv,
    exact,
    latest,
    line,
    link,
    press,
    rows_shown,
    upload,
)

MARKUP = "<img src=x onerror=alert(1)> & </svg>"


def begin(app, *args, **fields):
    app.follow(link(*args, **fields))
    latest(app)
    app.page.evaluate("scrollTo(0, 0)")
    return app.page


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def point(page, row, within=".main-plot"):
    return page.locator(f'{within} [data-row="{row}"]')


def spot(page, h, w):
    """The pixel of some values, by the first and last rows of the height-weight table."""
    (left, bottom), (right, top) = centre(point(page, 1)), centre(point(page, 5))
    return left + (h - 147) / 33 * (right - left), bottom + (w - 51) / 21 * (top - bottom)


def drag(page, start, end, release=True):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=4)
    if release:
        page.mouse.up()


def button(page, name):
    return page.locator(".main-plot").get_by_role("button", name=name, exact=True)


def changed(row, cells):
    return [cells if index == row else each for index, each in enumerate(HEIGHT_WEIGHT, 1)]


def test_a_drag_snaps_holds_the_axes_and_is_one_undo_step(app):
    page = begin(app)
    ticks = page.locator(".main-plot .axes text")
    before = ticks.all_text_contents(), centre(point(page, 2))
    drag(page, centre(point(page, 5)), spot(page, 175.3, 59.8), release=False)
    assert exact(latest(app)) == line(changed(5, (175, 60)))
    assert (ticks.all_text_contents(), centre(point(page, 2))) == before
    page.mouse.up()
    latest(app)
    assert rows_shown(page)[4] == ["175", "60"]
    assert ticks.all_text_contents() != before[0]
    press(page, "ControlOrMeta+z")
    assert exact(latest(app)) == line(HEIGHT_WEIGHT)


@pytest.mark.parametrize(
    ("cells", "written"),
    [
        (["0,5", "2,0", "3,5"], "1,5"),
        (["-1.25", "0.10", "1.75"], "-0.25"),
        (["$1,100", "$1,120", "$1,130"], "$1,110"),
        (["10%", "30%", "40%"], "20%"),
        (["1.0e200", "2.5e200", "4.0e200"], "2.0e200"),
    ],
)
def test_a_drag_writes_a_cell_that_reads_back(app, cells, written):
    rows = (f"{height};{weight}" for height, weight in zip(("1e1", 20, 30), cells, strict=True))
    page = begin(app, data="\n".join(["H;W", *rows]))
    (x, y), (_, top) = centre(point(page, 1)), centre(point(page, 3))
    drag(page, (x, y), (x, y + (top - y) / 3))
    assert latest(app)["rows"]["used"] == 3
    assert rows_shown(page)[0] == ["1e1", written]


def test_points_are_added_excluded_restored_and_removed(app):
    page = begin(app)
    page.mouse.dblclick(*spot(page, 150, 65))
    assert exact(latest(app)) == line([*HEIGHT_WEIGHT, (150, 65)])
    button(page, "Exclude").click()
    assert exact(latest(app)) == line(HEIGHT_WEIGHT)
    expect(point(page, 6)).to_have_class("is-excluded")
    button(page, "Restore").click()
    assert latest(app)["rows"]["used"] == 6
    button(page, "Remove").click()
    assert exact(latest(app)) == line(HEIGHT_WEIGHT)
    assert len(rows_shown(page)) == 5


def test_the_keyboard_picks_moves_adds_and_removes(app):
    page = begin(app)
    page.get_by_role("application", name="W against H").focus()
    press(page, "ArrowRight", "ArrowRight", "ArrowRight")
    expect(page.locator(".main-plot .picked-row")).to_contain_text(
        "H = 163, W = 58, residual −2.82"
    )
    page.keyboard.down("Shift")
    press(page, "ArrowUp", "ArrowUp", "ArrowLeft")
    page.keyboard.up("Shift")
    assert exact(latest(app)) == line(changed(3, (162, 60)))
    press(page, "Delete")
    assert latest(app)["rows"]["used"] == 4
    press(page, "a")
    assert latest(app)["rows"]["used"] == 5
    press(page, *["ControlOrMeta+z"] * 3)
    assert exact(latest(app)) == line(HEIGHT_WEIGHT)


def test_locked_data_stays_put(app):
    page = begin(app, locked="1")
    drag(page, centre(point(page, 3)), spot(page, 150, 70))
    press(page, "Delete", "a")
    assert exact(latest(app)) == line(HEIGHT_WEIGHT)
    expect(button(page, "Add points")).to_have_count(0)


def test_squares_are_square(app):
    page = begin(app)
    button(page, "Squares").click()
    squares = page.locator(".main-plot .is-square")
    expect(squares).to_have_count(5)
    sides = squares.evaluate_all("(all) => all.map((s) => [s.getBBox().width, s.getBBox().height])")
    kilogram = (centre(point(page, 1))[1] - centre(point(page, 5))[1]) / 21
    assert sides[2] == pytest.approx([2.8196 * kilogram] * 2, abs=0.5)


def test_an_own_line_is_scored_and_the_best_waits(app):
    page = begin(app, predict="H=170")
    button(page, "Try your own line").click()
    panel = page.locator(".main-plot .guess")
    expect(panel).to_contain_text("Your SSE is 294.8.")
    expect(page.locator(".main-plot .is-fit")).to_have_count(0)
    expect(page.locator(".main-plot")).not_to_contain_text("65.258")
    expect(page.locator(".headline")).to_have_text("The best line is hidden for now.")
    expect(page.locator(".prediction-line")).not_to_contain_text("65.258")
    left, right = (page.get_by_role("slider", name=f"{side} handle") for side in ("left", "right"))
    fixed = centre(left)
    drag(page, centre(right), (centre(right)[0], spot(page, 0, 70)[1]))
    latest(app)
    assert centre(left) == pytest.approx(fixed, abs=1)
    left.press("PageDown")
    latest(app)
    slope, intercept = (Fraction(field.input_value()) for field in panel.locator("input").all())
    sse = sum((w - slope * h - intercept) ** 2 for h, w in HEIGHT_WEIGHT)
    assert float(panel.locator(".yours").inner_text()) == pytest.approx(sse, rel=1e-4)
    assert sse < 150
    button(page, "Show the best line").click()
    expect(panel).to_contain_text("The least is 10.492.")
    expect(page.locator(".headline")).to_contain_text("10.492")
    app.assert_accessible()


def test_a_picked_row_is_picked_everywhere_past_rows_left_out(app):
    page = begin(app, [(140, ""), *HEIGHT_WEIGHT], tab="diagnostics")
    cell(page, 4, 0).click()
    rings = page.locator(".is-ring.is-picked")
    expect(rings).to_have_count(4)
    for ring, mark in zip(rings.all(), page.locator('.figure [data-row="4"]').all(), strict=True):
        assert centre(ring) == pytest.approx(centre(mark), abs=1)
    point(page, 6, ".gallery").last.click()
    expect(page.locator(".main-plot .picked-row")).to_contain_text("Row 6: H = 180, W = 72")
    app.assert_accessible()


def test_the_loss_and_the_line_move_together(app):
    page = begin(app, tab="geometry")
    bowl = page.locator(".geometry .chart").last
    bowl.scroll_into_view_if_needed()
    guess, minimum = (bowl.locator(f".is-{kind}").last for kind in ("guess", "minimum"))
    drag(page, centre(guess), centre(minimum))
    latest(app)
    assert float(page.locator(".geometry .yours").inner_text()) == pytest.approx(10.492, abs=0.2)
    own, fit = (
        page.locator(f".main-plot svg svg .is-{kind}").bounding_box() for kind in ("own", "fit")
    )
    assert own == pytest.approx(fit, abs=8)
    app.assert_accessible()


def test_the_projection_turns(app):
    page = begin(app, [(1, 3), (3, 7), (2, 8)], tab="geometry")
    page.get_by_role("radio", name="The projection").check()
    residual = page.locator(".space .residual path")
    assert residual.bounding_box()["height"] > 100
    page.get_by_role("slider", name="Tilt").press("End")
    assert residual.bounding_box()["height"] < 12  # From straight above, it is end on.
    app.assert_accessible()


def test_a_large_table_shows_density_and_finds_any_row(app):
    rows = [(index * 37 % 101, index * 37 % 101 + index % 7) for index in range(20_000)]
    page = begin(app)
    app.after(lambda: upload(page, "large.csv", csv([*rows, (50, 400)])))
    latest(app)
    expect(page.locator(".main-plot .is-density").first).to_be_visible()
    expect(point(page, 20_001)).to_be_visible()
    expect(point(page, 3)).to_have_count(0)
    cell(page, 3, 0).click()
    expect(page.locator(".main-plot .is-picked")).to_be_visible()


def test_saved_plots_stand_alone_and_names_stay_text(app):
    page = begin(app, names=(MARKUP, "W"), model="")
    expect(page.locator(".main-plot .is-title").first).to_have_text(MARKUP)
    saved = {}
    for kind in ("SVG", "PNG"):
        with page.expect_download() as download:
            choose(page, "Export", kind)
        saved[kind] = download.value.path().read_bytes()
    svg = ET.fromstring(saved["SVG"])
    assert svg.findtext("{*}title") == f"W against {MARKUP}"
    assert svg.find(".//{*}img") is None
    assert [mark.get("fill") for mark in svg.iterfind(".//*[@data-row]")] == ["rgb(43, 52, 64)"] * 5
    assert b"var(" not in saved["SVG"]
    assert struct.unpack(">II", saved["PNG"][16:24]) == tuple(
        3 * int(svg.get(side)) for side in ("width", "height")
    )
    assert len(saved["PNG"]) > 20_000


def test_on_a_dark_phone_a_finger_drags_and_adds(new_app):
    phone = new_app(viewport={"width": 320, "height": 640}, has_touch=True, color_scheme="dark")
    phone.open(link(tab="diagnostics"))
    latest(phone)
    page, touch = phone.page, phone.context.new_cdp_session(phone.page)
    (x, y), (_, to) = centre(point(page, 3)), spot(page, 163, 66)
    for kind, height in (("Start", y), ("Move", (y + to) / 2), ("Move", to), ("End", None)):
        fingers = [] if height is None else [{"x": x + 8, "y": height + 8}]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
    assert exact(latest(phone)) == line(changed(3, (163, 66)))
    assert page.evaluate("scrollY") == 0
    button(page, "Add points").tap()
    page.touchscreen.tap(*spot(page, 175, 55))
    assert exact(latest(phone)) == line([*changed(3, (163, 66)), (175, 55)])
    for tab in ("Diagnostics", "Geometry"):
        page.get_by_role("tab", name=tab).tap()
        expect(page.locator(f".{tab.lower()} .figure").first).to_be_visible()
        phone.assert_accessible()
        assert page.evaluate("document.documentElement.scrollWidth") == 320
