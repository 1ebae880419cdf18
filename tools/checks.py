"""The test command: linters, type checkers and every test."""

import time
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.browsers import DRIVERS, display_prefix, ensure_chromium, find_driver
from tools.dependencies import install_npm_packages, install_python_tools, node_program
from tools.paths import CACHE, MESSAGE_TYPES, NODE_MODULES, ROOT, SITE, VENV_PYTHON
from tools.process import BuildError, run_aloud
from tools.shipped import shipped_python
from tools.site import build_site
from tools.skips import describe_skips, read_skips

PARTS = ("lint", "types", "python", "runtime", "e2e")


def run_checks(parts: Sequence[str], out: Path) -> None:
    """Run every given part or other browser, even after one fails.

    The closing summary also tells which tests were skipped, and why.
    """
    browsers = [part for part in parts if part in DRIVERS]
    for browser in browsers:
        find_driver(browser)
    install_npm_packages()
    install_python_tools("test")
    if "e2e" in parts:
        ensure_chromium()
    if browsers:
        install_python_tools("browsers")
    if browsers or {"runtime", "e2e"} & set(parts):
        build_site(out)

    summary = []
    failed = []
    for part in parts:
        print(f"\n== {part}", flush=True)
        started = time.monotonic()
        # The runtime can write only inside the checkout, and knows it by another path.
        with TemporaryDirectory(dir=CACHE) as folder:
            report = Path(folder, "report.xml")
            statuses = [
                run_aloud(*command, cwd=cwd, env={"NORMALEQ_DIST": str(out)})
                for cwd, command in _commands(part, out, report.relative_to(ROOT))
            ]
            skipped = describe_skips(read_skips(report))
        if any(statuses):
            failed.append(part)
        outcome = "FAILED" if any(statuses) else "passed"
        summary.append(f"{part:8} {outcome} in {time.monotonic() - started:.0f} s{skipped}")
    print("", *summary, sep="\n", flush=True)
    if failed:
        raise BuildError(f"Failed: {', '.join(failed)}")


def _commands(part: str, out: Path, report: Path) -> list[tuple[Path, Sequence[str | Path]]]:
    node, reporting = node_program("node"), f"--junit-xml={report.as_posix()}"
    pytest = (VENV_PYTHON, "-m", "pytest", reporting)
    match part:
        case "lint":
            return [
                (ROOT, (VENV_PYTHON, "-m", "ruff", "check")),
                (ROOT, (VENV_PYTHON, "-m", "ruff", "format", "--check")),
                (
                    ROOT,
                    (node, NODE_MODULES / "@biomejs/biome/bin/biome", "ci", "--error-on-warnings"),
                ),
            ]
        case "types":
            return [
                (ROOT, (VENV_PYTHON, "-m", "mypy")),
                (ROOT, (VENV_PYTHON, "-m", "tools.message_types", MESSAGE_TYPES)),
                (SITE, (node, NODE_MODULES / "typescript/bin/tsc")),
            ]
        case "python":
            return [(ROOT, (*pytest, "--numprocesses=2", "tests/unit", "tests/reference"))]
        case "runtime":
            script = ROOT / "tools/wasm/run_tests.py"
            return [(ROOT, shipped_python(out, script, [reporting, "tests/unit"]))]
        case "e2e":
            return [(ROOT, (*pytest, "--numprocesses=2", "--dist=loadfile", "tests/e2e"))]
        case browser:
            return [(ROOT, (*display_prefix(browser), *pytest, "tests/browsers", "-k", browser))]
