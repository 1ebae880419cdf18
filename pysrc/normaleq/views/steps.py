"""The Steps tab."""

import re
from typing import TypedDict

from normaleq.steps.notation import MOST_ROWS, MOST_ROWS_ON_REQUEST, Style
from normaleq.steps.symbols import NOTATIONS
from normaleq.steps.worked import worked_solution
from normaleq.typeset.nodes import Section
from normaleq.views.context import Context
from normaleq.views.document import Settings


class StepsOptions(TypedDict, total=False):
    """During a drag, the page asks for `only` the steps in view, numbered from 1."""

    only: list[int]


class StepsView(TypedDict):
    """The worked solution, which is `partial` if only some steps were asked for.

    `long_rows` counts the rows of a table that is written out only on request, and is else 0.
    """

    sections: list[Section]
    partial: bool
    long_rows: int


def style_of(settings: Settings) -> Style:
    """The style that the page's switches ask for. A link may hold anything in them."""
    notation = str(settings.get("notation"))
    entry = re.fullmatch(r"([0-9]{1,3}),([0-9]{1,3})", str(settings.get("entry")))
    return Style(
        fractions=settings.get("numbers") != "decimals",
        notation=notation if notation in NOTATIONS else Style.notation,
        by_inverse=settings.get("method") == "inverse",
        entry=(int(entry[1]), int(entry[2])) if entry else Style.entry,
        all_rows=settings.get("allRows") is True,
    )


def view(context: Context, options: StepsOptions) -> StepsView:
    style, only = style_of(context.settings), options.get("only")
    sections = worked_solution(context.analysis, context.predictions, style, only)
    count = len(context.analysis.design.rows)
    long_rows = count if MOST_ROWS < count <= MOST_ROWS_ON_REQUEST else 0
    return {"sections": sections, "partial": only is not None, "long_rows": long_rows}
