"""Reads a Transformers checkpoint without PyTorch."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  (teaches NumPy bfloat16)
import numpy as np
from numpy.typing import NDArray
from rich.console import Console
from rich.progress import track
from safetensors import safe_open

from helen_brain.errors import HelenError


def read_json(path: Path) -> Any:
    if not path.exists():
        raise HelenError(f"{path.parent} has no {path.name}. Name a whole Transformers checkpoint.")
    return json.loads(path.read_bytes())


def tensors(folder: Path, label: str) -> Iterator[tuple[str, NDArray[np.float32]]]:
    """Each tensor in turn, behind a progress bar."""
    shards = [safe_open(path, "numpy") for path in sorted(folder.glob("model*.safetensors"))]
    if not shards:
        raise HelenError(f"{folder} has no model.safetensors. Name a checkpoint in that format.")
    named = [(shard, name) for shard in shards for name in shard.keys()]  # noqa: SIM118
    for shard, name in track(named, f"Converting {label}", console=Console(stderr=True)):
        yield name, shard.get_tensor(name).astype(np.float32)


def vocabulary(tokenizer: dict[str, Any], size: int) -> list[str]:
    """The text of every token id in a `tokenizer.json`, padded to the size of the embedding."""
    known = tokenizer["model"]["vocab"]  # a unigram model lists its pieces in order, with their scores
    is_unigram = isinstance(known, list)
    by_id = dict(enumerate(text for text, _ in known)) if is_unigram else {index: text for text, index in known.items()}
    by_id |= {token["id"]: token["content"] for token in tokenizer["added_tokens"]}
    return [by_id.get(index, f"[PAD{index}]") for index in range(size)]
