"""Keeps the prompts that are likely to be needed next read by the model."""

import asyncio
from collections.abc import Callable

from helen_brain.turns.persona_responder import PersonaResponder
from helen_brain.turns.snapshot import Snapshot
from helen_brain.turns.tasks import Tasks
from helen_brain.turns.turn import Turn


class PromptWarmer:
    def __init__(self, personas: PersonaResponder, snapshot: Callable[[], Snapshot], tasks: Tasks) -> None:
        self._personas, self._snapshot, self._tasks = personas, snapshot, tasks
        self._warming: asyncio.Task[None] | None = None

    def warm(self, seats: list[str], conversation: str) -> None:
        self.stop()
        self._warming = self._tasks.start(self._personas.warm(self._snapshot(), seats, conversation))

    def history_changed(self, turn: Turn) -> None:
        record, cast = turn.record, self._snapshot().cast
        if record.backend:
            self._personas.history_changes += 1
        if record.backend and turn.plan:  # not for a post, which the next seat's follows at once
            self.warm([seat for seat in cast if record.seat in cast[seat].scope.history], record.conversation)

    def stop(self) -> None:
        if self._warming:
            self._warming.cancel()
