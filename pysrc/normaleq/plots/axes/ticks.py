"""Round numbers along an axis, and the title that says how to read them."""

import itertools
import math
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from normaleq.display.decimals import plain, rounded

_MOST_TICKS = 9
_LONGEST_LABEL = 7
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


class Tick(NamedTuple):
    """A labelled value. Where an axis has no room for every tick, it keeps the roundest."""

    value: Fraction
    label: str
    roundness: float = 0


def trailing_zeros(number: int) -> float:
    """How many times 10 divides a whole number; infinity for 0."""
    return next(n for n in itertools.count() if number % 10 ** (n + 1)) if number else math.inf


def magnitude(value: Fraction) -> int:
    """The power of ten of a number's first digit."""
    return rounded(value, 20).adjusted()


def round_step(least: Fraction) -> tuple[int, int]:
    """The first of 1, 2, 5, 10, 20… that is no smaller, as a digit and a power of ten."""
    power = magnitude(least)
    lead = least / Fraction(10) ** power
    return next(((digit, power) for digit in (1, 2, 5) if lead <= digit), (1, power + 1))


def titled(name: str, *notes: str) -> str:
    """Such as "H (cm)". A unit that the name already gives is not repeated."""
    told = [note for note in notes if note and f"({note})" not in name and f"[{note}]" not in name]
    return f"{name} ({' '.join(told)})" if told else name


def number_ticks(
    name: str, unit: str, low: Fraction, span: Fraction, whole: bool = False
) -> tuple[str, list[Tick]]:
    """The axis title and the ticks. A huge offset, or a huge or tiny scale, goes in the title."""
    digit, power = round_step(max(span / _MOST_TICKS, Fraction(whole)))
    worth = Fraction(10) ** power
    first, last = math.ceil(low / worth / digit), math.floor((low + span) / worth / digit)
    counts = range(first * digit, last * digit + 1, digit)
    base = 0
    if max(abs(first), abs(last)) * digit >= 10 ** (_LONGEST_LABEL - 1):
        base = counts[0] // 100 * 100
        name = f"{name} {'−' if base > 0 else '+'} {plain(abs(base) * worth)}"
    lead = len(str(max(abs(count - base) for count in counts))) - 1 + power
    scale = 0 if -4 <= lead < _LONGEST_LABEL else lead
    labels = (f"{Decimal(count - base).scaleb(power - scale):f}" for count in counts)
    title = titled(name, f"×10{str(scale).translate(_RAISED)}" if scale else "", unit)
    return title, [
        Tick(
            count * worth,
            label.replace("-", "−") if count != base else "0",
            trailing_zeros(count - base),
        )
        for count, label in zip(counts, labels, strict=True)
    ]
