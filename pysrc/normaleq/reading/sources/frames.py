"""A mapping of columns, a data frame or a structured array to a table."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from decimal import Decimal
from typing import Any

import numpy as np
from numpy.typing import NDArray

from normaleq import limits
from normaleq.display.wording import counted, quoted
from normaleq.errors import InputError
from normaleq.reading.cells import TextCells
from normaleq.reading.fast.byte_cells import FEW_ROWS, cells_of
from normaleq.reading.layout.labels import with_labels
from normaleq.reading.layout.names import distinct_names
from normaleq.reading.options import Options
from normaleq.reading.sources.tables import check_names, with_summaries
from normaleq.reading.values.columns import read_columns
from normaleq.reading.values.floats import decimals_of
from normaleq.reading.values.number_columns import missing_codes, number_column
from normaleq.reading.values.number_forms import NumberStyle
from normaleq.reading.values.numbers import narrow
from normaleq.reading.values.python_values import text_of
from normaleq.reading.values.questions import Source
from normaleq.table import GROUP_DIGITS, Column, Numbers, Table

_DEFAULTS = Options()


def from_columns(data: Any, options: Options = _DEFAULTS) -> Table:
    """Read columns of Python or NumPy values. Strings are read like the cells of a file."""
    keys = _keys(data)
    given = [text_of(key) for key in keys]
    names = distinct_names(given)
    check_names(options, names)
    series = [data.iloc[:, i] if hasattr(data, "iloc") else data[key] for i, key in enumerate(keys)]
    arrays = [_array(name, values) for name, values in zip(names, series, strict=True)]
    for name, array in zip(names, arrays, strict=True):
        if len(array) != len(arrays[0]):
            raise InputError(
                f"Column {quoted(name)} has {counted(len(array), 'value')}, but "
                f"{quoted(names[0])} has {len(arrays[0]):,}.",
                "Give every column the same length, with None for a missing value.",
            )
    found: dict[str, Column] = {}
    sources = []
    for name, values, array in zip(names, series, arrays, strict=True):
        categorical = str(getattr(values, "dtype", "")).lower().startswith(("categor", "enum"))
        kind, codes = (
            options.types.get(name, "text" if categorical else None),
            options.missing.get(name, ()),
        )
        unit = "s" if array.dtype.kind == "m" else ""
        array = array / np.timedelta64(1, "s") if unit else array  # noqa: PLW2901
        if kind in (None, "number") and not codes and (column := _numeric(name, array, unit)):
            found[name] = column
        else:
            items = array.tolist() if array.dtype.kind in "OUSbiu" else array
            typed = array.dtype.kind in "OUS" and not any(
                isinstance(i, float) and i % 1 > 0 for i in items
            )
            cells = cells_of([text_of(item) for item in items])
            decimal = (
                options.decimal
                if typed and {Decimal, np.float32}.isdisjoint(map(type, items))
                else "."
            )
            sources.append(Source(name, cells, kind, decimal, options.dates, unit, codes))
    found |= {column.name: column for column in read_columns(sources)}
    columns = [
        replace(found[name], epsilon=_epsilon(values))
        for name, values in zip(names, series, strict=True)
    ]
    columns = with_labels(columns, [not name for name in given], row_names=False)
    return with_summaries(Table(tuple(columns), len(arrays[0])))


def _epsilon(values: Any) -> float:
    """The rounding of a column of floats with fewer than 64 bits, or else 0."""
    first = values[0] if isinstance(values, list | tuple) and values else values
    name = str(getattr(first, "dtype", "")).lower()
    return float(np.finfo(name).eps) if name in ("float16", "float32") else 0


def _keys(data: Any) -> list[Any]:
    fields = getattr(getattr(data, "dtype", None), "names", None)
    keys = data if isinstance(data, Mapping) else getattr(data, "column_names", None)
    keys = list(fields or (getattr(data, "columns", ()) if keys is None else keys))
    if not keys:
        raise InputError(
            f"A table needs named columns, and this {type(data).__name__} has none.",
            'Pass a path, a data frame or a mapping such as {"x": [1, 2], "y": [3, 5]}.',
        )
    return keys


def _array(name: str, values: Any) -> NDArray[Any]:
    """A column as an array, in which no value has been converted to another type."""
    if isinstance(values, np.ma.MaskedArray) and values.ndim == 1:
        values = values.filled(np.nan) if values.dtype.kind == "f" else values.tolist()
    if hasattr(values, "__array__"):
        nullable = str(getattr(values, "dtype", "")).startswith(("Int", "UInt"))
        array = np.array(list(values), object) if nullable else np.asarray(values)
    elif isinstance(values, Iterable) and not isinstance(values, str | bytes | Mapping | set):
        items = list(values)
        types = set(map(type, items))
        if types & {list, tuple, np.ndarray}:
            array = np.empty((0, 0))
        elif types in ({float}, {int}):
            array = np.array(items)
            exact = types == {float} or array.dtype.kind == "i"
            array = array if exact else np.array(items, object)
        else:
            array = np.fromiter(items, object, len(items))
    else:
        array = np.empty(())
    if array.ndim != 1:
        raise InputError(
            f"Column {quoted(name)} is not a flat sequence of values.",
            "Give a list or a one-dimensional array.",
        )
    return array


def _numeric(name: str, array: NDArray[Any], unit: str) -> Column | None:
    """A long array of machine numbers as a column, without going through text."""
    if len(array) <= FEW_ROWS:
        return None
    array = array.copy()
    if array.dtype == np.float64:
        sizes = np.abs(array[np.isfinite(array) & (array != 0)])
        bound = 10.0**limits.EXPONENT
        if sizes.max(initial=1) >= bound or sizes.min(initial=1) <= 1 / bound:
            return None
        states, numbers = decimals_of(array)
    elif array.dtype.kind in "iu" and max(int(array.max()), -int(array.min())) < 10**GROUP_DIGITS:
        states = np.zeros(len(array), np.uint8)
        numbers = Numbers(narrow(array.astype(np.int64)[np.newaxis]), 0)
    else:
        return None
    source = Source(name, TextCells([]), unit=unit)
    column = replace(
        number_column(source, NumberStyle()),
        states=states,
        numbers=numbers,
        texts=lambda rows: [text_of(value) for value in array[rows].tolist()],
    )
    return replace(column, notices=tuple(missing_codes(source, column, array)))
