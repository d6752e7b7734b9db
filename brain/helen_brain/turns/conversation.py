"""All that a surface may do in the conversation. It carries audio and text, and the rules are behind this."""

import asyncio

from helen_brain.core.origin import Origin
from helen_brain.core.plan import Outcome, Plan
from helen_brain.turns.dialogue import Dialogue, Loudspeaker
from helen_brain.turns.listening import Activation, Hearing, Listening
from helen_brain.turns.request import Request
from helen_brain.turns.turn import Turn


class Conversation:
    def __init__(self, hearing: Hearing) -> None:
        self._hearing, self._engine = hearing, hearing.engine
        self.announcements, self.speech = self._engine.announcements, self._engine.speech
        self.sessions = self._engine.sessions
        self.on_cancel, self.on_post = self._engine.on_cancel, self._engine.on_post

    async def submit(self, request: Request) -> Turn:
        """Begin the turn. An id that is already known gives that turn again, and nothing is done twice."""
        return await self._engine.submit(request)

    async def order(self, plan: Plan, origin: Origin) -> Outcome:
        """Carry out a button's or a command's plan, which names exactly what is to change and so is its own yes."""
        return await self._engine.order(plan, origin)

    def cancel(self, turn_id: str, *, by: str | None = None, heard_ms: int | None = None) -> bool:
        """Stop that turn and no other. `by` is an origin, which may stop only its own. True if this stopped it."""
        return self._engine.cancel(turn_id, by=by, heard_ms=heard_ms)

    def played(self, turn: Turn) -> None:
        self._engine.played(turn)

    def announce(self, origin: Origin, text: str, answer: asyncio.Future[str | None] | None = None) -> None:
        """`answer` gets the words that are heard there next, which set nothing off."""
        self._engine.announce(origin, text, answer=answer)

    def dialogue(self, origin: Origin, loudspeaker: Loudspeaker, *, hears_on: bool) -> Dialogue:
        """For a microphone and loudspeaker that stay connected: audio in, turns out."""
        return Dialogue(self._hearing, origin, loudspeaker, hears_on=hears_on)

    def listen(self, origin: Origin) -> Listening:
        """For one request after a wake word, whose words the surface submits later."""
        return Listening(self._hearing, origin, Activation(), hears_on=False)

    async def transcribe(self, pcm: bytes, origin: Origin) -> str:
        """The words of a whole recording."""
        return await self._hearing.transcribe(pcm, origin)

    def plan_for(self, text: str, origin: Origin) -> Plan:
        """What the words would do."""
        return self._engine.routes.of_words(text, origin).plan

    def is_quiet(self, origin: Origin) -> bool:
        return self._engine.is_quiet(origin)

    async def flush(self) -> None:
        """Before showing any of a turn that has not finished."""
        await self._engine.journal.flush()
