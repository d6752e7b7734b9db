"""Home Assistant's devices as origins, each in the room of its area."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from helen_brain.core.origin import Origin
from helen_brain.language.words import plain
from helen_brain.skills.house.io.voice_devices import VoiceDevice
from helen_brain.surfaces.listeners import subscribed
from helen_brain.surfaces.rooms.hub import Hub

Changes = asyncio.Queue[tuple[str, float]]  # each new activity, with the event loop's time


class Devices:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self.house = hub.controls.voice_devices()
        # An announcement cuts off whatever a device is saying, so replies and announcements take turns.
        self.loudspeakers: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    def origin(self, device: VoiceDevice) -> Origin:
        """The owner may know the room by one of its area's aliases, and its rules must hold all the same."""
        in_use = [*self._hub.status.settings.rooms, *(room.origin.room or "" for room in self._hub.rooms.values())]
        names = {plain(name): name for name in reversed(device.area_names)}
        known = (names[plain(name)] for name in in_use if plain(name) in names)
        return Origin(f"assist:{device.id}", next(known, next(iter(device.area_names), None)))

    def listening(self) -> VoiceDevice | None:
        """Audio comes with no word of its device. This is a guess, good for hints but not for acting."""
        found = [device for device in self.house.satellites.values() if self.house.activity(device) == "listening"]
        return found[0] if len(found) == 1 else None

    def announcers(self) -> list[VoiceDevice]:
        return [device for device in self.house.satellites.values() if self.house.can_announce(device)]

    def origins(self) -> list[Origin]:
        """Where an announcement can be made now."""
        return [self.origin(device) for device in self.announcers()]

    @contextmanager
    def changes(self, device: VoiceDevice) -> Iterator[Changes]:
        queue: Changes = asyncio.Queue()
        last = self.house.activity(device)

        def note(changed: VoiceDevice, activity: str) -> None:
            nonlocal last
            if changed.id == device.id and activity != last:
                last = activity
                queue.put_nowait((activity, asyncio.get_running_loop().time()))

        with subscribed(self.house.watchers, note):
            yield queue

    async def until_idle(self, device: VoiceDevice) -> None:
        with self.changes(device) as changes:
            while self.house.activity(device) != "idle":
                await changes.get()
