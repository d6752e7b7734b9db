"""A sentence as the sorter sees it."""

import numpy as np

from helen_brain.adapters.corpus.embedder import Embedder, Vector
from helen_brain.language.words import plain

MODEL = "Xenova/all-MiniLM-L6-v2"  # the prototypes are its vectors, so the notes' model does not replace it
_END_WORDS = 20  # a long text says what it wants at one end or the other
_OPENING_SHARE = 0.3


def features(text: str, embedder: Embedder) -> Vector:
    """A unit vector. The mean of the tokens gives the topic, and the first two tell an order from a question."""
    words = plain(text).split()
    tokens = embedder.by_token(" ".join([*words[:_END_WORDS], *words[_END_WORDS:][-_END_WORDS:]]))
    parts = (tokens.mean(axis=0), 1 - _OPENING_SHARE), (tokens[1:3].mean(axis=0), _OPENING_SHARE)
    return np.concatenate([part * np.float32(share**0.5 / np.linalg.norm(part)) for part, share in parts])
