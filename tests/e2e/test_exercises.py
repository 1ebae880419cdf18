"""Handing out a blank exercise, and handing in one's own work."""

import html
import json
import re

from kept import click, packed, unpacked
from playwright.sync_api import expect
from sheet import choose, link


def link_in_dialog(page):
    return page.get_by_role("textbox", name="Link")


def embed_in_dialog(page):
    return page.get_by_role("textbox", name="HTML to paste")


def document_in(app, field, until):
    """The document in a dialog's link or embed, once `until` accepts it."""
    for _ in range(300):
        document = unpacked(html.unescape(re.search(r'http[^"]+', field.input_value())[0]))
        if until(document):
            return document
        app.page.wait_for_timeout(50)
    raise AssertionError(document)


def pick(page, label):
    page.get_by_role("radio", name=label).check()


def sse_field(page):
    return page.locator(".practice-step").nth(3).get_by_role("textbox")


def test_a_link_made_with_the_practice_tab_open_hides_the_fit(app):
    page = app.page
    app.follow(link(tab="practice"))
    choose(page, "Share", "Get a link")
    expect(page.get_by_role("radio", name="As an exercise")).to_be_checked()
    url = link_in_dialog(page).input_value()
    app.assert_accessible()
    page.keyboard.press("Escape")
    expect(page.locator(".answer")).to_contain_text("0.63405")
    app.follow("#" + url.split("#")[1])
    expect(sse_field(page)).to_have_value("")
    expect(page.locator("main")).not_to_contain_text("0.63405")


def test_finished_work_is_handed_in_or_handed_out_blank(app):
    page = app.page
    app.follow("#practice=42")
    sse_field(page).fill("77")
    for step in page.locator(".practice-step").all():
        click(step, "Hint")
        click(step, "Show the step")
    expect(page.locator(".practice-ending")).to_contain_text("To hand your work in")
    click(page, "Get a link to my work")
    expect(page.get_by_role("radio", name="With my work")).to_be_checked()
    assert unpacked(link_in_dialog(page).input_value())["practice"]["typed"]["sse"] == ["77"]
    page.keyboard.press("Escape")

    click(page, "See the fit")
    choose(page, "Share", "Get a link")
    pick(page, "As an exercise")
    blank = document_in(app, link_in_dialog(page), lambda document: document["practice"])
    assert (blank["practice"], blank["working"]) == ({"seed": 42}, {})
    with page.expect_download() as saved:
        click(page, "Save as a file")
    assert json.loads(saved.value.path().read_text())["practice"] == {"seed": 42}
    page.keyboard.press("Escape")
    page.get_by_role("tab", name="Practice").click()
    click(page, "Practise on this table")
    expect(sse_field(page)).to_have_value("77")


def test_a_lesson_is_handed_out_without_its_answers_and_stays_a_lesson(app):
    page = app.page
    table = {"columns": [{"name": "x"}, {"name": "y"}], "rows": [["1", "2"], ["2", "5"]]}
    lesson = {"title": "One", "pages": [{"title": "Rows", "blocks": ["Count them."]}]}
    answers = {"view": {"answer.1.1": "2"}, "working": {"typed": {"sse": ["1"]}}}
    app.follow(packed({"format": 1, "table": table, "lesson": lesson, **answers}))
    choose(page, "Share", "Get a link")
    pick(page, "As an exercise")
    blank = document_in(app, link_in_dialog(page), lambda document: not document["working"])
    assert "answer.1.1" not in blank["view"]
    assert (blank["practice"], blank["lesson"]) == (None, lesson)
    page.keyboard.press("Escape")


def test_ticking_practice_embeds_an_exercise_that_stays_blank_when_it_is_tried(app):
    page = app.page
    app.follow(link(tab="steps"))
    choose(page, "Share", "Embed in a course page")
    preview = page.frame_locator("dialog iframe")
    expect(preview.locator(".answer")).to_contain_text("0.63405", timeout=60_000)
    expect(page.get_by_role("radio", name="As an exercise")).to_have_count(0)
    page.get_by_role("checkbox", name="Practice").check()
    expect(preview.locator(".answer")).to_contain_text("the answers are hidden")
    expect(page.get_by_role("checkbox", name="Steps")).to_be_disabled()
    sse_field(preview).fill("10.49")
    preview.get_by_role("textbox", name="Predict at H").fill("171")
    embedded = document_in(app, embed_in_dialog(page), lambda document: document["predictions"])
    assert embedded["practice"] == {}
    pick(page, "With my work")
    expect(preview.locator(".answer")).to_contain_text("0.63405")
    own = document_in(app, embed_in_dialog(page), lambda document: document["practice"] is None)
    assert "working" not in own
    page.keyboard.press("Escape")


SLOW_PACKING = """() => {
  const Packer = CompressionStream;
  window.CompressionStream = function (format) {
    const { writable, readable } = new Packer(format);
    const start = () => new Promise((resolve) => setTimeout(resolve, 1000));
    return { writable, readable: readable.pipeThrough(new TransformStream({ start })) };
  };
}"""


def test_the_preview_follows_a_link_that_is_slow_to_make(new_app):
    app = new_app()
    app.open(link())
    choose(app.page, "Share", "Embed in a course page")
    answer = app.page.frame_locator("dialog iframe").locator(".answer")
    expect(answer).to_contain_text("0.63405", timeout=60_000)
    app.page.evaluate(SLOW_PACKING)
    app.page.get_by_role("checkbox", name="Practice").check()
    expect(answer).to_contain_text("the answers are hidden")


def test_a_fit_that_cannot_be_practised_is_not_handed_out_as_a_problem(app):
    page = app.page
    app.follow(link([(n, n * n) for n in range(20)], tab="practice"))
    choose(page, "Share", "Get a link")
    expect(page.get_by_role("dialog")).to_contain_text("too many to work by hand")
    document_in(app, link_in_dialog(page), lambda document: document["practice"] is None)
    page.keyboard.press("Escape")
