"""Words the weather, and a forecast."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime, time, tzinfo
from typing import Any

from helen_brain.language.time_wording import say_day
from helen_brain.skills.house.devices import Entity, State
from helen_brain.skills.house.view import House
from helen_brain.skills.house.wording import say, word, word_list

_MOST_PLACES = 3


def days_of(period: str) -> tuple[date, date]:
    first, last, *_ = period.split("/")
    return date.fromisoformat(first), date.fromisoformat(last)


def _place(entity: Entity) -> str:
    """Empty for the home's own weather. Met.no, the default service, calls its entity "Forecast" and a place."""
    return "" if entity.words <= word_list("local_weather") else entity.name.removeprefix("Forecast ")


def no_weather_for(place: str, house: House) -> str:
    known = [_place(entity) or say("home") for entity in house.of_domains(["weather"])]
    return say("no_weather", place=place.title(), known=known[:_MOST_PLACES])


def say_weather(entity: Entity, state: State) -> str:
    degrees = state.number("temperature")
    whole = None if degrees is None else round(degrees)
    return say("weather", degrees=whole, sky=word("skies", state.value), place=_place(entity))


def say_forecast(entity: Entity, forecasts: Sequence[Mapping[str, Any]], period: str, now: datetime) -> str:
    first, last = days_of(period)
    by_day: dict[date, list[Mapping[str, Any]]] = {}
    days = _days_meant([datetime.fromisoformat(forecast["datetime"]) for forecast in forecasts], now.tzinfo)
    for day, forecast in zip(days, forecasts, strict=True):
        if first <= day <= last:
            by_day.setdefault(day, []).append(forecast)
    sentences = [
        say("forecast", day=say_day(day, now.date()), place="" if index else _place(entity), **_outlook(by_day[day]))
        for index, day in enumerate(sorted(by_day))
    ]
    return " ".join(sentences) or say("no_forecast_then", place=_place(entity))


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


def _outlook(parts: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """One day, from a daily forecast or from its hours."""
    degrees = [round(part[key]) for part in parts for key in ("temperature", "templow") if part.get(key) is not None]
    wettest = max(parts, key=lambda part: part.get("precipitation_probability") or 0)
    condition = wettest.get("condition") or "unsettled"
    return {
        "sky": word("skies", condition),
        "low": min(degrees, default=None),
        "high": max(degrees, default=None),
        "chance": round(wettest.get("precipitation_probability") or 0),
        "snow": condition == "snowy",
    }
