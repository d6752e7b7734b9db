"""What Helen says unasked, and the rules for where and when it may be said."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Literal

from helen_brain.core.origin import Origin
from helen_brain.core.scope import Audience
from helen_brain.turns.replies import REPLIES
from helen_brain.turns.turn import Turn

Silence = Literal["quiet_hours", "do_not_disturb"]


@dataclass(eq=False, kw_only=True)
class Announcement:
    turn: Turn
    origin: Origin  # where it is to be said
    is_urgent: bool = False  # it is said in quiet hours and under do not disturb too
    silenced: asyncio.Event | None = None  # it rings until this is set, wherever it was heard
    answer: asyncio.Future[str | None] | None = None  # for the words heard after a script's question
    receipt: asyncio.Future[bool] | None = None  # whether it was heard. Cancelling it takes back what still waits
    is_taken: bool = False  # one surface's device has it, so the others leave it

    @property
    def ring_seconds(self) -> float:
        return self.turn.snapshot.settings.ring_seconds

    def acknowledge(self, *, was_heard: bool) -> None:
        if self.receipt and not self.receipt.done():
            self.receipt.set_result(was_heard)

    def silence(self) -> None:
        if self.silenced:
            self.silenced.set()

    async def end_at_silence(self, delivering: asyncio.Task[None]) -> None:
        if self.silenced:
            await self.silenced.wait()
            delivering.cancel()


class Announcements:
    def __init__(
        self,
        audience: Callable[[Origin], Audience],
        is_quiet: Callable[[Origin], bool],
        is_undisturbed: Callable[[Origin], bool],
    ) -> None:
        self._audience, self._is_quiet, self._is_undisturbed = audience, is_quiet, is_undisturbed
        # The surfaces set these: where something can be said now, and the satellites that ought to be there.
        self.reachable: Callable[[], list[Origin]] = list
        self.expected: Callable[[], list[Origin]] = list
        self.listeners: set[Callable[[Announcement], None]] = set()
        self._ringing: list[Announcement] = []

    def satellites(self) -> list[Origin]:
        """Of every kind, connected or not."""
        return [*self.reachable(), *self.expected()]

    def offer(self, announcement: Announcement) -> None:
        for listener in list(self.listeners):
            listener(announcement)

    def relay(self, ringing: Announcement, origin: Origin) -> Announcement:
        """Ring at another origin too. Stopping either stops both."""
        self.offer(relayed := replace(ringing, origin=origin, is_taken=False))
        return relayed

    def may_hear(self, origin: Origin, turn: Turn) -> bool:
        return self._audience(origin).may_have(turn.record.scopes)

    def silence_at(self, origin: Origin) -> Silence | None:
        """Why only what is urgent is said there now."""
        return "do_not_disturb" if self._is_undisturbed(origin) else "quiet_hours" if self._is_quiet(origin) else None

    def words_for(self, announcement: Announcement, origin: Origin) -> Turn | None:
        """What may be said of it there and now. A ringing always rings, if need be without its name."""
        turn = announcement.turn
        if announcement.receipt and announcement.receipt.cancelled():
            return None
        if not self.may_hear(origin, turn):
            return turn.reworded(REPLIES.say("unnamed_ringing")) if announcement.silenced else None
        return turn if announcement.silenced or announcement.is_urgent or not self.silence_at(origin) else None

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
