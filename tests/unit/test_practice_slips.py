"""Each named slip, made on a few hundred straight lines by the schoolbook's own formulas."""

import random
from fractions import Fraction
from functools import cache

import pytest
from teaching_helpers import document, view

from normaleq.analysis import analyse
from normaleq.display.decimals import plain
from normaleq.reading import from_sheet
from normaleq.teaching.practice.marking import mark
from normaleq.teaching.practice.problem import pose
from normaleq.views.context import Context
from normaleq.views.document import specification

PROBLEMS = 300


class Line:
    """Made-up points, the problem of fitting y = a + bt to them, and its working."""

    def __init__(self, seed):
        draw = random.Random(seed)
        self.ts = ts = draw.sample(range(-3, 7), draw.randint(4, 5))
        self.ys = ys = [draw.randint(-4, 15) for _ in ts]
        self.at = draw.randint(2, 9)
        self.n, self.t, self.tt = len(ts), sum(ts), sum(t * t for t in ts)
        self.y, self.ty = sum(ys), sum(t * y for t, y in zip(ts, ys, strict=True))
        self.det = self.n * self.tt - self.t**2
        self.a, self.b = self.over_det(self.tt, -self.t, self.n)
        self.errors = [y - self.a - self.b * t for t, y in zip(ts, ys, strict=True)]
        self.sse = sum(e * e for e in self.errors)
        self.origin = Fraction(self.ty, self.tt)
        opened = document({"t": ts, "y": ys}, "y ~ t", predictions=[{"t": str(self.at)}])
        analysis = analyse(from_sheet(opened["table"]), specification(opened, opened))
        self.problem = pose(Context(opened, analysis, None, {}), {}, ())

    def over_det(self, first, off, last):
        tops = (first * self.y + off * self.ty, off * self.y + last * self.ty)
        return [Fraction(top, self.det) for top in tops]

    def rows(self, row):
        return [entry for t, y in zip(self.ts, self.ys, strict=True) for entry in row(t, y)]

    def sums(self, **slipped):
        s = vars(self) | slipped
        return [s["n"], s["t"], s["y"], s["t"], s["tt"], s["ty"]]

    def products(self, times):
        return sum(map(times, self.ts, self.ys))

    def said(self, step, values):
        """What is said of the wrong entries."""
        verdicts = mark(self.problem, {step: list(map(plain, map(Fraction, values)))})[step]
        return {verdict.message for verdict in verdicts if verdict.status == "wrong"}


@cache
def lines():
    return [Line(seed) for seed in range(PROBLEMS)]


# For each step, the right entries and then the slips, from the simplest on.
SLIPS = {
    "matrices": {
        "": lambda p: p.rows(lambda t, y: (1, t, y)),
        "needs a column of ones": lambda p: p.rows(lambda t, y: (0, t, y)),
        "The response goes in": lambda p: p.rows(lambda t, y: (y, t, y)),
        "holds what is predicted": lambda p: p.rows(lambda t, y: (1, y, t)),
    },
    "sums": {
        "": lambda p: p.sums(),
        "(−1)² is 1": lambda p: p.sums(tt=sum(t * abs(t) for t in p.ts)),
        "negative times a negative": lambda p: p.sums(
            ty=p.products(lambda t, y: -t * y if t < 0 and y < 0 else t * y)
        ),
        "minus sign was lost": lambda p: p.sums(ty=p.products(lambda t, y: abs(t * y))),
        "two column totals": lambda p: p.sums(tt=p.t * p.t, ty=p.t * p.y),
    },
    "solve": {
        "": lambda p: [p.a, p.b],
        "but not the sign": lambda p: [p.a, -p.b],
        "not the sign": lambda p: [-p.a, p.b],
        "the sign.": lambda p: [-p.a, -p.b],
        "determinant": lambda p: [p.a * p.det, p.b * p.det],
        "swapped": lambda p: [p.b, p.a],
        "are negated": lambda p: p.over_det(p.tt, p.t, p.n),
        "change places": lambda p: p.over_det(p.n, -p.t, p.tt),
        "through the origin": lambda p: [0, p.origin],
    },
    "sse": {
        "": lambda p: [p.sse],
        "they cancel": lambda p: [sum(p.errors)],
        "their sizes": lambda p: [sum(map(abs, p.errors))],
        "(−1)² is 1": lambda p: [sum(e * e if e > 0 else -e * e for e in p.errors)],
        "the mean": lambda p: [p.sse / p.n],
        "square root": lambda p: [Fraction(f"{float(p.sse) ** 0.5:.6f}")],
        "half": lambda p: [p.sse / 2],
        "through the origin": lambda p: [p.products(lambda t, y: (y - p.origin * t) ** 2)],
    },
    "predict": {
        "": lambda p: [p.a + p.b * p.at],
        "not the sign": lambda p: [-p.a - p.b * p.at],
        "left out": lambda p: [p.b * p.at],
        "wrong sign": lambda p: [p.b * p.at - p.a],
        "changed places": lambda p: [p.b + p.a * p.at],
        "through the origin": lambda p: [p.origin * p.at],
    },
}


@pytest.mark.parametrize(("step", "slip"), [(step, s) for step in SLIPS for s in SLIPS[step] if s])
def test_a_slip_is_named_unless_a_simpler_one_gives_the_same_entries(step, slip):
    named = 0
    for line in lines():
        values = SLIPS[step][slip](line)
        simplest = next(name for name, make in SLIPS[step].items() if make(line) == values)
        said = line.said(step, values)
        assert len(said) == bool(simplest), (line.ts, line.ys, said)
        assert all(simplest in message for message in said), (line.ts, line.ys, said)
        named += simplest == slip
    assert named > PROBLEMS / 10


@pytest.mark.parametrize(
    ("step", "slip"),
    [
        (step, s)
        for step in ("matrices", "sums", "solve")
        for s in SLIPS[step]
        if s and "the sign" not in s
    ],
)
def test_no_slip_is_named_if_it_leaves_an_entry_unexplained(step, slip):
    for line in lines()[::3]:
        said = line.said(step, [9999, *SLIPS[step][slip](line)[1:]])
        assert said <= {"", "The size is right, but not the sign."}, (line.ts, line.ys)


def messages(opened, **typed):
    checked = {step: text.split() for step, text in typed.items()}
    steps = view("practice", opened | {"practice": {"checked": checked}})["steps"]
    return {
        mark["message"] for step in steps for mark in step["marks"] if mark["status"] == "wrong"
    }


def test_a_wrong_sign_is_not_taken_for_the_fit_through_the_origin():
    # y = 12 - 2t, and through the origin the slope is Σty/Σt² = 12/6.
    opened = document({"t": [-1, 0, 1, 2], "y": [13, 14, 9, 8]}, "y ~ t", predictions=[{"t": "3"}])
    assert messages(opened, solve="12 2") == {"The size is right, but not the sign."}
    # The residuals from y = 2t are 15, 14, 7 and 4, but that is not the line on the screen.
    assert "through the origin" in messages(opened, sse="486").pop()
    assert messages(opened, solve="12 -2", sse="486") == {""}


@pytest.mark.parametrize("typed", [{"matrices": "1 -1 3  1 0 1  1 4 9"}, {"predict": "-17"}])
def test_a_negative_square_is_named_in_the_models_own_terms(typed):
    # The points lie on y = 1 + 2t².
    opened = document({"t": [-1, 0, 2], "y": [3, 1, 9]}, "y ~ I(t^2)", predictions=[{"t": "-3"}])
    assert messages(opened, **typed) == {"A square went in as a negative: (−1)² is 1, not −1."}
