"""Source code that is alike in Python and R, with users' text only in strings and comments."""

import textwrap
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from normaleq.design.terms import Indicator, Term
from normaleq.export.recipe import Recipe, Variable
from normaleq.formula.syntax import PI, Node
from normaleq.formula.variables import whole_number

WIDTH = 88


def string(text: str) -> str:
    """A string literal. R's strings cannot hold a null character or half of a surrogate pair."""

    def escaped(character: str) -> str:
        if character.isprintable():
            return "\\" * (character in '\\"') + character
        is_void = character == "\0" or "\ud800" <= character <= "\udfff"
        return f"\\U{0xFFFD if is_void else ord(character):08x}"

    return f'"{"".join(map(escaped, text))}"'


def comments(*sentences: str) -> list[str]:
    """Comment lines, which nothing in the sentences can end."""
    flat = ("".join(c if c.isprintable() else " " for c in each) for each in sentences)
    return [f"# {line}" for each in flat for line in textwrap.wrap(each, WIDTH - 2)]


def sequence(opening: str, items: Iterable[str], closing: str, step: str = "    ") -> list[str]:
    """Lines of items between commas: one if they fit, or else wrapped and indented by `step`."""
    items = list(items)
    if len(line := opening + ", ".join(items) + closing) <= WIDTH:
        return [line]
    indent = opening[: len(opening) - len(opening.lstrip())]
    filled: list[str] = []
    for item in items:
        if filled and len(filled[-1]) + len(item) + 2 <= WIDTH:
            filled[-1] += f" {item},"
        else:
            filled.append(f"{indent}{step}{item},")
    return [opening, *filled[:-1], filled[-1][:-1], indent + closing]


@dataclass(frozen=True)
class Arithmetic:
    """How a language spells expressions. Each template has one {} for its operand."""

    recipe: Recipe
    refer: Callable[[Variable], str]
    power: str
    library: str = ""
    """What goes before the name of a function, and of π."""
    to_float: str = ""
    from_float: str = ""
    from_text: str = ""
    """With these three, values are fractions, and only functions go through floats."""

    def _in_floats(self, node: Node) -> str:
        refer = lambda variable: self.to_float.format(self.refer(variable))  # noqa: E731
        return self.from_float.format(replace(self, refer=refer, from_float="")(node))

    def _chain(self, node: Node) -> str:
        text = self(node.parts[0])
        for sign, part in zip(node.text, node.parts[1:], strict=True):
            if sign == "/" and self.from_float and part.names():
                # Exact quotients would have a common denominator of no useful size.
                text += f" * {self._in_floats(Node('chain', '/', (Node('number', '1'), part)))}"
            else:
                text += f" {sign} {self(part)}"
        return text

    def _number(self, text: str) -> str:
        if self.from_float:
            return self.from_text.format(text.lower())
        return str(int(text)) if text.isdigit() and len(text) < 16 else repr(float(text))

    def __call__(self, node: Node) -> str:
        """An expression. Brackets are kept, and both languages share R's precedence."""
        whole = whole_number(node.parts[1]) if node.kind == "power" else None
        if node.bare() is not node:
            return f"({self(node.bare())})"
        if whole is not None:
            return f"{self(node.parts[0])}{self.power}{whole}"
        if node.kind in ("call", "power") and self.from_float:
            return self._in_floats(node)
        match node.kind:
            case "name":
                return self.refer(self.recipe.variables[node.text, False])
            case "unknown":
                return node.text  # A coefficient, written as code already.
            case "number":
                return self._number(node.text)
            case "negative":
                return f"-{self(node.parts[0])}"
            case "power":
                return self.power.join(map(self, node.parts))
            case "call":
                return self.library + node.text + ("" if node == PI else f"({self(node.parts[0])})")
        return self._chain(node)

    def term(self, term: Term) -> str:
        """A column of A. The intercept's is 1."""

        def factor(part: Node | Indicator) -> str:
            if isinstance(part, Indicator):
                variable = self.recipe.variables[part.column, True]
                return f"({self.refer(variable)} == {string(part.level)})"
            is_loose = part.kind in ("chain", "negative") and len(term.parts) > 1
            return f"({self(part)})" if is_loose else self(part)

        return " * ".join(map(factor, term.parts)) or "1"
