"""Home Assistant's own voice devices: where each is, what it is doing, and how to make it speak."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from helen_brain.core.origin import Origin
from helen_brain.skills.house.devices import UNAVAILABLE, Place, State
from helen_brain.skills.house.io.inventory import SATELLITE_PREFIX, Inventory, area_of_device
from helen_brain.skills.house.io.link import HouseError, Link, UnreachableError
from helen_brain.skills.house.io.mirror import Mirror
from helen_brain.skills.house.own_sentences import Speaker

_ANNOUNCE, _START_CONVERSATION = 1, 2  # bits of a satellite's supported_features
_SPEAKING_SECONDS = 300
_ORIGIN_PREFIX = "assist:"
_STAND_INS = (SATELLITE_PREFIX, "media_player.", "light.")  # the likeliest first; none of them is a way in


@dataclass(frozen=True)
class VoiceDevice:
    id: str
    area_names: tuple[str, ...] = ()  # the name, then the aliases
    satellite: str | None = None  # its assist_satellite entity; a phone has none
    is_wyoming: bool = False


class VoiceDevices:
    """Where the devices are is remembered through an outage."""

    def __init__(self) -> None:
        self.watchers: set[Callable[[VoiceDevice, str], None]] = set()  # told of each satellite's new state
        self.satellites: dict[str, VoiceDevice] = {}
        self._devices: dict[str, VoiceDevice] = {}
        self._stand_ins: dict[str | None, str] = {}  # a device for each area
        self._live: tuple[Link, Mirror] | None = None

    def load(self, inventory: Inventory, link: Link, mirror: Mirror) -> None:
        names = {area["area_id"]: (area["name"], *area["aliases"]) for area in inventory.areas}
        records = {record["id"]: record for record in inventory.devices}
        self._devices = {
            id_: VoiceDevice(id_, names.get(area_of_device(record, records), ())) for id_, record in records.items()
        }
        self.satellites = {}
        for entity_id, entry in inventory.entries.items():
            if entity_id.startswith(SATELLITE_PREFIX):
                entry = entry or {}
                device = self._devices.get(entry.get("device_id") or "", VoiceDevice(entity_id))
                area_names = names.get(entry.get("area_id"), device.area_names)
                satellite = VoiceDevice(device.id, area_names, entity_id, entry.get("platform") == "wyoming")
                self.satellites[entity_id] = self._devices[device.id] = satellite
        self._stand_ins = {
            area_of_device(records[device_id], records): device_id
            for prefix in reversed(_STAND_INS)
            for entity_id, entry in sorted(inventory.entries.items(), reverse=True)
            if entity_id.startswith(prefix) and entry and (device_id := entry.get("device_id") or "") in records
        }
        self._live = link, mirror
        self._tell_of_all()

    def lose_link(self) -> None:
        self._live = None
        self._tell_of_all()

    def take_state(self, entity_id: str, _: State) -> None:
        if device := self.satellites.get(entity_id):
            self._tell(device)

    def find(self, device_id: str | None, satellite_id: str | None) -> VoiceDevice | None:
        return self.satellites.get(satellite_id) if satellite_id else self._devices.get(device_id or "")

    def speaker(self, origin: Origin, area: Place | None) -> Speaker:
        """A trigger learns the area only from a device, so one in the room stands in for a satellite of Helen's own."""
        if device := self._devices.get(origin.id.removeprefix(_ORIGIN_PREFIX)):
            return Speaker(area, None if device.id == device.satellite else device.id, device.satellite)
        return Speaker(area, self._stand_ins.get(area.id) if area else None)

    def activity(self, device: VoiceDevice) -> str:
        """One of idle, listening, processing, responding and unavailable."""
        return self._state(device).value

    def can_announce(self, device: VoiceDevice) -> bool:
        return self._supports(device, _ANNOUNCE)

    def can_ask(self, device: VoiceDevice) -> bool:
        return self._supports(device, _START_CONVERSATION)

    async def announce(self, device: VoiceDevice, message: str, *, chime: bool = True) -> None:
        """Returns once it has been played. It cuts off whatever the device was doing."""
        await self._call(device, "announce", message=message, preannounce=chime)

    async def ask(self, device: VoiceDevice, message: str) -> None:
        """Play this, and then have the device listen without its wake word."""
        await self._call(device, "start_conversation", start_message=message, preannounce=False)

    async def _call(self, device: VoiceDevice, service: str, **data: object) -> None:
        if not self._live or not device.satellite:
            raise UnreachableError("the device cannot be reached")
        try:
            async with asyncio.timeout(_SPEAKING_SECONDS):
                await self._live[0].call(device.satellite, service, data)
        except TimeoutError as error:
            raise HouseError("the device did not finish speaking") from error

    def _state(self, device: VoiceDevice) -> State:
        return self._live[1].state(device.satellite or "") if self._live else UNAVAILABLE

    def _supports(self, device: VoiceDevice, feature: int) -> bool:
        state = self._state(device)
        return state.value != UNAVAILABLE.value and bool(state.attributes.get("supported_features", 0) & feature)

    def _tell_of_all(self) -> None:
        for device in self.satellites.values():
            self._tell(device)

    def _tell(self, device: VoiceDevice) -> None:
        for watcher in list(self.watchers):
            watcher(device, self.activity(device))
