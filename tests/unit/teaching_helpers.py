"""Asking the session for a teaching view, as the page does."""

import json

from normaleq.session import Session
from normaleq.typeset.nodes import Math

HEIGHT_WEIGHT = {"H": [147, 155, 163, 173, 180], "W": [51, 57, 58, 68, 72]}


def document(columns=HEIGHT_WEIGHT, model="W ~ H + 1", **parts):
    rows = [list(map(str, row)) for row in zip(*columns.values(), strict=True)]
    table = {"columns": [{"name": name} for name in columns], "rows": rows}
    return {"table": table, "model": model, **parts}


def as_math(sent):
    tag, attributes, content = sent
    return Math(tag, attributes, content if isinstance(content, str) else (*map(as_math, content),))


def view(name, opened):
    reply = json.loads(Session().call("fit", json.dumps({"document": opened, "views": {name: {}}})))
    assert "error" not in reply, reply["error"]
    return reply["views"][name]
