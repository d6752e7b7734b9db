"""Changes of mind about a command for later. What is said replaces the stored command, so that only one runs."""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta

from helen_brain.language.respelling import respell
from helen_brain.language.when import parse_when, resolve
from helen_brain.skills.house.devices import Entity
from helen_brain.skills.house.recent import Recent
from helen_brain.skills.house.request import Act, Change, Request, Setting, Target
from helen_brain.skills.house.understanding import Reading

_LEAD_IN = re.compile(
    r"^(?:(?:no|nope|sorry|actually|wait|oops|i meant?|i said|do (?:it|that)"
    r"|(?:make|change|move) (?:that|it)(?: to)?) )+"
)
_SAYS_WHEN = re.compile(r"(?:in|at (?!\d+$)|at (?:\d|1[0-2])$|tomorrow|tonight|on \w+day)")
DONE_ALREADY = "That command has already gone out. For later, say all of it again with the time."
WHOLE_TIME = 'I changed nothing. To move that command, say "make it" and a time, such as "20 minutes" or "8 pm".'


def another_time(text: str, recent: Recent, now: datetime) -> Reading | str | None:
    """ "No, at 8", "make it half an hour". None if the words name no time."""
    said = respell(text).removesuffix(" please")
    gist = _LEAD_IN.sub("", said).removesuffix(" instead")
    corrects, waiting = gist != said, recent.waits(now)
    if gist.isdigit():
        # After "off in ten minutes", twenty is no brightness.
        return WHOLE_TIME if waiting and all(change.setting is None for change in recent.changes) else None
    when = parse_when(gist, now.date())
    if when is None or not (_SAYS_WHEN.match(gist) or (corrects and waiting)):
        return None
    if not (waiting and recent.due):
        return DONE_ALREADY
    if not corrects or when.repeat or not when.is_definite:
        return WHOLE_TIME
    due = resolve(when, now)
    if when.clock is not None and when.day is None:
        # What is not said stays: the day, and the half of it.
        old = recent.due
        midnight = old.replace(hour=0, minute=0, second=0, microsecond=0)
        nearest = min((midnight + timedelta(minutes=one) for one in when.readings), key=lambda new: abs(new - old))
        due = nearest if nearest > now else due
    if due <= now:
        return "That time has already passed, so I changed nothing."
    return Reading(_as_requests((change, entity) for change, entity, _ in recent.before), due, replaces=recent.later)


def amended(requests: list[Request], recent: Recent) -> Reading:
    """The stored command with `requests` in place of the part that they correct."""
    last = {entity.id for entity in recent.entities}
    kept = (
        (change, entity)
        for change, entity, _ in recent.before
        if entity.id not in last or all(one.target.pronoun and _go_together(change, one.change) for one in requests)
    )
    return Reading((*_as_requests(kept), *requests), recent.due, replaces=recent.later)


def _go_together(old: Change, new: Change) -> bool:
    if new.setting is None or old.setting is None:
        return old.act is Act.ON and new.setting is not None
    shades = {Setting.COLOUR, Setting.WARMTH}
    return (old.setting in shades) != (new.setting in shades)


def _as_requests(changes: Iterable[tuple[Change, Entity]]) -> tuple[Request, ...]:
    alike: dict[Change, list[Entity]] = {}
    for change, entity in changes:
        alike.setdefault(change, []).append(entity)
    return tuple(Request(change, Target(entities=tuple(each), every=True)) for change, each in alike.items())
