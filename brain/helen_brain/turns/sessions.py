"""What the workspace needs from a surface on which people talk: a room, a page, or a call."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

from helen_brain.core.origin import Origin
from helen_brain.turns.turn import Turn

_LOOK_SECONDS = 0.05
_REPLY_SECONDS = 3  # a command that takes longer is waiting for something other than the cores


class VoiceSession(Protocol):
    """Its words go in by `Conversation.submit`, where a `Request` may name the operator and the employee."""

    origin: Origin
    idle: asyncio.Event  # nobody is talking, and nothing is playing

    @property
    def session(self) -> str: ...

    @property
    def is_listening(self) -> bool: ...

    async def play(self, turn: Turn) -> int | None:
        """Say a turn that nobody has just asked for. Gives the milliseconds that were heard, if it was cut."""

    def drop(self, turn: Turn) -> None:
        """Fall silent, if that turn is playing."""


class Sessions:
    def __init__(self, live_turns: Callable[[], list[Turn]]) -> None:
        self.open: dict[str, VoiceSession] = {}  # by origin
        self.live_turns = live_turns
        self._being_heard = 0

    def join(self, session: VoiceSession) -> None:
        self.open[session.origin.id] = session

    def leave(self, session: VoiceSession) -> None:
        if self.open.get(session.origin.id) is session:
            del self.open[session.origin.id]

    @contextmanager
    def hearing(self) -> Iterator[None]:
        """For a surface that holds no session: someone is talking to it."""
        self._being_heard += 1
        try:
            yield
        finally:
            self._being_heard -= 1

    @property
    def is_anyone_waiting(self) -> bool:
        """Someone is talking, or has no answer yet."""
        is_talking = self._being_heard > 0 or any(session.is_listening for session in self.open.values())
        return is_talking or any(map(_is_awaited, self.live_turns()))

    async def lull(self) -> None:
        """Work that can wait calls this before each step, and before each token of a model on this machine."""
        await wait_while(lambda: self.is_anyone_waiting)


async def wait_while(condition: Callable[[], bool]) -> None:
    while condition():
        await asyncio.sleep(_LOOK_SECONDS)


def _is_awaited(turn: Turn) -> bool:
    if turn.plan is None:
        return False
    record = turn.record
    is_unanswered = record.status == "running" or bool(
        turn.is_aloud and record.spoken and "audio" not in record.timings
    )
    return bool(turn.writing) or (is_unanswered and asyncio.get_running_loop().time() - turn.began < _REPLY_SECONDS)
