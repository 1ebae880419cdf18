"""How many digits to show, so that the equation as shown reproduces the fitted values."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from normaleq.design.matrix import Design
from normaleq.display.decimals import DIGITS, rounded, shown_to
from normaleq.solving.fraction_algebra import root
from normaleq.solving.rank import COEFFICIENT_DIGITS
from normaleq.solving.solution import Solution
from normaleq.stats.inference import centred_squares, response_is_constant

_MOST_PLACES = 24


@dataclass(frozen=True)
class Precision:
    """How one fit's numbers are shown."""

    place: int
    """Values of the response are rounded at the digit worth 10^place."""
    digits: int
    """The significant digits of a coefficient."""

    def response(self, value: Fraction | float) -> str:
        """A value in the response's units, with no fewer digits than usual."""
        return shown_to(value, min(self.place, rounded(value).adjusted() + 1 - DIGITS))


def _response_place(design: Design, solution: Solution, largest: Fraction) -> int:
    """The decimal place that shows the response's size, its spread and its residuals."""
    first = rounded(largest).adjusted()
    place = first + 1 - DIGITS
    total = solution.equations.total_weight
    if not response_is_constant(design, solution):
        spread = root(centred_squares(design, solution, solution.size) / total)
        place = min(place, rounded(spread).adjusted() - 2)
    if not solution.is_perfect:
        place = min(place, rounded(root(solution.sse / total)).adjusted() - 1)
    return max(place, first - _MOST_PLACES)


def coefficient_digits(solution: Solution, largest: Sequence[Fraction], place: int) -> int:
    """The fewest digits that keep the equation within half a unit of that place, in every row.

    An elimination in decimals vouches for only so many, and no more than those are shown.
    """
    peaks = [rounded(size).scaleb(-place) for size in largest]
    pairs = list(zip(solution.coefficients, peaks, strict=False))

    def is_enough(digits: int) -> bool:
        errors = (abs(rounded(c, digits) - rounded(c, digits + 9)) * peak for c, peak in pairs)
        return 2 * sum(errors) <= 1

    # The largest term has this many digits above that place, so the search starts near there.
    needed = max((rounded(c) * peak).adjusted() for c, peak in pairs)
    tries = (DIGITS, *range(max(DIGITS + 1, needed - 1), needed + 6))
    digits = next(filter(is_enough, tries), tries[-1])
    return digits if solution.in_fractions else min(digits, COEFFICIENT_DIGITS)


def choose_precision(design: Design, solution: Solution, largest: Sequence[Fraction]) -> Precision:
    """The digits to show of a fit, given the largest size in each column of [A b]."""
    place = _response_place(design, solution, largest[-1])
    return Precision(place, coefficient_digits(solution, largest, place))
