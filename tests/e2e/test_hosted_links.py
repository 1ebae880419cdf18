"""A link to a hosted file opens what its author saw."""

import json
import random
import shutil

import pytest
from kept import click, homework, without_python
from playwright.sync_api import expect
from sheet import cell, choose, csv, exact, latest, line, press, type_in, upload

from tools.server import SiteHandler, serving


class CachingHandler(SiteHandler):
    """Lets every file be cached for ten minutes, as GitHub Pages does, and never answers 304."""

    def cache_control(self):
        return "max-age=600"

    def send_head(self):
        del self.headers["If-Modified-Since"]
        return super().send_head()


@pytest.fixture
def app(dist, new_app, tmp_path):
    with serving(shutil.copytree(dist, tmp_path / "site"), CachingHandler) as url:
        app = new_app(url)
        app.folder = tmp_path / "site"
        yield app
        app.page.close()
        app.problems[:] = [text for text in app.problems if "Failed to load resource" not in text]


def random_rows(count):
    generator = random.Random(count)
    return [(generator.randrange(10**6), generator.randrange(10**6)) for _ in range(count)]


def hosted_link(page, path):
    page.get_by_label("Address of the hosted file").fill(path)
    return "#" + page.get_by_role("textbox", name="Link").input_value().split("#")[1]


@pytest.mark.parametrize("count", [1500, 6000])
def test_a_link_to_a_hosted_table_carries_the_changes_made_to_it(app, count):
    page, rows = app.page, random_rows(count)
    (app.folder / "t.csv").write_text(csv(rows))
    (app.folder / "other.csv").write_text(csv(random_rows(count + 1)))
    app.open()
    app.after(lambda: upload(page, "t.csv", csv(rows)))
    expect(cell(page, 1, 0)).to_have_text(str(rows[0][0]))
    cell(page, 1, 0).click()
    press(page, "Control+Delete")
    page.get_by_title("Exclude row 2", exact=True).click()
    type_in(page, 3, 1, "5")
    choose(page, "Share", "Get a link")
    for path, fault in [("absent.csv", "could not be fetched"), ("other.csv", "differs too much")]:
        page.get_by_label("Address of the hosted file").fill(path)
        expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(fault)
        expect(page.get_by_role("textbox", name="Link")).to_have_count(0)
    fragment = hosted_link(page, "t.csv")
    assert exact(app.open(fragment))[::-1] == line([rows[1], (rows[3][0], 5), *rows[4:]])


def test_a_link_to_a_hosted_document_carries_the_dialogs_title_and_instructions(app):
    page = without_python(app).page
    app.goto(homework("Saved", rows=random_rows(1500)))
    choose(page, "Share", "Get a link")
    with page.expect_download() as download:
        click(page, "Save as a file")
    download.value.save_as(app.folder / "h.json")
    assert hosted_link(page, "h.json") == "#src=h.json"
    field = page.get_by_role("textbox", name="Link")
    for label, text in [("Title", "Week 2"), ("Instructions", "Fit it.")]:
        before = field.input_value()
        page.get_by_label(label).fill(text)
        expect(field).not_to_have_value(before)
    app.goto(hosted_link(page, "h.json"))
    expect(page.locator(".brief")).to_have_text("Week 2Fit it.")
    expect(page.get_by_label("Formula")).to_have_value("W ~ H")


def test_an_edited_hosted_lesson_shows_on_reload_and_keeps_the_answers(app):
    page = without_python(app).page

    def publish(*passages, model="y ~ x"):
        blocks = [*passages, {"ask": "The slope?", "answer": "coef(2)"}]
        lesson = {"title": "Lines", "pages": [{"title": "One", "blocks": blocks}]}
        table = {"columns": [{"name": "x"}, {"name": "y"}], "rows": [[1, 3], [2, 5]]}
        document = {"format": 1, "table": table, "model": model, "lesson": lesson}
        (app.folder / "lesson.json").write_text(json.dumps(document))

    publish("First wording.")
    app.goto("#src=lesson.json")
    expect(page.locator(".lesson")).to_contain_text("First wording.")
    publish("Second wording.")
    page.reload()
    expect(page.locator(".lesson")).to_contain_text("Second wording.")
    page.get_by_label("Your answer").fill("2")
    publish("Third wording.", "And more.", model="y ~ x - 1")
    page.reload()
    expect(page.locator(".lesson")).to_contain_text("And more.")
    expect(page.get_by_label("Your answer")).to_have_value("2")
    click(page, "Open the new version")
    expect(page.get_by_label("Formula")).to_have_value("y ~ x - 1")


def test_a_refused_or_cancelled_first_link_leaves_nothing_waiting(app):
    page, held = app.page, []
    app.goto("#src=absent.csv")
    expect(page.locator(".messages")).to_contain_text("could not be fetched")
    expect(page.locator(".answer")).to_have_text("Nothing is open.")
    app.assert_accessible()

    page.route("**/slow.csv", lambda route, _request: held.append(route), times=1)
    (app.folder / "slow.csv").write_text("x,y\n1,3\n2,5\n3,7")
    app.goto("#src=slow.csv")
    click(page, "Cancel")
    expect(page.locator(".answer")).to_have_text("Nothing is open.")
    click(page, "Open it")
    assert exact(latest(app)) == ["1", "2"]
    held[0].fulfill(body="")


def test_a_link_that_the_network_cuts_leaves_the_address_and_is_tried_again(app):
    page = without_python(app).page
    app.goto("#example=start")
    type_in(page, 1, 1, "40")
    page.route("**/curve-*", lambda route: route.abort(), times=1)
    page.evaluate("location.hash = '#example=curve'")
    expect(page.locator(".messages")).to_contain_text("the network is down")
    assert page.url.endswith("#example=start")
    click(page, "Retry")
    expect(cell(page, 0, 1)).to_contain_text("height")
    assert page.url.endswith("#example=curve")
    page.go_back()
    expect(cell(page, 1, 1)).to_have_text("40")
