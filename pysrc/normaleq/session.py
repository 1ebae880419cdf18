"""The page's side of Python: JSON calls in, JSON replies out. It knows nothing of browsers."""

import contextlib
import importlib
import json
from collections.abc import Sequence
from typing import Literal, NamedTuple, NotRequired, TypedDict

import numpy as np

from normaleq.analysis import Analysis, analyse
from normaleq.design.matrix import Specification
from normaleq.errors import InputError, Refusal
from normaleq.reading import from_sheet, read_matrix
from normaleq.reading.sources.clipboard import Block, split_block
from normaleq.reading.sources.decoding import to_utf8
from normaleq.reading.sources.sheets import ColumnCache, Sheet
from normaleq.report.build import PageReport, build_page_report
from normaleq.solving.block_cache import BlockCache
from normaleq.system import system_table
from normaleq.table import Progress, Table
from normaleq.views.context import Context, DrawingCache, Empty
from normaleq.views.controls import Controls, TableDescription, describe_model, describe_table
from normaleq.views.document import Document, specification
from normaleq.views.opening import OpenReply, OpenRequest, SheetAndModel, open_table

VIEWS = {
    "headline": "normaleq.views.headline",
    "plot": "normaleq.plots.fit.main_plot",
    "diagnostics": "normaleq.plots.diagnostics.residual_plots",
    "locate": "normaleq.plots.locate",
    "geometry": "normaleq.plots.geometry.geometry_tab",
    "steps": "normaleq.views.steps",
    "compare": "normaleq.views.compare",
    "statistics": "normaleq.views.statistics",
    "lesson": "normaleq.teaching.lessons.lesson_page",
    "practice": "normaleq.teaching.practice.practice_tab",
    "code": "normaleq.export.code",
    "file": "normaleq.export.downloads",
}
"""Each module has `view(context, options)`, and is imported when it is first asked for."""


class PrepareRequest(TypedDict):
    """A pack to load: the other panels' code, or the detector of a file's encoding."""

    part: Literal["panels", "chardet"]


class PasteRequest(TypedDict):
    """Text for the grid's cells, and the decimal mark of the table there."""

    text: str
    decimal: str


class ForgetRequest(TypedDict):
    """Free a large table."""

    source: str


RowsRequest = TypedDict("RowsRequest", {"source": str, "from": int, "to": int})


class RowsReply(TypedDict):
    """The cells of rows [from, to) of a large table, as they were written."""

    rows: list[Sequence[str]]


class SystemRequest(TypedDict):
    """A matrix and a right-hand side, as they were typed."""

    A: str
    b: str


class FitRequest(TypedDict):
    """A document to fit, and the options of each view that is wanted, by its name in `VIEWS`."""

    document: Document
    views: NotRequired[dict[str, object]]


class FitReply(TableDescription, total=False):
    """The report and the views of a fit, or the `error` of a model that is refused."""

    controls: Controls
    report: PageReport
    views: dict[str, object]
    error: Refusal


class MissingSource(TypedDict):
    """The id of a large table that the page must open again."""

    missing_source: str


class FailedCall(TypedDict):
    """What any call may answer in place of its reply."""

    error: Refusal | MissingSource


class _MissingSourceError(Exception):
    """The worker was restarted since a large table was opened, so it must be sent again."""


class _CachedFit(NamedTuple):
    analysis: Analysis
    drawings: DrawingCache


def _cells(table: Table, start: int, stop: int) -> list[Sequence[str]]:
    rows = np.arange(start, min(stop, table.row_count), dtype=np.int32)
    return list(zip(*(column.texts(rows) for column in table.columns), strict=True))


class Session:
    """Holds the large tables, and all that is reused between calls: fits, drawings and sums."""

    def __init__(self, progress: Progress = lambda _: None) -> None:
        self._progress = progress
        self._sources: dict[str, Table] = {}
        self._reread: dict[str, ColumnCache] = {}
        self._sheet: Sheet | None = None
        self._table = Table((), 0)
        self._fits: dict[str, _CachedFit] = {}
        """Those of the present table that the last call asked for."""
        self._blocks = BlockCache()

    def call(self, method: str, arguments: str, data: bytes | None = None) -> str:
        """Pass JSON to one of the methods that take a `request`, and return its reply as JSON."""
        request, extra = json.loads(arguments), [data or b""] if method == "open" else []
        try:
            reply = getattr(self, method)(request, *extra)
        except InputError as error:
            reply = FailedCall(error=error.to_dict())
        except _MissingSourceError as error:
            reply = FailedCall(error={"missing_source": error.args[0]})
        return json.dumps(reply, allow_nan=False, check_circular=False, separators=(",", ":"))

    def _source(self, key: str) -> Table:
        if key not in self._sources:
            raise _MissingSourceError(key)
        return self._sources[key]

    def _drop_table(self) -> None:
        """Free the last table and its fits before the next takes up memory."""
        self._sheet, self._table, self._fits = None, Table((), 0), {}

    def open(self, request: OpenRequest, data: bytes) -> OpenReply:
        self._drop_table()
        self._blocks = BlockCache()
        self._reread = {}
        table, reply = open_table(request, data, self._progress)
        if "source" in reply["table"]:
            self._sources[request["source"]] = table
        return reply

    def prepare(self, request: PrepareRequest) -> Empty:
        """Import a part that the first answer did without, so that its first use need not wait."""
        if request["part"] == "chardet":
            to_utf8(b"x,y", "cp1252")
        else:
            importlib.import_module(VIEWS["statistics"])
        return {}

    def paste(self, request: PasteRequest) -> Block:
        return split_block(request["text"], request["decimal"])

    def forget(self, request: ForgetRequest) -> Empty:
        self._sources.pop(request["source"], None)
        return {}

    def rows(self, request: RowsRequest) -> RowsReply:
        return {"rows": _cells(self._source(request["source"]), request["from"], request["to"])}

    def system(self, request: SystemRequest) -> SheetAndModel:
        table, model = system_table(read_matrix(request["A"]), read_matrix(request["b"]))
        cells = _cells(table, 0, table.row_count)
        return {
            "table": {
                "columns": [{"name": c.name} for c in table.columns],
                "rows": [list(row) for row in cells],
            },
            "model": model,
        }

    def _table_of(self, sheet: Sheet) -> Table:
        if sheet != self._sheet:
            base = None if sheet.get("source") is None else self._source(sheet["source"])
            self._drop_table()
            self._sheet, self._table = (
                sheet,
                from_sheet(sheet, base, self._reread.setdefault(sheet.get("source") or "", {})),
            )
        return self._table

    def fit(self, request: FitRequest) -> FitReply:
        document = request["document"]
        table, level = self._table_of(document["table"]), document.get("level") or 0.95
        earlier, self._fits = self._fits, {}

        def fit(wanted: Specification) -> _CachedFit:
            key = repr((wanted, level))
            if key not in self._fits:
                self._fits[key] = earlier.get(key) or _CachedFit(
                    analyse(table, wanted, level, self._progress, self._blocks), {}
                )
            return self._fits[key]

        about = describe_table(table)
        reply = FitReply(columns=about["columns"], bad=about["bad"], summaries=about["summaries"])
        wanted = specification(document, document)
        try:
            analysis, drawings = fit(wanted)
        except InputError as error:
            self._blocks.drop_lone_blocks()
            with contextlib.suppress(InputError):
                reply["controls"] = describe_model(document, table, wanted.model(table), None)
            return {**reply, "error": error.to_dict()}
        context = Context(document, analysis, lambda other: fit(other).analysis, drawings)
        reply |= {
            "controls": describe_model(document, table, analysis.design.model, analysis.design),
            "report": build_page_report(analysis, context.predictions),
            "views": {
                name: importlib.import_module(VIEWS[name]).view(context, options or {})
                for name, options in (request.get("views") or {}).items()
                if name in VIEWS
            },
        }
        self._blocks.keep_only(each.analysis.design for each in self._fits.values())
        return reply
