"""What `helen status` shows."""

from importlib.metadata import version
from typing import Any

from helen_brain.skills.house import Absent, House
from helen_brain.skills.timers.wording import title
from helen_brain.surfaces.rooms.hub import Hub
from helen_brain.turns.turn import Turn

Row = dict[str, Any]
_HOUSE_STATES = {Absent.NOT_SET_UP: "not set up", Absent.TOKEN_REFUSED: "token refused"}


def status_report(hub: Hub) -> Row:
    status = hub.status
    house, notes, now = status.house(), status.notes(), status.now()
    return {
        "running": True,
        "version": version("helen"),
        "home": str(status.home.root),
        "uptime_seconds": round(status.uptime_seconds()),
        "floor": status.floor(),
        "backend": status.settings.backend,
        "models": status.models(),
        "house": {
            "state": "connected" if isinstance(house, House) else _HOUSE_STATES.get(house, "unreachable"),
            "url": status.settings.house and status.settings.house.url,
        },
        "notes": {
            "slices": dict(notes.notes),
            "indexing": notes.indexing,
            "skipped": len(notes.skipped) + len(notes.other_files),
            "failure": notes.failure,
        },
        "rooms": [
            {"id": key, "room": room.origin.room, "state": "deaf" if key in hub.deaf else room.activity}
            | {"quiet": room.is_quiet}
            for key, room in sorted(hub.rooms.items())
        ],
        "turns": [turn_row(turn) for turn in status.live_turns()],
        "timers": [
            {"id": timer.id, "kind": timer.kind, "title": title(timer), "room": timer.room}
            | {"seconds_left": max(round(timer.left(now)), 0), "paused": timer.paused_left is not None}
            for timer in sorted(status.timers, key=lambda timer: timer.left(now))
            if timer.is_pending(now)
        ],
    }


def turn_row(turn: Turn) -> Row:
    record = turn.record
    return {
        "turn": turn.id,
        "origin": record.origin,
        "room": record.room,
        "persona": record.seat,
        "state": "writing" if record.status == "running" else "speaking",
        "heard": record.heard,
    }
