"""Text in any of its forms to a grid."""

import contextlib
import re

import numpy as np

from normaleq.errors import InputError, not_a_table
from normaleq.reading.cells import BLANKS
from normaleq.reading.fast.scanner import ByteGrid
from normaleq.reading.options import SEPARATORS, Options
from normaleq.reading.split.aligned import is_rule, plain_tokens, split_aligned
from normaleq.reading.split.grid import Grid, Split, TextGrid, split_delimited
from normaleq.reading.split.matrices import typed_table
from normaleq.reading.split.records import split_records
from normaleq.reading.split.separators import END_LINES, find_separator, typical_lines
from normaleq.reading.values.kinds import is_value
from normaleq.table import Progress

_SHORT = 1 << 12
"""Up to here plain Python cuts delimited text sooner than NumPy does."""
_HEAD = 1 << 15
_TYPED = 1 << 21
"""The longest text that is looked at as something typed or printed."""
_LIKE_CODE = re.compile(r"\s*(?:[(\[{\\]|[^\n]{0,80}(?:\n\s*\(|[=:]|<-|array\())")
_BULLET = re.compile(r" *(?:[-*•◦–]|\d+\)|\d+\.(?= .*,)) +")
_RULE = "---|---"


def split_text(data: bytes, options: Options, progress: Progress) -> Split:
    """Cut text in UTF-8 into cells."""
    if data.count(b"\r", 0, _HEAD) > data.count(b"\r\n", 0, _HEAD + 1):
        data = re.sub(rb"\r*\n|\r", b"\n", data)
    data = data.replace(b"\0", "␀".encode())
    head = _head(data)
    if not head.strip(BLANKS) and len(data) <= _HEAD:
        raise InputError("There is nothing to read: the input is empty.", "Give a table.")
    if re.match(r"(?i)\s*<(?:!doctype|\?xml|!--|html|head|body|table|svg|div|meta)\b", head):
        raise not_a_table("HTML or XML")
    if re.match(r"""\s*(?:\[\s*)?\{\s*["'][^\n]*["']\s*:""", head[:1000]):
        return split_records(data)
    separator, form, lines = options.separator, "", head.split("\n")
    if declared := re.match(r'(?i)"?sep=([^\w"\r\n])"?[,;\t]*\r?\n', head):
        separator = separator or declared[1].encode("ascii", "ignore").decode()
    if len(data) <= _TYPED and not separator:
        if _undecorated(lines)[1]:
            lines, form = _undecorated(data.decode().split("\n"))
            data, separator = "\n".join(lines).encode() + b"\n", "|" if _RULE in lines else None
        if _LIKE_CODE.match("\n".join(lines[:2]) + head[:99]) and (
            typed := typed_table(data.decode())
        ):
            return Split(TextGrid(typed[0]), "", typed[1])
    grid = None
    # A mark that cuts every line evenly needs no second look.
    if not separator and len(data) > _HEAD:
        with contextlib.suppress(InputError):
            mark = find_separator(lines[:-1][: 2 * END_LINES], options.decimal)
            grid = _cut(data, lines, mark, progress)
            widths = grid.widths[grid.initials != 0][END_LINES:-END_LINES]
            separator = mark if len(widths) and 1 < widths.min() == widths.max() else None
    separator = separator or find_separator(typical_lines(data), options.decimal)
    if grid is None or separator != mark:
        grid = _cut(data, lines, separator, progress)
    name = SEPARATORS.get(separator, f"“{separator}”")
    return Split(grid, separator, form or f"{name}-separated text")


def _head(data: bytes) -> str:
    """A few thousand characters of whole lines, and five lines at least."""
    end = 0
    for least in (0, 0, 0, 0, _HEAD):
        end = data.find(b"\n", max(end, least), _TYPED) + 1 or _TYPED
    return data[:end].decode(errors="ignore")


def _cut(data: bytes, head: list[str], separator: str, progress: Progress) -> Grid:
    if separator != " ":
        short = len(data) <= _SHORT
        return split_delimited(data, separator) if short else ByteGrid(data, separator, progress)
    head = [line for line in head if not line.startswith("#")][:200]
    rows = split_aligned(head)
    if len(data) > _TYPED and 2 * sum(any(map(is_value, row)) for row in rows) < len(rows):
        raise not_a_table("text without a column of numbers")  # Cutting it all would take minutes.
    if len(data) > _HEAD and rows == list(map(plain_tokens, head)):
        grid = ByteGrid(data, separator, progress)
        widths = grid.widths[(grid.initials != 0) & (grid.initials != ord("#"))]
        if len(data) > 10 * _TYPED or np.ptp(widths[len(head) // 2 :]) == 0:
            return grid
    lines = data.decode().split("\n")
    return TextGrid(split_aligned(lines), lines)


def _undecorated(lines: list[str]) -> tuple[list[str], str]:
    """Lines without the marks that Markdown, LaTeX and consoles add, and the name of that form."""
    filled = [line for line in lines[:50] if line.strip(BLANKS)]
    if filled and all(line.startswith(("## ", "#> ")) for line in filled):
        return [line[3:] for line in lines], "a console's output"
    if any("│" in line or (line.count("|") and is_rule([line.strip()])) for line in filled):
        bars = str.maketrans("│┆┃║", "||||")
        return [_markdown(line.translate(bars)) for line in lines], "a Markdown table"
    if sum("&" in line and "\\\\" in line for line in filled) > 1:
        commands = r"\\(?:[a-z]*rule|hline|(?:begin|end)\{.*|textbf|\\)|(?<!\\)\$|[{}]|\\(?=[%$_])"
        return [re.sub(commands, "", line).replace("&", "\t") for line in lines], "a LaTeX table"
    if len(filled) > 1 and all(_BULLET.match(line) for line in filled[len(filled) > 2 :]):
        items = [line[found.end() :] if (found := _BULLET.match(line)) else line for line in lines]
        if all(re.search(r"\S[\s,;]+\S", item) for item in items if item.strip(BLANKS)):
            return items, "a list, without its bullets"
    fenced = any(line.startswith("```") for line in lines)
    return ["" if line.startswith("```") else line for line in lines], "a code block" * fenced


def _markdown(line: str) -> str:
    line = line.strip(BLANKS).replace("\\|", "¦")
    if line.startswith("```") or not line.strip("-:| "):
        return _RULE if "-" in line else ""
    line = re.sub(r"(?<![^|]) *(\*\*|__|`|\$)([^|*`$]+)\1 *(?![^|])", r"\2", line)
    return line.removeprefix("|").removesuffix("|")
