"""Results as CSV, and the worked solution as LaTeX."""

import json
import re
from decimal import Decimal

import numpy as np
import pytest
from export_helpers import DOCUMENTS, ask, file_text, measure, records, table
from hypothesis import given
from hypothesis import strategies as st

from normaleq.export import downloads
from normaleq.export.csv_tables import text_cell
from normaleq.export.number_text import decimal_texts, float_texts
from normaleq.session import Session

HEIGHTS = {
    "table": table(H=[147, 155, 163, 173, 180], W=[51, 57, 58, 68, 72]),
    "model": "W ~ H + 1",
    "predictions": [{"H": "170"}],
}


@given(
    st.lists(
        st.tuples(
            st.integers(1 - 10**18, 10**18 - 1), st.integers(-300, 300) | st.integers(-20, 20)
        ),
        min_size=1,
    )
)
def test_cells_are_written_digit_for_digit(cells):
    digits, exponents = np.array(cells, np.int64).T
    texts = decimal_texts(digits, exponents)
    assert list(map(Decimal, texts)) == [Decimal(d).scaleb(e) for d, e in cells]


@given(st.lists(st.floats(-1e308, 1e308), min_size=1))
def test_floats_keep_fifteen_digits(values):
    written = list(map(float, float_texts(np.array(values))))
    assert written == pytest.approx(values, rel=6e-15, abs=1e-323)


def test_numbers_look_as_a_person_would_write_them():
    values = [0, -0.0, 100, -0.25, 0.00012, 1e-7, 1.5e20, 0.1 + 0.2, 1 - 1e-16, np.nan, np.inf]
    texts = ["0", "0", "100", "-0.25", "0.00012", "1e-7", "1.5e20", "0.3", "1", "", ""]
    assert float_texts(np.array(values)) == texts


@pytest.mark.parametrize(
    "text", ["=1+1", "+a", "-a", "@a", " =a", "007", "3/4", "SEPT2", "TRUE", "1e5"]
)
def test_text_that_a_spreadsheet_would_change_is_marked(text):
    assert text_cell(text) == f'"\'{text}"'


def test_other_text_is_only_quoted():
    assert text_cell('say "x1", 2') == '"say ""x1"", 2"'
    assert text_cell("e1") == '"e1"'
    assert text_cell("a;=b") == '"a;\'=b"'


def test_the_three_small_tables():
    slope, intercept = records(file_text(HEIGHTS, "coefficients"))
    assert (slope["term"], float(slope["estimate"])) == ("H", 1121 / 1768)
    assert intercept["estimate_exact"] == "'-37597/884"
    figures = {row["figure"]: row["value"] for row in records(file_text(HEIGHTS, "summary"))}
    assert (float(figures["sse"]), figures["rows_used"]) == (9275 / 884, "5")
    (prediction,) = records(file_text(HEIGHTS, "predictions"))
    assert float(prediction["H"]) == 170
    assert float(prediction["estimate"]) == pytest.approx(170 * 1121 / 1768 - 37597 / 884)
    assert float(prediction["prediction_lower"]) < float(prediction["confidence_lower"])


def test_a_transformed_response_is_also_predicted_in_its_own_units():
    logged, back = records(file_text(HEIGHTS | {"model": "log(W) ~ H"}, "predictions"))
    assert (logged["of"], back["of"]) == ("log(W)", "W")
    assert float(back["estimate"]) == pytest.approx(np.exp(float(logged["estimate"])))


def test_every_row_has_its_cells_and_its_measures_or_a_reason():
    rows = table(
        fitted=["=cmd", "a,b", "", "007", "x", "y", "z"],
        x=["1,5", "2", "", "oops", "4", "5,25", "7"],
        y=["3", "1", "", "4", "9", "2", "-6"],
    )
    document = {"table": rows | {"decimal": ","}, "model": "y ~ x", "excluded": [5]}
    found = records(file_text(document, "rows"))
    assert [row["row"] for row in found] == list("124567")
    assert [row["fitted (data)"] for row in found[:3]] == ["'=cmd", "a,b", "'007"]
    assert [row["x"] for row in found] == ["1.5", "2", "oops", "4", "5.25", "7"]
    assert [row["left_out"][:8] for row in found] == ["", "", "x is “oo", "excluded", "", ""]
    report, _ = ask(document, "code")
    for name in ("row", "fitted", "residual", "leverage", "studentized", "cooks_distance"):
        written = [float(row[name]) for row in found if row["fitted"]]
        assert written == pytest.approx(measure(report, name), rel=1e-14)


def test_a_large_table_comes_in_pieces_with_every_row(monkeypatch):
    monkeypatch.setattr(downloads, "_BLOCK_CELLS", 1000)
    x, y = np.arange(6000), np.arange(6000) ** 2 % 101
    data = "x,y\n" + "".join(f"{a},{b}\n" for a, b in zip(x, y, strict=True))
    session = Session()
    sheet = json.loads(session.call("open", '{"source": "s"}', data.encode()))["table"]
    found = records(file_text({"table": sheet, "model": "y ~ x", "excluded": [1]}, "rows", session))
    assert [int(row["y"]) for row in found] == y.tolist()
    line = np.polyval(np.polyfit(x[1:], y[1:], 1), x[1:])
    assert [float(row["fitted"]) for row in found[1:]] == pytest.approx(line)


def test_latex_follows_the_switches_of_the_steps():
    plain = file_text(HEIGHTS, "latex")
    assert r"\frac{1121}{1768}" in plain
    assert r"A^{\mathsf{T}}A" in plain
    view = {"numbers": "decimals", "notation": "Xβ=y", "method": "inverse"}
    switched = file_text(HEIGHTS | {"view": view}, "latex")
    assert r"\frac{1121}{1768}" not in switched
    assert r"\hat{\beta}" in switched
    assert "determinant" in switched


@pytest.mark.parametrize("name", DOCUMENTS)
def test_latex_is_whole_and_holds_no_command_of_the_user(name):
    body = file_text(DOCUMENTS[name], "latex").split("\\begin{document}")[1]
    assert body.count("\\end{document}") == 1
    assert "\\input" not in body
    bare = re.sub(r"\\[^a-zA-Z]", "", body)
    assert not set(bare) & set("%#~")
    assert bare.count("{") == bare.count("}")
    assert bare.count("$") % 2 == 0
