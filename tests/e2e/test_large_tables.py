"""Tables that stay in the worker. Every y is 3x + 7, so any lost or misplaced edit shows."""

import pytest
from playwright.sync_api import expect
from sheet import cell, choose, exact, latest, link, press, rows_shown, type_in, upload


def table(rows):
    return "x,y\n" + "".join(f"{x},{3 * x + 7}\n" for x in range(2, 2 * rows + 1, 2))


@pytest.fixture(scope="module")
def two_million(tmp_path_factory):
    path = tmp_path_factory.mktemp("large") / "two-million.csv"
    path.write_text(table(2_000_000))
    return path


def open_edited(app):
    """Open 20,000 rows, delete the first, and move the new first off the line."""
    app.follow(link())
    upload(app.page, "large.csv", table(20_000))
    latest(app)
    cell(app.page, 1, 0).click()
    press(app.page, "Control+Delete")
    type_in(app.page, 1, 1, "1000")
    report = latest(app)
    assert report["rows"]["used"] == 19_999
    assert exact(report) != ["7", "3"]
    return report


def test_two_million_rows_scroll_and_edit(app, two_million):
    page = app.page
    page.set_input_files("input[type=file]", two_million)
    report = latest(app)
    assert (report["rows"]["used"], exact(report)) == (2_000_000, ["7", "3"])
    grid = page.get_by_role("grid", name="Data")
    grid.evaluate("(grid) => grid.scrollTo(0, grid.scrollHeight)")
    expect(cell(page, 2_000_000, 0)).to_have_text("4000000")
    expect(cell(page, 2_000_000, 0)).to_be_in_viewport(ratio=0.9)
    grid.hover()
    page.mouse.wheel(0, -280)
    expect(cell(page, 1_999_990, 0)).to_be_in_viewport(ratio=0.9)
    type_in(page, 1_999_990, 1, "oops")
    assert [entry["row"] for entry in latest(app)["rows"]["left_out"]] == [1_999_990]
    press(page, "Control+Home")
    expect(cell(page, 1, 1)).to_have_text("13")
    press(page, "Control+a", "Delete")
    expect(page.locator(".messages")).to_contain_text("cells at once")


def test_cancelling_an_open_keeps_the_large_table_and_its_edits(app, two_million):
    before = open_edited(app)
    app.page.set_input_files("input[type=file]", two_million)
    app.page.get_by_role("button", name="Cancel").click()
    type_in(app.page, 1, 1, "19")
    assert exact(latest(app)) == ["7", "3"]
    press(app.page, "Control+z")
    assert exact(latest(app)) == exact(before)


def test_a_reload_keeps_the_large_table_and_its_edits(app):
    before = open_edited(app)
    app.page.wait_for_timeout(1000)
    app.page.reload()
    assert exact(app.report()) == exact(before)
    expect(cell(app.page, 2, 0)).to_have_text("6")


def test_a_document_file_carries_the_large_table(app):
    before = open_edited(app)
    with app.page.expect_download() as download:
        choose(app.page, "Export", "Save as a file")
    app.follow(link())
    saved = download.value.path().read_bytes()
    assert exact(app.after(lambda: upload(app.page, "saved.json", saved))) == exact(before)


def test_columns_of_a_large_table_are_inserted_and_renamed(app):
    before = open_edited(app)
    cell(app.page, 1, 0).click(button="right")
    app.page.get_by_role("menuitem", name="Insert column left").click()
    app.page.get_by_label("Column name").fill("note")
    press(app.page, "Tab", "t", "Enter")
    assert rows_shown(app.page)[:2] == [["", "4", "1000"], ["", "6", "25"]]
    report = latest(app)
    assert (report["terms"][1]["name"], exact(report)) == ("t", exact(before))


def test_a_crashed_worker_loses_nothing(app):
    before = open_edited(app)
    app.page.workers[-1].evaluate("setTimeout(() => { throw new Error('crash'); })")
    retry = app.page.get_by_role("button", name="Retry")
    expect(retry).to_be_visible()
    app.problems.clear()
    type_in(app.page, 1, 1, "19")
    assert exact(app.after(retry.click)) == ["7", "3"]
    app.page.get_by_role("button", name="Undo").click()
    assert exact(latest(app)) == exact(before)
