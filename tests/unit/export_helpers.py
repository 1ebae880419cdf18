"""Documents of every kind of model, and the exports that the page would get for them."""

import base64
import csv
import io
import json
import random

import numpy as np
import pytest

from normaleq.session import Session

AWKWARD = [
    'a "b"\\',
    "x'); import os #",
    "class",
    "if",
    "2019",
    "Größe µ",
    "体重",
    "身長",
    "$\\input{x}%_^&~",
    "=1+1",
    "two words",
    "...",
]


def table(**columns):
    rows = [list(map(str, row)) for row in zip(*columns.values(), strict=True)]
    return {"columns": [{"name": name} for name in columns], "rows": rows}


def sample(count=24, seed=1):
    r = random.Random(seed)

    def numbers(low, high):
        return [f"{r.uniform(low, high):.2f}" for _ in range(count)]

    return table(
        x=numbers(1, 9),
        z=numbers(-4, 4),
        g=[["b", 'A "q"', "é\\", "=c"][i % 4] for i in range(count)],
        k=[[10, 2, 2.5][i % 3] for i in range(count)],
        w=[0, *numbers(0.5, 3)[1:]],
        day=[f"2024-{1 + i % 12:02}-{r.randint(1, 28):02}" for i in range(count)],
        gaps=["NA", "oops", *numbers(0, 1)[2:]],
        y=numbers(10, 90),
    )


def quoted(name):
    return "`" + name.replace("\\", "\\\\").replace("`", "\\`") + "`"


def awkward():
    r = random.Random(2)
    columns = {name: [r.randint(1, 99) for _ in range(20)] for name in AWKWARD}
    terms = " + ".join(map(quoted, AWKWARD[1:]))
    return {
        "table": table(**columns),
        "model": f"{quoted(AWKWARD[0])} ~ {terms}",
        "predictions": [dict.fromkeys(AWKWARD[1:], "7")],
        "title": "100% \\end{document} {\n#1",
    }


def _offset(count):
    r = random.Random(3)
    return table(
        t=[f"{1_700_000_000_000_000_000 + 7 * i}" for i in range(count)],
        u=[f"{r.uniform(1, 2):.3f}" for _ in range(count)],
        g=["ab"[i % 2] for i in range(count)],
        y=[f"{r.uniform(-1, 1):.3f}" for _ in range(count)],
    )


def _documents():
    at = {"x": "3.5", "z": "-1", "g": "B", "k": "2.5", "day": "2025-01-05", "gaps": ".5"}
    common = {"table": sample(), "predictions": [at, at | {"x": "12", "g": "=c"}]}
    models = [
        "y ~ x + 1",
        "y ~ x - 1",
        "y ~ 1",
        "y ~ poly(x, 3) + z^2",
        "log(y) ~ sqrt(x) + sin(2 * pi * z) + exp(-z/4) + x^0.5:z + log10(x):log2(x)",
        "y^2/100 ~ I((x - 1)/(z + 5)) + I(-x^2) + I(x^-1) + I(2^z)",
        "(5 - log10(y + 1))^3 ~ x",
        "-1/sqrt(2^(y/50)) ~ x",
        "log(y) ~ poly(x, 13)",
        "y ~ x*g + factor(k)",
        "y ~ g:x + 0 + g",
        "y ~ relevel(factor(k), ref = '10') + k:x",
        "y ~ day + gaps",
        "y ~ x + z + I(x - 2*z)",
        "y ~ log(x) + log(x^3)",
        "y ~ poly(x, 13) + g",
    ]
    yield from ((model, common | {"model": model}) for model in models)
    chosen = {"model": "y ~ x + g", "weights": "w", "excluded": [5], "baselines": {"g": "b"}}
    yield "weights, exclusions and a baseline", common | chosen
    yield "large", common | chosen | {"table": sample(700)}
    yield "awkward names", awkward()
    commas = table(x=["1,5", "2,25", "4", "7,1"], y=["1.234,5", "2,5", "-3", "8"])
    marked = {"table": commas | {"decimal": ","}, "predictions": [{"x": "3,5"}]}
    yield "decimal commas", marked | {"model": "y ~ x"}
    yield "fractions", {"table": table(x=["1/3", "2/7", 1, 2], y=[1, 5, 2, 8]), "model": "y ~ x"}
    yield "few rows", {"table": table(x=[1, 2], z=[5, 3], y=[1, 7]), "model": "y ~ x + z"}
    yield "one level", {"table": table(g="aaa", x=[1, 2, 4], y=[1, 7, 3]), "model": "y ~ x + g"}
    yield "scales", {"table": table(x=["1e9", "3e9", "4e9"], y=[1, 7, 3]), "model": "y ~ x"}
    far = {"predictions": [{"t": "1700000000000000100", "u": "1.25", "g": "b"}], "weights": "u"}
    far["model"] = "y ~ t + g + log(u) + I(t/2) + I(0.5/u)"
    yield "nanoseconds", far | {"table": _offset(12)}
    yield "many nanoseconds", far | {"table": _offset(501), "model": "y ~ poly(t, 2) + g"}


DOCUMENTS = dict(_documents())

EQUATIONS = [
    "y = m x g + a z - b",
    "y = 2x + r z",
    "y = a e^(-x/τ)",
    "y = x/(a + bx)",
    "y = a 10^(kx)",
    "ax^2 + bxy + cy^2 = 1",
    "y = " + " + ".join(f"c{n} x^{n}" for n in range(1, 14)) + " - b",
    "1 = " + " + ".join(f"c{n} x^{n}" for n in range(1, 14)) + " + b y",
]


def with_equation(model):
    return DOCUMENTS["y ~ x + 1"] | {"model": model}


def assert_prints_the_letters(printed, report):
    """A script's lines such as "m = 2" and "Predicted y = 5 7" agree with the report."""
    pairs = (line.partition(" = ") for line in printed.splitlines())
    said = {name: values.split() for name, _, values in pairs}
    letters = {name: float(said[name][0]) for name in report["parameters"]}
    assert letters == pytest.approx(report["parameters"], rel=1e-6)
    if wanted := in_original_units(report):
        assert [each["estimate"] for each in report["predictions"]] == wanted
        assert list(map(float, said["Predicted y"])) == pytest.approx(wanted, rel=1e-6)


def ask(document, view, session=None, **options):
    """The report, and one view."""
    request = json.dumps({"document": document, "views": {view: options}})
    reply = json.loads((session or Session()).call("fit", request))
    assert "error" not in reply, reply["error"]
    return reply["report"], reply["views"][view]


def file_text(document, name, session=None):
    session, pieces, start = session or Session(), [], 0
    while start is not None:
        _, piece = ask(document, "file", session, name=name, start=start)
        pieces.append(piece["text"])
        start = piece.get("next")
    return "".join(pieces)


def records(text):
    assert text.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(text[1:], newline="")))


def script(document, language, folder):
    """The report and the script, with its data file written into the folder."""
    report, code = ask(document | {"view": {"language": language}}, "code")
    if code["data_file"]:
        (folder / code["data_file"]).write_text(file_text(document, "data"))
    return report, code["script"]


def measure(report, name):
    """One of the report's measures, for each row used."""
    return np.frombuffer(base64.b64decode(report["observations"][name]), "<f8").tolist()


def in_original_units(report):
    """The predictions that are taken back to the response's column. One with no value is NaN."""
    found = (p["original_units"] for p in report["predictions"] if p["original_units"])
    return [np.nan if each["estimate"] is None else each["estimate"] for each in found]


def expected(report):
    """The fitted values, the SSE and the predictions that are defined."""
    predictions = [p["estimate"] for p in report["predictions"] if p["estimate"] is not None]
    return measure(report, "fitted"), report["summary"]["sse"], predictions
