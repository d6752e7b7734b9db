"""How much of a reply a device has played, judged by how long Home Assistant shows it as responding.

Being asked for the audio proves nothing, since Home Assistant fetches it ahead and keeps it for next time.
"""

import asyncio
from collections import defaultdict, deque
from contextlib import suppress
from typing import NamedTuple

from helen_brain.skills.house.io.voice_devices import VoiceDevice
from helen_brain.speech.protocols import milliseconds
from helen_brain.surfaces.assist.devices import Changes, Devices
from helen_brain.turns.conversation import Conversation
from helen_brain.turns.turn import Turn

_BEGIN_SECONDS, _END_SECONDS = 8, 300
_START_UP_MS = 500  # allowed for fetching the audio, when the device did not play to the end
_WHOLE_SHARE = 0.85  # audio that Home Assistant has kept may be a little shorter than ours
# Two seconds after a reply should have ended, Home Assistant shows a Wyoming satellite as idle, whatever it is doing.
_FORCED_IDLE_SECONDS, _FORCED_IDLE_MARGIN = 2, 0.5
_REPLIES_KEPT = 4


class _Responding(NamedTuple):
    began: float = 0  # on the event loop's clock
    ended: float = 0
    came_to_rest: bool = False

    @property
    def ms(self) -> int:
        return round((self.ended - self.began) * 1000)


class Playing:
    def __init__(self, conversation: Conversation, devices: Devices) -> None:
        self._conversation, self._devices = conversation, devices
        self._replies: defaultdict[str, deque[tuple[float, Turn]]] = defaultdict(lambda: deque(maxlen=_REPLIES_KEPT))

    async def follow(self, device: VoiceDevice, turn: Turn) -> None:
        if self._devices.house.activity(device) == "unavailable":
            return  # nothing is known, so the reply counts as neither heard nor cut
        with self._devices.changes(device) as changes:
            async with self._devices.loudspeakers[device.id]:
                seen, earlier = await _responding(changes), list(self._replies[device.id])
                if device.is_wyoming and seen.began:
                    self._replies[device.id].append((seen.began, turn))
                if seen.came_to_rest and await self._may_be_forced(seen.ended, earlier):
                    if turn.record.asks and not turn.is_heard_up_to_question(seen.ms):
                        return  # a cost that may not have been heard takes no yes
                    seen = await _playing_on(changes, seen, await self._seconds(turn))
        if turn.record.asks:  # its audio was measured before it was sent
            is_whole = turn.is_heard_up_to_question(seen.ms)
        else:
            is_whole = await self._is_within(turn, seen.ms / _WHOLE_SHARE)
        if seen.came_to_rest and is_whole:
            self._conversation.played(turn)
        else:
            self._conversation.cancel(turn.id, heard_ms=max(seen.ms - _START_UP_MS, 0))

    async def _may_be_forced(self, idle_at: float, earlier: list[tuple[float, Turn]]) -> bool:
        for began, turn in earlier:
            if idle_at - began < _END_SECONDS:
                forced_at = began + await self._seconds(turn) + _FORCED_IDLE_SECONDS
                if abs(idle_at - forced_at) <= _FORCED_IDLE_MARGIN:
                    return True
        return False

    async def _seconds(self, turn: Turn) -> float:
        """Of the whole reply. Its audio was made for Home Assistant, and is still kept."""
        speech = self._conversation.speech
        manner = speech.manner_at(turn.origin)
        return sum([milliseconds(await speech.speak(turn.voice, words, manner)) for words in turn.sentences]) / 1000

    async def _is_within(self, turn: Turn, limit_ms: float) -> bool:
        """Whether the reply's audio is no longer than this. The turn learns the length of each sentence on the way."""
        async for _, pcm in self._conversation.speech.lines(turn):
            if (limit_ms := limit_ms - milliseconds(pcm)) < 0:
                return False
        return True


async def _responding(changes: Changes) -> _Responding:
    with suppress(TimeoutError):
        async with asyncio.timeout(_BEGIN_SECONDS):
            while (change := await changes.get())[0] in ("processing", "idle"):
                pass
        if change[0] == "responding":
            async with asyncio.timeout(_END_SECONDS):
                after, ended = await changes.get()
            if after != "unavailable":  # a dead device is noticed late
                return _Responding(change[1], ended, after == "idle")
    return _Responding()


async def _playing_on(changes: Changes, seen: _Responding, seconds: float) -> _Responding:
    """After an idle that tells nothing, the reply plays to its end unless the device begins something else."""
    end = max(seen.began + seconds, seen.ended)
    with suppress(TimeoutError):
        async with asyncio.timeout_at(end):
            _, at = await changes.get()
            if at < end:
                return _Responding(seen.began, at, came_to_rest=False)
    return _Responding(seen.began, end, came_to_rest=True)
