"""What Helen says unasked, and the rules for where and when it may be said."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from helen_brain.core.origin import Origin
from helen_brain.core.scope import Audience
from helen_brain.turns.replies import REPLIES
from helen_brain.turns.turn import Turn


@dataclass(eq=False, kw_only=True)
class Announcement:
    turn: Turn
    origin: Origin  # where it is to be said
    is_urgent: bool = False  # it is said in quiet hours too
    silenced: asyncio.Event | None = None  # it rings until this is set, wherever it was heard
    answer: asyncio.Future[str | None] | None = None  # for the words heard after a script's question
    is_taken: bool = False  # one surface's device has it, so the others leave it

    @property
    def ring_seconds(self) -> float:
        return self.turn.snapshot.settings.ring_seconds

    def silence(self) -> None:
        if self.silenced:
            self.silenced.set()

    async def end_at_silence(self, delivering: asyncio.Task[None]) -> None:
        if self.silenced:
            await self.silenced.wait()
            delivering.cancel()


class Announcements:
    def __init__(self, audience: Callable[[Origin], Audience], is_quiet: Callable[[Origin], bool]) -> None:
        self._audience, self._is_quiet = audience, is_quiet
        self.listeners: set[Callable[[Announcement], None]] = set()
        self._ringing: list[Announcement] = []

    def offer(self, announcement: Announcement) -> None:
        for listener in list(self.listeners):
            listener(announcement)

    def relay(self, ringing: Announcement, origin: Origin) -> Announcement:
        """Ring at another origin too. Stopping either stops both."""
        self.offer(relayed := replace(ringing, origin=origin, is_taken=False))
        return relayed

    def may_hear(self, origin: Origin, turn: Turn) -> bool:
        return self._audience(origin).may_have(turn.record.scopes)

    def words_for(self, announcement: Announcement, origin: Origin) -> Turn | None:
        """What may be said of it there and now. A ringing always rings, if need be without its name."""
        turn = announcement.turn
        if not self.may_hear(origin, turn):
            return turn.reworded(REPLIES.say("unnamed_ringing")) if announcement.silenced else None
        return turn if announcement.silenced or announcement.is_urgent or not self._is_quiet(origin) else None

    @contextmanager
    def ringing(self, announcement: Announcement) -> Iterator[None]:
        """While it can be heard, and so may be hushed."""
        self._ringing.append(announcement)
        try:
            yield
        finally:
            self._ringing.remove(announcement)

    def hush(self, origin: Origin) -> None:
        """End any ringing in that origin's room."""
        for announcement in self._ringing:
            if is_same_place(origin, announcement.origin):
                announcement.silence()


def is_same_place(one: Origin, other: Origin) -> bool:
    """A device that has moved to another room still gets what it set."""
    return one.id == other.id or one.place == other.place
