"""Says announcements and rings timers on Home Assistant's devices, in rooms with no satellite of Helen's own."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import structlog

from helen_brain.core.origin import Origin
from helen_brain.errors import HelenError
from helen_brain.skills.house.io.link import HouseError
from helen_brain.skills.house.io.voice_devices import VoiceDevice
from helen_brain.surfaces.assist.devices import Devices
from helen_brain.surfaces.assist.speech import Speech
from helen_brain.surfaces.rooms.hub import Hub
from helen_brain.turns.tasks import Tasks
from helen_brain.turns.turn import Turn

log = structlog.get_logger()

_WAIT_FOR_DEVICE_SECONDS = 600
_LOOK_AGAIN_SECONDS = 0.2
_BETWEEN_RINGS_SECONDS = 2  # a device may not hear its wake word while it plays
_STOPPED_SHARE = 0.85  # some devices report the end of their audio most of a second early


class Announcing:
    def __init__(self, hub: Hub, devices: Devices, speech: Speech, tasks: Tasks) -> None:
        self._hub, self._devices, self._speech, self._tasks = hub, devices, speech, tasks
        self._ringing: set[Turn] = set()

    def announce(self, turn: Turn, insistent: bool) -> None:
        if turn.origin.room or turn.origin.id.startswith("assist:"):
            self._tasks.start(self._ring_until_silenced(turn) if insistent else self._tell(turn))

    def hush(self, origin: Origin) -> None:
        for turn in self._ringing:
            if _is_same_place(origin, turn.origin):
                turn.silenced.set()

    def hush_on_wake(self, device: VoiceDevice, activity: str) -> None:
        if activity == "listening":
            self._hub.brain.engine.hush(self._devices.origin(device))

    async def _tell(self, turn: Turn) -> None:
        brain, text = self._hub.brain, await self._text(turn, is_ring=False)
        async with _patience(turn):
            while text and (device := await self._free_device(turn.origin)):
                is_private = not brain.engine.world.room(self._devices.origin(device)).may_have(turn.record.scopes)
                is_quiet = brain.rules(turn.origin).is_quiet(brain.now().time()) and turn.record.branch == "none"
                if is_private or is_quiet or await self._say(device, turn, text, chime=True) is not None:
                    return
                await asyncio.sleep(_BETWEEN_RINGS_SECONDS)

    async def _ring_until_silenced(self, turn: Turn) -> None:
        ringing = self._tasks.start(self._ring(turn))
        await turn.silenced.wait()
        ringing.cancel()
        self._ringing.discard(turn)

    async def _ring(self, turn: Turn) -> None:
        brain, text = self._hub.brain, await self._text(turn, is_ring=True)
        async with _patience(turn) as deadline:
            while text and (device := await self._free_device(turn.origin)):
                if turn not in self._ringing:
                    self._ringing.add(turn)
                    deadline.reschedule(asyncio.get_running_loop().time() + brain.settings.ring_seconds)
                played_ms = await self._say(device, turn, text, chime=False)  # a chime would be of unknown length
                # "Stop", the wake word or the button only ends a Voice PE's playing, and nothing else shows it.
                if played_ms is not None and played_ms < _STOPPED_SHARE * self._speech.ring_ms(text):
                    brain.engine.hush(turn.origin)
                await asyncio.sleep(_BETWEEN_RINGS_SECONDS)
        if deadline.expired() and turn in self._ringing and turn.is_played:
            turn.silenced.set()
        self._ringing.discard(turn)

    async def _text(self, turn: Turn, *, is_ring: bool) -> str:
        sentences = [words async for words in turn.spoken()]
        with suppress(HelenError):  # made ahead, since a Voice PE gives up on audio that is two seconds late
            for words in sentences if is_ring else ():
                await self._hub.brain.models.synthesizer.speak(turn.voice, words)
        return self._speech.expect(" ".join(sentences), turn.voice, sentences, is_ring=is_ring)

    async def _say(self, device: VoiceDevice, turn: Turn, text: str, *, chime: bool) -> float | None:
        """For how many milliseconds the device played, or None if it failed."""
        clock = asyncio.get_running_loop().time
        async with self._devices.loudspeakers[device.id]:
            turn.is_played, began = True, clock()  # even if it is hushed half way
            try:
                await self._devices.house.announce(device, text, chime=chime)
            except HouseError as error:
                log.warning("not_announced", device=device.satellite, reason=str(error))
                turn.is_played = False
                return None
            return 1000 * (clock() - began)

    async def _free_device(self, origin: Origin) -> VoiceDevice | None:
        """That device, or else one in its room, once it is idle. None if a satellite of Helen's own is there."""
        devices = self._devices
        while not any(_is_same_place(origin, room.origin) for room in self._hub.rooms.values()):
            there = [device for device in devices.announcers() if _is_same_place(origin, devices.origin(device))]
            device = min(there, key=lambda device: devices.origin(device).id != origin.id, default=None)
            if device and devices.house.activity(device) == "idle" and not devices.loudspeakers[device.id].locked():
                return device
            await asyncio.sleep(_LOOK_AGAIN_SECONDS)
        return None


@asynccontextmanager
async def _patience(turn: Turn) -> AsyncIterator[asyncio.Timeout]:
    try:
        async with asyncio.timeout(_WAIT_FOR_DEVICE_SECONDS) as deadline:
            yield deadline
    except TimeoutError:
        log.info("assist_announcement_ended", turn=turn.id, was_played=turn.is_played)


def _is_same_place(one: Origin, other: Origin) -> bool:
    """A device that has moved to another area still gets what it set."""
    return one.id == other.id or one.place == other.place
