"""Keep blocks of [A b] with their sums, so that an edit sums only the block that it touched."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from normaleq.design.cell_values import BLOCK_ROWS, blocks, same_cells
from normaleq.design.matrix import Block, Design
from normaleq.solving.linear_combinations import ColumnCombiner
from normaleq.solving.normal_equations import NormalEquations, form_normal_equations
from normaleq.solving.work_limits import check_powers
from normaleq.table import Progress

_MOST_ENTRIES = 4_000_000
"""Of a larger A only the first block is kept, and the others are evaluated again for each pass."""


@dataclass(frozen=True, eq=False)
class PreparedBlock:
    """A block with what a fit derives from it, each computed at its first use."""

    block: Block

    @cached_property
    def equations(self) -> NormalEquations:
        """The normal equations of these rows alone."""
        return form_normal_equations(self.block)

    @cached_property
    def combiner(self) -> ColumnCombiner:
        """What computes these rows' fitted values, residuals and leverages."""
        return ColumnCombiner([column.exact for column in self.block.columns])


_Kept = dict[int, PreparedBlock]


def _model_key(design: Design) -> Hashable:
    return design.terms, design.response, design.weights


def _unchanged(design: Design, earlier: Design, kept: _Kept) -> _Kept:
    """Those of an earlier design's blocks whose rows and cells are the same in this one."""
    pairs = [(column, earlier.columns[name]) for name, column in design.columns.items()]
    both = zip(blocks(design.rows), blocks(earlier.rows), strict=False)
    return {
        number: kept[number]
        for number, (rows, old_rows) in enumerate(both)
        if number in kept
        and np.array_equal(rows, old_rows)
        and all(same_cells(*pair, rows) for pair in pairs)
    }


class BlockCache:
    """The blocks of the latest design of each model. A session keeps one between fits."""

    def __init__(self) -> None:
        self._models: dict[Hashable, tuple[Design, _Kept]] = {}

    def _kept_for(self, design: Design) -> _Kept:
        key = _model_key(design)
        earlier, kept = self._models.get(key, (design, {}))
        if earlier is not design:
            kept = _unchanged(design, earlier, kept)
        self._models[key] = design, kept
        return kept

    def blocks(self, design: Design) -> Iterator[PreparedBlock]:
        """All the rows used, a block at a time. Only blocks that are not kept are evaluated."""
        kept = self._kept_for(design)
        for number in range(len(blocks(design.rows))):
            block = kept.get(number) or PreparedBlock(design.numbered_block(number))
            if not number or len(design.rows) * len(design.terms) <= _MOST_ENTRIES:
                kept[number] = block
            yield block

    def drop_lone_blocks(self) -> None:
        """Free each model that has only one block kept, which would save an edit little."""
        self._models = {key: entry for key, entry in self._models.items() if len(entry[1]) > 1}

    def keep_only(self, designs: Iterable[Design]) -> None:
        """Free all but the blocks that an edit of these designs could reuse."""
        wanted = set(map(_model_key, designs))
        self._models = {key: entry for key, entry in self._models.items() if key in wanted}
        self.drop_lone_blocks()


def sum_blocks(design: Design, cache: BlockCache, progress: Progress) -> NormalEquations:
    """The normal equations of all the rows used."""
    check_powers(design)
    prepared = cache.blocks(design)
    total = next(prepared).equations
    for block in prepared:
        progress((total.count + BLOCK_ROWS / 2) / (len(design.rows) + BLOCK_ROWS))
        total += block.equations
    return total
