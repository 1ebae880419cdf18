"""Compile the engine, answer the examples with it, and note which files each stage imports.

`/out` holds the engine's sources and `examples.json`; the results go to `/out/survey.json`.
"""

import sys

_AT_BOOT = set(sys.modules)

import importlib
import json
import os
from contextlib import suppress
from typing import Any

_LIBRARY = "/library/"
_NOT_IN_PAGE = {"__init__", "__main__", "cli"}


def _loaded_files(names: set[str]) -> list[str]:
    """The library files behind some imported modules."""
    origins = (
        getattr(getattr(sys.modules[name], "__spec__", None), "origin", "") for name in names
    )
    return [origin.removeprefix(_LIBRARY) for origin in origins if str(origin).startswith(_LIBRARY)]


def _outside_numpy() -> set[str]:
    """The rest of NumPy is large, so its parts keep packs of their own."""
    return {name for name in sys.modules if not name.startswith("numpy.")}


def _call(method: str, arguments: dict[str, Any], data: bytes | None = None) -> dict[str, Any]:
    session = importlib.import_module("normaleq.session").Session(lambda _fraction: None)
    reply: dict[str, Any] = json.loads(session.call(method, json.dumps(arguments), data))
    if "error" in reply:
        raise ValueError(reply["error"])
    return reply


def _answer(name: str, example: dict[str, Any]) -> dict[str, Any]:
    """What the page needs to show an example before Python has started."""
    document = example["document"]
    try:
        if "csv" in example:
            opened = _call("open", {"source": name, "options": {}}, example["csv"].encode())
            document = {**document, "table": opened["table"]}
        views = ["headline", "plot", document.get("view", {}).get("tab", "steps")]
        views += ["lesson"] if document.get("lesson") else []
        reply = _call("fit", {"document": document, "views": {view: {} for view in views}})
    except Exception as error:
        error.add_note(f"in the example {name}")
        raise
    return {"document": document, "credit": example.get("credit"), "reply": reply}


def _import_rest_of_engine() -> None:
    for folder, _, files in os.walk("/out/site-packages/normaleq"):
        package = folder.removeprefix("/out/site-packages/").replace("/", ".")
        for module in sorted({file[:-3] for file in files if file.endswith(".py")} - _NOT_IN_PAGE):
            with suppress(ImportError):  # The workbook reader's wheel is not installed here.
                importlib.import_module(f"{package}.{module}")


def main() -> None:
    """Go through the stages in the order in which a visit meets them."""
    sys.path.insert(0, "/out/site-packages")
    with open("/out/examples.json", encoding="utf-8") as file:
        examples = json.load(file)
    stages = {"python": _loaded_files(_AT_BOOT)}

    answers = {"start": _answer("start", examples.pop("start"))}
    _call("open", {"source": "link", "options": {}}, b"x,y\n1,2\n2,3.5\n4,4\n")
    stages["answer"] = _loaded_files(set(sys.modules))
    stages["normaleq"] = [
        f"{module.__file__}c".removeprefix("/out/")
        for name, module in sys.modules.items()
        if name.partition(".")[0] == "normaleq"
    ]

    _call("prepare", {"part": "chardet"})
    stages["chardet"] = _loaded_files(_outside_numpy())

    answers |= {name: _answer(name, example) for name, example in examples.items()}
    _import_rest_of_engine()
    stages["features"] = _loaded_files(_outside_numpy())

    importlib.import_module("micropip")
    # micropip asks for these as it installs, and would never get over a failure to fetch them then.
    importlib.import_module("sysconfig").get_config_vars()
    stages["micropip"] = _loaded_files(_outside_numpy())

    importlib.import_module("precompile").precompile("/out/site-packages")
    with open("/out/survey.json", "w", encoding="utf-8") as file:
        json.dump({"stages": stages, "answers": answers}, file)


if __name__ == "__main__":
    main()
