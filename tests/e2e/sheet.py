"""Using the grid as a person would, and working out what to expect of a straight line."""

from fractions import Fraction
from urllib.parse import quote

from playwright.sync_api import expect

HEIGHT_WEIGHT = [(147, 51), (155, 57), (163, 58), (173, 68), (180, 72)]
DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def csv(rows, names=("H", "W")):
    return "\n".join(",".join(map(str, row)) for row in [names, *rows])


def link(rows=HEIGHT_WEIGHT, names=("H", "W"), **fields):
    """A hand-written link."""
    fields = {"data": csv(rows, names), "model": "W ~ H + 1", **fields}
    return "#" + "&".join(f"{key}={quote(value)}" for key, value in fields.items() if value)


def line(rows):
    """The slope and the intercept, by the textbook's centred sums."""
    xs, ys = ([Fraction(str(row[column])) for row in rows] for column in (0, 1))
    x_mean, y_mean = sum(xs) / len(xs), sum(ys) / len(ys)
    products = sum((x - x_mean) * (y - y_mean) for x, y in zip(xs, ys, strict=True))
    slope = products / sum((x - x_mean) ** 2 for x in xs)
    return [str(slope), str(y_mean - slope * x_mean)]


def exact(report):
    return [term["estimate_exact"] for term in report["terms"]]


def cell(page, row, column):
    return page.locator(f'[data-cell="{row},{column}"]')


def keys(page, text):
    """Type text in which a tab is a press of the Tab key."""
    for character in text:
        page.keyboard.press("Tab" if character == "\t" else character)


def type_in(page, row, column, text):
    """Works in a page or in a frame."""
    target = cell(page, row, column)
    target.click()
    keys(target.page, f"{text}\n")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def choose(page, menu, item):
    page.get_by_role("button", name=menu, exact=True).click()
    page.get_by_role("menuitem", name=item).click()


def paste(page, text):
    page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+v")


def upload(page, name, content):
    data = content.encode() if isinstance(content, str) else content
    page.set_input_files("input[type=file]", {"name": name, "mimeType": "", "buffer": data})


def latest(app, frame=None):
    """The report of the document as it now stands."""
    target = frame or app.page
    expect(target.locator("main")).to_have_attribute("data-settled", "true", timeout=60_000)
    expect(target.locator(".answer")).to_have_attribute("data-stale", "false")
    target.evaluate("new Promise((resolve) => setTimeout(resolve))")
    return app.report(frame)


def rows_shown(page):
    """The text of the grid's cells, without its spare row."""
    script = """(rows) => rows.map((row) =>
      [...row.querySelectorAll("[role=gridcell]")].map((cell) => cell.textContent))"""
    return page.locator(".sheet [data-state]").evaluate_all(script)[:-1]
