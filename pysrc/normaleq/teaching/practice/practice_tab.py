"""The Practice tab. It holds no answer that the student has not given or asked for."""

from collections.abc import Sequence
from typing import TypedDict

from normaleq.errors import Refusal
from normaleq.steps.notation import Writer
from normaleq.teaching.answers import Status, Verdict
from normaleq.teaching.practice.marking import mark
from normaleq.teaching.practice.problem import STEPS, pose, why_not_practicable
from normaleq.teaching.practice.tasks import AnswerBox, model_form, tasks
from normaleq.teaching.untrusted_json import as_dict, as_list, as_text
from normaleq.typeset import nodes as m
from normaleq.typeset.text import inline
from normaleq.views.context import Context, Empty
from normaleq.views.steps import style_of

_MOST_ENTRIES = 100


class EntryMark(TypedDict):
    """The mark for an entry. It names the entry's `text`, so the page can drop it on a change."""

    text: str
    status: Status
    message: str


class PracticeStep(TypedDict):
    """One step of the problem. Its `worked` answer is sent only once the student asks for it."""

    name: str
    title: str
    boxes: list[AnswerBox]
    hint: Sequence[str | m.Math]
    marks: list[EntryMark]
    worked: list[m.Block] | None


class PracticeProblem(TypedDict):
    """The model to fit, its data, and the steps with their marks."""

    model: list[m.Math]
    weights: str | None
    table: m.Block
    steps: list[PracticeStep]


class PracticeRefusal(TypedDict):
    """Why this fit cannot be practised."""

    refusal: Refusal


def _table(w: Writer) -> m.Block:
    """The columns that the model uses, on the rows that it uses."""
    design = w.design
    names = dict.fromkeys([*design.model.predictors, *design.columns])
    cells = zip(*(design.columns[name].texts(design.rows) for name in names), strict=True)
    return m.table(list(names), cells, "The problem's data")


def _marks(w: Writer, texts: list[str], verdicts: list[Verdict]) -> list[EntryMark]:
    return [
        {
            "text": texts[place] if place < len(texts) else "",
            "status": verdict.status,
            "message": verdict.message.format(A=inline(w.A), b=inline(w.b)),
        }
        for place, verdict in enumerate(verdicts)
    ]


def view(context: Context, _options: Empty) -> PracticeProblem | PracticeRefusal | None:
    """The problem and its marks, or why there can be none. None until practice starts."""
    if refusal := why_not_practicable(context.analysis):
        return {"refusal": refusal.to_dict()}
    if context.document.get("practice") is None:
        return None
    state = as_dict(context.document["practice"])
    checked, shown = as_dict(state.get("checked")), as_dict(state.get("shown"))
    entries = {
        step: list(map(as_text, as_list(checked.get(step))[:_MOST_ENTRIES])) for step in STEPS
    }
    problem = pose(context, entries)
    w, marks = Writer(problem.analysis, style_of(context.settings)), mark(problem, entries)
    steps: list[PracticeStep] = [
        {
            "name": name,
            "title": task.title,
            "boxes": task.boxes,
            "hint": task.hint,
            "marks": _marks(w, entries[name], marks[name]),
            "worked": task.worked() if shown.get(name) is True else None,
        }
        for name, task in tasks(problem, w).items()
    ]
    return {"model": model_form(w), "weights": w.design.weights, "table": _table(w), "steps": steps}
