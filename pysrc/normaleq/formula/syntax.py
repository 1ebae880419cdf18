"""Parse a formula into a tree. The text is never run as code."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from normaleq import limits
from normaleq.errors import InputError

Span = tuple[int, int]
NodeKind = Literal[
    "name", "number", "string", "dot", "call", "keyword", "group", "negative", "power", "chain"
]

# The tokens, tried in order, other spellings of the operators, and the characters that take a
# backslash inside backticks. The page loads them too, to edit a formula without waiting for Python.
# It rewrites \w and \d, so those must stay outside square brackets.
_RULES = json.loads(Path(__file__).with_name("tokens.json").read_bytes())
_NAME, _ESCAPED = _RULES["tokens"]["name"], _RULES["escaped"]
_TOKEN = re.compile(
    "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _RULES["tokens"].items()), re.DOTALL
)
_SPELLINGS = _RULES["spellings"]
_SUPERSCRIPTS = {"²": "2", "³": "3"}


@dataclass(frozen=True)
class Node:
    """A piece of a formula. A chain's `text` holds the operators between its `parts`."""

    kind: NodeKind
    text: str = ""
    parts: tuple["Node", ...] = ()
    span: Span = field(default=(0, 0), compare=False)

    def walk(self) -> Iterator["Node"]:
        """This node and all below it."""
        yield self
        for part in self.parts:
            yield from part.walk()

    def names(self) -> list[str]:
        """The columns it mentions, in order and once each."""
        return list(dict.fromkeys(node.text for node in self.walk() if node.kind == "name"))

    def bare(self) -> "Node":
        """This node without any enclosing brackets or I()."""
        wrapped = self.kind == "group" or (self.kind, self.text) == ("call", "I")
        return self.parts[0].bare() if wrapped else self


def quote(name: str) -> str:
    """A column's name as a formula must spell it."""
    if name != "." and re.fullmatch(_NAME, name):
        return name
    return "`" + re.sub(_ESCAPED, r"\\\g<0>", name) + "`"


def write(node: Node, spell: Callable[[str], str] = quote) -> str:
    """The tree as text, spaced as R spaces it."""
    parts = [write(part, spell) for part in node.parts]
    match node.kind:
        case "name":
            return spell(node.text)
        case "string":
            return f"'{node.text}'" if '"' in node.text else f'"{node.text}"'
        case "call" | "group":
            return f"{node.text}({', '.join(parts)})"
        case "keyword":
            return f"{node.text} = {parts[0]}"
        case "negative":
            return f"-{parts[0]}"
        case "power":
            return "^".join(parts)
        case "chain":
            links = [sign if sign in ":/" else f" {sign} " for sign in node.text]
            return parts[0] + "".join(map(str.__add__, links, parts[1:]))
    return node.text


class _Token(NamedTuple):
    kind: str
    text: str
    span: Span


def _tokens(formula: str) -> Iterator[_Token]:
    for found in _TOKEN.finditer(formula):
        kind = str(found.lastgroup)
        text = found[kind]
        if text in _SUPERSCRIPTS and kind == "symbol":
            yield _Token("symbol", "^", found.span())
            kind, text = "number", _SUPERSCRIPTS[text]
        elif kind == "symbol":
            text = _SPELLINGS.get(text, text)
        elif kind == "quoted":
            text = re.sub(rf"\\({_ESCAPED})", r"\1", text[1:-1])
        elif kind == "string":
            text = text[1:-1]
        yield _Token(kind, text, found.span())
    yield _Token("end", "", (len(formula), len(formula)))


class _Parser:
    """Recursive descent with R's precedence: ^, then a sign, then :, then * /, then + -."""

    def __init__(self, formula: str) -> None:
        self.formula = formula
        self.tokens = list(_tokens(formula))
        self.at = 0
        self.depth = 0

    def refusal(self, cause: str, remedy: str) -> InputError:
        return InputError(cause, remedy, formula=self.formula, span=self.tokens[self.at].span)

    def take(self, symbols: str) -> str:
        token = self.tokens[self.at]
        if token.kind != "symbol" or token.text not in symbols:
            return ""
        self.at += 1
        return token.text

    def node(self, kind: NodeKind, text: str, parts: list[Node], first: int) -> Node:
        span = (self.tokens[first].span[0], self.tokens[self.at - 1].span[1])
        return Node(kind, text, tuple(parts), span)

    def nested(self, parse: Callable[[], Node]) -> Node:
        self.depth += 1
        if self.depth > limits.FORMULA_LEVELS:
            raise self.refusal(
                f"The formula is nested more than {limits.FORMULA_LEVELS} levels deep.",
                "Remove some brackets, or compute that part as a column.",
            )
        node = parse()
        self.depth -= 1
        return node

    def chain(self, levels: tuple[str, ...] = ("+-", "*/", ":")) -> Node:
        if not levels:
            return self.signed()
        first, operators = self.at, ""
        parts = [self.chain(levels[1:])]
        while operator := self.take(levels[0]):
            operators += operator
            parts.append(self.chain(levels[1:]))
        return self.node("chain", operators, parts, first) if operators else parts[0]

    def signed(self) -> Node:
        first = self.at
        if sign := self.take("+-"):
            operand = self.nested(self.signed)
            return self.node("negative", "", [operand], first) if sign == "-" else operand
        base = self.atom()
        if self.take("^"):
            return self.node("power", "", [base, self.nested(self.signed)], first)
        return base

    def atom(self) -> Node:
        first, token = self.at, self.tokens[self.at]
        if self.take("("):
            inner = self.nested(self.chain)
            self.close()
            return self.node("group", "", [inner], first)
        if token.kind in ("symbol", "end"):
            raise self.unexpected("a column's name")
        self.at += 1
        if token.kind == "name" and self.take("("):
            arguments = [self.nested(self.argument)]
            while self.take(","):
                arguments.append(self.nested(self.argument))
            self.close()
            return self.node("call", token.text, arguments, first)
        if (token.kind, token.text) == ("name", "."):
            return self.node("dot", ".", [], first)
        kinds: dict[str, NodeKind] = {"number": "number", "string": "string"}
        return self.node(kinds.get(token.kind, "name"), token.text, [], first)

    def argument(self) -> Node:
        first = self.at
        value = self.chain()
        if value.kind == "name" and self.take("="):
            return self.node("keyword", value.text, [self.chain()], first)
        return value

    def close(self) -> None:
        if not self.take(")"):
            raise self.unexpected("a closing bracket")

    def unexpected(self, wanted: str) -> InputError:
        token = self.tokens[self.at]
        if token.kind == "end":
            return self.refusal(
                f"The formula ends where it needs {wanted}.", "A whole model looks like y ~ x."
            )
        remedy = {
            "=": "Write ~ between the response and the predictors, as in y ~ x.",
            "`": "Close the name with a second backtick.",
            "~": "A model has one ~, with the response before it, as in y ~ x.",
        }.get(token.text, "Join terms with +, and put a name with spaces or signs in `backticks`.")
        return self.refusal(f"The formula has “{token.text}” where it needs {wanted}.", remedy)


def parse(formula: str) -> tuple[Node, Node]:
    """The two sides of `response ~ terms`."""
    if len(formula) > limits.FORMULA_CHARACTERS:
        raise InputError(
            f"The formula is longer than {limits.FORMULA_CHARACTERS:,} characters.",
            "Write a dot for all other columns, as in y ~ .",
        )
    parser = _Parser(formula)
    response = parser.chain()
    if not parser.take("~"):
        raise parser.unexpected("~")
    terms = parser.chain()
    if parser.tokens[parser.at].kind != "end":
        raise parser.unexpected("+ or its end")
    return response, terms
