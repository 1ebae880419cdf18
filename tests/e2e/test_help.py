"""The manual as the site serves it, and the page's link preview."""

from urllib.parse import urldefrag

import pytest
from playwright.sync_api import expect

from tools.page import finish_page

ADDRESSES = "(elements) => elements.map((element) => element.href)"
IDS = "(elements) => elements.map((element) => element.id)"


def test_help_opens_beside_the_work_and_is_not_downloaded_before(new_app):
    app, asked = new_app(), []
    app.context.on("request", lambda request: asked.append(request.url))
    app.open()
    assert not [url for url in asked if "help" in url or "preview.png" in url]
    with app.page.expect_popup() as opened:
        app.page.get_by_role("link", name="Help").click()
    expect(opened.value.get_by_role("heading", level=1)).to_have_text("Using the page")
    opened.value.get_by_role("navigation").get_by_role("link", name="Models").click()
    expect(opened.value.get_by_role("table").first).to_be_visible()


@pytest.mark.parametrize(("scheme", "width"), [("light", 1366), ("dark", 320)])
def test_every_page_is_accessible_and_its_links_lead_somewhere(new_app, scheme, width):
    app = new_app(color_scheme=scheme, viewport={"width": width, "height": 700})
    page = app.page
    page.goto(f"{app.url}help/index.html")
    links, targets = set(), {f"{app.url}index.html"}
    for address in page.locator("nav a").evaluate_all(ADDRESSES):
        page.goto(address)
        links |= set(page.locator("a:not([href^=http])").evaluate_all(ADDRESSES))
        anchors = page.locator("[id]").evaluate_all(IDS)
        targets |= {address, *(f"{address}#{anchor}" for anchor in anchors)}
        assert page.evaluate("document.documentElement.scrollWidth") <= width, address
        app.assert_accessible()
    assert any(urldefrag(link).fragment for link in links)
    assert links - targets == set()


def test_the_link_preview_has_its_picture(new_app):
    app = new_app()
    app.goto()
    picture = app.page.locator('[property="og:image"]').get_attribute("content")
    assert picture.endswith("preview.png")
    assert app.context.request.get(f"{app.url}preview.png").headers["content-type"] == "image/png"


def test_the_picture_has_a_full_address_if_the_build_is_told_it(monkeypatch):
    monkeypatch.setenv("NORMALEQ_SITE_URL", "https://example.org/course/")
    assert 'content="https://example.org/course/preview.png"' in finish_page([], "main.js", [], [])
