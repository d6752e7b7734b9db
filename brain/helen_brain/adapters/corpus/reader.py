"""Finds the words of a text that answer a question, with a model trained on SQuAD 2.0 to tell when none do."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from helen_brain.adapters.encoder import Encoder
from helen_brain.core.quotes import Span
from helen_brain.errors import HelenError

_LONGEST_ANSWER_TOKENS = 30


class Reader:
    def __init__(self, model: str) -> None:
        self._encoder = Encoder(model)
        if "qa_outputs.weight" not in self._encoder.head:
            raise HelenError(f"{model} is not a reader. Name one that is, such as deepset/tinyroberta-squad2.")
        self._weight, self._bias = self._encoder.head["qa_outputs.weight"], self._encoder.head["qa_outputs.bias"]

    def read(self, question: str, parts: Sequence[str]) -> list[Span]:
        """The best answer within each part, which are read as one text."""
        text = " ".join(parts)
        pair, states = self._encoder.encode(question, text)
        starts, ends = (np.vecdot(states[:, None], self._weight) + self._bias).T
        margins = np.add.outer(starts, ends) - starts[0] - ends[0]
        in_text, offsets = np.array(pair.sequence_ids) == 1, np.array(pair.offsets)
        spans, begin = [], 0
        for part in parts:
            inside = in_text & (offsets[:, 1] > begin) & (offsets[:, 1] <= begin + len(part))
            scores = np.where(np.tril(np.triu(np.outer(inside, inside)), _LONGEST_ANSWER_TOKENS), margins, -np.inf)
            first, last = np.unravel_index(scores.argmax(), scores.shape)
            spans.append(Span(text[offsets[first, 0] : offsets[last, 1]], float(scores[first, last])))
            begin += len(part) + 1
        return spans


# A reload makes a new corpus, which need not wait for the same model again.
shared_reader = cache(Reader)
