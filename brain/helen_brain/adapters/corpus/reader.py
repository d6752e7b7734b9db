"""Finds the words of a text that answer a question, with a model trained on SQuAD 2.0 to tell when none do."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from helen_brain.models.store import encoder_files

READER = "deepset/tinyroberta-squad2"
_MOST_TOKENS = 320
_LONGEST_ANSWER_TOKENS = 30


@dataclass(frozen=True)
class Span:
    start: int  # in characters
    end: int
    margin: float  # the log of its odds against there being no answer


class PairEncoder:
    def __init__(self, model: str) -> None:
        from ctranslate2 import Encoder
        from tokenizers import Tokenizer

        folder = encoder_files(model)
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(_MOST_TOKENS)
        self.head: dict[str, NDArray[np.float32]] = dict(np.load(folder / "head.npz"))
        self._encoder = Encoder(str(folder), compute_type="int8", intra_threads=1)

    def encode(self, question, text):
        pair = self.tokenizer.encode(question, text)
        output = self._encoder.forward_batch([pair.ids], token_type_ids=[pair.type_ids])
        return pair, np.array(output.last_hidden_state)[0]


loaded = cache(PairEncoder)


def read(question: str, text: str) -> Span:
    model = loaded(READER)
    pair, states = model.encode(question, text)
    starts, ends = (np.vecdot(states[:, None], model.head["qa_outputs.weight"]) + model.head["qa_outputs.bias"]).T
    inside = np.array([sequence == 1 for sequence in pair.sequence_ids])
    allowed = np.tril(np.triu(np.outer(inside, inside)), _LONGEST_ANSWER_TOKENS)
    scores = np.where(allowed, np.add.outer(starts, ends), -np.inf)
    first, last = np.unravel_index(scores.argmax(), scores.shape)
    return Span(pair.offsets[first][0], pair.offsets[last][1], float(scores[first, last] - starts[0] - ends[0]))
