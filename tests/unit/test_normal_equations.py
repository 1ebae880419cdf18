"""The textbook module gives the figures of the example in its own docstrings."""

from fractions import Fraction

import pytest

from normaleq.design.matrix import Specification, build_design
from normaleq.reading import from_columns
from normaleq.solving.matrix_rows import decimal_rows, fraction_rows
from normaleq.solving.normal_equations import form_normal_equations, least_squares


@pytest.mark.parametrize("rows_of", [fraction_rows, decimal_rows])
def test_the_line_through_three_points(rows_of):
    design = build_design(from_columns({"t": [0, 1, 2], "y": [1, 3, 4]}), Specification("y ~ t"))
    sums = form_normal_equations(design.block(design.rows)).sums.integers
    assert sums.tolist() == [[3, 3, 8], [3, 5, 11], [8, 11, 26]]
    echelon, fit = least_squares(rows_of(sums), lambda reduced, k: reduced.rows[k][k] != 0)
    found = [echelon.rows[1][1], echelon.rows[1][2], fit.x[0], fit.x[1], fit.sse]
    expected = [2, 3, Fraction(7, 6), Fraction(3, 2), Fraction(1, 6)]
    slack = 0 if rows_of is fraction_rows else 1e-25
    assert all(abs(Fraction(a) - b) <= slack for a, b in zip(found, expected, strict=True))
