"""Counts, lists and quotations as they are written in a sentence."""

from collections.abc import Sequence


def quoted(text: str) -> str:
    """A cell or a name, cut short and in quotes."""
    text = " ".join(text[:200].split())
    return f"“{text if len(text) <= 40 else text[:39] + '…'}”"


def counted(count: int, noun: str) -> str:
    """A count with its noun, such as "1 row" or "2,000 rows"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: list[str], total: int | None = None) -> str:
    """Items as "a, b and c", or as "a, b and 7 more" if they are the first of a larger total."""
    if total is not None and total > len(items):
        items = [*items, f"{total - len(items):,} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def numbered(noun: str, numbers: Sequence[int]) -> str:
    """Such as "line 3", "lines 3 to 9" or "lines 3, 5, 9, 11 and 2 more"."""
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"{noun}s {numbers[0]:,} to {numbers[-1]:,}"
    shown = listed([f"{number:,}" for number in numbers[:4]], len(numbers))
    return f"{noun}{'' if len(numbers) == 1 else 's'} {shown}"
