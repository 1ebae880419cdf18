"""Every bundled page under its buttons, the switches of Steps and seeded edits, against NumPy."""

import json
import re
from random import Random

import numpy as np
import pytest
from lesson_reader import (
    LESSONS,
    PAGES,
    Reading,
    edited,
    start,
    under_each_button,
    under_each_switch,
)
from teaching_helpers import as_math

from normaleq.typeset.text import inline

every_page = pytest.mark.parametrize(("name", "number"), PAGES)


class Fit:
    """The last column on some others, by NumPy. `1` is the intercept."""

    def __init__(self, state, *terms, without=None):
        names = [column["name"] for column in state["table"]["columns"]]
        excluded = state.get("excluded", ()) if without is None else without
        numbered = enumerate(state["table"]["rows"], 1)
        rows = [
            dict(zip(names, row, strict=True)) | {1: 1} for n, row in numbered if n not in excluded
        ]
        cells = [[row[each] for each in (*terms, names[-1])] for row in rows]
        data = np.array([row for row in cells if "" not in row], float)
        self.X, self.y = data[:, :-1], data[:, -1]
        self.coef = np.linalg.lstsq(self.X, self.y)[0]
        self.sse = ((self.y - self.X @ self.coef) ** 2).sum()
        self.rank = np.linalg.matrix_rank(self.X)

    @property
    def loo(self):
        others = ~np.eye(len(self.y), dtype=bool)
        fits = [np.linalg.lstsq(self.X[kept], self.y[kept])[0] for kept in others]
        return np.sqrt(np.mean((self.y - (self.X * fits).sum(axis=1)) ** 2))


def near(said, value):
    """Whether a figure on the page, of three digits or more, is the value."""
    return float(str(said).replace("−", "-")) == pytest.approx(value, rel=6e-3, abs=1e-9)


def origin(s):
    return Fit(s, "H")


def constant(s):
    return Fit(s, "H", 1)


def line(s):
    return Fit(s, 1, "x")


def eight(s):
    return Fit(s, 1, "hours", without=())


def seven(s):
    return Fit(s, 1, "hours", without=[8])


def gradient(s):
    return 2 * line(s).X.T @ (line(s).X[:, 1] - line(s).y)


def same_temperatures(s):
    return Fit(s, 1, "celsius", "fahrenheit").rank == 2


CLAIMS = {
    "One number cannot be both # and #": lambda s, a, b: a != b,
    "best choice leaves an SSE of #": lambda s, a: near(a, origin(s).sse),
    "that is the line with a constant": lambda s: constant(s).loo < origin(s).loo,
    "that is the line through the origin": lambda s: constant(s).loo > origin(s).loo,
    "# kg through the origin and # kg": lambda s, a, b: (
        near(a, origin(s).loo) and near(b, constant(s).loo)
    ),
    "is not square": lambda s: len(line(s).y) > 2,
    "counts the points: #": lambda s, a: near(a, len(line(s).y)),
    "These points do lie on one line": lambda s: near(0, line(s).sse),
    "Some points lie above the line": lambda s: line(s).sse > 1e-9,
    "gradient is # for the intercept .{5} and # for the slope": lambda s, a, b: (
        near(a, gradient(s)[0]) and near(b, gradient(s)[1])
    ),
    "on all eight is #, and the line fitted to all": lambda s, a: near(a, eight(s).sse),
    "changes the slope from # to #": lambda s, a, b: (
        a != b and near(a, seven(s).coef[1]) and near(b, eight(s).coef[1])
    ),
    "slope is # with it and without it": lambda s, a: (
        near(a, seven(s).coef[1]) and near(a, eight(s).coef[1])
    ),
    "leaves row 8 a residual of #": lambda s, a: near(
        a, eight(s).y[7] - eight(s).X[7] @ seven(s).coef
    ),
    "the exam paper says 93": lambda s: s["table"]["rows"][7][1] in ("39", "93"),
    "you get no single equation back": same_temperatures,
    "It is # with both columns and # with": lambda s, a, b: a == b and same_temperatures(s),
    "The constant, #, is the mean rent in the north": lambda s, a: near(a, Fit(s, "N").coef[0]),
    "the intercept is #, the slope is #": lambda s, a, b: (
        near(a, line(s).coef[0]) and near(b, line(s).coef[1])
    ),
    "about # digits to trust, against #": lambda _, a, b: int(a) < int(b),
}
"""Sentences that depend on the table, with # for each figure, and what makes each true."""

ANSWERS = {
    ("height-weight", 3): lambda s: [origin(s).coef[0], 170 * origin(s).coef[0]],
    ("height-weight", 4): lambda s: [constant(s).coef @ [170, 1]],
    ("three-points", 2): lambda s: line(s).X[:, 1] @ np.c_[line(s).X[:, 1], line(s).y],
    ("three-points", 3): lambda s: [
        np.linalg.det(line(s).X.T @ line(s).X),
        np.linalg.inv(line(s).X.T @ line(s).X)[0, 0],
    ],
    ("three-points", 4): lambda s: line(s).coef,
    ("derivation", 2): lambda s: [((line(s).y - line(s).X[:, 1]) ** 2).sum()],
    ("derivation", 3): lambda s: gradient(s)[:1],
    ("derivation", 4): lambda s: line(s).coef[1:],
    ("outlier", 2): lambda s: [(eight(s).y[7] - eight(s).X[7] @ eight(s).coef) ** 2],
    ("singular", 1): lambda _: [2],
    ("singular", 3): lambda s: Fit(s, "S").coef - Fit(s, "N").coef,
}


def said(claim, text):
    return re.search(claim.replace("#", r"(−?\d+(?:\.\d+)?)"), text)


def assert_true(reading, page):
    assert not reading.errors
    text = reading.text
    for claim, is_true in CLAIMS.items():
        if match := said(claim, text):
            assert is_true(reading.state, *match.groups()), match[0]
    if page in ANSWERS:
        assert reading.answers == pytest.approx(list(ANSWERS[page](reading.state)), abs=1e-7)


@every_page
def test_a_page_is_true_under_each_button_and_each_switch_of_steps(name, number):
    states = under_each_button(start(name, number))
    for state in (*states, *(switched for each in states for switched in under_each_switch(each))):
        reading = Reading(state)
        assert reading.unmet is None
        assert_true(reading, (name, number))


@every_page
def test_after_seeded_edits_a_page_is_true_or_has_a_way_back(name, number):
    random, first = Random(f"{name} {number}"), start(name, number)
    for _ in range(25):
        state = random.choice(under_each_button(first))
        for _ in range(random.randint(1, 3)):
            state = edited(state, random)
        if (reading := Reading(state)).is_refused:
            continue
        if not reading.unmet:
            assert_true(reading, (name, number))
        elif keys := reading.unmet["restore"]:
            unmet = Reading(state | {key: first.get(key) for key in keys}).unmet
            assert unmet is None or unmet["restore"] is None


def test_letters_that_a_student_types_do_not_replace_those_of_the_text():
    first = start("three-points", 4)
    assert Reading(first | {"model": "y = a*x + b"}).text == Reading(first).text


def test_each_claim_is_made_by_some_page():
    states = [state for page in PAGES for state in under_each_button(start(*page))]
    dragged = start("height-weight", 5)
    rows = [
        [h, str(w)]
        for (h, _), w in zip(dragged["table"]["rows"], (57, 57, 63, 63, 69), strict=True)
    ]
    states.append(dragged | {"table": dragged["table"] | {"rows": rows}})
    texts = [Reading(state).text for state in states]
    assert [claim for claim in CLAIMS if not any(said(claim, text) for text in texts)] == []
    assert said("that is the line through the origin", texts[-1])
    assert origin(states[-1]).loo < constant(states[-1]).loo


@every_page
def test_no_open_question_has_its_answer_in_the_headline(name, number):
    for reading in map(Reading, under_each_button(start(name, number))):
        headline = reading.headline
        equation = inline(*map(as_math, headline["equation"] or ()))
        shown = json.dumps([equation, headline["figures"], headline["predictions"]])
        figures = re.findall(r"\d+\.?\d*", re.sub(r"\\u....", " ", shown))
        asked = [
            b["answer"]
            for b in reading.blocks
            if re.search("coef|predict|sse", b.get("answer", ""))
        ]
        given_away = [
            a for a in asked if any(near(f, abs(reading.figures[a]["value"])) for f in figures)
        ]
        assert reading.view["hides_headline"] == bool(given_away)


@pytest.mark.parametrize("name", LESSONS)
def test_no_figure_names_a_term_by_its_position(name):
    positional = r"\b(coef|AtA|Atb|inverse|loss|gradient|floats|unknown)\(\d"
    assert not re.search(positional, json.dumps(LESSONS[name]["lesson"]))
