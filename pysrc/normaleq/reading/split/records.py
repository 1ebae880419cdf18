"""A JSON array of records to a grid."""

import json
from decimal import Decimal

from normaleq.errors import InputError, not_a_table
from normaleq.limits import check_extent
from normaleq.reading.split.grid import Split, TextGrid
from normaleq.reading.values.python_values import text_of


def split_records(data: bytes) -> Split:
    """One row for each record, under all the keys in order of first mention."""
    try:
        records = json.loads(data, parse_float=Decimal, parse_int=Decimal)
    except (ValueError, ArithmeticError, RecursionError) as error:
        raise InputError(f"This JSON cannot be read: {error}.", "Correct it, or use CSV.") from None
    if not isinstance(records, list) or not all(isinstance(record, dict) for record in records):
        raise not_a_table('JSON that is no array of records, such as [{"x": 1, "y": 2}, …]')
    names = list({name: None for record in records for name in record})
    check_extent(len(records), len(names))
    rows = [[text_of(record.get(name)) for name in names] for record in records]
    stored = [
        index
        for index, name in enumerate(names)
        if any(isinstance(record.get(name), Decimal) for record in records)
    ]
    return Split(TextGrid([list(map(text_of, names)), *rows]), "", "JSON records", stored, header=1)
