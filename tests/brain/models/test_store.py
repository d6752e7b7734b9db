import json
import shutil

import gguf
import numpy as np
import pytest
from huggingface_hub.utils import filter_repo_objects
from safetensors.numpy import save_file

from helen_brain.adapters.llama_context import LlamaContext, Slot
from helen_brain.errors import HelenError
from helen_brain.models import fetch
from helen_brain.models.store import ChatFiles, VoiceFiles, WhisperFiles


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(fetch, "cache_folder", lambda: tmp_path / "cache")
    return tmp_path / "cache"


def test_an_interrupted_build_leaves_nothing_that_looks_finished(cache):
    def interrupted(path):
        path.write_text("half")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fetch.build_once(cache / "model", interrupted)
    assert fetch.build_once(cache / "model", lambda path: path.write_text("whole")).read_text() == "whole"
    assert fetch.build_once(cache / "model", interrupted).read_text() == "whole"


def test_only_a_finished_download_is_reused(cache, tmp_path, monkeypatch):
    attempts = []

    def download(name, patterns):
        attempts.append(name)
        (tmp_path / "weights").touch()
        if len(attempts) == 1:
            raise KeyboardInterrupt
        return tmp_path

    monkeypatch.setattr(fetch, "_download", download)
    with pytest.raises(KeyboardInterrupt):
        fetch.fetch("some/model", ["weights"])
    assert [fetch.fetch("some/model", ["weights"]) for _ in range(2)] == [tmp_path] * 2
    assert len(attempts) == 2
    (tmp_path / "weights").unlink()
    fetch.fetch("some/model", ["weights"])
    assert len(attempts) == 3


def test_a_wrong_name_is_explained(tmp_path):
    for files, fault in [
        (WhisperFiles(str(tmp_path), "int8"), "no tokenizer.json"),
        (ChatFiles(str(tmp_path)), "holds no model"),
        (ChatFiles(str(tmp_path / "gone")), "does not exist"),
        (VoiceFiles("john"), "not a Piper voice"),
    ]:
        with pytest.raises(HelenError, match=fault):
            files.get()


RELEASE = [
    "mmproj-F16.gguf",
    "imatrix.gguf",
    "BF16/Big-BF16.gguf",
    "F16/Big-F16.gguf",
    "Big-Q6_K_L.gguf",
    "Q6_K/Big-Q6_K-00002-of-00002.gguf",
    "Q6_K/Big-Q6_K-00001-of-00002.gguf",
    "quantised/small/Q4_K_M/model.gguf",
    "Big-UD-Q8_K_XL.gguf",
]


@pytest.fixture
def hub(cache, tmp_path, monkeypatch):
    """A repository of RELEASE's files, chosen by the hub client's own matching. Gives the folder of what is fetched."""

    def download(name, patterns):
        for file in filter_repo_objects(RELEASE, allow_patterns=patterns):
            (tmp_path / "hub" / file).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "hub" / file).touch()
        return tmp_path / "hub"

    monkeypatch.setattr(fetch, "_download", download)
    return tmp_path / "hub"


@pytest.mark.parametrize(("kind", "at"), [("F16", 3), ("BF16", 2), ("Q6_K", 6), ("Q4_K_M", 7), ("Q8_K", 8)])
def test_the_named_quantisation_is_found_wherever_the_release_keeps_it(hub, kind, at):
    assert ChatFiles(f"some/big:{kind}").get() == hub / RELEASE[at]


def test_a_lost_part_is_fetched_again_or_named(hub):
    files, second = ChatFiles("some/big:Q6_K"), hub / RELEASE[5]
    first = files.get()
    assert ChatFiles(str(second)).get() == first
    second.unlink()
    with pytest.raises(HelenError, match=r"00002-of-00002\.gguf is missing"):
        ChatFiles(str(first.parent)).get()
    assert not files.is_ready()
    assert files.get() == first and second.exists()


def test_a_model_in_parts_in_a_subfolder_runs(tmp_path):
    whole = gguf.GGUFReader(ChatFiles("HuggingFaceTB/SmolLM2-135M-Instruct").get())
    (tmp_path / "Q8_0").mkdir()
    writer = gguf.GGUFWriter(tmp_path / "Q8_0/small.gguf", "llama", split_max_tensors=len(whole.tensors) // 2 + 1)
    for name, field in whole.fields.items():
        if not name.startswith(("GGUF.", "general.architecture")):
            writer.add_key_value(name, field.contents(), *field.types)
    for tensor in whole.tensors:
        writer.add_tensor(tensor.name, tensor.data, raw_dtype=tensor.tensor_type)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    assert len(list(tmp_path.glob("Q8_0/*.gguf"))) == 2
    assert LlamaContext(ChatFiles(str(tmp_path)).get(), 512, on_gpu=False).read_on(Slot(), [5, 6, 7])


@pytest.mark.parametrize("family", ["qwen2", "qwen3"])
def test_a_qwen_checkpoint_converts_to_a_file_that_llama_cpp_runs(cache, tmp_path, family):
    """Random weights of that layout, with a real tokenizer."""
    folder, width = tmp_path / family, 64
    shutil.copytree(
        fetch.fetch("HuggingFaceTB/SmolLM2-135M-Instruct", ["tokenizer*.json"]),
        folder,
        ignore=shutil.ignore_patterns("*.safetensors"),
    )
    config = {"model_type": family, "hidden_size": width, "intermediate_size": width, "num_hidden_layers": 1}
    config |= {"num_attention_heads": 2, "num_key_value_heads": 2, "max_position_embeddings": 512}
    config |= {"rope_theta": 1e6, "rms_norm_eps": 1e-6, "vocab_size": 49152, "bos_token_id": 1, "eos_token_id": 2}
    (folder / "config.json").write_text(json.dumps(config))
    layer = {f"self_attn.{x}_proj.weight": (width, width) for x in "qkvo"}
    layer |= {f"mlp.{x}_proj.weight": (width, width) for x in ("gate", "up", "down")}
    layer |= {f"{x}_layernorm.weight": width for x in ("input", "post_attention")}
    layer |= {f"self_attn.{x}_proj.bias": width for x in "qkv" if family == "qwen2"}
    layer |= {f"self_attn.{x}_norm.weight": width // 2 for x in "qk" if family == "qwen3"}
    shapes = {"embed_tokens.weight": (49152, width), "norm.weight": width} | {
        f"layers.0.{k}": v for k, v in layer.items()
    }
    random = np.random.default_rng(0)
    save_file({f"model.{k}": random.random(v, np.float32) for k, v in shapes.items()}, folder / "model.safetensors")

    context = LlamaContext(ChatFiles(str(folder)).get(), 512, on_gpu=False)
    assert context.llama.metadata["general.architecture"] == family
    assert context.read_on(Slot(), [5, 6, 7])
