"""The `normaleq` command."""

import argparse
import io
import json
import os
import re
import shlex
import sys
from collections.abc import Sequence

from normaleq import limits
from normaleq.api import fit
from normaleq.choices import Answer
from normaleq.errors import InputError
from normaleq.reading import Options, read_bytes, read_path
from normaleq.reading.options import DATE_ORDERS, TYPES
from normaleq.typeset.text import printable


def _pair(text: str) -> tuple[str, str]:
    found = re.fullmatch(r"\s*(?:`([^`]*)`|([^=]+?))\s*=(.*)", text, re.DOTALL)
    if not found:
        raise argparse.ArgumentTypeError(f"“{text}” has no name and value; write NAME=VALUE")
    return found[1] or found[2], found[3].strip()


def _values(text: str) -> dict[str, str]:
    """NAME=VALUE pairs. A comma starts a pair only before a name, so 1,5 stays one value."""
    pieces = re.findall(r"(?:`[^`]*`|[^=])+=.*?(?=,(?:`[^`]*`|[^,=])+=|$)|.+", text, re.DOTALL)
    return dict(_pair(piece.removeprefix(",")) for piece in pieces or [text])


def _rows(text: str) -> list[int]:
    if not re.fullmatch(r"[0-9]{1,9}(, *[0-9]{1,9})*", text):
        raise argparse.ArgumentTypeError(f"“{text}” is not a list of row numbers such as 3,12")
    return list(map(int, text.split(",")))


def as_arguments(answer: Answer) -> str:
    """An answer as it is typed after the command."""
    words = []
    for key, value in answer.items():
        flag = "--type" if key == "types" else f"--{key.replace('_', '-')}"
        if isinstance(value, dict):
            for name, given in value.items():
                for each in given if isinstance(given, list) else [given]:
                    words += [flag, f"`{name}`={each}" if "=" in name else f"{name}={each}"]
        elif isinstance(value, list):
            words += [flag, ",".join(map(str, value))]
        else:
            words += [flag] * (key != "model") + [str(value)] * (value is not True)
    return shlex.join(words)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="normaleq",
        description="Fit a least-squares model by the normal equations, in exact arithmetic.",
        epilog='example: normaleq people.csv "W ~ H" --predict H=170 --steps',
    )
    add = parser.add_argument
    add("file", metavar="FILE", help="a table or a workbook; - reads standard input")
    add(
        "model",
        metavar="MODEL",
        nargs="?",
        help="such as 'y = mx + b' or 'y ~ x'; default: the last numeric column on the others",
    )
    add(
        "--predict",
        metavar="NAME=VALUE[,…]",
        type=_values,
        action="append",
        default=[],
        help="predict at these values",
    )
    add("--weights", metavar="COLUMN", help="weigh each row by this column")
    add(
        "--baseline",
        metavar="NAME=LEVEL",
        type=_pair,
        action="append",
        default=[],
        help="a category's baseline",
    )
    add(
        "--exclude",
        metavar="ROW[,…]",
        type=_rows,
        action="extend",
        default=[],
        help="leave out rows, counted from 1",
    )
    add(
        "--include",
        metavar="ROW[,…]",
        type=_rows,
        action="extend",
        default=[],
        help="put back rows that were excluded as totals",
    )
    add("--level", type=float, default=0.95, help="of the intervals (default: 0.95)")
    add("--steps", action="store_true", help="show the worked solution")
    add("--all-rows", action="store_true", help="in the steps, write out up to 200 rows, not 12")
    add("--json", action="store_true", help="print the report as JSON")
    add = parser.add_argument_group(
        "reading (each is worked out from the file if not given)"
    ).add_argument
    add("--sheet", metavar="NAME", help="the workbook's sheet")
    add("--separator", metavar="MARK", help="such as , or ; or tab or space")
    add("--decimal", choices=[".", ","], metavar="MARK", help="the decimal mark: . or ,")
    add("--header", metavar="LINE", type=int, help="the line that holds the names; 0 for none")
    add("--orientation", choices=["columns", "rows"], help="where the variables run")
    add("--dates", choices=DATE_ORDERS, help="the order of day, month and year")
    add("--encoding", metavar="NAME", help="of a file that is not Unicode, such as cp1251")
    add("--joined", action="store_true", help="read tables with the same names as one")
    add("--row-names", action="store_true", help="each line starts with a label that has no name")
    add(
        "--missing",
        metavar="NAME=CODE",
        type=_pair,
        action="append",
        default=[],
        help="a number that stands for a missing value",
    )
    add(
        "--type",
        metavar="NAME=KIND",
        type=_pair,
        action="append",
        default=[],
        help=", ".join(TYPES),
    )
    return parser


def _output(given: argparse.Namespace) -> str:
    chosen = (
        "separator",
        "decimal",
        "header",
        "orientation",
        "dates",
        "sheet",
        "encoding",
        "row_names",
        "joined",
    )
    missing = {name: [code for n, code in given.missing if n == name] for name, _ in given.missing}
    options = Options(
        **{name: getattr(given, name) for name in chosen}, types=dict(given.type), missing=missing
    )
    if given.file == "-":
        reading = read_bytes(sys.stdin.buffer.read(limits.FILE_BYTES + 1), options)
    else:
        reading = read_path(given.file, options)
    result = fit(
        reading.table,
        given.model,
        predict=given.predict,
        weights=given.weights,
        baselines=dict(given.baseline),
        exclude=given.exclude,
        include=given.include,
        level=given.level,
    )
    if given.json:
        steps = {"steps": str(result.steps(all_rows=given.all_rows))} if given.steps else {}
        return json.dumps(result.report | steps, allow_nan=False)
    text = result.text(as_arguments)
    return f"{result.steps(all_rows=given.all_rows)}\n\n{text}" if given.steps else text


def main(arguments: Sequence[str] | None = None) -> int:
    """Exit with 0 after a report, and with 2 for input that is refused."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        print(_output(_parser().parse_intermixed_args(arguments)), flush=True)
    except InputError as error:
        print(printable(f"normaleq: {error.message(as_arguments)}"), file=sys.stderr)
        return 2
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
