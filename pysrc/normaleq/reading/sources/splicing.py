"""A column of a large table with the user's edits in it, without reading it again."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from normaleq.reading.fast.byte_cells import cells_of
from normaleq.reading.values.categories import merge_levels
from normaleq.reading.values.columns import read_columns
from normaleq.reading.values.numbers import join_numbers, settle, slice_numbers
from normaleq.reading.values.questions import Source
from normaleq.reading.values.vocabulary import mentions_total
from normaleq.table import MISSING, Categories, Column, Numbers, Rows


class Run(NamedTuple):
    """Rows from `start` up to `end`, of the typed rows or else of the large table."""

    literal: bool
    start: int
    end: int


def splice(source: Source, texts: Sequence[str], base: Column | None, runs: list[Run]) -> Column:
    """The runs of one column. Typed cells are read in the manner of the large column's."""
    if base is None:
        typed = read_columns([source])[0]
        base = _blank(typed, max(run.end for run in runs))
    else:
        typed = base.read(list(texts)) if texts else base
    if runs == [Run(False, 0, len(base.states))]:
        return replace(base, name=source.name)
    parts = [(typed if run.literal else base, slice(run.start, run.end)) for run in runs]
    states = np.concatenate([column.states[rows] for column, rows in parts])
    firsts = np.array([0, *accumulate(run.end - run.start for run in runs)], np.int32)

    def texts_of(rows: Rows) -> list[str]:
        rows = np.asarray(rows)
        found = np.empty(len(rows), object)
        which = np.searchsorted(firsts, rows, side="right") - 1
        for index in set(which.tolist()):
            column, span = parts[index]
            found[which == index] = column.texts(
                rows[which == index] + (span.start - firsts[index])
            )
        return list(found)

    def categories() -> Categories:
        both = [column.categories() for column in (base, typed) if column.categories]
        merged = merge_levels((found.codes, found.levels) for found in both)
        old, new = np.split(merged.codes, [len(base.states)])
        codes = [(old if column is base else new)[rows] for column, rows in parts]
        return Categories(np.concatenate(codes), merged.levels)

    totals = None
    typed_totals = np.array([mentions_total(text) for text in texts], np.bool_)
    if base.totals is not None or typed_totals.any():
        old = np.zeros(len(base.states), np.bool_) if base.totals is None else base.totals
        totals = np.concatenate([(old if c is base else typed_totals)[rows] for c, rows in parts])
    numbers = None
    if base.numbers and typed.numbers:
        mine = _on_scale(typed.numbers, base.numbers.exponents)
        pieces = [(mine if column is typed else base.numbers, rows) for column, rows in parts]
        numbers = join_numbers([slice_numbers(*piece) for piece in pieces])
    return replace(
        base,
        name=source.name,
        states=states,
        texts=texts_of,
        totals=totals,
        numbers=numbers,
        categories=None if numbers else cache(categories),
        refusal=base.refusal or typed.refusal,
    )


def _on_scale(numbers: Numbers, exponent: object) -> Numbers:
    """Numbers with the large column's exponent, where that loses nothing."""
    if not isinstance(exponent, int) or not isinstance(numbers.exponents, int):
        return numbers
    zero = Numbers(np.zeros((1, 1), np.int16), exponent)
    both = join_numbers([zero, numbers])
    scaled = settle(both, np.zeros(both.digits.shape[1], np.uint8))
    return replace(slice_numbers(scaled, slice(1, None)), precision=numbers.precision)


def _blank(like: Column, count: int) -> Column:
    """A column that the large table lacks."""
    return replace(
        like,
        states=np.full(count, MISSING, np.uint8),
        totals=None,
        texts=lambda rows: [""] * len(rows),
        numbers=like.numbers and Numbers(np.zeros((1, count), np.int16), 0),
        categories=lambda: Categories(np.full(count, -1, np.int32), []),
    )


def as_asked(base: Column, source: Source) -> Column:
    """The large column, read again if the user changed its settings or answered its question."""
    was, answer = base.settings, source.dates if base.kind == "date" else source.two_way
    changed = (
        (source.type, list(source.missing)) != (was.get("type"), was.get("missing", []))
        or source.decimal not in (None, "?", base.decimal)
        or (base.refusal is not None and answer is not None)
    )
    if not changed:
        is_own = base.unit != was.get("unit", "")  # Written in the cells, or a date's.
        return base if is_own else replace(base, unit=source.unit)
    cells = cells_of(base.texts(np.arange(len(base.states), dtype=np.int32)))
    return replace(read_columns([replace(source, cells=cells)])[0], why_label=base.why_label)
