"""The pipeline from a table to its statistics. Every interface calls this."""

from dataclasses import dataclass
from functools import cached_property

from normaleq.design.matrix import Design, Specification, build_design
from normaleq.solving.block_cache import BlockCache, sum_blocks
from normaleq.solving.solution import Solution, solve
from normaleq.stats.inference import Inference, infer
from normaleq.stats.influence import Influence, influence
from normaleq.stats.outlier import Outlier, find_outlier
from normaleq.stats.shown_digits import Precision, choose_precision
from normaleq.table import Progress, Table


@dataclass(frozen=True, eq=False)
class Analysis:
    """One model fitted to one table."""

    design: Design
    solution: Solution
    inference: Inference
    influence: Influence

    @cached_property
    def outlier(self) -> Outlier | None:
        """The row that dominates the fit, if one does."""
        return find_outlier(self.design, self.solution, self.influence)

    @cached_property
    def precision(self) -> Precision:
        """How many digits to show of this fit."""
        return choose_precision(self.design, self.solution, self.influence.largest)


def analyse_design(
    design: Design,
    level: float,
    progress: Progress = lambda _: None,
    cache: BlockCache | None = None,
) -> Analysis:
    """Fit a design. A cache that has seen the table before an edit saves summing it all again."""
    cache = cache or BlockCache()
    solution = solve(design, sum_blocks(design, cache, lambda done: progress(done / 2)))
    inference = infer(design, solution, level)
    measures = influence(design, solution, cache, lambda done: progress((1 + done) / 2))
    return Analysis(design, solution, inference, measures)


def analyse(
    table: Table,
    specification: Specification,
    level: float = 0.95,
    progress: Progress = lambda _: None,
    cache: BlockCache | None = None,
) -> Analysis:
    """Fit a model to a table."""
    return analyse_design(build_design(table, specification), level, progress, cache)
