"""A network that is cut and comes back."""

import pytest
from playwright.sync_api import expect
from sheet import HEIGHT_WEIGHT, cell, choose, exact, latest, line

NETWORK = "the network is down"


@pytest.fixture
def offline(new_app):
    """An app that has its first answer, and has then lost the network."""
    app = new_app()
    app.open()
    expect(app.page.get_by_role("tabpanel")).to_contain_text("normal equations")
    app.context.set_offline(True)
    yield app
    app.page.close()
    app.problems[:] = [text for text in app.problems if "Failed to load resource" not in text]


def test_a_tab_names_the_network_and_fills_in_when_it_returns(offline):
    page = offline.page
    page.get_by_role("tab", name="Geometry").click()
    expect(page.get_by_role("alert")).to_contain_text(NETWORK)
    expect(page.get_by_role("button", name="Reload")).to_have_count(0)
    page.get_by_role("button", name="Retry").click()
    expect(page.get_by_role("alert")).to_contain_text(NETWORK)
    offline.context.set_offline(False)
    expect(page.get_by_role("tabpanel").locator("svg").first).to_be_visible()
    expect(page.get_by_role("alert")).to_be_empty()


def test_a_dialog_that_did_not_arrive_opens_on_the_next_try(offline):
    page = offline.page
    page.get_by_role("button", name="Share").click()
    page.get_by_role("menuitem", name="Embed in a course page").click()
    expect(page.get_by_role("alert")).to_contain_text(NETWORK)
    offline.context.set_offline(False)
    expect(page.get_by_role("alert")).to_contain_text("The network is back")
    page.get_by_role("button", name="Export").click()
    expect(page.get_by_role("menuitem", name="Print")).to_be_visible()
    page.get_by_role("button", name="Share").click()
    page.get_by_role("menuitem", name="Embed in a course page").click()
    expect(page.get_by_role("dialog")).to_be_visible()


def test_python_loads_when_the_network_returns(new_app):
    app = new_app()
    app.context.route("**/*.wasm", lambda route: route.abort())
    app.goto()
    expect(app.page.get_by_role("alert")).to_contain_text(NETWORK)
    app.context.set_offline(True)
    app.context.unroute("**/*.wasm")
    app.context.set_offline(False)
    assert exact(latest(app)) == line(HEIGHT_WEIGHT)
    app.problems.clear()  # The browser logs each failed request.


def test_a_system_that_cannot_be_solved_names_the_network(new_app):
    app = new_app()
    page = app.page
    app.context.route("**/*.wasm", lambda route: route.abort())
    app.goto()
    choose(page, "New", "Type A and b")
    page.get_by_label("Matrix A").fill("1 1\n1 3")
    page.get_by_label("Vector b").fill("3\n7")
    page.get_by_role("button", name="Solve").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(NETWORK)
    app.context.unroute_all()
    assert exact(app.after(page.get_by_role("button", name="Solve").click)) == ["1", "2"]
    app.problems.clear()


def test_reload_waits_for_the_network(offline):
    page = offline.page
    offline.context.set_offline(False)
    offline.context.route("**/GeometryTab-*", lambda route: route.fulfill(status=404))
    page.get_by_role("tab", name="Geometry").click()
    expect(page.get_by_role("alert")).to_contain_text("updated")
    offline.context.set_offline(True)
    page.get_by_role("button", name="Reload").click()
    expect(page.get_by_role("alert")).to_contain_text(NETWORK)
    expect(cell(page, 1, 0)).to_have_text("147")
