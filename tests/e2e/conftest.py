"""Browser tests run on the built site, under a sub-path.

A test fails on any console error, uncaught exception or request to another host. One that expects
some clears `app.problems`.
"""

import pytest
from driver import App
from playwright.sync_api import expect, sync_playwright

from tools.browsers import CHROMIUM_FLAGS, find_chromium
from tools.server import SiteHandler, serving

expect.set_options(timeout=15_000)

LISTEN = "<script>heard = []; addEventListener('message', (e) => heard.push(e.data))</script>"


class SubPathHandler(SiteHandler):
    prefix = "/courses/linear-algebra/"


@pytest.fixture(scope="session")
def site_url(dist):
    with serving(dist, SubPathHandler) as url:
        yield url


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture
def new_app(browser, site_url):
    """Makes an App with nothing loaded or stored. Keywords go to Playwright's `new_context`."""
    made = []

    def make(url=site_url, **options):
        made.append(App(browser, url, **options))
        return made[-1]

    yield make
    for app in made:
        app.context.close()
    for app in made:
        app.assert_no_problems()


@pytest.fixture(scope="module")
def loaded_app(browser, site_url):
    app = App(browser, site_url, permissions=["clipboard-read", "clipboard-write"])
    app.open()
    yield app
    app.context.close()


@pytest.fixture
def app(loaded_app):
    """The App that a file's tests share, with Python running. Start with `app.follow(link)`."""
    yield loaded_app
    loaded_app.assert_no_problems()


@pytest.fixture
def host(tmp_path):
    """Opens some HTML, on another origin, in an app's page."""
    with serving(tmp_path) as url:

        def show(app, body):
            head = '<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">'
            (tmp_path / "index.html").write_text(head + LISTEN + body, encoding="utf-8")
            app.hosts.add(url.split("/")[2])
            app.page.goto(url)
            return app.page.frames[1:]

        yield show
