"""Whether the table and the model are still within what a lesson's page assumes."""

from typing import TypedDict

from normaleq.errors import InputError
from normaleq.teaching.lessons.conditions import holds
from normaleq.teaching.lessons.open_page import MOST_FITS, LessonError, OpenPage, differences
from normaleq.teaching.untrusted_json import as_dict, as_list, as_text

_MOST_CONDITIONS = 10


class UnmetAssumption(TypedDict):
    """A sentence on what the page assumes, and the keys of the document to restore; None is all."""

    text: str
    restore: list[str] | None


def _cell(value: object) -> str:
    """A cell in one spelling, since a lesson's file may hold 2 for the sheet's "2"."""
    try:
        return repr(float(str(value)))
    except ValueError:
        return str(value)


def _contents(table: object) -> list[list[str]]:
    names = [as_dict(column).get("name") for column in as_list(as_dict(table).get("columns"))]
    rows = [names, *map(as_list, as_list(as_dict(table).get("rows")))]
    return [list(map(_cell, row)) for row in rows]


def _unmet_table(page: OpenPage) -> UnmetAssumption | None:
    tables, names = as_dict(page.lesson.get("tables")), page.assumed("tables")
    if not names:
        return None
    present = _contents(page.context.document["table"])
    if any(name in names and _contents(table) == present for name, table in tables.items()):
        return None
    text = "This page is about the lesson's own table, which has been changed."
    return {"text": text, "restore": None}


def _description(page: OpenPage, name: str, differing: list[str]) -> str:
    """A fit's formula, and its weights and rows if those are what the fit on show differs in."""
    wanted = page.specification(name)
    words = [f"`{wanted.formula}`"]
    if "weights" in differing:
        words.append(f"weighted by {wanted.weights}" if wanted.weights else "with no weights")
    if "excluded" in differing and "model" not in differing:
        rows = ", ".join(map(str, wanted.excluded))
        words.append(f"without row {rows}" if rows else "on every row")
    return " ".join(words)


def _unmet_fit(page: OpenPage) -> UnmetAssumption | None:
    found: dict[str, list[str]] = {}
    for name in map(as_text, page.assumed("fits")[:MOST_FITS]):
        formula = page.specification(name).formula
        try:
            found[name] = differences(page.fit(name), page.context.analysis)
        except InputError as error:
            return {"text": f"This page is about `{formula}`. {error.cause}", "restore": None}
    if not found or not all(found.values()):
        return None
    nearest = min(found.values(), key=len)
    fits = " or ".join(dict.fromkeys(_description(page, name, nearest) for name in found))
    return {"text": f"This page is about {fits}, and another fit is on show.", "restore": nearest}


def _unmet_condition(page: OpenPage) -> UnmetAssumption | None:
    for assumption in map(as_dict, page.assumed("conditions")[:_MOST_CONDITIONS]):
        if not holds(page, as_text(assumption.get("when"))):
            text = f"This page assumes that {as_text(assumption.get('that'))}. That is not so now."
            return {"text": text, "restore": None}
    return None


def unmet_assumption(page: OpenPage) -> UnmetAssumption | None:
    """The first of the page's assumptions that does not hold, or None if all do."""
    try:
        return _unmet_table(page) or _unmet_fit(page) or _unmet_condition(page)
    except LessonError as error:
        return {"text": error.cause, "restore": []}
