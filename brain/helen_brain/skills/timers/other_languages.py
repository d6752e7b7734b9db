"""Assist's sentences about timers, read as Helen's own are, and its replies to them."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

from hassil import SlotList, TextSlotList, WildcardSlotList

from helen_brain.language.assist import Recognition, recognise
from helen_brain.language.sentence import Sentence
from helen_brain.language.spelling import HOUR, MINUTE, spelled
from helen_brain.language.when import When
from helen_brain.skills.timers.actions import Verb
from helen_brain.skills.timers.record import Timer
from helen_brain.skills.timers.requests import NewTimer, Order
from helen_brain.skills.timers.wording import seconds_to_say

_VERBS: dict[str, Verb] = {
    "HassCancelTimer": "cancel",
    "HassCancelAllTimers": "cancel",
    "HassIncreaseTimer": "add",
    "HassDecreaseTimer": "add",
    "HassPauseTimer": "pause",
    "HassUnpauseTimer": "resume",
}
INTENTS = frozenset({"HassStartTimer", "HassTimerStatus", *_VERBS})
_UNITS = {"hours": HOUR, "minutes": MINUTE, "seconds": 1}


def recognise_timer(sentence: Sentence, rooms: Iterable[str]) -> Recognition | None:
    """A room with no timer in it is not known here, so failing those that are, any words may be one."""
    if sentence.is_negated or sentence.is_conditional:
        return None  # a name takes any words, also "no"
    areas: tuple[SlotList, ...] = TextSlotList.from_strings(sorted(rooms), allow_template=False), WildcardSlotList(None)
    return next(filter(None, (recognise(sentence, INTENTS, {"area": area}) for area in areas)), None)


def request_of(found: Recognition) -> NewTimer | Order | None:
    """None for a command for later, which is the house's."""

    def length(prefix: str) -> int:
        return round(sum(float(found.slots.get(prefix + unit, 0)) * size for unit, size in _UNITS.items()))

    name, started = str(found.slots.get("name", "")), length("start_")
    if found.intent == "HassStartTimer":
        new = NewTimer("timer", name, When(delay=length("") or None), recognition=found)
        return None if "conversation_command" in found.slots else new
    return Order(
        _VERBS.get(found.intent) or "status",
        " ".join([*spelled(f"{name}, {found.slots.get('area', '')}").split(), *[f"{started}s"] * bool(started)]),
        ("timer",),
        every=found.intent == "HassCancelAllTimers",
        seconds=length("") * (-1 if found.intent == "HassDecreaseTimer" else 1),
        recognition=found,
    )


def assist_reply(order: Order, timers: Sequence[Timer], now: datetime) -> str:
    """What to say once `order` is done to those timers. Empty if the sentence was not Assist's."""
    if order.recognition is None:
        return ""
    return order.recognition.reply({"canceled": len(timers), "timers": [_status(timer, now) for timer in timers]})


def _status(timer: Timer, now: datetime) -> dict[str, Any]:
    """As Home Assistant gives it to the reply's template."""
    left = seconds_to_say(timer, now)
    status: dict[str, Any] = {"name": timer.name, "area": timer.room, "is_active": timer.paused_left is None}
    for key, seconds in (("start_{}", timer.seconds or 0), ("{}_left", left), ("rounded_{}_left", left)):
        parts = seconds // HOUR, seconds % HOUR // MINUTE, seconds % MINUTE
        status |= dict(zip(map(key.format, _UNITS), parts, strict=True))
    return status | {"total_seconds_left": left}
