"""The page's code that needs no browser: the tests in `site/tests/`, and its formula tokens."""

import json
import subprocess

import pytest

from normaleq.formula.syntax import parse, quote
from tools.dependencies import node_program
from tools.paths import SITE

RENAME = """
import { renameInFormula } from "./src/document/formula.js";
const cases = JSON.parse(process.argv[1]);
console.log(JSON.stringify(cases.map((each) => renameInFormula(...each, []))));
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
    assert [parse(text)[1].names() for text in renamed] == [[new] for _, new in pairs]
