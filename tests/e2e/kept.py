"""Looking at the work that a browser keeps, as a reader would and underneath."""

import base64
import json
import zlib

from playwright.sync_api import expect
from sheet import HEIGHT_WEIGHT, choose

BLOCKED = """for (const name of ["sessionStorage", "localStorage", "indexedDB"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
EVERYTHING_STORED = """async () => {
  const done = (request) => new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result);
  });
  const found = [{ ...localStorage }, { ...sessionStorage }, history.state];
  for (const { name } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    for (const store of database.objectStoreNames) {
      for (const value of await done(database.transaction(store).objectStore(store).getAll())) {
        found.push(value.blob ? `file: ${await value.blob.slice(0, 40).text()}` : value);
      }
    }
    database.close();
  }
  return JSON.stringify(found);
}"""


def packed(content, version=1):
    text = content if isinstance(content, str) else json.dumps(content)
    body = base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")
    return f"#doc={version}.{body}"


def unpacked(url):
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(url.split("doc=1.")[1] + "==")))


def shared_link(page):
    choose(page, "Share", "Get a link")
    url = page.get_by_role("textbox", name="Link").input_value()
    page.keyboard.press("Escape")
    return url


def homework(title="Homework", names=("H", "W"), rows=HEIGHT_WEIGHT):
    """A link that opens without Python."""
    table = {"columns": [{"name": name} for name in names], "rows": rows}
    return packed({"format": 1, "title": title, "table": table, "model": " ~ ".join(names[::-1])})


def without_python(app):
    """Keeping needs no fit, and a page without one reloads much faster."""
    app.context.add_init_script("delete globalThis.WebAssembly")
    return app


def new_tab(app, fragment=""):
    page = app.context.new_page()
    page.goto(f"{app.url}index.html{fragment}")
    return page


def click(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def banner_undo(page):
    page.locator(".messages").get_by_role("button", name="Undo").click()


def recent(page):
    """Open the list of recent work, and return its items."""
    choose(page, "Share", "Recent work")
    expect(page.locator(".recent").or_(page.get_by_text("There is no work here"))).to_be_visible()
    return page.locator(".recent li")


def stored(page):
    """All that the site has stored, as text. A file is "file: " and its first characters."""
    return page.evaluate(EVERYTHING_STORED)


def until_stored(app, text, page=None, present=True):
    check = f"({EVERYTHING_STORED})().then((all) => all.includes({json.dumps(text)}))"
    app.wait_for(f"{check}.then((found) => found === {json.dumps(present)})", page)
