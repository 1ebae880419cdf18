"""The Practice tab. It holds no answer that the student has not given or asked for."""

from collections.abc import Sequence
from typing import TypedDict

from normaleq.errors import Refusal
from normaleq.steps.notation import Writer
from normaleq.steps.substitution import making_linear
from normaleq.teaching.answers import Status, Verdict, bare_number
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
    """One step of the problem. Its marks and `worked` answer are sent only once asked for."""

    name: str
    title: str
    boxes: list[AnswerBox]
    hint: Sequence[str | m.Math]
    note: Sequence[str | m.Math]
    marks: list[EntryMark | None]
    worked: list[m.Block] | None


class PracticeProblem(TypedDict):
    """The model to fit, after any `preparation` that makes it linear, its data, and the steps."""

    preparation: list[m.Block]
    model: list[m.Math]
    order: list[int]
    """For each term, its place in the model as that was set."""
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


def _entries(part: object) -> dict[str, list[str]]:
    """The texts of each step's fields, from a part of the document's `practice`."""
    return {
        step: list(map(as_text, as_list(texts)[:_MOST_ENTRIES]))
        for step, texts in as_dict(part).items()
        if step in STEPS
    }


def _marks(
    w: Writer, typed: list[str], checked: list[str], verdicts: list[Verdict]
) -> list[EntryMark | None]:
    """The mark of each entry that is as it was when its step was checked."""
    blanks = [""] * len(verdicts)
    return [
        {
            "text": text,
            "status": verdict.status,
            "message": verdict.message.format(A=inline(w.A), b=inline(w.b)),
        }
        if text == text_checked
        else None
        for verdict, text, text_checked in zip(
            verdicts, typed + blanks, checked + blanks, strict=False
        )
    ]


def view(context: Context, _options: Empty) -> PracticeProblem | PracticeRefusal | None:
    """The problem and its marks, or why there can be none. None until practice starts."""
    if refusal := why_not_practicable(context.analysis):
        return {"refusal": refusal.to_dict()}
    if not context.is_practice:
        return None
    state = as_dict(context.document["practice"])
    checked, shown = _entries(state.get("checked")), as_dict(state.get("shown"))
    typed = checked | _entries(state.get("typed"))
    units = {column.unit for column in context.analysis.design.columns.values() if column.unit}
    numbers = {step: [bare_number(text, units) for text in typed[step]] for step in typed}
    problem = pose(context, numbers, as_list(state.get("orderShown")))
    w, marks = Writer(problem.analysis, style_of(context.settings)), mark(problem, numbers)
    steps: list[PracticeStep] = [
        {
            "name": name,
            "title": task.title,
            "boxes": task.boxes,
            "hint": task.hint,
            "note": task.note,
            "marks": _marks(w, typed.get(name, []), checked.get(name, []), marks[name]),
            "worked": task.worked() if shown.get(name) is True else None,
        }
        for name, task in tasks(problem, w).items()
    ]
    return {
        "preparation": making_linear(w),
        "model": model_form(w),
        "order": list(problem.order),
        "weights": w.design.weights,
        "table": _table(w),
        "steps": steps,
    }
