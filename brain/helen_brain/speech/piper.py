"""Text to speech, with the audio of recent sentences kept."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

from helen_brain.adapters.worker import CORES, Loaded, Priority, Worker
from helen_brain.models.store import VoiceFiles
from helen_brain.speech.protocols import AudioCache, for_speaker

if TYPE_CHECKING:
    from piper import PiperVoice


class Piper:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._voices: dict[str, Loaded[PiperVoice]] = {}
        self._kept = AudioCache()

    def is_ready(self, voice: str) -> bool:
        return voice in self._voices and self._voices[voice].is_ready

    async def ready(self, voice: str) -> "PiperVoice":
        return await self._voices.setdefault(voice, Loaded(voice, lambda: _load(voice))).get()

    async def speak(self, voice: str, text: str, priority: Priority = Priority.SPEAKING) -> bytes:
        """16-bit mono at `SPEAKER_RATE`, beginning with the first sound."""
        if (audio := self._kept.get(voice, text)) is not None:
            return audio
        model = await self.ready(voice)

        def job() -> bytes:
            # An early attempt at the same sentence may have finished while this one queued.
            audio = self._kept.get(voice, text) or _synthesize(model, text)
            self._kept.keep(voice, text, audio)
            return audio

        return await self._worker.run(priority, job)


def _load(voice: str) -> "PiperVoice":
    path = VoiceFiles(voice).get()
    import onnxruntime
    from piper import PiperConfig, PiperVoice

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = min(CORES, 4)
    options.enable_cpu_mem_arena = False  # each voice would keep the memory of its longest sentence
    options.add_session_config_entry("session.force_spinning_stop", "1")
    session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    return PiperVoice(session=session, config=PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes())))


def _synthesize(model: "PiperVoice", text: str) -> bytes:
    return for_speaker(b"".join(chunk.audio_int16_bytes for chunk in model.synthesize(text)), model.config.sample_rate)
