"""Finds the words of a text that answer a question, with a model trained on SQuAD 2.0 to tell when none do."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from helen_brain.core.quotes import Span
from helen_brain.errors import HelenError
from helen_brain.models.store import reader_files

_MOST_TOKENS = 256
_LONGEST_ANSWER_TOKENS = 30


class Reader:
    def __init__(self, model: str) -> None:
        from ctranslate2 import Encoder
        from tokenizers import Tokenizer

        folder = reader_files(model)
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._encoder = Encoder(str(folder), compute_type="int8", intra_threads=1)
            with np.load(folder / "head.npz") as head:
                self._weight, self._bias = head["weight"], head["bias"]
        except Exception as error:  # neither library has a narrower base class
            raise HelenError(f"The notes model {model} did not load. Delete {folder} to convert it again.") from error
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)

    def read(self, question: str, parts: Sequence[str]) -> list[Span]:
        """The best answer within each part, which are read as one text."""
        text = " ".join(parts)
        pair = self._tokenizer.encode(question, text)
        states = np.array(self._encoder.forward_batch([pair.ids]).last_hidden_state)[0]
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
