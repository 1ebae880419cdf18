"""The view that makes files. A long one comes in pieces, each of which names the next."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NotRequired, TypedDict

import numpy as np

from normaleq.export import csv_tables
from normaleq.export.handout import Handout, handout
from normaleq.export.recipe import Recipe
from normaleq.report.build import build_page_report
from normaleq.table import Rows
from normaleq.typeset.latex import as_latex
from normaleq.views.context import Context

_BLOCK_CELLS = 100_000
_PIECE_BLOCKS = 16


class FileOptions(TypedDict):
    """The file wanted, and the row at which this piece of it starts."""

    name: Literal["rows", "data", "handout", "latex", "coefficients", "summary", "predictions"]
    start: NotRequired[int]


class FilePiece(TypedDict):
    """A file's text. One that comes in pieces says where the `next` starts, of how many `rows`."""

    text: str
    next: NotRequired[int | None]
    rows: NotRequired[int]


def _piece(head: str, body: Callable[[Rows], str], count: int, width: int, start: int) -> FilePiece:
    step = max(1, _BLOCK_CELLS // width)
    end = min(count, start + step * _PIECE_BLOCKS)
    blocks = (np.arange(at, min(at + step, end), dtype=np.int32) for at in range(start, end, step))
    text = "".join([head * (start == 0), *map(body, blocks)])
    return {"text": text, "next": end if end < count else None, "rows": count}


def _predictions(context: Context) -> str:
    recipe = Recipe(context.analysis, context.predictions)
    numeric = {
        v.column.name: v for v in recipe.predictors if v.column.kind == "number" and not v.levels
    }
    values = [
        {
            name: float(numeric[name].typed(each)) if name in numeric else text
            for name, text in each.values.items()
        }
        for each in context.predictions
    ]
    return csv_tables.predictions(build_page_report(context.analysis, context.predictions), values)


def view(context: Context, options: FileOptions) -> FilePiece | Handout | None:
    """The file that `options` names, from the row `start` on. During practice there are none."""
    if context.is_practice:
        return None
    analysis, name, start = context.analysis, options.get("name"), options.get("start") or 0
    table = analysis.design.table
    if name == "rows":
        body, width = partial(csv_tables.rows_body, analysis), len(table.columns) + 7
        return _piece(csv_tables.rows_head(analysis), body, table.row_count, width, start)
    if name == "data":
        recipe = Recipe(analysis, ())
        count, width = len(analysis.design.rows), len(recipe.variables)
        return _piece(recipe.file_head(), recipe.file_body, count, width, start)
    if name == "handout":
        return handout(context)
    texts: dict[object, Callable[[], str]] = {
        "latex": lambda: as_latex(**handout(context)),
        "coefficients": lambda: csv_tables.coefficients(build_page_report(analysis)),
        "summary": lambda: csv_tables.summary(build_page_report(analysis)),
        "predictions": lambda: _predictions(context),
    }
    return FilePiece(text=texts[name]()) if name in texts else None
