"""Tells which everyday request an English sentence is, by weights that benchmarks/purpose_weights.py makes."""

from functools import cache
from pathlib import Path

import numpy as np

from helen_brain.adapters.corpus.embedder import Vector

WEIGHTS = Path(__file__).with_name("purposes.npz")
LEAST_CHANCE = 0.5


def purpose_of(features: Vector) -> str:
    """A name in `purposes.yaml`, or "" if it is none of them or may be another."""
    purposes, weights = _learnt()
    scores = np.vecdot(weights, np.append(features, np.float32(1)))
    chance = 1 / np.exp(scores - scores.max()).sum()
    return purposes[scores.argmax()] if chance >= LEAST_CHANCE else ""


@cache
def _learnt() -> tuple[list[str], Vector]:
    with np.load(WEIGHTS) as stored:
        return stored["purposes"].tolist(), stored["weights"].astype(np.float32)
