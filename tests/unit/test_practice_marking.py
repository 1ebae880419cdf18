"""Marking whole problems. The expected numbers were worked on paper, as the comments show."""

import itertools
import json
import math
import re
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from teaching_helpers import document, view

from normaleq.session import Session

# Σt = 6, Σt² = 14, Σy = 12, Σty = 23, det = 20, so y = 3/2 + t; the residuals are ±1/2.
SMALL = {"t": [0, 1, 2, 3], "y": [1, 3, 4, 4]}
WORKED = {
    "matrices": "1 0 1  1 1 3  1 2 4  1 3 4",
    "sums": "4 6 12  6 14 23",
    "solve": "3/2 1",
    "sse": "1",
    "predict": "6.5",
}


def small(**parts):
    return document(SMALL, "y ~ t", predictions=[{"t": "5"}], **parts)


def heights():
    return document(predictions=[{"H": "170"}])


def marks(opened, **typed):
    checked = {step: [t.strip("_") for t in text.split()] for step, text in typed.items()}
    steps = view("practice", opened | {"practice": {"checked": checked}})["steps"]
    return {step["name"]: step["marks"] for step in steps}


def statuses(step):
    return " ".join(mark["status"] for mark in step)


def all_right(marked):
    return {mark["status"] for step in marked.values() for mark in step} == {"right"}


def test_a_correct_solution_in_either_column_order():
    assert all_right(marks(small(), **WORKED))
    other = {"matrices": "0 1 1  1 1 3  2 1 4  3 1 4", "sums": "14 6 23  6 4 12", "solve": "1 1.5"}
    assert all_right(marks(small(), **WORKED | other))


def test_the_order_comes_from_later_work_if_a_is_skipped_and_the_worked_step_follows_it():
    practice = {"checked": {"solve": ["1", "1.5"]}, "shown": {"matrices": True}}
    steps = view("practice", small(practice=practice))["steps"]
    assert statuses(steps[2]["marks"]) == "right right"
    unmarked = re.sub(r'\{"data-rows"[^}]*\}', "{}", json.dumps(steps[0]))
    assert '["mtd", {}, [["mn", {}, "3"]]], ["mtd", {}, [["mn", {}, "1"]]]' in unmarked


def test_what_is_typed_counts_unchecked_but_gets_no_mark():
    checked = {"solve": ["1", "1.5"]}
    typed = checked | {"matrices": WORKED["matrices"].split()}
    problem = view("practice", small(practice={"typed": typed, "checked": checked}))
    first, _, third, *_ = problem["steps"]
    assert first["marks"] == [None] * 12
    assert statuses(third["marks"]) == "wrong wrong"
    assert "swapped" in third["marks"][0]["message"]
    assert (problem["order"], third["note"]) == ([0, 1], [])


def test_an_entry_changed_since_its_check_counts_as_it_is_now():
    checked = {"sums": WORKED["sums"].split(), "solve": ["0", "2"]}
    typed = checked | {"sums": ["4", "6", "12", "6", "14", "28"]}
    steps = view("practice", small(practice={"typed": typed, "checked": checked}))["steps"]
    assert steps[1]["marks"][-1] is None
    assert statuses(steps[2]["marks"]) == "carried carried"


def test_another_order_is_announced_and_cannot_go_against_a_worked_step():
    practice = {"checked": {"solve": ["1", "1.5"]}}
    problem = view("practice", small(practice=practice))
    assert problem["order"] == [1, 0]
    assert "In your order" in problem["steps"][2]["note"][0]
    practice |= {"shown": {"matrices": True}, "orderShown": [0, 1]}
    steps = view("practice", small(practice=practice))["steps"]
    assert statuses(steps[2]["marks"]) == "wrong wrong"


def test_the_users_own_letters_cannot_be_swapped():
    line = document(SMALL, "y = mt + b")
    assert statuses(marks(line, solve="1 1.5")["solve"]) == "right right"
    assert statuses(marks(line, solve="1.5 1")["solve"]) == "wrong wrong"


@pytest.mark.parametrize("typed", [{"matrices": ["", "1"]}, {"solve": ["1", "7"]}])
def test_one_entry_does_not_reorder_the_problem(typed):
    assert view("practice", small(practice={"typed": typed}))["order"] == [0, 1]


@pytest.mark.parametrize(
    ("step", "typed", "place", "said"),
    [
        ("matrices", "0 0 1  0 1 3  0 2 4  0 3 4", 3, "column of ones"),
        ("matrices", "_ 0 1  _ 1 3  _ 2 4  _ 3 4", 3, "column of ones"),
        ("matrices", "0 _ 1  1 _ 3  2 _ 4  3 _ 4", 4, "column of ones"),
        ("matrices", "0 1 1  1 3 3  2 4 4  3 4 4", 4, "column of ones"),
        ("matrices", "1 1 0  1 3 1  1 4 2  1 4 3", 4, "b holds what is predicted"),
        ("sums", "4 6 12  6 36 72", 4, "product of two column totals"),
        ("solve", "0 23/14", 1, "through the origin"),
        ("solve", "_ 1.64", 1, "through the origin"),
        ("solve", "-1.5 1", 0, "sign"),
        ("solve", "1 1.5", 0, "swapped"),
        ("solve", "30 20", 0, "determinant"),
        ("solve", "15.3 8.2", 0, "negated"),  # (14·12 + 6·23)/20 and (6·12 + 4·23)/20
        ("solve", "-4.5 12.5", 1, "change places"),  # (4·12 - 6·23)/20 and (14·23 - 6·12)/20
        ("sse", "0", 0, "not squared"),
        ("sse", "2", 0, "not squared"),
        ("sse", "0.25", 0, "mean"),
        ("predict", "5", 0, "constant was left out"),
        ("predict", "3.5", 0, "wrong sign"),
    ],
)
def test_the_usual_slips_are_named(step, typed, place, said):
    earlier = dict(list(WORKED.items())[: list(WORKED).index(step)])
    mark = marks(small(), **earlier, **{step: typed})[step][place]
    assert mark["status"] == "wrong"
    assert said in mark["message"]


def test_a_mistake_is_carried_forward_and_a_new_one_is_told_apart():
    # With Σty = 28: c = (0, 2), the residuals are 1, 1, 0, -2, and the prediction is 10.
    slipped = WORKED | {"sums": "4 6 12  6 14 28", "solve": "0 2", "sse": "6", "predict": "11"}
    marked = marks(small(), **slipped)
    assert statuses(marked["sums"]) == "right right right right right wrong"
    assert statuses(marked["solve"] + marked["sse"]) == "carried carried carried"
    assert statuses(marked["predict"]) == "wrong"
    assert "new mistake" in marked["predict"][0]["message"]


def test_a_miscopied_cell_is_carried_through_steps_left_blank():
    # With the last y as 9: Σy = 17 and Σty = 38, so c = (1/2, 5/2) and the prediction is 13.
    marked = marks(small(), matrices="1 0 1  1 1 3  1 2 4  1 3 9", predict="13")
    assert statuses(marked["predict"]) == "carried"


def test_a_singular_system_of_the_students_own_does_not_stop_the_marking():
    marked = marks(small(), sums="1 1 1  1 1 1", solve="1.5 7")
    assert statuses(marked["solve"]) == "right wrong"


@pytest.mark.parametrize(
    ("typed", "step", "status"),
    [
        ({"solve": "0.63 -42.53", "predict": "64.57"}, "predict", "close"),  # 107.1 - 42.53
        ({"solve": "1121/1768 -37597/884", "predict": "64.57"}, "predict", "close"),
        ({"solve": "0.63 -41.868"}, "solve", "close"),  # 61.2 - 0.63·163.6
        ({"solve": "0.63 -42.53", "sse": "12.695"}, "sse", "close"),
        ({"solve": "0.634 -42.531", "predict": "65.249"}, "predict", "right"),
        ({"solve": "0.63405 -42.531", "sse": "10.49"}, "sse", "right"),
    ],
)
def test_rounding_early_is_named_where_it_does_harm(typed, step, status):
    mark = marks(heights(), **typed)[step][-1]
    assert mark["status"] == status
    assert ("rounded too early" in mark["message"]) == (status == "close")


def test_no_answer_is_sent_until_its_step_is_asked_for():
    hidden = json.dumps(view("practice", heights() | {"practice": {"checked": {"sse": ["1"]}}}))
    assert not any(n in hidden for n in ("134532", "50510", "1121", "0.634", "10.49", "65.2"))
    shown = json.dumps(view("practice", heights() | {"practice": {"shown": {"sums": True}}}))
    assert ("134532" in shown, "1121" in shown) == (True, False)


def test_weights_categories_and_logarithms():
    weighted = document({"x": [1, 2], "y": [1, 4], "w": [3, 1]}, "y ~ x - 1", weights="w")
    # 3·1 + 4 = 7 and 3·1 + 8 = 11; 3·(4/7)² + (6/7)² = 12/7; the middle of x is 1.5.
    typed = {"matrices": "1 1 2 4", "sums": "7 11", "solve": "11/7", "sse": "12/7"}
    assert all_right(marks(weighted, **typed, predict="33/14"))
    assert "weight" in marks(weighted, sums="5 9")["sums"][0]["message"]
    groups = document({"g": ["a", "a", "b"], "y": [1, 3, 7]}, "y ~ g")
    typed = {"matrices": "1 0 1  1 0 3  1 1 7", "sums": "3 1 11  1 1 7", "solve": "2 5"}
    assert all_right(marks(groups, **typed, sse="2", predict="2"))
    logs = document({"x": [2, 4], "y": [1, 2]}, "y ~ log(x) - 1")
    typed = {
        "matrices": "0.693 1 1.386 2",
        "sums": "2.401 3.465",
        "solve": f"{1 / math.log(2):.3f}",
    }
    assert all_right(marks(logs, **typed, sse="0", predict="1.585"))


@pytest.mark.parametrize("digits", [3, 4])
@pytest.mark.parametrize("go_on_rounded", list(itertools.product((True, False), repeat=3)))
def test_exact_working_from_rounded_logarithms_is_right(digits, go_on_rounded):
    typed, choices = {}, iter(go_on_rounded)

    def write(step, values):
        typed[step] = " ".join(f"{value:.{digits}g}" for value in np.ravel(values))
        written = np.array(typed[step].split(), float).reshape(np.shape(values))
        return written if next(choices, True) else values

    xs, ys = [2, 3, 5, 8, 13], [3, 4, 7, 8, 11]
    rows = write("matrices", np.column_stack([np.ones(5), np.log(xs), ys]))
    system = write("sums", rows[:, :2].T @ rows)
    c = write("solve", np.linalg.solve(system[:, :2], system[:, 2]))
    write("sse", np.sum((rows[:, 2] - rows[:, :2] @ c) ** 2))
    write("predict", c[0] + c[1] * float(f"{math.log(3):.{digits}g}"))
    logs = document({"x": xs, "y": ys}, "y ~ log(x)", predictions=[{"x": "3"}])
    assert all_right(marks(logs, **typed))
    assert statuses(marks(logs, **typed | {"sse": "5"})["sse"]) == "wrong"


def test_rounding_that_ruins_the_equations_is_pointed_out():
    # Σ log x = 13.845 and Σ log² x = 63.898; the exact line is y = -696.9 + 151.5 log x.
    logs = document({"x": [100, 101, 102], "y": [1, 2, 4]}, "y ~ log(x)")
    # With det = 3·63.9 - 13.8² = 1.26, c = (63.9·7 - 13.8·32.3, 3·32.3 - 13.8·7)/1.26.
    marked = marks(logs, sums="3 13.8 7  13.8 63.9 32.3", solve="1.238 0.2381")
    assert statuses(marked["solve"]) == "right right"
    assert "far from it" in marked["solve"][0]["message"]
    # log x is 4.61 in each row, so the rounded columns are in proportion.
    logs = document({"x": [100.1, 100.2, 100.3], "y": [1, 2, 4]}, "y ~ log(x)")
    marked = marks(
        logs, matrices="1 4.61 1  1 4.61 2  1 4.61 4", sums="3 13.83 7  13.83 63.7563 32.27"
    )
    assert statuses(marked["sums"]) == "right close right close close close"
    assert "no single solution" in marked["sums"][1]["message"]


def test_after_a_mistake_the_digits_in_the_calculator_are_carried_too():
    # With Σt² = 16 and Σty = 24, c = (12/7, 6/7), and the prediction is 42/7.
    marked = marks(small(), sums="4 6 12  6 16 24", solve="1.71 0.857", predict="6")
    assert statuses(marked["solve"] + marked["predict"]) == "carried carried carried"


def test_an_answer_may_carry_the_tables_own_units():
    spring = document({"x": [1, 2], "F": [2, 5]}, "F ~ x - 1", predictions=[{"x": "5"}])
    spring["table"]["columns"] = [{"name": "x", "unit": "m"}, {"name": "F", "unit": "N"}]
    checked = {"solve": ["2.4 N/m"], "sse": ["0.2 N²"], "predict": ["F = 12 N"]}
    steps = view("practice", spring | {"practice": {"checked": checked}})["steps"]
    assert [statuses(step["marks"]) for step in steps[2:]] == ["right"] * 3
    assert steps[4]["marks"][0]["text"] == "F = 12 N"


@pytest.mark.parametrize("name", ["code", "file"])
def test_no_export_is_made_even_before_anything_is_typed(name):
    request = {"document": small(practice={}), "views": {name: {"name": "coefficients"}}}
    assert json.loads(Session().call("fit", json.dumps(request)))["views"][name] is None


@pytest.mark.parametrize(
    ("opened", "said"),
    [
        (document({"x": range(13), "y": range(13)}, "y ~ x"), "13 rows"),
        (document(model="W ~ poly(H, 4)"), "5 coefficients"),
        (document({"x": [2, 2, 2], "y": [1, 2, 3]}, "y ~ x"), "x never varies"),
    ],
)
def test_what_cannot_be_practised_is_refused_with_a_remedy(opened, said):
    refusal = view("practice", opened | {"practice": {}})["refusal"]
    assert said in refusal["cause"]
    assert "new numbers" in refusal["remedy"]


@settings(max_examples=25)
@given(st.lists(st.tuples(st.integers(-9, 9), st.integers(-9, 9)), min_size=2, max_size=6))
def test_the_textbook_formulas_are_always_marked_right(points):
    xs, ys = zip(*points, strict=True)
    assume(len(set(xs)) > 1)
    n, xx, xy = len(xs), sum(x * x for x in xs), sum(x * y for x, y in points)
    slope = Fraction(n * xy - sum(xs) * sum(ys), n * xx - sum(xs) ** 2)
    constant = (sum(ys) - slope * sum(xs)) / n
    marked = marks(
        document({"x": xs, "y": ys}, "y ~ x", predictions=[{"x": "10"}]),
        matrices=" ".join(f"{x} 1 {y}" for x, y in points),
        sums=f"{xx} {sum(xs)} {xy} {sum(xs)} {n} {sum(ys)}",
        solve=f"{float(slope):.4g} {float(constant):.4g}",
        sse=str(sum((y - constant - slope * x) ** 2 for x, y in points)),
        predict=str(constant + 10 * slope),
    )
    assert all_right(marked)
