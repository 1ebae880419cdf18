"""The page's types follow the Python declarations, and real replies have those types."""

import json
import re
import shutil
import subprocess
import sys

from normaleq.session import VIEWS, Session
from tools.dependencies import node_program
from tools.examples import read_examples
from tools.paths import MESSAGE_TYPES, NODE_MODULES, PACKAGE, SITE
from tools.process import run

RENAMED = {
    "report/outlier_explanation.py": "others_sse_text",
    "report/rows.py": "used",
    "views/controls.py": "predictors",
    "views/steps.py": "only",
    "views/document.py": "lossX",
    "plots/geometry/loss_plots.py": "radii",
    "teaching/practice/tasks.py": "places",
    "errors.py": "span",
    "session.py": "missing_source",
}
SWITCHES = [
    {},
    {"own": True, "language": "r", "method": "inverse"},
    {"bands": True, "geometry": "projection"},
]
FILES = ["rows", "data", "handout", "latex", "coefficients", "summary", "predictions"]


def generate(target):
    run(sys.executable, "-m", "tools.message_types", target, failure="No types were generated.")


def tsc(folder, *arguments):
    """What the type checker complains of."""
    command = [node_program("node"), NODE_MODULES / "typescript/bin/tsc", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)
    assert bool(done.returncode) == bool(done.stdout), done.stderr
    return done.stdout


def test_a_key_renamed_in_python_fails_the_pages_type_check(tmp_path, monkeypatch):
    package, site = tmp_path / "pysrc/normaleq", tmp_path / "site"
    shutil.copytree(PACKAGE, package, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(SITE / "src", site / "src")
    shutil.copy(SITE / "tsconfig.json", site)
    (site / "node_modules").symlink_to(NODE_MODULES)
    monkeypatch.setenv("PYTHONPATH", str(package.parent))
    types = site / MESSAGE_TYPES.relative_to(SITE)
    generate(types)
    assert tsc(site) == ""

    for file, key in RENAMED.items():
        source = (package / file).read_text(encoding="utf-8")
        renamed, count = re.subn(rf"(?m)^    {key}: (?!.*=)", "    renamed: ", source)
        assert count, key
        (package / file).write_text(renamed, encoding="utf-8")
    generate(types)
    complaints = tsc(site)
    assert [key for key in RENAMED.values() if not re.search(f"['\"]{key}['\"]", complaints)] == []


def real_replies():
    """Each reply and each view's data, with the TypeScript type that it should have."""
    session = Session()

    def call(method, data=None, **request):
        return json.loads(session.call(method, json.dumps(request), data))

    def fit(document, views):
        reply = call("fit", document=document, views=views)
        yield 'Calls["fit"]["reply"]', reply | {"views": {}}
        for name, data in reply.get("views", {}).items():
            yield f'Views["{name}"]["data"]', data

    every = {name: {} for name in VIEWS} | {"locate": {"view": "plot", "row": 1}}
    documents = {}
    for name, example in read_examples().items():
        document = documents[name] = example["document"]
        if "csv" in example:
            opened = call("open", example["csv"].encode(), source=name)
            yield 'Calls["open"]["reply"]', opened
            document["table"] = opened["table"]
        for switches in SWITCHES:
            yield from fit(document | {"view": document.get("view", {}) | switches}, every)
        for page, _ in enumerate((document.get("lesson") or {}).get("pages", ()), 1):
            answers = {f"answer.{page}.{block}": "1" for block in range(1, 20)}
            yield from fit(document | {"view": {"page": page, **answers}}, {"lesson": {}})

    start = documents["start"]
    for name in FILES:
        yield from fit(start, {"file": {"name": name}})
    pinned = [{"model": model} for model in ("W ~ H - 1", "W ~ nothing", "H ~ W")]
    yield from fit(start | {"pinned": pinned, "excluded": [2]}, every)
    yield from fit(start | {"model": "log(W) ~ H", "predictions": [{"H": "1"}, {"H": "a"}]}, every)
    yield from fit(start | {"practice": {"shown": {"sums": True}}}, every)
    yield from fit(start | {"model": "W ~ nothing"}, every)

    large = call("open", b"x,y\n" + b"1,2\n2,5\n4,4\n" * 2000, source="large")
    yield 'Calls["open"]["reply"]', large
    yield from fit({"table": large["table"]}, every)
    rows = {"source": "large", "from": 0, "to": 2}
    yield 'Calls["rows"]["reply"]', call("rows", **rows)
    yield 'Calls["forget"]["reply"]', call("forget", source="large")
    yield "FailedCall", call("rows", **rows)
    yield 'Calls["system"]["reply"]', call("system", A="1 1\n1 3\n1 2", b="3 7 5")
    yield "FailedCall", call("system", A="1 1\n1 3", b="3 7 5")


def test_real_replies_have_the_declared_types(tmp_path):
    generate(tmp_path / "python.d.ts")
    replies = dict.fromkeys((kind, json.dumps(reply)) for kind, reply in real_replies())
    assert {f'Views["{name}"]["data"]' for name in VIEWS} <= {kind for kind, _ in replies}
    lines = [f"({reply}) satisfies {kind};" for kind, reply in replies]
    opening = 'import type { Calls, FailedCall, Views } from "./python.js";'
    (tmp_path / "replies.ts").write_text("\n".join([opening, *lines]))
    assert tsc(tmp_path, "--strict", "--noEmit", "replies.ts") == ""
