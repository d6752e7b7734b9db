"""Picks the very events that are to be moved or cancelled, and words the proposal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from helen_brain.core.facts import HOUSE
from helen_brain.core.plan import NO_TOPIC, Outcome, Plan, propose
from helen_brain.language.replies import capital
from helen_brain.skills.house.agenda import CALENDAR, Event, Window, say_not_found, say_start, titled, within
from helen_brain.skills.house.asking import Pending
from helen_brain.skills.house.event_spans import Span, moved
from helen_brain.skills.house.jobs import Order
from helen_brain.skills.house.request import Act, Change, OnHouse, Request, Target
from helen_brain.skills.house.understanding import Reading
from helen_brain.skills.house.values import say_clock
from helen_brain.skills.house.view import House
from helen_brain.skills.house.wording import say

_FEATURES = {Act.CANCEL_EVENT: 2, Act.MOVE_EVENT: 4}
_MOST_READ_OUT, _MOST_CANCELLED = 3, 8


@dataclass(frozen=True)
class EventEdit(OnHouse):
    """Only a yes sets it off."""

    events: tuple[Event, ...]
    asked_at: datetime
    to: Span | None = None  # None cancels them


def propose_edit(order: Order, every: Sequence[Event], house: House, now: datetime) -> Outcome:
    change, window = order.change, Window.of(order.change, now)
    held = within(window, every, now)
    events = [event for event in held if event.span.end > now]
    if window.part and not change.value:  # "clear my afternoon" is not for a birthday
        events = [event for event in events if not event.span.all_day]
    if not (found := titled(str(change.value), events) if change.value else events):
        day = window.said(now)
        lack = CALENDAR.say("nothing_to_change", day=day) if held else say("empty_agenda", day=day)
        return Outcome(say_not_found(change, window, events, now) if change.value else lack, ok=False)
    if change.form.isdigit():
        found = found[int(change.form) - 1 :][:1] or found
    elif change.form != "all" and found[0].recurrence_id and len({event.uid for event in found}) == 1:
        found = found[:1]  # of a series, the next
    named = [event.said(now) for event in found]
    if len(found) > 1 and change.form != "all":
        reply = "which_of_few" if len(found) <= _MOST_READ_OUT else "which_of_many"
        question = CALENDAR.say(reply, events=named[:_MOST_READ_OUT], count=len(found))
        return _asking(order, replace(change, form="which"), question, house)
    if len(found) > _MOST_CANCELLED:
        return Outcome(CALENDAR.say("too_many", count=len(found), most=_MOST_CANCELLED), ok=False)
    moves = change.act is Act.MOVE_EVENT
    for event, calendar in ((event, house.entities[event.calendar]) for event in found):
        if not (event.uid and house.state(calendar).supports(_FEATURES[change.act])):
            return Outcome(CALENDAR.say("read_only", moves=moves, event=event.said(now), name=calendar.label), ok=False)
    if not moves:
        return _proposing(EventEdit(tuple(found), now), CALENDAR.say("cancel", events=named))
    assert change.times
    if not (to := moved(found[0].span, change.times, now)):
        is_a_day = change.times.start.day and not change.times.is_vague
        return _asking(order, change, CALENDAR.say("which_hour" if is_a_day else "which_day"), house)
    if to == found[0].span or to.has_passed(now) or not to.is_possible:
        reply = "already_then" if to == found[0].span else "time_has_passed" if to.is_possible else "too_long"
        return Outcome(CALENDAR.say(reply), ok=False)
    deed = CALENDAR.say("move", event=named[0], moment=say_new_time(found[0], to, now))
    return _proposing(EventEdit((found[0],), now, to), deed)


def say_new_time(event: Event, to: Span, now: datetime) -> str:
    """With its end, if it is to last longer or less long."""
    if to.all_day or to.seconds == event.span.seconds:
        return say_start(to, now)
    day = say_start(replace(to, all_day=True), now)
    return CALENDAR.say("span_of_hours", day=day, start=say_clock(to.start), end=say_clock(to.end))


def _asking(order: Order, change: Change, question: str, house: House) -> Outcome:
    target = Target(entities=tuple(house.entities[id_] for id_ in order.entity_ids), every=True)
    pending = Pending(Request(change, target), None, Reading())
    return Outcome("", asking=Plan(branch="house", why="the event is not clear", reply=question, question=pending))


def _proposing(edit: EventEdit, deed: str) -> Outcome:
    targets = tuple(dict.fromkeys(event.calendar for event in edit.events))
    why, scopes = "a change to an event", frozenset({HOUSE})
    plan = Plan(branch="house", why=why, action=edit, deed=capital(deed), targets=targets, scopes=scopes)
    plan = replace(plan, topic=NO_TOPIC)  # or "undo that" would be told that only a look-up was made
    cost = CALENDAR.say("cost", deed=deed, repeats=any(event.recurrence_id for event in edit.events))
    return Outcome("", asking=propose(plan, cost))
