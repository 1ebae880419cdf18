"""The exported NumPy is run, and must give the engine's fit."""

import json

import pytest
from export_helpers import (
    DOCUMENTS,
    EQUATIONS,
    ask,
    assert_prints_the_letters,
    expected,
    in_original_units,
    script,
    table,
    with_equation,
)

from normaleq.session import Session


def run(document, folder, monkeypatch):
    report, text = script(document, "numpy", folder)
    monkeypatch.chdir(folder)
    names = {}
    exec(text.encode(), names)
    return report, names


@pytest.mark.parametrize("name", DOCUMENTS)
def test_the_script_repeats_the_fit(name, tmp_path, monkeypatch, capsys):
    report, names = run(DOCUMENTS[name], tmp_path, monkeypatch)
    fitted, sse, predictions = expected(report)
    estimates = [term["estimate"] for term in report["terms"]]
    coefficients = report["family"]["particular"] if report["family"] else estimates
    assert list(map(float, names["x"])) == pytest.approx(coefficients, rel=1e-7, abs=0)
    assert list(map(float, names["fitted"])) == pytest.approx(fitted, rel=1e-7)
    assert float(names["sse"]) == pytest.approx(sse, rel=1e-7)
    assert list(map(float, names.get("predictions", []))) == pytest.approx(predictions, rel=1e-7)
    original = in_original_units(report)
    assert list(names.get("original", [])) == pytest.approx(original, rel=1e-7, nan_ok=True)
    printed = capsys.readouterr().out
    assert all(f"{term['name']} = " in printed for term in report["terms"])


@pytest.mark.parametrize("model", EQUATIONS)
def test_the_script_prints_the_user_s_letters(model, tmp_path, monkeypatch, capsys):
    report, _ = run(with_equation(model), tmp_path, monkeypatch)
    assert_prints_the_letters(capsys.readouterr().out, report)


def test_the_script_gets_the_certified_digits_of_nist(shared_data, tmp_path, monkeypatch):
    for name, case in json.loads((shared_data / "nist/certified.json").read_text()).items():
        data = (shared_data / f"nist/{name}.csv").read_bytes()
        sheet = json.loads(Session().call("open", '{"source": "s"}', data))["table"]
        _, names = run({"table": sheet, "model": case["model"]}, tmp_path, monkeypatch)
        certified = list(map(float, case["coefficients"]))
        assert list(map(float, names["x"])) == pytest.approx(certified, rel=1e-7, abs=0), case


def test_an_ordinary_fit_gets_an_ordinary_script():
    rows = table(H=[147, 155, 163, 173, 180], W=[51, 57, 58, 68, 72])
    _, code = ask({"table": rows, "model": "W ~ H + 1"}, "code")
    assert "x = np.linalg.lstsq(A, b, rcond=None)[0]" in code["script"]
    assert "[147, 155, 163, 173, 180]" in code["script"]


def test_a_prediction_of_a_logarithm_is_printed_in_original_units(tmp_path, monkeypatch, capsys):
    rows = table(x=[0, 1, 2], y=[3, 6, 12])
    run({"table": rows, "model": "log(y) ~ x", "predictions": [{"x": "4"}]}, tmp_path, monkeypatch)
    assert float(capsys.readouterr().out.split("Predicted y =")[1]) == pytest.approx(48)


def test_practice_has_no_script_and_no_files():
    document = DOCUMENTS["y ~ x + 1"] | {"practice": {"seed": 1}}
    assert ask(document, "code")[1] is ask(document, "file", name="latex")[1] is None
