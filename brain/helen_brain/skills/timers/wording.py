"""How Helen speaks of timers, alarms, reminders and commands for later."""

import math
from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime, time
from typing import get_args

from helen_brain.core.layout import say_where
from helen_brain.language.grammar import Grammar
from helen_brain.language.replies import listed
from helen_brain.language.spelling import HOUR, MINUTE
from helen_brain.language.time_wording import (
    describe_due,
    say_day,
    say_length,
    say_length_before_noun,
    say_moment,
    say_month,
    say_time,
    say_weekday,
)
from helen_brain.language.when import MIDNIGHT
from helen_brain.skills.timers.actions import Draft
from helen_brain.skills.timers.record import Kind, Timer
from helen_brain.skills.timers.repeats import Repeat, day_of

say = Grammar("timers/replies").say
_MOST_LISTED = 8
_MOST_DAYS = 3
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
    facts |= {"left" if timer.kind == "timer" else "when": _time_of(timer, now)}
    return say(key, **facts | {"where": f" {say_where([timer.rings_in])}" if timer.rings_in else ""} | values)


def say_days(days: Sequence[date], now: datetime) -> str:
    if len(days) > _MOST_DAYS and (days[-1] - days[0]).days < 2 * len(days):
        return say("run_of_days", first=say_day(days[0], now.date()), last=say_day(days[-1], now.date()))
    return listed([say_day(day, now.date()) for day in days])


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
    key = {"later": "command_missed", "watch": "watch_ended"}.get(timer.kind, "missed")
    return say_of(key, timer, now, when=say_moment(timer.due, now))


def _time_of(timer: Timer, now: datetime) -> str:
    """What is left of a timer, or when anything else is due."""
    if timer.kind == "timer":
        return say_length(seconds_to_say(timer, now))
    if timer.kind == "watch":
        return ""
    if timer.seconds is None and timer.repeat:
        return _say_repeat(timer.repeat, timer.due, now)
    return (say_moment if timer.kind == "alarm" and timer.seconds is None else describe_due)(timer.due, now)


def _say_repeat(repeat: Repeat, due: datetime, now: datetime) -> str:
    # One o'clock on Friday night is on Saturday, but midnight still ends Friday.
    days = sorted((day + (repeat.minutes > MIDNIGHT)) % 7 for day in repeat.weekdays)
    names, at, cycle = (
        list(map(say_weekday, days)),
        say_time(time(*divmod(repeat.minutes % MIDNIGHT, 60))),
        repeat.cycle,
    )
    on_days = say("on_days", days=days, names=names)
    said = say("repeat", time=at, on_days=on_days)
    if cycle:
        month, length = say_month(date(2000, cycle.month or 1, 1)), say_length(cycle.count)
        how = say(f"every_{cycle.unit}", cycle=cycle, names=names, on_days=on_days, month=month, length=length)
        coming = (
            say_moment(due, now) if cycle.unit == "second" else say_day(day_of(due.astimezone(now.tzinfo)), now.date())
        )
        said = say("cycle", time="" if cycle.unit == "second" else at, how=how, next=coming)
    elif repeat.first and day_of(first := repeat.first.astimezone(now.tzinfo)) > now.date():
        said = say("repeat_from", repeat=said, first=say_day(day_of(first), now.date()))
    last = say_day(repeat.last, now.date()) if repeat.last else ""
    skipped = say_days([day for day in repeat.skipped if day >= now.date()], now)
    return say("bounded", repeat=said, last=last, skipped=skipped)


def _own_title(timer: Timer, among: Sequence[Timer], now: datetime) -> str:
    """Those that would sound the same are told apart by room, or else by the order in which they were set."""
    own, at = title(timer), _time_of(timer, now)
    alike = (other for other in among if (other.kind, other.name) == (timer.kind, timer.name))
    twins = sorted((t for t in alike if title(t) == own and _time_of(t, now) == at), key=lambda twin: twin.set_at)
    ids, rooms = [twin.id for twin in twins], {twin.room for twin in twins}
    if len(twins) < 2 or timer.id not in ids:
        return own
    if len(rooms - {None}) == len(twins):
        return own if timer.rings_in else say("title_by_room", title=own, room=timer.room)
    return say("title_by_place", title=own, place=place) if (place := ids.index(timer.id)) < _MOST_COUNTED else own


def _some_of(phrases: list[str], count: int, joint: str = "and") -> str:
    return listed([*phrases, say("more", count=count - len(phrases))] if count > len(phrases) else phrases, joint)
