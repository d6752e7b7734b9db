"""Where the sorter places a sentence: a model's vectors, and the prototypes that were made with that model."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from helen_brain.adapters.corpus.embedder import Embedder, Vector, unit
from helen_brain.adapters.encoder import Encoder
from helen_brain.language.catalog import ENGLISH
from helen_brain.language.words import WRITTEN_WORD

ENGLISH_MODEL = "Xenova/all-MiniLM-L6-v2"
# It puts a sentence beside its translation, so the English examples serve every language.
MULTILINGUAL_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_END_WORDS = 20  # a long text says what it wants at one end or the other
_OPENING_SHARE = 0.3


@dataclass(frozen=True)
class Space:
    model: str
    by_token: Callable[[str], Vector]  # it loads its model on first use
    prototypes: Path  # made by benchmarks/sorter_prototypes.py
    talk_handicap: float  # what talk must win by, since a model's word on an order costs more than a refusal of talk

    def topic(self, text: str) -> Vector:
        return unit(self.by_token(text).mean(axis=0))

    def features(self, text: str) -> Vector:
        """A unit vector. The mean of the tokens gives the topic, and the first two tell an order from a question."""
        words = WRITTEN_WORD.findall(text.lower().replace("’", "'"))
        tokens = self.by_token(" ".join([*words[:_END_WORDS], *words[_END_WORDS:][-_END_WORDS:]]))
        parts = (tokens.mean(axis=0), 1 - _OPENING_SHARE), (tokens[1:3].mean(axis=0), _OPENING_SHARE)
        return np.concatenate([unit(part) * share**0.5 for part, share in parts])


@cache
def space_for(language: str) -> Space:
    if language == ENGLISH:
        return Space(ENGLISH_MODEL, Embedder(ENGLISH_MODEL).by_token, Path(__file__).with_name("english.npz"), 0.14)
    encoder = cache(lambda: Encoder(MULTILINGUAL_MODEL))
    return Space(
        MULTILINGUAL_MODEL, lambda text: encoder().encode(text), Path(__file__).with_name("multilingual.npz"), 0.25
    )
