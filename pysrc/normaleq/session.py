"""The page's side of Python: JSON calls in, JSON replies out. It knows nothing of browsers."""

import contextlib
import importlib
import json
from collections.abc import Callable
from dataclasses import asdict
from typing import Any, NamedTuple

import numpy as np

from normaleq.analysis import Analysis, analyse
from normaleq.design.default import opening_formula
from normaleq.design.matrix import Specification
from normaleq.errors import InputError
from normaleq.reading import Options, from_sheet, read_bytes, read_matrix, to_sheet
from normaleq.report.build import build_report
from normaleq.solving.block_cache import BlockCache
from normaleq.system import system_table
from normaleq.table import Progress, Table
from normaleq.views.context import Context, Data, DrawingCache, specification
from normaleq.views.controls import describe_model, describe_table

VIEWS = {
    "headline": "normaleq.views.headline",
    "plot": "normaleq.plots.fit.main_plot",
    "diagnostics": "normaleq.plots.diagnostics.residual_plots",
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


class _MissingSourceError(Exception):
    """The worker was restarted since a large table was opened, so it must be sent again."""


class _CachedFit(NamedTuple):
    analysis: Analysis
    drawings: DrawingCache


def _cells(table: Table, start: int, stop: int) -> list[tuple[str, ...]]:
    rows = np.arange(start, min(stop, table.row_count), dtype=np.int32)
    return list(zip(*(column.texts(rows) for column in table.columns), strict=True))


class Session:
    """Holds the large tables, and all that is reused between calls: fits, drawings and sums."""

    def __init__(self, progress: Progress = lambda _: None) -> None:
        self._progress = progress
        self._sources: dict[Any, Table] = {}
        self._sheet: Data | None = None
        self._table = Table((), 0)
        self._fits: dict[str, _CachedFit] = {}
        """Those of the present table that the last call asked for."""
        self._blocks = BlockCache()

    def call(self, method: str, arguments: str, data: bytes | None = None) -> str:
        """Answer one call. A refusal comes back as `error`."""
        methods: dict[str, Callable[[Data], Data]] = {
            "open": lambda request: self._open(request, data or b""),
            "forget": self._forget,
            "rows": self._rows,
            "system": self._system,
            "fit": self._fit,
        }
        try:
            reply = methods[method](json.loads(arguments))
        except InputError as error:
            reply = {"error": error.to_dict()}
        except _MissingSourceError as error:
            reply = {"error": {"missing_source": error.args[0]}}
        return json.dumps(reply, allow_nan=False, check_circular=False, separators=(",", ":"))

    def _source(self, key: Any) -> Table:
        if key not in self._sources:
            raise _MissingSourceError(key)
        return self._sources[key]

    def _drop_table(self) -> None:
        """Free the last table and its fits before the next takes up memory."""
        self._sheet, self._table, self._fits = None, Table((), 0), {}

    def _open(self, request: Data, data: bytes) -> Data:
        self._drop_table()
        self._blocks = BlockCache()
        reading = read_bytes(data, Options(**request.get("options") or {}), self._progress)
        sheet, table = to_sheet(reading), reading.table
        if any(isinstance(row, dict) for row in sheet["rows"]):
            sheet["source"] = request["source"]
            self._sources[request["source"]] = table
        try:
            model = opening_formula(table)
        except InputError:
            model = ""  # The table still opens, and the fit that follows tells what is wrong.
        how = {"description": table.description, "notes": table.notes, "sheets": reading.sheets}
        return {
            "table": sheet,
            "model": model,
            "reading": how | {"options": asdict(reading.options)},
        }

    def _forget(self, request: Data) -> Data:
        self._sources.pop(request["source"], None)
        return {}

    def _rows(self, request: Data) -> Data:
        return {"rows": _cells(self._source(request["source"]), request["from"], request["to"])}

    def _system(self, request: Data) -> Data:
        table, model = system_table(read_matrix(request["A"]), read_matrix(request["b"]))
        cells = _cells(table, 0, table.row_count)
        return {
            "table": {"columns": [{"name": c.name} for c in table.columns], "rows": cells},
            "model": model,
        }

    def _table_of(self, sheet: Data) -> Table:
        if sheet != self._sheet:
            base = None if sheet.get("source") is None else self._source(sheet["source"])
            self._drop_table()
            self._sheet, self._table = sheet, from_sheet(sheet, base)
        return self._table

    def _fit(self, request: Data) -> Data:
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

        reply, wanted = describe_table(table), specification(document, document)
        try:
            analysis, drawings = fit(wanted)
        except InputError as error:
            self._blocks.drop_lone_blocks()
            with contextlib.suppress(InputError):
                reply["controls"] = describe_model(wanted.model(table), None)
            return reply | {"error": error.to_dict()}
        context = Context(document, analysis, lambda other: fit(other).analysis, drawings)
        reply |= {
            "controls": describe_model(analysis.design.model, analysis.design),
            "report": build_report(analysis, context.predictions, for_page=True),
            "views": {
                name: importlib.import_module(VIEWS[name]).view(context, options or {})
                for name, options in (request.get("views") or {}).items()
                if name in VIEWS
            },
        }
        self._blocks.keep_only(each.analysis.design for each in self._fits.values())
        return reply
