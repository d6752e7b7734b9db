"""What a surface may read of the brain, for its pages and reports. Nothing here changes anything."""

import time
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from helen_brain.adapters.corpus import CorpusStatus
from helen_brain.adapters.llama import LocalModel
from helen_brain.app.brain import Brain
from helen_brain.core.origin import Origin
from helen_brain.core.persona import Cast
from helen_brain.core.record import MAIN_CONVERSATION, Record
from helen_brain.core.rooms import RoomSettings
from helen_brain.core.things import Things, View
from helen_brain.errors import HelenError
from helen_brain.settings import LOCAL_BACKEND, Settings
from helen_brain.skills.commands import Catalogue
from helen_brain.skills.house import Absent, House
from helen_brain.skills.house.room_rules import is_same_room
from helen_brain.skills.timers import Timer
from helen_brain.speech.piper import Piper
from helen_brain.speech.protocols import Recognizer
from helen_brain.speech.whisper import Whisper
from helen_brain.turns.turn import Turn


class Status:
    def __init__(self, brain: Brain) -> None:
        self._brain, self._engine = brain, brain.engine
        self.home, self.metrics = brain.home, brain.metrics.registry
        # Sets of listeners. The last is told the number of the last turn to go, or 0.
        self.on_turn, self.on_workspace = brain.engine.writer.watchers, brain.engine.state.on_change
        self.on_erased = brain.administration.on_erased

    @property
    def settings(self) -> Settings:
        return self._brain.settings

    @property
    def cast(self) -> Cast:
        return self._brain.cast

    @property
    def catalogue(self) -> Catalogue:
        return self._brain.catalogue

    @property
    def things(self) -> Things:
        return self._engine.state.things

    @property
    def timers(self) -> Sequence[Timer]:
        return self._brain.scheduler.timers

    def now(self) -> datetime:
        return self._brain.now()

    def uptime_seconds(self) -> float:
        return time.monotonic() - self._brain.started

    def house(self) -> House | Absent:
        return self._brain.house()

    def notes(self) -> CorpusStatus:
        return self._brain.corpus.status()

    def rules(self, origin: Origin) -> RoomSettings:
        return self._engine.routes.rules(origin)

    def is_same_room(self, one: str, other: str) -> bool:
        return is_same_room(one, other, house.places if (house := self._brain.home_assistant) else ())

    def view(self, origin: Origin) -> View:
        return self._engine.state.view(origin)

    def workspace(self) -> dict[str, Any]:
        return self._brain.workspace.as_json()

    def floor(self, origin: Origin | None = None) -> str:
        """Who holds it where that origin is, or else in the first channel."""
        return self._engine.routes.floor(self.things.location_of(origin.id).id if origin else MAIN_CONVERSATION)

    def find(self, turn_id: str) -> Turn | None:
        return self._engine.find(turn_id)

    async def record(self, turn_id: str) -> Record | None:
        return await self._brain.journal.find(turn_id)

    def live_turns(self) -> list[Turn]:
        return self._engine.live_turns()

    def proposals(self) -> list[Turn]:
        return self._engine.routes.proposals()

    def models(self) -> list[dict[str, Any]]:
        models, snapshot, settings = self._brain.models, self._brain.snapshot, self.settings
        if settings.backend == LOCAL_BACKEND:
            answers = models.heavy.name, _device(models.heavy)
        else:
            remote = settings.backends[settings.backend]
            answers = remote.model, remote.url or remote.kind
        hears, speaks = models.recognizer, models.synthesizer
        rows = [
            ("hearing", hears.name, _device(hears), hears.is_ready if isinstance(hears, Whisper) else None),
            ("answers", *answers, snapshot.backend.is_ready),
        ]
        if settings.opener == "model":
            rows.append(("openers", models.light.name, _device(models.light), models.light.is_ready))
        rows.append(("notes", settings.profile(self.home).embedding, "cpu", not self.notes().failure))
        speaks_on = settings.speech.synthesizer or "cpu"
        for persona in snapshot.cast.values():
            is_ready = speaks.is_ready(persona.voice) if isinstance(speaks, Piper) else None
            rows.append((f"voice of {persona.name}", persona.voice, speaks_on, is_ready))
        return [dict(zip(("role", "model", "where", "ready"), row, strict=True)) for row in rows]


def _device(model: Recognizer | LocalModel) -> str:
    try:
        return model.device()
    except HelenError:
        return "nowhere: see helen check"
