"""Words the weather, and a forecast."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime, time, tzinfo
from typing import Any

from helen_brain.language.replies import listed
from helen_brain.skills.house.devices import Entity, State
from helen_brain.skills.house.view import House

_GENERIC_NAMES = {"home", "forecast", "weather", "my", "house", "local"}
_CONDITIONS = {
    "clear-night": "clear", "partlycloudy": "partly cloudy", "fog": "foggy", "hail": "hailing", "lightning": "stormy",
    "lightning-rainy": "stormy with rain", "snowy-rainy": "sleety", "windy-variant": "windy and cloudy",
    "exceptional": "extreme",
}  # fmt: skip


def days_of(period: str) -> tuple[date, date]:
    first, last = period.split("/")
    return date.fromisoformat(first), date.fromisoformat(last)


def name_day(day: date, today: date) -> str:
    ahead = (day - today).days
    return {0: "today", 1: "tomorrow"}.get(ahead) or (f"on {day:%A}" if ahead < 7 else f"on {day:%A, %B} {day.day}")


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
