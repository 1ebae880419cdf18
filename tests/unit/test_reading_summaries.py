"""Which rows start out excluded, which are only pointed out, and that no other row is lost."""

import json
import random

import pytest
from reading_helpers import read

from normaleq import fit
from normaleq.cli import main
from normaleq.reading import Options, from_columns, from_sheet, read_text, to_sheet

NAMED = "n,a,b\nAl,1,2\nBo,2,5\nCy,4,4"


def verdicts(text):
    """The rows excluded and suspected, from 1, which must be the same from every source."""
    names, *rows = [line.split(",") for line in text.split("\n") if line]
    tables = [
        read(text),
        from_sheet({"columns": [{"name": name} for name in names], "rows": rows}),
        from_columns(dict(zip(names, zip(*rows, strict=True), strict=True))),
    ]
    assert {table.row_count for table in tables} == {len(rows)}
    (found,) = {(tuple(sorted(t.excluded)), tuple(sorted(t.suspects))) for t in tables}
    return [[row + 1 for row in some] for some in found]


@pytest.mark.parametrize(
    ("text", "excluded"),
    [
        *(
            (f"{NAMED}\n{label},7,11", [4])
            for label in ("Total", "TOTAL:", "合計", "Total (n=3)", "")
        ),
        (f"{NAMED}\nYTD,7,3.67", [4]),
        (f"{NAMED}\n,,11", [4]),
        (f"{NAMED}\n\nSumme,7,11\nMittelwert,2.3,3.7", [4, 5]),
        (f"{NAMED}\nMean,2.33,3.67\nSD,1.53,1.53\nSE,0.88,0.88\nN,3,3", [4, 5, 6, 7]),
        (f"{NAMED}\nMin,1,2\nMax,4,5", [4, 5]),
        (f"{NAMED}\nMax,3,3\nTotal,10,14", [5]),
        ("a,b\n1,2\n2,5\n4,4\nTotal,11", [4]),
        ("a,b\n1,2\n2,5\n6,5\nMean,4\nMin,2\nMax,5", [4, 5, 6]),
        ("n,a,b\nTotal,7,11\nAl,1,2\nBo,2,5\nCy,4,4", [1]),
        ("n,a,b\nAl,1,2\nBo,2,5\nSubtotal,3,7\nCy,4,4\nSubtotal,4,4\nGrand Total,7,11", [3, 5, 6]),
    ],
)
def test_a_row_is_excluded_if_its_label_and_all_its_numbers_say_so(text, excluded):
    found, suspects = verdicts(text)
    assert found == excluded
    assert set(suspects) <= {4}


@pytest.mark.parametrize(
    ("text", "suspects"),
    [
        (f"{NAMED}\nTotal,99,99", [4]),
        (f"{NAMED}\nTotal,7,12", [4]),
        (f"{NAMED}\nTotal sales,7,11", [4]),
        (f"{NAMED}\nWorld,7,11", [4]),
        (f"{NAMED}\nMax,4,5", [4]),
        (f"{NAMED}\nMin,1,2\nMax,4,9", [4, 5]),
        (f"{NAMED}\nSource: IMF,2016,4", [4]),
        ("a,b\n1,2\n2,5\n4,4\n7,11", [4]),
        ("n,a,b\nShell,1,2\nTotal,2,5\nBP,7,3", [2]),
        ("n,a,b\nAl,1,2\nBo,2,5\nEast Total,3,7\nCy,4,4", [3]),
        ("n,a,b\nShell,1,2\nBP,2,5\nTotal,3,7\nEni,9,3", [3]),
        ("x,y\n0,1\n1,3\n2,4\n3,8", []),
        ("x,y\n1,2\n2,4\n3,6", []),
        (f"{NAMED}\nMax,2,3", []),
        (f"{NAMED}\nSE,4,70", []),
        (f"{NAMED}\nSocial media,60,3.67", []),
        (f"{NAMED}\nTotal Recall,9,9", []),
        (f"{NAMED}\n,9,9", []),
        ("n,a,b\nAl,1,2\n,2,5\nCy,4,4\nDi,1,1\n,8,12", [5]),
        ("op,a,b\npartial,1,2\npartial,2,5\ntotal,3,7\ntotal,5,5\ntotal,1,8", []),
    ],
)
def test_any_other_row_stays_in_the_fit(text, suspects):
    assert verdicts(text) == [[], suspects]


LABELS = ["SE", "N", "Max", "Min", "SD", "Social media", "Sotalol", "#4", "*Texas", "Range", "Var"]


def exercise(rng):
    """A small table of the kind that is set as homework or measured in a laboratory."""
    count, step = rng.randint(3, 7), rng.choice([1, 2, 5, 10, 50])
    xs = rng.choice(
        [
            [step * n for n in range(count)],
            [step * (n + 1) for n in range(count)],
            [step * 2 ** max(n - 1, 0) for n in range(count)],
            rng.choices(range(-3, 9), k=count),
        ]
    )
    slope, places = rng.choice([1, 2, 3, 0.04, 0.25]), rng.choice([0, 0, 1, 2])
    ys = [round(slope * x + rng.choice([0, 0, 1, -1]) * 10**-places, places) for x in xs]
    if rng.random() < 0.3:
        xs[-1], ys[-1] = sum(xs[:-1]), round(sum(ys[:-1]), places)
    rows = [f"{x},{y:g}" for x, y in zip(xs, ys, strict=True)]
    if rng.random() < 0.5:
        return "\n".join(["x,y", *rows]), count
    labels = [f"run {n}" for n in range(count)]
    labels[rng.choice([-1, -1, 0, 1])] = rng.choice(LABELS)
    return "\n".join(["n,x,y", *map(",".join, zip(labels, rows, strict=True))]), count


@pytest.mark.parametrize("seed", range(6))
def test_homework_and_lab_tables_never_lose_a_row(seed):
    rng = random.Random(seed)
    for _ in range(100):
        text, count = exercise(rng)
        assert verdicts(text)[0] == [], text
        table = read(text.replace(",", rng.choice("\t;|,")))
        assert (table.row_count, table.excluded) == (count, {}), text


def test_an_excluded_row_is_reported_and_can_be_put_back(tmp_path, capsys):
    path = tmp_path / "sales.csv"
    path.write_text(f"{NAMED}\nYTD,7,11")
    report = fit(path).report
    (left_out,) = report["rows"]["left_out"]
    assert (left_out["row"], left_out["code"]) == (4, "summary")
    assert "“YTD”" in left_out["reason"]
    assert fit(path, **report["notices"][0]["choices"][0]["options"]).rows == [1, 2, 3, 4]
    assert main([str(path)]) == 0
    assert "--include 4" in capsys.readouterr().out
    assert main([str(path), "--include", "4", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["rows"]["used"] == 4


def test_a_suspect_row_can_be_excluded_or_vouched_for():
    def told(**answer):
        result = fit(read(f"{NAMED}\nTotal,9,9"), **answer)
        return result.rows, [n for n in result.report["notices"] if n["code"] == "suspect_rows"]

    _, (notice,) = told()
    exclude, keep = (choice["options"] for choice in notice["choices"])
    assert (told(**exclude), told(**keep)) == (([1, 2, 3], []), ([1, 2, 3, 4], []))


def test_totals_in_a_large_table_follow_its_edits():
    text = "sex,n\n" + "Total,6\nMale,2\nFemale,4\n" * 2100
    reading = read_text(text.encode())
    assert sorted(reading.table.excluded) == list(range(0, 6300, 3))
    sheet = to_sheet(reading)
    sheet["rows"] = [["Total", "9"], ["Male", "4"], ["Female", "5"], {"from": 3, "to": 60}]
    assert sorted(from_sheet(sheet, reading.table).excluded) == list(range(0, 60, 3))


def test_stored_row_numbers_that_skip_subtotals_keep_their_rows():
    text = "n,a,b\nAl,1,2\nBo,2,5\nEast Total,3,7\nTotal,9,1\nCy,4,4\nDi,1,1\nSum,17,13"
    table = read_text(text.encode(), Options(skip_subtotals=True)).table
    assert table.columns[0].texts(range(5)) == ["Al", "Bo", "Total", "Cy", "Di"]
