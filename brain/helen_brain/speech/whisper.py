"""Speech to text. Whisper is given a window that fits the utterance, not its stock 30 seconds."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from helen_brain.adapters.cuda import choose_device, compute_type, whisper_obstacle
from helen_brain.adapters.worker import CORES, Loaded, Priority, Worker
from helen_brain.errors import HelenError
from helen_brain.language.catalog import base_language, language
from helen_brain.models.profiles import Device
from helen_brain.models.store import WhisperFiles
from helen_brain.speech.transcript import Transcript, hints_for_free_speech, repeats_itself
from helen_proto.link import MICROPHONE_RATE

if TYPE_CHECKING:
    from faster_whisper import WhisperModel
    from faster_whisper.tokenizer import Tokenizer

_STOCK_FRAMES = 3000
_LEAST_FRAMES = 800  # on much less, Whisper begins to say things twice
_SPARE_FRAMES = 450
_HINT_TOKENS = 64
_TOKENS_A_SECOND = 9
_GPU_BATCH = 16
_WHISPERS_CODES = {"nb": "no"}
# No list of names mends a slip in long free speech, so it gets a second, wider search of the same encoding.
_LONG_FRAMES, _BEAMS = 280, 5


@dataclass(eq=False)
class _Clip:
    pcm: bytes
    hints: Sequence[str]
    transcript: Transcript | None = None
    is_stale: bool = False  # the speaker went on


class Whisper:
    """On a GPU, clips that wait together are transcribed as one batch. On a CPU that would only delay the first."""

    def __init__(self, name: str, device: Device, worker: Worker, batch: int | None = None) -> None:
        self.name, self._device, self._worker, self._batch = name, device, worker, batch
        self._model = Loaded(name, self._load)
        self._waiting: list[_Clip] = []

    @property
    def is_ready(self) -> bool:
        return self._model.is_ready

    def device(self) -> str:
        return choose_device(self._device, self.name, whisper_obstacle)

    async def ready(self) -> None:
        await self.transcribe(bytes(MICROPHONE_RATE), ())

    async def transcribe(self, pcm: bytes, hints: Sequence[str]) -> Transcript:
        model, clip = await self._model.get(), _Clip(pcm, hints)
        most = self._batch or (_GPU_BATCH if model.model.device == "cuda" else 1)

        def job() -> Transcript:
            if clip.transcript is None:
                others = [other for other in self._waiting[:] if other is not clip and other.transcript is None]
                _transcribe(model, [clip, *others][:most])
            return clip.transcript or Transcript("")

        self._waiting.append(clip)
        try:
            return await self._worker.run(Priority.HEARING, job)
        finally:
            clip.is_stale = True
            self._waiting.remove(clip)

    def _load(self) -> "WhisperModel":
        device = self.device()
        kind = compute_type(device)
        folder = WhisperFiles(self.name, "int8" if kind == "int8" else "float16").get()  # widened as it loads
        from faster_whisper import WhisperModel

        return WhisperModel(str(folder), device, compute_type=kind, cpu_threads=CORES)


def _transcribe(model: "WhisperModel", clips: list[_Clip], frames: int | None = None) -> None:
    mels = [model.feature_extractor(np.frombuffer(clip.pcm, np.int16).astype(np.float32) / 32768) for clip in clips]
    longest = max(mel.shape[1] for mel in mels)
    frames = frames or min(max(longest + _SPARE_FRAMES, _LEAST_FRAMES), _STOCK_FRAMES)
    encoded = model.encode(np.stack([np.pad(mel, ((0, 0), (0, frames - mel.shape[1]))) for mel in mels]))
    if all(clip.is_stale for clip in clips):  # decoding would only delay the next attempt
        return
    transcripts = _decode(model, encoded, [clip.hints for clip in clips], longest, beams=1)
    second_hints = [
        hints_for_free_speech(transcript.text, clip.hints)
        if mel.shape[1] > _LONG_FRAMES and not clip.is_stale
        else None
        for clip, mel, transcript in zip(clips, mels, transcripts, strict=True)
    ]
    if any(hints is not None for hints in second_hints):
        again = _decode(model, encoded, [hints or () for hints in second_hints], longest, beams=_BEAMS)
        transcripts = [a if hints is None else b for a, b, hints in zip(transcripts, again, second_hints, strict=True)]
    for clip, transcript in zip(clips, transcripts, strict=True):
        clip.transcript = transcript
        if frames < _STOCK_FRAMES and repeats_itself(transcript.text) and not clip.is_stale:
            _transcribe(model, [clip], _STOCK_FRAMES)


def _decode(
    model: "WhisperModel", encoded: object, hints: list[Sequence[str]], frames: int, *, beams: int
) -> list[Transcript]:
    from faster_whisper.tokenizer import Tokenizer

    tokenizer = Tokenizer(model.hf_tokenizer, model.model.is_multilingual, "transcribe", _whisper_language(model))
    prompts = _prompts(tokenizer, hints)
    most_tokens = max(12 + _TOKENS_A_SECOND * frames // 100, len(prompts[0]))
    results = model.model.generate(
        encoded,
        prompts,
        beam_size=beams,
        max_length=min(2 * most_tokens + len(prompts[0]), 448),  # half of it is kept for the prompt
        return_scores=True,
    )
    return [Transcript(tokenizer.decode(result.sequences_ids[0]).strip(), result.scores[0]) for result in results]


def _whisper_language(model: "WhisperModel") -> str:
    code = _WHISPERS_CODES.get(base_language(), base_language())
    if code not in model.supported_languages:
        raise HelenError(f"This Whisper model does not know the language '{language()}'. Name another in [model].")
    return code


def _prompts(tokenizer: "Tokenizer", hints: list[Sequence[str]]) -> list[list[int]]:
    """A batch's prompts must be of one length, so shorter hints are led by spaces."""
    tokens = [_hint_tokens(tokenizer, own) for own in hints]
    longest, start = max(map(len, tokens)), [*tokenizer.sot_sequence, tokenizer.no_timestamps]
    if not longest:
        return [start] * len(hints)
    return [[tokenizer.sot_prev, *tokenizer.encode(" ") * (longest - len(own)), *own, *start] for own in tokens]


def _hint_tokens(tokenizer: "Tokenizer", hints: Sequence[str]) -> list[int]:
    tokens: list[int] = []
    for hint in hints:
        more = tokenizer.encode(f"{',' if tokens else ''} {hint}")
        if len(tokens) + len(more) > _HINT_TOKENS:
            break
        tokens += more
    return [*tokens, *tokenizer.encode(".")] if tokens else []
