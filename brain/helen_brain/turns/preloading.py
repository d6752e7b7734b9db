"""Work done before it is needed, so that a turn finds models loaded, prompts read and audio made. None of it acts."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress

import structlog

from helen_brain.core.plan import TALK
from helen_brain.core.record import MAIN_CONVERSATION
from helen_brain.core.skill import Situation
from helen_brain.core.things import HELENS_OWN
from helen_brain.errors import HelenError
from helen_brain.language.grammar import Grammar
from helen_brain.language.replies import listed
from helen_brain.language.spoken import speakable
from helen_brain.speech.silero import Silero
from helen_brain.speech.utterance import FRAME_BYTES
from helen_brain.speech.whisper import Whisper
from helen_brain.turns.engine import Engine
from helen_brain.turns.models import Models
from helen_brain.turns.router import route
from helen_brain.turns.snapshot import Snapshot
from helen_brain.turns.tasks import Tasks

log = structlog.get_logger()
_EXERCISE_SECONDS = 45


class Preloader:
    def __init__(self, models: Models, engine: Engine, tasks: Tasks) -> None:
        self._models, self._engine, self._tasks = models, engine, tasks
        self._keeps_loaded = False

    async def load_models(self) -> list[str]:
        """Load all that a turn can need. What fails is returned, since the code branches work without it."""
        self._keeps_loaded = True
        faults = await asyncio.gather(
            _fault_of(self._models.recognizer.ready()),
            _fault_of(Silero(self._models.detection).probabilities(bytes(FRAME_BYTES))),
            _fault_of(asyncio.to_thread(_warm_up_language, self._engine.routes.situation(HELENS_OWN.origin))),
            _fault_of(self._load_sorter()),
            *map(_fault_of, self._answering_models()),
        )
        self._tasks.start(self._warm())
        self._tasks.start(self._stay_in_memory())
        return list(dict.fromkeys(filter(None, faults)))

    def catch_up(self) -> None:
        """The backend or the personas have changed. A brain that serves one command loads nothing for that."""

        async def load() -> None:
            for fault in filter(None, await asyncio.gather(*map(_fault_of, self._answering_models()))):
                log.warning("model_not_loaded", reason=fault)
            await self._warm()

        if self._keeps_loaded:
            self._tasks.start(load())

    async def _load_sorter(self) -> None:
        await asyncio.to_thread(self._engine.routes.skills.sorter.load)

    def _answering_models(self) -> list[Awaitable[object]]:
        engine, snapshot = self._engine, self._engine.snapshot
        voices = [engine.speech.ready(persona.voice) for persona in snapshot.cast.values()]
        return [snapshot.backend.ready(), engine.personas.openers.ready(snapshot.settings.opener), *voices]

    async def _warm(self) -> None:
        snapshot, floor = self._engine.snapshot, self._engine.routes.floor(MAIN_CONVERSATION)
        for persona in sorted(snapshot.cast.values(), key=lambda persona: persona.key != floor):
            for opener in persona.openers:
                await self._engine.speech.preload(persona.voice, opener)
            await self._read_prompts(snapshot, persona.key)

    async def _stay_in_memory(self) -> None:
        """The kernel drops the pages of a model that is not used, and the next turn would wait to read them back."""
        engine, loop = self._engine, asyncio.get_running_loop()
        while True:
            await asyncio.sleep(_EXERCISE_SECONDS)
            if loop.time() - engine.last_woken < _EXERCISE_SECONDS:
                continue
            with suppress(HelenError):
                await self._load_sorter()  # in case it could not be downloaded at the start
            with suppress(HelenError):
                await Silero(self._models.detection).probabilities(bytes(FRAME_BYTES))
                if isinstance(whisper := self._models.recognizer, Whisper) and whisper.is_ready:
                    await whisper.ready()
                await self._read_prompts(engine.snapshot, engine.routes.floor(MAIN_CONVERSATION))

    async def _read_prompts(self, snapshot: Snapshot, seat: str) -> None:
        await self._engine.personas.openers.warm(snapshot.settings.opener, snapshot.cast[seat])
        await self._engine.personas.warm(snapshot, [seat], MAIN_CONVERSATION)


async def _fault_of(loading: Awaitable[object]) -> str | None:
    try:
        await loading
    except HelenError as error:
        return str(error)
    return None


def _warm_up_language(situation: Situation) -> None:
    Grammar.compile_all()
    speakable(TALK.say("name_alone", name=listed(["**1**"])))
    for skill in situation.skills:
        skill.warm_up()
    route("zzz 1", situation)  # no skill takes it, so each has parsed all that it would try
