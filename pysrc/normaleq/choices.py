"""The answers that a user can give to a refusal or a notice, and how to type each of them."""

from collections.abc import Callable, Sequence
from typing import NotRequired, TypedDict


class Answer(TypedDict, total=False):
    """Keywords of `normaleq.fit`. The command has an option for each, and the page a button."""

    separator: str
    decimal: str
    header: int
    orientation: str
    dates: str
    sheet: str
    row_names: bool
    joined: bool
    types: dict[str, str]
    missing: dict[str, list[str]]
    exclude: list[int]
    include: list[int]
    model: str
    baselines: dict[str, str]


class Choice(TypedDict):
    """One answer. Its label shows what comes of it."""

    label: str
    options: Answer


class Notice(TypedDict):
    """A sentence or two for the reader, under a code for programs."""

    code: str
    text: str
    choices: NotRequired[list[Choice]]


def notice(code: str, text: str, choices: Sequence[Choice] = ()) -> Notice:
    return (
        Notice(code=code, text=text, choices=list(choices))
        if choices
        else Notice(code=code, text=text)
    )


Spelling = Callable[[Answer], str]


def as_keywords(answer: Answer) -> str:
    """An answer as it is typed in Python."""
    return ", ".join(f"{name}={value!r}" for name, value in answer.items())


def choice_lines(choices: Sequence[Choice], spell: Spelling) -> list[str]:
    return [f"{choice['label']}  →  {spell(choice['options'])}" for choice in choices]
