"""Sentence vectors from a MiniLM model on ONNX Runtime."""

import threading
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from helen_brain.errors import HelenError
from helen_brain.models.fetch import fetch

if TYPE_CHECKING:
    from onnxruntime import InferenceSession
    from tokenizers import Tokenizer

Vector = NDArray[np.float32]

_WEIGHTS = "onnx/model.onnx"
_TOKENIZER = "tokenizer.json"
_MOST_TOKENS = 256


class Embedder:
    """Loads on first use. It keeps no state between calls, so a search need not queue behind indexing."""

    def __init__(self, model: str) -> None:
        self.model = model
        self._loading = threading.Lock()
        self._loaded: tuple[Tokenizer, InferenceSession] | None = None

    def load(self) -> "tuple[Tokenizer, InferenceSession]":
        with self._loading:
            self._loaded = self._loaded or _load(self.model)
            return self._loaded

    def embed(self, text: str) -> Vector:
        """A vector of length one."""
        return unit(self.by_token(text).mean(axis=0))

    def by_token(self, text: str) -> Vector:
        tokenizer, session = self.load()
        ids = np.array([tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        outputs = session.run(None, {wanted.name: inputs[wanted.name] for wanted in session.get_inputs()})
        return np.asarray(outputs[0][0])


def unit(vectors: Vector) -> Vector:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True), dtype=np.float32)


def _load(model: str) -> "tuple[Tokenizer, InferenceSession]":
    import onnxruntime
    from tokenizers import Tokenizer

    folder = fetch(model, [_WEIGHTS, _TOKENIZER])
    options = onnxruntime.SessionOptions()
    # With one thread there is no pool to spin: the work runs on the caller's, and speech keeps the other cores.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    try:
        tokenizer = Tokenizer.from_file(str(folder / _TOKENIZER))
        session = onnxruntime.InferenceSession(folder / _WEIGHTS, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # neither library has a narrower base class
        remedy = f"Choose one that has {_WEIGHTS} and {_TOKENIZER}"
        raise HelenError(f"The model {model} did not load: {str(error).splitlines()[0]}. {remedy}.") from error
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MOST_TOKENS)
    return tokenizer, session
