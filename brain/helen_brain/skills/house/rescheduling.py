"""Changes of mind about a command for later. What is said replaces the stored command, so that only one runs."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from helen_brain.language.follow_ups import FollowUp
from helen_brain.language.when import parse_when, resolve
from helen_brain.skills.house.asking import FOLLOW_UPS
from helen_brain.skills.house.devices import Entity
from helen_brain.skills.house.recent import Recent
from helen_brain.skills.house.request import Act, Change, Request, Setting, Target
from helen_brain.skills.house.understanding import Reading

_LAST_HOUR = 12  # in "at 20" the number is a level


def another_time(words: FollowUp, recent: Recent, now: datetime) -> Reading | str | None:
    """ "No, at 8", "make it half an hour". None if the words name no time, and a reply's key if nothing moves."""
    gist, waiting = FOLLOW_UPS.without_leading(words.gist.words, "doing"), recent.waits(now)
    corrects = words.corrects or words.changes_it or gist != words.gist.words
    if gist.replace(".", "", 1).isdigit():
        # After "off in ten minutes", twenty is no brightness.
        return "whole_time" if waiting and all(change.setting is None for change in recent.changes) else None
    is_a_level = (level := FOLLOW_UPS.match(gist, "bare_level")) and level["number"] > _LAST_HOUR
    says_when = FOLLOW_UPS.at_start(gist, "says_when") and not is_a_level
    if not (says_when or (corrects and waiting)) or not (when := parse_when(gist, now.date())):
        return None
    if not (waiting and recent.due):
        return "done_already"
    if not corrects or when.repeat or not when.is_definite:
        return "whole_time"
    due = resolve(when, now)
    if when.clock is not None and when.day is None:
        # What is not said stays: the day, and the half of it.
        old = recent.due
        midnight = old.replace(hour=0, minute=0, second=0, microsecond=0)
        nearest = min((midnight + timedelta(minutes=one) for one in when.readings), key=lambda new: abs(new - old))
        due = nearest if nearest > now else due
    if due <= now:
        return "time_has_passed"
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
