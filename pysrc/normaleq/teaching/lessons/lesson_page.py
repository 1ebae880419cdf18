"""The figures on a lesson's open page, and the marks for the numbers typed into it."""

import re
from contextlib import suppress
from typing import NotRequired, TypedDict

from normaleq.errors import InputError
from normaleq.teaching.answers import AnswerKey, Slip, Status, check
from normaleq.teaching.lessons.assumptions import UnmetAssumption, unmet_assumption
from normaleq.teaching.lessons.conditions import holds
from normaleq.teaching.lessons.lesson_figures import LessonFigure, fill_placeholder
from normaleq.teaching.lessons.open_page import LessonError, OpenPage
from normaleq.teaching.lessons.placeholders import parse_placeholder
from normaleq.teaching.untrusted_json import as_dict, as_list, as_text
from normaleq.views.context import Context, Empty

_PLACEHOLDER = re.compile(r"\{\{([^{}]{1,200})\}\}")
_MOST_FIGURES, _MOST_SLIPS = 100, 10

Block = dict[str, object]


class QuestionMark(TypedDict):
    """The mark for an answer's `text`, with a `message` or the index of the question's `slip`."""

    text: str
    status: Status
    message: NotRequired[str]
    slip: NotRequired[int]


class LessonView(TypedDict):
    """The open page, counted from 1. With an `unmet` assumption, it has nothing else.

    Figures and conditions go by their own text, and marks by their answer's key. It
    `hides_headline` while that would give away the answer to an open question.
    """

    page: int
    unmet: UnmetAssumption | None
    figures: dict[str, LessonFigure]
    marks: dict[str, QuestionMark]
    hides_headline: bool


def _conditions(page: OpenPage, blocks: list[Block]) -> dict[str, LessonFigure]:
    """Whether each holds, of those that show a block or make a choice right."""
    choices = [as_dict(choice) for block in blocks for choice in as_list(block.get("choices"))]
    texts = [*(block.get("when") for block in blocks), *(each.get("right") for each in choices)]
    found: dict[str, LessonFigure] = {}
    for text in list(dict.fromkeys(filter(None, map(as_text, texts))))[:_MOST_FIGURES]:
        try:
            found[text] = {"holds": holds(page, text)}
        except LessonError as error:
            found[text] = {"error": error.cause}
    return found


def _placeholders(block: Block) -> list[str]:
    """The figures that a block shows, asks for or compares."""
    choices = list(map(as_dict, as_list(block.get("choices"))))
    parts = [block, *choices, *map(as_dict, as_list(block.get("slips")))]
    texts = [as_text(part.get(key)) for part in parts for key in ("ask", "text", "hint", "why")]
    named = map(as_text, (block.get("answer"), *(choice.get("figure") for choice in choices)))
    return [*(name for text in texts for name in _PLACEHOLDER.findall(text)), *filter(None, named)]


def _mark(page: OpenPage, question: Block, text: str) -> QuestionMark:
    try:
        exact = parse_placeholder(page, as_text(question["answer"])).value()
    except InputError as error:
        return {"text": text, "status": "unreadable", "message": error.cause}
    slips = []
    for place, slip in enumerate(as_list(question.get("slips"))[:_MOST_SLIPS]):
        with suppress(InputError):
            value = parse_placeholder(page, as_text(as_dict(slip).get("figure"))).value()
            slips.append(Slip(value, index=place))
    verdict = check(text, AnswerKey(exact, slips=slips))
    if verdict.slip and verdict.slip.index is not None:
        return {"text": text, "status": verdict.status, "slip": verdict.slip.index}
    return {"text": text, "status": verdict.status, "message": verdict.message}


def _is_in_headline(page: OpenPage, question: Block) -> bool:
    """Whether the answer is on show as a coefficient, the SSE, R² or a prediction."""
    analysis = page.context.analysis
    on_show = {
        "coef": () if analysis.solution.relations else analysis.solution.coefficients,
        "sse": [analysis.solution.sse],
        "r2": [analysis.inference.r_squared],
        "predict": [prediction.estimate for prediction in page.context.predictions],
    }
    with suppress(InputError):
        asked = parse_placeholder(page, as_text(question["answer"]))
        return asked.name in on_show and asked.value() in on_show[asked.name]
    return False


def view(context: Context, _options: Empty) -> LessonView:
    """The open page. The view keeps each answer as `answer.PAGE.BLOCK`, and `shown.` that key."""
    page, settings = OpenPage(context), context.settings
    unmet = unmet_assumption(page)
    blocks = {} if unmet else page.blocks
    conditions = _conditions(page, list(blocks.values()))
    shown = {
        key: block
        for key, block in blocks.items()
        if "when" not in block or conditions.get(as_text(block["when"]), {}).get("holds")
    }
    names = dict.fromkeys(name for block in shown.values() for name in _placeholders(block))
    figures = {name: fill_placeholder(page, name) for name in list(names)[:_MOST_FIGURES]}
    questions = {key: block for key, block in shown.items() if "answer" in block}
    marks = {
        key: _mark(page, question, text)
        for key, question in questions.items()
        if (text := as_text(settings.get(key)))
    }
    right = {key for key, mark in marks.items() if mark["status"] == "right"}
    return {
        "page": page.number,
        "unmet": unmet,
        "figures": figures | conditions,
        "marks": marks,
        "hides_headline": any(
            key not in right and not settings.get(f"shown.{key}") and _is_in_headline(page, block)
            for key, block in questions.items()
        ),
    }
