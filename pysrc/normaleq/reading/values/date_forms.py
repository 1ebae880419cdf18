"""The ways a date or a time is written."""

import re
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from normaleq.reading.cells import BLANKS, Places, places

Family = Literal["dated", "yearless", "clock"]

_MONTH_NAMES = (
    "january januar janvier enero gennaio janeiro januari jänner",
    "february februar février febrero febbraio fevereiro februari",
    "march märz mars marzo março maart mrz",
    "april avril abril aprile",
    "may mai mayo maggio maio mei",
    "june juni juin junio giugno junho",
    "july juli juillet julio luglio julho",
    "august août agosto augustus",
    "september septembre septiembre settembre setembro",
    "october oktober octobre octubre ottobre outubro",
    "november novembre noviembre novembro",
    "december dezember décembre diciembre dicembre dezembro",
)
_ZONES = {"EST": -5, "EDT": -4, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7, "CET": 1, "CEST": 2}
_NAME = r"(?P<name>[^\W\d_]{3,10})\.?"
_DAY = r"(?P<day>00?)(?:st|nd|rd|th|er|\.)?"
_DATES = (
    r"(?P<year>0000)(?P<mark>[-/.])(?P<month>00?)(?P=mark)(?P<day>00?)",
    r"(?P<first>00?)(?P<mark>[-/]|\. ?)(?P<second>00?)(?P=mark)(?P<year>0000|00)",
    rf"{_DAY}(?: de |[- /]?){_NAME}(?: de |,? |[-/]?)(?P<year>0000|00)",
    rf"{_NAME}[- /]{_DAY}(?:, ?|[- /])(?P<year>0000|00)",
    rf"(?P<year>0000)[- /]{_NAME}(?:[- /](?P<day>00?))?",
    rf"{_NAME}[- /,]*(?P<year>0000)",
    r"(?P<year>0000)[-M](?P<month>00)",
    r"(?P<month>00?)/(?P<year>0000)",
    r"(?P<year>0000)[- ]?Q(?P<quarter>0)",
    r"Q(?P<quarter>0)[- /](?P<year>0000)",
    r"(?P<year>0000)年(?P<month>00?)月(?:(?P<day>00?)日)?",
    r"(?P<year>0000)(?P<month>00)(?P<day>00)",
    rf"{_NAME}(?P<mark>[- ])(?P<day_or_year>00)",
    rf"{_NAME}[- ]'(?P<year>00)",
    rf"{_DAY}(?:-| (?-i:(?![a-z]))){_NAME}",
    rf"{_NAME}[- ]{_DAY}",
    r"(?P<first>00?)/(?P<second>00?)",
    "",
)
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? )?"
_TIME = (
    r"(?:(?:^(?P<minus>[-−])?|T|,? +| at )(?P<hour>0{1,6}):(?P<minute>00)"
    r"(?::(?P<seconds>00))?(?:[.,](?P<fraction>0{1,9}))?(?:\s?(?P<half>[ap])\.?m\.?)?"
    rf" ?(?P<zone>(?P<named>{'|'.join(_ZONES)})|(?:Z|UTC|GMT)?"
    r"(?:(?P<east>[-+])(?P<zone_hour>00?):?(?P<zone_minute>00)?)?))?"
)


class DateForm(NamedTuple):
    """Where a shape keeps the parts of a date and a time, and what its words say."""

    parts: dict[str, Places]
    """Such as year and hour. Day and month are `first` and `second` if their order is open."""
    month: int = 0
    half: str = ""
    """"a" or "p" on a 12-hour clock."""
    zoned: bool = False
    east: int = 1
    zone_hours: int = 0
    mark: str = ""
    """What stands between the numbers of the date."""
    negative: bool = False

    @property
    def family(self) -> Family:
        if "year" in self.parts or ("day_or_year" in self.parts and self.mark == "-"):
            return "dated"
        return "yearless" if self.month or "first" in self.parts else "clock"

    @property
    def has_short_time(self) -> bool:
        """Whether it has a time in two parts, which alone may be h:mm or m:ss."""
        return "hour" in self.parts and "seconds" not in self.parts


@cache
def _pattern(date: str) -> re.Pattern[str]:
    return re.compile(_WEEKDAY + date + _TIME, re.IGNORECASE)


def _month(name: str) -> int:
    """The number of the one month whose name starts like this, or else 0."""
    found = [
        number
        for number, names in enumerate(_MONTH_NAMES, 1)
        if any(full.startswith(name.lower()) for full in names.split())
    ]
    return found[0] if len(found) == 1 else 0


@lru_cache(maxsize=4096)
def date_form(shape: str) -> DateForm | None:
    """The form of a shape, or None if it is not a date or a time."""
    if len(shape) > 64 or "0" not in shape:
        return None
    # Compiling the patterns is slow, and a name such as x10 is not worth it.
    words = re.findall(r"[^\W\d_]{3,}", shape)
    if shape.count("0") < 4 and not re.search("0[:/]0", shape) and not any(map(_month, words)):
        return None
    start, end = len(shape) - len(shape.lstrip(BLANKS)), len(shape.rstrip(BLANKS))
    for date in _DATES:
        if match := _pattern(date).fullmatch(shape[start:end]):
            said = match.groupdict("")
            month = _month(said["name"]) if "name" in said else 0
            if "name" in said and not month:
                return None
            spans = {name: match.span(name) for name, text in said.items() if text[:1] == "0"}
            return DateForm(
                {name: places(shape, (a + start, b + start)) for name, (a, b) in spans.items()},
                month,
                said["half"].lower(),
                bool(said["zone"]),
                -1 if said["east"] == "-" else 1,
                _ZONES.get(said["named"].upper(), 0),
                said.get("mark", "")[:1],
                bool(said["minus"]),
            )
    return None
