"""The page's document, as far as Python reads it."""

from typing import NotRequired, TypedDict

from normaleq.design.matrix import Specification
from normaleq.reading.sources.sheets import Sheet

Switch = str | float | bool | None


class Settings(TypedDict, total=False):
    """The switches of the page's panels. A link may put any value in any of them."""

    numbers: Switch
    notation: Switch
    method: Switch
    entry: Switch
    allRows: Switch
    axes: Switch
    bands: Switch
    own: Switch
    best: Switch
    ownSlope: Switch
    ownSlope2: Switch
    ownIntercept: Switch
    ownFor: Switch
    geometry: Switch
    lossX: Switch
    lossY: Switch
    effects: Switch
    language: Switch
    page: Switch


class ModelChoice(TypedDict):
    """A model to fit. With no formula, it is the table's default model."""

    model: NotRequired[str]
    weights: NotRequired[str | None]
    baselines: NotRequired[dict[str, str]]


class Document(ModelChoice):
    """A table, its model and what is asked of the fit. Rows are numbered from 1.

    `lesson` and `practice` come unchecked from links and files, so `teaching` checks each part
    as it reads it.
    """

    table: Sheet
    title: NotRequired[str]
    instructions: NotRequired[str]
    level: NotRequired[float]
    excluded: NotRequired[list[int]]
    included: NotRequired[list[int]]
    predictions: NotRequired[list[dict[str, str]]]
    pinned: NotRequired[list[ModelChoice]]
    view: NotRequired[Settings]
    lesson: NotRequired[object]
    practice: NotRequired[object]


def specification(document: Document, model: ModelChoice) -> Specification:
    """What to fit for the document's own model, or for a pinned one."""
    return Specification(
        model.get("model") or "",
        model.get("weights"),
        model.get("baselines") or {},
        tuple(document.get("excluded") or ()),
        tuple(document.get("included") or ()),
        baselines_fall_back=True,
    )
