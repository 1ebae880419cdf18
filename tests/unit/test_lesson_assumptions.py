"""What a lesson's page assumes, its conditions, and when it hides the headline."""

import pytest
from teaching_helpers import document, view

THREE = {"x": [1, 3, 2], "y": [3, 7, 8]}  # y = 2 + 2x, with an SSE of 6
FITS = {"line": {"model": "y ~ x"}, "two": {"model": "y ~ x", "excluded": [3]}}
TABLES = {"own": {"columns": [{"name": "x"}, {"name": "y"}], "rows": [[1, 3], [3, 7.0], [2, "8"]]}}


def page(*blocks, assumes=None, columns=THREE, model="y ~ x", **parts):
    lesson = {"fits": FITS, "tables": TABLES, "assumes": assumes, "pages": [{"blocks": blocks}]}
    return view("lesson", document(columns, model, lesson=lesson, **parts))


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("line.sse = 6", True),
        ("sse<=6 and two.sse < line.sse", True),
        ("sse >= 6 and rank != 2", False),
        ("predict(x=-2) > -2.5", True),
        ("inverse(intercept,intercept) = 2.33", False),
        ("inverse(intercept,intercept)|3 = 2.33", True),
        ("two.residual(3) = 0", False),
        ("two.residual(3) != 0", False),
    ],
)
def test_a_block_has_its_figures_only_while_its_condition_holds(condition, holds):
    figures = page({"when": condition, "text": "{{rows}}"})["figures"]
    assert (figures[condition], "rows" in figures) == ({"holds": holds}, holds)


@pytest.mark.parametrize(
    ("condition", "said"),
    [("sse", "no comparison"), ("see > 1", "no number called"), ("lin.sse > 1", "no fit called")],
)
def test_a_mistyped_condition_is_reported(condition, said):
    assert said in page({"when": condition, "text": ""})["figures"][condition]["error"]
    unmet = page(assumes={"conditions": [{"when": condition, "that": ""}]})["unmet"]
    assert said in unmet["text"]
    assert unmet["restore"] == []


def test_a_choice_is_right_by_its_condition():
    figures = page({"ask": "", "choices": [{"right": "sse > 0"}, {"right": "sse = 0"}]})["figures"]
    assert figures == {"sse > 0": {"holds": True}, "sse = 0": {"holds": False}}


@pytest.mark.parametrize(
    ("fit", "state", "said", "restore"),
    [
        ("line", {"model": "y ~ x - 1"}, "`y ~ x`, and another", ["model"]),
        ("line", {"weights": "x"}, "with no weights", ["weights"]),
        ("two", {}, "without row 3", ["excluded"]),
        ("line", {"columns": {"t": [1, 2], "y": [1, 2]}, "model": "y ~ t"}, "`y ~ x`.", None),
    ],
)
def test_another_fit_than_the_one_assumed_is_named_in_place_of_the_page(fit, state, said, restore):
    made = page("{{sse}}", assumes={"fits": [fit]}, **state)
    assert said in made["unmet"]["text"]
    assert (made["unmet"]["restore"], made["figures"]) == (restore, {})


def test_only_an_assumed_fit_takes_the_order_of_the_one_on_show():
    def first(assumes):
        return page("{{line.Atb(1)}}", assumes=assumes, model="y ~ x + 1")["figures"]["line.Atb(1)"]

    assert first({"fits": ["line"]})["value"] == 40
    assert first(None)["value"] == 18


def test_an_assumed_table_is_compared_by_its_values():
    assumes = {"tables": ["own"]}
    assert page(assumes=assumes)["unmet"] is None
    assert "changed" in page(assumes=assumes, columns=THREE | {"y": [3, 7, 9]})["unmet"]["text"]


@pytest.mark.parametrize(
    ("answer", "settings", "hidden"),
    [
        ("line.coef(x)", {}, True),
        ("line.coef(x)", {"answer.1.1": "3"}, True),
        ("line.coef(x)", {"answer.1.1": "2"}, False),
        ("line.coef(x)", {"shown.answer.1.1": True}, False),
        ("two.coef(intercept)", {}, False),
        ("sse", {}, True),
        ("det", {}, False),
        ("predict(x=4)", {}, True),
        ("predict(x=5)", {}, False),
    ],
)
def test_the_headline_is_hidden_while_it_holds_an_open_answer(answer, settings, hidden):
    made = page({"ask": "", "answer": answer}, view=settings, predictions=[{"x": "4"}])
    assert made["hides_headline"] == hidden
