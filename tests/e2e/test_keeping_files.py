"""The files behind large tables, the first release's drafts, and saving without a network."""

import json
from datetime import datetime, timedelta

import pytest
from kept import (
    click,
    new_tab,
    recent,
    shared_link,
    stored,
    unpacked,
    until_stored,
    without_python,
)
from playwright.sync_api import expect
from sheet import cell, choose, exact, keys, latest, type_in, upload

LARGE = "x,y\n" + "".join(f"{x},{3 * x + 7}\n" for x in range(1, 20_001))


def test_a_large_file_stays_for_as_long_as_work_refers_to_it(new_app):
    app = new_app()
    app.open()
    app.after(lambda: upload(app.page, "large.csv", LARGE))
    type_in(app.page, 1, 1, "1000")
    before = exact(latest(app))
    until_stored(app, "file: x,y")
    until_stored(app, '"1000"')
    app.page.close()

    app.context.clock.set_fixed_time(datetime.now() + timedelta(days=90))
    new_tab(app, "#example=curve").get_by_role("button", name="Recent work").click()
    page = app.page = new_tab(app)
    click(page, "Restore my version")
    expect(cell(page, 2, 1)).to_have_text("13")
    assert exact(latest(app)) == before

    recent(page).get_by_role("button", name="Forget").click()
    expect(page.locator(".recent li")).to_have_count(0)
    assert "file:" not in stored(page)
    page.get_by_role("dialog").get_by_role("button", name="Undo").click()
    until_stored(app, "file: x,y")
    page.reload()
    assert exact(app.report()) == before


def test_reading_options_that_were_not_applied_outlast_a_reload(new_app):
    app = new_app()
    page = app.page
    app.open()
    app.after(lambda: upload(page, "t.csv", "x;y\n1;3\n2;5\n3;7\n3;8"))
    until_stored(app, "file: x;y")
    click(page, "Change how it is read")
    page.get_by_label("Decimal mark").select_option(",")
    page.get_by_text("Column types").click()
    page.get_by_role("dialog").get_by_label("x", exact=True).select_option("text")
    click(page, "Cancel")
    page.reload()
    latest(app)
    click(page, "Change how it is read")
    expect(page.get_by_label("Decimal mark")).to_have_value(",")
    expect(page.get_by_role("dialog")).to_contain_text("not applied yet")
    assert exact(app.after(lambda: click(page, "Read again"))) == ["3", "2", "9/2"]
    click(page, "Change how it is read")
    expect(page.get_by_role("dialog")).not_to_contain_text("not applied yet")


def test_saving_needs_no_network(new_app):
    app = new_app()
    page = app.page
    app.open("#example=start")
    # A chunk is fetched, and then imported.
    for name in ("ShareDialog", "make-links", "RecentDialog"):
        entries = "performance.getEntriesByType('resource')"
        app.wait_for(f"{entries}.filter((entry) => entry.name.includes('/{name}-')).length > 1")
    page.wait_for_timeout(500)
    app.context.set_offline(True)
    type_in(page, 1, 1, "4001")
    until_stored(app, "4001")
    assert unpacked(shared_link(page))["table"]["rows"][0] == ["147", "4001"]
    with page.expect_download() as download:
        choose(page, "Export", "Save as a file")
    assert "4001" in download.value.path().read_text(encoding="utf-8")
    expect(recent(page)).to_have_count(1)
    app.problems[:] = [text for text in app.problems if "Failed to load resource" not in text]


def test_the_page_says_so_until_the_code_that_keeps_work_arrives(new_app):
    app = without_python(new_app())
    app.context.route("**/kept-work-*", lambda route: route.abort())
    app.goto("#example=start")
    expect(app.page.locator(".messages")).to_contain_text("not being kept yet")
    app.context.unroute_all()
    type_in(app.page, 1, 1, "4001")
    until_stored(app, "4001")
    expect(app.page.locator(".messages")).not_to_contain_text("not being kept")
    app.problems.clear()


OLD_DOCUMENT = {
    "format": 1,
    "title": "Old",
    "instructions": "",
    "table": {"columns": [{"name": "x"}, {"name": "y"}], "rows": [["1", "4001"], ["2", "5"]]},
    "model": "y ~ x",
    "weights": None,
    "baselines": {},
    "level": 0.95,
    "excluded": [],
    "predictions": [],
    "pinned": [],
    "view": {"tab": "compare"},
    "lesson": None,
    "practice": None,
}
LEAVE_OLD_DRAFT = """async ([draft, inHistory, file]) => {
  history.replaceState({ visited: true, ...(inHistory && { draft }) }, "");
  const key = `normaleq ${location.pathname}  ${location.hash}`;
  if (!inHistory) sessionStorage.setItem(key, JSON.stringify(draft));
  if (!file) return;
  const opening = indexedDB.open("normaleq");
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  await new Promise((resolve) => { opening.onsuccess = resolve; });
  const writing = opening.result.transaction("files", "readwrite");
  const value = { blob: new Blob([file]), options: {}, time: Date.now() };
  writing.objectStore("files").put(value, "1-2");
  await new Promise((resolve) => { writing.oncomplete = resolve; });
}"""


def reload_from_first_release(app, work, in_history=False, file=None):
    """Store a draft as the first release did, in a stand-in for its page, and then reload."""
    blank = '<link rel="icon" href="icon.svg">'
    app.page.route("**/favicon.ico", lambda route: route.fulfill(body=""))
    app.page.route("**/index.html", lambda route: route.fulfill(body=blank), times=1)
    app.goto("#example=start")
    draft = {"view": OLD_DOCUMENT["view"], "work": work}
    app.page.evaluate(LEAVE_OLD_DRAFT, [draft, in_history, file])
    app.page.reload()


@pytest.mark.parametrize("in_history", [False, True])
def test_a_draft_of_the_first_release_opens_and_is_kept_from_then_on(new_app, in_history):
    app = without_python(new_app())
    reload_from_first_release(app, {"document": OLD_DOCUMENT}, in_history)
    expect(cell(app.page, 1, 1)).to_have_text("4001")
    expect(app.page.get_by_role("tab", selected=True)).to_have_text("Compare")
    app.page.reload()
    expect(cell(app.page, 1, 1)).to_have_text("4001")
    expect(recent(new_tab(app))).to_have_count(1)


def test_the_first_releases_choice_of_tab_outlasts_the_reload(new_app):
    app = without_python(new_app())
    reload_from_first_release(app, None)
    expect(app.page.get_by_role("tab", selected=True)).to_have_text("Compare")


def test_the_first_releases_large_file_is_numbered_without_its_subtotals(new_app):
    rows = [f"r{x},{x},{3 * x + 7}" for x in range(1, 6001)]
    rows[3:3] = ["Subtotal,6,39"]
    columns = [{"name": name, "base": base} for base, name in enumerate(["label", "x", "y"])]
    table = {"source": "1-2", "columns": columns, "rows": [{"from": 0, "to": 6000}]}
    reading = {"description": "6,000 rows", "notes": [], "options": {}, "sheets": []}
    origin = {"id": "1-2", "name": "old.csv", "options": {}, "reading": reading}
    work = {"document": OLD_DOCUMENT | {"table": table, "excluded": [4]}, "origin": origin}
    app = new_app()
    reload_from_first_release(app, work, file="\n".join(["label,x,y", *rows]))
    for _ in range(2):
        report = app.report()
        assert (report["rows"]["used"], exact(report)) == (5999, ["7", "3"])
        expect(cell(app.page, 4, 0)).to_have_text("r4")
        app.page.reload()
    with app.page.expect_download() as download:
        choose(app.page, "Export", "Save as a file")
    assert json.loads(download.value.path().read_bytes())["reading"]["skip_subtotals"] is True


def test_a_half_typed_cell_of_a_large_table_and_a_guess_outlast_a_reload(new_app):
    app = new_app()
    page = app.page
    app.open()
    click(page, "Try your own line")
    page.get_by_label("Your intercept").fill("2/3")
    page.reload()
    expect(page.get_by_label("Your intercept")).to_have_value("2/3")

    upload(page, "large.csv", LARGE)
    expect(cell(page, 2, 1)).to_have_text("13")
    until_stored(app, "file: x,y")
    cell(page, 2, 1).click()
    keys(page, "777")
    page.reload()
    expect(cell(page, 2, 1)).to_have_text("777")
