"""Take a curve and its bands from the fitted response back to the column that it is made of."""

from collections.abc import Callable
from fractions import Fraction

import numpy as np

from normaleq.design.limbs import Floats
from normaleq.plots.fit.model_curves import ModelCurve

_HALVINGS = 24


def _distances(undo: Callable[[Floats], Floats], centre: Floats, half: Floats) -> Floats:
    """How far a band reaches below the curve and above it, once both are undone.

    Where an edge has no way back, as past 0 for 1/y or sqrt(y), the band ends where the way does.
    """
    middle, steps = undo(centre), np.array([-half, half])
    if np.isnan(half).all():
        return steps
    rising = undo(centre + half * 2.0**-_HALVINGS) >= middle
    ways = np.array([[-1], [1]]) * np.where(rising, 1, -1)

    def reach(shares: Floats) -> Floats:
        return np.asarray(ways * (undo(centre + shares * steps) - middle))

    shares = np.where(reach(np.ones(1)) >= 0, 1.0, 0.0)
    for halving in range(1, 1 if shares.all() else _HALVINGS):
        further = np.minimum(shares + 2.0**-halving, 1)
        shares = np.where(reach(further) >= 0, further, shares)
    found = reach(shares)
    return np.where(rising, found, found[::-1])


def undone(curve: ModelCurve, undo: Callable[[Floats], Floats]) -> ModelCurve:
    """The same curve in other units, in which its bands are no longer symmetric."""
    centre = curve.counted_from(Fraction(0)).y
    inner, outer = (_distances(undo, centre, half) for half in (curve.confidence, curve.prediction))
    return ModelCurve(curve.x, undo(centre), inner, outer)
