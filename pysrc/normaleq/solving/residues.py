"""Tell a true zero from a tiny number in an elimination that is run in decimals.

No number of digits can show that a value is 0. But the exact value is a ratio of whole
numbers, whose remainder by a prime is cheap to follow: if that is not 0, neither is the value.
"""

import numpy as np

from normaleq.design.limbs import BigIntegers

PRIMES = (2147390107, 2147390111)
"""Below 2^31, so that products fit 64 bits. A second serves if the first divides a pivot."""


class Residues:
    """The rows of an elimination modulo a prime, worked out only when they are asked for."""

    def __init__(self, gram: BigIntegers, prime: int) -> None:
        self.prime = prime
        self.rows = (gram % prime).astype(np.int64)
        self.applied = 0

    def is_zero(self, pivots: list[int], i: int, j: int) -> bool:
        """Whether x[j] in column i's fit by the pivots has no remainder; or its SSE, if j is i.

        A cleared column is reused for the multiples of its pivot's row, so row i holds both.
        """
        rows, prime = self.rows, self.prime
        for k in pivots[self.applied :]:
            factors = rows[k, k + 1 :] * pow(int(rows[k, k]), prime - 2, prime) % prime
            rows[k, k], rows[k + 1 :, k] = 1, 0
            rows[k + 1 :] = (rows[k + 1 :] - np.outer(factors, rows[k])) % prime
        self.applied = len(pivots)
        return not rows[i, j]
