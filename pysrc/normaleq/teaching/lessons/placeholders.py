"""Read a lesson's placeholders, such as {{sse}}, {{origin.coef(H)|exact}} or {{AtA}}."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from normaleq.analysis import Analysis
from normaleq.display.decimals import rounded, shown, written
from normaleq.steps.notation import Writer
from normaleq.teaching.lessons.fit_values import MATRICES, NUMBERS, Arguments, index, term_index
from normaleq.teaching.lessons.open_page import LessonError, OpenPage
from normaleq.teaching.untrusted_json import as_text
from normaleq.typeset import nodes as m
from normaleq.views.steps import style_of

_FIGURE = re.compile(r"(?:(\w+)\.)?(\w+)(?:\((.*)\))?(?:\|(exact|[1-9]))?")
_LONGEST = 200
_GIVEN = ("A", "At", "b", "AtA", "Atb", "det", "observed")
"""Cells and sums of their products, which are written in full."""


@dataclass(frozen=True)
class Placeholder:
    """A placeholder, taken apart."""

    page: OpenPage
    fit_name: str
    fit: Analysis
    name: str
    arguments: Arguments
    form: str

    @property
    def writer(self) -> Writer:
        """Writes fractions, in the lesson's notation if it has one and else in that of Steps."""
        settings = self.page.context.settings.copy()
        settings["notation"] = as_text(self.page.lesson.get("notation")) or settings.get("notation")
        return Writer(self.fit, replace(style_of(settings), fractions=True))

    def written(self, value: Fraction) -> m.Math:
        if self.form == "exact":
            return self.writer.result(value)
        if self.name in _GIVEN and not self.form:
            return self.writer.given(value)
        if self.form:
            return m.figure(written(rounded(value, int(self.form)), 5).replace("-", "−"))
        return m.figure(shown(value))

    @property
    def shape(self) -> tuple[int, int]:
        sizes = {"rows": len(self.fit.design.rows), "terms": self.fit.solution.size, "one": 1}
        down, across, _ = MATRICES[self.name]
        return sizes[down], sizes[across]

    def value(self) -> Fraction:
        """The one number that it names."""
        if self.name in NUMBERS:
            return Fraction(NUMBERS[self.name](self.fit, self.arguments))
        if self.name not in MATRICES:
            raise LessonError(f"There is no number called “{self.name}”.")
        down, across, entry = MATRICES[self.name]
        rows, columns = self.shape
        i = self._index(0, down, rows)
        return entry(self.fit, i, self._index(1, across, columns) if columns > 1 else 0)

    def _index(self, at: int, kind: str, count: int) -> int:
        if kind == "terms":
            return term_index(self.fit, self.arguments, at)
        return index(self.arguments, at, count, "entry")


def parse_placeholder(page: OpenPage, text: str) -> Placeholder:
    if len(text) > _LONGEST or not (match := _FIGURE.fullmatch(text.strip())):
        raise LessonError("A figure is written like sse, line.coef(H) or origin.predict(H=170).")
    fit, name, inside, form = match.groups("")
    arguments = [each.strip() for each in inside.split(",")] if inside else []
    return Placeholder(page, fit, page.fit(fit), name, arguments, form)
