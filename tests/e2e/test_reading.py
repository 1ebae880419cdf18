"""What the reader excludes, doubts and asks about, and the buttons that answer it."""

import base64
import json

import pytest
from playwright.sync_api import expect
from sheet import DROP, cell, choose, csv, exact, latest, line, link, paste, press, type_in, upload

SALES = "month,x,y\nJan,1,2\nFeb,2,3\nMar,4,9\nYTD,7,14\n"
POINTS = [(1, 2), (2, 3), (4, 9)]


@pytest.fixture
def page(app):
    app.follow(link())
    return app.page


def button(page, name):
    return page.get_by_role("button", name=name)


def used(report):
    return [row["row"] for row in report["observations"]]


def read_again(app, change):
    button(app.page, "Change how it is read").click()
    change()
    return app.after(button(app.page, "Read again").click)


def test_a_total_stands_unticked_with_its_reason_and_a_tick_restores_it(app, page):
    assert used(app.after(lambda: upload(page, "sales.csv", SALES))) == [1, 2, 3]
    head = cell(page, 4, -1)
    expect(head.locator("..")).to_have_attribute("data-state", "excluded")
    assert "“YTD”" in head.get_attribute("title")
    app.assert_accessible()
    assert used(app.after(head.locator(".use").click)) == [1, 2, 3, 4]
    cell(page, 1, 0).click()
    assert used(app.after(lambda: press(page, "Control+Shift+Enter"))) == [2, 3, 4, 5]
    assert used(app.after(cell(page, 5, -1).locator(".use").click)) == [2, 3, 4]


def test_a_total_that_stops_adding_up_returns_to_the_fit_with_a_notice(app, page):
    app.after(lambda: upload(page, "sales.csv", SALES))
    type_in(page, 1, 2, "5")
    assert used(latest(app)) == [1, 2, 3, 4]
    assert used(app.after(button(page.locator(".notices"), "Exclude row 4").first.click)) == [
        1,
        2,
        3,
    ]


@pytest.mark.parametrize(
    ("text", "answer", "points"),
    [
        ("x,y\n1,2\n3,-999\n2,3\n4,9\n5,-999", "-999 means missing", POINTS),
        ("x,y\n25:30,1\n53:10,2\n99:01,3", "25 min 30 s", [(1530, 1), (3190, 2), (5941, 3)]),
        ("x,y\n1,2\n2,3\n4,9\n\np,q\n7,8\n9,9", "“x, y”", POINTS),
        ("x,y\n1,2\n2x,0\n2,3\n3y,0\n4,9\nz,0", "Read x as numbers", None),
    ],
)
def test_a_doubt_is_answered_by_a_button(app, page, text, answer, points):
    upload(page, "doubt.csv", text)
    expect(button(page, answer)).to_be_visible()
    assert "--" not in page.locator("body").inner_text()
    report = app.after(button(page, answer).click)
    assert points is None or exact(report)[::-1] == line(points)
    expect(button(page, answer)).to_have_count(0)


def test_reading_again_keeps_answers_names_and_the_model(app, page):
    upload(page, "marks.txt", "Title\na\tb\tc\n1\t1,234\t5\n2\t2,345\t3\n4\t3,456\t4\n")
    app.after(button(page, "Decimal comma").click)
    page.get_by_label("Formula").fill("b ~ a")
    type_in(page, 0, 0, "time")
    wanted = line([(1, 1.234), (2, 2.345), (4, 3.456)])

    def retype():
        page.get_by_text("Column types").click()
        page.get_by_label("time", exact=True).select_option("number")

    report = read_again(app, retype)
    assert (report["model"], exact(report)[::-1]) == ("b ~ time", wanted)
    report = read_again(app, lambda: page.get_by_label("Header row").fill("3"))
    assert report["rows"]["used"] == 2


def test_the_encoding_follows_the_language_and_can_be_changed(new_app):
    app = new_app(locale="ru-RU")
    app.open()
    data = "Рост,Вес\n1,2\n2,3\n4,9".encode("cp1251")
    assert app.after(lambda: upload(app.page, "a.csv", data))["model"] == "Вес = c1 + c2*Рост"
    report = read_again(app, lambda: app.page.get_by_label("Encoding").select_option("cp1252"))
    assert report["model"] == "Âåñ = c1 + c2*Ðîñò"


def test_a_refused_paste_keeps_its_text(app, page):
    page.click("h1")
    paste(page, "x,y\n1,2\n2,3,7\n4,9")
    button(page, "Dismiss").click()
    choose(page, "New", "Paste a table")
    field = page.get_by_role("textbox", name="Table")
    expect(field).to_have_value("x,y\n1,2\n2,3,7\n4,9")
    field.fill(csv(POINTS))
    report = app.after(page.get_by_role("button", name="Open", exact=True).click)
    assert exact(report)[::-1] == line(POINTS)


def test_ditto_marks_pasted_into_cells_swallow_no_row(app, page):
    app.after(lambda: upload(page, "a.csv", "n,x,y\na,9,9\nb,8,1\n"))
    cell(page, 2, 0).click()
    assert used(app.after(lambda: paste(page, 'c\t1\t2\n"\t2\t3\n"\t4\t9\n'))) == [1, 2, 3, 4]


def test_a_second_dropped_file_is_offered(app, page):
    app.after(lambda: page.evaluate(DROP, [["a.csv", SALES], ["b.csv", csv(POINTS)]]))
    expect(page.locator(".messages")).to_contain_text("a.csv was read")
    app.after(button(page, "Open b.csv").click)
    expect(page.locator(".reading")).to_contain_text("b.csv")


def test_json_records(app, page):
    records = json.dumps([{"x": x, "y": y} for x, y in POINTS])
    assert exact(app.after(lambda: upload(page, "a.json", records)))[::-1] == line(POINTS)


def test_an_export_does_not_cancel_a_file_that_is_being_opened(app, page):
    rows = [(n, n % 7) for n in range(60_000)]
    app.after(lambda: upload(page, "large.csv", csv(rows)))
    with page.expect_download():
        choose(page, "Export", "Every row")
        upload(page, "next.csv", csv(POINTS))
    expect(page.locator(".reading")).to_contain_text("next.csv")


def test_a_format_1_document_keeps_its_rows_though_its_file_has_a_total(app, page):
    rows = "".join(f"r{n},{n},{2 * n}\n" for n in range(6000))
    text = f"n,x,y\nTotal,{sum(range(6000))},{2 * sum(range(6000))}\n{rows}"
    columns = [{"name": name, "base": index} for index, name in enumerate("nxy")]
    document = {
        "format": 1,
        "table": {"columns": columns, "rows": [{"from": 0, "to": 6000}], "source": "a"},
        "model": "y ~ x",
        "excluded": [1],
        "file": base64.urlsafe_b64encode(text.encode()).decode().rstrip("="),
    }
    report = app.after(lambda: upload(page, "old.json", json.dumps(document)))
    assert report["rows"]["used"] == 5999
    expect(cell(page, 1, 0)).to_have_text("r0")
