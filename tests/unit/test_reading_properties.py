"""Tables written by the csv module read back exactly, and damaged ones never crash the reader."""

import contextlib
import csv
import datetime as dt
import io
import random
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from reading_helpers import contents, values

from normaleq.errors import InputError
from normaleq.reading import Options, from_sheet, read_bytes, read_matrix, to_sheet
from normaleq.reading.cells import TextCells, first_texts
from normaleq.reading.fast import scanner
from normaleq.reading.split.grid import split_delimited
from normaleq.reading.values.columns import read_columns
from normaleq.reading.values.questions import Source

WORDS = ["north", "south west", 'say "hi"', "a,b", "x;y", "größe", "日本", "two\nlines", "q" * 70]


def number_column(rng, count, comma):
    digits, places = rng.choice([2, 7, 17, 19, 40]), rng.choice([0, 1, 2, 4, 9])
    pattern = rng.choice(["{:f}", "{:,f}", "{:e}", "${:,f}", "{:f}%"])
    numbers = [
        Decimal(f"{rng.randint(-(10**size), 10**size)}e-{rng.choice([0, places])}")
        for size in rng.choices(range(1, digits + 1), k=count - 1)
    ]
    numbers.insert(0, Decimal("0.25"))  # Shows which mark is the decimal one.
    marks = str.maketrans(".,", ",." if comma else ".,")
    return [pattern.format(n).translate(marks) for n in numbers], list(map(Fraction, numbers))


def date_column(rng, count):
    first = dt.date(rng.randint(1800, 2100), 1, 28)
    pattern = rng.choice(["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%d %b %Y", "%B %d, %Y"])
    days = [0, *rng.choices(range(9000), k=count - 1)]
    return [(first + dt.timedelta(day)).strftime(pattern) for day in days], days


def random_table(rng, count):
    """A file's text and the values in it."""
    comma = rng.random() < 0.4
    columns = [number_column(rng, count, comma) for _ in range(rng.randint(2, 3))]
    if rng.random() < 0.5:
        words = rng.choices(WORDS[: rng.randint(2, len(WORDS))], k=count)
        columns.append((words, list(words)))
    if rng.random() < 0.5:
        columns.append(date_column(rng, count))
    for texts, found in columns[1:]:
        for row in rng.sample(range(1, count), count // 10):
            texts[row], found[row] = rng.choice(["", "NA"]), None
    rng.shuffle(columns)
    names = [f"v{index}" for index in range(len(columns))]
    file = io.StringIO()
    writer = csv.writer(
        file,
        delimiter=rng.choice(",;\t|"),
        lineterminator=rng.choice(["\n", "\r\n"]),
        quoting=rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    )
    writer.writerows([names, *zip(*(texts for texts, _ in columns), strict=True)])
    return file.getvalue(), {name: found for name, (_, found) in zip(names, columns, strict=True)}


@pytest.mark.parametrize("seed", range(60))
def test_round_trip(seed, monkeypatch):
    monkeypatch.setattr(scanner, "_CHUNK", 2048)
    rng = random.Random(seed)
    text, wanted = random_table(rng, rng.choice([3, 12, 400]))
    reading = read_bytes(text.encode(rng.choice(["utf-8", "utf-8-sig"])))
    assert contents(reading.table) == wanted
    assert contents(from_sheet(to_sheet(reading))) == wanted


@pytest.mark.parametrize("separator", [",", "   "])
def test_a_table_of_many_chunks(separator):
    numbers = [(n * 7919 % 100_003 - 50_000, n % 1000) for n in range(40_000)]
    lines = [f"{a / 100:9}{separator}{b}{' ' * (b % 3)}" for a, b in numbers]
    done = []
    text = "\r\n".join([f"a{separator}b", *lines])
    found = contents(read_bytes(text.encode(), Options(), done.append).table)
    assert found == {"a": [Fraction(a, 100) for a, _ in numbers], "b": [b for _, b in numbers]}
    assert done == sorted(done)
    assert done[-1] == 1


def test_long_cells_in_a_file_whose_windows_would_not_fit_32_bits():
    line = b"1." + b"5" * 58 + b"," + b"a" * 40_000 + b"\n"
    table = read_bytes(b"x,note\n" + line * 900, Options(separator=",")).table
    assert values(table.columns[0]) == [Fraction("1." + "5" * 58)] * 900


FIELDS = [
    *["1", "-2.50", "1,234.5", "$7", "3e4", "1/3", "25%", "NA", "", " 4 ", "2024-03-05", "9:30"],
    *["a", "Total", "größe", '"a,b"', '" 5 "', '"x""y"', '"two\nlines"', '"', "5'10\"", '""'],
]


@pytest.mark.parametrize("seed", range(40))
def test_the_fast_path_agrees_with_the_plain_one(seed, monkeypatch):
    monkeypatch.setattr(scanner, "_CHUNK", 512)
    rng = random.Random(seed)
    separator, end = rng.choice(",;\t|"), rng.choice(["\n", "\r\n"])
    pools = [rng.sample(FIELDS, rng.randint(1, 4)) for _ in range(rng.randint(2, 4))]
    lines = [separator.join(map(rng.choice, pools)) for _ in range(300)]
    data = end.join([*lines, *rng.choice([[], [""]])]).encode()

    def outcome(split, as_cells):
        try:
            grid = split(data, separator)
        except InputError as error:
            return error.cause
        rows = [grid.row(line) for line in range(len(grid.widths))]
        found = grid.columns(np.arange(len(rows), dtype=np.int32), len(pools))
        columns = read_columns([Source("x", as_cells(cells)) for cells in found])
        return rows, [(c.kind, c.unit, str(c.refusal), c.notices, values(c)) for c in columns]

    plain = outcome(split_delimited, lambda cells: TextCells(first_texts(cells)))
    assert outcome(scanner.ByteGrid, lambda cells: cells) == plain


SEEDS = [
    "x,y\n1,2\n3,4\n5,7\nTotal,13",
    "H 147 155 163\nW 51 57 58",
    "[[1,1],[1,3]]",
    "x = [1, 2]\ny = (3, 4)",
    "| a | b |\n|---|---|\n| 1 | 2 |\n| 3 | 4 |",
    "     a    b\n0  1.0    2\n1  NaN    4\n\n[2 rows x 2 columns]",
    '# note\nsep=;\nn;d;v\n"a";01/02/2024 10:00;1,5\nb;13/02/2024;2 1/2',
]
PIECES = [
    *'"\n\n\r\t,,;| .-+e/:#()[]%$=019\\&\0é\u00a0\u2028',
    "NA",
    "Total",
    "1e400",
    "---",
    "\n\n",
]
OPTIONS = [
    *[{}] * 8,
    *({"separator": mark} for mark in ", |"),
    *({"header": line} for line in (0, 1, 3)),
    {"orientation": "rows"},
    {"decimal": ","},
    {"types": {"v0": "date", "v1": "number"}},
]


def damaged(rng):
    text = rng.choice(SEEDS) if rng.random() < 0.7 else random_table(rng, rng.choice([4, 250]))[0]
    for _ in range(rng.randint(1, 6)):
        at = rng.randint(0, len(text))
        piece = rng.choice([*PIECES, "", text[at : at + 9]]) * rng.choice([1, 1, 1, 2, 70])
        text = text[:at] + piece + text[at + rng.choice([0, 0, 1, 5, 40]) :]
    return text


@pytest.mark.parametrize("seed", range(10))
def test_damaged_text_gives_a_table_or_a_refusal(seed):
    rng = random.Random(seed)
    for _ in range(80):
        text = damaged(rng)
        with contextlib.suppress(InputError):
            assert len({len(row) for row in read_matrix(text)}) == 1
        with contextlib.suppress(InputError):
            reading = read_bytes(text.encode(), Options(**rng.choice(OPTIONS)))
            for table in (reading.table, from_sheet(to_sheet(reading), reading.table)):
                assert {len(cells) for cells in contents(table).values()} == {table.row_count}


def outcome(lines):
    try:
        reading = read_bytes("\n".join(lines).encode())
    except InputError:
        return "refused"
    return [(column.name, column.kind) for column in reading.table.columns], reading.table.row_count


@pytest.mark.parametrize("count", [300, 9000])
@pytest.mark.parametrize(
    ("header", "usual", "odd", "share", "wanted"),
    [
        ("a;b", "{};2", "{};2;3", 0.7, "refused"),
        ("a|b", "r{}|1|2", "r1|1|2", 0.01, "refused"),
        ("a", "{}", "{};7", 0.01, "refused"),
        ("a\tb\tc", "{}\t2\t3", "{}\t2", 0.5, ["a", "b", "c"]),
        ("a;b", "{};2", "{};2,5", 0.01, ["a", "b"]),
        ("2001,2002", "{}.5,2.5", "2003,2005", 0.001, ["x", "y"]),
    ],
)
def test_a_table_reads_the_same_wherever_its_odd_rows_stand(
    header, usual, odd, share, wanted, count
):
    rng = random.Random(count)
    rows = [(odd if row < share * count else usual).format(row + 10) for row in range(count)]
    first, last = ([usual.format(row) for row in rows] for rows in ((1, 2, 3), (4, 5, 6)))
    orders = [rows, rows[::-1], *(rng.sample(rows, count) for _ in range(4))]
    found = [outcome([header, *first, *order, *last]) for order in orders]
    if wanted != "refused":
        wanted = [(name, "number") for name in wanted], count + 6 + ("x" in wanted)
    assert found == [wanted] * len(orders)


def test_a_column_type_does_not_change_the_names_of_a_file_without_a_header():
    rows = [f"{row},{'low' if row % 7 == 0 else row},{row % 9}" for row in range(1, 500)]
    table = read_bytes("\n".join(rows).encode(), Options(types={"x1": "text"})).table
    assert [(c.name, c.kind) for c in table.columns] == [
        ("x1", "text"),
        ("x2", "number"),
        ("y", "number"),
    ]
