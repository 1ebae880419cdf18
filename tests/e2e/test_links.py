"""Links, document files and drafts."""

import json
import random
import re
from pathlib import Path
from urllib.parse import quote, urlencode

import pytest
from kept import BLOCKED, packed, shared_link, unpacked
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
    rows_shown,
    type_in,
    upload,
)

from tools.paths import ROOT
from tools.server import serving

FIXTURES = Path(__file__).parent / "format-1"
DOCUMENT = json.loads((FIXTURES / "document.json").read_text(encoding="utf-8"))
EDITED = [(147, 40), *HEIGHT_WEIGHT[1:]]


def assert_is_the_fixture(app, report):
    assert exact(report) == line(HEIGHT_WEIGHT)
    assert report["predictions"][0]["estimate_exact"] == "14422/221"
    expect(app.page.get_by_role("heading", name="Homework 3")).to_be_visible()
    expect(app.page.get_by_text("Why is the last row excluded?")).to_be_visible()
    expect(app.page.get_by_role("tab", selected=True)).to_have_text("Compare")


def test_format_1_links_and_documents_always_open(app):
    assert_is_the_fixture(app, app.follow((FIXTURES / "link.txt").read_text().strip()))
    app.follow(link([(1, 2), (2, 3), (4, 9)]))
    report = app.after(
        lambda: app.page.set_input_files("input[type=file]", FIXTURES / "document.json")
    )
    assert_is_the_fixture(app, report)


def test_a_shared_link_holds_the_whole_document(app):
    app.follow(packed(DOCUMENT))
    assert unpacked(shared_link(app.page)) == DOCUMENT


def test_an_author_adds_a_title_and_copies_the_link(app):
    app.follow(link())
    choose(app.page, "Share", "Get a link")
    field = app.page.get_by_role("textbox", name="Link")
    untitled = field.input_value()
    app.page.get_by_label("Title").fill("Week 2")
    expect(field).not_to_have_value(untitled)
    app.page.get_by_role("button", name="Copy link").click()
    app.page.keyboard.press("Escape")
    assert unpacked(app.page.evaluate("navigator.clipboard.readText()"))["title"] == "Week 2"


@pytest.mark.parametrize(
    "fragment",
    [
        f"#data={quote(csv(HEIGHT_WEIGHT))}&model=W~H+1&predict=H=170",
        "#" + urlencode({"data": csv(HEIGHT_WEIGHT), "model": "W ~ H + 1", "predict": "H=170"}),
        "#example=start&model=W~H%2B1&predict=H%3D170",
    ],
)
def test_hand_written_links(app, fragment):
    report = app.follow(fragment)
    assert exact(report) == line(HEIGHT_WEIGHT)
    assert report["predictions"][0]["estimate_exact"] == "14422/221"


def test_a_link_predicts_at_several_points_of_several_variables(app):
    rows = [(0, 0, 1), (1, 0, 3), (0, 1, 4), (1, 1, 6)]
    fragment = link(rows, "abc", model="c ~ a + b", predict="a=2,b=2") + "&predict=b=1,a=10"
    assert [each["estimate_exact"] for each in app.follow(fragment)["predictions"]] == ["11", "24"]


BAD_LINKS = {
    "cut off": (packed(DOCUMENT)[:-9], "cut off"),
    "cut in an escape": (link(model="")[:-3], "cut off"),
    "newer link": (packed(DOCUMENT, version=2), "newer version"),
    "newer document": (packed({**DOCUMENT, "format": 2}), "newer version"),
    "expands without end": (packed(" " * 50_000_000), "too much for a link"),
    "too long": ("#data=" + "1" * 1_000_000, "too long"),
    "not a document": (packed([1, 2]), "not a Normal Equations document"),
    "wrong type": (packed({**DOCUMENT, "excluded": "all"}), "“excluded” is malformed"),
    "ragged": (
        packed({"format": 1, "table": {"columns": [{"name": "x"}], "rows": [[]]}}),
        "“table” is malformed",
    ),
    "no table": (packed({"format": 1}), "does not hold its table"),
    "unknown example": ("#example=constructor", "no example named"),
    "nameless prediction": (link(predict="170"), "lacks a name"),
    "not a file of the site": ("#src=data:text/csv,x", "Only a file on this site"),
}


@pytest.mark.parametrize("case", BAD_LINKS)
def test_a_bad_link_is_explained_and_the_work_stays(app, case):
    fragment, words = BAD_LINKS[case]
    app.follow(link())
    app.page.evaluate("(hash) => { location.hash = hash; }", fragment)
    expect(app.page.locator(".messages")).to_contain_text(words, timeout=2000)
    assert len(rows_shown(app.page)) == len(HEIGHT_WEIGHT)


def test_a_link_cannot_name_a_file_on_another_server(app, dist):
    with serving(dist) as other:
        app.follow(link())
        app.page.evaluate("(hash) => { location.hash = hash; }", f"#src={other}index.html")
        expect(app.page.locator(".messages")).to_contain_text("Only a file on this site")


def test_a_long_document_is_shared_as_a_file_or_by_a_hosted_one(app):
    generator = random.Random(1)
    rows = [(generator.randrange(10**6), generator.randrange(10**6)) for _ in range(1500)]
    page = app.page
    app.follow(link(rows, title="Big one"))
    choose(page, "Share", "Get a link")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as a file").click()
    assert download.value.suggested_filename == "big-one.json"
    saved = download.value.path().read_text(encoding="utf-8")
    page.route("**/data/*.csv", lambda route: route.fulfill(body=csv(rows)))
    page.get_by_label("Address of the hosted file").fill("data/big one.csv")
    hosted = page.get_by_role("textbox", name="Link").input_value()
    page.keyboard.press("Escape")

    page.route("**/data/*.json", lambda route: route.fulfill(body=saved))
    for fragment in ("#" + hosted.split("#")[1], "#src=data/big.json"):
        app.follow(link())
        assert exact(app.follow(fragment)) == line(rows)
        expect(page.get_by_role("heading", name="Big one")).to_be_visible()
    page.unroute_all()
    assert exact(app.after(lambda: upload(page, "big-one.json", saved))) == line(rows)


def test_a_missing_hosted_file_is_named(app):
    app.page.evaluate("location.hash = '#src=data/absent.csv'")
    expect(app.page.locator(".messages")).to_contain_text("“data/absent.csv” could not be fetched")
    app.problems.clear()


def test_a_draft_survives_a_reload_stays_in_its_tab_and_is_reset(app):
    page, fragment = app.page, link(title="Drafts")
    app.follow(fragment)
    expect(page.get_by_role("button", name="Reset")).to_have_count(0)
    type_in(page, 1, 1, "40")
    page.reload()
    assert exact(app.report()) == line(EDITED)

    other = app.context.new_page()
    other.goto(page.url)
    expect(cell(other, 1, 1)).to_have_text("51")
    type_in(other, 2, 1, "0")
    other.close(run_before_unload=True)
    page.reload()
    assert exact(app.report()) == line(EDITED)

    assert exact(app.after(page.get_by_role("button", name="Reset").click)) == line(HEIGHT_WEIGHT)
    page.locator(".messages").get_by_role("button", name="Undo").click()
    assert exact(latest(app)) == line(EDITED)


def test_following_a_link_again_shows_the_authors_version_and_offers_the_draft(app):
    fragment = link(title="Again")
    app.follow(fragment)
    type_in(app.page, 1, 1, "40")
    app.follow(link(title="Elsewhere"))
    assert exact(app.follow(fragment)) == line(HEIGHT_WEIGHT)
    restore = app.page.get_by_role("button", name="Restore my version")
    assert exact(app.after(restore.click)) == line(EDITED)


def test_a_draft_survives_a_reload_with_storage_blocked(new_app):
    app = new_app()
    app.context.add_init_script(BLOCKED)
    app.goto("#example=start")
    type_in(app.page, 1, 1, "40")
    app.wait_for("history.state.draft?.work")
    app.page.reload()
    expect(cell(app.page, 1, 1)).to_have_text("40")


def test_the_link_and_the_document_in_the_manual_open(app):
    manual = (ROOT / "docs/sharing.md").read_text(encoding="utf-8")
    blocks = dict(re.findall(r"```(\w+)\n(.*?)\n```", manual, re.DOTALL))
    assert exact(app.follow(blocks["text"].removeprefix("index.html"))) == line(HEIGHT_WEIGHT)
    upload(app.page, "homework.json", blocks["json"])
    assert latest(app)["predictions"][0]["estimate_exact"] == "9"
