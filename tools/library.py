"""The Python that the site ships: the standard library, NumPy and the engine, as bytecode."""

import json
import shutil
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from tools.cache import cached, digest
from tools.dependencies import wasm_wheels
from tools.node import python_command
from tools.paths import PACKAGE, PYODIDE, ROOT, SITE
from tools.process import BuildError, run

_SCRIPTS = ROOT / "tools" / "wasm"
_UNPACKED_WHEELS = ("numpy", "chardet", "micropip")
_NEVER_RUN = (
    *("*/", "*/tests/*", "numpy/f2py/*", "numpy/_pyinstaller/*", "numpy/_core/include/*"),
    *("numpy/_core/lib/*", "numpy/random/_examples/*", "*.pyi", "*.pxd", "*.a", "*.yaml"),
    *("*.dist-info/RECORD", "*.dist-info/licenses/*"),
)
# These only attach docstrings to NumPy's C functions.
_EMPTIED = ("numpy/_core/_add_newdocs.py", "numpy/_core/_add_newdocs_scalars.py")
# Importing NumPy would load LAPACK, a fifth of its size, which few visits use.
_LAPACK_USER = "numpy/linalg/_linalg.py"
_LAPACK_NOW = b"from numpy.linalg import _umath_linalg\n"
_LAPACK_LATER = b'_umath_linalg = __import__("on_demand").Deferred("numpy.linalg._umath_linalg")\n'


@dataclass(frozen=True)
class Engine:
    """The compiled engine, and what running it at build time showed."""

    folder: Path
    stages: dict[str, list[str]]
    """The library files that have been imported by the end of each stage of a visit."""
    answers: dict[str, Any]
    """Each example's document, credit and reply."""


def compile_library() -> Path:
    """A folder laid out like Python's `lib/python3.x`, with everything but the engine."""
    wheels = wasm_wheels("runtime")
    stdlib = PYODIDE / "python_stdlib.zip"
    importer = SITE / "src" / "runtime" / "on_demand.py"

    def make(folder: Path) -> None:
        print("Compiling Python's libraries (once)")
        packages = folder / "site-packages"
        _unpack(stdlib, folder)
        for name in _UNPACKED_WHEELS:
            _unpack(next(wheels.glob(f"{name}-*.whl")), packages)
        patch_numpy(packages)
        shutil.copy(importer, packages)
        run(
            *python_command(["tools/wasm/precompile.py", "/out"], {"/out": folder}),
            failure="Python's libraries could not be compiled.",
        )

    recipe = (Path(__file__), _SCRIPTS / "precompile.py", SITE / "tools" / "python.js")
    key = digest(wheels.name, stdlib, importer, *recipe)
    return cached("library", key, make)


def patch_numpy(packages: Path) -> None:
    """Make NumPy quicker to import. The build fails if its source is not as the patches expect."""
    remedy = "Update tools/library.py for this version of NumPy."
    for name in (*_EMPTIED, _LAPACK_USER):
        if not (packages / name).is_file():
            raise BuildError(f"NumPy has no file {name}. {remedy}")
    source = (packages / _LAPACK_USER).read_bytes()
    if source.count(_LAPACK_NOW) != 1:
        raise BuildError(f"{_LAPACK_USER} does not import LAPACK as expected. {remedy}")
    (packages / _LAPACK_USER).write_bytes(source.replace(_LAPACK_NOW, _LAPACK_LATER))
    for name in _EMPTIED:
        (packages / name).write_text("")


def _unpack(archive: Path, folder: Path) -> None:
    with ZipFile(archive) as source:
        names = source.namelist()
        source.extractall(folder, [n for n in names if not any(fnmatch(n, p) for p in _NEVER_RUN)])


def compile_engine(library: Path, examples: dict[str, Any]) -> Engine:
    """Compile `normaleq` and run it on the examples, in the interpreter that ships."""
    listing = json.dumps(examples)

    def make(folder: Path) -> None:
        shutil.copytree(
            PACKAGE,
            folder / "site-packages" / PACKAGE.name,
            ignore=shutil.ignore_patterns("__pycache__"),
        )
        (folder / "examples.json").write_text(listing)
        run(
            *python_command(["tools/wasm/survey.py"], {"/out": folder}, library=library),
            failure="The engine failed on the examples.",
        )

    folder = cached("engine", digest(library.name, PACKAGE, listing, _SCRIPTS), make)
    return Engine(folder, **json.loads((folder / "survey.json").read_bytes()))
