"""Work is kept on the device, across tabs and days, until it is forgotten."""

import re
from datetime import datetime

import pytest
from kept import (
    BLOCKED,
    banner_undo,
    click,
    homework,
    new_tab,
    recent,
    stored,
    until_stored,
    without_python,
)
from playwright.sync_api import expect
from sheet import cell, choose, keys, latest, paste, press, type_in

HOMEWORK = homework()


@pytest.fixture
def app(new_app):
    app = without_python(new_app(permissions=["clipboard-read", "clipboard-write"]))
    app.goto(HOMEWORK)
    return app


@pytest.fixture
def page(app):
    return app.page


def test_work_outlives_its_tab_with_its_date_its_steps_and_a_cell_being_typed(app, page):
    page.clock.set_fixed_time(datetime(2024, 3, 5, 12))
    type_in(page, 1, 1, "40")
    type_in(page, 2, 1, "41")
    keys(page, "42")
    until_stored(app, '"text":"42"')
    page.close()

    page = new_tab(app, HOMEWORK)
    page.clock.set_fixed_time(datetime(2024, 3, 9, 12))
    expect(page.locator(".messages")).to_contain_text("5 March")
    expect(cell(page, 1, 1)).to_have_text("51")
    click(page, "Restore my version")
    for row, typed, original in [(3, "42", "58"), (2, "41", "57"), (1, "40", "51")]:
        expect(cell(page, row, 1)).to_have_text(typed)
        click(page, "Undo")
        expect(cell(page, row, 1)).to_have_text(original)
    expect(recent(page)).to_have_count(1)


def test_a_tab_that_is_closed_at_once_or_killed_loses_nothing(app, page):
    expect(recent(page)).to_have_count(0)
    press(page, "Escape")
    type_in(page, 1, 1, "4001")
    type_in(page, 2, 1, "4002")
    page.close()
    page = app.page = new_tab(app, HOMEWORK)
    click(page, "Restore my version")
    expect(cell(page, 2, 1)).to_have_text("4002")
    # A page that is killed gets no event, so the write must not wait for one.
    type_in(page, 3, 1, "4003")
    until_stored(app, "4003", page)


def test_an_offer_that_is_left_waiting_or_declined_overwrites_nothing(app, page):
    type_in(page, 1, 1, "40")
    app.goto(HOMEWORK)
    expect(page.get_by_role("button", name="Restore my version")).to_be_visible()
    page.get_by_role("tab", name="Compare").click()
    page.reload()
    expect(page.get_by_role("tab", selected=True)).to_have_text("Compare")
    click(page, "Start fresh")
    type_in(page, 1, 1, "30")
    items = recent(page)
    expect(items).to_have_count(2)
    items.last.get_by_role("button", name="Open").click()
    expect(cell(page, 1, 1)).to_have_text("40")
    banner_undo(page)
    expect(cell(page, 1, 1)).to_have_text("30")


def go_on_in_another_tab(app, page):
    type_in(page, 1, 1, "4001")
    until_stored(app, "4001")
    other = new_tab(app, HOMEWORK)
    click(other, "Restore my version")
    expect(cell(other, 1, 1)).to_have_text("4001")
    type_in(other, 1, 1, "3001")
    return other


def test_two_tabs_that_go_on_from_the_same_work_each_keep_their_own(app, page):
    other = go_on_in_another_tab(app, page)
    expect(recent(other)).to_have_count(2)
    for tab, text in [(page, "4001"), (other, "3001")]:
        tab.reload()
        expect(cell(tab, 1, 1)).to_have_text(text)
    third = new_tab(app, HOMEWORK)
    click(third, "Restore my version")
    expect(cell(third, 1, 1)).to_have_text("3001")


SLOW_TO_HEAR = """{
  const listen = BroadcastChannel.prototype.addEventListener;
  const wake = new Promise((resolve) => { window.wake = resolve; });
  BroadcastChannel.prototype.addEventListener = function (type, listener) {
    listen.call(this, type, (event) => wake.then(() => listener(event)));
  };
}"""


def test_an_open_list_gains_the_work_of_a_tab_that_was_slow_to_answer(app, page):
    page.add_init_script(SLOW_TO_HEAR)
    app.goto(HOMEWORK)
    other = go_on_in_another_tab(app, page)
    items = recent(other)
    expect(items).to_have_count(1)
    page.evaluate("wake()")
    expect(items).to_have_count(2)


def test_back_forward_and_undo_keep_the_address_and_the_table_together(page):
    def shows(fragment, name):
        expect(cell(page, 0, 1)).to_contain_text(name)
        assert page.url.endswith(fragment)

    type_in(page, 1, 1, "40")
    choose(page, "Examples", "A curve")
    shows("#example=curve", "height")
    page.go_back()
    expect(cell(page, 1, 1)).to_have_text("40")
    click(page, "Undo")
    shows(HOMEWORK, "W")
    expect(cell(page, 1, 1)).to_have_text("51")
    click(page, "Redo")
    page.go_forward()
    shows("#example=curve", "height")
    click(page, "Undo")
    shows(HOMEWORK, "W")
    page.reload()
    expect(cell(page, 1, 1)).to_have_text("40")


def test_a_replacement_can_be_undone_even_after_a_reload(page):
    type_in(page, 1, 1, "40")
    choose(page, "New", "Blank table")
    banner_undo(page)
    expect(cell(page, 1, 1)).to_have_text("40")
    choose(page, "New", "Blank table")
    page.reload()
    expect(cell(page, 0, 1)).to_have_text("y")
    click(page, "Undo")
    expect(cell(page, 1, 1)).to_have_text("40")


def test_one_number_pasted_on_a_button_replaces_nothing(page):
    type_in(page, 1, 1, "40")
    page.get_by_role("tab", name="Steps").focus()
    paste(page, "65.26")
    expect(page.locator(".messages")).to_contain_text("Nothing was pasted")
    expect(page.get_by_role("heading", name="Homework")).to_be_visible()
    expect(cell(page, 1, 1)).to_have_text("40")


def test_a_typo_after_a_look_elsewhere_is_undone_alone(page):
    formula = page.get_by_label("Formula")
    formula.fill("W ~ H + H^2")
    page.get_by_role("tab", name="Compare").click()
    formula.press("End")
    formula.press_sequentially(" +* x")
    click(page, "Undo")
    expect(formula).to_have_value("W ~ H + H^2")


def test_a_half_filled_dialog_outlasts_escape_another_example_and_a_reload(page):
    choose(page, "New", "Type A and b")
    page.get_by_label("Matrix A").fill("1 1\n1 3")
    press(page, "Escape")
    page.reload()
    choose(page, "Examples", "A curve")
    expect(cell(page, 0, 1)).to_contain_text("height")
    choose(page, "New", "Type A and b")
    expect(page.get_by_label("Matrix A")).to_have_value("1 1\n1 3")


def test_the_choices_for_an_embed_outlast_a_reload_and_stay_with_their_document(page):
    choose(page, "Share", "Embed in a course page")
    for label in ("Statistics", "Locked data", "Dark"):
        page.get_by_role("dialog").get_by_label(label).check()
    press(page, "Escape")
    page.reload()
    choose(page, "Share", "Embed in a course page")
    code = page.get_by_label("HTML to paste")
    expect(code).to_have_value(re.compile("steps,statistics&.*theme=dark&.*locked=1"))
    press(page, "Escape")
    choose(page, "New", "Blank table")
    choose(page, "Share", "Embed in a course page")
    expect(code).to_have_value(re.compile("steps&.*theme=light"))


def test_a_unit_that_was_not_set_waits_with_its_column_until_it_is_discarded(new_app):
    app = new_app()
    page = app.page
    app.open(HOMEWORK)

    def unit_of(column):
        latest(app)
        cell(page, 1, column).click()
        choose(page, "Edit", re.compile("unit"))
        return page.get_by_label("Unit", exact=True)

    unit_of(0).fill("cm")
    page.reload()
    expect(unit_of(1)).to_have_value("")
    press(page, "Escape")
    field, dialog = unit_of(0), page.get_by_role("dialog")
    expect(dialog).to_contain_text("not applied yet")
    app.assert_accessible()
    for button, text in [("Discard", ""), ("Undo", "cm")]:
        click(dialog, button)
        expect(field).to_have_value(text)
    click(dialog, "Set the unit")
    click(page, "Undo")
    expect(unit_of(0)).to_have_value("")


def test_forgetting_removes_the_data_and_can_be_undone(app, page):
    type_in(page, 1, 1, "4001")
    choose(page, "Examples", "A curve")
    expect(cell(page, 0, 1)).to_contain_text("height")
    type_in(page, 1, 1, "4002")
    items = recent(page)
    expect(items).to_have_text([re.compile("On screen"), re.compile("Homework.*today.*5 rows")])
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        expect(page.locator("html")).to_have_attribute("data-theme", scheme)
        app.assert_accessible()
    items.last.get_by_role("button", name="Forget").click()
    expect(items).to_have_count(1)
    assert "4001" not in stored(page)
    click(page, "Forget all")
    expect(items).to_have_count(0)
    assert "4002" not in stored(page)
    expect(cell(page, 1, 1)).not_to_have_text("4002")
    for count in (1, 2):
        page.get_by_role("dialog").get_by_role("button", name="Undo").click()
        expect(items).to_have_count(count)
    expect(cell(page, 1, 1)).to_have_text("4002")
    assert "4001" in stored(page)


def test_after_forgetting_all_the_next_person_finds_nothing_in_any_tab(app, page):
    type_in(page, 1, 1, "4001")
    until_stored(app, "4001")
    other = new_tab(app, "#example=curve")
    type_in(other, 1, 1, "4002")
    choose(other, "Examples", "Three points")
    expect(other.locator(".lesson")).to_be_visible()
    expect(recent(other)).to_have_count(2)
    click(other, "Forget all")
    expect(page.locator(".messages")).to_contain_text("forgotten from another page")
    expect(cell(page, 1, 1)).to_have_text("51")
    page.close()
    press(other, "Escape")
    other.go_back()
    expect(other.locator(".messages")).to_contain_text("no longer in this browser")
    assert not re.search('"400[12]"', stored(other))


FULL = """for (const [type, name] of [[IDBObjectStore, "put"], [Storage, "setItem"]]) {
  const write = type.prototype[name];
  type.prototype[name] = function (...values) {
    if (!window.hasRoom) throw new DOMException("", "QuotaExceededError");
    return write.apply(this, values);
  };
}"""


@pytest.mark.parametrize(("script", "cause"), [(BLOCKED, "blocks"), (FULL, "is full")])
def test_storage_that_cannot_be_used_is_named_before_typing_begins(new_app, script, cause):
    app = without_python(new_app())
    page, asked = app.page, []
    app.context.add_init_script(script)
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    app.goto(HOMEWORK)
    expect(page.locator(".messages")).to_contain_text(cause)
    expect(page.locator("footer")).not_to_contain_text("is kept")
    app.assert_accessible()
    type_in(page, 1, 1, "40")
    choose(page, "New", "Blank table")
    recent(page).last.get_by_role("button", name="Open").click()
    expect(cell(page, 1, 1)).to_have_text("40")
    page.reload()
    expect(cell(page, 1, 1)).to_have_text("40")
    assert asked == ["beforeunload"]


def test_work_is_kept_once_there_is_room_again(new_app):
    app = without_python(new_app())
    app.context.add_init_script(FULL)
    app.goto(HOMEWORK)
    type_in(app.page, 1, 1, "4001")
    app.wait_for("history.state.draft")
    app.page.evaluate("window.hasRoom = true")
    type_in(app.page, 2, 1, "4002")
    expect(app.page.locator("footer")).to_contain_text("is kept in this browser")
    expect(app.page.locator(".messages")).not_to_contain_text("full")
    assert app.page.evaluate("history.state.draft") is None
    assert "4001" in stored(app.page)
