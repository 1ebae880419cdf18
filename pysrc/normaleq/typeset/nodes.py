"""Build MathML as JSON data: a node is [tag, attributes, *children], and a leaf holds text.

A document is a list of sections, each a title and blocks of prose, mathematics or a table.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any, Literal, NotRequired, TypedDict

Math = list[Any]


class ProseBlock(TypedDict):
    """A paragraph. One that offers a choice among `entries` has the key of the `chosen` one."""

    kind: Literal["prose"]
    parts: Sequence[str | Math]
    entries: NotRequired[dict[str, str]]
    chosen: NotRequired[str]


class DisplayBlock(TypedDict):
    """A line of mathematics that may break between its parts."""

    kind: Literal["display"]
    parts: Sequence[Math]
    role: str


class TableBlock(TypedDict):
    """A table, with a label for those who cannot see it, and the meanings of its headings."""

    kind: Literal["table"]
    head: Sequence[str | Math]
    rows: list[Sequence[str | Math]]
    label: str
    meanings: NotRequired[list[tuple[str, str]]]


Block = ProseBlock | DisplayBlock | TableBlock


class Section(TypedDict):
    """A titled part of a document."""

    title: str
    blocks: list[Block]


def symbol(text: str) -> Math:
    """A variable, or a name that the user chose."""
    return ["mi", {}, text]


def words(text: str) -> Math:
    """Upright text."""
    return ["mtext", {}, text]


def sign(text: str) -> Math:
    """An operator or a relation."""
    return ["mo", {}, text]


def row(*parts: Math) -> Math:
    """Parts side by side."""
    return ["mrow", {}, *parts]


def subscript(base: Math, index: int | str) -> Math:
    """Such as c₁."""
    return ["msub", {}, base, ["mn", {}, str(index)] if isinstance(index, int) else symbol(index)]


def superscript(base: Math, exponent: Math) -> Math:
    """Such as x²."""
    return ["msup", {}, base, exponent]


def transposed(base: Math) -> Math:
    """Such as Aᵀ."""
    return superscript(base, ["mi", {"mathvariant": "normal"}, "T"])


def hat(base: Math) -> Math:
    """Such as β̂."""
    return ["mover", {"accent": "true"}, base, ["mo", {"stretchy": "false"}, "ˆ"]]


def over(top: Math, bottom: Math) -> Math:
    """A fraction."""
    return ["mfrac", {}, top, bottom]


def _is_tall(node: Math) -> bool:
    return node[0] in ("mfrac", "mtable") or (node[0] == "mrow" and any(map(_is_tall, node[2:])))


def bracketed(*parts: Math) -> Math:
    """In round brackets, which grow only round a fraction."""
    size = {} if any(map(_is_tall, parts)) else {"stretchy": "false"}
    return row(["mo", size, "("], *parts, ["mo", size, ")"])


def negated(node: Math) -> Math:
    """With a minus sign before it."""
    return row(["mo", {"form": "prefix"}, "−"], node)


def is_negated(node: Math) -> bool:
    """Whether it starts with a minus sign."""
    return bool(node[0] == "mrow" and node[2:] and node[2][1:] == [{"form": "prefix"}, "−"])


def factor(node: Math) -> Math:
    """Ready to multiply by: in brackets if it is negative."""
    return bracketed(node) if is_negated(node) else node


def figure(text: str) -> Math:
    """A number from its text, such as "−4.2e−7"."""
    if text[0] in "-−":
        return negated(figure(text[1:]))
    digits, _, exponent = text.partition("e")
    if not exponent:
        return ["mn", {}, digits]
    return row(["mn", {}, digits], sign("×"), superscript(["mn", {}, "10"], figure(exponent)))


def fraction(value: Fraction) -> Math:
    """A reduced fraction, or a whole number."""
    size = figure(str(abs(value.numerator)))
    if value.denominator > 1:
        size = over(size, figure(str(value.denominator)))
    return negated(size) if value.numerator < 0 else size


def times(left: Math, right: Math) -> Math:
    """A product, with the left factor's sign in front of the whole."""
    if is_negated(left):
        return negated(times(left[3], right))
    return row(left, ["mo", {"lspace": "0.12em", "rspace": "0.12em"}, "·"], factor(right))


def summands(terms: Iterable[Math]) -> list[Math]:
    """A sum, as parts between which a line may break. A negative term is subtracted."""
    parts: list[Math] = []
    for term in terms:
        operator, size = ("−", term[3]) if is_negated(term) else ("+", term)
        parts.append(row(["mo", {"form": "infix"}, operator], size) if parts else term)
    return parts or [figure("0")]


def equals(node: Math, exactly: bool = True) -> Math:
    """A part that continues an equation."""
    return row(["mo", {"form": "infix"}, "=" if exactly else "≈"], node)


def equals_sum(terms: Iterable[Math], exactly: bool = True) -> list[Math]:
    """Parts that continue an equation with a sum."""
    first, *rest = summands(terms)
    return [equals(first, exactly), *rest]


def grid(rows: Iterable[Sequence[Math]], kind: str) -> Math:
    """Cells in columns. An "augmented" grid has a rule before its last column."""
    lines = (["mtr", {}, *(["mtd", {}, cell] for cell in cells)] for cells in rows)
    return ["mtable", {"class": kind}, *lines]


def matrix(rows: Iterable[Sequence[Math]], kind: str = "matrix") -> Math:
    """A matrix in square brackets."""
    return row(sign("["), grid(rows, kind), sign("]"))


def vector(entries: Iterable[Math]) -> Math:
    """A column vector."""
    return matrix([entry] for entry in entries)


def prose(*parts: str | Math) -> Block:
    """A paragraph of text and inline mathematics."""
    return {"kind": "prose", "parts": parts}


def display(*parts: Math, role: str = "") -> Block:
    return {"kind": "display", "parts": parts, "role": role}


def table(
    head: Sequence[str | Math], rows: Iterable[Sequence[str | Math]], label: str
) -> TableBlock:
    return {"kind": "table", "head": head, "rows": list(rows), "label": label}
