"""Read a lesson's placeholders, such as {{sse}}, {{origin.coef(1)|exact}} or {{AtA}}."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from normaleq.analysis import Analysis
from normaleq.design.matrix import Specification
from normaleq.display.decimals import rounded, shown, written
from normaleq.errors import InputError
from normaleq.steps.notation import Writer
from normaleq.teaching.lessons.fit_values import MATRICES, NUMBERS, Arguments, index
from normaleq.teaching.untrusted_json import as_dict, as_list, as_text
from normaleq.typeset import nodes as m
from normaleq.views.context import Context
from normaleq.views.document import specification
from normaleq.views.steps import style_of

_FIGURE = re.compile(r"(?:(\w+)\.)?(\w+)(?:\((.*)\))?(?:\|(exact|[1-9]))?")
_LONGEST, _MOST_FITS = 200, 12
_GIVEN = ("A", "At", "b", "AtA", "Atb", "det", "observed")
"""Cells and sums of their products, which are written in full."""


@dataclass(frozen=True)
class Placeholder:
    """A placeholder, taken apart."""

    context: Context
    fit: Analysis
    name: str
    arguments: Arguments
    form: str

    @property
    def writer(self) -> Writer:
        return Writer(self.fit, replace(style_of(self.context.settings), fractions=True))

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
            raise InputError(f"There is no number called “{self.name}”.")
        rows, columns = self.shape
        i = index(self.arguments, 0, rows, "entry")
        j = index(self.arguments, 1, columns, "column") if columns > 1 else 0
        return MATRICES[self.name][2](self.fit, i, j)


def _named_fit(context: Context, name: str) -> Analysis:
    """A fit of the lesson's own, on the table as it now stands."""
    fits = as_dict(as_dict(context.document.get("lesson")).get("fits"))
    if name not in list(fits)[:_MOST_FITS]:
        raise InputError(f"The lesson has no fit called “{name}” among its first {_MOST_FITS}.")
    given, own = as_dict(fits[name]), specification(context.document, context.document)
    excluded = [
        row for row in as_list(given.get("excluded", list(own.excluded))) if type(row) is int
    ]
    formula, weights = as_text(given.get("model")), as_text(given.get("weights"))
    return context.fit(
        Specification(formula or own.formula, weights or None, {}, tuple(excluded), own.included)
    )


def parse_placeholder(context: Context, text: str) -> Placeholder:
    if len(text) > _LONGEST or not (match := _FIGURE.fullmatch(text.strip())):
        raise InputError("A figure is written like sse, coef(1) or origin.predict(H=170).")
    fit, name, inside, form = match.groups("")
    arguments = [each.strip() for each in inside.split(",")] if inside else []
    analysis = _named_fit(context, fit) if fit else context.analysis
    return Placeholder(context, analysis, name, arguments, form)
