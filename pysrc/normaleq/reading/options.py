"""What the user may say about a table, where the reader would otherwise work it out or ask."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from normaleq.errors import InputError

SEPARATORS = {"\t": "tab", ";": "semicolon", "|": "bar", ",": "comma", " ": "space"}
DATE_ORDERS = {"dmy": "day first", "mdy": "month first", "ymd": "year first"}
TYPES = {
    "number": "number",
    "proportion": "number",
    "date": "date",
    "h:mm": "date",
    "m:ss": "date",
    "text": "text",
    "caseless": "text",
}
"""The types that a column can be given, and the kind of column that each makes."""
_ALIASES = {name: mark for mark, name in SEPARATORS.items()} | {
    "\\t": "\t",
    "pipe": "|",
    "spaces": " ",
    "whitespace": " ",
    "point": ".",
    "dot": ".",
}


def one_of(option: str, value: object, allowed: Collection[str]) -> None:
    """Refuse a value that is neither None nor allowed."""
    if value is not None and value not in list(allowed):
        listed = " or ".join(f"'{choice}'" for choice in allowed)
        raise InputError(f"{value!r} is not a choice for {option}.", f"Use {listed}.")


@dataclass(frozen=True)
class Options:
    """How to read a table. Whatever is None is worked out from the file."""

    separator: str | None = None
    """One character or its name. A space stands for any run of spaces and tabs."""
    decimal: str | None = None
    header: int | None = None
    """The line that holds the names, from 1, or 0 for none."""
    orientation: str | None = None
    dates: str | None = None
    sheet: str | None = None
    encoding: str | None = None
    """The legacy encoding of a file that is not Unicode."""
    row_names: bool = False
    """Each line starts with a label that the header has no name for."""
    joined: bool = False
    """Tables that lie one under another, with the same names, are read as one."""
    types: Mapping[str, str] = field(default_factory=dict)
    missing: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For a column, the numbers that stand for a missing value."""
    skip_subtotals: bool = False
    """Leave summary rows among the data out of the table, and so out of the rows' numbers.

    A stored link or document numbers its file's rows in this way unless it says otherwise.
    """

    def __post_init__(self) -> None:
        for name in ("separator", "decimal"):
            given = getattr(self, name)
            object.__setattr__(self, name, _ALIASES.get(given, given) or None)
        object.__setattr__(self, "types", dict(self.types or {}))
        codes = {
            name: list(map(str, given if isinstance(given, list | tuple) else [given]))
            for name, given in (self.missing or {}).items()
        }
        object.__setattr__(self, "missing", codes)
        mark = self.separator
        if mark and (len(mark) != 1 or not mark.isascii() or mark.isalnum() or mark in '"\r\n'):
            raise InputError(
                f"{mark!r} cannot separate cells.",
                "Give one punctuation mark, or comma, semicolon, tab, bar or space.",
            )
        if self.header is not None and (not isinstance(self.header, int) or self.header < 0):
            raise InputError(
                f"{self.header!r} is not a line number.",
                "Give the header's line, counting from 1, or 0 for no header.",
            )
        one_of("the decimal mark", self.decimal, ".,")
        one_of("the orientation", self.orientation, ("columns", "rows"))
        one_of("the date order", self.dates, DATE_ORDERS)
        for kind in self.types.values():
            one_of("a column's type", kind, TYPES)
