"""Says announcements and rings timers on Home Assistant's devices, in rooms with no satellite of Helen's own."""

import asyncio

import structlog

from helen_brain.adapters.house.link import HouseError
from helen_brain.adapters.house.voice_devices import VoiceDevice
from helen_brain.core.plan import Origin
from helen_brain.engine.tasks import Tasks
from helen_brain.engine.turn import Turn
from helen_brain.surfaces.assist.devices import Devices
from helen_brain.surfaces.assist.speech import Speech
from helen_brain.surfaces.rooms.hub import Hub

log = structlog.get_logger()

_WAIT_FOR_DEVICE_SECONDS = 600
_LOOK_AGAIN_SECONDS = 0.2
_BETWEEN_RINGS_SECONDS = 3  # a device may not hear its wake word while it plays


class Announcing:
    def __init__(self, hub: Hub, devices: Devices, speech: Speech, tasks: Tasks) -> None:
        self._hub, self._devices, self._speech, self._tasks = hub, devices, speech, tasks
        self._ringing: dict[asyncio.Task[None], Origin] = {}

    def announce(self, turn: Turn, insistent: bool) -> None:
        if turn.origin.room or turn.origin.id.startswith("assist:"):
            self._tasks.start(self._deliver(turn, insistent))

    def hush(self, origin: Origin) -> None:
        for ringing, ringing_at in self._ringing.items():
            if _is_same_place(origin, ringing_at):
                ringing.cancel()

    def hush_on_wake(self, device: VoiceDevice, activity: str) -> None:
        if activity == "listening":
            self._hub.brain.engine.hush(self._devices.origin(device))

    async def _deliver(self, turn: Turn, insistent: bool) -> None:
        brain, task = self._hub.brain, asyncio.current_task()
        assert task
        sentences = [words async for words in turn.spoken()]
        text = self._speech.expect(" ".join(sentences), turn.voice, sentences)
        try:
            async with asyncio.timeout(_WAIT_FOR_DEVICE_SECONDS) as deadline:
                while text and (device := await self._free_device(turn.origin)):
                    is_quiet = brain.rules(turn.origin).is_quiet(brain.now().time())
                    if is_quiet and turn.record.branch == "none":
                        return
                    if insistent and task not in self._ringing:
                        self._ringing[task] = turn.origin
                        deadline.reschedule(asyncio.get_running_loop().time() + brain.settings.ring_seconds)
                    if await self._say(device, turn, text) and not insistent:
                        return
                    await asyncio.sleep(_BETWEEN_RINGS_SECONDS)
        except TimeoutError:
            log.info("assist_announcement_ended", turn=turn.id, was_played=turn.is_played)
        finally:
            self._ringing.pop(task, None)

    async def _say(self, device: VoiceDevice, turn: Turn, text: str) -> bool:
        async with self._devices.loudspeakers[device.id]:
            turn.is_played = True  # even if it is hushed half way
            try:
                await self._devices.house.announce(device, text)
            except HouseError as error:
                log.warning("not_announced", device=device.satellite, reason=str(error))
                turn.is_played = False
        return turn.is_played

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


def _is_same_place(one: Origin, other: Origin) -> bool:
    """A device that has moved to another area still gets what it set."""
    return one.id == other.id or one.place == other.place
