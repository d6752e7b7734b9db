"""Words the weather, and a forecast."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import Any

from helen_brain.language.grammar import Grammar
from helen_brain.language.time_wording import say_day
from helen_brain.skills.house.agenda import Window
from helen_brain.skills.house.devices import Entity, State
from helen_brain.skills.house.request import Act, Change
from helen_brain.skills.house.values import local_moment, say_clock
from helen_brain.skills.house.view import House
from helen_brain.skills.house.wording import say, word, word_list

Forecast = Mapping[str, Any]

WEATHER = Grammar("house/weather")
_MOST_PLACES = 3
_AN_HOUR = timedelta(hours=1)
_NIGHT = f"{18 * 60}-{31 * 60}"  # to seven the next morning, since it is coldest at dawn
_FALLS = {"rain": {"rainy", "pouring", "lightning-rainy", "snowy-rainy", "hail"}, "snow": {"snowy", "snowy-rainy"}}
_POSSIBLE, _LIKELY = 20, 50  # percent
_FROST = {"°C": 2, "°F": 36}  # the ground freezes before the air does
_FIGURES = {"wind": "wind_speed", "humidity": "humidity", "uv": "uv_index"}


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


def wants_hours(change: Change, now: datetime) -> bool:
    """Most services give hours for two days."""
    window = Window.of(change, now)
    is_soon = window.first <= now.date() + timedelta(1)
    # Once the day has ended in UTC, a service that counts its days there has only hours left for today.
    is_late = window.last < now.astimezone(UTC).date()
    return is_late or (is_soon and bool(change.form or (window.part and window.first == window.last)))


def answer_from_forecast(change: Change, entity: Entity, response: Forecast, now: datetime) -> str:
    """`response` has the entity's attributes beside its forecasts."""
    forecasts, about = response["forecast"], str(change.value)
    spells = _spells(forecasts, change.detail, now)
    parts = [part for _, spell in spells for part in spell]
    if change.form and parts:
        return _say_when_it_falls(about, change.form, spells, _is_hourly(forecasts), now)
    outlook = say_forecast(entity, forecasts, change.detail, now)
    if not parts:
        return outlook
    if about in _FIGURES:
        return _say_figure(about, spells, response, now)
    if about in _FALLS:
        sure, possible = any(_falls(about, part) for part in parts), any(_may_fall(about, part) for part in parts)
        return f"{WEATHER.say('falls', what=about, sure=sure, possible=possible)} {outlook}"
    # A daily forecast's one figure is its high.
    has_lows = _is_hourly(forecasts) or all(part.get("templow") is not None for part in parts)
    ranges = [(when, one["low"], one["high"]) for when, spell in spells if (one := _outlook(spell))["low"] is not None]
    if Window.of(change, now).part == "night" and not _is_hourly(forecasts):
        ranges = []  # the day's low may have been this morning's
    if about == "high" and ranges:
        return " ".join(WEATHER.say("high", when=when, degrees=high) for when, _, high in ranges)
    if about == "low" and ranges and has_lows:
        return " ".join(WEATHER.say("low", when=when, degrees=low) for when, low, _ in ranges)
    if about == "frost" and ranges and has_lows and (unit := response.get("temperature_unit")) in _FROST:
        return f"{WEATHER.say('frost', freezes=min(low for _, low, _ in ranges) <= _FROST[unit])} {outlook}"
    return outlook


def say_forecast(entity: Entity, forecasts: Sequence[Forecast], period: str, now: datetime) -> str:
    sentences = [
        say("forecast", day=when, place="" if index else _place(entity), **_outlook(parts))
        for index, (when, parts) in enumerate(_spells(forecasts, period, now))
    ]
    return " ".join(sentences) or say("no_forecast_then", place=_place(entity))


def _spells(forecasts: Sequence[Forecast], period: str, now: datetime) -> list[tuple[str, list[Forecast]]]:
    """Each day's forecasts, with what to call it. A part of a day is named only if there are hours for it."""
    window = Window.of(Change(act=Act.WEATHER, detail=period), now)
    stamps = [datetime.fromisoformat(forecast["datetime"]) for forecast in forecasts]
    if window.part and window.first == window.last and _is_hourly(forecasts):
        is_night = window.part == "night"
        start, end = (replace(window, part=_NIGHT) if is_night else window).bounds(now)
        hours = [one for one in forecasts if start - _AN_HOUR < local_moment(one["datetime"], now) < end]
        name = WEATHER.say("tonight") if is_night and window.first == now.date() else window.said(now)
        return [(name, hours)] if hours else []
    by_day: dict[date, list[Forecast]] = {}
    for day, forecast in zip(_days_meant(stamps, now.tzinfo), forecasts, strict=True):
        if window.first <= day <= window.last:
            by_day.setdefault(day, []).append(forecast)
    return [(say_day(day, now.date()), by_day[day]) for day in sorted(by_day)]


def _is_hourly(forecasts: Sequence[Forecast]) -> bool:
    stamps = [datetime.fromisoformat(forecast["datetime"]) for forecast in forecasts[:2]]
    return len(stamps) == 2 and stamps[1] - stamps[0] <= 3 * _AN_HOUR


def _falls(what: str, part: Forecast) -> bool:
    chance = part.get("precipitation_probability") or 0
    return part.get("condition") in _FALLS[what] or (_may_fall(what, part) and chance >= _LIKELY)


def _may_fall(what: str, part: Forecast) -> bool:
    """A chance or an amount is of rain, unless the sky is snowy."""
    is_wet = (part.get("precipitation_probability") or 0) >= _POSSIBLE or (part.get("precipitation") or 0) > 0
    is_wet = is_wet or part.get("condition") == "lightning"
    return is_wet and (part.get("condition") == "snowy") == (what == "snow")


def _say_when_it_falls(
    what: str, form: str, spells: Sequence[tuple[str, list[Forecast]]], is_hourly: bool, now: datetime
) -> str:
    def when(day: str, part: Forecast) -> str:
        moment = local_moment(part["datetime"], now)
        return WEATHER.say("at", day=day, time=say_clock(moment)) if is_hourly else day

    steps = [
        (when(day, part), _falls(what, part) or _may_fall(what, part))
        for day, parts in spells
        for part in parts
        if not is_hourly or local_moment(part["datetime"], now) > now - _AN_HOUR
    ] or [(spells[-1][0], False)]
    wet = next((at for at, (_, is_wet) in enumerate(steps) if is_wet), None)
    last = WEATHER.say("bare", when=steps[-1][0])
    if wet is None:
        return WEATHER.say("none_ahead", what=what, when=last)
    starts = WEATHER.say("starts", what=what, when=steps[wet][0])
    if form == "starts":
        return starts
    dry = next((said for said, is_wet in steps[wet:] if not is_wet), None)
    stops = WEATHER.say("goes_on" if not dry else "stops" if is_hourly else "dry_day", what=what, when=dry or last)
    return f"{starts} {stops}" if wet else stops


def _say_figure(about: str, spells: Sequence[tuple[str, list[Forecast]]], response: Forecast, now: datetime) -> str:
    key, what = _FIGURES[about], WEATHER.say(about)
    unit = "%" if about == "humidity" else f" {response.get(f'{key}_unit', '')}".rstrip()
    sentences = [
        WEATHER.say("figure_then", what=what, when=when, figure=f"{round(max(figures))}{unit}")
        for when, parts in spells
        if (figures := [part[key] for part in parts if isinstance(part.get(key), int | float)])
    ]
    if spells[0][0] == say_day(now.date(), now.date()) and isinstance(present := response.get(key), int | float):
        sentences.insert(0, WEATHER.say("figure_now", what=what, figure=f"{round(present)}{unit}"))
    return " ".join(sentences) or WEATHER.say("no_figure", what=what)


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


def _outlook(parts: Sequence[Forecast]) -> dict[str, Any]:
    """One day, from a daily forecast or from its hours."""
    degrees = [round(part[key]) for part in parts for key in ("temperature", "templow") if part.get(key) is not None]
    wettest = max(parts, key=lambda part: (part.get("precipitation_probability") or 0, part.get("precipitation") or 0))
    condition = wettest.get("condition") or "unsettled"
    return {
        "sky": word("skies", condition),
        "low": min(degrees, default=None),
        "high": max(degrees, default=None),
        "chance": round(wettest.get("precipitation_probability") or 0),
        "snow": condition == "snowy",
    }
