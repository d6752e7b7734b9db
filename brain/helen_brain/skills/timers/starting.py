"""From new timers to a plan that sets them, or that asks for what they lack."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from helen_brain.core.plan import Ending, Plan
from helen_brain.language.spelling import HOUR
from helen_brain.language.time_wording import say_length
from helen_brain.language.when import NOON, When, likeliest_reading, resolve
from helen_brain.skills.timers.actions import BRANCH, Draft, Start
from helen_brain.skills.timers.changes import mint_id, refusal
from helen_brain.skills.timers.record import Repeat, Timer
from helen_brain.skills.timers.requests import Mentioned, NewTimer
from helen_brain.skills.timers.setting import on_days_of
from helen_brain.skills.timers.wording import say

_SMALL_HOURS = 4  # until this hour, an alarm for "tomorrow morning" means the one that is coming


def start_plan(
    asked: Sequence[NewTimer], timers: Sequence[Timer], now: datetime, replacing: tuple[str, ...] = ()
) -> Plan:
    for new in asked:
        if new.when.delay is None and (new.kind == "timer" or new.when.clock is None):
            return ask_for_time(new, replacing, preface="one_at_a_time" if len(asked) > 1 else "")
    taken = [timer.id for timer in timers]
    ids = replacing or tuple(mint_id(now, new, index, taken) for index, new in enumerate(asked))
    first, drafts = asked[0], tuple(_draft(id, new, now) for id, new in zip(ids, asked, strict=True))
    start = Start(drafts, reply=first.recognition.reply() if first.recognition else "")
    if refused := refusal(start, {timer.id: timer for timer in timers}, now):
        return Plan(branch=BRANCH, why="it is outside the limits for timers", reply=refused, ending=Ending.NARROWABLE)
    return Plan(
        branch=BRANCH,
        why=f"it {'changes' if replacing else 'sets'} {'an' if first.kind == 'alarm' else 'a'} {first.kind}",
        action=start,
        seconds=drafts[0].seconds,
        ending=_ending(drafts[-1]),
        topic=Mentioned(ids, replace(first, recognition=None) if len(asked) == 1 else None),
    )


def ask_for_time(new: NewTimer, replacing: tuple[str, ...] = (), preface: str = "") -> Plan:
    reply = say("ask", kind=new.kind, has_day=new.when != When())
    if new.kind == "timer" and new.amount:
        longer, shorter = (say_length(round(new.amount.size * unit)) for unit in new.amount.units)
        key = "ask_length" if HOUR in new.amount.units else "ask_unit"
        reply = say(key, longer=longer, shorter=shorter, count=round(new.amount.size))
    return Plan(
        branch=BRANCH,
        why=f"it lacks the {'length' if new.kind == 'timer' else 'time'} of the {new.kind}",
        reply=say(preface, question=reply) if preface else reply,
        question=Mentioned(replacing, new),
        ending=Ending.OPEN if new.kind == "reminder" and new.name else Ending.UNFINISHED,
    )


def moved(timer: Timer, to: NewTimer, now: datetime) -> NewTimer:
    """What is not said stays: moving a weekday alarm from 7 in the morning "to 8" keeps its days and its morning."""
    new, when, due = replace(to, kind=timer.kind, name=timer.name), to.when, timer.due.astimezone(now.tzinfo)
    if timer.kind == "timer" and to.amount and (length := to.amount.in_unit_of(timer.seconds or 0)):
        return NewTimer("timer", timer.name, length)
    if timer.kind == "timer" or when.delay is not None or when == When():
        return new
    old = due.hour * 60 + due.minute
    if when.clock is None:
        when = replace(when, clock=old, certain=True)
    elif len(when.readings) > 1:
        when = replace(when, clock=min(when.readings, key=lambda minutes: abs(minutes - old)), certain=True)
    if not (when.day or when.repeat):
        day = due.date() if due.date() > now.date() else None
        when = on_days_of(When(repeat=timer.repeat.weekdays) if timer.repeat else When(day=day), when)
    return replace(new, when=when)


def _draft(id: str, new: NewTimer, now: datetime) -> Draft:
    if (when := new.when).delay is not None:
        return Draft(id=id, kind=new.kind, name=new.name, seconds=when.delay)
    morning_from = 1 if new.is_waking else 4 if new.kind == "alarm" else 7
    if new.is_waking and len(when.readings) > 1 and when.readings[0] >= _SMALL_HOURS * 60:
        when = replace(when, part="morning")
    minutes = likeliest_reading(when, morning_from)
    if new.kind == "alarm" and when.by_tomorrow and now.hour < _SMALL_HOURS <= minutes / 60 and minutes < NOON:
        when = replace(when, day=now.date(), part="morning")
    repeat = Repeat(weekdays=when.repeat, minutes=minutes) if when.repeat else None
    return Draft(id=id, kind=new.kind, name=new.name, due=resolve(when, now, morning_from=morning_from), repeat=repeat)


def _ending(draft: Draft) -> Ending:
    if draft.kind == "reminder":
        return Ending.OPEN
    if draft.kind == "alarm":
        return Ending.COMPLETE if draft.repeat else Ending.NARROWABLE
    return Ending.NARROWABLE if (draft.seconds or 0) % HOUR == 0 else Ending.COMPLETE
