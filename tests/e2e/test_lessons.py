"""Each lesson as a student meets it, with wrong answers and right ones worked on paper."""

import json
import re

import pytest
from kept import banner_undo
from playwright.sync_api import expect
from sheet import cell, choose, exact, latest, type_in, upload

from tools.paths import ROOT, SITE


class Student:
    def __init__(self, app):
        self.app, self.page, self.lesson = app, app.page, app.page.locator(".lesson")

    def press(self, label):
        self.lesson.get_by_role("button", name=label).click()
        return latest(self.app)

    def turn(self):
        expect(self.lesson.locator(".unread, .warning")).to_have_count(0)
        expect(self.lesson).not_to_contain_text(re.compile(r"…|\{\{|\$"))
        return self.press("Next:")

    def reads(self, *texts):
        for text in texts:
            expect(self.lesson).to_contain_text(text)

    def answers(self, number, text, remark="Right."):
        question = self.lesson.locator(".question").nth(number - 1)
        if question.get_by_role("textbox").count():
            question.get_by_role("textbox").fill(text)
            self.page.keyboard.press("Enter")
        else:
            question.get_by_role("button").filter(has_text=text).click()
        expect(question.locator(".remark")).to_contain_text(remark)

    def finds_it_accessible(self):
        for scheme in ("dark", "light"):
            self.page.emulate_media(color_scheme=scheme)
            expect(self.page.locator("html")).to_have_attribute("data-theme", scheme)
            self.app.assert_accessible()


def study(app, name):
    app.follow(f"#example={name}")
    latest(app)
    return Student(app)


def test_height_weight(app):
    student = study(app, "height-weight")
    student.answers(1, "spam", "Not right. Spam and not spam are two classes.")
    student.answers(1, "delivery")
    assert exact(student.turn()) == ["25255/67266"]  # 50510/134532
    student.reads("5 equations in one unknown", "0.34694")
    student.answers(1, "2.5", "Not right")
    student.answers(1, "72/180")
    student.turn()
    student.answers(1, "0.4", "Close")
    student.answers(1, "0.375")
    student.answers(2, "65.26", "comes next")
    student.press("Hint")
    student.reads("keep plenty of digits")
    student.finds_it_accessible()
    student.press("Show the answer")
    student.reads("The answer is 63.826")
    assert exact(student.turn()) == ["1121/1768", "-37597/884"]
    student.answers(1, "65.3")
    student.turn()
    student.reads("58.035", "63.826", "10.492", "65.258")
    student.answers(1, "origin", "Not right")
    student.answers(1, "constant")
    student.answers(2, "never")
    student.press("Practise by hand")
    expect(app.page.locator("main")).not_to_contain_text("10.492")
    student.press("Return to the lesson")
    student.press("Close the lesson")
    expect(student.lesson).to_have_count(0)


def test_three_points(app):
    student = study(app, "three-points")
    student.answers(1, "not square")
    student.turn()
    student.answers(1, "6", "multiplied by itself")
    student.answers(1, "14")
    student.answers(2, "34")
    student.turn()
    student.answers(1, "-6", "sign")
    student.answers(1, "6")
    student.answers(2, "1/2", "change places")
    student.answers(2, "7/3")
    student.turn()
    student.answers(1, "1")
    student.answers(2, "2")
    student.turn()
    assert student.press("Lift the middle point")["summary"]["sse_exact"] == "6"
    student.reads("squares, is 6.")
    student.answers(1, "The SSE", "Not right")


def test_derivation(app):
    student = study(app, "derivation")
    student.answers(1, "(d+1)×n", "Not right")
    student.turn()
    student.answers(1, "6")  # 1 + 0 + 4 + 1
    student.press("Draw this line")
    expect(app.page.locator(".answer")).not_to_contain_text("1.2")
    student.turn()
    student.answers(1, "8", "sign")
    student.answers(1, "-8")
    student.turn()
    student.answers(1, "6/5")
    student.turn()
    student.reads("2 columns and rank 2")
    assert student.press("same x")["status"] == "singular"
    student.reads("2 columns and rank 1")
    student.answers(1, "None", "Not right")
    student.answers(1, "Infinitely")


def test_outlier(app):
    student = study(app, "outlier")
    student.reads("slope is −0.29", "it is 4.07")
    assert exact(student.press("Leave out row 8"))[1] == "57/14"  # 114/28
    student.answers(1, "No:")
    assert student.turn()["rows"]["used"] == 8
    student.answers(1, "-20.35", "residual itself")
    student.answers(1, "414")
    student.answers(2, "9 times")
    student.turn()
    assert exact(student.press("in the middle"))[1] == "57/14"
    student.answers(1, "It tilts", "Not right")
    student.answers(1, "shifts")
    student.turn()
    student.answers(1, "Find out")
    assert student.press("Correct the score")["summary"]["r_squared"] > 0.98


def test_singular(app):
    student = study(app, "singular")
    assert latest(app)["status"] == "singular"
    student.reads("fahrenheit = 1.8·celsius + 32")
    student.answers(1, "3", "dependent one too")
    student.answers(1, "2")
    for cure, answer in (("Celsius only", "Nothing"), ("baseline", "16"), ("three more", "No:")):
        assert student.turn()["status"] == "singular"
        assert student.press(cure)["status"] == "unique"
        student.answers(1, answer)


def test_floating_point(app):
    student = study(app, "floating-point")
    assert len(student.press("Degree 10")["terms"]) == 11
    wrong = student.lesson.locator("s").all_inner_texts()
    assert len(wrong[0]) > len(wrong[1]) + 4
    student.answers(1, "lstsq", "Not right")
    student.answers(1, "inv")
    student.finds_it_accessible()
    student.turn()
    digits = [row.split()[1:] for row in student.lesson.locator("tbody tr").all_inner_texts()]
    assert min(map(int, digits[0])) >= 13
    assert int(digits[9][0]) <= 1 < 5 <= int(digits[9][1])
    student.answers(1, digits[6][1], "count for lstsq")
    student.answers(1, digits[6][0])
    student.turn()
    student.answers(1, "4")
    student.turn()
    student.answers(1, "does not round")


def test_the_other_tables(app):
    student = study(app, "anscombe")
    for name in ("Set III", "Set IV"):
        slope = student.press(name)["terms"][1]["estimate"]
        assert slope == pytest.approx(0.5, abs=0.001)
        student.reads("intercept is 3, the slope is 0.5", "is 0.67")
    choose(app.page, "Examples", "A curve")
    expect(app.page.locator(".answer")).to_contain_text("height")
    assert latest(app)["terms"][2]["estimate"] == pytest.approx(-4.9, abs=0.1)
    choose(app.page, "Examples", "Penguins")
    expect(app.page.locator("footer")).to_contain_text("Gorman")
    penguins = latest(app)
    assert (penguins["rows"]["used"], len(penguins["terms"])) == (342, 4)


def test_figures_and_marks_follow_an_edit(app):
    student = study(app, "three-points")
    student.turn()
    student.answers(1, "14")
    type_in(app.page, 1, 0, "4")
    expect(student.lesson.locator(".remark")).to_contain_text("Not right")
    student.answers(1, "29")


def switch_steps(app, label):
    app.page.get_by_role("tab", name="Steps").click()
    app.page.get_by_role("button", name="Options").click()
    app.page.get_by_role("radio", name=label).click()
    latest(app)


def test_the_order_of_the_columns_changes_no_answer(app):
    student = study(app, "three-points")
    student.turn()
    switch_steps(app, "Ones last")
    student.reads("counts the points: 3")
    student.answers(1, "14")
    student.turn()
    student.answers(2, "7/3")
    assert exact(student.turn()) == ["2", "1"]
    student.answers(1, "1")
    student.answers(2, "2")


def test_the_gradient_is_the_same_in_the_text_and_in_the_picture(app):
    student = study(app, "derivation")
    student.press("3. The gradient")
    student.answers(1, "-8", "−8 for the intercept")
    student.press("See it on the loss surface")
    expect(app.page.locator(".picture")).to_contain_text("−8 for the intercept and −22 for x")


def test_a_page_that_does_not_hold_says_so_and_offers_the_way_back(app):
    student = study(app, "singular")
    student.turn()
    type_in(app.page, 2, 1, "60")
    student.reads("give the same temperatures")
    expect(student.lesson.locator(".question")).to_have_count(0)
    student.finds_it_accessible()
    student.press("Restore the page's table and fit")
    expect(student.lesson.locator("h3")).to_be_focused()
    student.reads("dropping a dependent column")
    banner_undo(app.page)
    expect(cell(app.page, 2, 1)).to_have_text("60")


def test_the_way_back_from_another_model_keeps_an_edit(app):
    student = study(app, "three-points")
    type_in(app.page, 1, 1, "4")
    app.page.get_by_label("intercept", exact=True).press("Space")
    student.reads("This page is about y ~ x")
    assert len(student.press("Restore the page's fit")["terms"]) == 2
    student.reads("Why not simply")
    expect(cell(app.page, 1, 1)).to_have_text("4")


def test_an_edit_outlasts_a_turn_of_the_page_unless_the_table_is_another(app):
    student = study(app, "outlier")
    type_in(app.page, 8, 1, "45")
    student.turn()
    expect(cell(app.page, 8, 1)).to_have_text("45")
    student.press("4. What to do")
    student.reads("the lesson's own table")
    expect(cell(app.page, 8, 1)).to_have_text("45")

    student = study(app, "singular")
    type_in(app.page, 1, 2, "13")
    student.press("3. The dummy trap")
    expect(app.page.locator(".messages")).to_contain_text("replaced a change")
    banner_undo(app.page)
    expect(cell(app.page, 1, 2)).to_have_text("13")
    student.reads("A singular design")


def test_the_headline_waits_for_the_answer_that_it_would_give_away(app):
    student = study(app, "height-weight")
    student.press("3. The fit through")
    tool = app.page.locator(".workbench")
    expect(tool).to_contain_text("Hidden until")
    expect(tool).not_to_contain_text(re.compile(r"0\.375|63\.8"))
    help_ = student.lesson.locator(".question .link").first
    help_.dblclick()
    expect(help_).to_have_text("Show the answer")
    help_.click()
    expect(tool).to_contain_text("0.37545")
    help_.click()
    expect(tool).to_contain_text("Hidden until")
    student.answers(1, "0.375")
    expect(tool).to_contain_text("0.37545")
    student.turn()
    expect(tool).not_to_contain_text("65.2")


@pytest.mark.parametrize("width", [1366, 375])
def test_all_the_columns_are_in_view_on_every_page(new_app, width):
    app = new_app(viewport={"width": width, "height": 768})
    app.open()
    for name in ("height-weight", "outlier", "singular"):  # The others have only x and y.
        student = study(app, name)
        for button in student.lesson.get_by_role("navigation").get_by_role("button").all():
            button.click()
            latest(app)
            assert app.page.locator(".sheet").evaluate("(e) => e.scrollWidth <= e.clientWidth")


def test_on_a_phone_the_plot_stays_under_a_drag_that_leaves_what_the_page_assumes(new_app):
    app = new_app(viewport={"width": 375, "height": 740})
    app.open("#example=outlier")
    student, point = Student(app), app.page.locator('.main-plot [data-row="1"]')
    app.page.locator(".main-plot").scroll_into_view_if_needed()
    height, box = student.lesson.bounding_box()["height"], point.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    app.page.mouse.move(x, y)
    app.page.mouse.down()
    app.page.mouse.move(x, y - 120, steps=4)
    student.reads("the first seven lie near a sloping line")
    assert student.lesson.bounding_box()["height"] == pytest.approx(height, abs=1)
    app.page.mouse.up()


def test_a_format_1_lesson_with_positions_for_terms_still_works(app):
    stored = (ROOT / "tests/e2e/format-1/lesson.json").read_bytes()
    app.after(lambda: upload(app.page, "old.json", stored))
    student = Student(app)
    student.answers(1, "not square")
    for answers in (("14", "34"), ("6", "7/3"), ("1", "2")):
        student.turn()
        for number, answer in enumerate(answers, 1):
            student.answers(number, answer)
    student.turn()
    student.press("Lift the middle point")
    student.reads("squares, is 6.")


def test_a_choice_can_be_right_by_the_figures(app):
    choices = [{"text": "Up", "right": "coef(H) > 0"}, {"text": "Down", "right": "coef(H) < 0"}]
    blocks = [{"ask": "Which way?", "choices": choices}]
    student = open_copy(app, {"title": "T", "pages": [{"title": "p", "blocks": blocks}]})
    student.answers(1, "Down", "Not right")
    type_in(app.page, 1, 1, "200")
    expect(student.lesson.locator(".remark")).to_contain_text("Right.")


def test_the_first_page_reads_without_python_and_a_phone_finds_its_way_back(new_app):
    app = new_app(viewport={"width": 360, "height": 640}, has_touch=True)
    app.context.route("**/*.wasm", lambda route: None)
    app.goto("#example=outlier")
    student = Student(app)
    student.reads("Without row 8 it is 4.07")
    student.answers(1, "No:")
    button = student.lesson.get_by_role("button", name="Leave out row 8")
    button.click()
    app.page.get_by_role("button", name="Back to the lesson").click()
    expect(button).to_be_in_viewport()
    assert app.page.evaluate("document.documentElement.scrollWidth") <= 360
    app.context.unroute_all(behavior="ignoreErrors")


def test_the_lesson_in_the_manual_works(app):
    manual = (ROOT / "docs/teaching.md").read_text(encoding="utf-8")
    app.after(lambda: upload(app.page, "mine.json", manual.split("```json")[1].split("```")[0]))
    student = Student(app)
    student.reads("These 4 points")
    student.answers(1, "41/30")


def open_copy(app, lesson, names=("H", "W")):
    """An instructor's copy of a bundled example."""
    example = json.loads((SITE / "examples/height-weight.json").read_bytes())
    example["document"] |= {"lesson": lesson, "model": "", "predictions": []}
    example["document"]["table"]["columns"] = [{"name": name} for name in names]
    app.after(lambda: upload(app.page, "mine.json", json.dumps(example)))
    return Student(app)


def test_markup_and_tex_from_a_file_stay_text(app):
    names = ("<img src=x>", r"\frac{a}{b}$")
    blocks = [
        r"<script>alert(1)</script> costs \$5, *really*",
        r"$$\Rightarrow {{equation}}$$",
        r"$\href{https://example.com}{x}$ $\style{position:fixed}{y}$ $\def\a{\a\a}\a$",
        r"$\text{<b>bold</b>}$ $\color{red}z$ {{nothing}}",
        {"buttons": [{"label": "<i>Break</i>", "set": {"excluded": "all"}}]},
    ]
    student = open_copy(
        app, {"title": "<u>T</u>", "pages": [{"title": "p", "blocks": blocks}]}, names
    )
    student.reads("<script>alert(1)</script> costs $5, really", *names, "<b>bold</b>", "<u>T</u>")
    student.reads("no number called “nothing”")
    expect(student.lesson.locator(".unread")).to_have_count(3)
    expect(student.lesson.locator("img, script, b, u, i, a, [href], math [style]")).to_have_count(0)
    student.press("Break")
    expect(app.page.get_by_role("alert").first).to_contain_text("“excluded” is malformed")


def test_a_malformed_lesson_names_its_fault_and_leaves_the_tool_working(app):
    open_copy(app, {"title": "T", "pages": [{"title": "p", "blocks": ["", {"ask": 3}]}]})
    expect(app.page.locator(".lesson-slot")).to_contain_text("lesson.pages.0.blocks.1.ask")
    expect(app.page.locator(".answer")).to_contain_text("0.63405")


def test_answers_checked_or_not_outlast_a_page_another_example_and_a_reload(app):
    student = study(app, "three-points")
    student.turn()
    student.answers(1, "14")
    fields = student.lesson.get_by_label("Your answer")
    fields.last.fill("33")
    student.turn()
    student.press("Back")
    choose(app.page, "Examples", "A curve")
    expect(student.lesson).to_have_count(0)
    app.page.reload()
    choose(app.page, "Examples", "Three points")
    expect(fields.last).to_have_value("33")
    expect(student.lesson.locator(".remark")).to_have_text(re.compile("Right."))
    app.page.get_by_title("Undo").click()
    expect(fields.last).to_have_value("")
    expect(fields.first).to_have_value("14")


def test_practice_from_a_lesson_is_taken_up_where_it_was_left(app):
    student = study(app, "height-weight")
    student.lesson.get_by_role("navigation").get_by_role("button").last.click()
    student.press("Practise by hand")
    field = app.page.locator(".practice-step").get_by_role("textbox").first
    field.fill("147")
    student.press("Return to the lesson")
    student.press("Practise by hand")
    expect(field).to_have_value("147")


def test_a_lesson_offers_undo_when_it_replaces_the_readers_change_or_closes(app):
    student = study(app, "anscombe")
    student.press("Set III")
    expect(app.page.locator(".messages")).not_to_contain_text("replaced")
    type_in(app.page, 1, 1, "99")
    student.press("Set IV")
    banner_undo(app.page)
    expect(cell(app.page, 1, 1)).to_have_text("99")
    student.press("Close the lesson")
    banner_undo(app.page)
    expect(student.lesson).to_be_visible()
