"""Reads events with their ids, and moves or cancels them. Home Assistant has no services for that."""

import asyncio
import json
from dataclasses import replace
from datetime import datetime, timedelta

from helen_brain.core.plan import Outcome
from helen_brain.skills.house.agenda import CALENDAR, Event, Window, events_in
from helen_brain.skills.house.event_edits import EventEdit, propose_edit, say_new_time
from helen_brain.skills.house.event_spans import Span
from helen_brain.skills.house.io.link import HouseError, Link
from helen_brain.skills.house.jobs import Order
from helen_brain.skills.house.view import House
from helen_brain.skills.house.wording import reason, say

_PATIENCE_SECONDS = 6
_MARGIN = timedelta(minutes=1)


async def look_up_for_edit(order: Order, link: Link, house: House, now: datetime) -> Outcome:
    bounds = Window.of(order.change, now).bounds(now)
    found = await asyncio.gather(*(_events(link, calendar, *bounds, now) for calendar in order.entity_ids))
    return propose_edit(order, [event for events in found for event in events], house, now)


async def perform_edit(edit: EventEdit, link: Link, house: House) -> Outcome:
    outcomes = [await _edit(event, edit.to, link, house, edit.asked_at) for event in edit.events]
    return Outcome(" ".join(one.text for one in outcomes), ok=all(one.ok for one in outcomes))


async def _edit(event: Event, to: Span | None, link: Link, house: House, now: datetime) -> Outcome:
    said, is_sent = event.said(now), False
    if event.calendar not in house.entities:
        return Outcome(say("withdrawn", name=said), ok=False)
    which = {"entity_id": event.calendar, "uid": event.uid}
    which |= {"recurrence_id": event.recurrence_id} if event.recurrence_id else {}
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            if event not in await _events_at(event, link, now):  # the yes was for the event as it was read out
                return Outcome(CALENDAR.say("changed_since", event=said), ok=False)
            is_sent = True
            if to:
                fields = dict(zip(("dtstart", "dtend"), to.written, strict=True), summary=event.title, **event.notes)
                await link.command("calendar/event/update", **which, event=fields)
            else:
                await link.command("calendar/event/delete", **which)
            while not await _shows(event, to, link, now):
                await asyncio.sleep(1)  # a calendar kept in the cloud shows the change late
    except TimeoutError:
        late = CALENDAR.say("edit_unseen" if is_sent else "edit_failed", event=said, reason=reason("unanswered"))
        return Outcome(late, ok=False)
    except HouseError as error:
        return Outcome(CALENDAR.say("edit_failed", event=said, reason=error.reason), ok=False)
    if to:
        return Outcome(CALENDAR.say("moved", event=event.title, moment=say_new_time(event, to, now)))
    return Outcome(CALENDAR.say("cancelled", event=said))


async def _shows(event: Event, to: Span | None, link: Link, now: datetime) -> bool:
    if event in await _events_at(event, link, now):
        return False
    there = await _events_at(replace(event, span=to), link, now) if to else []
    return not to or any((one.title, one.span) == (event.title, to) for one in there)


async def _events_at(event: Event, link: Link, now: datetime) -> list[Event]:
    return await _events(link, event.calendar, event.span.start - _MARGIN, event.span.end + _MARGIN, now)


async def _events(link: Link, calendar: str, start: datetime, end: datetime, now: datetime) -> list[Event]:
    text = await link.get(f"/api/calendars/{calendar}", {"start": start.isoformat(), "end": end.isoformat()})
    try:
        return events_in(calendar, json.loads(text), now)
    except (ValueError, KeyError, TypeError) as error:
        raise HouseError(reason("empty_answer")) from error
