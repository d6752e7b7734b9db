"""The models that the settings name, and the threads that they run on. Each loads when it is first needed."""

import asyncio
from collections.abc import Callable

from helen_brain.adapters.backend import Backend
from helen_brain.adapters.cuda import has_gpu
from helen_brain.adapters.llama import LocalModel
from helen_brain.adapters.remote.model import RemoteModel
from helen_brain.adapters.worker import Worker
from helen_brain.home import Home
from helen_brain.settings import LOCAL_BACKEND, BackendSettings, Settings
from helen_brain.speech.piper import Piper
from helen_brain.speech.protocols import Recognizer, Synthesizer
from helen_brain.speech.whisper import Whisper
from helen_brain.speech.wyoming_speech import WyomingRecognizer, WyomingSynthesizer

_OPENER_CONTEXT_TOKENS, _OPENER_TOKENS = 1024, 24


class Models:
    def __init__(self, home: Home, settings: Settings) -> None:
        profile = settings.profile(home)
        shared = Worker("models")
        self.detection = Worker("speech-detection")
        on_gpu = profile.device != "cpu" and has_gpu()
        hearing, writing = (Worker("hearing"), Worker("writing")) if on_gpu else (shared, shared)
        self._workers = {shared, self.detection, hearing, writing}
        self._home, speech = home, settings.speech
        self._remote: dict[tuple[str, BackendSettings], RemoteModel] = {}
        self.recognizer: Recognizer = (
            WyomingRecognizer(speech.recognizer)
            if speech.recognizer
            else Whisper(profile.whisper, profile.device, hearing)
        )
        self.synthesizer: Synthesizer = WyomingSynthesizer(speech.synthesizer) if speech.synthesizer else Piper(shared)
        self.heavy = LocalModel(profile.heavy, profile.device, writing, profile.context_tokens, profile.answer_tokens)
        self.light = LocalModel(profile.light, profile.device, writing, _OPENER_CONTEXT_TOKENS, _OPENER_TOKENS)

    def backend(self, settings: Settings) -> Backend:
        """It never fails, since the code branches work without a backend. `ready` says what is wrong."""
        if settings.backend == LOCAL_BACKEND:
            return self.heavy
        chosen = settings.backend, settings.backends[settings.backend]
        return self._remote.setdefault(chosen, RemoteModel(self._home, *chosen))

    async def until_hung(self, patience: Callable[[], float]) -> None:
        watches = [asyncio.create_task(worker.until_hung(patience)) for worker in self._workers]
        try:
            await asyncio.wait(watches, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for watch in watches:
                watch.cancel()

    async def close(self) -> None:
        for model in self._remote.values():
            await model.close()
        for worker in self._workers:
            worker.close()
