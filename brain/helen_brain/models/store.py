"""From a model's name to files that its library can open, downloading and converting on first use."""

import re
from dataclasses import dataclass
from pathlib import Path

from helen_brain.errors import HelenError
from helen_brain.models.fetch import build_once, converted_path, fetch, is_fetched, is_path, matching
from helen_brain.models.gguf_files import choose_gguf, first_part

_CHECKPOINT = ["*.json", "*.jinja", "model*.safetensors"]
_VOICES = "rhasspy/piper-voices"
_VOICE_NAME = re.compile(r"(?P<locale>(?P<language>[a-z]+)_[A-Z]+)-(?P<speaker>\w+)-(?P<quality>\w+)")


@dataclass(frozen=True)
class WhisperFiles:
    name: str
    quantization: str

    def is_ready(self) -> bool:
        return self._converted().exists() or is_fetched(self.name, self._patterns())

    def get(self) -> Path:
        if self._converted().exists():
            return self._converted()
        source = fetch(self.name, self._patterns())
        if not (source / "tokenizer.json").exists():  # without it faster-whisper goes to the network
            raise HelenError(f"{self.name} has no tokenizer.json. Name a whole Whisper model.")
        if (source / "model.bin").exists():
            return source
        from helen_brain.models.convert_whisper import convert_whisper

        return build_once(self._converted(), lambda to: convert_whisper(source, to, self.name, self.quantization))

    def _converted(self) -> Path:
        return converted_path(self.name, f"-{self.quantization}")

    def _patterns(self) -> list[str]:
        return [*_CHECKPOINT, "model.bin", "vocabulary.*"]


@dataclass(frozen=True)
class ChatFiles:
    """`name` is a checkpoint, a GGUF file or its folder, or "repository:Q4_K_M" for one GGUF file of several."""

    name: str

    def is_ready(self) -> bool:
        return self._converted().exists() or is_fetched(*self._source())

    def get(self) -> Path:
        if self._converted().exists():
            return self._converted()
        repository, patterns = self._source()
        source = fetch(repository, patterns)
        if source.is_file():
            return first_part(source)
        found = matching(source, ["*.gguf"] if patterns is _CHECKPOINT else patterns)
        if chosen := choose_gguf(found, self.name.partition(":")[2]):
            return first_part(chosen)
        if not (source / "config.json").exists() or patterns is not _CHECKPOINT:
            raise HelenError(f"{self.name} holds no model. For a GGUF repository, name the file's type: NAME:Q4_K_M.")
        from helen_brain.models.convert_llama import convert_llama

        return build_once(self._converted(), lambda to: convert_llama(source, to, self.name))

    def _converted(self) -> Path:
        return converted_path(self.name, "-q8_0.gguf")

    def _source(self) -> tuple[str, list[str]]:
        repository, _, kind = self.name.partition(":")
        return (repository, [f"*{kind}*.gguf"]) if kind and not is_path(self.name) else (self.name, _CHECKPOINT)


def encoder_files(name: str) -> Path:
    """`name` is a BERT or ELECTRA checkpoint."""
    if (converted := converted_path(name, "-encoder")).exists():
        return converted
    source = fetch(name, _CHECKPOINT)
    from helen_brain.models.convert_encoder import convert_encoder

    return build_once(converted, lambda to: convert_encoder(source, to, name))


@dataclass(frozen=True)
class VoiceFiles:
    """`name` is a Piper voice such as "en_US-john-medium", or the path of its .onnx file."""

    name: str

    def is_ready(self) -> bool:
        return is_fetched(*self._source())

    def get(self) -> Path:
        repository, patterns = self._source()
        source = fetch(repository, patterns)
        model = source if is_path(self.name) else source / patterns[0]
        if not model.is_file() or not Path(f"{model}.json").is_file():
            raise HelenError(f"There is no voice {self.name}. Name a Piper voice, or an .onnx file with its .json.")
        return model

    def _source(self) -> tuple[str, list[str]]:
        if is_path(self.name):
            return self.name, []
        if not (parts := _VOICE_NAME.fullmatch(self.name)):
            raise HelenError(f"'{self.name}' is not a Piper voice. Name one like en_US-john-medium, or give a path.")
        path = "/".join([*parts.group("language", "locale", "speaker", "quality"), f"{self.name}.onnx"])
        return _VOICES, [path, f"{path}.json"]
