"""Turns a BERT or ELECTRA into CTranslate2's format. The stock converter needs PyTorch."""

import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import Activation, EmbeddingsMerge, TransformerEncoderModelSpec, TransformerEncoderSpec

from helen_brain.models.checkpoint import read_json, tensors, vocabulary


def convert_encoder(source: Path, target: Path, label: str) -> None:
    """CTranslate2 has no place for the layers above the encoder, so they are kept in `head.npz`."""
    config = read_json(source / "config.json")
    weights = {name.removeprefix(f"{config['model_type']}."): tensor for name, tensor in tensors(source, label)}
    encoder = TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=EmbeddingsMerge.ADD,
    )

    def take(name: str, *layers: str) -> Any:
        return np.concatenate([weights.pop(f"{layer}.{name}") for layer in layers])

    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = take("weight", "embeddings.word_embeddings")
    encoder.embeddings[1].weight = take("weight", "embeddings.token_type_embeddings")
    encoder.position_encodings.encodings = take("weight", "embeddings.position_embeddings")
    norms = [(encoder.layernorm_embedding, "embeddings")]
    for index, layer in enumerate(encoder.layer):
        name, attention = f"encoder.layer.{index}", layer.self_attention
        norms += [(attention.layer_norm, f"{name}.attention.output"), (layer.ffn.layer_norm, f"{name}.output")]
        for linear, stack in (
            (attention.linear[0], [f"{name}.attention.self.{part}" for part in ("query", "key", "value")]),
            (attention.linear[1], [f"{name}.attention.output.dense"]),
            (layer.ffn.linear_0, [f"{name}.intermediate.dense"]),
            (layer.ffn.linear_1, [f"{name}.output.dense"]),
        ):
            linear.weight, linear.bias = take("weight", *stack), take("bias", *stack)
    for norm, name in norms:
        norm.gamma, norm.beta = take("weight", f"{name}.LayerNorm"), take("bias", f"{name}.LayerNorm")

    spec = TransformerEncoderModelSpec(encoder)
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    spec.register_vocabulary(vocabulary(read_json(source / "tokenizer.json"), config["vocab_size"]))
    spec.validate()
    spec.optimize(quantization="int8")
    target.mkdir()
    spec.save(str(target))
    np.savez(target / "head.npz", allow_pickle=False, **weights)
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")
