"""Cutting the runtime into the files that the worker downloads.

A pack is a line of JSON, `[[path, size], …]`, followed by those files' bytes. It is compressed
here and not by the server, since static hosts compress only some types, or none.
"""

import gzip
import json
import shutil
from collections import defaultdict
from pathlib import Path
from typing import Any

from tools.cache import cached, digest
from tools.dependencies import pyodide_platform, wasm_wheels
from tools.library import Engine
from tools.paths import PYODIDE, files_under

_BEFORE_FIRST_ANSWER = ("python", "answer", "normaleq")
_OWN_PACKS = ("chardet", "encodings", "micropip")
_NUMPY_PACKS = ("linalg", "ma", "random")


def write_runtime(library: Path, engine: Engine, assets: Path) -> dict[str, Any]:
    """Write the runtime's files, and return the manifest that `runtime/boot.js` reads."""
    files = {path.relative_to(library).as_posix(): path for path in files_under(library)}
    for path in files_under(engine.folder / "site-packages"):
        files[path.relative_to(engine.folder).as_posix()] = path

    first_stage = {
        name: stage for stage, names in reversed(engine.stages.items()) for name in names
    }
    first_stage["site-packages/on_demand.pyc"] = "answer"
    contents: defaultdict[str, dict[str, Path]] = defaultdict(dict)
    for name, path in files.items():
        contents[first_stage.get(name) or _pack_of_unused(name)][name] = path

    workbooks = next(wasm_wheels("runtime").glob("python_calamine-*.whl"))
    return {
        "platform": pyodide_platform(),
        "wasm": _write_interpreter(assets),
        "packs": {
            pack: _write_compressed(pack, _join(held), assets) for pack, held in contents.items()
        },
        "onDemand": {
            pack: " ".join(filter(None, map(_module_name, held)))
            for pack, held in contents.items()
            if pack not in _BEFORE_FIRST_ANSWER
        },
        # micropip needs a wheel's own name, which holds its version.
        "wheels": {"python_calamine": Path(shutil.copy(workbooks, assets)).name},
    }


def _pack_of_unused(name: str) -> str:
    top = name.removeprefix("site-packages/")
    if top.startswith("normaleq"):
        return "panels" if top.endswith(".pyc") else "normaleq"
    if top.startswith("numpy"):
        return next((f"numpy-{part}" for part in _NUMPY_PACKS if f"/{part}/" in top), "numpy")
    return next((pack for pack in _OWN_PACKS if top.startswith(pack)), "stdlib")


def _module_name(name: str) -> str | None:
    if not name.endswith((".pyc", ".so")):
        return None
    stem = name.removeprefix("site-packages/").split(".")[0]
    return stem.removesuffix("/__init__").replace("/", ".")


def _join(files: dict[str, Path]) -> bytes:
    bodies = {name: path.read_bytes() for name, path in files.items()}
    index = json.dumps([[name, len(body)] for name, body in bodies.items()])
    return b"".join([index.encode(), b"\n", *bodies.values()])


def _write_interpreter(assets: Path) -> dict[str, str | int]:
    """Left uncompressed: browsers keep the machine code only of wasm that they fetch directly."""
    wasm = (PYODIDE / "pyodide.asm.wasm").read_bytes()
    file = f"python-{digest(wasm)}.wasm"
    (assets / file).write_bytes(wasm)
    return {"file": file, "bytes": len(wasm)}


def _write_compressed(name: str, data: bytes, assets: Path) -> dict[str, str | int]:
    key = digest(data)
    # Not ".gz": some servers would declare that as the response's encoding, and some would not.
    file = f"{name}-{key}.bin"
    folder = cached("packs", key, lambda to: (to / file).write_bytes(gzip.compress(data, mtime=0)))
    shutil.copy(folder / file, assets)
    return {"file": file, "bytes": (folder / file).stat().st_size}
