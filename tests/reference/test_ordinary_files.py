"""The reference files that people really save, through the command and through the page."""

import json
from pathlib import Path

import pytest

from normaleq.cli import as_arguments, main
from normaleq.session import Session

LIST = Path(__file__).resolve().parents[3] / "shared/data/ordinary/cases.json"
CASES = json.loads(LIST.read_text("utf-8")) if LIST.exists() else [{"file": "absent"}]
each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])


def is_right(report, case):
    estimates = [term["estimate"] for term in report["terms"]]
    wanted = list(map(float, case.get("coefficients", ())))
    return (
        report["rows"]["used"] == case.get("rows_used", report["rows"]["used"])
        and case.get("rows_left_out") in (None, report["rows"]["left_out_count"])
        and (not wanted or estimates == pytest.approx(wanted, rel=1e-12))
    )


@each_case
def test_through_the_command(case, shared_data, capsys):
    def run(*more):
        model = [case["model"]] if case["model"] else []
        status = main([str(shared_data / "ordinary" / case["file"]), *model, *more])
        return status, "".join(capsys.readouterr())

    status, said = run()
    assert all(word in said for word in case.get("mentions", ()))
    if status == 0:
        assert is_right(json.loads(run("--json")[1]), case)
    else:
        assert case.get("may_ask")
        assert "→  --" in said


@each_case
def test_through_the_page(case, shared_data):
    """It is right at once, or one of the buttons makes it so. No flag is shown."""
    data = (shared_data / "ordinary" / case["file"]).read_bytes()

    def outcome(options):
        session = Session()
        request = json.dumps({"source": "a", "language": "en", "options": options})
        opened = json.loads(session.call("open", request, data))
        if "error" in opened:
            return opened
        document = {"table": opened["table"], "model": case["model"] or opened["model"]}
        return json.loads(session.call("fit", json.dumps({"document": document})))

    reply = outcome({})
    if "error" not in reply:
        assert is_right(reply["report"], case)
        return
    assert case.get("may_ask")
    assert "--" not in json.dumps(reply["error"])
    answers = [choice["options"] for choice in reply["error"]["choices"]]
    assert all(as_arguments(answer).startswith("--") for answer in answers)
    if case["file"] == "unquoted_thousands.csv":
        assert "“500” is extra" in reply["error"]["cause"]
    else:
        replies = [outcome(answer) for answer in answers]
        assert any(is_right(each["report"], case) for each in replies if "report" in each)
