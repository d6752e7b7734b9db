"""Steps and answers that need more than an entity's state: music searches, lists, calendars and forecasts."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

from helen_brain.core.plan import Outcome
from helen_brain.language.spelling import DAY
from helen_brain.language.time_wording import say_date
from helen_brain.skills.house.agenda import CALENDAR, Window, events_in, say_events
from helen_brain.skills.house.devices import Entity, State
from helen_brain.skills.house.event_spans import Span
from helen_brain.skills.house.forecasts import answer_from_forecast, wants_hours
from helen_brain.skills.house.list_items import has_entry, item_step, items_query, say_items
from helen_brain.skills.house.media_steps import search_for
from helen_brain.skills.house.request import Act, Change
from helen_brain.skills.house.steps import Cannot, Query, Step
from helen_brain.skills.house.values import say_clock
from helen_brain.skills.house.wording import deed, say

Response = Mapping[str, Any]

_HOURLY = 2
_FORECASTS = {1: "daily", 4: "twice_daily", _HOURLY: "hourly"}
_FEATURES = {Act.ADD_ITEM: 1, Act.REMOVE_ITEM: 2, Act.CLEAR_LIST: 2, Act.COMPLETE_ITEM: 4, Act.ADD_EVENT: 1}


def forecast_type(state: State) -> str | None:
    features = state.attributes.get("supported_features") or 0
    return next((name for feature, name in _FORECASTS.items() if features & feature), None)


def query_for(change: Change, state: State, now: datetime) -> Query | None:
    """What must be read from Home Assistant before the change can be made, or the question answered."""
    match change.act:
        case Act.PLAY:
            return search_for(change)
        case Act.COMPLETE_ITEM | Act.REMOVE_ITEM | Act.READ_LIST | Act.ADD_ITEM | Act.CLEAR_LIST:
            return items_query(change)
        case Act.WEATHER:
            by_the_hour = wants_hours(change, now) and state.supports(_HOURLY)
            return Query("get_forecasts", {"type": "hourly" if by_the_hour else forecast_type(state)})
        case Act.AGENDA | Act.FIND_EVENT:
            return _events_between(*Window.of(change, now).bounds(now))
    return None


def _events_between(start: datetime, end: datetime) -> Query:
    return Query("get_events", {"start_date_time": start.isoformat(), "end_date_time": end.isoformat()})


def free_text_step(change: Change, state: State, found: Response | None) -> Step:
    """`found` answers `query_for`. Until it is known, the step serves only to check and to word the change."""
    text = str(change.value)
    if change.act is Act.PLAY:
        raise Cannot("no_search")  # it is no player
    if change.act is Act.NOTIFY:  # its state is the time of its last message
        return Step(
            "send_message", deed("notify", message=text), lambda now: now.value != state.value, {"message": text}
        )
    if not state.supports(_FEATURES[change.act]):
        raise Cannot("read_only")
    return _add_event(text, change.detail) if change.act is Act.ADD_EVENT else item_step(change, found)


def _add_event(title: str, when: str) -> Step:
    """`when` is its start, and its end if that was said."""
    start, _, end = when.partition("/")
    span = Span.read(start, end, datetime.fromisoformat(start))
    first, last = (say_date(day, year=False) for day in (span.start.date(), (span.end - timedelta(0, 1)).date()))
    if not end:
        to_do = deed("add_event", title=title, day=first, time=say_clock(span.start))
    else:
        to_do = deed("add_long_event", title=title, when=_say_span(span, first, last))
    keys = ("start_date", "end_date") if span.all_day else ("start_date_time", "end_date_time")
    data = {"summary": title, **dict(zip(keys, span.written, strict=True))}
    proof = (_events_between(span.start, span.end), lambda found: has_entry(found["events"], title))
    return Step("create_event", to_do, data=data, proof=proof)


def _say_span(span: Span, first: str, last: str) -> str:
    if span.all_day:
        return CALENDAR.say("for_a_day" if first == last else "for_days", day=first, first=first, last=last)
    start, end = say_clock(span.start), say_clock(span.end)
    if span.seconds < DAY:
        return CALENDAR.say("for_hours", day=first, start=start, end=end)
    last = say_date(span.end.date(), year=False)
    first, last = CALENDAR.say("moment", day=first, time=start), CALENDAR.say("moment", day=last, time=end)
    return CALENDAR.say("for_days", first=first, last=last)


def say_fetched(change: Change, responses: Sequence[tuple[Entity, Response]], now: datetime) -> Outcome:
    entity, response = responses[0]
    if change.act is Act.WEATHER:
        return Outcome(answer_from_forecast(change, entity, response, now))
    if change.form == "names":
        return Outcome(say("lists", entries=[entity.label for entity, _ in responses]))
    if change.act is Act.READ_LIST:
        return Outcome(say_items(change, entity, response["items"]))
    return say_events(
        change, [one for entity, found in responses for one in events_in(entity.id, found["events"], now)], now
    )
