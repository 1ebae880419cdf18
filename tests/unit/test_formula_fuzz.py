"""Seeded formulas on odd tables give a result or a refusal: no traceback, warning or hang."""

import contextlib
import json
import random
import time

import pytest

import normaleq
from normaleq.errors import InputError
from normaleq.session import VIEWS, Session

pytestmark = pytest.mark.filterwarnings("error")

CELLS = {
    "small": lambda r: str(r.randint(-2, 3)),
    "decimal": lambda r: f"{r.uniform(0.1, 9):.2f}",
    "float": lambda r: repr(r.uniform(0.1, 9)),
    "constant": lambda r: "5",
    "zero": lambda r: "0",
    "huge": lambda r: f"{r.randint(1, 9)}e{r.choice([150, 299])}",
    "tiny": lambda r: f"{r.randint(1, 9)}e-{r.choice([150, 299])}",
    "spread": lambda r: f"{r.randint(1, 9)}e{r.randint(-40, 40)}",
    "offset": lambda r: str(17 * 10**17 + r.randint(0, 9)),
    "fraction": lambda r: f"{r.randint(1, 9)}/{r.randint(2, 9)}",
    "gaps": lambda r: r.choice(["", "NA", "1", "2", "3.5", "4", "7", "oops"]),
    "date": lambda r: f"2024-0{r.randint(1, 9)}-1{r.randint(0, 9)}",
}
NUMBERS = ["0", "1", "2", "3", "0.5", "10", "1e300", "1e-300", "007", "pi"]
FUNCTIONS = ["log", "log10", "log2", "exp", "sqrt", "sin", "cos", "I"]
NOISE = [
    *"~+-*/:^(),.`'\"=\\ ²−0\n\0٣√{}π₁",
    "poly(",
    "factor(",
    "relevel(",
    "I(",
    "ref=",
    "raw=T",
    "x",
    "g",
]
FILES = ["latex", "rows", "data", "coefficients", "summary", "predictions"]


def odd_table(r):
    count, kinds = r.choice([1, 2, 3, 3, 5, 8, 20]), [*CELLS.values(), *[CELLS["decimal"]] * 5]
    makers = {name: r.choice(kinds) for name in "xzwy"} | {"g": lambda r: r.choice("aabc")}
    columns = {name: [make(r) for _ in range(count)] for name, make in makers.items()}
    return columns | ({r.choice("zy"): columns["x"]} if r.random() < 0.15 else {})


def arithmetic(r, depth):
    if not depth or r.random() < 0.3:
        return r.choice("xxz") if r.random() < 0.75 else r.choice(NUMBERS)
    a, b = arithmetic(r, depth - 1), arithmetic(r, depth - 1)
    forms = [f"{r.choice(FUNCTIONS)}({a})", f"({a} {r.choice('+-*/')} {b})", f"{a}^{b}", f"-{a}"]
    return r.choices(forms, [4, 4, 1, 1])[0]


def term(r):
    inner = arithmetic(r, 2)
    special = [f"I({inner})", f"poly({inner}, {r.randint(1, 5)})", f"x^{r.choice(NUMBERS)}"]
    return r.choice([*"xxxzzgg.", "factor(x)", 'relevel(g, ref = "b")', f"I({inner})", *special])


def equation(r, left):
    def product(letter):
        factor = r.choice([*"xxxzzg", "", "", "x²", "xz", "(x - 1)", "ln x", arithmetic(r, 2)])
        return letter + (r.choice(["", "", " ", "*", ".", "·", "/"]) + factor if factor else "")

    letters = r.sample(["a", "b", "c1", "β0", "e", "k", "slope", "2", "ln(m)"], r.randint(1, 4))
    right = product(letters[0]) + "".join(r.choice("++-") + product(each) for each in letters[1:])
    laws = ["a e^(kx)", "ab^x", "C x^r z^s", "3 - ae^-kx", f"1/({right})", f"a e^({right})"]
    sides = [r.choice([left, left, left, "x^2 + y^2", "1"]), r.choice([*[right] * 12, *laws])]
    return " = ".join(sides if r.random() < 0.8 else sides[::-1])


def in_r_notation(r, left):
    text = f"{left} ~ {term(r)}"
    for _ in range(r.choice([0, 0, 1, 1, 2, 3])):
        text += r.choice([" + ", " + ", " + ", ":", "*", " - "]) + term(r)
    return text + r.choice(["", "", " - 1", " + 1"])


def formula(r):
    left = r.choice([*"yyyyy", f"{r.choice(FUNCTIONS)}(y)", arithmetic(r, 2).replace("x", "y")])
    text = r.choice([equation, in_r_notation])(r, left)
    while r.random() < 0.15:
        at = r.randrange(len(text))
        text = text[:at] + r.choice(NOISE) + text[at + r.randint(0, 2) :]
    return text


def through_python(seed):
    r = random.Random(seed)
    columns, model, weights = odd_table(r), formula(r), r.choice([None, None, "w"])
    at = {name: r.choice([*cells, "2"]) for name, cells in columns.items()}
    with contextlib.suppress(InputError):
        fit = normaleq.fit(columns, model, weights=weights, predict=r.choice([at, []]))
        json.dumps(fit.report, allow_nan=False)
        return bool(repr(fit) + repr(fit.steps(by_inverse=r.random() < 0.5)))
    return False


def through_the_page(seed):
    r = random.Random(seed)
    columns = odd_table(r)
    rows = list(zip(*columns.values(), strict=True))
    document = {
        "table": {"columns": [{"name": name} for name in columns], "rows": rows},
        "model": formula(r),
        "weights": r.choice([None, None, "w"]),
        "excluded": r.choice([[], [], [1]]),
        "predictions": [{name: r.choice([*cells, "2"]) for name, cells in columns.items()}],
        "pinned": [{"model": formula(r)}, {"model": "y ~ x"}][: r.randint(0, 2)],
        "view": {"language": r.choice(["numpy", "r"]), "method": r.choice(["rows", "inverse"])},
    }
    views = {name: {} for name in VIEWS} | {"file": {"name": r.choice(FILES)}}
    views["locate"] = {"view": "plot", "row": 1}
    reply = json.loads(Session().call("fit", json.dumps({"document": document, "views": views})))
    assert "report" in reply or reply["error"]["cause"]
    return "report" in reply


@pytest.mark.parametrize("attempt", [through_python, through_the_page])
def test_a_result_or_a_refusal(attempt):
    fitted = 0
    for seed in range(400):
        started = time.monotonic()
        try:
            fitted += attempt(seed)
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
        assert time.monotonic() - started < 20, f"seed {seed}"
    assert 140 < fitted < 380
