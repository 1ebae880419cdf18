"""What the XML of a zipped workbook says beyond its values: its size, and how cells are shown."""

import io
import re
import xml.etree.ElementTree as ET
import zipfile
from dataclasses import dataclass, field

from normaleq.errors import not_a_table
from normaleq.limits import check_extent, check_size

Cell = tuple[int, int]
"""A row and a column, from 0."""

_CELL = rb"""r(?<=\sr)=["']"""
_ODS_PART = re.compile(rb"<table:(table-row|table-cell|covered-table-cell|table)\b(?!-)([^>]*)>")


@dataclass
class Markup:
    """What one sheet's values do not show."""

    hidden_rows: list[int] = field(default_factory=list)
    merged: list[tuple[Cell, Cell]] | None = None
    """None where calamine can tell them."""
    percentages: list[Cell] = field(default_factory=list)
    unsaved: list[Cell] = field(default_factory=list)
    """Formulas that were saved without their value."""


def read_markup(data: bytes) -> list[Markup]:
    """The markup of each sheet in order. Refuses what is no workbook, or too large to build."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        check_size(sum(each.file_size for each in archive.infolist()), "Unpacked, this workbook is")
        members = {name.lower(): name for name in archive.namelist()}
        if "mimetype" in members and b"spreadsheet" in archive.read("mimetype"):
            return _ods_sheets(archive.read("content.xml"))
        if not any(name.startswith("xl/") for name in members):
            raise not_a_table("a zip archive or a document, not a workbook")
        if "xl/workbook.xml" not in members:
            return []

        def find(member: str, path: str) -> list[dict[str, str]]:
            part = archive.read(members[member]) if member in members else b"<none/>"
            return [found.attrib for found in ET.fromstring(part).iterfind(path)]

        formats = find("xl/styles.xml", "{*}numFmts/*")
        percent = {"9", "10", *(f["numFmtId"] for f in formats if "0%" in f.get("formatCode", ""))}
        cell_styles = enumerate(find("xl/styles.xml", "{*}cellXfs/*"))
        styles = [b"%d" % index for index, style in cell_styles if style.get("numFmtId") in percent]
        links = {link["Id"]: link["Target"] for link in find("xl/_rels/workbook.xml.rels", "*")}
        sheets = find("xl/workbook.xml", "{*}sheets/*")
        targets = [links[link] for s in sheets for key, link in s.items() if key.endswith("}id")]
        paths = [f"xl/{path.lower().removeprefix('/').removeprefix('xl/')}" for path in targets]
        return [
            _xlsx_sheet(archive.read(members[p]) if p in members else b"", styles) for p in paths
        ]


def _column(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(letters.upper()[::-1]))


def _xlsx_sheet(text: bytes, percent_styles: list[bytes]) -> Markup:
    def cells(rest: bytes) -> list[tuple[bytes, bytes]]:
        return re.findall(_CELL + rb"""([A-Za-z]{1,7})(\d{1,12})["']""" + rest, text)

    def places(rest: bytes) -> list[Cell]:
        return [(int(row) - 1, _column(letters) - 1) for letters, row in cells(rest)]

    filled = cells(rb"[^>/]*>")
    height = max(map(int, {row for _, row in filled}), default=0)
    check_extent(height, max(map(_column, {letters for letters, _ in filled}), default=0))
    markup = Markup()
    for row in (
        re.findall(rb"""<(?:\w+:)?row\s[^>]*\bhidden=["'][1t][^>]*""", text)
        if b"hidden" in text
        else ()
    ):
        markup.hidden_rows += [int(number) - 1 for number in re.findall(rb"""\br=["'](\d+)""", row)]
    if percent_styles:
        markup.percentages = places(rb"""[^>]*\bs=["'](?:%s)["']""" % b"|".join(percent_styles))
    if b"f>" in text:
        markup.unsaved = places(
            rb'(?![^>]*t="str")[^>/]*><f\b[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>'
        )
    return markup


def _ods_sheets(text: bytes) -> list[Markup]:
    def count(name: bytes) -> int:
        return int(found[1]) if (found := re.search(name + rb"""=["'](\d{1,12})""", said)) else 1

    sheets: list[Markup] = []
    merged: list[tuple[Cell, Cell]] = []
    rows = column = width = 0
    for part in _ODS_PART.finditer(text):
        tag, said = part.groups()
        if tag == b"table":
            sheets.append(Markup(merged=(merged := [])))
            rows = width = 0
        elif tag == b"table-row":
            if re.search(rb"visibility=.(?:collapse|filter)", said) and count(b"-repeated") < 1000:
                sheets[-1].hidden_rows += range(rows, rows + count(b"-repeated"))
            rows, column = rows + count(b"-repeated"), 0
        else:
            cell, column = (rows - 1, column), column + count(b"-repeated")
            if b"value" in said:
                width = max(width, column)
                check_extent(rows, width)
            if b'"percentage"' in said:
                sheets[-1].percentages += [(rows - 1, at) for at in range(cell[1], column)]
            if b"formula=" in said and b"value" not in said:
                sheets[-1].unsaved.append(cell)
            if b"rows-spanned" in said:
                merged.append((cell, (cell[0] + count(b"rows-spanned") - 1, cell[1])))
    return sheets
