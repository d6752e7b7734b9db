"""How Helen speaks of timers, alarms, reminders and commands for later."""

import math
from collections.abc import Sequence
from datetime import datetime, time

from helen_brain.language.days import WEEKDAYS
from helen_brain.language.delay import describe_due
from helen_brain.language.replies import listed
from helen_brain.language.respelling import HOUR, MINUTE
from helen_brain.language.time_wording import capital, counted, length_parts, say_length, say_moment, say_time
from helen_brain.language.when import EVERY_DAY, MIDNIGHT, WEEKEND, WORKING_DAYS
from helen_brain.skills.timers.actions import Draft
from helen_brain.skills.timers.record import Kind, Repeat, Timer

NOUNS: dict[Kind, str] = {"timer": "timer", "alarm": "alarm", "reminder": "reminder", "later": "scheduled command"}
_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_MOST_LISTED = 8


def say_repeat(repeat: Repeat) -> str:
    # One o'clock on Friday night is on Saturday, but midnight still ends Friday.
    days = tuple(sorted((day + (repeat.minutes > MIDNIGHT)) % 7 for day in repeat.weekdays))
    common = {EVERY_DAY: "every day", WORKING_DAYS: "on weekdays", WEEKEND: "at weekends"}
    named = listed([f"{WEEKDAYS[day].title()}s" for day in days])
    at = time(*divmod(repeat.minutes % MIDNIGHT, 60))
    return f"at {say_time(at)} {common.get(days, f'on {named}')}"


def say_when(timer: Timer, now: datetime) -> str:
    if timer.repeat and timer.seconds is None:
        return say_repeat(timer.repeat)
    return (
        say_moment(timer.due, now) if timer.kind == "alarm" and timer.seconds is None else describe_due(timer.due, now)
    )


def say_left(timer: Timer, now: datetime) -> str:
    left = max(math.ceil(timer.left(now)), 0)
    return say_length(round(left / MINUTE) * MINUTE if left > HOUR else left)


def title(timer: Timer | Draft) -> str:
    """ "pizza timer", "20-minute timer", "reminder to call Mum"."""
    if timer.kind == "later":
        return f"command to {timer.name}"
    if timer.kind == "reminder" or timer.name.startswith("to "):
        return f"{timer.kind} {timer.name}".strip()
    if timer.kind == "timer" and not timer.name:
        return " ".join(f"{count}-{unit}" for count, unit in length_parts(timer.seconds or 0)) + " timer"
    return f"{timer.name} {timer.kind}".strip()


def tell_apart(timer: Timer, among: Sequence[Timer], now: datetime) -> str:
    if timer.kind != "timer":
        return f"the {_own_title(timer, among, now)} {say_when(timer, now)}"
    has_twin = any(other.id != timer.id and title(other) == title(timer) for other in among)
    return f"the {_own_title(timer, among, now)}" + (f" with {say_left(timer, now)} left" if has_twin else "")


def _own_title(timer: Timer, among: Sequence[Timer], now: datetime) -> str:
    """Those that would sound the same are told apart by room, or else by the order in which they were set."""

    def heard(one: Timer) -> tuple[str, str]:
        return title(one), say_left(one, now) if one.kind == "timer" else say_when(one, now)

    twins = sorted((other for other in among if heard(other) == heard(timer)), key=lambda other: other.set_at)
    ids, rooms = [twin.id for twin in twins], {twin.origin.room for twin in twins}
    if len(twins) < 2 or timer.id not in ids:
        return title(timer)
    if len(rooms - {None}) == len(twins):
        return f"{timer.origin.room} {title(timer)}"
    place = ids.index(timer.id)
    return f"{_ORDINALS[place]} {title(timer)}" if place < len(_ORDINALS) else title(timer)


def some_of(phrases: Sequence[str], joint: str = "and") -> str:
    shown, rest = phrases[:_MOST_LISTED], len(phrases) - _MOST_LISTED
    return listed([*shown, f"{rest} more"] if rest > 0 else shown, joint)


def say_status(timers: Sequence[Timer], now: datetime) -> str:
    if len(timers) == 1 and timers[0].kind == "timer":
        state = "is paused with" if timers[0].paused_left is not None else "has"
        return f"The {title(timers[0])} {state} {say_left(timers[0], now)} left."
    entries = [_entry(timer, timers, now) for timer in timers]
    if len(timers) == 1:
        return f"You have {entries[0]}."
    kinds = [timer.kind for timer in timers]
    counts = listed([counted(kinds.count(kind), noun) for kind, noun in NOUNS.items() if kind in kinds])
    return f"You have {counts}: {some_of(entries)}."


def _entry(timer: Timer, among: Sequence[Timer], now: datetime) -> str:
    name = _own_title(timer, among, now)
    if timer.kind == "timer":
        return f"the {name} {'paused ' if timer.paused_left is not None else ''}with {say_left(timer, now)} left"
    definite = name != title(timer) or (timer.kind == "alarm" and timer.name)
    return f"{'the' if definite else 'an' if timer.kind == 'alarm' else 'a'} {name} {say_when(timer, now)}"


def say_started(timer: Timer, now: datetime) -> str:
    if timer.kind == "timer":
        return capital(f"{timer.name} timer set for {say_length(timer.seconds or 0)}.".strip())
    when = say_when(timer, now)
    if timer.kind == "alarm":
        return capital(f"{title(timer)} set for {when.removeprefix('at ').removeprefix('on ')}.").replace(
            "set for in ", "set to ring in "
        )
    return " ".join(f"I'll {'remind you' if timer.kind == 'reminder' else ''} {timer.name} {when}.".split())


def say_ringing(timer: Timer, now: datetime) -> str:
    if timer.kind == "timer":
        return f"Your {title(timer)} is done."
    if timer.kind == "reminder":
        return f"This is your {title(timer)}."
    return f"It's {say_time(now)}. This is your {title(timer)}."


def say_missed(timer: Timer, now: datetime) -> str:
    was_due = say_moment(timer.due, now)
    if timer.kind == "later":
        return f"I missed the time to {timer.name}, {was_due}, so I haven't done it."
    return f"I missed your {title(timer)}. It was due {was_due}."
