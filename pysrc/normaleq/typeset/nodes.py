"""Build MathML as trees that can be sent as JSON, or printed as text, HTML or LaTeX.

A document is a list of sections, each a title and blocks of prose, mathematics or a table.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import starmap
from typing import Literal, NamedTuple, NotRequired, TypedDict

Attributes = dict[str, str]


class Math(NamedTuple):
    """A MathML element, which holds either text or other elements. Equal ones may be shared."""

    tag: str
    attributes: Attributes
    content: "str | tuple[Math, ...]"

    @property
    def children(self) -> "tuple[Math, ...]":
        return () if isinstance(self.content, str) else self.content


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
    """A table, with a label for those who cannot see it, and the meanings of its headings.

    Its columns hold numbers, but for the first and those with an index in `text_columns`.
    `marks` holds each row's attributes for the page.
    """

    kind: Literal["table"]
    head: Sequence[str | Math]
    rows: list[Sequence[str | Math]]
    label: str
    text_columns: NotRequired[list[int]]
    meanings: NotRequired[list[tuple[str, str]]]
    marks: NotRequired[list[Attributes]]


Block = ProseBlock | DisplayBlock | TableBlock


class Section(TypedDict):
    """A titled part of a document."""

    title: str
    blocks: list[Block]


_MINUS = Math("mo", {"form": "prefix"}, "−")
_RULED = {"class": "ruled"}
TIMES = Math("mo", {"lspace": "0.12em", "rspace": "0.12em"}, "·")


@lru_cache(maxsize=1024)
def symbol(text: str) -> Math:
    """A variable, or a name that the user chose."""
    return Math("mi", {}, text)


@lru_cache(maxsize=1024)
def words(text: str) -> Math:
    """Upright text."""
    return Math("mtext", {}, text)


@cache
def sign(text: str) -> Math:
    """An operator or a relation."""
    return Math("mo", {}, text)


@cache
def infix(text: str) -> Math:
    """An operator that is spaced as between two operands, even at the start of a row."""
    return Math("mo", {"form": "infix"}, text)


def row(*parts: Math) -> Math:
    """Parts side by side."""
    return Math("mrow", {}, parts)


def subscript(base: Math, *indexes: int | str) -> Math:
    """Such as c₁ or C₁,₂."""
    marks = [figure(str(each)) if isinstance(each, int) else symbol(each) for each in indexes]
    return Math("msub", {}, (base, row(*with_commas(marks)) if marks[1:] else marks[0]))


def with_commas(nodes: Iterable[Math]) -> list[Math]:
    return [part for node in nodes for part in (sign(","), node)][1:]


def superscript(base: Math, exponent: Math) -> Math:
    """Such as x²."""
    return Math("msup", {}, (base, exponent))


def transposed(base: Math) -> Math:
    """Such as Aᵀ."""
    return superscript(base, Math("mi", {"mathvariant": "normal"}, "T"))


def hat(base: Math) -> Math:
    """Such as β̂."""
    return Math("mover", {"accent": "true"}, (base, Math("mo", {"stretchy": "false"}, "ˆ")))


def over(top: Math, bottom: Math) -> Math:
    """A fraction."""
    return Math("mfrac", {}, (top, bottom))


def _is_tall(node: Math) -> bool:
    return node.tag in ("mfrac", "mtable") or (
        node.tag == "mrow" and any(map(_is_tall, node.children))
    )


def bracketed(*parts: Math) -> Math:
    """In round brackets, which grow only round a fraction."""
    size = {} if any(map(_is_tall, parts)) else {"stretchy": "false"}
    return row(Math("mo", size, "("), *parts, Math("mo", size, ")"))


def negated(node: Math) -> Math:
    """With a minus sign before it."""
    return row(_MINUS, node)


def is_negated(node: Math) -> bool:
    """Whether it starts with a minus sign."""
    return node.tag == "mrow" and node.content[:1] == (_MINUS,)


def unsigned(node: Math) -> Math:
    """Without the minus sign that it starts with, if it has one."""
    return node.children[1] if is_negated(node) else node


def factor(node: Math) -> Math:
    """A node as a factor of a product: in brackets if it is negative."""
    return bracketed(node) if is_negated(node) else node


@lru_cache(maxsize=1024)
def figure(text: str) -> Math:
    """A number from its text, such as "−4.2e−7"."""
    if text[0] in "-−":
        return negated(figure(text[1:]))
    digits, _, exponent = text.partition("e")
    if not exponent:
        return Math("mn", {}, digits)
    return row(
        Math("mn", {}, digits), sign("×"), superscript(Math("mn", {}, "10"), figure(exponent))
    )


def fraction(value: Fraction) -> Math:
    """A reduced fraction, or a whole number."""
    size = figure(str(abs(value.numerator)))
    if value.denominator > 1:
        size = over(size, figure(str(value.denominator)))
    return negated(size) if value.numerator < 0 else size


def times(left: Math, right: Math) -> Math:
    """A product, with the left factor's sign in front of the whole."""
    if is_negated(left):
        return negated(times(unsigned(left), right))
    return row(left, TIMES, factor(right))


def summands(terms: Iterable[Math]) -> list[Math]:
    """A sum, as parts between which a line may break. A negative term is subtracted."""
    parts: list[Math] = []
    for term in terms:
        operator, size = ("−", unsigned(term)) if is_negated(term) else ("+", term)
        parts.append(row(infix(operator), size) if parts else term)
    return parts or [figure("0")]


def equals(node: Math, exactly: bool = True) -> Math:
    """A part that continues an equation."""
    return row(infix("=" if exactly else "≈"), node)


def equals_sum(terms: Iterable[Math], exactly: bool = True) -> list[Math]:
    """Parts that continue an equation with a sum."""
    first, *rest = summands(terms)
    return [equals(first, exactly), *rest]


def grid(
    rows: Iterable[Sequence[Math]],
    kind: str,
    rule: int | None = None,
    row_marks: Sequence[Attributes] = (),
    cell_marks: Sequence[Sequence[Attributes]] = (),
) -> Math:
    """Cells in columns, with marks or with an upright line before the column of index `rule`."""

    def line(i: int, cells: Sequence[Math]) -> Math:
        boxes = [
            Math("mtd", cell_marks[i][j] if cell_marks else _RULED if j == rule else {}, (cell,))
            for j, cell in enumerate(cells)
        ]
        return Math("mtr", row_marks[i] if row_marks else {}, tuple(boxes))

    return Math("mtable", {"class": kind}, tuple(starmap(line, enumerate(rows))))


def grid_cells(node: Math) -> list[list[Math]]:
    """The rows that a grid was made from."""
    return [[cell.children[0] for cell in line.children] for line in node.children]


def grid_rules(node: Math) -> list[bool]:
    """For each column of a grid, whether a line stands before it."""
    return [cell.attributes == _RULED for cell in node.children[0].children]


def matrix(
    rows: Iterable[Sequence[Math]],
    rule: int | None = None,
    row_marks: Sequence[Attributes] = (),
    cell_marks: Sequence[Sequence[Attributes]] = (),
) -> Math:
    """A matrix in square brackets. An augmented one has a line before the column `rule`."""
    return row(sign("["), grid(rows, "matrix", rule, row_marks, cell_marks), sign("]"))


def vector(entries: Iterable[Math]) -> Math:
    """A column vector."""
    return matrix([entry] for entry in entries)


def marked(node: Math, marks: Attributes) -> Math:
    """A node with `data-` attributes, which only the page reads."""
    return Math(node.tag, node.attributes | marks, node.content)


def prose(*parts: str | Math) -> Block:
    """A paragraph of text and inline mathematics."""
    return {"kind": "prose", "parts": parts}


def display(*parts: Math, role: str = "") -> Block:
    return {"kind": "display", "parts": parts, "role": role}


def table(
    head: Sequence[str | Math], rows: Iterable[Sequence[str | Math]], label: str
) -> TableBlock:
    return {"kind": "table", "head": head, "rows": list(rows), "label": label}
