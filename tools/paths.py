"""Where things are in the checkout."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "pysrc" / "normaleq"
SITE = ROOT / "site"
MESSAGE_TYPES = SITE / "src" / "python.d.ts"
NODE_MODULES = SITE / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"
REQUIREMENTS = ROOT / "requirements"
DIST = ROOT / "dist"
CACHE = ROOT / ".cache"
VENV = ROOT / ".venv"
VENV_PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def files_under(folder: Path) -> list[Path]:
    """Every file below a folder, in a fixed order, without Python's bytecode caches."""
    return sorted(
        path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts
    )
