"""Keeps the prompts that are likely to be needed next read by the model."""

import asyncio

from helen_brain.core.persona import Persona
from helen_brain.core.record import Record
from helen_brain.turns.consultant import Consultant
from helen_brain.turns.tasks import Tasks


class Warmth:
    def __init__(self, consultant: Consultant, tasks: Tasks) -> None:
        self._consultant, self._tasks = consultant, tasks
        self._warming: asyncio.Task[None] | None = None

    def warm(self, personas: list[Persona], conversation: str) -> None:
        self.stop()
        self._warming = self._tasks.start(self._consultant.warm(personas, conversation))

    def history_changed(self, record: Record) -> None:
        if record.backend:
            self._consultant.history_changes += 1
        if record.backend and record.branch != "workspace":
            cast = self._consultant.cast
            self.warm(
                [persona for persona in cast.values() if record.seat in persona.scope.history], record.conversation
            )

    def stop(self) -> None:
        if self._warming:
            self._warming.cancel()
