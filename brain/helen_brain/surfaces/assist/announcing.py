"""Says announcements and rings timers on Home Assistant's devices, in rooms with no satellite of Helen's own."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, suppress

import structlog

from helen_brain.core.origin import Origin
from helen_brain.errors import HelenError
from helen_brain.skills.house.io.link import HouseError
from helen_brain.skills.house.io.voice_devices import VoiceDevice
from helen_brain.surfaces.assist.devices import Devices
from helen_brain.surfaces.assist.speech import TextToSpeech
from helen_brain.surfaces.rooms.hub import Hub
from helen_brain.turns.announcements import Announcement, is_same_place
from helen_brain.turns.tasks import Tasks
from helen_brain.turns.turn import Turn

log = structlog.get_logger()

_WAIT_FOR_DEVICE_SECONDS = 600
_LOOK_AGAIN_SECONDS = 0.2
_BETWEEN_RINGS_SECONDS = 2  # a device may not hear its wake word while it plays
_STOPPED_SHARE = 0.85  # some devices report the end of their audio most of a second early


class Announcing:
    def __init__(self, hub: Hub, devices: Devices, speech: TextToSpeech, tasks: Tasks) -> None:
        self._hub, self._devices, self._speech, self._tasks = hub, devices, speech, tasks
        self._announcements = hub.conversation.announcements

    def announce(self, announcement: Announcement) -> None:
        if announcement.origin.room or announcement.origin.id.startswith("assist:"):
            delivering = self._tasks.start((self._ring if announcement.silenced else self._tell)(announcement))
            self._tasks.start(announcement.end_at_silence(delivering))

    def hush_on_wake(self, device: VoiceDevice, activity: str) -> None:
        if activity == "listening":
            self._announcements.hush(self._devices.origin(device))

    async def _tell(self, announcement: Announcement) -> None:
        text = await self._text(announcement.turn, announcement.origin, is_ring=False)
        async with _patience(announcement):
            while text and (device := await self._free_device(announcement.origin)):
                if not self._announcements.words_for(announcement, self._devices.origin(device)):
                    return
                if await self._say(device, announcement, text, chime=True) is not None:
                    announcement.acknowledge(was_heard=True)
                    return
                await asyncio.sleep(_BETWEEN_RINGS_SECONDS)

    async def _ring(self, ringing: Announcement) -> None:
        has_begun = False
        async with _patience(ringing) as deadline:
            with ExitStack() as while_heard:
                while device := await self._free_device(ringing.origin):
                    turn = self._announcements.words_for(ringing, self._devices.origin(device))
                    if not turn or not (text := await self._text(turn, ringing.origin, is_ring=True)):
                        return
                    if not has_begun:
                        has_begun = True
                        while_heard.enter_context(self._announcements.ringing(ringing))
                        deadline.reschedule(asyncio.get_running_loop().time() + ringing.ring_seconds)
                    played_ms = await self._say(device, ringing, text, chime=False)  # a chime's length is unknown
                    # "Stop", the wake word or the button only ends a Voice PE's playing, and nothing else shows it.
                    if played_ms is not None and played_ms < _STOPPED_SHARE * self._speech.ring_ms(text):
                        self._announcements.hush(ringing.origin)
                    await asyncio.sleep(_BETWEEN_RINGS_SECONDS)
        if deadline.expired() and ringing.is_taken:
            ringing.silence()

    async def _text(self, turn: Turn, origin: Origin, *, is_ring: bool) -> str:
        sentences = [words async for words in turn.spoken()]
        with suppress(HelenError):  # made ahead, since a Voice PE gives up on audio that is two seconds late
            for words in sentences if is_ring else ():
                await self._hub.conversation.speech.speak(turn.voice, words)
        return self._speech.expect(" ".join(sentences), turn.voice, sentences, origin, is_ring=is_ring)

    async def _say(self, device: VoiceDevice, announcement: Announcement, text: str, *, chime: bool) -> float | None:
        """For how many milliseconds the device played, or None if it failed."""
        clock = asyncio.get_running_loop().time
        async with self._devices.loudspeakers[device.id]:
            announcement.is_taken, began = True, clock()  # even if it is hushed half way
            try:
                await self._devices.house.announce(device, text, chime=chime)
            except HouseError as error:
                log.warning("not_announced", device=device.satellite, reason=str(error))
                announcement.is_taken = False
                return None
            return 1000 * (clock() - began)

    async def _free_device(self, origin: Origin) -> VoiceDevice | None:
        """That device, or else one in its room, once it is idle. None if a satellite of Helen's own is there."""
        devices = self._devices
        while not any(is_same_place(origin, room.origin) for room in self._hub.rooms.values()):
            there = [device for device in devices.announcers() if is_same_place(origin, devices.origin(device))]
            device = min(there, key=lambda device: devices.origin(device).id != origin.id, default=None)
            if device and devices.house.activity(device) == "idle" and not devices.loudspeakers[device.id].locked():
                return device
            await asyncio.sleep(_LOOK_AGAIN_SECONDS)
        return None


@asynccontextmanager
async def _patience(announcement: Announcement) -> AsyncIterator[asyncio.Timeout]:
    try:
        async with asyncio.timeout(_WAIT_FOR_DEVICE_SECONDS) as deadline:
            yield deadline
    except TimeoutError:
        log.info("assist_announcement_ended", turn=announcement.turn.id, was_played=announcement.is_taken)
