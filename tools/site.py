"""Putting the built site together."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.cache import cached, digest
from tools.dependencies import install_npm_packages, install_python_tools
from tools.examples import menu, read_examples
from tools.library import compile_engine, compile_library
from tools.licences import licence_text
from tools.node import script_command
from tools.packs import write_runtime
from tools.page import finish_page
from tools.paths import CACHE, PACKAGE, ROOT, SITE, VENV_PYTHON
from tools.process import BuildError, run

_MARKER = "assets/runtime.json"


def build_site(out: Path) -> None:
    """Build the site in `out`. An earlier build there is replaced only once this one is whole."""
    if out.exists() and any(out.iterdir()) and not (out / _MARKER).exists():
        raise BuildError(f"{out} holds other files: give --out a new or empty folder")
    install_npm_packages()
    install_python_tools("build")
    with TemporaryDirectory(dir=CACHE) as scratch:
        staged = Path(scratch) / "site"
        _assemble(staged)
        shutil.rmtree(out, ignore_errors=True)
        shutil.move(staged, out)


def _assemble(out: Path) -> None:
    assets = out / "assets"
    assets.mkdir(parents=True)
    examples = read_examples()
    library = compile_library()
    engine = compile_engine(library, examples)
    runtime = write_runtime(library, engine, assets)
    (out / _MARKER).write_text(json.dumps(runtime))

    files = {}
    for name, answer in engine.answers.items():
        if name != "start":
            text = json.dumps(answer, separators=(",", ":"))
            files[name] = f"{name}-{digest(text)}.json"
            (assets / files[name]).write_text(text)

    constants = {
        "RUNTIME": runtime,
        "EXAMPLES": {"menu": menu(examples), "files": files, "start": engine.answers["start"]},
    }
    bundle = json.loads(
        run(
            *script_command("bundle.js", assets=assets),
            stdin=json.dumps(constants),
            failure="The JavaScript could not be bundled.",
        )
    )
    early = [*bundle["worker"], runtime["packs"]["python"]["file"]]
    (out / "index.html").write_text(finish_page(early, **bundle["page"]), encoding="utf-8")
    run(*script_command("help.js", site=out), failure="The help pages could not be written.")
    shutil.copy(ROOT / "docs/screenshot.png", out / "preview.png")
    # With a byte order mark, since few hosts declare the encoding of plain text.
    (out / "licences.txt").write_text(licence_text(bundle["inputs"]), encoding="utf-8-sig")
    shutil.copytree(SITE / "public", out, dirs_exist_ok=True)
    shutil.copy(engine_wheel(), out)
    (out / ".nojekyll").touch()


def engine_wheel() -> Path:
    """The `normaleq` wheel, which the site offers to pip and to other Pyodide pages."""

    def make(folder: Path) -> None:
        run(
            *(VENV_PYTHON, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder),
            failure="The normaleq wheel could not be built.",
        )

    return next(cached("wheel", digest(PACKAGE, ROOT / "pyproject.toml"), make).glob("*.whl"))
