"""Conditions on a lesson's figures, such as `line.loo|3 < origin.loo|3 and line.rank = 2`."""

import operator
import re
from fractions import Fraction

from normaleq.display.decimals import rounded
from normaleq.errors import InputError
from normaleq.teaching.lessons.open_page import LessonError, OpenPage
from normaleq.teaching.lessons.placeholders import parse_placeholder

_RELATIONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
_OUTSIDE_BRACKETS = r"(?![^(]*\))"
_AND = re.compile(" and " + _OUTSIDE_BRACKETS)
_RELATION = re.compile(r"([<>!]=|[<=>])" + _OUTSIDE_BRACKETS)
_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?")
_LONGEST = 200


def _value(page: OpenPage, text: str) -> Fraction:
    """A number or a figure. A figure with a count of digits is compared as it is shown."""
    if _NUMBER.fullmatch(text):
        return Fraction(text)
    asked = parse_placeholder(page, text)
    value = asked.value()
    return Fraction(rounded(value, int(asked.form))) if asked.form.isdigit() else value


def _compare(page: OpenPage, comparison: str) -> bool:
    pieces = [piece.strip() for piece in _RELATION.split(comparison)]
    if len(pieces) != 3:
        raise LessonError(f"“{comparison}” is no comparison, such as line.sse < origin.sse.")
    left, relation, right = pieces
    return bool(_RELATIONS[relation](_value(page, left), _value(page, right)))


def holds(page: OpenPage, condition: str) -> bool:
    """Whether each comparison is true. One with a figure that this table lacks is not."""
    if len(condition) > _LONGEST:
        raise LessonError(f"A condition has at most {_LONGEST} characters.")
    try:
        return all(_compare(page, comparison) for comparison in _AND.split(condition))
    except LessonError:
        raise
    except InputError:
        return False
