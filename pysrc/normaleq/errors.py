"""The one exception for input that is refused."""

from collections.abc import Sequence
from typing import Any, TypedDict


class Choice(TypedDict):
    """One way to read an ambiguous file."""

    label: str
    options: dict[str, Any]


class Refusal(TypedDict):
    """An `InputError` as the page gets it."""

    cause: str
    remedy: str
    span: tuple[int, int] | None
    choices: list[Choice]


class InputError(ValueError):
    """Input that cannot be used: why not, and what to do about it.

    `span` is the place in a formula, as start and end offsets. `choices` lists the
    ways to read an ambiguous file.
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
        super().__init__("\n".join(filter(None, [cause, self._pointer(), remedy])))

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
