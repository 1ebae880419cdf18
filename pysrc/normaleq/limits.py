"""The stated limits. Input past one of them is refused before the work starts."""

from normaleq.errors import InputError

FILE_BYTES = 250_000_000
COLUMNS = 16_384
SPANNED_CELLS = 12_000_000
"""Of a sheet or of JSON records, where empty cells between others take memory too."""
TERMS = 200
CELL_DIGITS = 100
EXPONENT = 300
FORMULA_CHARACTERS = 2_000
FORMULA_LEVELS = 32

LISTED_ROWS = 5_000
"""A report lists rows one by one up to this count."""

DENOMINATOR_DIGITS = 1_000
"""Of the common denominator of a column of fractions."""
POWER_DIGITS = 2_000
"""Of a power or product that a term computes exactly."""
SUM_PRODUCTS = 40 * 10**9
"""Limb products over all rows that powers may cause: about a minute in a browser."""
SOLVE_WORK = 2 * 10**11
"""Terms³ × digits² in an elimination: a few seconds in a browser."""


def check_size(size: int, what: str = "This file is") -> None:
    if size > FILE_BYTES:
        raise InputError(
            f"{what} {-(-size // 10**6):,} MB, over the limit of {FILE_BYTES // 10**6} MB.",
            "Keep only the columns that you need, or a sample of the rows.",
        )


def check_columns(count: int) -> None:
    if count > COLUMNS:
        raise InputError(
            f"The table would have {count:,} columns, over the limit of {COLUMNS:,}.",
            "Check the separator and the orientation, or keep only the columns that you need.",
        )


def check_extent(height: int, width: int) -> None:
    if height * width > SPANNED_CELLS:
        raise InputError(
            f"The cells span {height:,} rows and {width:,} columns, over the limit of "
            f"{SPANNED_CELLS:,} cells.",
            "Delete any stray cell far from the table, or save the table as CSV.",
        )
