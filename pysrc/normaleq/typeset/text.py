"""Print mathematics and documents as plain text."""

import textwrap
import unicodedata
from collections.abc import Iterable, Sequence

from normaleq.typeset.nodes import Block, Math, Section, grid_cells, grid_rules, sign

WIDTH = 100
_RAISED = str.maketrans("0123456789−T", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ᵀ")
_LOWERED = str.maketrans("0123456789,", "₀₁₂₃₄₅₆₇₈₉,")
_SPACED = {"=", "≈", "+", "−", "÷", "←", "→", "⇒"}
Lines = list[str]


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    marks = sum(map(bool, map(unicodedata.combining, text)))
    return len(text) - marks + sum(unicodedata.east_asian_width(c) in "WF" for c in text)


def _padded(text: str, width: int, left: bool = True) -> str:
    gap = " " * (width - _width(text))
    return text + gap if left else gap + text


def printable(text: str) -> str:
    """Text with no character that would steer a terminal, line ends aside."""
    return "".join(" " if c != "\n" and unicodedata.category(c) == "Cc" else c for c in text)


def _beside(boxes: Sequence[Lines]) -> Lines:
    height = max(map(len, boxes), default=1)
    if height == 1:
        return ["".join(box[0] for box in boxes)]
    lines = [""] * height
    for box in boxes:
        top, width = (height - 1) // 2 - (len(box) - 1) // 2, max(map(_width, box))
        for i in range(height):
            lines[i] += _padded(box[i - top] if 0 <= i - top < len(box) else "", width)
    return lines


def _columns(rows: Sequence[Sequence[str]], left: Sequence[bool], gaps: Sequence[str]) -> Lines:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    return ["".join(map(str.__add__, gaps, map(_padded, cells, widths, left))) for cells in rows]


def _grid(node: Math) -> Lines:
    rows = [list(map(inline, cells)) for cells in grid_cells(node)]
    kind, count = node.attributes["class"], len(rows[0])
    gap = "" if kind == "equations" else "  "
    gaps = ["", *(" │ " if is_ruled else gap for is_ruled in grid_rules(node)[1:])]
    return _columns(rows, [kind == "lines"] * count, gaps)


def _box(node: Math) -> Lines:
    tag, children = node.tag, node.children
    if tag == "mtable":
        return _grid(node)
    if tag != "mrow":
        return [_flat(node)]
    if children[1:2] == (sign("×"),) and children[2].tag == "msup":
        return [inline(children[0], "e", children[2].children[1])]  # As a calculator takes it.
    if len(children) == 3 and children[1].tag == "mtable" and len(lines := _grid(children[1])) > 1:
        edges = ["⎡⎤", *["⎢⎥"] * (len(lines) - 2), "⎣⎦"]
        return [f"{edge[0]} {line} {edge[1]}" for edge, line in zip(edges, lines, strict=True)]
    boxes = list(map(_box, children))
    for i, child in enumerate(children[:-1]):
        if child.tag == "mfrac" and inline(children[i + 1])[:2] not in (")", " =", " ≈"):
            boxes[i] = [f"({boxes[i][0]})"]
    return _beside(boxes)


def _flat(node: Math) -> str:
    tag, attributes, content = node
    if isinstance(content, str):
        is_spaced = tag == "mo" and content in _SPACED and attributes.get("form") != "prefix"
        return f" {content} " if is_spaced else content
    first, second = map(inline, content)
    if tag == "mfrac":
        return "/".join(f"({side})" if " " in side else side for side in (first, second))
    if tag == "mover":
        return first + "\u0302"
    if tag == "msup" and content[1].tag == "mrow" and not set(map(ord, second)) <= _RAISED.keys():
        second = f"({second})"
    table, mark = (_RAISED, "^") if tag == "msup" else (_LOWERED, "_")
    return first + (
        second.translate(table) if all(ord(c) in table for c in second) else mark + second
    )


def inline(*parts: str | Math) -> str:
    """Text and mathematics on one line."""
    return "".join(part if isinstance(part, str) else "; ".join(_box(part)) for part in parts)


def _display(parts: Iterable[Math], gap: str) -> Lines:
    runs: list[list[Lines]] = []
    room = 0
    for box in map(_box, parts):
        width = max(map(_width, box))
        if width > room:
            runs.append([])
            room = WIDTH
        runs[-1] += [box, [gap]]
        room -= width + len(gap)
    return ["  " + line for run in runs for line in _beside(run)]


def _block(block: Block) -> Lines:
    if block["kind"] == "prose":
        return textwrap.wrap(inline(*block["parts"]), WIDTH, break_on_hyphens=False)
    if block["kind"] == "display":
        return _display(block["parts"], "    " * (block["role"] == "list"))
    rows = [list(map(inline, cells)) for cells in (block["head"], *block["rows"])]
    wordy = [
        any(cell[:1].isalpha() or cell[:1] == "(" for cell in c[1:])
        for c in zip(*rows, strict=True)
    ]
    return _columns(rows, wordy, ["  "] * len(wordy))


def as_text(sections: Iterable[Section]) -> str:
    """A document for a terminal."""
    pieces = []
    for section in sections:
        if section["title"]:
            pieces.append([section["title"], "─" * _width(section["title"])])
        pieces += map(_block, section["blocks"])
    return printable("\n\n".join("\n".join(map(str.rstrip, lines)) for lines in pieces))
