"""The ways a number is written, and which of them a column uses."""

import re
from collections import Counter
from functools import lru_cache
from typing import Literal, NamedTuple

from normaleq.reading.cells import BLANKS, Places, places
from normaleq.reading.values.vocabulary import CURRENCY, UNITS

_SIGN = r"[-+\u2212\u2013\u2010\u2011\uff0d]"
_GAP = r"[ \u00a0\u202f\u2009]"
_VULGAR = {"½": (1, 2), "⅓": (1, 3), "⅔": (2, 3), "¼": (1, 4), "¾": (3, 4), "⅛": (1, 8)}
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")
_MULTIPLES = {"k": 3, "m": 6, "mn": 6, "b": 9, "bn": 9}
"""The power of ten that follows money, as in $250K."""
_LONGEST_SHAPE = 400
OTHER_MARK = {".": ",", ",": "."}


class Form(NamedTuple):
    """Where a shape keeps its parts: (whole + digits/divisor) · 10^(scale + exponent)."""

    sign: int = 1
    digits: Places = ()
    scale: int = 0
    exponent: Places = ()
    exponent_sign: int = 1
    ten: Places = ()
    """The base in 1.5×10^3, which a shape cannot vouch for."""
    divisor: Places = ()
    whole: Places = ()
    vulgar: tuple[int, int] = (0, 1)
    grouped: bool = False
    unit: str = ""

    def is_checked(self) -> bool:
        """Whether a cell's digits can still make it bad, as in 1/0."""
        return bool(self.exponent or self.ten or self.divisor or self.grouped)


class NumberStyle(NamedTuple):
    """How a column writes its numbers."""

    decimal: str = "."
    other_mark: Literal["groups", "absent", "mixed"] = "absent"
    """Whether the other mark groups thousands, never occurs, or is a decimal mark too."""
    unit: str = ""
    proportions: bool = False
    """Whether 25% is 0.25."""


@lru_cache(maxsize=2)
def _grammar(decimal: str) -> re.Pattern[str]:
    group = rf"[{OTHER_MARK[decimal]}'\u2019 \u00a0\u202f\u2009]"
    return re.compile(
        rf"""(?P<open>\()?(?P<sign>{_SIGN})?{_GAP}*(?:(?P<money>{CURRENCY}){_GAP}*)?
        (?P<open2>\()?(?P<sign2>{_SIGN})?
        (?:(?:(?P<whole>0{{1,6}}){_GAP})?(?P<top>0{{1,18}})\ ?[/\u2044]\ ?(?P<bottom>0{{1,18}})
          |(?P<before>0{{0,6}}){_GAP}?(?P<vulgar>[{"".join(_VULGAR)}])
          |(?=[{decimal}]?0)
           (?P<integer>0{{1,3}}(?P<group>{group})(?:000(?P=group))*000|00?(?:,00)+,000|0*)
           (?:[{decimal}](?P<fraction>0*))?
           (?:(?:[eE]|[dD](?=[-+]))(?P<exponent>{_SIGN}?0+)
             |\ ?[×x*·]\ ?(?P<ten>00)(?:\^(?P<power>{_SIGN}?0+)|(?P<raised>⁻?[⁰¹²³⁴-⁹]{{1,2}})))?)
        (?P<after>[-\u2212])?(?P<close>\))?
        (?:(?P<gap>{_GAP}*)(?P<unit>{CURRENCY}|[%‰]|(?:°|[^\W\d_])(?:[^\W\d_]|/){{0,11}}))?
        (?P<close2>\))?""",
        re.VERBOSE,
    )


@lru_cache(maxsize=4096)
def number_form(shape: str, decimal: str) -> Form | None:
    """The form of a shape under one decimal mark, or None if it is not a number."""
    if len(shape) > _LONGEST_SHAPE:
        digits = places(shape, (0, _LONGEST_SHAPE))
        return None if shape.strip("0.,+-eE") else Form(digits=digits)
    start = len(shape) - len(shape.lstrip(BLANKS + "'"))
    match = _grammar(decimal).fullmatch(shape, start, len(shape.rstrip(BLANKS + "'")))
    if match is None:
        return None
    part = match.groupdict("")
    opened, closed = part["open"] + part["open2"], part["close"] + part["close2"]
    signs = part["sign"] + part["sign2"] + part["after"] + opened
    multiple = _MULTIPLES.get(part["unit"].lower(), 0) if part["money"] else 0
    if len(opened) != len(closed) or len(signs) > 1 or not (multiple or _is_unit(part)):
        return None

    def at(name: str) -> Places:
        return places(shape, match.span(name))

    exponent = part["exponent"] + part["power"]
    return Form(
        sign=1 if signs in ("", "+") else -1,
        digits=at("integer") + at("fraction") + at("top"),
        scale=int(part["raised"].translate(_RAISED) or 0) - len(part["fraction"]) + multiple,
        exponent=at("exponent") + at("power"),
        exponent_sign=1 if exponent[:1] in "+0" else -1,
        ten=at("ten"),
        divisor=at("bottom"),
        whole=at("whole") + at("before"),
        vulgar=_VULGAR.get(part["vulgar"], (0, 1)),
        grouped=bool(part["integer"].strip("0")),
        unit=part["money"] or part["unit"],
    )


def _is_unit(part: dict[str, str]) -> bool:
    """A word after a space is a unit. Joined to the digits, as in 2nd, it must be a known one."""
    unit = part["unit"]
    if not unit:
        return True
    return not part["money"] and bool(part["gap"] or is_known(unit))


def is_known(unit: str) -> bool:
    """Whether a word is a currency or a common unit. A lone capital, as in 5M, is neither."""
    return is_currency(unit) or (unit.lower() in UNITS and not (len(unit) == 1 and unit.isupper()))


def is_currency(unit: str) -> bool:
    """Whether a unit is a currency's sign or code."""
    return re.fullmatch(CURRENCY, unit) is not None


def any_form(shape: str) -> Form | None:
    """The form of a shape under either decimal mark."""
    return number_form(shape, ".") or number_form(shape, ",")


def marks_of(shape: str) -> str:
    """The decimal marks that suit a shape: one, both as in 1,234, or none if it has no mark."""
    if "." not in shape and "," not in shape:
        return ""
    point, comma = number_form(shape, "."), number_form(shape, ",")
    return "" if point == comma else "." * bool(point) + "," * bool(comma)


@lru_cache(maxsize=4096)
def styled_form(shape: str, style: NumberStyle) -> Form | None:
    """The form of a shape in a column, or None if the column cannot hold it."""
    form = number_form(shape, style.decimal)
    if style.other_mark == "mixed" and marks_of(shape) == ".,":
        return None
    if style.other_mark == "absent" and style.decimal == ",":
        form = number_form(shape, ".") if "," not in shape else form
    elif style.other_mark != "groups":
        form = form or any_form(shape)
    if form and form.unit == "%" and style.proportions:
        return form._replace(scale=form.scale - 2)
    return form if form and form.unit in ("", style.unit) else None


def mark_votes(counts: Counter[str]) -> Counter[str]:
    """How many cells suit only ".", only ",", or ".," both."""
    votes: Counter[str] = Counter()
    for shape, count in counts.items():
        votes[marks_of(shape)] += count
    del votes[""]
    return votes


def style_of(counts: Counter[str], decimal: str, insisted: bool) -> NumberStyle:
    """The style of a column with this decimal mark, which the user may have insisted on."""
    other = OTHER_MARK[decimal]
    forms = {shape: form for shape in counts if (form := any_form(shape))}
    suits = {marks_of(shape) for shape in forms if other in shape}
    units: Counter[str] = Counter()
    for shape, form in forms.items():
        units[form.unit] += counts[shape]
    bare = units.pop("", 0)
    unit, count = min(units.items(), key=lambda item: (-item[1], item[0]), default=("", 0))
    # Accounts often write the currency on the first line only.
    unit = unit if unit and (count >= bare or is_currency(unit)) else ""
    if not suits:
        return NumberStyle(decimal, "absent", unit)
    thousands = sum(counts[s] for s in forms if decimal in marks_of(s) and other in s) > 2
    mixed = other in suits and not insisted and decimal not in suits
    rare = sum(counts[shape] for shape in forms if marks_of(shape) == other) == 1 and thousands
    return NumberStyle(decimal, "mixed" if mixed and not rare else "groups", unit)
