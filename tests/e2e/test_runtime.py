"""Loading Python: progress, failures, a redeploy, and the parts that arrive on demand."""

import time
from http import HTTPStatus

import openpyxl
import pytest
from playwright.sync_api import expect
from sheet import HEIGHT_WEIGHT, cell, choose, exact, latest, line, type_in, upload

from tools.server import SiteHandler, serving

EDITED = [(147, 40), *HEIGHT_WEIGHT[1:]]
WESTERN = "Größe;Maß\n1;3\n2;5\n3;7\n".encode("cp1252")


@pytest.fixture
def faulty(dist, new_app):
    """An app whose server applies `faults[text]` to each request whose path holds that text."""
    faults = {}

    class Faulty(SiteHandler):
        def do_GET(self):
            found = (fault for text, fault in list(faults.items()) if text in self.path)
            next(found, SiteHandler.do_GET)(self)

        def do_HEAD(self):
            self.do_GET()

    with serving(dist, Faulty) as url:
        app = new_app(url)
        app.faults = faults
        yield app
        faults.clear()
        app.page.close()
        app.problems[:] = [text for text in app.problems if "Failed to load resource" not in text]


def unavailable(handler):
    handler.send_error(HTTPStatus.SERVICE_UNAVAILABLE)


def gone(handler):
    handler.send_error(HTTPStatus.NOT_FOUND)


def cut_off(handler):
    with handler.send_head() as file:
        handler.wfile.write(file.read(100_000))
    handler.close_connection = True


def in_python(app, code):
    return app.page.workers[-1].evaluate("(code) => pyodide.runPython(code)", code)


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("/worker-", unavailable),
        (".wasm", cut_off),
        ("/answer-", unavailable),
        ("/pyodide.asm-", unavailable),
    ],
)
def test_a_failed_load_says_so_and_a_retry_keeps_the_edits(faulty, file, fault):
    faulty.faults[file] = fault
    faulty.goto()
    expect(faulty.page.get_by_role("alert")).to_contain_text("could not be downloaded")
    type_in(faulty.page, 1, 1, "40")
    faulty.faults.clear()
    faulty.page.get_by_role("button", name="Retry").click()
    assert exact(latest(faulty)) == line(EDITED)


def test_a_column_is_renamed_in_one_undo_step_before_python_runs(faulty):
    faulty.faults["/worker-"] = unavailable
    faulty.goto()
    page, formula = faulty.page, faulty.page.get_by_label("Formula")
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    formula.fill("W ~ H + H²")
    type_in(page, 0, 0, "a b")
    expect(formula).to_have_value("W ~ `a b` + `a b`²")
    page.get_by_role("button", name="Undo").click()
    expect(formula).to_have_value("W ~ H + H²")
    expect(cell(page, 0, 0)).to_contain_text("H")


def test_a_load_shows_progress_and_is_given_up_when_it_hangs(faulty):
    def hang(handler):
        while faulty.faults:
            time.sleep(0.05)
        handler.close_connection = True

    faulty.faults["/answer-"] = hang
    page = faulty.page
    page.clock.install()
    faulty.goto()
    expect(page.get_by_role("progressbar", name="Downloading Python")).to_be_visible()
    assert faulty.wait_for("document.querySelector('progress').value > 0.5")
    retry = page.get_by_role("button", name="Retry")
    while not retry.count():
        page.clock.fast_forward(31_000)
    expect(page.get_by_role("alert")).to_contain_text("taking too long")
    faulty.faults.clear()
    retry.click()
    assert exact(latest(faulty)) == line(HEIGHT_WEIGHT)


def test_a_tab_left_open_over_a_redeploy_asks_for_a_reload_and_keeps_the_work(faulty):
    faulty.open()
    faulty.faults["/assets/"] = gone
    type_in(faulty.page, 1, 1, "40")
    assert exact(latest(faulty)) == line(EDITED)

    upload(faulty.page, "sizes.csv", WESTERN)
    expect(faulty.page.get_by_role("alert")).to_contain_text("updated")
    faulty.faults.clear()
    with faulty.page.expect_navigation():
        faulty.page.get_by_role("button", name="Reload").first.click()
    assert exact(latest(faulty)) == line(EDITED)


def dropped(handler):
    handler.close_connection = True


def sign_in_page(handler):
    handler.path = "/index.html"
    SiteHandler.do_GET(handler)


def test_a_part_of_python_that_does_not_arrive_stops_nothing(faulty, workbook):
    faulty.faults["/chardet-"] = sign_in_page
    faulty.open()
    page, (worker,) = faulty.page, faulty.page.workers
    steps = [
        ("sizes.csv", WESTERN, {"/chardet-": sign_in_page}),
        ("sizes.xlsx", workbook, {"/micropip-": dropped, "/python_calamine-": cut_off}),
    ]
    for name, content, faults in steps:
        before = exact(latest(faulty))
        faulty.faults.update(faults)
        upload(page, name, content)
        for part in faults:
            expect(page.get_by_role("alert")).to_contain_text("the network is down")
            assert exact(latest(faulty)) == before
            del faulty.faults[part]
            page.get_by_role("button", name="Retry").click()
        expect(page.locator(".reading")).to_contain_text(name)
        assert exact(latest(faulty)) == ["1", "2"]
    assert page.workers == [worker]


def test_a_workbook_opens_though_each_part_that_it_needs_fails_once(faulty, workbook):
    asked = set()

    def once(handler):
        (SiteHandler.do_GET if handler.path in asked else unavailable)(handler)
        asked.add(handler.path)

    faulty.open()
    page, (worker,) = faulty.page, faulty.page.workers
    faulty.faults.update({".bin": once, ".whl": once})
    upload(page, "sizes.xlsx", workbook)
    retry, opened = page.get_by_role("button", name="Retry"), page.locator(".reading")
    while True:
        expect(retry.or_(opened)).to_be_visible()
        if opened.count():
            break
        retry.click()
    assert exact(latest(faulty)) == ["1", "2"]
    assert page.workers == [worker]


def test_a_fit_that_needs_a_part_of_python_is_tried_again(faulty):
    faulty.open()
    page, (worker,) = faulty.page, faulty.page.workers
    faulty.faults[".bin"] = dropped
    page.get_by_label("Formula").fill("W ~ Ht")
    expect(page.get_by_role("alert")).to_contain_text("the network is down")
    page.get_by_label("Formula").fill("W ~ H - 1")
    assert exact(latest(faulty)) == ["25255/67266"]
    expect(page.get_by_role("alert")).to_be_empty()
    page.get_by_label("Formula").fill("W ~ Ht")
    expect(page.get_by_role("alert")).to_contain_text("the network is down")
    faulty.faults.clear()
    expect(page.locator("#formula-error")).to_contain_text("Did you mean H?")
    assert page.workers == [worker]


def test_the_controls_edit_the_open_table_s_formula_before_python_runs(faulty):
    faulty.faults["/worker-"] = unavailable
    faulty.goto()
    page, formula = faulty.page, faulty.page.get_by_label("Formula")
    choose(page, "New", "Blank")
    expect(formula).to_have_value("y = c1*x + c2")
    expect(page.get_by_role("button", name="Add points")).to_have_count(0)
    page.get_by_role("checkbox", name="intercept").uncheck()
    expect(formula).to_have_value("y = c1*x")
    page.get_by_label("Predict at x").fill("5")
    page.locator(".sentence").get_by_role("button", name="y", exact=True).click()
    page.get_by_role("menuitem", name="x", exact=True).click()
    expect(formula).to_have_value("x = c1*y")
    page.get_by_role("button", name="Undo", exact=True).last.click()
    type_in(page, 1, 0, "2\t6")
    faulty.faults.clear()
    page.get_by_role("button", name="Retry").click()
    assert latest(faulty)["predictions"][0]["estimate"] == 15


def test_without_webassembly_the_example_shows_and_the_page_says_what_to_do(new_app):
    app = new_app()
    app.context.add_init_script("delete globalThis.WebAssembly")
    app.goto()
    expect(app.page.get_by_role("alert")).to_contain_text("WebAssembly turned off")
    expect(cell(app.page, 1, 1)).to_have_text("51")


def test_the_first_answer_waits_for_no_part_that_is_fetched_on_demand(new_app):
    app = new_app()
    packs = []
    app.context.on("request", lambda request: packs.append(request.url.rsplit("/")[-1]))
    # The page fetches more once it hears of its first answer, so that is kept from it.
    app.context.add_init_script(
        "addEventListener('normaleq:report', (event) => event.stopImmediatePropagation())"
    )
    app.goto("#data=x,y%0A1,2%0A2,3.5%0A4,4")
    app.wait_for("window.normaleqReports?.length")
    fetched = {name.rsplit("-", 1)[0] for name in packs if name.endswith((".bin", ".whl"))}
    assert fetched == {"python", "answer", "normaleq"}


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("import numpy as np; float(np.linalg.inv([[4.0]])[0, 0])", 0.25),
        ("import numpy as np; round(np.linalg.lstsq([[1], [1]], [2, 4])[0].item(), 9)", 3),
        ("import numpy as np; float(np.median(np.random.default_rng().permutation(5)))", 2),
        ("b'\\x93\\xfa'.decode('cp932')", "日"),
        ("import datetime; datetime.datetime.strptime('2 Feb 2001', '%d %b %Y').month", 2),
        ("import xml.dom.minidom as dom; dom.parseString('<a/>').firstChild.tagName", "a"),
    ],
)
def test_what_was_cut_from_the_first_download_still_imports(app, code, expected):
    assert in_python(app, code) == expected


def test_a_workbook_installs_its_reader_from_the_site(app, workbook):
    report = app.after(lambda: upload(app.page, "sizes.xlsx", workbook))
    assert exact(report) == ["1", "2"]
    assert in_python(app, "import micropip; 'python-calamine' in micropip.list()")


@pytest.fixture
def workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in [("x", "y"), (1, 3), (2, 5), (3, 7)]:
        book.active.append(row)
    book.save(tmp_path / "sizes.xlsx")
    return (tmp_path / "sizes.xlsx").read_bytes()
