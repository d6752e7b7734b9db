"""From new timers to a plan that sets them, or that asks for what they lack."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime

from helen_brain.core.plan import Ending, Plan
from helen_brain.language.spelling import HOUR
from helen_brain.language.sun import on_the_clock, say_unseen
from helen_brain.language.time_wording import say_length
from helen_brain.language.when import EVERY_DAY, MIDNIGHT, NOON, When, likeliest_reading, on_the_wall, resolve
from helen_brain.skills.timers.actions import BRANCH, Draft, Start
from helen_brain.skills.timers.changes import mint_id, refusal
from helen_brain.skills.timers.cycles import repeat_of, with_its_start
from helen_brain.skills.timers.record import Timer
from helen_brain.skills.timers.repeats import day_of
from helen_brain.skills.timers.requests import Mentioned, NewTimer
from helen_brain.skills.timers.rooms import room_to_ring
from helen_brain.skills.timers.scene import Scene
from helen_brain.skills.timers.setting import on_days_of
from helen_brain.skills.timers.wording import say

SMALL_HOURS = 4  # until this hour, an alarm for "tomorrow morning" means the one that is coming
_ASLEEP, _LATE_EVENING = range(1, 6), 20  # hours of the day


def start_plan(
    said: Sequence[NewTimer], timers: Sequence[Timer], context: Scene, replacing: tuple[str, ...] = ()
) -> Plan:
    now, asked = context.now, []
    for new in said:
        if isinstance(settled := _settled(new, context), str):
            return Plan(branch=BRANCH, why="it cannot ring as asked", reply=settled, refused=True, ending=Ending.OPEN)
        asked.append(settled)
    for new, as_said in zip(asked, said, strict=True):
        if new.when.delay is None and (new.kind == "timer" or new.when.clock is None):
            return ask_for_time(as_said, replacing, preface="one_at_a_time" if len(asked) > 1 else "")
    taken = [timer.id for timer in timers]
    ids = replacing + tuple(mint_id(now, new, index, taken) for index, new in enumerate(asked))[len(replacing) :]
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


def _settled(new: NewTimer, context: Scene) -> NewTimer | str:
    """With its room and the sun's time looked up, or why it cannot be set."""
    if new.area:
        room, why_not = room_to_ring(new.area, context)
        if why_not:
            return why_not
        new = replace(new, rings_in=room)
    if new.cycle and new.when.sun:
        return say_unseen(replace(new.when, repeat=EVERY_DAY), context.sun)
    if not (when := on_the_clock(new.when, context.now, context.sun)):
        return say_unseen(new.when, context.sun)
    return with_its_start(replace(new, when=when), context.now) or say("other_repeat")


def ask_for_time(new: NewTimer, replacing: tuple[str, ...] = (), preface: str = "") -> Plan:
    reply = say("ask", kind=new.kind, has_day=new.when != When(), cycle=new.cycle)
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
    if when.sun:
        return replace(new, when=replace(when, repeat=timer.repeat.weekdays)) if timer.repeat else new
    old = due.hour * 60 + due.minute
    if when.clock is None:
        when = replace(when, clock=old, certain=True)
    elif len(when.readings) > 1:
        when = replace(when, clock=min(when.readings, key=lambda minutes: abs(minutes - old)), certain=True)
    if not (when.day or when.repeat):
        day = due.date() if due.date() > now.date() else None
        when = on_days_of(When(repeat=timer.repeat.weekdays) if timer.repeat else When(day=day), when)
    if (repeat := timer.repeat) and when.repeat:
        new = replace(new, last=repeat.last, skipped=repeat.skipped, cycle=repeat.cycle)
        if repeat.first and not to.when.repeat:  # it keeps its place in the cycle
            coming = repeat.skipping(set(), now).next_after(now) or due
            when = replace(when, day=day_of(coming))
    return replace(new, when=when)


def moved_once(timer: Timer, to: NewTimer, days: Sequence[date], now: datetime) -> list[NewTimer]:
    """One that repeats without those days, and one for each of them at the new time."""
    assert timer.repeat
    repeat, same = timer.repeat, When(clock=timer.repeat.minutes % MIDNIGHT, certain=True)
    days = [day for day in days if repeat.rings_on(day, now)]
    kept = replace(moved(timer, NewTimer("timer", when=same), now), skipped=tuple(sorted({*repeat.skipped, *days})))
    alone = (timer.model_copy(update={"repeat": None, "due": on_the_wall(day, same.clock or 0, now)}) for day in days)
    return [kept, *(replace(moved(one, to, now), rings_in=timer.rings_in) for one in alone)]


def _draft(id: str, new: NewTimer, now: datetime) -> Draft:
    draft, when = Draft(id=id, kind=new.kind, name=new.name, rings_in=new.rings_in), new.when
    if when.delay is not None and not new.cycle:
        return replace(draft, seconds=when.delay)
    morning_from = 1 if new.is_waking else 4 if new.kind == "alarm" else 7
    if new.is_waking and len(when.readings) > 1 and when.readings[0] >= SMALL_HOURS * 60:
        when = replace(when, part="morning")
    minutes = likeliest_reading(when, morning_from) if when.readings else 0
    if new.kind == "alarm" and when.by_tomorrow and now.hour < SMALL_HOURS <= minutes / 60 and minutes < NOON:
        when = replace(when, day=now.date(), part="morning")
    due = resolve(when, now, morning_from=morning_from)
    is_in_tonights_sleep = due.hour in _ASLEEP and SMALL_HOURS <= now.hour < _LATE_EVENING and due.date() > now.date()
    if new.kind == "reminder" and len(when.readings) > 1 and not (when.day or new.cycle) and is_in_tonights_sleep:
        due = on_the_wall(due.date(), when.readings[-1], now)
    if not (when.repeat or new.cycle):
        return replace(draft, due=due)
    repeat = repeat_of(replace(new, when=when), minutes, due, now)
    return replace(draft, due=repeat.next_after(now) or now, repeat=repeat)


def _ending(draft: Draft) -> Ending:
    if draft.kind == "reminder":
        return Ending.OPEN
    if draft.kind == "alarm":
        return Ending.COMPLETE if draft.repeat else Ending.NARROWABLE
    return Ending.NARROWABLE if (draft.seconds or 0) % HOUR == 0 else Ending.COMPLETE
