"""The page's code that needs no browser: the tests in `site/tests/`, and its formula tokens."""

import contextlib
import json
import random
import subprocess

import pytest

from normaleq.errors import InputError
from normaleq.formula.model import product_text
from normaleq.formula.notations import read_model
from normaleq.formula.parser import parse
from normaleq.formula.syntax import quote
from normaleq.formula.tokens import tokens_of
from normaleq.reading import from_sheet
from tools.dependencies import node_program
from tools.paths import SITE

RENAME = """
import { renameInFormula } from "./src/document/formula.js";
const cases = JSON.parse(process.argv[1]);
console.log(JSON.stringify(cases.map((each) => renameInFormula(...each, []))));
"""
EDIT = """
import { formulaParts, writeFormula } from "./src/document/formula-parts.js";
import { withoutColumn } from "./src/document/model-edits.js";
const columns = [..."yabcd"].map((name) => ({ name }));
const edit = (text) => [writeFormula(formulaParts(text)), withoutColumn(text, "a", columns)];
console.log(JSON.stringify(JSON.parse(process.argv[1]).map(edit)));
"""
NAMES = [
    "x_1",
    ".x",
    ".5",
    ".",
    "2x",
    "a b",
    "a`b",
    "a\\b",
    "x²",
    "x½",
    "٣a",
    "a٣",
    "é",
    "体重",
    "a'",
]


def node(*arguments):
    done = subprocess.run(
        [node_program("node"), *arguments],
        cwd=SITE,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("file", sorted(SITE.glob("tests/*.test.js")), ids=lambda file: file.name)
def test_javascript(file):
    node("--test", file)


def test_the_page_renames_a_column_as_the_parser_spells_it():
    def formula(name):
        return f"y ~ log({quote(name)}) + {quote(name)}²"

    pairs = [(old, new) for old in NAMES for new in NAMES]
    cases = json.dumps([[formula(old), old, new] for old, new in pairs])
    renamed = json.loads(node("--input-type=module", "--eval", RENAME, cases))
    assert renamed == [formula(new) for _, new in pairs]
    assert [parse(text, tokens_of(text), "~")[1].names() for text in renamed] == [
        [new] for _, new in pairs
    ]


def random_terms(rng, depth=0):
    if depth > 2 or rng.random() < 0.3:
        return rng.choice(["a", "b", "c", "d", "`a`", "B", "log(a)", "poly(c,2)", "I(a-d)", "b^-1"])
    operator = rng.choice([" + ", "+", " + ", "*", " × ", ":", " − "])
    text = random_terms(rng, depth + 1) + operator + random_terms(rng, depth + 1)
    return f"({text})" if rng.random() < 0.4 else text


def test_the_page_s_edits_of_a_formula_agree_with_the_parser():
    table = from_sheet({"columns": [{"name": name} for name in "yabcd"], "rows": [list("12345")]})

    def terms(formula, without=None):
        products = read_model(formula, table).products
        kept = [p for p in products if all(without not in v.node.names() for v in p)]
        return {frozenset(product_text(product).split(":")) for product in kept}

    rng, formulas = random.Random(3), []
    while len(formulas) < 400:
        ones = rng.choice(["{}", "{} - 1", "0 + {}", "{} + 1", "-1 + {}"])
        formula = "y ~ " + ones.format(random_terms(rng))
        with contextlib.suppress(InputError):
            if terms(formula, without="a") - {frozenset("1")}:
                formulas.append(formula)
    edited = json.loads(node("--input-type=module", "--eval", EDIT, json.dumps(formulas)))
    for formula, (rewritten, shortened) in zip(formulas, edited, strict=True):
        assert terms(rewritten) == terms(formula), formula
        assert terms(shortened) == terms(formula, without="a"), formula
