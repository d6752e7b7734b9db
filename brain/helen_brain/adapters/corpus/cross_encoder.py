"""A model that reads a question and a text together, and scores the pair."""

import math
from collections.abc import Callable
from functools import cache

import numpy as np

from helen_brain.adapters.encoder import Encoder

_erf = np.vectorize(math.erf)
# By family: the hidden layer over the first token, its activation, and the output layer.
_HEADS: dict[str, tuple[str, Callable[[np.ndarray], np.ndarray], str]] = {
    "bert": ("pooler.dense", np.tanh, "classifier"),
    "electra": ("classifier.dense", lambda x: x * (1 + _erf(x / math.sqrt(2))) / 2, "classifier.out_proj"),
}


class CrossEncoder:
    def __init__(self, model: str) -> None:
        self._encoder = Encoder(model)
        self._layers = next(head for head in _HEADS.values() if f"{head[0]}.weight" in self._encoder.head)

    def log_odds(self, question: str, text: str) -> float:
        hidden, activation, output = self._layers
        first_token = self._encoder.encode(question, text)[0]
        return float(self._linear(output, activation(self._linear(hidden, first_token)))[0])

    def _linear(self, layer: str, vector: np.ndarray) -> np.ndarray:
        head = self._encoder.head
        return np.asarray(np.vecdot(head[f"{layer}.weight"], vector) + head[f"{layer}.bias"])


# A reload makes a new corpus, which need not wait for the same model again.
shared_cross_encoder = cache(CrossEncoder)
