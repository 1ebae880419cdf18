"""The test command tells what it skipped, and the build notices a NumPy that it cannot patch."""

import subprocess
import sys

import pytest

from tools.library import patch_numpy
from tools.process import BuildError
from tools.skips import describe_skips, read_skips

SOME_SKIP = """
import pytest

@pytest.mark.parametrize("n", range(3))
def test_it(n):
    if n:
        pytest.skip("the data is absent")
"""


def summary_of(folder, **files):
    for name, text in files.items():
        (folder / f"{name}.py").write_text(text)
    command = [sys.executable, "-m", "pytest", "--junit-xml=report.xml"]
    subprocess.run(command, cwd=folder, capture_output=True, check=True)
    return " ".join(describe_skips(read_skips(folder / "report.xml")).split())


def test_the_summary_counts_skips_by_reason_and_file(tmp_path):
    whole = "import pytest\npytest.importorskip('no_such_package')"
    summary = summary_of(tmp_path, test_some=SOME_SKIP, test_whole=whole)
    assert summary.startswith(", with 3 SKIPPED")
    assert "the data is absent 2 in test_some.py" in summary
    assert "no_such_package" in summary
    assert "1 in test_whole.py" in summary


def test_the_summary_adds_nothing_if_every_test_ran(tmp_path):
    assert summary_of(tmp_path, test_all="def test_it(): assert True") == ""


def test_a_numpy_that_does_not_match_the_patch_fails_the_build(tmp_path):
    with pytest.raises(BuildError, match="NumPy has no file"):
        patch_numpy(tmp_path)
    for name in ("_core/_add_newdocs.py", "_core/_add_newdocs_scalars.py", "linalg/_linalg.py"):
        (file := tmp_path / "numpy" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text("from . import _umath_linalg\n")
    with pytest.raises(BuildError, match="does not import LAPACK as expected"):
        patch_numpy(tmp_path)
