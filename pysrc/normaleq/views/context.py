"""What a view of the page is computed from."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypedDict

from normaleq.analysis import Analysis
from normaleq.design.matrix import Specification
from normaleq.errors import InputError
from normaleq.stats.predict import Prediction, predict
from normaleq.views.document import Document, Settings, specification

DrawingCache = dict[Hashable, tuple[str, Any]]
"""For each function that draws plots of one fit: the inputs and the result of its last call."""


class Empty(TypedDict):
    """The options of a view that takes none, or a reply that has nothing to tell."""


def try_predict(analysis: Analysis, typed: Mapping[str, str]) -> Prediction | InputError | None:
    """A prediction, its refusal, or None while it still lacks a value."""
    names = {column.name.casefold() for column in analysis.design.table.columns}
    given = {
        name: text for name, text in typed.items() if text.strip() and name.casefold() in names
    }
    wanted = {name.casefold() for name in analysis.design.model.predictors}
    if not given or not wanted <= set(map(str.casefold, given)):
        return None
    try:
        return predict(analysis.design, analysis.solution, analysis.inference, given)
    except InputError as error:
        return error


@dataclass(frozen=True)
class Context:
    """The page's document, its fit, and a way to fit other models to the same table."""

    document: Document
    analysis: Analysis
    fit: Callable[[Specification], Analysis]
    drawings: DrawingCache

    @property
    def settings(self) -> Settings:
        """The switches of the page's panels."""
        return self.document.get("view") or {}

    @property
    def is_practice(self) -> bool:
        """Whether the fit is a problem for the student to work, so that no answer may be shown."""
        return self.document.get("practice") is not None

    @property
    def hides_best(self) -> bool:
        """Whether the user is placing a guess of their own, and has not asked to see the best."""
        return bool(self.settings.get("own")) and not self.settings.get("best")

    @cached_property
    def outcomes(self) -> list[Prediction | InputError | None]:
        """What `try_predict` gives for each of the document's predictions."""
        return [
            try_predict(self.analysis, typed) for typed in self.document.get("predictions") or ()
        ]

    @property
    def predictions(self) -> list[Prediction]:
        """The predictions that could be made."""
        return [outcome for outcome in self.outcomes if isinstance(outcome, Prediction)]

    @cached_property
    def pinned(self) -> list[Analysis | InputError]:
        """The fit of each pinned model, or why there is none."""
        fits: list[Analysis | InputError] = []
        for model in self.document.get("pinned") or ():
            try:
                fits.append(self.fit(specification(self.document, model)))
            except InputError as error:
                fits.append(error)
        return fits
