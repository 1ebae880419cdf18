"""A lesson's figures and marks, and lessons and practice from links that hold anything."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from teaching_helpers import as_math, document, view

from normaleq.teaching.lessons.fit_values import MATRICES, NUMBERS
from normaleq.teaching.lessons.float_comparison import correct_digits, split_digits
from normaleq.teaching.practice.problem import STEPS
from normaleq.typeset.text import inline

THREE = {"x": [1, 3, 2], "y": [3, 7, 8]}
FITS = {"origin": {"model": "y ~ x - 1"}, "two": {"excluded": [3]}}


def figure(name, columns=THREE, model="y ~ x", **parts):
    lesson = {"fits": FITS, "pages": [{"blocks": ["{{" + name + "}}"]}]}
    return view("lesson", document(columns, model, lesson=lesson, **parts))["figures"][name]


# XᵀX = [[3, 6], [6, 14]] and Xᵀy = (18, 40), so y = 2 + 2x with residuals -1, -1 and 2.
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("rows", "3"),
        ("det", "6"),
        ("AtA(2,2)", "14"),
        ("Atb(2)", "40"),
        ("inverse(1,1)|exact", "7/3"),
        ("inverse(1,1)", "2.3333"),
        ("inverse(1,1)|2", "2.3"),
        ("equation", "y = 2 + 2·x"),
        ("model", "c₁ + c₂·x = y"),
        ("unknown(x)", "c₂"),
        ("sse", "6"),
        ("r2|exact", "4/7"),
        ("predict(x=10)", "22"),
        ("observed(3)", "8"),
        ("fitted(3)", "6"),
        ("residual(1)", "−1"),
        ("square(3)", "4"),
        ("ratio(2)", "7"),
        ("leverage(1)", "0.83333"),  # 1/3 + 1/2
        ("cook(3)", "0.25"),  # 4/(2·6) · (1/3)/(2/3)²
        ("loo", "5.1962"),  # √((36 + 36 + 9)/3)
        ("loss(0,1)", "56"),  # 2² + 4² + 6²
        ("gradient(2,0,1)", "−52"),  # -2(1·2 + 3·4 + 2·6)
        ("origin.coef(1)|exact", "20/7"),
        ("two.coef(1)", "1"),
        ("miss(3)", "3"),  # The other two lie on y = 1 + 2x.
        ("residuals", "⎡ −1 ⎤; ⎢ −1 ⎥; ⎣  2 ⎦"),
        ("At", "⎡ 1  1  1 ⎤; ⎣ 1  3  2 ⎦"),
    ],
)
def test_figures(name, text):
    assert inline(*map(as_math, figure(name)["math"])) == text


@pytest.mark.parametrize("model", ["y ~ x", "y ~ x + 1"])
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("AtA(intercept,intercept)", 3),
        ("AtA(x, `x`)", 14),
        ("Atb((Intercept))", 18),
        ("A(2,x)", 3),
        ("inverse(x,x)", 0.5),
        ("loss(x=1, intercept=0)", 56),
        ("gradient(x, intercept=0, x=1)", -52),
    ],
)
def test_a_named_term_is_found_in_either_order(name, value, model):
    assert figure(name, model=model)["value"] == value


def test_a_named_fit_follows_the_pages_exclusions_unless_it_has_its_own():
    assert figure("origin.rows", excluded=[1])["value"] == 2
    assert figure("two.coef(1)", excluded=[1])["value"] == 1


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("nothing", "no number called"),
        ("other.sse", "no fit called"),
        ("coef(3)", "from 1 to 2"),
        ("two.residual(3)", "not in the fit"),
        ("predict(z=1)", "z"),
        ("coef(z)", "no term “z”"),
        ("loss(x=1,x=2)", "each of the 2"),
        ("loss(1)", "each of the 2"),
        ("__import__('os')", "no number called"),
        ("1 + 1", "written like"),
    ],
)
def test_a_figure_that_cannot_be_made_says_why(name, said):
    assert said in figure(name)["error"]


def test_correct_digits():
    computed = map(Fraction, ("2", "2.001", "1.99999", "2.5", "-2"))
    assert [correct_digits(value, Fraction(2)) for value in computed] == [15, 3, 5, 0, 0]
    assert split_digits(Fraction("-123.49"), Fraction("-123.456")) == ("−1.234", "90000000000", 2)
    assert split_digits(Fraction(5), Fraction(2)) == ("", "5.00000000000000", 0)


@pytest.mark.parametrize(
    ("value", "exact", "unstruck"),
    [("-9.496", "-9.54", "−9."), ("1.9999", "2.0001", ""), ("-8", "-9", ""), ("95.4", "9.54", "")],
)
def test_no_wrong_digit_is_left_unstruck(value, exact, unstruck):
    assert split_digits(Fraction(value), Fraction(exact))[0] == unstruck


def test_the_inverse_loses_its_digits_long_before_qr():
    columns = {"x": range(20, 41), "y": [x * x % 17 for x in range(21)]}
    rows = figure("degrees(8)", columns)["degrees"]["rows"]
    assert min(rows[0]["digits"]) >= 12
    by_inverse, _, by_qr = rows[-1]["digits"]
    assert by_inverse <= 2 < 6 <= by_qr


def test_a_typed_answer_is_marked_against_the_table_as_it_stands():
    question = {"ask": "?", "answer": "coef(2)", "slips": [{"figure": "origin.coef(1)", "why": ""}]}

    def mark(text, columns=THREE):
        lesson = {"fits": FITS, "pages": [{"blocks": []}, {"blocks": ["", question]}]}
        opened = document(columns, "y ~ x", lesson=lesson, view={"page": 2, "answer.2.2": text})
        return view("lesson", opened)["marks"]["answer.2.2"]

    assert mark("2")["status"] == "right"
    assert mark("2.86") == {"text": "2.86", "status": "wrong", "slip": 0}
    assert mark("2", {"x": [1, 3, 2], "y": [3, 9, 8]})["status"] == "wrong"


NAMES = [
    *NUMBERS,
    *MATRICES,
    "model",
    "unknown",
    "equation",
    "equations",
    "solutions",
    "dependency",
    "floats",
    "degrees",
]
AWKWARD = [
    ({"x": ["1e300", "2e300", "4e300"], "y": ["1e-300", "0", "3e-300"]}, "y ~ x + x^2"),
    ({"x": ["1/3", "2/7", "9" * 90], "y": [0, 0, 0]}, "y ~ x"),
    ({"x": [0, 0], "y": [1, 2]}, "y ~ x - 1"),
    ({"x": [1], "y": [2]}, "y ~ 1"),
    ({"x": ["2020-01-01", "2020-02-01", "2020-02-15"], "y": ["$1", "$4", "$3"]}, "log(y) ~ x"),
    ({"x": ["{A}", "{A}", "<b>"], "y": [1, 2, 4]}, "y ~ x"),
]


@pytest.mark.parametrize(("columns", "model"), AWKWARD)
def test_awkward_tables_give_a_figure_or_a_reason(columns, model):
    asked = [name + tail for name in NAMES for tail in ("", "(1,1)|exact", "(2)")]
    lesson = {"pages": [{"blocks": ["{{" + name + "}}" for name in asked[i::3]]} for i in range(3)]}
    for page in (1, 2, 3):
        made = view("lesson", document(columns, model, lesson=lesson, view={"page": page}))
        assert set(made["figures"]) == set(asked[page - 1 :: 3])
    checked = {step: ["1e-999", "9e999", "0", "1/3"] * 3 for step in STEPS}
    practice = {"checked": checked, "shown": dict.fromkeys(STEPS, True)}
    made = view("practice", document(columns, model, practice=practice))
    assert "refusal" in made or all(step["worked"] for step in made["steps"])


KEYS = [
    "pages",
    "blocks",
    "fits",
    "answer",
    "slips",
    "choices",
    "figure",
    "model",
    "excluded",
    "weights",
    "checked",
    "shown",
    "f",
    "tables",
    "conditions",
    "when",
    "right",
]
TEXTS = [
    "{{f.sse}}",
    "{{predict(H=\ud800)}}",
    "sse",
    "f.coef(1)",
    "W ~",
    "1",
    "W",
    "",
    "f",
    "f.sse > 1",
]
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from(TEXTS),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from([*KEYS, *STEPS]), inner, max_size=4)
    ),
    max_leaves=8,
)


@settings(max_examples=60)
@given(ANYTHING, ANYTHING)
def test_malformed_data_is_answered(a, b):
    question = {"answer": a, "slips": b, "choices": a}
    conditional = [{"when": a, "text": b}, {"choices": [{"right": b}]}]
    fits = {"f": {"model": a, "excluded": b, "weights": b}}
    for lesson in (
        a,
        {"fits": fits, "pages": [{"blocks": [question, b, *TEXTS, *conditional]}, a]},
        {"fits": fits, "tables": {"f": a}, "assumes": {"tables": ["f"]}, "pages": [b]},
        {"fits": fits, "notation": a, "assumes": {"fits": [b, "f"], "conditions": [a]}},
        {"assumes": a, "tables": b},
    ):
        assert view("lesson", document(lesson=lesson, view={"page": b, "answer.1.1": "1"}))["page"]
    for practice in ([a], {"checked": {"sums": a, "sse": [b]}, "shown": b}):
        assert len(view("practice", document(practice=practice))["steps"]) == 5
