"""A file or a text as the page opens it: its sheet, a model to start with, and how it was read."""

from collections.abc import Mapping, Sequence
from typing import Any, NotRequired, TypedDict

from normaleq.choices import Choice
from normaleq.design.default import opening_formula
from normaleq.errors import InputError
from normaleq.reading import Options, Reading, read_bytes, read_text, to_sheet
from normaleq.reading.sources.sheets import Sheet
from normaleq.table import Progress, Table


class ReadingOptions(TypedDict, total=False):
    """The fields of `Options`. One that is null or absent is worked out from the file."""

    separator: str | None
    decimal: str | None
    header: int | None
    orientation: str | None
    dates: str | None
    sheet: str | None
    encoding: str | None
    row_names: bool
    joined: bool
    types: dict[str, str]
    missing: dict[str, list[str]]
    skip_subtotals: bool


class OpenRequest(TypedDict):
    """Read the bytes that come with the call. A large table is kept under the id `source`.

    A file comes with the user's `language`, which suggests its encoding. Without one, the bytes
    are text that the page has encoded itself.
    """

    source: str
    options: NotRequired[ReadingOptions]
    language: NotRequired[str]


class SheetAndModel(TypedDict):
    """A table for the page to keep, and the formula to start with."""

    table: Sheet
    model: str


class HowRead(TypedDict):
    """How a file was read, with the options that it turned out to need."""

    description: str
    notes: Sequence[str]
    other_tables: Sequence[Choice]
    options: ReadingOptions


class OpenReply(SheetAndModel):
    """An opened file."""

    reading: HowRead


def open_table(request: OpenRequest, data: bytes, progress: Progress) -> tuple[Table, OpenReply]:
    options, language = request.get("options") or {}, request.get("language")

    def read(answer: Mapping[str, Any]) -> Reading:
        chosen = Options(**{**options, **answer})
        return (
            read_bytes(data, chosen, progress, language)
            if language
            else read_text(data, chosen, progress)
        )

    try:
        reading = read({})
    except InputError as question:
        answers = [c["options"] for c in question.choices if "sheet" not in c["options"]]
        if not (answers and options.get("skip_subtotals")):
            raise
        # Such a document was stored without an answer: it means the largest table with names.
        reading = max(map(read, answers), key=lambda r: (bool(r.options.header), r.table.row_count))
    sheet, table, used = to_sheet(reading), reading.table, reading.options
    if any(isinstance(row, dict) for row in sheet["rows"]):
        sheet["source"] = request["source"]
    try:
        model = opening_formula(table)
    except InputError:
        model = ""  # The table still opens, and the fit that follows tells what is wrong.
    how: HowRead = {
        "description": table.description,
        "notes": table.notes,
        "other_tables": table.other_tables,
        "options": {
            "separator": used.separator,
            "decimal": used.decimal,
            "header": used.header,
            "orientation": used.orientation,
            "dates": used.dates,
            "sheet": used.sheet,
            "encoding": used.encoding,
        },
    }
    return table, {"table": sheet, "model": model, "reading": how}
