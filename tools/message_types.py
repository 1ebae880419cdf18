"""Write the page's types from the Python declarations of what `Session` receives and sends.

Run as `python -m tools.message_types FILE`, in `.venv`. Pydantic turns the declarations into JSON
Schema, and json-schema-to-typescript turns that into TypeScript.
"""

import importlib
import json
import sys
import typing
from collections.abc import Callable
from pathlib import Path

import typing_extensions
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from tools.dependencies import node_program
from tools.paths import NODE_MODULES
from tools.process import run

_BANNER = "/* Written by tools/message_types.py from the TypedDicts in pysrc/. Do not edit. */"
_typed_dict: Callable[[str, dict[str, object]], type] = vars(typing_extensions)["TypedDict"]


class _UntitledFields(GenerateJsonSchema):
    """A field with a title would get a TypeScript type of its own."""

    def field_title_should_be_set(self, _schema: object) -> bool:
        return False


def _table(name: str, keys: tuple[str, str], functions: dict[str, object]) -> type:
    """A type that gives, under each function's name, its argument's type and its result's."""
    rows: dict[str, object] = {}
    for key, function in functions.items():
        hints = typing.get_type_hints(function)
        argument = next(hints[each] for each in hints if each.lstrip("_") == keys[0])
        fields = {keys[0]: argument, keys[1]: hints["return"]}
        rows[key] = _typed_dict(f"{key.title()}Of{name}", fields)
    return _typed_dict(name, rows)


def message_schema() -> dict[str, object]:
    """JSON Schema for every message, with the tables `Calls` and `Views` that list them by name."""
    # Before Python 3.12, Pydantic reads only this TypedDict, which the package does not ship.
    vars(typing)["TypedDict"] = _typed_dict
    session = importlib.import_module("normaleq.session")
    calls = {
        name: method
        for name, method in vars(session.Session).items()
        if callable(method) and "request" in typing.get_type_hints(method)
    }
    views = {name: importlib.import_module(module).view for name, module in session.VIEWS.items()}
    messages: dict[str, object] = {
        "calls": _table("Calls", ("request", "reply"), calls),
        "views": _table("Views", ("options", "data"), views),
        "failure": session.FailedCall,
    }
    adapter: TypeAdapter[object] = TypeAdapter(_typed_dict("Messages", messages))
    return adapter.json_schema(schema_generator=_UntitledFields)


def write_types(target: Path) -> None:
    # The converter knows tuples only by their keyword in JSON Schema's draft 7.
    schema = json.dumps(message_schema()).replace('"prefixItems":', '"items":')
    typescript = run(
        node_program("node"),
        NODE_MODULES / "json-schema-to-typescript/dist/src/cli.js",
        *("--no-additionalProperties", f"--bannerComment={_BANNER}"),
        stdin=schema,
        failure="The page's types could not be generated.",
    )
    target.write_text(typescript, encoding="utf-8")


if __name__ == "__main__":
    write_types(Path(sys.argv[1]))
