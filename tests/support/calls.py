"""A surface that is no room: the least that a meeting call would have to be."""

import asyncio
import uuid

from helen_brain.core.origin import Origin
from helen_brain.turns.request import Request


class Call:
    """What it plays lasts until `may_finish` is set, or someone speaks."""

    def __init__(self, brain, name="call", employee=None):
        self.session, self.origin, self.employee = str(uuid.uuid4()), Origin(name), employee
        self.idle, self.may_finish = asyncio.Event(), asyncio.Event()
        self.idle.set()
        self.is_listening = False
        self.played = []  # each turn that began to play
        self._brain, self._playing = brain, None
        brain.conversation.sessions.join(self)

    async def play(self, turn):
        self.played.append(turn)
        self._playing = playing = asyncio.create_task(self._sound(turn))
        await asyncio.wait([playing])
        return 300 if playing.cancelled() else None

    def drop(self, turn):
        if self.played[-1:] == [turn]:
            self._playing.cancel()

    async def say(self, text):
        """Cuts in, and hears the whole reply."""
        self.is_listening = True
        self.idle.clear()
        if self._playing:
            self._playing.cancel()
        try:
            who = {"origin": self.origin, "voice_session": self.session, "employee": self.employee}
            turn = await self._brain.conversation.submit(Request(turn=str(uuid.uuid4()), text=text, **who))
            await turn.finished.wait()
            self._brain.conversation.played(turn)
            return turn.record
        finally:
            self.is_listening = False
            self.idle.set()

    def hang_up(self):
        self._brain.conversation.sessions.leave(self)
        if self._playing:
            self._playing.cancel()

    async def _sound(self, turn):
        async for words in turn.spoken():
            turn.voiced(words, 1000)
        await self.may_finish.wait()
