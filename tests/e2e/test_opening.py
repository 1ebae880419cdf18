"""Getting data into the page."""

import pytest
from playwright.sync_api import expect
from sheet import (
    DROP,
    HEIGHT_WEIGHT,
    cell,
    choose,
    csv,
    exact,
    latest,
    line,
    link,
    paste,
    press,
    rows_shown,
    type_in,
    upload,
)

POINTS = [(1, 2), (2, 3), (4, 9)]


@pytest.fixture
def page(app):
    app.follow(link())
    return app.page


def slope_first(report):
    """A default model has its intercept first."""
    return exact(report)[::-1]


def test_a_file_is_fitted_at_once_and_can_be_undone(app, page):
    report = app.after(lambda: upload(page, "points.csv", "a;b\n1,5;2\n2,5;3\n4;9,25\n"))
    assert slope_first(report) == line([(1.5, 2), (2.5, 3), (4, 9.25)])
    expect(page.locator(".reading")).to_contain_text("points.csv")
    expect(page.locator(".reading")).to_contain_text("semicolon")
    page.get_by_role("button", name="Undo").click()
    assert exact(latest(app)) == line(HEIGHT_WEIGHT)


def test_a_dropped_file(app, page):
    assert slope_first(app.after(lambda: page.evaluate(DROP, [["a.csv", csv(POINTS)]]))) == line(
        POINTS
    )


@pytest.mark.parametrize(
    ("target", "text"),
    [
        ("h1", "p 1 2 4\nq 2 3 9"),
        ('[data-cell="1,0"]', "p\tq\n1\t2\n2\t3\n4\t9\n"),
        ('[data-cell="1,0"]', csv(POINTS)),
        ('[data-cell="1,0"]', "(1, 2), (2, 3), (4, 9)"),
    ],
)
def test_a_whole_table_is_pasted(app, page, target, text):
    page.click(target)
    assert slope_first(app.after(lambda: paste(page, text))) == line(POINTS)


def test_the_paste_dialog(app, page):
    choose(page, "New", "Paste a table")
    page.get_by_role("textbox", name="Table").fill("| p | q |\n|-|-|\n|1|2|\n|2|3|\n|4|9|")
    report = app.after(page.get_by_role("button", name="Open", exact=True).click)
    assert slope_first(report) == line(POINTS)


def test_a_blank_table_is_filled_in(app, page):
    choose(page, "New", "Blank table")
    expect(cell(page, 0, 0)).to_have_text("x")
    type_in(page, 1, 0, "1\t2\n2\t3\n4\t9")
    assert exact(latest(app)) == line(POINTS)


def test_a_ragged_matrix_is_refused_in_its_dialog(page):
    choose(page, "New", "Type A and b")
    page.get_by_label("Matrix A").fill("1 1\n1 3\n1 2")
    page.get_by_label("Vector b").fill("3 7")
    page.get_by_role("button", name="Solve").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("3")
    press(page, "Escape")
    expect(page.get_by_role("button", name="New", exact=True)).to_be_focused()
    assert len(rows_shown(page)) == len(HEIGHT_WEIGHT)


def test_the_way_a_file_is_read_can_be_changed(app, page):
    app.after(lambda: upload(page, "years.csv", "10,20\n1,2\n2,3\n4,9\n"))
    page.get_by_role("button", name="Change how it is read").click()
    page.get_by_label("Header row").fill("1")
    report = app.after(page.get_by_role("button", name="Read again").click)
    assert slope_first(report) == line(POINTS)
    expect(cell(page, 0, 1)).to_have_text("20")


def test_a_file_that_reads_two_ways_asks(app, page):
    upload(page, "marks.txt", "a\tb\n1\t1,234\n2\t2,345\n4\t3,456\n")
    choice = page.locator(".notice").get_by_role("button", name="Decimal comma")
    report = app.after(choice.click)
    assert slope_first(report) == line([(1, 1.234), (2, 2.345), (4, 3.456)])


def test_another_sheet_of_a_workbook(app, page, shared_data):
    workbook = shared_data / "messy/readxl_datasets.xlsx"
    app.after(lambda: page.set_input_files("input[type=file]", workbook))
    page.get_by_role("button", name="Change how it is read").click()
    page.get_by_label("Sheet").select_option("quakes")
    report = app.after(page.get_by_role("button", name="Read again").click)
    assert report["rows"]["used"] == 1000


def test_a_file_past_the_limit_is_refused_and_the_work_stays(page, tmp_path):
    huge = tmp_path / "huge.csv"
    with huge.open("wb") as file:
        file.truncate(250_000_001)
    page.set_input_files("input[type=file]", huge)
    expect(page.locator(".messages")).to_contain_text("the limit is 250 MB", timeout=2000)
    assert len(rows_shown(page)) == len(HEIGHT_WEIGHT)


def test_a_file_that_is_no_table_is_refused_and_the_work_stays(app, page):
    upload(page, "photo.png", b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    expect(page.locator(".messages .warning")).to_contain_text("table")
    type_in(page, 1, 1, "50")
    assert exact(latest(app)) == line([(147, 50), *HEIGHT_WEIGHT[1:]])


def test_the_examples_menu(app, page):
    report = app.after(lambda: choose(page, "Examples", "Three points"))
    assert sorted(exact(report)) == ["1", "2"]
    assert page.url.endswith("#example=three-points")
