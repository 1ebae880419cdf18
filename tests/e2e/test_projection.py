"""The projection's arrows and names stay in the picture and clear of each other."""

from itertools import combinations

import pytest
from playwright.sync_api import expect
from sheet import link

SCENES = {
    "steep": ([(1, -1, -8), (2, -1, 5), (-1, 3, -10)], "b ~ u + v - 1"),
    "parallel": ([(1, 2, 1), (2, 4, 3), (3, 6, 2), (4, 8, 6)], "b ~ u + v"),
    "one line": ([(1, 2, 1), (2, 4, 3), (3, 6, 2)], "b ~ u + v + I(u + v) - 1"),
}
BOXES = """(selector) => [...document.querySelectorAll(selector)].map((node) => {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    return { left, right, top, bottom };
})"""


def follow(app, rows, model):
    app.follow(link(rows, ("u", "v", "b"), model=model, tab="geometry"))
    app.page.get_by_role("radio", name="The projection").check()
    expect(app.page.locator(".space .data")).to_be_visible()


@pytest.mark.parametrize("width", [1366, 375])
@pytest.mark.parametrize("scene", SCENES)
def test_nothing_is_cropped_or_overprinted(app, scene, width):
    page = app.page
    page.set_viewport_size({"width": width, "height": 768})
    follow(app, *SCENES[scene])
    for turn, tilt in [(-24, 22), (90, 0), (150, 90), (-100, -60)]:
        page.get_by_role("tabpanel").get_by_role("slider", name="Turn").fill(str(turn))
        page.get_by_role("tabpanel").get_by_role("slider", name="Tilt").fill(str(tilt))
        frame, *boxes = page.evaluate(BOXES, ".space, .space .vector > *")
        for box in boxes:
            assert frame["left"] <= box["left"] <= box["right"] <= frame["right"]
            assert frame["top"] <= box["top"] + 2 <= box["bottom"] + 2 <= frame["bottom"] + 4
        for a, b in combinations(page.evaluate(BOXES, ".space text"), 2):
            across = min(a["right"], b["right"]) - max(a["left"], b["left"])
            down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
            assert min(across, down) <= 2, (turn, tilt)


def test_with_three_columns_no_arrow_is_promised(app):
    follow(app, [(1, 5, 1), (2, 1, 3), (3, 6, 2), (4, 2, 7)], "b ~ u + v")
    expect(app.page.locator(".space .column")).to_have_count(0)
    expect(app.page.locator(".picture")).not_to_contain_text("arrow")
