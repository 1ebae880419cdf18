"""Which quotation marks in delimited text enclose a cell, and which are only text."""

import re

from normaleq.errors import InputError

_QUOTED = re.compile(rb'"(?:[^"]++|"")*+(" *)?')


def edges_of(separator: str) -> bytes:
    """The bytes that can end a cell. A space as separator stands for any run of blanks."""
    return b"\n\r" + (b" \t" if separator == " " else separator.encode())


def quoted_spans(data: bytes, start: int, stop: int, separator: str) -> list[int]:
    """The opening and closing quote of each quoted cell that starts in some whole lines."""
    edges = edges_of(separator)
    bounds: list[int] = []
    at = start
    while match := _QUOTED.match(data, data.find(b'"', at, stop) % (len(data) + 1)):
        left = opening = match.start()
        at = opening + 1
        while left > start and data[left - 1] == ord(" ") and separator != " ":
            left -= 1
        if left > start and data[left - 1] not in edges:  # As in 5'10".
            continue
        runs_on = not match[1] or b"\n" in match[0]
        if (runs_on or match[0] == b'"\t"') and _is_text(data, match, separator):
            continue
        closing = match.start(1)
        if match[1] and (
            data[match.end() : match.end() + 1] in edges or data[closing + 1] in edges
        ):
            bounds += [opening, closing]
            at = closing + 1
        elif runs_on:
            line = data.count(b"\n", 0, opening) + 1
            raise InputError(
                f"A quotation mark on line {line:,} is never closed.",
                'Close it or remove it. Inside a quoted cell, write a quotation mark twice ("").',
            )
    return bounds


def _is_text(data: bytes, match: re.Match[bytes], separator: str) -> bool:
    """Whether a quote that would swallow other cells is in a comment, or is a ditto mark.

    Spreadsheets copy cells without quoting them. So where every line that it would swallow has
    all its cells, a quote that stands alone, or any quote between tabs, is taken as text.
    """
    first = data.rfind(b"\n", 0, match.start()) + 1
    if data.startswith(b"#", first) or separator == " ":
        return True
    if separator != "\t" and match[0][1:2] not in edges_of(separator):
        return False
    last = data.find(b"\n", match.end() if match[1] else match.start()) % (len(data) + 1)
    lines = [line for line in data[first:last].split(b"\n") if line.strip()]
    counts = {line.count(separator.encode()) for line in lines}
    return len(counts) == 1 and 0 not in counts
