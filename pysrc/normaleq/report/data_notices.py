"""Notices about the rows and columns that are not in the fit, and doubts about those that are."""

from collections.abc import Iterator, Mapping, Sequence

from normaleq.choices import Choice, Notice, notice
from normaleq.design.default import passed_over
from normaleq.design.matrix import (
    BAD_CELL,
    EXCLUDED,
    MISSING_CELL,
    SUMMARY_ROW,
    ZERO_WEIGHT,
    Design,
)
from normaleq.display.wording import counted, listed
from normaleq.formula.syntax import Node, quote
from normaleq.formula.variables import Variable, nearest
from normaleq.formula.writing import write_model
from normaleq.report.rows import reasons, rows_with
from normaleq.table import GOOD

_MOST_NAMED = 8


def named_rows(rows: Sequence[int]) -> str:
    """Such as "rows 3 and 5", of rows counted from 0."""
    numbers = [str(row + 1) for row in rows[:_MOST_NAMED]]
    return f"{'row' if len(rows) == 1 else 'rows'} {listed(numbers, len(rows))}"


def about_rows(design: Design) -> Iterator[Notice]:
    """The rows that are left out."""
    if not design.statuses.any():
        return
    if summaries := rows_with(design, SUMMARY_ROW).tolist():
        verb = "is" if len(summaries) == 1 else "are"
        why = _why(summaries, design.table.excluded)
        text = f"{named_rows(summaries).capitalize()} {verb} excluded{why}"
        back: Choice = {
            "label": f"Put {named_rows(summaries)} back",
            "options": {"include": _numbers(summaries)},
        }
        yield notice("summary_rows", text, [back])
    bad = rows_with(design, BAD_CELL)
    for row, reason in zip(bad.tolist(), reasons(design, bad[:_MOST_NAMED]), strict=False):
        yield notice("bad_cell", f"Row {row + 1} is left out: {reason}.")
    if more := bad[_MOST_NAMED:].tolist():
        yield notice(
            "bad_cell", f"Also left out for cells that cannot be read: {named_rows(more)}."
        )
    for status, code, why in (
        (MISSING_CELL, "missing_values", "left out for missing values"),
        (ZERO_WEIGHT, "zero_weights", "left out for a weight of 0"),
        (EXCLUDED, "excluded", "excluded"),
    ):
        if rows := rows_with(design, status).tolist():
            yield notice(code, f"{counted(len(rows), 'row')} {why}: {named_rows(rows)}.")


def about_suspects(design: Design) -> Iterator[Notice]:
    """The rows in the fit that may not belong there, and that the user has not vouched for."""
    if rows := design.suspects:
        verb = "is" if len(rows) == 1 else "are"
        text = f"{named_rows(rows).capitalize()} {verb} in the fit, but may not be data"
        choices: list[Choice] = [
            {"label": f"Exclude {named_rows(rows)}", "options": {"exclude": _numbers(rows)}},
            {
                "label": f"Keep {'it' if len(rows) == 1 else 'them'}",
                "options": {"include": _numbers(rows)},
            },
        ]
        yield notice("suspect_rows", text + _why(rows, design.table.suspects), choices)


def _numbers(rows: Sequence[int]) -> list[int]:
    return [row + 1 for row in rows]


def _why(rows: Sequence[int], why: Mapping[int, str]) -> str:
    """The end of a sentence about some rows, with the reason for the first few."""
    if len(rows) == 1:
        return f": {why[rows[0]]}."
    firsts = {why[row]: row for row in reversed(rows)}
    told = sorted((row, reason) for reason, row in firsts.items())[:3]
    return "." + "".join(f" Row {row + 1}: {reason}." for row, reason in told)


def about_baselines(design: Design) -> Iterator[Notice]:
    """The factors whose chosen baseline is gone, with the level most like it and the stand-in."""
    for name, chosen in design.absent_baselines.items():
        first = design.levels[name][0]
        text = f"No row in the fit has “{chosen}” in {name}, so the baseline is “{first}” instead."
        labels = {nearest(chosen, design.levels[name]) or first: "Use", first: "Keep"}
        choices: list[Choice] = [
            {"label": f"{verb} “{level}”", "options": {"baselines": {name: level}}}
            for level, verb in labels.items()
        ]
        yield notice("absent_baseline", text, choices)


def about_columns(design: Design) -> Iterator[Notice]:
    """What was assumed about the columns used, and those that a default model passes over."""
    for column in design.columns.values():
        yield from column.notices
        if column.not_numeric and column.name in design.levels:
            text = f"{column.name} is fitted as categories, since {column.not_numeric}."
            yield notice("text_column", text, column.as_numbers())
    left = passed_over(design.table, design.model, design.weights)
    for column, why in (left or [])[:_MOST_NAMED]:
        added = (Variable(quote(column.name), Node("name", column.name)),)
        formula = write_model(design.model, [*design.model.products, added], design.table)
        add: Choice = {"label": f"Add {column.name}", "options": {"model": formula}}
        text = f"{column.name} is not in the model, since {why}."
        yield notice("unused_column", text, column.as_numbers() or [add] * (GOOD in column.states))
    if more := [column.name for column, _ in (left or [])[_MOST_NAMED:]]:
        yield notice(
            "unused_column", f"Also not in the model: {listed(more[:_MOST_NAMED], len(more))}."
        )
    if left == [] and not design.model.predictors:
        text = f"{design.response.label} is the only column of numbers, so the model is its mean."
        yield notice("unused_column", text)
