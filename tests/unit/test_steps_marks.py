"""The marks that tell the page what each piece of the steps is made from."""

import json

import normaleq
from normaleq.session import Session

TABLE = {"id": [1, 2, 3, 4], "x": [1, 2, 4, 8], "y": [3, 4, 8, 9], "n": [1, 2, 1, 2]}


def steps(table, **document):
    rows = [list(map(str, row)) for row in zip(*table.values(), strict=True)]
    document["table"] = {"columns": [{"name": each} for each in table], "rows": rows}
    request = {"document": document, "views": {"steps": {}}}
    return json.loads(Session().call("fit", json.dumps(request)))["views"]["steps"]


def marks(tree):
    if isinstance(tree, dict):
        return [tree] if "data-rows" in tree else marks(list(tree.values()))
    return [mark for part in tree for mark in marks(part)] if isinstance(tree, list) else []


def test_a_sum_is_made_from_its_columns_and_the_weights():
    found = marks(steps(TABLE, model="log(y) ~ log(x) + 1", weights="n"))
    cells = {
        mark["data-entry"]: {name for name in mark["data-from"].split() if name[0] == "c"}
        for mark in found
        if "data-entry" in mark
    }
    x, y, n = "c1", "c2", "c3"
    assert cells == {
        "0,0": {x, n}, "0,1": {x, n}, "0,2": {x, y, n},
        "1,0": {x, n}, "1,1": {n}, "1,2": {y, n},
    }  # fmt: skip


def test_marks_keep_the_tables_numbers_and_only_for_the_rows_shown():
    long = {"x": range(3000), "y": [x * x % 17 for x in range(3000)]}
    found = marks(steps(long, model="y = mx + b", excluded=[2]))
    assert {mark["data-rows"] for mark in found} == {"1", "3", "4", "5", "3000", "all"}
    assert len(json.dumps(found)) < 6000


def test_marks_stay_out_of_notebooks_and_text():
    worked = normaleq.fit(TABLE, "y ~ x", weights="n").steps()
    assert "<mtr><mtd>" in worked._repr_html_()
    assert "data-" not in worked._repr_html_() + str(worked)


def test_a_sum_of_one_term_is_not_repeated():
    assert "SSE = 0\n" in str(normaleq.fit({"x": [2], "y": [4]}, "y ~ x - 1").steps())
