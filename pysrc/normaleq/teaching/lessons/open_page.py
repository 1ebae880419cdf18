"""The page of a lesson that is open, and the fits that its figures name."""

from dataclasses import dataclass
from functools import cached_property

from normaleq.analysis import Analysis
from normaleq.design.matrix import Specification
from normaleq.errors import InputError
from normaleq.report.parameters import unknowns
from normaleq.teaching.untrusted_json import as_dict, as_list, as_text
from normaleq.views.context import Context
from normaleq.views.document import specification

MOST_FITS = 12
_MOST_BLOCKS = 50


class LessonError(InputError):
    """A mistake in the lesson's own file, which no change to the table or the model can mend."""


def differences(first: Analysis, second: Analysis) -> list[str]:
    """The keys of a document in which two fits of one table differ, in any order of the terms."""
    one, other = (
        {
            "model": (design.response.name, {term.name for term in design.terms}),
            "weights": design.weights,
            "excluded": design.rows.tobytes(),
        }
        for design in (first.design, second.design)
    )
    return [key for key in one if one[key] != other[key]]


@dataclass(frozen=True)
class OpenPage:
    """The page that the document's view asks for, or else the first."""

    context: Context

    @property
    def lesson(self) -> dict[str, object]:
        return as_dict(self.context.document.get("lesson"))

    @cached_property
    def number(self) -> int:
        """Counted from 1."""
        asked, count = self.context.settings.get("page"), len(as_list(self.lesson.get("pages")))
        return asked if type(asked) is int and 1 <= asked <= count else 1

    @cached_property
    def _content(self) -> dict[str, object]:
        pages = as_list(self.lesson.get("pages"))
        return as_dict(pages[self.number - 1]) if pages else {}

    @property
    def blocks(self) -> dict[str, dict[str, object]]:
        """Its blocks, by the key of the view that keeps each one's answer. A passage has `text`."""
        return {
            f"answer.{self.number}.{place}": as_dict(block) or {"text": block}
            for place, block in enumerate(as_list(self._content.get("blocks"))[:_MOST_BLOCKS], 1)
        }

    def assumed(self, key: str) -> list[object]:
        """One list of what it assumes. A page that does not say assumes what its lesson does."""
        return as_list(as_dict(self._content.get("assumes", self.lesson.get("assumes"))).get(key))

    def specification(self, name: str) -> Specification:
        """What a named fit is of. With no name, it is the fit on show."""
        own = specification(self.context.document, self.context.document)
        if not name:
            return own
        fits = as_dict(self.lesson.get("fits"))
        if name not in list(fits)[:MOST_FITS]:
            raise LessonError(f"The lesson has no fit called “{name}” among its first {MOST_FITS}.")
        given = as_dict(fits[name])
        rows = as_list(given.get("excluded", list(own.excluded)))
        excluded = tuple(row for row in rows if type(row) is int)
        formula, weights = as_text(given.get("model")), as_text(given.get("weights"))
        return Specification(formula or own.formula, weights or None, {}, excluded, own.included)

    def fit(self, name: str) -> Analysis:
        """A named fit of the table as it stands.

        One that the page assumes is taken from the tool, so that its terms are in the same order,
        unless it has letters of its own where the lesson's text has a fixed notation.
        """
        shown = self.context.analysis
        fit = self.context.fit(self.specification(name)) if name else shown
        if name not in self.assumed("fits") or differences(fit, shown):
            return fit
        return fit if "notation" in self.lesson and unknowns(shown.design) else shown
