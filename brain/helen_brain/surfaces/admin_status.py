"""What `helen status` shows."""

import time
from importlib.metadata import version
from typing import Any

from helen_brain.adapters.llama import LocalModel
from helen_brain.app.brain import Brain
from helen_brain.errors import HelenError
from helen_brain.settings import LOCAL_BACKEND
from helen_brain.skills.house import Absent, House
from helen_brain.skills.timers.wording import title
from helen_brain.speech.piper import Piper
from helen_brain.speech.protocols import Recognizer
from helen_brain.speech.whisper import Whisper
from helen_brain.surfaces.rooms.hub import Hub
from helen_brain.turns.turn import Turn

Row = dict[str, Any]
_HOUSE_STATES = {Absent.NOT_SET_UP: "not set up", Absent.TOKEN_REFUSED: "token refused"}


def status(hub: Hub) -> Row:
    brain = hub.brain
    house, notes, now = brain.house(), brain.corpus.status(), brain.now()
    return {
        "running": True,
        "version": version("helen"),
        "home": str(brain.home.root),
        "uptime_seconds": round(time.monotonic() - brain.started),
        "floor": brain.engine.floor,
        "backend": brain.settings.backend,
        "models": _models(brain),
        "house": {
            "state": "connected" if isinstance(house, House) else _HOUSE_STATES.get(house, "unreachable"),
            "url": brain.settings.house and brain.settings.house.url,
        },
        "notes": {
            "slices": dict(notes.notes),
            "indexing": notes.indexing,
            "skipped": len(notes.skipped),
            "failure": notes.failure,
        },
        "rooms": [
            {"id": key, "room": room.origin.room, "state": "deaf" if key in hub.deaf else room.activity}
            | {"quiet": room.is_quiet}
            for key, room in sorted(hub.rooms.items())
        ],
        "turns": [turn_row(turn) for turn in brain.under_way.turns()],
        "timers": [
            {"id": timer.id, "kind": timer.kind, "title": title(timer), "room": timer.origin.room}
            | {"seconds_left": max(round(timer.left(now)), 0), "paused": timer.paused_left is not None}
            for timer in sorted(brain.scheduler.timers, key=lambda timer: timer.left(now))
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


def _models(brain: Brain) -> list[Row]:
    models, settings = brain.models, brain.settings
    if settings.backend == LOCAL_BACKEND:
        answers = models.heavy.name, _device(models.heavy)
    else:
        remote = settings.backends[settings.backend]
        answers = remote.model, remote.url or remote.kind
    hears, speaks = models.recognizer, models.synthesizer
    rows = [
        ("hearing", hears.name, _device(hears), hears.is_ready if isinstance(hears, Whisper) else None),
        ("answers", *answers, brain.engine.consultant.backend.is_ready),
    ]
    if settings.opener == "model":
        rows.append(("openers", models.light.name, _device(models.light), models.light.is_ready))
    rows.append(("notes", settings.profile(brain.home).embedding, "cpu", not brain.corpus.status().failure))
    speaks_on = settings.speech.synthesizer or "cpu"
    for persona in brain.cast.values():
        is_ready = speaks.is_ready(persona.voice) if isinstance(speaks, Piper) else None
        rows.append((f"voice of {persona.name}", persona.voice, speaks_on, is_ready))
    return [dict(zip(("role", "model", "where", "ready"), row, strict=True)) for row in rows]


def _device(model: Recognizer | LocalModel) -> str:
    try:
        return model.device()
    except HelenError:
        return "nowhere: see helen check"
