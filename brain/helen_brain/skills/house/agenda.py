"""Says what the calendars hold: a day's events, whether a time is free, and when something is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import Any

from helen_brain.core.plan import Outcome
from helen_brain.language.grammar import Grammar
from helen_brain.language.spelling import DAY, spelled
from helen_brain.language.time_wording import say_day
from helen_brain.language.when import MIDNIGHT, on_the_wall
from helen_brain.skills.house.event_spans import Span, hours_of
from helen_brain.skills.house.event_times import Times
from helen_brain.skills.house.request import Act, Change
from helen_brain.skills.house.values import say_clock
from helen_brain.skills.house.wording import gist, say

CALENDAR = Grammar("house/calendar")
_DAYS_TO_NEXT_EVENT, _DAYS_SEARCHED = 60, 366
_HOURS = {"morning": (0, 12), "afternoon": (12, 18), "evening": (17, 24), "night": (17, 24)}
_MOST_READ_OUT, _MOST_FOUND = 20, 3


@dataclass(frozen=True)
class Event:
    calendar: str
    title: str
    span: Span
    uid: str = ""
    recurrence_id: str = ""  # which one of a series it is
    notes: Mapping[str, str] = field(default_factory=dict)  # its description and location

    def said(self, now: datetime) -> str:
        said, last = f"{self.title} {say_start(self.span, now)}", (self.span.end - timedelta(seconds=1)).date()
        is_long = last > self.span.start.date() and (self.span.all_day or self.span.seconds > DAY)
        return CALENDAR.say("until", event=said, last=say_day(last, now.date())) if is_long else said


@dataclass(frozen=True)
class Window:
    """The days that are looked at, and the hours of each."""

    first: date
    last: date
    part: str = ""  # a part of the day, or minutes of it, as in "840-960"

    @staticmethod
    def of(change: Change, now: datetime) -> "Window":
        first, last, part, *_ = [*change.detail.split("/"), "", ""]
        if first:
            return Window(date.fromisoformat(first), date.fromisoformat(last), part)
        ahead = _DAYS_SEARCHED if change.act is not Act.AGENDA else _DAYS_TO_NEXT_EVENT if change.value else 0
        return Window(now.date(), now.date() + timedelta(ahead), part)

    @property
    def has_hours(self) -> bool:
        return "-" in self.part

    def on(self, day: date, now: datetime) -> tuple[datetime, datetime]:
        hours = (hour * 60 for hour in _HOURS.get(self.part, (0, 24)))
        start, end = map(int, self.part.split("-")) if self.has_hours else hours
        return on_the_wall(day, start, now), on_the_wall(day, end, now)

    def bounds(self, now: datetime) -> tuple[datetime, datetime]:
        return self.on(self.first, now)[0], self.on(self.last, now)[1]

    def holds(self, event: Event, now: datetime) -> bool:
        start, end = self.on(min(max(event.span.start.date(), self.first), self.last), now)
        return event.span.start < end and (event.span.end > start or event.span.start == start)

    def said(self, now: datetime) -> str:
        """Empty for several days."""
        if self.first != self.last:
            return ""
        day = say_day(self.first, now.date())
        if self.has_hours:
            start, end = map(say_clock, self.on(self.first, now))
            return CALENDAR.say("span_of_hours", day=day, start=start, end=end)
        return say("part_of_day", day=day, part=self.part) if self.part else day


def as_window(times: Times) -> str:
    """For `Change.detail`. A time alone stands for the hour that follows it."""
    first, part = times.start.day, times.start.part
    if times.start.clock is not None:
        start, end = hours_of(times)
        part = f"{start}-{end or start + min(times.seconds // 60 or 60, MIDNIGHT)}"
    if first and not 1900 < first.year < 9000:
        first = date(min(max(first.year, 1900), 9000), 1, 1)  # clear of the ends of the calendar
    last = first and min(max(times.end.day or first, first), first + timedelta(_DAYS_SEARCHED))
    return f"{first or ''}/{last or ''}/{part}".rstrip("/")


def say_start(span: Span, now: datetime) -> str:
    day = say_day(span.start.date(), now.date())
    return CALENDAR.say("moment", day=day, time="" if span.all_day else say_clock(span.start))


def events_in(calendar: str, entries: Sequence[Mapping[str, Any]], now: datetime) -> list[Event]:
    """As the service gives them, or as the REST API does, which alone has their ids."""

    def written(moment: Any) -> str:
        return str(moment if isinstance(moment, str) else moment.get("dateTime") or moment["date"])

    return [
        Event(
            calendar,
            entry["summary"],
            Span.read(written(entry["start"]), written(entry.get("end", "")), now),
            entry.get("uid") or "",
            entry.get("recurrence_id") or "",
            {key: entry[key] for key in ("description", "location") if entry.get(key)},
        )
        for entry in entries
    ]


def within(window: Window, events: Sequence[Event], now: datetime) -> list[Event]:
    return sorted((event for event in events if window.holds(event, now)), key=lambda event: event.span.start)


def specific_words(title: str) -> set[str]:
    return set(gist(CALENDAR.without(spelled(title), "any_event"), "item_filler").split())


def titled(said: str, events: Sequence[Event]) -> list[Event]:
    """By all its words, or else by those that tell events apart: "the dentist appointment" finds "Dentist"."""
    every, specific = set(gist(said, "item_filler").split()), specific_words(said)
    words = [(event, set(gist(event.title, "item_filler").split())) for event in events]
    return (
        [event for event, own in words if every <= own]
        or [event for event, own in words if specific <= own]
        or [event for event in events if (own := specific_words(event.title)) and own <= specific]
    )


def say_events(change: Change, every: Sequence[Event], now: datetime) -> Outcome:
    window = Window.of(change, now)
    events = within(window, every, now)
    is_over = window.bounds(now)[1] <= now
    left = events if is_over or window.has_hours else [event for event in events if event.span.end > now]
    if change.act is Act.FIND_EVENT:
        return _say_found(change, window, events if change.detail else left, now)
    if change.value == "next":
        left = [event for event in events if event.span.start >= now][:1]
    elif change.form == "count" and events:
        entries = _entries(window, events, now)
        return Outcome(CALENDAR.say("count", count=len(events), entries=entries, day=window.said(now)))
    fact = _say_listing(window, left, now) if left or not events else CALENDAR.say("nothing_more", day=window.said(now))
    # A birthday that lasts all day may or may not keep anyone busy.
    if change.form in ("free", "busy") and not (left and all(event.span.all_day for event in left)):
        fact = CALENDAR.say("verdict", yes=bool(left) == (change.form == "busy"), fact=fact)
    return Outcome(fact)


def _say_found(change: Change, window: Window, events: Sequence[Event], now: datetime) -> Outcome:
    if not (found := titled(str(change.value), events)[:_MOST_FOUND]):
        return Outcome(say_not_found(change, window, events, now), ok=False)
    if change.form == "countdown":
        title, span = found[0].title, found[0].span
        days = (span.start.date() - now.date()).days
        return Outcome(CALENDAR.say("countdown", title=title, days=days, moment=say_start(span, now)))
    return Outcome(_say_listing(window, found, now))


def say_not_found(change: Change, window: Window, events: Sequence[Event], now: datetime) -> str:
    """A single day's other events are read out, since one of them may be meant."""
    lack = CALENDAR.say("not_found", said=change.value, day=window.said(now))
    return f"{lack} {_say_listing(window, events, now)}" if events and window.first == window.last else lack


def _say_listing(window: Window, events: Sequence[Event], now: datetime) -> str:
    if not events:
        return say("empty_agenda", day=window.said(now))
    entries, day = _entries(window, events, now), say_day(window.first, now.date()) * (window.first == window.last)
    if all(event.span.end <= now for event in events):
        return CALENDAR.say("had", entries=entries, day=day)
    return say("agenda", entries=entries, day=day)


def _entries(window: Window, events: Sequence[Event], now: datetime) -> list[str]:
    def entry(event: Event) -> str:
        span = event.span
        day = say_day(max(span.start.date(), window.first), now.date()) if window.first != window.last else ""
        is_timed = not span.all_day and span.start.date() >= window.first
        if is_timed and window.has_hours and span.start.date() == span.end.date():
            hours = CALENDAR.say("hours", start=say_clock(span.start), end=say_clock(span.end))
            return f"{say('event', title=event.title, day=day, time='')} {hours}"
        return say("event", title=event.title, day=day, time=say_clock(span.start) if is_timed else "")

    return first_few([entry(event) for event in events])


def first_few(entries: list[str]) -> list[str]:
    more = len(entries) - _MOST_READ_OUT
    return [*entries[:_MOST_READ_OUT], say("more", count=more)] if more > 0 else entries
