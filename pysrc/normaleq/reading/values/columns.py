"""Cells to columns. Each is judged by all its cells, and by the others if it reads two ways."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from normaleq.reading.cells import Shapes, first_texts, shape_of
from normaleq.reading.options import TYPES
from normaleq.reading.values.categories import draft_text
from normaleq.reading.values.date_columns import draft_dates
from normaleq.reading.values.kinds import column_kind, is_free_text, is_value
from normaleq.reading.values.number_columns import draft_numbers, likely_style
from normaleq.reading.values.numbers import parse_numbers
from normaleq.reading.values.questions import Draft, Source
from normaleq.table import GOOD, Column, ColumnSettings, Progress

_FEW_SHAPES = 6
"""Up to here, counting each shape by itself is quicker than `bincount`."""


def read_columns(
    sources: Sequence[Source], separator: str = ",", progress: Progress = lambda _: None
) -> list[Column]:
    drafts, tallies = [], [Counter[str]() for _ in sources]
    for source, counts in zip(sources, tallies, strict=True):
        drafts.append(_draft(source, counts, separator))
        progress(len(drafts) / len(sources))
    shown = {draft.shows for draft in drafts}
    return [
        _with_settings(draft.finish(shown), source, counts)
        for draft, source, counts in zip(drafts, sources, tallies, strict=True)
    ]


def _draft(source: Source, counts: Counter[str], separator: str) -> Draft:
    """Tally the shapes of all cells. The first few only choose what is done on the same pass."""
    given = TYPES.get(source.type or "")
    head = Counter(map(shape_of, first_texts(source.cells, 20)))
    likely = given or column_kind(head)
    pieces = _tallied(source, counts, stop_at_free_text=given in (None, "text"))
    guess = likely_style(source, head)
    parsed = parse_numbers(pieces, guess) if likely == "number" else None
    kept = [piece for piece in pieces if likely == "date"]
    kind = given or column_kind(counts)
    if kind == "number":
        return draft_numbers(source, counts, separator, parsed and (guess, parsed))
    dates = kind == "date" and draft_dates(source, counts, kept or list(source.cells.pieces()))
    return dates or draft_text(source, counts)


def _tallied(source: Source, counts: Counter[str], stop_at_free_text: bool) -> Iterator[Shapes]:
    for piece in source.cells.pieces():
        if 0 < len(piece.shapes) <= _FEW_SHAPES:
            found = [int(np.count_nonzero(piece.ids == n)) for n in range(1, len(piece.shapes))]
            found.insert(0, len(piece.ids) - sum(found))
        else:
            found = np.bincount(piece.ids).tolist()
        for shape, count in zip(piece.shapes, found, strict=True):
            counts[shape] += count
        if stop_at_free_text and counts.total() > len(piece.ids) and is_free_text(counts):
            return
        yield piece


def _with_settings(column: Column, source: Source, counts: Counter[str]) -> Column:
    settings: ColumnSettings = {"name": source.name}
    if source.type:
        settings["type"] = source.type
    if source.unit:
        settings["unit"] = source.unit
    if source.missing:
        settings["missing"] = list(source.missing)
    holds = column.kind != "text" and GOOD in column.states
    if source.type:
        holds = column_kind(counts) != "text" and any(map(is_value, counts))
    return replace(column, settings=column.settings | settings, holds_values=holds)
