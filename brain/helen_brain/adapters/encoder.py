"""A BERT or ELECTRA checkpoint on CTranslate2, which gives a vector for each token."""

import numpy as np
from numpy.typing import NDArray

from helen_brain.errors import HelenError
from helen_brain.models.store import encoder_files

_MOST_TOKENS = 256


class Encoder:
    def __init__(self, model: str) -> None:
        import ctranslate2
        from tokenizers import Tokenizer

        folder = encoder_files(model)
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._encoder = ctranslate2.Encoder(str(folder), compute_type="int8", intra_threads=1)
            with np.load(folder / "head.npz") as head:
                self.head: dict[str, NDArray[np.float32]] = dict(head)
        except Exception as error:  # neither library has a narrower base class
            raise HelenError(f"The model {model} did not load. Delete {folder} to convert it again.") from error
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)

    def encode(self, text: str, second: str | None = None) -> NDArray[np.float32]:
        """Of one text, or of a pair."""
        tokens = self._tokenizer.encode(text, second)
        output = self._encoder.forward_batch([tokens.ids], token_type_ids=[tokens.type_ids])
        return np.asarray(np.array(output.last_hidden_state)[0])
