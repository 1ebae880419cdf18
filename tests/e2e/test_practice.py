"""A practice problem as a student works it."""

import json
import re
from fractions import Fraction

from kept import banner_undo, shared_link
from playwright.sync_api import expect
from sheet import HEIGHT_WEIGHT, latest, line, link, rows_shown, upload

from tools.server import serving

SEED_42 = [["-1", "11"], ["3", "5"], ["4", "4"], ["5", "1"], ["6", "1"]]
ANSWERS = re.compile(r"0\.634|42\.53|10\.49|65\.2|0\.964|134,?532|50,?510")


def step(page, number):
    return page.locator(".practice-step").nth(number - 1)


def enter(page, number, values, remark="Right."):
    """By keyboard: Enter moves on through empty fields, and checks after the last."""
    fields = step(page, number).get_by_role("textbox")
    expect(fields).to_have_count(len(values))
    for field in fields.all():
        if field.input_value():
            field.fill("")
    fields.first.focus()
    for value in values:
        fields.page.keyboard.type(f"{value}\n")
    expect(step(page, number).get_by_role("status")).to_contain_text(remark)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def test_a_whole_problem_with_slips(app):
    page = app.page
    app.follow(link(predict="H=170"))
    page.get_by_role("tab", name="Practice").click()
    press(page, "Practise on this table")
    latest(app)
    expect(page.get_by_role("tab")).to_have_count(1)
    page.locator("svg [data-row]").first.click()
    assert not ANSWERS.search(page.locator("main").aria_snapshot() + page.inner_text("main"))

    heights, weights = zip(*HEIGHT_WEIGHT, strict=True)
    enter(page, 1, [*(v for h in heights for v in (0, h)), *weights], "needs a column of ones")
    enter(page, 1, [*(v for h in heights for v in (1, h)), *weights])
    enter(page, 2, [5, 818, 818, 134532, 306, 50500], "Not right: Aᵀb row 2.")
    # (134532·306 - 818·50500)/3536 and (5·50500 - 818·306)/3536
    enter(page, 3, ["-142208/3536", "0.62"], "Carried forward")
    enter(page, 4, [99], "new mistake")
    expect(step(page, 2).get_by_role("button", name="Show the step")).to_have_count(0)
    press(step(page, 2), "Hint")
    expect(step(page, 2)).not_to_contain_text("50510")
    press(step(page, 2), "Show the step")
    expect(step(page, 2)).to_contain_text("50510")
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        expect(page.locator("html")).to_have_attribute("data-theme", scheme)
        app.assert_accessible()

    enter(page, 2, [5, 818, 818, 134532, 306, 50510])
    enter(page, 3, ["42.53", "0.63"], "not the sign")
    enter(page, 3, ["-42.53", "0.63"])
    enter(page, 4, [0], "not squared")
    enter(page, 4, ["9275/884"])
    enter(page, 5, ["64.57"], "rounded too early")
    expect(page.get_by_role("button", name="See the fit")).to_have_count(0)
    enter(page, 5, ["65.26"])
    expect(page.locator(".practice-ending")).to_contain_text("4 of the 5 steps")
    press(page, "See the fit")
    expect(page.locator(".answer")).to_contain_text("0.63405")


def fill(page, number, values):
    for field, value in zip(step(page, number).get_by_role("textbox").all(), values, strict=True):
        field.fill(str(value))


def test_what_is_on_the_screen_counts_and_a_new_order_is_announced(app):
    page = app.page
    app.follow("#practice=42")
    ts, ys = zip(*SEED_42, strict=True)
    expect(page.locator(".practice-step")).to_have_count(5)
    fill(page, 1, [*(v for t in ts for v in (1, t)), *ys])
    enter(page, 3, line(SEED_42), "swapped")
    expect(step(page, 1).get_by_role("status")).to_be_empty()
    expect(page.get_by_text("your order of the columns")).to_have_count(0)
    fill(page, 1, [*(v for t in ts for v in (t, 1)), *ys])
    expect(step(page, 3).get_by_role("status")).to_contain_text("Right.")
    expect(page.get_by_text("your order of the columns")).to_have_count(2)
    press(page, "Start again")
    press(step(page, 1), "Hint")
    press(step(page, 1), "Show the step")
    enter(page, 3, line(SEED_42), "swapped")


def test_a_double_click_is_one_click(app):
    page = app.page
    app.follow(link(tab="practice"))
    page.get_by_role("button", name="Practise on this table").dblclick()
    step(page, 2).get_by_role("button", name="Hint").dblclick()
    latest(app)
    expect(step(page, 2)).to_contain_text("multiply their two entries")
    expect(step(page, 2)).not_to_contain_text("50510")
    step(page, 2).get_by_role("button", name="Show the step").dblclick()
    expect(step(page, 2)).to_contain_text("50510")


# Notes each state of the page that says that the answers are hidden, and holds one.
WATCH_FOR_ANSWERS = """(pattern) => {
  window.leaks = [];
  window.watcher = new MutationObserver(() => {
    const labels = [...document.querySelectorAll("[aria-label], [title]")];
    const text = [document.body.textContent, ...labels.map((each) => each.ariaLabel + each.title)];
    const found = /the answers are hidden/.test(text[0]) && text.join().match(pattern);
    if (found) leaks.push(found.input.slice(found.index - 60, found.index + 30));
  });
  const all = { subtree: true, childList: true, characterData: true, attributes: true };
  watcher.observe(document.body, all);
}"""


def announced(page):
    return page.locator("main > [role=status]")


def test_no_way_into_practice_leaves_an_answer_in_the_page_for_a_moment(app):
    page, fragment = app.page, link(predict="H=170", tab="practice")
    ways_in = [
        lambda: press(page, "Practise on this table"),
        lambda: page.keyboard.press("Control+z"),
        lambda: app.follow(f"{fragment}&practice=1"),
    ]
    app.follow(fragment)
    page.evaluate(WATCH_FOR_ANSWERS, ANSWERS.pattern + "|residual [−0-9]")
    for begin in ways_in:
        expect(announced(page)).to_contain_text("0.63405")
        page.locator("svg [data-row]").first.click()
        begin()
        expect(page.locator(".practice-step")).to_have_count(5)
        press(page, "Leave practice")
    assert page.evaluate("watcher.disconnect() ?? leaks") == []


def test_a_best_line_that_is_hidden_is_not_read_out(app):
    app.follow(link(predict="H=171"))
    expect(announced(app.page)).to_contain_text("prediction 65.892")
    press(app.page, "Try your own line")
    expect(app.page.locator(".answer")).to_contain_text("hidden")
    assert announced(app.page).text_content() == ""
    press(app.page, "Try your own line")
    expect(announced(app.page)).to_contain_text("prediction 65.892")


def test_a_link_opens_at_its_instructions_or_else_at_the_problem(app):
    page = app.page
    app.follow("#practice=7")
    expect(page.get_by_role("heading", name="The problem")).to_be_in_viewport()
    page.locator(".practice-ending").get_by_role("button", name="New numbers").click()
    expect(page.get_by_role("heading", name="The problem")).to_be_in_viewport()
    page.locator(".practice-ending").scroll_into_view_if_needed()
    app.follow("#practice=8&instructions=Show%20your%20working")
    expect(page.locator(".practice-step")).to_have_count(5)
    latest(app)
    expect(page.get_by_text("Show your working")).to_be_in_viewport()
    press(page, "Leave practice")
    press(page, "Practise on this table")
    expect(page.get_by_role("heading", name="The problem")).to_be_in_viewport()


def test_new_numbers_come_from_a_seed_in_the_link(app):
    app.follow("#example=practice")
    app.after(lambda: press(app.page, "New numbers"), until=lambda _: "#practice=" in app.page.url)
    latest(app)
    fragment, rows = "#" + app.page.url.split("#")[1], rows_shown(app.page)
    assert re.fullmatch(r"#practice=\d+", fragment)
    enter(app.page, 3, line(rows)[::-1])

    seen = {}
    for seed in (0, 1, 2, 3, 42, 999_999_999):
        report = app.follow(f"#practice={seed}")
        seen[seed] = points = rows_shown(app.page)
        assert len(points) in (4, 5)
        assert all(-1 <= int(cell) <= 15 for point in points for cell in point)
        assert all(Fraction(value).denominator <= 2 for value in line(points))
        assert report["summary"]["sse"] > 0
    assert len(set(map(str, seen.values()))) == len(seen)
    # Links that were handed out must go on giving the same problem.
    assert seen[42] == SEED_42
    app.follow(fragment)
    assert rows_shown(app.page) == rows


def test_names_stay_text_and_malformed_progress_is_dropped(app):
    names = ["<img src=x>", r"\alpha{A}"]
    table = {"columns": [{"name": name} for name in names], "rows": HEIGHT_WEIGHT}
    practice = {"seed": {}, "typed": {"sums": 3}, "checked": [None], "shown": {"solve": True}}
    text = json.dumps({"format": 1, "table": table, "practice": practice})
    app.after(lambda: upload(app.page, "problem.json", text))
    for name in names:
        expect(step(app.page, 3)).to_contain_text(name)
    expect(app.page.locator(".practice img")).to_have_count(0)
    enter(app.page, 4, ["10.49"])


def test_a_large_table_offers_new_numbers_instead(app):
    app.follow(link([(n, n * n) for n in range(20)], tab="practice"))
    expect(app.page.get_by_role("tabpanel")).to_contain_text("20 rows, too many to work by hand")
    expect(app.page.get_by_role("button", name="Practise on this table")).to_have_count(0)
    expect(app.page.get_by_role("button", name="New numbers")).to_be_visible()


def test_in_a_sandboxed_embed_on_a_phone(new_app, tmp_path):
    app = new_app(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    address = f"{app.url}index.html#practice=42&embed=1&panels=practice&locked=1"
    (tmp_path / "course.html").write_text(
        '<!doctype html><meta name="viewport" content="width=device-width">'
        '<link rel="icon" href="data:,">'
        f'<iframe sandbox="allow-scripts" width="320" height="2200" src="{address}"></iframe>'
    )
    with serving(tmp_path) as url:
        app.hosts.add(url.split("/")[2])
        app.page.goto(f"{url}course.html")
        frame = app.page.frames[1]
        app.report(frame)
        third = step(frame, 3)
        for field, value in zip(
            third.get_by_role("textbox").all(), line(SEED_42)[::-1], strict=True
        ):
            field.tap()
            for key in value.lstrip("-") + "±" * value.startswith("-"):
                if key.isdigit():
                    app.page.keyboard.type(key)
                else:
                    third.get_by_text(key, exact=True).tap()
        press(third, "Check")
        expect(third.get_by_role("status")).to_contain_text("Right.")
        assert frame.evaluate("document.documentElement.scrollWidth") <= 320
        app.after(lambda: press(frame, "New numbers"), frame)
        assert re.search(
            r"#practice=\d+&embed=1&panels=practice&locked=1$", frame.evaluate("location.hash")
        )
        expect(third.get_by_role("textbox").first).to_have_value("")


def first_field(page, number):
    return step(page, number).get_by_role("textbox").first


def test_working_outlasts_leaving_practice_and_is_in_a_link_made_then(app):
    page = app.page
    app.follow("#practice=42")
    enter(page, 3, line(SEED_42)[::-1])
    press(page, "Leave practice")
    url = shared_link(page)
    press(page, "Practise on this table")
    expect(step(page, 3).get_by_role("status")).to_contain_text("Right.")
    app.follow("#" + url.split("#")[1])
    press(page, "Practise on this table")
    expect(first_field(page, 3)).to_have_value(line(SEED_42)[1])


def test_undo_takes_back_one_check_or_one_field_and_start_again_offers_it(app):
    page = app.page
    app.follow("#practice=43")
    first_field(page, 4).press_sequentially("12")
    first_field(page, 5).press_sequentially("345")
    press(step(page, 5), "Check")
    expect(step(page, 5).get_by_role("status")).to_contain_text("Not right")
    page.keyboard.press("Control+z")
    expect(step(page, 5).get_by_role("status")).to_be_empty()
    expect(first_field(page, 5)).to_have_value("345")
    page.keyboard.press("Control+z")
    expect(first_field(page, 5)).to_have_value("")
    expect(first_field(page, 4)).to_have_value("12")
    press(page, "Start again")
    expect(first_field(page, 4)).to_have_value("")
    banner_undo(page)
    expect(first_field(page, 4)).to_have_value("12")
