"""Columns of Python and NumPy values."""

import datetime as dt
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from reading_helpers import cells, contents, values

from normaleq import fit, solve
from normaleq.errors import InputError
from normaleq.reading import from_columns


@pytest.mark.parametrize("times", [1, 150])
@pytest.mark.parametrize(
    ("given", "wanted"),
    [
        ([0.1, 2.0, float("nan"), float("inf")], "0.1 2 _ !"),
        ([1.234, None, 3], "1.234 _ 3"),
        ([2**63, -1, 10**30], f"{2**63} -1 {10**30}"),
        ([2**53 + 1, 0.5], f"{2**53 + 1} 0.5"),
        ([Fraction(1, 3), Decimal("0.10"), Decimal("1E+2")], "1/3 0.1 100"),
        (["1,5", " 2,25", None], "1.5 2.25 _"),
        (["a", None, "b"], "a _ b"),
        ([True, False], "True False"),
        ([dt.date(2024, 2, 28), None, dt.datetime(2024, 3, 1)], "0 _ 2"),
        ([dt.datetime(2024, 1, 1, 2, tzinfo=dt.timezone(dt.timedelta(hours=1)))], "1"),
        (np.array([0.1, 3.3], np.float32), "0.1 3.3"),
        (np.array([200, 3], np.uint8), "200 3"),
        (np.array([-(2**63), 2**63 - 1], np.int64), f"{-(2**63)} {2**63 - 1}"),
        (np.array(["2024-02-28", "NaT", "2024-03-01"], "M8[ns]"), "0 _ 2"),
        (np.array([90, "NaT"], "m8[m]"), "5400 _"),
        ([dt.timedelta(days=2), dt.timedelta(seconds=-1.25), None], "172800 -1.25 _"),
    ],
)
def test_values(given, wanted, times):
    column = np.tile(given, times) if isinstance(given, np.ndarray) else given * times
    assert values(from_columns({"x": column}).columns[0]) == cells(wanted) * times


def test_long_float_arrays_get_the_digits_that_python_prints():
    random = np.random.default_rng(4)
    powers = [2.0**n for n in range(-30, 60)] + [10.0**n for n in range(-20, 25)]
    floats = np.concatenate(
        [
            random.normal(size=6000) * 10.0 ** random.integers(-8, 18, 6000),
            *(random.normal(size=300).round(places) for places in range(17)),
            *(np.nextafter(powers, towards) for towards in (0, powers, np.inf)),
            [0.0, -0.0, 0.1 + 0.2, 1e-299, 1e299],
        ]
    )
    column = from_columns({"x": floats}).columns[0]
    assert values(column) == [Fraction(repr(value)) for value in floats.tolist()]
    assert column.numbers.precision == 17


def test_structured_and_masked_arrays():
    records = np.array([(1, 2.5), (2, 3.5)], [("a", "i4"), ("b", "f8")])
    assert contents(from_columns(records)) == {"a": [1, 2], "b": [2.5, 3.5]}
    masked = np.ma.masked_array([1, 2], [False, True])
    assert contents(from_columns({0: masked, "r": range(2)})) == {"0": [1, None], "r": [0, 1]}


def test_data_frames():
    pd = pytest.importorskip("pandas")
    frame = pd.DataFrame(
        {
            "n": pd.array([2**53 + 1, None], "Int64"),
            "f": pd.array([0.1, None], "Float64"),
            "c": pd.Categorical([4, 6]),
            "s": ["a", None],
            "t": pd.to_datetime(["2024-01-01 01:00", None]).tz_localize("Europe/Paris"),
        }
    )
    assert contents(from_columns(frame)) == {
        "n": [2**53 + 1, None],
        "f": cells("0.1 _"),
        "c": ["4", "6"],
        "s": ["a", None],
        "t": [0, None],
    }


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({}, "named columns"),
        ([[1, 2], [3, 4]], "named columns"),
        ({"x": [1, 2], "y": [1]}, "“y” has 1 value"),
        ({"x": 5}, "flat sequence"),
        ({"x": [[1], [2]]}, "flat sequence"),
    ],
)
def test_refusals(data, cause):
    with pytest.raises(InputError, match=cause):
        from_columns(data)


@pytest.mark.parametrize("wrap", [np.ma.asarray, list], ids=["array", "rows"])
def test_solve_never_uses_a_masked_value(wrap):
    A = np.ma.masked_array([[1.0, 1], [1, 2], [1, 99]], [[0, 0], [0, 0], [0, 1]])
    with pytest.raises(InputError, match="Row 3 of column 2 of A is missing or masked"):
        solve(wrap(A), [1, 2, 3])
    with pytest.raises(InputError, match="Row 2 of b is missing or masked"):
        solve(A.data, wrap(np.ma.masked_array([1, 2, 3], [0, 1, 0])))


@pytest.mark.parametrize("count", [8, 500])
def test_float32_columns_depend_on_each_other_within_their_own_rounding(count):
    a, b, c, y = np.random.default_rng(3).normal(size=(4, count)).astype(np.float32)
    assert solve(np.column_stack([a, b, a + b]), y).report["status"] == "singular"
    assert fit({"a": list(a), "b": b, "s": a + b, "y": y}).report["status"] == "singular"
    assert solve(np.column_stack([a, b, a + b + c / 1000]), y).report["status"] == "unique"
