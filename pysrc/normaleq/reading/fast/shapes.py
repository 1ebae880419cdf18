"""The shapes and the digits of many cells at once, eight bytes to an operation."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from operator import or_
from typing import Any

import numpy as np
from numpy.typing import NDArray

from normaleq.reading.cells import Places, places
from normaleq.reading.fast.packed import Words, distinct, look_up

_EACH_BYTE = 0x0101010101010101


class WordShapes:
    """Shapes of many cells, held as 64-bit words. The words passed in are used up."""

    def __init__(self, words: Words, quoted: bool) -> None:
        self._digits = [_take_digits(word) for word in words]
        self.ids, examples = distinct(words)
        packed = np.stack([word[examples] for word in reversed(words)], axis=1).astype("<u8")
        texts = packed.view(f"V{8 * len(words)}").ravel().tolist()
        shapes = [text.lstrip(b"\0").decode() for text in texts]
        self.shapes = [_blank_quotes(shape) for shape in shapes] if quoted else shapes

    def field(self, wanted: Sequence[Places]) -> NDArray[np.int64]:
        plan = _plan(tuple(self.shapes), tuple(wanted), len(self._digits))
        total = None
        for digits, (moves, weights) in zip(self._digits, plan, strict=True):
            packed = None
            for shift, masks in moves.items():
                part = digits & look_up(masks, self.ids, np.uint64)
                if shift:
                    part <<= shift
                packed = part if packed is None else np.bitwise_or(packed, part, out=packed)
            if packed is not None:
                _join_digits(packed)
                if weights != [1]:
                    packed *= look_up(weights, self.ids, np.uint64)
                total = packed if total is None else np.add(total, packed, out=total)
        return np.zeros(len(self.ids), np.int64) if total is None else total.view(np.int64)

    def spread(self, values: Sequence[int], dtype: type[np.integer[Any]]) -> NDArray[Any]:
        found = look_up(values, self.ids, dtype)
        return found if len(found) == len(self.ids) else np.full(len(self.ids), found[0], dtype)


def _blank_quotes(shape: str) -> str:
    """A shape with spaces for the quotes round it, so that its digits stay in their places."""
    inner = shape.strip()
    quoted = len(inner) > 1 and inner[0] == '"' == inner[-1]
    return shape.replace(inner, f" {inner[1:-1]} ", 1) if quoted else shape


def _take_digits(word: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """Turn each digit of a word into the character 0, and return the digits' values."""
    values: NDArray[np.uint64] = word ^ np.uint64(0x30 * _EACH_BYTE)
    flags = values & (0x7F * _EACH_BYTE)
    flags += 0x76 * _EACH_BYTE  # Carries into a byte's top bit from 10 upwards.
    flags |= values
    flags &= 0x80 * _EACH_BYTE
    flags >>= 7
    flags += 0x0F * _EACH_BYTE  # 0x0F for a digit, 0x10 for anything else.
    values &= flags
    values &= 0x0F * _EACH_BYTE
    word ^= values
    return values


def _join_digits(word: NDArray[np.uint64]) -> None:
    """Turn eight digit values, the first in the lowest byte, into their number."""
    word *= 10 << 8 | 1
    word >>= 8
    word &= 0x00FF00FF00FF00FF
    word *= 100 << 16 | 1
    word >>= 16
    word &= 0x0000FFFF0000FFFF
    word *= 10_000 << 32 | 1
    word >>= 32


@lru_cache(maxsize=256)
def _plan(
    shapes: tuple[str, ...], wanted: tuple[Places, ...], count: int
) -> list[tuple[dict[int, list[int]], list[int]]]:
    """For each word: the masks, by shift, that close up the wanted digits, and their weights.

    A list has a value for each shape, or a single one where that serves them all.
    """
    chosen = list(map(_moves, shapes, wanted))
    present = [_moves(shape, places(shape, (0, len(shape)))) for shape in shapes]
    plan = []
    for word in range(count):
        owns = [moves.get(word, {}) for moves, _ in chosen]
        digits = [sum(moves.get(word, {}).values()) for moves, _ in present]
        shifts = {}
        for shift in set().union(*owns):
            masks = [own.get(shift, 0) for own in owns]
            union = reduce(or_, masks)
            shifts[shift] = [union] if [union & each for each in digits] == masks else masks
        weights = [weight.get(word, 0) for _, weight in chosen]
        used = set(weights) - {0}
        plan.append((shifts, weights if len(used) > 1 else list(used)))
    return plan


@lru_cache(maxsize=4096)
def _moves(shape: str, wanted: Places) -> tuple[dict[int, dict[int, int]], dict[int, int]]:
    """By word, one shape's masks for each shift, and the weight of the word's last digit."""
    moves: dict[int, dict[int, int]] = {}
    firsts: dict[int, int] = {}
    for power, index in enumerate(reversed(wanted)):
        word, offset = divmod(len(shape[index + 1 :].encode()), 8)
        shift = 8 * (offset - (power - firsts.setdefault(word, power)))
        masks = moves.setdefault(word, {})
        masks[shift] = masks.get(shift, 0) | 0xFF << 8 * (7 - offset)
    return moves, {word: 10**power for word, power in firsts.items()}
