"""Read a number as a student types it, and judge it against the right one."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Literal, get_args

from normaleq.display.decimals import as_decimal, rounded
from normaleq.reading.values.number_forms import is_known
from normaleq.reading.values.numbers import read_number

Status = Literal["right", "carried", "close", "wrong", "unreadable", "blank"]
"""From the best mark to the worst."""

FULL_DIGITS = 15
"""A number with more digits than this cannot be asked for in full."""
_LONGEST = 60
_CALCULATOR = Fraction(1, 10**9)
"""The share by which a calculator's or a float's last digits may be off."""
_HARMLESS = Fraction(1, 1000)
"""The share by which rounding on the way may move an answer that still counts as right."""
_RIGHT_WITHIN, _CLOSE_WITHIN = Fraction(2, 10_000), Fraction(15, 1000)
"""The shares within which a decimal is right, or close, though no known rounding explains it."""

_UNIT_POWER = r"(?:\^[-−]?\d|⁻?[¹²³])?"
_WORD = r"°?[^\W\d_¹²³]+"

WRONG_SIGN = "The size is right, but not the sign."
_EARLY = (
    "You rounded too early: this is what rounded values lead to. "
    "Keep fractions, or all your calculator's digits, until the end."
)
_COARSE = "Right as far as it goes. Give a fraction, or at least three significant digits."
_LAST_DIGIT = "Nearly. Check how you rounded the last digit."
_NEARLY = "Nearly. You may have rounded too early: keep more digits on the way."
_UNROUNDED = "Do not round this yet: later steps magnify the difference. Give it in full."
_UNREADABLE = "Write one number, such as 12, −0.634 or 7/3."


@dataclass(frozen=True)
class TypedNumber:
    """A number as written. A fraction has no `unit`, which is the worth of the last digit."""

    value: Fraction
    unit: Fraction | None = None

    @property
    def digits(self) -> int:
        """How many significant digits a decimal has."""
        return len(str(abs(self.value / self.unit))) if self.unit and self.value else 0

    @property
    def has_enough_digits(self) -> bool:
        """Whether it has enough digits: three, or two that reach the hundredths."""
        return self.digits >= 3 or (self.digits == 2 and abs(self.value) < 1)

    def rounds(self, exact: Fraction) -> bool:
        """Whether it is the exact value, to the digits given."""
        if self.unit is None:
            return self.value == exact
        slack = abs(exact) * _CALCULATOR if self.unit < 1 else 0
        return abs(self.value - exact) <= max(self.unit / 2, slack)

    def is_near(self, exact: Fraction, share: Fraction) -> bool:
        """Whether it is a decimal cut short, with a relative error of at most `share`."""
        is_cut = self.unit is not None and self.unit < 1 and exact % self.unit != 0
        return is_cut and self.has_enough_digits and abs(self.value - exact) <= abs(exact) * share

    def matches(self, exact: Fraction) -> bool:
        """Whether it is the exact value, or that sensibly rounded. 1.10 may be written 1.1."""
        return self.rounds(exact) and (
            self.has_enough_digits or self.value in (exact, Fraction(rounded(exact, 3)))
        )


@dataclass(frozen=True)
class Slip:
    """What a known mistake leads to, and what to say about it.

    A lesson's author words their own, so those have an `index` in the question and no message.
    """

    value: Fraction
    message: str = ""
    index: int | None = None


@dataclass(frozen=True)
class Verdict:
    """The mark for one entry. `value` is the number that the student goes on with."""

    status: Status
    message: str = ""
    value: Fraction | None = None
    slip: Slip | None = None
    """The known mistake that explains a wrong entry."""


def _parsed(text: str, decimal: str) -> TypedNumber | None:
    """A number as a cell may hold it, or one such number over another."""
    if number := read_number(text, decimal):
        fair = not number.unit or (is_known(number.unit) and number.unit not in "%‰")
        return TypedNumber(number.value, number.last_place) if fair else None
    top, slash, bottom = text.replace("÷", "/").partition("/")
    if not slash or "/" in bottom or " " in top.strip("-−+ "):
        return None
    over, under = _parsed(top, decimal), _parsed(bottom, decimal)
    return TypedNumber(over.value / under.value) if over and under and under.value else None


@lru_cache(maxsize=1024)
def _numbers(text: str) -> tuple[TypedNumber, ...]:
    return tuple(dict.fromkeys(filter(None, (_parsed(text, mark) for mark in ".,"))))


def bare_number(text: str, units: Collection[str] = ()) -> str:
    """The number in a text such as "c = 0.63 kg/cm", without its name and its unit.

    A unit is built from common ones and from `units`. Other words stay, as "2 pi" is not 2.
    """
    text = re.split("[=≈]", " ".join(text.split()))[-1].strip()
    names = "|".join([*map(re.escape, units), _WORD])
    last_unit = re.compile(rf"(?: per |[ /·*]*)({names}){_UNIT_POWER}$")
    while len(text) <= _LONGEST and not _numbers(text):
        found = last_unit.search(text)
        if not found or not found.start() or not (found[1] in units or is_known(found[1])):
            break
        text = text[: found.start()]
    return text


def readings(text: str) -> list[TypedNumber]:
    """The numbers that a text may mean. There are two for 1,234, and none for a word."""
    text = bare_number(text)
    return list(_numbers(text)) if len(text) <= _LONGEST else []


def _imprecise(typed: TypedNumber, exact: Fraction) -> str | None:
    """What to say of a decimal that is the right number, badly rounded."""
    if not typed.unit or not typed.digits or (typed.digits == 1 and typed.unit >= 1):
        return None
    if typed.rounds(exact):
        return _COARSE
    return (
        _LAST_DIGIT if typed.has_enough_digits and abs(typed.value - exact) < typed.unit else None
    )


@dataclass(frozen=True)
class AnswerKey:
    """The right value of one entry, and the other values that have an explanation."""

    exact: Fraction
    in_full: bool = False
    """It is a cell or a sum, which may be rounded only if it has no short decimal."""
    rounded: Sequence[Fraction] = ()
    """What correct work makes of values that were rounded on the way."""
    slips: Sequence[Slip] = ()

    def judge(self, typed: TypedNumber) -> Verdict:
        strict = self.in_full and as_decimal(self.exact, FULL_DIGITS) is not None
        if typed.value == self.exact or (typed.matches(self.exact) and not strict):
            return Verdict("right")
        if typed.matches(self.exact):
            return Verdict("close", _UNROUNDED)
        early = any(map(typed.matches, self.rounded))
        harmless = early and abs(typed.value - self.exact) <= abs(self.exact) * _HARMLESS
        if (harmless or typed.is_near(self.exact, _RIGHT_WITHIN)) and not strict:
            return Verdict("right")
        slips = (*self.slips, Slip(-self.exact, WRONG_SIGN))
        if slip := next((s for s in slips if typed.matches(s.value)), None):
            return Verdict("wrong", slip.message, slip=slip)
        if message := _imprecise(typed, self.exact):
            return Verdict("close", _UNROUNDED if strict else message)
        if early:
            return Verdict("close", _EARLY)
        nearby = not strict and typed.is_near(self.exact, _CLOSE_WITHIN)
        return Verdict("close", _NEARLY) if nearby else Verdict("wrong")


def kindest(verdicts: Iterable[Verdict]) -> Verdict:
    """The first of the verdicts that favour the student most."""
    return min(verdicts, key=lambda v: (get_args(Status).index(v.status), not v.slip))


def check(text: str, key: AnswerKey) -> Verdict:
    """The mark for a text. Where it can be read in two ways, the student has the benefit."""
    if not text.strip():
        return Verdict("blank")
    verdicts = [replace(key.judge(typed), value=typed.value) for typed in readings(text)]
    return kindest(verdicts) if verdicts else Verdict("unreadable", _UNREADABLE)
