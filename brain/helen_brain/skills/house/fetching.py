"""Steps and answers that need more than an entity's state: music searches, lists, calendars and forecasts."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from helen_brain.core.plan import Outcome
from helen_brain.language.names import NameIndex
from helen_brain.language.spelling import spelled
from helen_brain.language.time_wording import say_date, say_day
from helen_brain.skills.house.devices import Entity, State
from helen_brain.skills.house.forecasts import days_of, say_forecast
from helen_brain.skills.house.request import Act, Change
from helen_brain.skills.house.search_results import best_result
from helen_brain.skills.house.steps import Cannot, Query, Step, differs
from helen_brain.skills.house.values import local_moment, say_clock
from helen_brain.skills.house.wording import deed, gist, say

Response = Mapping[str, Any]

_SEARCH_MEDIA, _PLAY_MEDIA = 4194304, 512
_HOURLY = 2
_FORECASTS = {1: "daily", 4: "twice_daily", _HOURLY: "hourly"}
_FEATURES = {Act.ADD_ITEM: 1, Act.REMOVE_ITEM: 2, Act.COMPLETE_ITEM: 4, Act.ADD_EVENT: 1}
_OPEN_ITEMS = Query("get_items", {"status": ["needs_action"]})
_EVENT_LENGTH = timedelta(hours=1)
_DAYS_TO_NEXT_EVENT = 60
_DAYS_SEARCHED = 366
_HOURS = {"morning": (0, 12), "afternoon": (12, 18), "evening": (17, 24), "night": (17, 24)}
_MOST_READ_OUT, _MOST_FOUND = 20, 3
_SAME_ITEM = 0.9  # above a likeness by sound alone, or "soap" would take "soup" off the list


def forecast_type(state: State) -> str | None:
    features = state.attributes.get("supported_features") or 0
    return next((name for feature, name in _FORECASTS.items() if features & feature), None)


def can_search(player: State) -> bool:
    return player.supports(_SEARCH_MEDIA) and player.supports(_PLAY_MEDIA)


def query_for(change: Change, state: State, now: datetime) -> Query | None:
    """What must be read from Home Assistant before the change can be made, or the question answered."""
    match change.act:
        case Act.PLAY:
            classes = {"media_filter_classes": [change.detail]} if change.detail else {}
            return Query("search_media", {"search_query": change.value, **classes})
        case Act.COMPLETE_ITEM | Act.REMOVE_ITEM | Act.READ_LIST:
            return _OPEN_ITEMS
        case Act.WEATHER:
            # Once the day has ended in UTC, a service that counts its days there has only hours left for today.
            is_late = days_of(change.detail)[1] < now.astimezone(UTC).date() and state.supports(_HOURLY)
            return Query("get_forecasts", {"type": "hourly" if is_late else forecast_type(state)})
        case Act.AGENDA | Act.FIND_EVENT:
            spans = zip(_agenda_days(change, now), _HOURS.get(_part_of_day(change), (0, 24)), strict=True)
            start, end = (datetime.combine(day, time(), now.tzinfo) + timedelta(hours=hour) for day, hour in spans)
            return _events_between(max(start, now) if now < end else start, end)
    return None


def _events_between(start: datetime, end: datetime) -> Query:
    return Query("get_events", {"start_date_time": start.isoformat(), "end_date_time": end.isoformat()})


def _part_of_day(change: Change) -> str:
    """Only of a single day."""
    first, last, part, *_ = [*change.detail.split("/"), "", ""]
    return part if first == last else ""


def _agenda_days(change: Change, now: datetime) -> tuple[date, date]:
    ahead = timedelta(_DAYS_SEARCHED if change.act is Act.FIND_EVENT else _DAYS_TO_NEXT_EVENT if change.value else 0)
    return days_of(change.detail) if change.detail else (now.date(), now.date() + ahead)


def free_text_step(change: Change, state: State, found: Response | None) -> Step:
    """`found` answers `query_for`. Until it is known, the step serves only to check and to word the change."""
    text = str(change.value)
    if change.act is Act.PLAY:
        return _play(text, state, found)
    if not state.supports(_FEATURES[change.act]):
        raise Cannot("read_only")
    if change.act is Act.ADD_EVENT:
        return _add_event(text, datetime.fromisoformat(change.detail))
    if change.act is Act.ADD_ITEM:
        added = (_OPEN_ITEMS, lambda items: _has(items, text))
        return Step("add_item", deed(change.act, item=text), data={"item": text}, proof=added)
    item = {"summary": text, "uid": ""} if found is None else _item_like(text, found["items"])
    to_do, uid = deed(change.act, item=item["summary"]), item["uid"]
    gone = (_OPEN_ITEMS, lambda after: all(other["uid"] != uid for other in after["items"]))
    if change.act is Act.REMOVE_ITEM:
        return Step("remove_item", to_do, data={"item": uid}, proof=gone)
    return Step("update_item", to_do, data={"item": uid, "status": "completed"}, proof=gone)


def _has(response: Response, summary: str) -> bool:
    return any(spelled(entry["summary"]) == spelled(summary) for entries in response.values() for entry in entries)


def _item_like(said: str, items: Sequence[Response]) -> Response:
    index = NameIndex((gist(item["summary"], "item_filler"), item) for item in items)
    if not (found := index.closest(gist(said, "item_filler"), _SAME_ITEM)):
        raise Cannot("no_item", item=said)
    return found[0]


def _play(query: str, state: State, found: Response | None) -> Step:
    if not can_search(state):
        raise Cannot("no_search")
    if found is None:
        return Step("play_media", deed("play", title=query))
    if not (best := best_result(query, found["result"])):
        raise Cannot("no_music", title=query)
    data = {"media_content_id": best["media_content_id"], "media_content_type": best["media_content_type"]}
    changed = differs(state, "media_title", "media_content_id")
    return Step(
        "play_media",
        deed("play", title=str(best["title"])),
        lambda now: now.value == "playing" and (state.value != "playing" or changed(now)),
        data,
        always_shows=state.value != "playing",
    )


def _add_event(title: str, start: datetime) -> Step:
    span = _events_between(start, start + _EVENT_LENGTH)
    to_do = deed("add_event", title=title, day=say_date(start.date(), year=False), time=say_clock(start))
    return Step(
        "create_event", to_do, data={"summary": title, **span.data}, proof=(span, lambda events: _has(events, title))
    )


def say_fetched(change: Change, responses: Sequence[tuple[Entity, Response]], now: datetime) -> Outcome:
    entity, response = responses[0]
    if change.act is Act.WEATHER:
        return Outcome(say_forecast(entity, response["forecast"], change.detail, now))
    if change.act is Act.READ_LIST:
        return Outcome(_say_list(change, entity, [item["summary"] for item in response["items"]]))
    events = [event for _, response in responses for event in response["events"]]
    events.sort(key=lambda event: local_moment(event["start"], now))
    if change.act is Act.FIND_EVENT:
        events = [event for event in events if _mentions(event["summary"], str(change.value))][:_MOST_FOUND]
        if not events:
            return Outcome(say("no_event", said=change.value), ok=False)
    elif change.value == "next":
        events = [event for event in events if local_moment(event["start"], now) >= now][:1]
    return Outcome(_say_agenda(change, events, now))


def _mentions(entry: str, said: str) -> bool:
    return set(gist(said, "item_filler").split()) <= set(gist(entry, "item_filler").split())


def _say_list(change: Change, entity: Entity, items: list[str]) -> str:
    if change.value is None:
        return say("list" if items else "empty_list", name=entity.label, entries=_first_few(items))
    said = str(change.value)
    with suppress(Cannot):
        return say(
            "on_list", item=_item_like(said, [{"summary": item} for item in items])["summary"], name=entity.label
        )
    # "Oat milk" may or may not be the milk that is meant, so it gets neither a yes nor a no.
    alike = [item for item in items if _mentions(item, said) or _mentions(said, item)]
    return say("list", name=entity.label, entries=alike) if alike else say("not_on_list", item=said, name=entity.label)


def _first_few(items: list[str]) -> list[str]:
    more = len(items) - _MOST_READ_OUT
    return [*items[:_MOST_READ_OUT], say("more", count=more)] if more > 0 else items


def _say_agenda(change: Change, events: list[Response], now: datetime) -> str:
    def start(event: Response) -> datetime:
        return local_moment(event["start"], now)

    first, last = _agenda_days(change, now)
    entries = [
        say(
            "event",
            title=event["summary"],
            day=say_day(max(start(event).date(), first), now.date()) if first != last else "",
            time=say_clock(start(event)) if "T" in event["start"] else "",
        )
        for event in events
    ]
    day = say_day(first, now.date()) if first == last else ""
    if not entries and (part := _part_of_day(change)):
        day = say("part_of_day", day=day, part=part)
    return say("agenda" if entries else "empty_agenda", entries=_first_few(entries), day=day)
