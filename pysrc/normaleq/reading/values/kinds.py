"""Whether a cell, or a column of them, holds numbers, dates or text."""

import re
from collections import Counter
from functools import lru_cache
from typing import Literal

from normaleq.reading.cells import BLANKS, shape_of
from normaleq.reading.values.date_forms import date_form
from normaleq.reading.values.number_forms import any_form, is_known
from normaleq.reading.values.vocabulary import SUMMARIES, TOTALS, bare_label, is_missing
from normaleq.table import Kind

MOST_WORDS = 1_000
"""A column with more shapes of words than this is text, whatever else is in it."""
_PLAIN = re.compile(r"[-+]?0*[.,]?0+| *00?/00? *")
_INFINITE = re.compile(r"\s*[-+\u2212]?(?:inf|infinity|∞)\s*", re.IGNORECASE)


@lru_cache(maxsize=8192)
def shape_kind(shape: str) -> Kind | Literal["missing", "month"]:
    """What a cell of this shape could be. "month" is for Jan-24, whose 24 may be day or year."""
    if _PLAIN.fullmatch(shape.strip(BLANKS)):
        return "number"
    if is_missing(shape.strip(BLANKS)):
        return "missing"
    if "0" not in shape and len(shape.strip(BLANKS)) > 1:
        return "text"
    if form := date_form(shape):
        return "month" if "day_or_year" in form.parts else "date"
    return "number" if any_form(shape) and shape.strip() != "0000/00" else "text"


def is_value(cell: str) -> bool:
    """Whether a cell is surely a number or a date. "2 doses" could as well be a name."""
    return _is_value(shape_of(cell))


@lru_cache(maxsize=8192)
def _is_value(shape: str) -> bool:
    kind = shape_kind(shape)
    form = any_form(shape) if kind == "number" and not _PLAIN.fullmatch(shape) else None
    return kind in ("number", "date") and not (form and form.unit and not is_known(form.unit))


def is_word(cell: str) -> bool:
    """Whether a cell is filled with something other than a value or a mark for none."""
    return not is_value(cell) and shape_kind(shape_of(cell)) != "missing"


def is_free_text(counts: Counter[str]) -> bool:
    """Whether a tally has so many different words that the rest of its column cannot matter."""
    words = (shape for shape in counts if "0" not in shape or shape_kind(shape) == "text")
    return len(counts) > MOST_WORDS and any(n == MOST_WORDS for n, _ in enumerate(words))


def column_kind(counts: Counter[str]) -> Kind:
    """The kind of a column with this tally of shapes. A few strays do not make it text."""
    if is_free_text(counts):
        return "text"
    kinds: Counter[str] = Counter()
    strays = set()
    for shape, count in counts.items():
        kind: str = shape_kind(shape)
        if kind == "text":
            label = bare_label(shape)
            if label in TOTALS or (label in SUMMARIES and count == 1):
                kind = "summary"
            elif _INFINITE.fullmatch(shape):
                kind = "missing"
            else:
                strays.add(shape.strip(BLANKS))
        kinds[kind] += count
    kinds["date" if kinds["date"] else "text"] += kinds["month"]
    best: Kind = "date" if kinds["date"] > kinds["number"] else "number"
    words, values = kinds["text"], kinds["date"] + kinds["number"]
    if (best == "number" and _are_phrases(counts)) or kinds["summary"] > 4 * values:
        return "text"
    return best if 4 * words <= values or (words <= values and len(strays) <= 2) else "text"


def _are_phrases(counts: Counter[str]) -> bool:
    """Whether cells such as "12 High" and "3 Mill" only start with a number."""
    units: Counter[str] = Counter()
    for shape, count in counts.items():
        if shape_kind(shape) == "number" and not _is_value(shape) and (form := any_form(shape)):
            units[form.unit] += count
    return len(units) > 1 and 2 * units.total() > counts.total()
