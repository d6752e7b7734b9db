"""One request as it is being spoken. Every microphone's audio becomes words here, whatever surface carries it."""

import asyncio
import uuid
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints

from helen_brain.core.origin import Origin
from helen_brain.core.plan import Plan
from helen_brain.language.controls import is_hesitation
from helen_brain.speech.silero import Silero
from helen_brain.turns.arbiter import Arbiter
from helen_brain.turns.endpoint import is_answered_at_once
from helen_brain.turns.engine import Engine
from helen_brain.turns.listener import Heard, Listener
from helen_brain.turns.models import Models
from helen_brain.turns.request import LONGEST_NAME
from helen_proto.link import Trigger

Name = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_NAME)]
_PATIENCE_SECONDS = {Trigger.WAKE: 5.0, Trigger.SPEECH: 0.9, Trigger.FOLLOW_UP: 1.2}


class Activation(BaseModel):
    """Why a microphone has opened. The defaults are a wake word about which nothing is known."""

    turn: Name = Field(default_factory=lambda: str(uuid.uuid4()))
    trigger: Trigger = Trigger.WAKE
    lead_ms: int = Field(default=0, ge=0, le=10_000)
    wake_word_name: Name | None = None
    level_db: float | None = Field(default=None, allow_inf_nan=False)
    over: Name | None = None  # what was playing
    heard_ms: int | None = Field(default=None, ge=0, le=2**31)  # and how far it had got

    @property
    def is_wake(self) -> bool:
        return self.trigger is Trigger.WAKE


@dataclass
class Hearing:
    """What all microphones share."""

    engine: Engine
    models: Models
    duck: Callable[[str | None], AbstractAsyncContextManager[None]]  # lowers that media player for the while
    arbiter: Arbiter = field(default_factory=Arbiter)

    def listener(self, origin: Origin, wake_word: str = "", wake_seconds: float = 0) -> Listener:
        situation = self.engine.routes.situation(origin)
        hints = [persona.name for persona in situation.cast.values()]
        hints += [hint for skill in situation.skills for hint in skill.hints(situation)]
        silero = Silero(self.models.detection)
        return Listener(self.models.recognizer, silero, hints, wake_word=wake_word, wake_seconds=wake_seconds)

    async def transcribe(self, pcm: bytes, origin: Origin) -> str:
        routes = self.engine.routes
        text = await self.listener(origin).hear_recording(pcm, lambda words: routes.of_words(words, origin).plan)
        return "" if is_hesitation(text) else text


class Listening:
    """It is also its listener's `Planner`."""

    def __init__(
        self, hearing: Hearing, origin: Origin, activation: Activation, *, hears_on: bool, cut_at_ms: int | None = None
    ) -> None:
        """`cut_at_ms` is how far the origin's last reply had played, if this is spoken over it."""
        self.activation, self.hears_on, self.cut_at_ms = activation, hears_on, cut_at_ms
        self._engine, self._duck, self._origin = hearing.engine, hearing.duck, origin
        wake_word = (activation.is_wake and activation.wake_word_name) or ""
        self.listener = hearing.listener(origin, wake_word, activation.lead_ms / 1000 if wake_word else 0)
        self._closed = asyncio.Event()
        if activation.is_wake:
            self._engine.expect_request(origin)

    def feed(self, pcm: bytes) -> None:
        """16-bit mono at `MICROPHONE_RATE`."""
        self.listener.feed(pcm)

    def close(self) -> None:
        self.listener.close()
        self._closed.set()

    async def hear(self, is_wanted: Callable[[], bool] = lambda: True, *, hold_seconds: float = 0) -> Heard | None:
        """With `hold_seconds`, words whose reply will take a while wait that long for the microphone to close."""
        activation, heard = self.activation, None
        patience = _PATIENCE_SECONDS[activation.trigger] + (0 if activation.is_wake else activation.lead_ms / 1000)
        try:
            async with self._duck(self._engine.routes.rules(self._origin).duck if activation.is_wake else None):
                words = await self.listener.listen(self, patience, is_wanted)
                if words and hold_seconds and not self._closed.is_set():
                    await self._hold(words, hold_seconds)
                heard = words
        finally:
            if heard is None:
                self.discard()
        return heard

    def plan_for(self, text: str) -> Plan:
        return self._engine.routes.of_words(text, self._origin, self.cut_at_ms).plan

    def prepare(self, text: str) -> None:
        self._engine.prepare(self._engine.routes.of_words(text, self._origin, self.cut_at_ms), self._origin)

    def discard(self) -> None:
        self._engine.discard(self._origin)

    async def _hold(self, heard: Heard, seconds: float) -> None:
        if not is_answered_at_once(self.plan_for(heard.text)):
            self.prepare(heard.text)
            with suppress(TimeoutError):
                async with asyncio.timeout_at(heard.ended + seconds):
                    await self._closed.wait()
