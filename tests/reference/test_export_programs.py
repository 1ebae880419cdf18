"""The exported R and LaTeX, run by the real programs where they are installed."""

import shutil
import subprocess

import pytest

from tests.unit.export_helpers import (
    DOCUMENTS,
    EQUATIONS,
    assert_prints_the_letters,
    expected,
    file_text,
    in_original_units,
    script,
    with_equation,
)

PROBE = """
show <- function(v) cat("\\n@", sprintf("%.17g", as.numeric(v)), "\\n")
in_fractions <- exists("A")
show(if (in_fractions) A %*% x else fitted(fit))
show(if (in_fractions) sse else deviance(fit))
show(if (exists("predictions")) predictions)
show(if (in_fractions) x else coef(fit))
show(if (exists("original")) original)
"""


def run(folder, program, *arguments):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    options = {"capture_output": True, "errors": "replace", "timeout": 120}
    done = subprocess.run([program, *arguments], cwd=folder, check=False, **options)
    assert done.returncode == 0, done.stdout[-1500:] + done.stderr
    return done


@pytest.mark.parametrize("name", DOCUMENTS)
def test_r_repeats_the_fit(name, tmp_path):
    report, text = script(DOCUMENTS[name], "r", tmp_path)
    (tmp_path / "fit.R").write_text(text + PROBE, encoding="utf-8")
    done = run(tmp_path, "Rscript", "--default-packages=stats,utils,methods", "fit.R")
    if "install.packages" in done.stderr:
        pytest.skip("R's gmp package is not installed")
    lines = [line.split()[1:] for line in done.stdout.splitlines() if line.startswith("@")]
    fitted, sse, predictions = expected(report)
    for line, values in zip(lines, [fitted, [sse], predictions], strict=False):
        assert list(map(float, line)) == pytest.approx(values, rel=1e-7)
    original = pytest.approx(in_original_units(report), rel=1e-7, nan_ok=True)
    assert list(map(float, lines[4])) == original
    found = sorted(float(value) for value in lines[3] if value != "NA")
    assert len(found) == report["summary"]["rank"]
    if report["status"] == "unique":
        assert found == pytest.approx(
            sorted(t["estimate"] for t in report["terms"]), rel=1e-7, abs=0
        )


@pytest.mark.parametrize("model", EQUATIONS)
def test_r_prints_the_user_s_letters(model, tmp_path):
    report, text = script(with_equation(model), "r", tmp_path)
    (tmp_path / "fit.R").write_text(text, encoding="utf-8")
    done = run(tmp_path, "Rscript", "fit.R")
    if "install.packages" in done.stderr:
        pytest.skip("R's gmp package is not installed")
    assert_prints_the_letters(done.stdout, report)


def test_without_gmp_r_warns_and_uses_lm(tmp_path):
    report, text = script(DOCUMENTS["y ~ poly(x, 13) + g"], "r", tmp_path)
    lacking = "require <- function(...) FALSE\n"
    (tmp_path / "fit.R").write_text(lacking + text, encoding="utf-8")
    done = run(tmp_path, "Rscript", "fit.R")
    assert "These digits may be wrong" in done.stderr
    sse = float(done.stdout.split("SSE =")[1].split()[0])
    assert sse == pytest.approx(report["summary"]["sse"], rel=1e-3)


@pytest.mark.parametrize(
    ("program", "name", "view"),
    [
        ("pdflatex", "awkward names", {}),
        ("xelatex", "awkward names", {}),
        ("pdflatex", "weights, exclusions and a baseline", {"notation": "Xβ=y"}),
        ("pdflatex", "y ~ poly(x, 3) + z^2", {"method": "inverse"}),
        ("pdflatex", "y ~ x + z + I(x - 2*z)", {"numbers": "decimals"}),
    ],
)
def test_latex_compiles_within_the_margins(program, name, view, tmp_path):
    text = file_text(DOCUMENTS[name] | {"view": view}, "latex")
    (tmp_path / "solution.tex").write_text(text, encoding="utf-8")
    run(tmp_path, program, "-halt-on-error", "-interaction=nonstopmode", "solution.tex")
    log = (tmp_path / "solution.log").read_text(errors="replace")
    assert "Overfull" not in log
    assert "Missing character" not in log
