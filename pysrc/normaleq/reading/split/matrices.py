"""Numbers typed as mathematics or code: matrices, (x, y) pairs and named lists."""

import re

from normaleq.display.wording import counted, quoted
from normaleq.errors import InputError
from normaleq.reading.cells import BLANKS
from normaleq.reading.split.aligned import Lines, plain_tokens
from normaleq.reading.values.kinds import is_value, is_word

_NAME = r"[^\W\d][\w.]{0,40}(?: [\w.]{1,20}){0,3}(?: ?\([^\d()]{1,20}\))?"
_ASSIGNED = rf"({_NAME})[ \t]*(?:=|<-|:=|:)[ \t]*"
_CALL = r"(?:(?:np|numpy)\.)?(?:array|matrix|c)\s*\((.*)\)"
_GROUP = r"[(\[{]([^()\[\]{}]*)[)\]}]"


def read_matrix(text: str) -> Lines:
    """The entries of a typed matrix, row by row. A vector is one row or one column, as typed."""
    text = _bare(text)
    rows = _bracketed(text) or _lines(text)
    if not rows:
        raise InputError("The matrix is empty.", "Type its rows, such as [[1, 1], [1, 3]].")
    for number, row in enumerate(rows, 1):
        for entry in row:
            if not is_value(entry):
                raise InputError(
                    f"Row {number} holds {quoted(entry)}, which is not a number.",
                    "Type numbers only, such as [[1, 1], [1, 3]] or [1 1; 1 3].",
                )
    return _even(rows)


def typed_table(text: str) -> tuple[Lines, str] | None:
    """The rows of a text that is typed in one of these ways, and what that way is called."""
    text = text.strip(BLANKS)
    if lists := _named_lists(text):
        return lists, "named lists"
    bare = _bare(text)
    rows = _bracketed(bare) if bare[:1] in "([{" else None
    title, _, rest = text.partition("\n")
    if not rows and rest.lstrip()[:1] == "(" and (pairs := _bracketed(rest.strip(BLANKS))):
        names = _entries(title)
        fits = len(names) == len(pairs[0]) and all(map(is_word, names))
        rows = [names, *pairs] if fits else pairs
    if not rows or max(map(len, rows)) < 2 or not any(map(is_value, rows[-1])):
        return None
    if "\n" in bare and bare[0] == "[" and any(map(is_word, rows[0])) and bare[1] != "[":
        return None
    return _even(rows), "a matrix" if bare[:1] == "[" else "pairs"


def _bare(text: str) -> str:
    """A matrix without its name, the call round it or its LaTeX markup."""
    text = text.strip(BLANKS + ";")
    if name := re.match(_ASSIGNED, text):
        text = text[name.end() :].lstrip()
    if call := re.fullmatch(_CALL, text, re.DOTALL):
        text = call[1].strip()
    if latex := re.fullmatch(r"\\begin\{[bpv]?matrix\}(.*)\\end\{\w+\}", text, re.DOTALL):
        text = "[" + latex[1].replace("\\\\", ";").replace("&", " ") + "]"
    return text


def _bracketed(text: str) -> Lines | None:
    """The rows of [1 1; 1 3], [[1, 1], [1, 3]] or (1, 1), (1, 3), or None for anything else."""
    if text.endswith(("]'", "]ᵀ", "]^T", "].T")):
        rows = _bracketed(text[: text.rindex("]") + 1])
        return rows and list(map(list, zip(*_even(rows), strict=True)))
    groups = re.findall(_GROUP, text)
    outside = re.sub(r"\band\b", "", re.sub(_GROUP, "", text))
    if not groups or not re.fullmatch(r"[\s,;.]*+|[(\[{][\s,;]*+[)\]}]", outside):
        return None
    if len(groups) == 1:
        return _lines(groups[0])
    return [_entries(group) for group in groups]


def _lines(text: str) -> Lines:
    return [_entries(line) for line in re.split(r"[;\n]", text) if line.strip(BLANKS)]


def _entries(text: str) -> list[str]:
    """Entries set apart by semicolons, commas or spaces. In "1,5 2,5" the commas are decimal."""
    text = text.strip(BLANKS + ",")
    if ";" in text:
        entries = text.split(";")
    elif re.search(r",\s", text):
        mixed = re.search(r"\d,\d{3}\b", text)
        entries = re.split(r",\s" if mixed else ",", text)
    else:
        entries = plain_tokens(text.replace("\n", " "))
        entries = entries if len(entries) > 1 else text.split(",")
    return [entry.strip(BLANKS + "\"'") for entry in entries]


def _even(rows: Lines) -> Lines:
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InputError(
                f"Row {number} has {counted(len(row), 'number')}, but row 1 has {len(rows[0])}.",
                "Give every row the same number of entries.",
            )
    return rows


def _named_lists(text: str) -> Lines | None:
    """Lines such as "x = [1, 2, 3]" or "y: 4 5 6", as a header and rows."""
    lines = [line.strip(BLANKS + ";") for line in text.split("\n") if line.strip(BLANKS)]
    columns = []
    for line in lines:
        name = re.match(_ASSIGNED, line)
        values = _bare(line).lstrip(",;") if name else ""
        if not name or not values:
            return None
        rows = _bracketed(values) or [_entries(values)]
        if len(rows) > 1 and len(rows[0]) > 1:  # A matrix, whose columns are numbered.
            parts = zip(*_even(rows), strict=True)
            columns += [[f"{name[1]}{number}", *part] for number, part in enumerate(parts, 1)]
        else:
            columns.append([name[1], *(entry for row in rows for entry in row)])
    if len(lines) < 2 or any(len(column) < 3 for column in columns):
        return None
    for column in columns:
        if len(column) != len(columns[0]):
            raise InputError(
                f"{quoted(column[0])} has {counted(len(column) - 1, 'value')}, but "
                f"{quoted(columns[0][0])} has {len(columns[0]) - 1}.",
                "Give every list the same number of values, with NA for a missing one.",
            )
    return list(map(list, zip(*columns, strict=True)))
