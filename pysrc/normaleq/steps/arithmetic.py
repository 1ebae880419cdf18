"""Arithmetic as it is done by hand: each result comes from the numbers printed before it.

A piece of working is tried in fractions, and then with more and more digits, until it arrives at
the fit's own answer. So every line checks on a calculator, and the last one is still right.
"""

import itertools
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache

from normaleq.display.decimals import DIGITS, as_decimal, rounded, shown, shown_to, written
from normaleq.steps.expressions import ZERO, Expression, Scalar, printed, total
from normaleq.typeset import nodes as m

_LONGEST_FRACTION = 10**13
_LONGEST_DECIMAL, _LONGEST_AMONG_FLOATS = 22, 12
_MORE_DIGITS = (*range(8), *range(8, 20, 2), *range(20, 61, 5))
_HALF_A_UNIT = Fraction(501, 1000)
"""A little over, since working may close in on a tie from the other side."""
_TOO_LONG = "The working is left out, because its numbers would be too long to read."


class TooFewDigitsError(ArithmeticError):
    """The working has strayed from the fit's own answer, or has outgrown its fractions."""


@lru_cache(maxsize=1024)
def _in_full(
    top: int, bottom: int, fractions: bool, decimal_cells: bool, longest: int
) -> Scalar | None:
    """A value with nothing rounded, as a fraction or a decimal, or None if both are too long."""
    value = Fraction(top, bottom)
    is_short = max(abs(top), bottom) < _LONGEST_FRACTION
    as_fraction = Expression([m.fraction(value)], value) if is_short else None
    if as_fraction and (bottom == 1 or (fractions and not decimal_cells)):
        return as_fraction
    if (decimal := as_decimal(value, longest)) is not None:
        return Expression([m.figure(written(decimal, _LONGEST_DECIMAL))], value)
    return as_fraction if fractions else None


@dataclass
class Arithmetic:
    """Writes the numbers of one piece of working, and notes whether it had to round any."""

    digits: int
    fractions: bool
    decimal_cells: bool
    """Whether the table is typed in decimals, so that 5.8125 is more at home than 93/16."""
    has_floats: bool
    must_be_exact: bool = False
    has_rounded: bool = field(default=False, init=False)

    def _in_full(self, value: Fraction) -> Scalar | None:
        longest = _LONGEST_AMONG_FLOATS if self.has_floats else _LONGEST_DECIMAL
        return _in_full(*value.as_integer_ratio(), self.fractions, self.decimal_cells, longest)

    def _rounded(self, value: Fraction, place: int | None = None) -> Scalar:
        if self.must_be_exact:
            raise TooFewDigitsError
        number = printed(shown(value, self.digits) if place is None else shown_to(value, place))
        self.has_rounded |= number.value != value
        return number

    def given(self, value: Fraction) -> Scalar:
        """A cell or a sum of products of cells: in full if that is short, and else rounded."""
        return self._in_full(value) or self._rounded(value)

    def result(self, value: Fraction, place: int | None = None) -> Scalar:
        """A computed value: in full if fractions are on, else rounded, at 10^place if given."""
        return (self._in_full(value) if self.fractions else None) or self._rounded(value, place)

    def total(self, terms: Sequence[Scalar | None], whole: Fraction) -> Scalar:
        """A sum. If terms are left out (None), it is taken to come to `whole`."""
        written_out = total([term or Expression([m.words("⋯")], Fraction(0)) for term in terms])
        if None not in terms:
            return written_out
        return Expression(written_out.parts, whole, is_rough=self.has_rounded)

    def zero(self, worked: Fraction, scale: Fraction) -> Scalar:
        """0, for what should cancel among numbers the size of `scale`, if it nearly has.

        It must be small beside them, and small in itself unless they are vast.
        """
        if worked and abs(worked) > min(scale / 10**4, max(Fraction(1, 20), scale / 10**12)):
            raise TooFewDigitsError
        return ZERO

    def confirm(
        self, worked: Scalar, answer: Scalar, digits: int = DIGITS, scale: Fraction = Fraction(0)
    ) -> Scalar:
        """The answer, if the working rounds to it: to all its digits, and no fewer than `digits`.

        An answer of 0 is judged against `scale`.
        """
        if not answer.value:
            return self.zero(worked.value, scale)
        if worked.value != answer.value:
            decimal = rounded(answer.value, self.digits + _LONGEST_DECIMAL)
            place = decimal.adjusted() + 1 - max(digits, len(decimal.as_tuple().digits))
            if abs(worked.value - answer.value) > _HALF_A_UNIT * Fraction(10) ** place:
                raise TooFewDigitsError
        return answer


def with_enough_digits(
    first: Arithmetic, work: Callable[[Arithmetic], list[m.Block]], *otherwise: m.Block
) -> list[m.Block]:
    """The working all in fractions if they are short, or else in the fewest digits that will do.

    If no readable number of digits will, it says so, and gives the blocks in `otherwise`.
    """
    decimals = (replace(first, digits=first.digits + n, fractions=False) for n in _MORE_DIGITS)
    exact = [replace(first, must_be_exact=True)] if first.fractions else []
    for arithmetic in itertools.chain(exact, decimals):
        # With too few digits, a pivot or a determinant may also cancel to 0.
        with suppress(TooFewDigitsError, ZeroDivisionError):
            return work(arithmetic)
    return [m.prose(_TOO_LONG), *otherwise]
