"""The one exception for input that is refused."""

from collections.abc import Sequence
from typing import TypedDict

from normaleq.choices import Choice, Spelling, as_keywords, choice_lines


class Refusal(TypedDict):
    """An `InputError` as the page gets it."""

    cause: str
    remedy: str
    span: tuple[int, int] | None
    choices: list[Choice]


class InputError(ValueError):
    """Input that cannot be used: why not, and what to do about it.

    `span` is the place in a formula, as start and end offsets. `choices` lists the ways out.
    """

    def __init__(
        self,
        cause: str,
        remedy: str = "",
        *,
        formula: str = "",
        span: tuple[int, int] | None = None,
        choices: Sequence[Choice] = (),
    ) -> None:
        self.cause = cause
        self.remedy = remedy
        self.formula = formula
        self.span = span
        self.choices = choices
        super().__init__(self.message(as_keywords))

    def message(self, spell: Spelling) -> str:
        """The whole refusal as text, with the way to type each choice."""
        choices = [f"  {line}" for line in choice_lines(self.choices, spell)]
        return "\n".join(filter(None, [self.cause, self._pointer(), self.remedy, *choices]))

    def with_choices(self, more: Sequence[Choice]) -> "InputError":
        """The same refusal with further ways out."""
        choices = [*self.choices, *(choice for choice in more if choice not in self.choices)]
        return InputError(
            self.cause, self.remedy, formula=self.formula, span=self.span, choices=choices
        )

    def _pointer(self) -> str:
        if self.span is None:
            return ""
        start, end = self.span
        left = max(0, start - 40)
        shown = self.formula[left : start + 40].replace("\n", " ")
        return f"  {shown}\n  {' ' * (start - left)}{'^' * min(max(end - start, 1), 40)}"

    def to_dict(self) -> Refusal:
        """The refusal as JSON data."""
        return {
            "cause": self.cause,
            "remedy": self.remedy,
            "span": self.span,
            "choices": list(self.choices),
        }


def not_a_table(what: str) -> InputError:
    """The refusal of a file that holds something else."""
    return InputError(
        f"This is not a table: it looks like {what}.",
        "Use rows and columns of numbers, as CSV, plain text or a workbook (.xlsx, .xls, .ods).",
    )
