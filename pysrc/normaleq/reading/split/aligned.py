"""Columns set apart by spaces: typed by hand, or printed by R, pandas and the like."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby

from normaleq.reading.cells import BLANKS, unquote
from normaleq.reading.values.kinds import is_value, is_word

Lines = list[list[str]]

_PLAIN = re.compile(r'"(?:[^"]|"")*"(?!\S)|[^ \t\r]+')
_JOINED = re.compile(
    r'"(?:[^"]|"")*"(?!\S)'
    r"|\d[-/.\d]{7,9} \d\d?:\d\d[^ \t\r]*(?: [AaPp][Mm]\b)?"  # A date with its time.
    r"|[^\W\d][^ \t\r(\[]* [(\[][^\d()\[\]][^()\[\]]{0,20}[)\]]:?(?!\S)"  # A name with its unit.
    r"|[$€£] +[-\d][^ \t\r]*|[^ \t\r]*\d [%€](?!\S)|[^ \t\r]+"
)
_CAPTION = re.compile(r"(?i) *(?:table|figure|exercise|problem|question) [\d.]+[a-z]?[:.] +[^\W\d]")
_REMARK = re.compile(r"//|%+(?: |$)|(?:>|>>>)(?: *$| +[^\W\d])")
"""A comment in MATLAB or C, or a console's prompt."""
_GAP = re.compile(r"[ \t]{2,}|\t")


def is_rule(row: Sequence[str]) -> bool:
    """Whether a row only draws a line, as under a Markdown header."""
    text = "".join(row)
    drawn = not text.strip("-=_+:| ─━═┼├┤┬┴┌┐└┘╞╡╪╌")
    return drawn and (any(len(cell) > 2 for cell in row) or ":" in text)


def plain_tokens(line: str) -> list[str]:
    """A line cut at every run of blanks outside quotes."""
    return [unquote(token) for token in _PLAIN.findall(line)]


def _tokens(line: str) -> list[str]:
    if _CAPTION.match(line) or _REMARK.match(line):
        return [line.strip(BLANKS)]
    line = line if line.lstrip().startswith("#") else line.partition(" # ")[0]
    return [unquote(token) for token in _JOINED.findall(line)]


def _wide(line: str) -> list[str]:
    return [unquote(cell) for cell in _GAP.split(line.strip(BLANKS))]


def _phrases(line: str) -> list[str]:
    """Tokens, with neighbouring words as one cell."""
    cells: list[str] = []
    for words, run in groupby(_tokens(line), is_word):
        tokens = list(run)
        cells += [" ".join(tokens).strip(BLANKS)] if words else tokens
    return cells


def split_aligned(lines: Sequence[str]) -> Lines:
    """Cut lines in the first way that gives the rows of values equally many cells."""
    rows = [_tokens(line) for line in lines]
    body = _body(rows)
    if not body:
        return rows
    above = [
        index
        for index, row in enumerate(rows[: body[0]])
        if row and not (is_rule(row) or row[0][:1] == "#" or _REMARK.match(lines[index]))
    ][-3:]
    even = len({len(rows[index]) for index in body}) == 1
    width = len(rows[body[0]])
    if even and (not above or any(_heads(lines[i], rows[i], width) for i in above)):
        return rows
    ways: list[Callable[[str], list[str]]] = [_wide, _phrases]
    for way in [_tokens] if even and not _spaced_numbers(lines, body, above) else ways:
        cut = {index: way(lines[index]) for index in body}
        widths = set(map(len, cut.values()))
        glued = any(is_glued(cell) for row in cut.values() for cell in row)
        if len(widths) == 1 and not glued and (width := widths.pop()) > 1:
            rows = [cut.get(i) or _names(line, width) for i, line in enumerate(lines)]
            if even or not above or any(len(rows[i]) in (width - 1, width) for i in above):
                return rows
    return _by_position(lines, above[-1:], body) or [_tokens(line) for line in lines]


def _body(rows: Lines) -> list[int]:
    """The lines of values, leaving out titles and notes that happen to hold a number."""
    counts = [sum(map(is_value, row)) if row and row[0][:1] not in "#[" else 0 for row in rows]
    usual = Counter((count, len(row)) for count, row in zip(counts, rows, strict=True) if count)
    if not usual:
        return []
    values, width = max(usual, key=lambda pair: (usual[pair], pair[0]))
    like = [
        index
        for index, count in enumerate(counts)
        if count >= values or (count and (len(rows[index]) in (width, count) or 2 * count > values))
    ]
    solid = [index for index in like if len(rows[index]) - counts[index] <= width - values + 3]
    return [index for index in range(solid[0], solid[-1] + 1) if counts[index]]


def _heads(line: str, row: list[str], width: int) -> bool:
    """Whether these tokens name all columns, or all but an index under the indent."""
    return len(row) == width or (len(row) == width - 1 and line[:1] in ' \t"')


def _spaced_numbers(lines: Sequence[str], body: list[int], above: list[int]) -> bool:
    """Whether wide gaps alone give a cell for each name, as in "1 200   35"."""
    return {len(_wide(lines[index])) for index in body} == {len(_wide(lines[above[-1]]))} != {1}


def is_glued(cell: str) -> bool:
    """Whether a cell is several values with spaces between them."""
    return " " in cell and not is_value(cell) and not any(map(is_word, cell.split()))


def _names(line: str, width: int) -> list[str]:
    ways = [_tokens(line), _wide(line)]
    fitting = (row for wanted in (width, width - 1) for row in ways if len(row) == wanted)
    return next(fitting, ways[0]) if line.strip(BLANKS) else []


def _by_position(lines: Sequence[str], header: list[int], body: list[int]) -> Lines | None:
    """Cut where every line has a space, which keeps empty cells in their columns."""
    table = [lines[index].expandtabs().rstrip(BLANKS) for index in header + body]
    inked = bytearray(b" " * max(map(len, table)))
    for line in table:
        for token in _PLAIN.finditer(line):
            inked[token.start() : token.end()] = b"x" * len(token[0])
    starts = [0]
    for span in list(re.finditer(b"x+", inked))[1:]:
        cells = [line[span.start() : span.end()].strip() for line in table]
        ragged = not all(cells) and not any(map(is_value, cells))
        if not (header and not cells[0]) and not (ragged and not header):
            starts.append(span.start())
    spans = list(zip(starts, [*starts[1:], None], strict=True))
    rows = [[unquote(line.expandtabs()[a:b]) for a, b in spans] for line in lines]
    if len(spans) < 2 or any(is_glued(cell) for index in body for cell in rows[index]):
        return None
    inside = range((header + body)[0], body[-1] + 1)
    return [row if index in inside else _tokens(lines[index]) for index, row in enumerate(rows)]
