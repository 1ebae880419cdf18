"""Reading tables: bytes → text → grid → layout → columns → Table."""

from normaleq.reading.options import Options
from normaleq.reading.sources.files import Reading, read_bytes, read_path, read_text
from normaleq.reading.sources.frames import from_columns
from normaleq.reading.sources.sheets import from_sheet, to_sheet
from normaleq.reading.split.matrices import read_matrix

__all__ = [
    "Options",
    "Reading",
    "from_columns",
    "from_sheet",
    "read_bytes",
    "read_matrix",
    "read_path",
    "read_text",
    "to_sheet",
]
