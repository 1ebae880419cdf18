"""A column of text, whose distinct cells are its categories."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import compress

import numpy as np

from normaleq.display.wording import quoted
from normaleq.errors import InputError
from normaleq.reading.cells import BLANKS, Cells, Ids, carry_forward, first_texts
from normaleq.reading.fast.byte_cells import cells_of
from normaleq.reading.values.kinds import is_free_text, is_value, shape_kind
from normaleq.reading.values.questions import Draft, Source, typed_cells
from normaleq.reading.values.vocabulary import ABSENT, TOTALS, mentions_total
from normaleq.table import Categories, Column, Mask

_DITTO = {'"', "”", "〃"}
_TOTAL_SPELLINGS = {spell(word) for word in TOTALS for spell in (str.upper, str.title, str.lower)}


def draft_text(source: Source, counts: Counter[str]) -> Draft:
    free = is_free_text(counts)
    shapes = [] if free else [shape.strip(BLANKS) for shape in counts]
    cells, spellings = source.cells, {}
    if not _DITTO.isdisjoint(shapes):
        cells = cells_of(carry_forward(first_texts(cells), _DITTO))
    if source.type == "caseless":
        texts = first_texts(cells)
        spellings = {text.casefold(): text for text, _ in reversed(Counter(texts).most_common())}
        cells = cells_of([spellings[text.casefold()] for text in texts])
    column = text_column(source.name, cells, _absent_words(shapes), spellings)
    totals = _TOTAL_SPELLINGS if free else set(filter(mentions_total, shapes))
    kinds = set(map(shape_kind, shapes))
    column = replace(
        column,
        totals=cells.among(totals) if totals else None,
        refusal=None if source.type else _ask_case(source, column, set(shapes)),
        not_numeric="" if source.type or free else _why_not_numeric(column, counts),
        other_kind="date" if kinds & {"month", "date"} else "number" * any(map(is_value, shapes)),
    )
    return Draft("", lambda _: column)


def text_column(
    name: str, cells: Cells, absent: Collection[str], spellings: dict[str, str]
) -> Column:
    """A column of categories, which are worked out when first needed."""

    def read(texts: list[str]) -> Column:
        spelled = [spellings.get(text.strip(BLANKS).casefold(), text) for text in texts]
        return text_column(name, typed_cells(spelled), absent, spellings)

    missing = cells.among(absent)
    categories = cache(lambda: _categorise(cells, missing))
    return Column(name, "text", missing.view(np.uint8), cells.texts, read, categories=categories)


def _absent_words(shapes: Sequence[str]) -> frozenset[str]:
    """The words that mean "missing" in a column. NA is a place among codes such as EU and AS."""
    others = {shape for shape in shapes if shape not in ABSENT and not mentions_total(shape)}
    coded = len(others) > 1 and all(re.fullmatch("[A-Z]{2,5}", text) for text in others)
    regions = coded and (all(len(text) == 2 for text in others) or {"EU", "EMEA", "APAC"} & others)
    return ABSENT - {"NA"} if regions else ABSENT


def _ask_case(source: Source, column: Column, shapes: set[str]) -> InputError | None:
    """Male and male are likely one category, but the genotypes AA and aa are two."""
    if not column.categories or len({shape.casefold() for shape in shapes}) == len(shapes):
        return None
    levels, seen = column.categories().levels, dict[str, str]()
    pairs = [
        (seen[key], level)
        for level in levels
        if seen.setdefault(key := level.casefold(), level) != level
    ]
    if not pairs:
        return None
    both = " and ".join(map(quoted, pairs[0]))
    choices = [
        source.as_type(f"The same: {len(seen):,} categories in all", "caseless"),
        source.as_type(f"Different: {len(levels):,} categories in all", "text"),
    ]
    return source.ask(f"{both} differ only in capitals", choices)


def _why_not_numeric(column: Column, counts: Counter[str]) -> str:
    """Why a column that its author may have meant as numbers is text, or "" for any other."""
    present = Counter[str]()
    for shape, count in counts.items():
        present[shape.strip(BLANKS)] += count * (shape.strip(BLANKS) not in ABSENT)
    if {shape.lower() for shape in +present} <= {"true", "false"} and +present:
        return "it holds true and false"
    like = sum(
        n
        for shape, n in present.items()
        if shape_kind(shape) in ("month", "date") or re.match(r"\W{0,3}0", shape)
    )
    if 4 * like < max(present.total(), 1) or not column.categories:
        return ""
    words = [level for level in column.categories().levels if not is_value(level)]
    return f"cells such as {quoted(words[0])} are not numbers" if words else ""


def merge_levels(pieces: Iterable[tuple[Ids, Sequence[str]]]) -> Categories:
    """Pieces that each have their own levels, as one column. An index of -1 is missing."""
    known: dict[str, int] = {}
    codes = []
    for ids, texts in pieces:
        found = [known.setdefault(text, len(known)) for text in texts]
        codes.append(np.array([*found, -1], np.int32)[ids])
    return Categories(np.concatenate(codes), list(known))


def _categorise(cells: Cells, missing: Mask) -> Categories:
    """Number the distinct cells that are not missing."""
    every = merge_levels(cells.levels())
    if not missing.any():
        return every
    used = np.bincount(every.codes[~missing], minlength=len(every.levels)) > 0
    codes = (np.cumsum(used, dtype=np.int32) - 1)[every.codes]
    codes[missing] = -1
    return Categories(codes, list(compress(every.levels, used.tolist())))
