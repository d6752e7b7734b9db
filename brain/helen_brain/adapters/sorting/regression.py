"""Kernel ridge regression over unit vectors. It is solved in one step, with no training loop."""

import numpy as np

from helen_brain.adapters.corpus.embedder import Vector

_SHARPNESS = 2.0
_RIDGE = 0.1


def fit(vectors: Vector, targets: Vector) -> Vector:
    """A row of weights for each vector."""
    gram = _kernel(vectors @ vectors.T)
    gram[np.diag_indices_from(gram)] += _RIDGE
    return np.asarray(np.linalg.solve(gram, targets), np.float32)


def likeness(vectors: Vector, vector: Vector) -> Vector:
    # Unlike a matrix product, vecdot wakes no pool of BLAS threads.
    return _kernel(np.vecdot(vectors, vector))


def _kernel(cosines: Vector) -> Vector:
    return np.asarray(np.exp(_SHARPNESS * (cosines - 1)))
