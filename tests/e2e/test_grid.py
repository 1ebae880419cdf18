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


@pytest.fixture
def page(app):
    app.follow(link(predict="H=170"))
    return app.page


def test_typing_in_the_spare_row_adds_rows(app, page):
    type_in(page, 6, 0, "190\t80\t195\t91")
    assert exact(latest(app)) == line([*HEIGHT_WEIGHT, (190, 80), (195, 91)])
    expect(cell(page, 8, 0)).to_have_attribute("data-active", "true")


def test_enter_amends_a_cell_and_escape_abandons(app, page):
    cell(page, 1, 1).click()
    press(page, "Enter", "ArrowLeft", "0", "Enter", "9", "9", "Escape")
    assert rows_shown(page)[:2] == [["147", "501"], ["155", "57"]]
    cell(page, 3, 0).dblclick()
    page.keyboard.type(".5")
    cell(page, 5, 0).click()
    assert exact(latest(app)) == line([(147, 501), (155, 57), (163.5, 58), *HEIGHT_WEIGHT[3:]])


def test_a_bad_cell_is_marked_and_keeps_its_text(app, page):
    type_in(page, 2, 1, "5x7")
    report = latest(app)
    assert [entry["row"] for entry in report["rows"]["left_out"]] == [2]
    assert exact(report) == line(HEIGHT_WEIGHT[:1] + HEIGHT_WEIGHT[2:])
    expect(cell(page, 2, 1)).to_have_text("5x7")
    expect(page.locator(".sheet [aria-invalid]")).to_have_attribute("data-cell", "2,1")
    assert "left out" in cell(page, 2, -1).get_attribute("aria-label")


def test_a_range_is_copied_and_pasted_past_the_end(app, page):
    cell(page, 1, 0).click()
    press(page, "Shift+ArrowRight", "Shift+ArrowDown", "ControlOrMeta+c")
    assert page.evaluate("navigator.clipboard.readText()") == "147\t51\n155\t57"
    cell(page, 5, 0).click()
    press(page, "ControlOrMeta+v")
    assert exact(latest(app)) == line(HEIGHT_WEIGHT[:4] + HEIGHT_WEIGHT[:2])
    press(page, "ControlOrMeta+z")
    assert exact(latest(app)) == line(HEIGHT_WEIGHT)


def test_a_wide_paste_adds_columns_and_one_value_fills_a_range(page):
    cell(page, 2, 1).click()
    paste(page, "1\t2\r\n3\t4\r\n")
    assert rows_shown(page)[:3] == [["147", "51", ""], ["155", "1", "2"], ["163", "3", "4"]]
    cell(page, 1, 2).drag_to(cell(page, 5, 2))
    paste(page, "7")
    assert [row[2] for row in rows_shown(page)] == ["7"] * 5
    press(page, "ControlOrMeta+x")
    assert [row[2] for row in rows_shown(page)] == [""] * 5


def test_copied_text_does_not_become_a_spreadsheet_formula(page):
    type_in(page, 1, 0, "=1+1\t-5")
    press(page, "ArrowUp", "Shift+ArrowRight", "ControlOrMeta+c")
    assert page.evaluate("navigator.clipboard.readText()") == "'=1+1\t-5"
    press(page, "ArrowDown", "ControlOrMeta+v")
    assert rows_shown(page)[1] == ["=1+1", "-5"]


def test_exclusions_follow_inserted_and_deleted_rows(app, page):
    page.get_by_title("Exclude row 4").click()
    assert exact(latest(app)) == line(HEIGHT_WEIGHT[:3] + HEIGHT_WEIGHT[4:])
    cell(page, 1, 0).click()
    choose(page, "Edit", "Insert row above")
    expect(page.get_by_title("Restore row 5")).to_be_visible()
    cell(page, 1, -1).click()
    press(page, "Shift+ArrowDown", "Control+Delete")
    assert exact(latest(app)) == line([(155, 57), (163, 58), (180, 72)])
    page.get_by_title("Restore row 3").click()
    assert exact(latest(app)) == line(HEIGHT_WEIGHT[1:])


def test_a_new_name_follows_into_the_model_weights_and_predictions(app):
    rows = [(*row, 1 + index % 2) for index, row in enumerate(HEIGHT_WEIGHT)]
    fragment = link(rows, ("log", "W", "n"), model="W ~ LOG + log(log)", weights="n")
    before = app.follow(fragment + "&predict=log%3D170")
    type_in(app.page, 0, 0, "body  `height`\tmass\tcount")
    after = latest(app)
    assert "body 'height'" in after["terms"][1]["name"]
    assert after["summary"] == before["summary"]
    assert after["predictions"][0]["estimate"] == before["predictions"][0]["estimate"]


def test_a_name_that_is_taken_is_refused(page):
    type_in(page, 0, 0, "W")
    expect(page.locator(".messages")).to_contain_text("already a column named “W”")
    expect(cell(page, 0, 0)).to_have_text("H")


def test_columns_are_added_and_deleted(app, page):
    page.get_by_role("button", name="Add column").click()
    page.keyboard.type("z\n1\n2\n3\n4\n6\n")
    cell(page, 1, 0).click(button="right")
    page.get_by_role("menuitem", name="Delete column").click()
    expect(cell(page, 0, 1)).to_have_text("z")
    assert exact(latest(app)) == ["306/5"]
    page.get_by_role("button", name="Predict from z").click()
    assert exact(latest(app))[::-1] == line([(1, 51), (2, 57), (3, 58), (4, 68), (6, 72)])


def test_a_column_can_be_read_as_categories(app):
    app.follow(link([(1, 5), (1, 7), (2, 10), (3, 20)], model="W ~ H"))
    cell(app.page, 0, 0).get_by_title("Column menu").click()
    report = app.after(app.page.get_by_role("menuitem", name="Read as categories").click)
    assert exact(report) == ["6", "4", "14"]


def test_undo_and_redo(app, page):
    type_in(page, 1, 1, "40")
    type_in(page, 2, 1, "41")
    page.get_by_role("button", name="Undo").click()
    press(page, "ControlOrMeta+z")
    assert exact(latest(app)) == line(HEIGHT_WEIGHT)
    press(page, "ControlOrMeta+Shift+z")
    assert exact(latest(app)) == line([(147, 40), *HEIGHT_WEIGHT[1:]])


def test_the_newest_of_many_quick_edits_wins(app, page):
    cell(page, 1, 1).click()
    page.keyboard.type("".join(f"{value}\n" for value in (9, 8, 7, 6, 1)))
    assert exact(latest(app)) == line([(147, 9), (155, 8), (163, 7), (173, 6), (180, 1)])
    expect(page.locator(".answer")).to_have_attribute("data-stale", "false")


def test_tab_crosses_the_row_and_then_leaves_the_grid(page):
    cell(page, 2, 0).click()
    press(page, "Tab")
    expect(page.get_by_role("grid", name="Data")).to_have_attribute(
        "aria-activedescendant", "cell-2-1"
    )
    press(page, "Tab")
    expect(page.get_by_role("button", name="Add column")).to_be_focused()


def test_a_wide_table_draws_only_the_columns_in_view(app):
    names = [f"c{column}" for column in range(300)]
    rows = [[row * row + column for column in range(300)] for row in range(4)]
    app.follow(link(rows, names, model="c1 ~ c0"))
    expect(cell(app.page, 2, 2)).to_be_in_viewport(ratio=0.9)
    cell(app.page, 2, 0).click()
    press(app.page, "End")
    expect(cell(app.page, 2, 299)).to_be_in_viewport(ratio=0.9)
    expect(cell(app.page, 2, 299)).to_have_text("300")
    assert app.page.locator(".sheet [role=columnheader]").count() < 20


def test_a_second_tap_edits_on_a_phone(new_app):
    app = new_app(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    app.open()
    page = app.page
    cell(page, 5, 1).tap()
    expect(page.locator(".sheet input")).to_have_count(0)
    cell(page, 5, 1).tap()
    page.get_by_label("W, row 5").fill("90")
    page.get_by_title("Exclude row 1").tap()
    assert exact(latest(app)) == line([*HEIGHT_WEIGHT[1:4], (180, 90)])


def test_a_point_picked_in_the_plot_is_brought_into_view_and_selected(app):
    rows = [(x, x * x % 37) for x in range(60)]
    app.follow(link(rows))
    app.page.locator('.plot-slot svg [data-row="50"]').click(force=True)
    expect(app.page.locator(".sheet [data-picked]")).to_be_in_viewport(ratio=0.9)
    choose(app.page, "Edit", "Exclude row")
    expect(app.page.get_by_title("Restore row 50")).to_be_visible()
    assert exact(latest(app)) == line(rows[:49] + rows[50:])
