"""How Helen speaks of timers, alarms, reminders and commands for later."""

import math
from collections import Counter
from collections.abc import Sequence
from datetime import datetime, time
from typing import get_args

from helen_brain.language.grammar import Grammar
from helen_brain.language.replies import listed
from helen_brain.language.spelling import HOUR, MINUTE
from helen_brain.language.time_wording import (
    describe_due,
    say_length,
    say_length_before_noun,
    say_moment,
    say_time,
    say_weekday,
)
from helen_brain.language.when import MIDNIGHT
from helen_brain.skills.timers.actions import Draft
from helen_brain.skills.timers.record import Kind, Timer

say = Grammar("timers/replies").say
_MOST_LISTED = 8
_MOST_COUNTED = 5  # "the fifth 5-minute timer"


def title(timer: Timer | Draft) -> str:
    """ "pizza timer", "20-minute timer", "reminder to call Mum"."""
    seconds = timer.seconds if timer.kind == "timer" and not timer.name else None
    length, before_noun = (say_length(seconds), say_length_before_noun(seconds)) if seconds else ("", "")
    return say("title", kind=timer.kind, name=timer.name, length=length, length_before_noun=before_noun)


def say_noun(kind: Kind, count: int) -> str:
    return say("noun", kind=kind, count=count)


def say_counts(timers: Sequence[Timer]) -> list[str]:
    counts = Counter(timer.kind for timer in timers)
    return [f"{counts[kind]} {say_noun(kind, counts[kind])}" for kind in get_args(Kind) if kind in counts]


def seconds_to_say(timer: Timer, now: datetime) -> int:
    left = max(math.ceil(timer.left(now)), 0)
    return round(left / MINUTE) * MINUTE if left > HOUR else left


def say_of(key: str, timer: Timer, now: datetime, **values: object) -> str:
    """A reply about one timer."""
    facts = {"kind": timer.kind, "name": timer.name, "title": title(timer), "is_paused": timer.paused_left is not None}
    return say(key, **facts | {"left" if timer.kind == "timer" else "when": _time_of(timer, now)} | values)


def say_option(timer: Timer, among: Sequence[Timer], now: datetime) -> str:
    """It as told apart from the others."""
    has_twin = any(other.id != timer.id and title(other) == title(timer) for other in among)
    return say_of("option", timer, now, title=_own_title(timer, among, now), has_twin=has_twin)


def say_options(timers: Sequence[Timer], among: Sequence[Timer], now: datetime, joint: str = "and") -> str:
    return _some_of([say_option(timer, among, now) for timer in timers[:_MOST_LISTED]], len(timers), joint)


def say_status(timers: Sequence[Timer], now: datetime) -> str:
    if len(timers) == 1 and timers[0].kind == "timer":
        return say_of("status_of_timer", timers[0], now)
    titles = ((timer, _own_title(timer, timers, now)) for timer in timers[:_MOST_LISTED])
    entries = [say_of("entry", timer, now, title=own, has_twin=own != title(timer)) for timer, own in titles]
    return say("status", counts=say_counts(timers) if len(timers) > 1 else [], entries=_some_of(entries, len(timers)))


def say_ringing(timer: Timer, now: datetime) -> str:
    return say_of("ringing", timer, now, time=say_time(now))


def say_missed(timer: Timer, now: datetime) -> str:
    return say_of("command_missed" if timer.kind == "later" else "missed", timer, now, when=say_moment(timer.due, now))


def _time_of(timer: Timer, now: datetime) -> str:
    """What is left of a timer, or when anything else is due."""
    if timer.kind == "timer":
        return say_length(seconds_to_say(timer, now))
    if timer.seconds is None and (repeat := timer.repeat):
        # One o'clock on Friday night is on Saturday, but midnight still ends Friday.
        days = sorted((day + (repeat.minutes > MIDNIGHT)) % 7 for day in repeat.weekdays)
        at = say_time(time(*divmod(repeat.minutes % MIDNIGHT, 60)))
        return say("repeat", time=at, days=days, names=[say_weekday(day) for day in days])
    return (say_moment if timer.kind == "alarm" and timer.seconds is None else describe_due)(timer.due, now)


def _own_title(timer: Timer, among: Sequence[Timer], now: datetime) -> str:
    """Those that would sound the same are told apart by room, or else by the order in which they were set."""
    own, at = title(timer), _time_of(timer, now)
    alike = (other for other in among if (other.kind, other.name) == (timer.kind, timer.name))
    twins = sorted((t for t in alike if title(t) == own and _time_of(t, now) == at), key=lambda twin: twin.set_at)
    ids, rooms = [twin.id for twin in twins], {twin.origin.room for twin in twins}
    if len(twins) < 2 or timer.id not in ids:
        return own
    if len(rooms - {None}) == len(twins):
        return say("title_by_room", title=own, room=timer.origin.room)
    return say("title_by_place", title=own, place=place) if (place := ids.index(timer.id)) < _MOST_COUNTED else own


def _some_of(phrases: list[str], count: int, joint: str = "and") -> str:
    return listed([*phrases, say("more", count=count - len(phrases))] if count > len(phrases) else phrases, joint)
