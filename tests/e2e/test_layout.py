"""Where things are on a laptop, on a phone and in an embed, and what stays in view."""

import pytest
from playwright.sync_api import expect
from sheet import HEIGHT_WEIGHT, cell, choose, exact, latest, line, link, type_in

START = "#example=start&tab=steps"
WORKBENCH = (".answer", ".plot-slot", ".sheet", ".model")
# Counted in this way at 1366×768, before the tabs were beside the plot.
MOST_CONTROLS = 37
CONTROLS_IN_VIEW = """() => [...document.querySelectorAll(
  "a[href], button, input, select, textarea, summary, [tabindex='0']"
)].filter((control) => {
  const { top, width } = control.getBoundingClientRect();
  return width > 0 && top < innerHeight;
}).length"""
SCROLLING_SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll(".scroll")]
  .filter((region) => region.scrollWidth > region.clientWidth)
  .map((region) => ({ text: region.textContent.slice(0, 40), reachable: region.tabIndex === 0 }))"""
UNCOVERED = """(element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


@pytest.fixture
def page(app):
    yield app.page
    resize(app.page, 1366, 768)


@pytest.fixture
def phone(new_app):
    app = new_app(viewport={"width": 375, "height": 667}, has_touch=True, is_mobile=True)
    app.open()
    return app


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})


def heading(page, name):
    return page.get_by_role("tabpanel").get_by_role("heading", name=name)


def test_the_first_screen_has_steps_and_no_more_controls(app, page):
    app.follow(START)
    expect(heading(page, "2. ")).to_be_in_viewport()
    expect(page.get_by_text("Least squares, step by step")).to_be_in_viewport()
    expect(page.get_by_role("button", name="Type A and b")).to_be_in_viewport()
    assert page.evaluate(CONTROLS_IN_VIEW) <= MOST_CONTROLS


@pytest.mark.parametrize("size", [(1100, 700), (1366, 768), (1920, 1080)])
def test_the_workbench_stays_while_the_tab_scrolls(app, page, size):
    resize(page, *size)
    app.follow(START)
    expect(heading(page, "6. ")).to_be_attached()
    before = [pytest.approx(page.locator(part).bounding_box(), abs=1) for part in WORKBENCH]
    page.locator("footer").scroll_into_view_if_needed()
    expect(heading(page, "1. ")).not_to_be_in_viewport()
    assert [page.locator(part).bounding_box() for part in WORKBENCH] == before
    for part in (*WORKBENCH, "[role=tablist]"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_another_tab_or_document_is_read_from_its_start(app, page):
    app.follow(START)
    heading(page, "5. ").scroll_into_view_if_needed()
    page.get_by_role("tab", name="Statistics").click()
    assert heading(page, "Coefficients").evaluate(UNCOVERED)
    heading(page, "Analysis of variance").scroll_into_view_if_needed()
    app.follow(link(title="Homework 3", tab="statistics"))
    assert page.get_by_role("heading", name="Homework 3").evaluate(UNCOVERED)


def test_a_refusal_shows_however_far_the_tab_is_scrolled(app, page):
    app.follow(link(model="W ~ log(H)", tab="steps"))
    heading(page, "5. ").scroll_into_view_if_needed()
    type_in(page, 1, 0, "-1")
    assert page.locator(".notices.warning").evaluate(UNCOVERED)


@pytest.mark.parametrize("size", [(1366, 768), (375, 667)])
def test_the_focus_is_not_hidden_under_what_stays_in_view(app, page, size):
    resize(page, *size)
    app.follow(START)
    options = page.get_by_role("button", name="Options")
    page.get_by_label("Pick one above").focus()
    options.evaluate("(button) => scrollBy(0, button.getBoundingClientRect().top - 10)")
    page.get_by_label("Method").evaluate("(field) => field.focus({ preventScroll: true })")
    page.keyboard.press("Tab")
    expect(options).to_be_focused()
    assert options.evaluate(UNCOVERED)


def test_a_notice_does_not_move_the_steps_during_a_drag(app, page):
    app.follow(link([(x, 2 * x + x % 2) for x in range(8)], tab="steps"))
    before = heading(page, "1. ").bounding_box()
    page.locator('.main-plot [data-row="8"]').hover(force=True)
    plot = page.locator(".main-plot .chart").bounding_box()
    page.mouse.down()
    page.mouse.move(plot["x"] + plot["width"] - 40, plot["y"] + plot["height"] - 60, steps=4)
    expect(page.locator(".outlier")).to_be_attached()
    assert heading(page, "1. ").bounding_box() == before
    page.mouse.up()
    expect(page.locator(".outlier")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("size", [(1100, 700), (1366, 768)])
def test_a_lesson_fits_beside_its_plot_and_its_tab(app, page, size):
    resize(page, *size)
    app.follow("#example=outlier")
    for part in (".lesson > h3", ".answer", ".plot-slot", "[role=tablist]"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert page.get_by_role("tabpanel").bounding_box()["y"] < size[1] / 2
    app.assert_accessible()


def test_only_the_steps_in_view_follow_a_drag(app, page):
    app.follow(link(tab="steps"))
    steps = page.get_by_role("tabpanel").locator("section")
    last = steps.nth(4).text_content()
    point = page.locator('.main-plot [data-row="3"]')
    point.hover(force=True)
    box = point.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"], box["y"] - 80, steps=4)
    expect(steps.first).not_to_contain_text("=58")
    assert steps.nth(4).text_content() == last
    page.mouse.up()
    expect(steps.nth(4)).not_to_have_text(last)


@pytest.mark.parametrize("embed", ["", "1"])
def test_the_header_keeps_its_height_when_reset_appears(app, page, embed):
    def heights():
        for width in (320, 375, 560, 720, 768, 870, 1100):
            resize(page, width, 700)
            yield page.locator("header").bounding_box()["height"]

    app.follow(link(embed=embed, title="Before any edit"))
    before = list(heights())
    type_in(page, 1, 1, "50")
    expect(page.get_by_role("button", name="Reset")).to_be_visible()
    assert list(heights()) == before


def test_the_tab_beside_your_own_line_does_not_give_the_best_away(app, page):
    app.follow(link(title="A guess", tab="statistics"))
    page.get_by_role("button", name="Try your own line").click()
    expect(page.get_by_role("tabpanel")).not_to_contain_text("0.63405")
    page.get_by_role("button", name="Show the best line").click()
    expect(page.get_by_role("tabpanel")).to_contain_text("0.63405")


def test_a_printed_page_has_no_commands(app, page):
    page.emulate_media(media="print")
    expect(page.get_by_role("button", name="Export")).to_be_hidden()
    expect(page.get_by_role("tablist")).to_be_hidden()
    page.emulate_media(media="screen")


def test_downloads_are_under_export(app, page):
    app.follow(START)
    page.get_by_role("button", name="Share", exact=True).click()
    expect(page.get_by_role("menuitem", name="Save")).to_have_count(0)
    page.keyboard.press("Escape")
    with page.expect_download() as download:
        choose(page, "Export", "Save as LaTeX")
    assert download.value.suggested_filename.endswith(".tex")


@pytest.mark.parametrize("example", ["start", "penguins"])
def test_statistics_need_no_sideways_scrolling(app, page, example):
    slope = app.follow(f"#example={example}&tab=statistics")["terms"][1]
    for width in (375, 320):
        resize(page, width, 667)
        app.wait_for(f"({SCROLLING_SIDEWAYS})().length === 0")
    expect(page.get_by_role("list", name="Coefficients")).to_contain_text(
        f"Std. error{slope['std_error']:.5g}"
    )
    app.assert_accessible()
    resize(page, 1920, 1080)
    expect(page.get_by_role("table", name="Coefficients")).to_be_visible()


def test_every_tab_is_accessible_after_narrowing(app, page):
    app.follow("#example=penguins")
    for tab in page.get_by_role("tab").all():
        resize(page, 1366, 768)
        tab.click()
        expect(page.get_by_role("tabpanel")).not_to_be_empty()
        latest(app)
        resize(page, 320, 640)
        app.wait_for(f"({SCROLLING_SIDEWAYS})().every((region) => region.reachable)")
        app.assert_accessible()


def test_a_phone_keeps_the_equation_in_sight(phone):
    heading(phone.page, "5. ").scroll_into_view_if_needed()
    assert phone.page.locator(".answer").evaluate(UNCOVERED)


def test_a_phone_types_a_negative_fraction_on_its_number_pad(phone):
    page = phone.page
    cell(page, 4, 1).tap()
    cell(page, 4, 1).tap()
    expect(page.get_by_label("W, row 4")).to_have_attribute("inputmode", "decimal")
    page.get_by_role("button", name="Change the sign").tap()
    page.keyboard.type("7")
    page.get_by_role("button", name="Fraction bar").tap()
    page.keyboard.type("3")
    page.get_by_role("button", name="Next row").tap()
    expect(page.get_by_label("W, row 5")).to_be_focused()
    assert exact(latest(phone)) == line([*HEIGHT_WEIGHT[:3], (173, "-7/3"), HEIGHT_WEIGHT[4]])
    page.get_by_role("button", name="letters or digits").tap()
    expect(page.get_by_label("W, row 5")).to_have_attribute("inputmode", "text")


def test_a_filled_column_never_looks_empty(app, page):
    resize(page, 375, 667)
    app.follow(link(names=("Height (cm)", "Weight (kg)"), model=""))
    page.locator(".sheet").scroll_into_view_if_needed()
    expect(cell(page, 1, 1)).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".more-columns")).to_have_count(0)

    app.follow("#example=penguins")
    page.locator(".sheet").scroll_into_view_if_needed()
    expect(cell(page, 1, 2)).not_to_be_in_viewport(ratio=0.9)
    expect(cell(page, 1, 2).get_by_text("39.1")).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".more-columns")).to_have_class("more-columns after")
    page.locator(".sheet").evaluate("(grid) => grid.scrollTo(grid.scrollWidth, 0)")
    expect(page.locator(".more-columns")).to_have_class("more-columns before")


def test_the_height_of_an_embed_does_not_depend_on_the_window(app, page):
    app.follow(link(embed="1", panels="plot,data,compare"))
    expect(page.get_by_role("button", name="Pin this model")).to_be_visible()
    before = page.locator(".page").bounding_box()
    resize(page, 1366, 1500)
    assert page.locator(".page").bounding_box() == before
