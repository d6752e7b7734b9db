"""What is going on now, beside the conversation."""

from typing import Any

from helen_brain.core.origin import Origin
from helen_brain.core.persona import DUTY_OFFICER
from helen_brain.settings import LOCAL_BACKEND
from helen_brain.skills.house import Absent
from helen_brain.skills.timers.wording import title
from helen_brain.surfaces.rooms.hub import Hub


class Overview:
    def __init__(self, hub: Hub) -> None:
        self._hub, self._status = hub, hub.status

    def now(self, origin: Origin) -> dict[str, Any]:
        status = self._status
        house = status.house()
        personas = sorted(status.cast.values(), key=lambda persona: persona.key != DUTY_OFFICER)
        return {
            "floor": status.floor(origin),
            "personas": {persona.key: {"name": persona.name, "domain": persona.domain} for persona in personas},
            "proposals": [turn.id for turn in status.proposals()],
            "timers": self._timers(),
            "rooms": self.rooms(),
            "house": None if house is Absent.NOT_SET_UP else "offline" if isinstance(house, Absent) else "connected",
            "backend": status.settings.backend,
            "backends": self._backends(),
            "keep_history_days": status.settings.keep_history_days,
        }

    def rooms(self) -> list[dict[str, Any]]:
        hub = self._hub
        known = {origin.id: origin for origin in hub.expected()}
        known |= {key: room.origin for key, room in hub.rooms.items() if not room.origin.is_tab}
        rooms = []
        for key, origin in known.items():
            room = hub.rooms.get(key)
            state = "offline" if room is None else "deaf" if key in hub.deaf else room.activity
            rooms.append({"name": origin.room or key, "state": state, "is_quiet": bool(room and room.is_quiet)})
        served, is_same = [origin.room for origin in known.values() if origin.room], self._status.is_same_room
        missing = (name for name in self._status.settings.rooms if not any(is_same(name, room) for room in served))
        rooms += [{"name": name, "state": "offline", "is_quiet": False} for name in missing]
        return sorted(rooms, key=lambda room: str(room["name"]).lower())

    def _timers(self) -> list[dict[str, Any]]:
        now = self._status.now()
        return [
            {
                "id": timer.id,
                "kind": timer.kind,
                "title": title(timer),
                "room": timer.room,
                "due": timer.due.isoformat(),
                "seconds": timer.seconds,
                "paused_left": timer.paused_left,
                "is_ringing": timer.rang,
            }
            for timer in sorted(self._status.timers, key=lambda timer: timer.left(now))
            if timer.is_pending(now) or timer.is_ringing
        ]

    def _backends(self) -> list[dict[str, str]]:
        settings = self._status.settings
        local = settings.profile(self._status.home).heavy.rpartition("/")[2]
        others = ({"name": name, "model": backend.model} for name, backend in settings.backends.items())
        return [{"name": LOCAL_BACKEND, "model": local}, *others]
