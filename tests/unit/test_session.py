"""What the page asks of Python when it opens a table, and what is reused between calls."""

import json
import re

import pytest

from normaleq.design.cell_values import BLOCK_ROWS
from normaleq.plots.fit import main_plot
from normaleq.session import Session
from normaleq.solving import block_cache

WIDE = "\n".join(
    ",".join(f"v{j}" if i == 0 else str(i * j % 7) for j in range(250)) for i in range(5)
)


def call(method, data=None, **arguments):
    return json.loads(Session().call(method, json.dumps(arguments), data and data.encode()))


@pytest.mark.parametrize(
    ("text", "model"),
    [
        ("id,a,b,y\n1,4,2,9\n2,5,1,3\n3,9,9,4\n", "y = c1 + c2*a + c3*b"),
        ("name,g,y\nAl,a,1\nBo,b,3\nCy,a,2\nDi,b,5\n", "y = c1 + c2*g"),
        ("a,b,c,y\n1,7,,2\n2,,4,5\n3,,,6\n5,,,9\n", "y = c1 + c2*a"),
        (WIDE, "v249 = c1 + c2*v0"),
    ],
    ids=["index", "groups", "gaps", "wide"],
)
def test_a_file_opens_on_a_model_that_fits(text, model):
    opened = call("open", text, source=1)
    assert opened["model"] == model
    assert "report" in call("fit", document=opened)


def test_a_refused_model_still_describes_the_table_and_the_controls():
    opened = call("open", "x,y\n0,1\n2,3\noops,4\n5,6\n", source=1)
    reply = call("fit", document=opened | {"model": "y ~ log(x)"})
    assert reply["error"]["cause"] == "Row 1: log(x) has no finite value at x = 0."
    assert reply["bad"] == [[3, 0]]
    assert reply["controls"]["terms"] == [{"text": "log(x)", "column": "x"}]


def test_a_restarted_worker_asks_for_a_large_table_again():
    assert call("rows", source="big", to=5, **{"from": 0}) == {"error": {"missing_source": "big"}}


def spy_on(monkeypatch, module, name):
    calls, function = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given: calls.append(name) or function(*given))
    return calls


def test_a_tab_switch_repeats_nothing_and_an_edit_sums_one_block(monkeypatch):
    summed = spy_on(monkeypatch, block_cache, "form_normal_equations")
    drawn = spy_on(monkeypatch, main_plot, "_draw")
    count, session = 2 * BLOCK_ROWS + 9, Session()
    data = "x,y\n" + "".join(f"{row % 97},{row * row % 89}\n" for row in range(count))
    table = json.loads(session.call("open", '{"source": 1}', data.encode()))["table"]

    def work(rows, tab, model="y ~ x"):
        document = {"table": table | {"rows": rows}, "model": model}
        session.call("fit", json.dumps({"document": document, "views": {"plot": {}, tab: {}}}))
        return len(summed), len(drawn)

    edited = [{"from": 0, "to": 40_000}, ["7", "1"], {"from": 40_001, "to": count}]
    assert work(table["rows"], "steps") == (3, 1)
    assert work(table["rows"], "statistics") == (3, 1)
    assert work(table["rows"], "steps", "y ~ nothing") == (3, 1)
    assert work(edited, "steps") == (4, 2)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("x,y\n1,2\n2,4\n\np,q\n1,5\n2,9\n3,11", [["1", "5"], ["2", "9"], ["3", "11"]]),
        ("x,y\n1,2\n2,4\n\nx,y\n1,5\n2,9", [["1", "2"], ["2", "4"], ["1", "5"], ["2", "9"]]),
        ("0,1,2\n1.5,2.5,3.1\n2.5,1.2,4.4", [["1.5", "2.5", "3.1"], ["2.5", "1.2", "4.4"]]),
    ],
)
def test_a_document_that_was_stored_without_an_answer_opens_on_the_same_rows(text, rows):
    assert call("open", text, source="a")["error"]["choices"]
    assert call("open", text, source="a", options={"skip_subtotals": True})["table"]["rows"] == rows


GROUPS = "g,y\na,1\nbee,3\nc,2\na,2\nc,7\n"


@pytest.mark.parametrize(
    ("parts", "offered"),
    [
        ({"baselines": {"g": "bee"}, "excluded": [2]}, ["a"]),
        ({"baselines": {"g": "be", "gone": "x"}}, ["bee", "a"]),
        ({"model": 'y ~ relevel(g, ref = "be")'}, ["bee", "a"]),
    ],
)
def test_a_baseline_that_is_gone_falls_back_and_says_so(parts, offered):
    report = call("fit", document=call("open", GROUPS, source=1) | {"model": "y ~ g"} | parts)[
        "report"
    ]
    (told,) = [notice for notice in report["notices"] if notice["code"] == "absent_baseline"]
    assert report["baselines"] == {"g": "a"}
    assert report["terms"][0]["estimate"] == 1.5
    assert [choice["options"]["baselines"]["g"] for choice in told["choices"]] == offered


def test_among_many_pins_the_current_model_is_compared_with_each():
    opened = call("open", "x,y\n1,1\n2,3\n3,2\n4,2\n5,7\n6,9\n", source=1)
    pinned = [{"model": m} for m in ("y ~ 1", "y ~ x", "y ~ x - 1", "y ~ poly(x, 2)")]
    document = opened | {"model": "y ~ x", "pinned": pinned}
    verdicts = call("fit", document=document, views={"compare": {}})["views"]["compare"]["verdicts"]
    pairs = [sorted(re.findall(r"Model (\d)", verdict["lead"])) for verdict in verdicts]
    assert pairs == [["1", "2"], ["2", "3"], ["2", "4"]]
