"""Taking work away: the Code tab, files from the Export menu, and the printed page."""

import csv
import io
import json
import subprocess
import sys
from fractions import Fraction
from xml.etree.ElementTree import fromstring

import pytest
from playwright.sync_api import expect
from sheet import HEIGHT_WEIGHT, choose, latest, line, link, upload

from tools.server import serving

SLOPE, INTERCEPT = (float(Fraction(value)) for value in line(HEIGHT_WEIGHT))


def saved(page, action):
    with page.expect_download() as started:
        action()
    return started.value.path().read_text(encoding="utf-8-sig")


def shared(page, item):
    return saved(page, lambda: choose(page, "Export", item))


def printed(script, folder):
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)
    pairs = (each.split(" = ") for each in done.stdout.splitlines())
    return {name: float(value) for name, value in pairs}


def test_the_copied_script_repeats_the_fit(app, tmp_path):
    page = app.page
    app.follow(link(predict="H=170", tab="code"))
    page.get_by_role("button", name="Copy", exact=True).click()
    found = printed(page.evaluate("navigator.clipboard.readText()"), tmp_path)
    assert [found["H"], found["(Intercept)"]] == pytest.approx([SLOPE, INTERCEPT])
    assert found["Predicted W"] == pytest.approx(170 * SLOPE + INTERCEPT)
    page.get_by_role("radio", name="R", exact=True).check()
    expect(page.locator(".script pre")).to_contain_text("lm(W ~ H, data = data)")
    app.assert_accessible()
    page.set_viewport_size({"width": 320, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    page.set_viewport_size({"width": 1366, "height": 768})


def test_the_menu_saves_latex_and_results(app):
    app.follow(link(predict="H=170"))
    assert r"\frac{1121}{1768}" in shared(app.page, "Save as LaTeX")
    terms = csv.DictReader(io.StringIO(shared(app.page, "Coefficients")))
    assert [float(term["estimate"]) for term in terms] == [SLOPE, INTERCEPT]
    rows = csv.DictReader(io.StringIO(shared(app.page, "Every row")))
    residuals = [w - SLOPE * h - INTERCEPT for h, w in HEIGHT_WEIGHT]
    assert [float(row["residual"]) for row in rows] == pytest.approx(residuals)


def test_the_menu_saves_the_plot(app):
    app.follow(link())
    latest(app)
    drawing = fromstring(shared(app.page, "Save as SVG"))
    assert {"H", "W"} <= set(drawing.itertext())
    with app.page.expect_download() as started:
        choose(app.page, "Export", "Save as PNG")
    assert started.value.path().read_bytes().startswith(b"\x89PNG")


def test_practice_offers_no_exports(app):
    page = app.page
    app.follow(link())
    document = json.loads(shared(page, "Save as a file")) | {"practice": {"seed": 1}}
    app.after(lambda: upload(page, "practice.json", json.dumps(document)))
    page.get_by_role("button", name="Share", exact=True).click()
    expect(page.get_by_role("menuitem")).to_have_text(
        ["Get a link…", "Embed in a course page…", "Recent work…"]
    )
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Export", exact=True).click()
    expect(page.get_by_role("menuitem")).to_have_text(["Save as a file.json"])
    page.keyboard.press("Escape")
    expect(page.get_by_role("tab", name="Code")).to_have_count(0)


def test_the_printed_page_holds_the_solution_alone(app):
    page = app.page
    app.follow(link(predict="H=170", tab="code", title="Homework <b>3</b>"))
    page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    choose(page, "Export", "Print")
    app.wait_for("window.printed")
    page.emulate_media(media="print")
    expect(page.get_by_role("heading", level=1)).to_have_text("Homework <b>3</b>")
    expect(page.get_by_role("heading", name="4. Solve")).to_be_visible()
    expect(page.locator("main")).to_be_hidden()
    page.emulate_media(media="screen")
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    expect(page.locator(".handout")).to_have_count(0)


def test_a_large_table_is_saved_whole(app, tmp_path):
    page, count = app.page, 200_000
    app.follow(link(tab="code"))
    text = "x,y\n" + "".join(f"{i % 977},{3 * (i % 977) + 5}\n" for i in range(count))
    app.after(lambda: upload(page, "large.csv", text), until=lambda r: r["rows"]["used"] == count)
    rows = shared(page, "Every row").splitlines()
    last = (count - 1) % 977
    assert len(rows) == count + 1
    assert rows[-1].startswith(f"{count},{last},{3 * last + 5},{3 * last + 5},0,")
    page.get_by_role("tab", name="Code").click()
    latest(app)
    (tmp_path / "data.csv").write_text(
        saved(page, page.get_by_role("button", name="Save data.csv").click)
    )
    found = printed(saved(page, page.get_by_role("button", name="Save fit.py").click), tmp_path)
    assert [found["x"], found["(Intercept)"]] == pytest.approx([3, 5])


def test_a_sandbox_that_forbids_downloads_offers_the_content(new_app, tmp_path):
    app = new_app(permissions=["clipboard-read"])
    address = app.url + link(tab="code")
    (tmp_path / "index.html").write_text(
        '<link rel="icon" href="data:,">'
        f'<iframe sandbox="allow-scripts" width="1200" height="1400" src="{address}"></iframe>'
    )
    with serving(tmp_path) as course:
        app.hosts.add(course.split("/")[2])
        app.page.goto(course)
        frame = app.page.frames[-1]
        frame.get_by_role("button", name="Save fit.py").click()
        dialog = frame.get_by_role("dialog")
        dialog.get_by_role("button", name="Copy").click()
        expect(dialog.get_by_role("button", name="Copied")).to_be_visible()
        assert "import numpy" in app.page.evaluate("navigator.clipboard.readText()")
        dialog.get_by_role("button", name="Close").click()
        choose(frame, "Export", "Save as PNG")
        expect(dialog.get_by_role("img", name="The plot")).to_be_visible()
    app.problems[:] = [text for text in app.problems if "allow-downloads" not in text]
