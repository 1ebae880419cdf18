"""The figures on a lesson's open page, and the marks for the numbers typed into it."""

import re
from contextlib import suppress
from typing import NotRequired, TypedDict

from normaleq.errors import InputError
from normaleq.teaching.answers import AnswerKey, Slip, Status, check
from normaleq.teaching.lessons.lesson_figures import LessonFigure, fill_placeholder
from normaleq.teaching.lessons.placeholders import parse_placeholder
from normaleq.teaching.untrusted_json import as_dict, as_list, as_text
from normaleq.views.context import Context, Empty

_PLACEHOLDER = re.compile(r"\{\{([^{}]{1,200})\}\}")
_MOST_FIGURES, _MOST_BLOCKS, _MOST_SLIPS = 100, 50, 10


class QuestionMark(TypedDict):
    """The mark for an answer's `text`, with a `message` or the index of the question's `slip`."""

    text: str
    status: Status
    message: NotRequired[str]
    slip: NotRequired[int]


class LessonView(TypedDict):
    """The open page, counted from 1, with its figures by placeholder and its marks by answer."""

    page: int
    figures: dict[str, LessonFigure]
    marks: dict[str, QuestionMark]


def _texts(block: object) -> list[str]:
    """The texts of a block that may hold placeholders."""
    if not isinstance(block, dict):
        return [as_text(block)]
    parts = [block, *as_list(block.get("choices")), *as_list(block.get("slips"))]
    texts = [as_text(as_dict(p).get(key)) for p in parts for key in ("ask", "text", "hint", "why")]
    compared = (as_dict(choice).get("figure") for choice in as_list(block.get("choices")))
    return texts + ["{{" + as_text(name) + "}}" for name in (block.get("answer"), *compared)]


def _mark(context: Context, question: dict[str, object], text: str) -> QuestionMark:
    try:
        exact = parse_placeholder(context, as_text(question["answer"])).value()
    except InputError as error:
        return {"text": text, "status": "unreadable", "message": error.cause}
    slips = []
    for place, slip in enumerate(as_list(question.get("slips"))[:_MOST_SLIPS]):
        with suppress(InputError):
            value = parse_placeholder(context, as_text(as_dict(slip).get("figure"))).value()
            slips.append(Slip(value, index=place))
    verdict = check(text, AnswerKey(exact, slips=slips))
    if verdict.slip and verdict.slip.index is not None:
        return {"text": text, "status": verdict.status, "slip": verdict.slip.index}
    return {"text": text, "status": verdict.status, "message": verdict.message}


def view(context: Context, _options: Empty) -> LessonView:
    """The open page. The document's view keeps each answer under `answer.PAGE.BLOCK`."""
    pages = as_list(as_dict(context.document.get("lesson")).get("pages"))
    asked = context.settings.get("page")
    page = asked if type(asked) is int and 1 <= asked <= len(pages) else 1
    blocks = as_list(as_dict(pages[page - 1]).get("blocks"))[:_MOST_BLOCKS] if pages else []
    names = dict.fromkeys(
        name for block in blocks for text in _texts(block) for name in _PLACEHOLDER.findall(text)
    )
    marks = {}
    for place, block in enumerate(blocks, 1):
        key = f"answer.{page}.{place}"
        if "answer" in as_dict(block) and (text := as_text(context.settings.get(key))):
            marks[key] = _mark(context, as_dict(block), text)
    figures = {name: fill_placeholder(context, name) for name in list(names)[:_MOST_FIGURES]}
    return {"page": page, "figures": figures, "marks": marks}
