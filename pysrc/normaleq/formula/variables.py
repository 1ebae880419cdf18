"""Check one variable of a formula against the table: its columns, functions and arguments."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from normaleq import limits
from normaleq.errors import InputError
from normaleq.formula.syntax import PI, Node, quote, write
from normaleq.table import Column, Table

FUNCTIONS = ("log", "log10", "log2", "exp", "sqrt", "sin", "cos")
_FACTORS = ("factor", "as.factor", "relevel")


@dataclass(frozen=True)
class Variable:
    """One variable of a formula: a numeric expression, its powers up to `degree`, or a factor."""

    text: str
    node: Node
    degree: int = 1
    is_factor: bool = False
    baseline: str | None = None


def nearest(name: str, names: Iterable[str]) -> str | None:
    """The name most like a misspelt one, if any is close."""
    import difflib

    folded = {known.casefold(): known for known in names}
    close = difflib.get_close_matches(name.casefold(), folded, n=1, cutoff=0.55)
    longer = [known for known in folded if known.startswith(name.casefold())]
    return next((folded[known] for known in close + longer), None)


def _fold(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def column_list(names: Sequence[str]) -> str:
    """The first few names, to end a sentence with."""
    return ", ".join(map(quote, names[:12])) + (", …" if len(names) > 12 else ".")


def find_column(table: Table, name: str) -> Column:
    """The column of that name, or the only one that differs from it just in case."""
    matches = [column for column in table.columns if column.name == name] or [
        column for column in table.columns if _fold(column.name) == _fold(name)
    ]
    if len(matches) == 1:
        if matches[0].refusal:
            raise matches[0].refusal
        return matches[0]
    names = [column.name for column in matches or table.columns]
    if matches:
        raise InputError(f"“{name}” could be {' or '.join(names)}.", "Match its capitals.")
    guess = nearest(name, names)
    raise InputError(
        f"There is no column called “{name}”.",
        f"Did you mean {quote(guess)}?" if guess else f"The columns are {column_list(names)}",
    )


@dataclass(frozen=True)
class Scope:
    """A formula's text beside the table that its names refer to."""

    formula: str
    table: Table

    def refusal(self, node: Node, cause: str, remedy: str) -> InputError:
        """An error that points at a node."""
        return InputError(cause, remedy, formula=self.formula, span=node.span)

    def column(self, node: Node) -> Column:
        """The column that a name refers to."""
        try:
            return find_column(self.table, node.text)
        except InputError as error:
            if error.choices:
                raise
            raise self.refusal(node, error.cause, error.remedy) from None

    def variable(self, node: Node) -> Variable:
        """What a name, call or power stands for among the terms."""
        if node.kind == "call" and node.text == "poly":
            return self._poly(node)
        if node.kind == "call" and node.text in _FACTORS:
            return self._factor(node)
        if node.kind == "name" and (column := self.column(node)).kind == "text":
            return Variable(quote(column.name), replace(node, text=column.name), is_factor=True)
        checked = self._varying(node)
        return Variable(spelled(checked), checked)

    def _varying(self, node: Node) -> Node:
        checked = self.arithmetic(node)
        if not checked.names():
            raise self.refusal(node, f"{write(node)} mentions no column.", "Use a column in it.")
        return checked

    def arithmetic(self, node: Node) -> Node:
        """A numeric expression, with each name spelled as its column is."""
        if node == PI:
            return node
        if node.kind == "name":
            return self._numeric_name(node)
        if node.kind == "number":
            self._check_number(node)
        elif node.kind == "call":
            node = self._function(node)
        elif node.kind == "string":
            remedy = f"Put a column's name in backticks: `{node.text}`."
            raise self.refusal(node, "Quotation marks do not name a column.", remedy)
        elif node.kind in ("dot", "keyword") or ":" in node.text:
            raise self.refusal(node, f"{write(node)} is not arithmetic.", "Use + - * / and ^ here.")
        return node.map(self.arithmetic)

    def _numeric_name(self, node: Node) -> Node:
        if node.text == "pi" and all(column.name != "pi" for column in self.table.columns):
            return PI
        column = self.column(node)
        if column.kind == "text":
            why = f" ({column.not_numeric})" if column.not_numeric else ""
            raise self.refusal(
                node,
                f"{column.name} holds text{why}, and numbers are needed here.",
                "Choose a numeric column. Text can be a predictor on its own.",
            ).with_choices(column.as_numbers())
        return replace(node, text=column.name)

    def _check_number(self, node: Node) -> None:
        digits, _, exponent = node.text.lower().partition("e")
        if len(digits) > limits.CELL_DIGITS or abs(int(exponent or 0)) > limits.EXPONENT:
            raise self.refusal(
                node,
                f"A number may have {limits.CELL_DIGITS} digits and an exponent "
                f"within ±{limits.EXPONENT}.",
                "Use a shorter one.",
            )

    def _function(self, node: Node) -> Node:
        name = "log" if node.text == "ln" else node.text
        if name in ("poly", *_FACTORS):
            cause = f"{name}() gives several columns, so it cannot stand here."
            raise self.refusal(node, cause, "Write it as a term of its own, after the ~.")
        if name not in ("I", *FUNCTIONS):
            known = (*FUNCTIONS, "I", "poly", "factor")
            guess = nearest(name, known)
            remedy = f"The functions are {', '.join(known)}."
            if any(column.name.startswith(name) for column in self.table.columns):
                remedy = "Put a name that has brackets in `backticks`."
            elif guess:
                remedy = f"Did you mean {guess}? {remedy}"
            raise self.refusal(node, f"There is no function called “{name}”.", remedy)
        if len(node.parts) != 1:
            raise self.refusal(node, f"{name}() takes one value.", f"Write {name}(x).")
        return replace(node, text=name)

    def _poly(self, node: Node) -> Variable:
        base, *rest = [p for p in node.parts if write(p) not in ("raw = TRUE", "raw = T")] or [node]
        degree = write(rest[0]).removeprefix("degree = ") if len(rest) == 1 else ""
        if not (degree.isascii() and degree.isdigit() and 1 <= int(degree) <= limits.TERMS):
            cause = f"poly() needs a column and a whole degree from 1 to {limits.TERMS}."
            raise self.refusal(node, cause, "poly(x, 3) gives x, x² and x³.")
        checked = self._varying(base)
        return Variable(f"poly({spelled(checked)}, {int(degree)})", checked, int(degree))

    def _factor(self, node: Node) -> Variable:
        inner, *rest = node.parts
        if node.text == "relevel" and len(rest) == 1:
            level = rest[0].parts[0] if rest[0].kind == "keyword" else rest[0]
            factor = self.variable(inner)
            if factor.is_factor and level.kind in ("string", "number"):
                text = f"relevel({factor.text}, ref = {write(level)})"
                return replace(factor, text=text, baseline=level.text)
        elif node.text != "relevel" and inner.kind == "name" and not rest:
            name = self.column(inner).name
            return Variable(f"factor({quote(name)})", replace(inner, text=name), is_factor=True)
        raise self.refusal(
            node,
            f"{node.text}() does not take these values.",
            'Write factor(x), or relevel(factor(x), ref = "level") to choose the baseline.',
        )


def spelled(node: Node) -> str:
    """A checked expression as formula text."""
    return write(node)


def labelled(node: Node) -> str:
    """A checked expression for people to read: names as they are, with no backticks."""
    return write(node, str)


def whole_number(node: Node) -> int | None:
    """The value of a node that is a plain whole number, such as an exponent."""
    node = node.bare()
    if node.kind != "number":
        return None
    value = Decimal(node.text)
    return int(value) if value == value.to_integral_value() else None
