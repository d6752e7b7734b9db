"""Reads a question about the weather, and words the answer."""

import re
from collections.abc import Mapping, Sequence
from datetime import date, datetime, time, tzinfo
from typing import Any

from helen_brain.language.replies import listed
from helen_brain.skills.house import kinds
from helen_brain.skills.house.devices import Entity, State
from helen_brain.skills.house.periods import days_of, name_day, split_period
from helen_brain.skills.house.request import Act, Change, Request, Target
from helen_brain.skills.house.view import House

_ASKING = r"(?:whats|what is|what will|what does|hows|how is|how will|tell me(?: about)?|(?:give|show) me|check|get)"
_WEATHER = r"(?:weather forecast|weather report|weather|forecast)"
_SKY = (
    r"(?:rain(?:ing|y)?|snow(?:ing|y)?|sunny|cloudy|overcast|windy|stormy|foggy|hot|cold|warm|chilly|freezing|nice out)"
)
_WILL_BE = r"(?: (?:going to be|gonna be|be|look|looking|doing))?(?: like)?"
_WHERE = r"(?: (?:in|for|at) (?P<place>.+?))?(?: like)?"
_QUESTIONS = [
    re.compile(pattern + _WHERE)
    for pattern in (
        rf"(?:{_ASKING} )?(?:the )?(?:current |local )?(?:(?P<name>(?:\w+ ){{1,3}}?))??{_WEATHER}{_WILL_BE}",
        rf"(?:is it|will it(?: be)?|is it (?:going to|gonna|supposed to)(?: be)?|will there be(?: any)?"
        rf"|is there (?:going to be|a chance of)(?: any)?) (?P<sky>{_SKY})",
        r"(?:do|will|should) (?:i|we) (?:need|take|bring|wear)(?: to (?:take|bring|wear))? (?:an?|my) "
        r"(?P<sky>umbrella|raincoat|jacket|coat)(?: with me)?",
        r"(?:(?:whats|what is|what will) the (?:temperature|high|low)|how (?:hot|cold|warm) (?:is|will) it"
        rf"|(?P<outdoors>whats it like|what is it like)){_WILL_BE}(?P<needs_context>)",
    )
]
_OUTSIDE = re.compile(r" (?:outside|outdoors|out there)\b")
_PRESENTLY = re.compile(r" (?:right now|now|currently|at the moment)\b")
_LOCAL = {"", "my area", "this area", "here", "home", "my city", "town", "my town", "my location"}
_GENERIC_NAMES = {"home", "forecast", "weather", "my", "house", "local"}
_CONDITIONS = {
    "clear-night": "clear", "partlycloudy": "partly cloudy", "fog": "foggy", "hail": "hailing", "lightning": "stormy",
    "lightning-rainy": "stormy with rain", "snowy-rainy": "sleety", "windy-variant": "windy and cloudy",
    "exceptional": "extreme",
}  # fmt: skip


def read_weather(said: str, house: House, now: datetime) -> Request | None:
    rest, period = split_period(said, now)
    rest, outside = _OUTSIDE.subn("", _PRESENTLY.sub("", rest))
    if not (match := next(filter(None, (question.fullmatch(rest) for question in _QUESTIONS)), None)):
        return None
    parts = match.groupdict()
    place = (parts["place"] or parts.get("name") or "").strip().removeprefix("the ")
    named = house.names.exactly(place)
    indoors = (named and named.place) or (place == "here" and not outside)
    target = Target(kind=kinds.WEATHER) if place in _LOCAL else _service_for(place, house)
    if "needs_context" in parts and not (outside or period or target.entities):
        return None  # a bare "what's the temperature" is about the room
    if (indoors and not target.entities) or (target.unknown and (parts.get("name") or len(place.split()) > 3)):
        return None
    if not period and ("forecast" in rest or re.search(r"\b(?:will|going to|gonna|umbrella)\b", rest)):
        period = f"{now.date()}/{now.date()}"
    return Request(Change(act=Act.WEATHER, value=parts.get("sky"), detail=period), target)


def _service_for(place: str, house: House) -> Target:
    named = house.names.exactly(place)
    alike = [entity for _, near in house.names.sounding_like(place.split()) for entity in near.entities]
    for entities in (named.entities if named else [], house.names.holding(place.split()), alike):
        if found := tuple(entity for entity in entities if entity.domain == "weather"):
            return Target(said=place, entities=found)
    return Target(said=place, kind=kinds.WEATHER, unknown=True)


def _where(entity: Entity) -> str:
    return "" if entity.words <= _GENERIC_NAMES else f" in {entity.name.removeprefix('Forecast ')}"


def no_weather_for(place: str, house: House) -> str:
    known = [_where(entity).removeprefix(" in ") or "home" for entity in house.of_domains(["weather"])]
    return f"I don't have the weather for {place.title()}" + (f", only for {listed(known[:3])}." if known else ".")


def _sky(condition: str) -> str:
    return _CONDITIONS.get(condition, condition)


def say_weather(entity: Entity, state: State) -> str:
    degrees = state.number("temperature")
    warmth = "" if degrees is None else f"{round(degrees)} degrees and "
    return f"It's {warmth}{_sky(state.value)}{_where(entity)}."


def say_forecast(entity: Entity, forecasts: Sequence[Mapping[str, Any]], period: str, now: datetime) -> str:
    first, last = days_of(period)
    by_day: dict[date, list[Mapping[str, Any]]] = {}
    days = _days_meant([datetime.fromisoformat(forecast["datetime"]) for forecast in forecasts], now.tzinfo)
    for day, forecast in zip(days, forecasts, strict=True):
        if first <= day <= last:
            by_day.setdefault(day, []).append(forecast)
    sentences: list[str] = []
    for day, parts in sorted(by_day.items()):
        when = name_day(day, now.date()) + ("" if sentences else _where(entity))
        sentences.append(f"{when[0].upper()}{when[1:]}: {_outlook(parts)}.")
    return " ".join(sentences) or f"I have no forecast{_where(entity)} for then."


def _days_meant(stamps: Sequence[datetime], zone: tzinfo | None) -> list[date]:
    """A stamp is a moment, which falls on a day here, unless it only dresses a date up as one.

    A daily forecast does that with its own place's offset, or with midnight or noon in UTC wherever the place is.
    """
    here = [stamp.astimezone(zone) if stamp.tzinfo else stamp for stamp in stamps]
    if len({stamp.time() for stamp in stamps}) == 1:
        # Twelve hours east, noon in UTC is the local midnight that other services stamp.
        is_round_in_utc = stamps[0].time() in (time(0), time(12)) and here[0].time() != time(0)
        if stamps[0].utcoffset() or is_round_in_utc:
            return [stamp.date() for stamp in stamps]
    return [moment.date() for moment in here]


def _outlook(parts: Sequence[Mapping[str, Any]]) -> str:
    """One day, from a daily forecast or from its hours."""
    degrees = [part[key] for part in parts for key in ("temperature", "templow") if part.get(key) is not None]
    wettest = max(parts, key=lambda part: part.get("precipitation_probability") or 0)
    facts = [_sky(wettest.get("condition") or "unsettled")]
    if degrees:
        low, high = round(min(degrees)), round(max(degrees))
        facts.append(f"{high} degrees" if low == high else f"between {low} and {high} degrees")
    if chance := wettest.get("precipitation_probability"):
        facts.append(f"with a {round(chance)}% chance of {'snow' if 'snow' in facts[0] else 'rain'}")
    return ", ".join(facts)
