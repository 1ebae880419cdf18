"""Cells packed into 64-bit words, and quick ways to group them and look things up for them.

In WebAssembly an arithmetic step costs under 1 ns an element, `bytes.translate` 1.4 ns,
indexing 6 ns and `take` 12 ns, which is why the code here prefers them in that order.
"""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from normaleq.reading.cells import Ids

Words = list[NDArray[np.uint64]]
"""The last eight bytes of each cell, then the eight before those, and so on."""
Indexes = NDArray[np.intp]
Bytes = NDArray[np.uint8]

_GOLDEN = 0x9E3779B97F4A7C15
_ONES = np.uint64(2**64 - 1)


def translate(values: Bytes, table: bytes) -> Bytes:
    """Each byte replaced by its entry in a table of up to 256."""
    return np.frombuffer(bytearray(values.data).translate(table.ljust(256, b"\0")), np.uint8)


def is_one_of(values: Bytes, members: Iterable[int]) -> NDArray[np.bool_]:
    """Which bytes are among the members."""
    table = bytearray(256)
    for member in members:
        table[member] = 1
    return translate(values, bytes(table)).view(np.bool_)


def look_up(values: Sequence[int], ids: Ids, dtype: type[np.integer[Any]]) -> NDArray[Any]:
    """values[ids], or just one element if all values are the same."""
    table = np.array(values, dtype)
    if len(set(values)) == 1:
        return table[:1]
    if ids.dtype == np.uint8 and min(values) >= -128 and max(values) < 128:
        small = translate(ids.view(np.uint8), table.astype(np.int8).tobytes())
        return small.view(np.int8).astype(dtype)
    return table[ids.astype(np.intp, copy=False)]


def gather(data: bytes, ends: Indexes, lengths: Ids, count: int) -> Words:
    """The last `count` words of each cell, with zeros for the bytes before its start.

    The ends ascend. NumPy counts the overlapping windows between the first and the last as
    if each had bytes of its own, and on 32 bits that count must stay under 2 GB.
    """
    size = 8 * count
    first, last = int(ends[0]), int(ends[-1])
    windows = np.ndarray((last - first + 1,), f"V{size}", data, first - size, (1,))
    found = windows[ends - first].view("<u8").reshape(-1, count)
    shortest = int(lengths.min())
    bits = lengths.astype(np.uint64)
    bits <<= 3
    words = []
    for index in range(count):
        word = found[:, count - 1 - index]
        if shortest < 8 * (index + 1):
            mask = _ONES >> (np.maximum(bits, 64 * index) - 64 * index if index else bits)
            np.invert(mask, out=mask)
            word = np.bitwise_and(mask, word, out=mask)
        words.append(np.ascontiguousarray(word))
    return words


def hashed(words: Words, bits: int, attempt: int = 0) -> NDArray[np.uint64]:
    """A hash of each cell with so many bits."""
    odd = np.uint64(_GOLDEN * (2 * attempt + 1) ** 9 % 2**64)
    mixed = words[0] * odd
    for word in words[1:]:
        mixed ^= mixed >> 29
        mixed ^= word
        mixed *= odd
    mixed >>= 64 - bits
    return mixed


def distinct(words: Words, attempt: int = 0) -> tuple[Ids, Indexes]:
    """Number equal cells alike: each cell's number, and a cell for each number.

    Cells are hashed into slots and compared with their slot's occupant. Those that
    differ from it go round again with another hash, so the result is exact.
    """
    ids, examples = _in_many_slots(words, attempt) if attempt else _in_few_slots(words)
    if len(examples) == 1:
        differs = [word != word[0] for word in words]
    else:
        indexes = ids.astype(np.intp, copy=False)
        differs = [word != word[examples][indexes] for word in words]
    if any(each.any() for each in differs):
        others = np.flatnonzero(np.any(differs, axis=0))
        other_ids, other_examples = distinct([word[others] for word in words], attempt + 1)
        if len(examples) + len(other_examples) > 256:
            ids = ids.astype(np.intp)
        ids[others] = other_ids + len(examples)
        examples = np.concatenate([examples, others[other_examples]])
    return ids, examples


def _in_few_slots(words: Words) -> tuple[Ids, Indexes]:
    slots = hashed(words, 8).astype(np.uint8)
    text = rest = slots.tobytes()
    table = bytearray(256)
    examples: list[int] = []
    while rest:  # The first cells show most slots, so little is left after one round.
        seen = bytes(dict.fromkeys(rest[:256]))
        for slot in seen:
            table[slot] = len(examples)
            examples.append(text.index(slot))
        rest = rest.translate(None, seen)
    return translate(slots, bytes(table)), np.array(examples, np.intp)


def _in_many_slots(words: Words, attempt: int) -> tuple[Ids, Indexes]:
    bits = max(8, len(words[0]).bit_length() + 1)
    slots = hashed(words, bits, attempt).astype(np.intp)
    table = np.full(1 << bits, -1, np.intp)
    table[slots] = np.arange(len(slots), dtype=np.intp)
    taken = np.flatnonzero(table >= 0)
    examples = table[taken]
    table[taken] = np.arange(len(taken), dtype=np.intp)
    return table[slots], examples
