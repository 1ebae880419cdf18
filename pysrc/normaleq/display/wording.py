"""Counts and lists as they are written in a sentence."""


def counted(count: int, noun: str) -> str:
    """A count with its noun, such as "1 row" or "2,000 rows"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: list[str], total: int | None = None) -> str:
    """Items as "a, b and c", or as "a, b and 7 more" if they are the first of a larger total."""
    if total is not None and total > len(items):
        items = [*items, f"{total - len(items):,} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
