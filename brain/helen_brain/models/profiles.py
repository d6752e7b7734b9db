"""The named sets of models."""

from dataclasses import dataclass
from typing import Literal

Device = Literal["auto", "cpu", "cuda"]


@dataclass(frozen=True)
class Profile:
    whisper: str
    heavy: str
    light: str = "HuggingFaceTB/SmolLM2-135M-Instruct"
    embedding: str = "Xenova/all-MiniLM-L6-v2"
    device: Device = "auto"
    context_tokens: int = 8192
    answer_tokens: int = 1024


PROFILES = {
    "tiny": Profile(
        "openai/whisper-small", "HuggingFaceTB/SmolLM2-360M-Instruct", context_tokens=3072, answer_tokens=320
    ),
    "cpu": Profile("openai/whisper-small", "unsloth/Qwen3-4B-Instruct-2507-GGUF:Q4_K_M", context_tokens=4096),
    "gpu": Profile("openai/whisper-large-v3-turbo", "Qwen/Qwen3-14B-GGUF:Q4_K_M", device="cuda"),
}
