"""Reading JSON that came from a link: whatever has the wrong shape counts as empty."""

from typing import Any

from normaleq.views.context import Data


def as_dict(value: Any) -> Data:
    return value if isinstance(value, dict) else {}


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else ""
