"""What each piece of the steps is made from, so that the page can light it and its sources.

A mark is up to three attributes:

- `data-rows` is the number of the piece's row of the table, or "all" for a sum over the rows used.
- `data-piece` names it within that row: c2 is the cell in the table's column 2, a0 the entry in
  column 0 of [A b], w the weight, and p0,1 the product of a0 and a1, or the sum of those products.
  A piece with no name, such as an equation or a residual, stands for its whole row.
- `data-from` names the pieces that it is made from, down to the cells.
"""

from collections.abc import Sequence

from normaleq.design.matrix import Design
from normaleq.steps.expressions import Expression, Scalar
from normaleq.typeset import nodes as m


class Marks:
    """Makes the marks for the rows that are shown. A gap, which is None, gets no mark."""

    def __init__(self, design: Design, places: Sequence[int | None]) -> None:
        self._places = places
        self.rows = [{} if p is None else {"data-rows": str(design.rows[p] + 1)} for p in places]
        """For each row, the mark of a piece that stands for the whole of it."""
        cell = {column.name: f"c{index}" for index, column in enumerate(design.table.columns)}
        terms = (*design.terms, design.response)
        self._cells = [[cell[name] for name in term.columns] for term in terms]
        self._weight_cells = [cell[design.weights]] if design.weights else []

    def entries(self, columns: Sequence[int | None]) -> list[list[m.Attributes]]:
        """For each row, the marks of its entries in some columns of [A b]."""
        pieces = [{} if t is None else _piece(f"a{t}", self._cells[t]) for t in columns]
        return [[row | piece if row and piece else {} for piece in pieces] for row in self.rows]

    def weight(self, place: int) -> m.Attributes:
        """The mark of an entry on the diagonal of W."""
        return self.rows[self._places.index(place)] | _piece("w", self._weight_cells)

    def sum(self, i: int, j: int) -> m.Attributes:
        """The mark of an entry of [AᵀA Aᵀb]."""
        sources = [f"a{i}", f"a{j}", "w", *self._cells[i], *self._cells[j], *self._weight_cells]
        return {"data-rows": "all"} | _piece(f"p{min(i, j)},{max(i, j)}", sources)

    def terms(
        self, terms: Sequence[Scalar | None], entry: tuple[int, int] | None = None
    ) -> Sequence[Scalar | None]:
        """The terms of a sum over the rows, marked. `entry` is where it stands in [AᵀA Aᵀb].

        A lone term stays as it is, so that a line can tell when the total only repeats it.
        """
        if len(terms) == 1:
            return terms
        shared = self.sum(*entry) if entry else {}
        return [
            term and Expression([m.marked(term.math, shared | row)], term.value)
            for row, term in zip(self.rows, terms, strict=True)
        ]


def _piece(name: str, sources: Sequence[str]) -> m.Attributes:
    return {"data-piece": name, "data-from": " ".join(dict.fromkeys(sources))}
