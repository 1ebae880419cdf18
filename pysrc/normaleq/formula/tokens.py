"""A formula's text as tokens."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

Span = tuple[int, int]

# The tokens, tried in order, other spellings of the operators, and the characters that take a
# backslash inside backticks. The page loads them too, to edit a formula without waiting for Python.
# It rewrites \w and \d, so those must stay outside square brackets.
_RULES = json.loads(Path(__file__).with_name("tokens.json").read_bytes())
NAME, ESCAPED = _RULES["tokens"]["name"], _RULES["escaped"]
_TOKEN = re.compile(
    "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _RULES["tokens"].items()), re.DOTALL
)
_SPELLINGS = _RULES["spellings"]
_SUPERSCRIPTS = {"²": "2", "³": "3"}


class Token(NamedTuple):
    """A word, a number or a sign, and its place in the formula."""

    kind: str
    text: str
    span: Span


def tokens_of(formula: str) -> Iterator[Token]:
    """Its tokens, and then one of the kind "end"."""
    for found in _TOKEN.finditer(formula):
        kind = str(found.lastgroup)
        text = found[kind]
        if text in _SUPERSCRIPTS and kind == "symbol":
            yield Token("symbol", "^", found.span())
            kind, text = "number", _SUPERSCRIPTS[text]
        elif kind == "symbol":
            text = _SPELLINGS.get(text, text)
        elif kind == "quoted":
            text = re.sub(rf"\\({ESCAPED})", r"\1", text[1:-1])
        elif kind == "string":
            text = text[1:-1]
        yield Token(kind, text, found.span())
    yield Token("end", "", (len(formula), len(formula)))


def is_equation(formula: str) -> bool:
    """Whether a formula is written with =, as a textbook has it, and not in R's notation."""
    signs = {token.text for token in tokens_of(formula) if token.kind == "symbol"}
    return "=" in signs and "~" not in signs
