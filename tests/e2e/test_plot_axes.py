"""Straightened axes, the plane and the circle, as a student would use them."""

import math
import xml.etree.ElementTree as ET

import pytest
from kept import shared_link
from playwright.sync_api import expect
from sheet import choose, latest, press, rows_shown
from test_plots import begin, button, centre, drag, point

PENDULUM = [("1.00", "2.00"), ("4.00", "4.10"), ("9.00", "5.90"), ("100.00", "20.00")]
SPACE = [(1, 20, 8), (2, 45, 9), (3, 10, 15), (4, 35, 11), (5, 55, 16), (6, 15, 24)]
ARC = [(7, 1), (6, 4), (5, 5), (2, 6), (-1, 5)]  # About (2, 1), with radius 5.


def titles(page):
    return page.locator(".main-plot .is-title")


def axes(app, name):
    app.page.get_by_role("radiogroup", name="Axes").get_by_role("radio", name=name).check()
    latest(app)


def test_a_plain_line_has_no_switch(app):
    expect(begin(app).get_by_role("radiogroup", name="Axes")).to_have_count(0)


def test_the_choice_of_axes_travels_in_a_link(app, new_app):
    page = begin(app, PENDULUM, ("L", "P"), model="log(P) ~ log(L)")
    expect(titles(page)).to_have_text(["log(L)", "log(P)"])
    axes(app, "Original")
    expect(titles(page)).to_have_text(["L", "P"])
    expect(button(page, "Squares")).to_have_count(0)
    app.assert_accessible()
    other = new_app()
    other.open("#" + shared_link(page).partition("#")[2])
    expect(titles(other.page)).to_have_text(["L", "P"])


def test_a_point_dragged_on_logarithmic_axes_lands_under_the_pointer(app):
    page = begin(app, PENDULUM, ("L", "P"), model="log(P) ~ log(L)")
    (left, bottom), (right, top) = centre(point(page, 1)), centre(point(page, 4))
    drag(page, centre(point(page, 2)), ((left + right) / 2, (bottom + top) / 2))
    latest(app)
    assert list(map(float, rows_shown(page)[1])) == pytest.approx([10, math.sqrt(40)], rel=0.02)
    axes(app, "Original")
    x, y = centre(point(page, 1))
    drag(page, (x, y), (x, y + 60))
    assert latest(app)["terms"]
    assert rows_shown(page)[0] == ["1.00", "0.01"]


def test_a_handle_of_a_curve_follows_the_pointer(app):
    page = begin(app, PENDULUM, ("L", "P"), model="P = C L^r")
    button(page, "Try your own line").click()
    left, right = (page.get_by_role("slider", name=f"{side} handle") for side in ("left", "right"))
    (x, y), other = centre(right), centre(left)
    drag(page, (x, y), (x, y - 80))
    latest(app)
    assert (*centre(right), *centre(left)) == pytest.approx((x, y - 80, *other), abs=3)


def test_the_plane_turns_and_a_picked_point_moves_up(app):
    page = begin(app, SPACE, ("x", "y", "z"), model="z = ax + by + c")
    expect(titles(page)).to_have_text(["x", "y", "z"])
    before, cells = centre(point(page, 6)), rows_shown(page)
    drag(page, before, (before[0] + 90, before[1]))
    latest(app)
    assert (centre(point(page, 6)) != before, rows_shown(page)) == (True, cells)
    page.mouse.click(*centre(point(page, 4)))
    expect(page.locator(".main-plot .picked-row")).to_contain_text("Row 4: x = 4, y = 35, z = 11")
    x, y = centre(point(page, 4))
    drag(page, (x, y), (x + 30, y - 40), release=False)
    latest(app)
    assert centre(point(page, 4)) == pytest.approx((x, y - 40), abs=7)
    page.mouse.up()
    assert rows_shown(page)[3][:2] == ["4", "35"]
    page.locator(".main-plot .chart-surface").focus()
    press(page, "Enter")
    expect(page.locator('.main-plot .is-excluded[data-row="4"]')).to_be_visible()
    app.assert_accessible()

    with page.expect_download() as download:
        choose(page, "Export", "SVG")
    svg = ET.fromstring(download.value.path().read_bytes())
    assert svg.findtext("{*}title") == "z against x and y"
    assert svg.find(".//*[@class='is-plane']").get("fill-opacity") == "0.08"

    residuals = page.locator(".main-plot .is-residual")
    page.locator(".main-plot").get_by_role("slider", name="Tilt").press("End")
    assert residuals.evaluate("(path) => path.getTotalLength()") < 1  # From above, they are end on.
    axes(app, "Against fitted")
    expect(titles(page)).to_have_text(["Fitted z", "z"])


def test_a_finger_turns_the_plane(new_app):
    phone = new_app(viewport={"width": 320, "height": 640}, has_touch=True)
    phone.open()
    page = begin(phone, SPACE, ("x", "y", "z"), model="z ~ x + y")
    touch, turn = phone.context.new_cdp_session(page), page.get_by_role("slider", name="Turn")
    start, (x, y) = int(turn.input_value()), centre(page.locator(".main-plot .chart"))
    for kind, by in (("Start", 0), ("Move", 30), ("Move", 60), ("End", None)):
        fingers = [] if by is None else [{"x": x + by, "y": y}]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
    expect(turn).to_have_value(str(start + 30))
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    phone.assert_accessible()


def test_a_circle_is_round_and_follows_its_points(app):
    page = begin(app, ARC, ("x", "y"), model="x^2 + y^2 = ax + by + c", tab="diagnostics")
    circle = page.locator(".main-plot svg svg .is-fit")
    size = circle.evaluate("(path) => [path.getBBox().width, path.getBBox().height]")
    assert size[0] == pytest.approx(size[1], abs=1)
    x, y = centre(point(page, 1))
    drag(page, (x, y), (x + size[0] / 5, y + size[0] / 10))
    latest(app)
    assert rows_shown(page)[0] == ["9", "0"]
    expect(page.locator(".diagnostics")).to_contain_text("not that point's distance")
    app.assert_accessible()
