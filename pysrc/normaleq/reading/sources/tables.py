"""The first and last steps that every source of a table shares."""

from collections.abc import Sequence
from dataclasses import replace

from normaleq.display.wording import quoted
from normaleq.errors import InputError
from normaleq.reading.layout.summaries import find_summaries
from normaleq.reading.options import Options
from normaleq.table import Table


def check_names(options: Options, names: Sequence[str]) -> None:
    """Refuse a setting for a column that is not there."""
    for name in (*options.types, *options.missing):
        if name not in names:
            more = ", …" * (len(names) > 12)
            remedy = f"The columns are {', '.join(map(quoted, names[:12]))}{more}."
            raise InputError(f"There is no column {quoted(name)}.", remedy)


def with_summaries(table: Table, hidden: Sequence[int] = ()) -> Table:
    """The table with its summary rows excluded, and with the rows that may not belong marked."""
    found = find_summaries(table)
    excluded = {each.row: each.reason for each in found if each.excluded}
    suspects = {each.row: each.reason for each in found if not each.excluded}
    suspects |= {row: "it is hidden in the workbook" for row in hidden if row not in excluded}
    return replace(table, excluded=excluded, suspects=suspects)


def subtotal_rows(table: Table) -> list[int]:
    """The rows above the last row of data that sum up others."""
    rows = [each.row for each in find_summaries(table) if each.adds_up]
    return [row for place, row in enumerate(rows) if row != table.row_count - len(rows) + place]
