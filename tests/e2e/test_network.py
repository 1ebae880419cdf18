"""A network that is cut and comes back."""

import pytest
from playwright.sync_api import expect

NETWORK = "the network is down"


@pytest.fixture
def offline(new_app):
    """An app that has its first answer, and has then lost the network."""
    app = new_app()
    app.open()
    expect(app.page.get_by_role("tabpanel")).to_contain_text("normal equations")
    app.context.set_offline(True)
    yield app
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
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_role("menuitem", name="Print")).to_be_visible()
    page.get_by_role("menuitem", name="Embed in a course page").click()
    expect(page.get_by_role("dialog")).to_be_visible()
