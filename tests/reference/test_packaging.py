"""The package installs with pip outside the checkout, and works there without Node."""

import json
import os
import shutil
import subprocess
import sys
import venv
from collections import Counter
from pathlib import Path

from tools.paths import ROOT, VENV_PYTHON
from tools.site import engine_wheel

TABLE = "H,W\n147,51\n155,57\n163,58\n173,68\n180,72\n"
API = "import normaleq; print(normaleq.__file__, normaleq.solve([[1, 1], [1, 3]], [3, 7]))"


def test_it_installs_from_a_wheel_and_from_a_git_url(tmp_path):
    venv.create(tmp_path / "venv")
    python = tmp_path / "venv" / VENV_PYTHON.relative_to(VENV_PYTHON.parents[1])
    pip = [sys.executable, "-m", "pip", "--python", python, "--quiet"]

    def run(*command, cwd=tmp_path, **options):
        done = subprocess.run(
            command, cwd=cwd, capture_output=True, encoding="utf-8", check=False, **options
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def check_installed():
        bare = {**os.environ, "PATH": "", "PYTHONUTF8": "1"}
        command = python.with_name("normaleq")
        report = json.loads(run(command, "-", "W ~ H + 1", "--json", input=TABLE, env=bare))
        assert [term["estimate_exact"] for term in report["terms"]] == ["1121/1768", "-37597/884"]
        assert run(python, "-c", API, env=bare).startswith(str(tmp_path))

    run(*pip, "install", "--no-compile", engine_wheel())
    check_installed()
    run(*pip, "uninstall", "--yes", "normaleq")

    source = tmp_path / "source"
    shutil.copytree(ROOT / "pysrc", source / "pysrc", ignore=shutil.ignore_patterns("__pycache__"))
    for file in filter(Path.is_file, ROOT.iterdir()):
        if not file.name.startswith("."):
            shutil.copy(file, source)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "Copy"]):
        run(*git, *step, cwd=source)
    run(*pip, "install", f"git+{source.as_uri()}")
    check_installed()


def test_no_file_name_occurs_twice_in_the_package():
    paths = (ROOT / "pysrc").rglob("[!_]*.py")
    counts = Counter(path.name for path in paths)
    assert [name for name, count in counts.items() if count > 1] == []
