"""Reads a question about the weather."""

from dataclasses import replace
from datetime import datetime, timedelta

from helen_brain.language.delay import cut
from helen_brain.language.periods import Period
from helen_brain.language.sentence import Sentence
from helen_brain.language.spelling import DAY
from helen_brain.language.when import When
from helen_brain.skills.house import kinds
from helen_brain.skills.house.agenda import as_window
from helen_brain.skills.house.event_times import Times, split_times
from helen_brain.skills.house.forecasts import WEATHER
from helen_brain.skills.house.request import Act, Change, Request, Target
from helen_brain.skills.house.view import House

_LONGEST_PLACE, _MOST_DAYS = 4, 14
_SEEN_AT_A_GLANCE = (None, "rain", "snow", "sky", "temperature", "high", "low", "frost")  # in the present state


def read_weather(sentence: Sentence, house: House, now: datetime) -> list[Request]:
    if WEATHER.match(sentence.words, "asks_for_warnings"):
        return [Request(Change(act=Act.WEATHER), refusal=WEATHER.say("no_warnings"))]
    if not WEATHER.find(sentence.words, "topic") or WEATHER.find(sentence.words, "beyond", "not_weather"):
        return []
    rest, times = _split_days(sentence, now)
    asked, today = rest.enquiry() or rest, now.date()
    is_asked = asked is not rest or WEATHER.at_start(asked.words, "asks") or WEATHER.match(asked.words, "terse")
    if not is_asked or not (subject := WEATHER.find(asked.words, "Subject")) or (times.start.day or today) < today:
        return []
    if (target := _service(asked, house)) is None:
        return []
    if target.unknown and subject["needs"] == "outside" and not WEATHER.find(asked.words, "of_heat"):
        return []  # "the minimum for my card"
    if subject["garment"] and WEATHER.at_start(asked.words, "i_want") and asked is rest and not times:
        return []  # "I need a coat"
    is_placed = times or target.said or WEATHER.find(asked.words, "outside")
    if subject["needs"] and not (is_placed or (subject["needs"] == "it" and WEATHER.find(asked.words, "it"))):
        return []  # a bare "what's the temperature" is about the room
    if WEATHER.find(asked.words, "here") and subject["needs"] == "outside" and "outside" not in asked.words:
        return []
    about = subject["garment"] or subject["sky"] or about_in(asked)
    form = ""
    if about in ("rain", "snow") and WEATHER.find(asked.words, "when"):
        form = "stops" if WEATHER.find(asked.words, "stops") else "starts"
    is_ahead = subject["garment"] or WEATHER.find(asked.words, "ahead") or about not in _SEEN_AT_A_GLANCE
    if not times.start.day and (times or is_ahead or form):
        last = today + timedelta(_MOST_DAYS) if form else None
        times = replace(times, start=replace(times.start, day=today), end=replace(times.end, day=last))
    return [Request(Change(act=Act.WEATHER, value=about, detail=as_window(times), form=form), target)]


def about_in(asked: Sentence) -> str | None:
    """What of the weather is asked for: "rain", "wind", "low"."""
    found = WEATHER.find(asked.words, "sky", "measure")
    return str(found["sky"] or found["measure"]) if found else None


def _split_days(sentence: Sentence, now: datetime) -> tuple[Sentence, Times]:
    rest, times = split_times(sentence, now)
    if not times.start.day and (found := WEATHER.find(rest.words, "days")) and found["duration"] >= DAY:
        last = now.date() + timedelta(min(found["duration"] // DAY, _MOST_DAYS) - 1)  # "the five-day forecast"
        return cut(rest, found.start, found.end), Times(When(day=now.date()), When(day=last))
    return rest, times


def _service(asked: Sentence, house: House) -> Target | None:
    """None if the other words are not those of a question about the weather."""
    padding = {at for found in WEATHER.find_all(asked.words, "padding") for at in range(found.start, found.end)}
    padding -= {found.end - 1 for found in WEATHER.find_all(asked.words, "in_a_place")}
    if not (others := [at for at in range(len(asked)) if at not in padding]):
        return Target(kind=kinds.WEATHER)
    before, place, after = asked[: others[0]].words, asked[others[0] : others[-1] + 1], asked[others[-1] + 1 :].words
    is_after_in = WEATHER.at_end(before.removesuffix(" the"), "before_a_place")
    if len(place) > _LONGEST_PLACE or not (is_after_in or WEATHER.at_start(after, "after_a_place")):
        return None
    target, named = service_for(place.words, house), house.names.exactly(place.words)
    if target.entities:
        return target
    # "In the loft" and "for a walk" name no town.
    is_a_town = not (named or WEATHER.find(place.words, "no_town") or WEATHER.at_end(before, "article"))
    return target if is_a_town else None


def as_detail(period: Period | None, *, parts: bool = False) -> str:
    """With `parts`, the part of the day follows the days, if one was said."""
    return f"{period.first}/{period.last}/{period.part * parts}".rstrip("/") if period else ""


def service_for(place: str, house: House) -> Target:
    names, words = house.names, place.split()
    alike = [entity for _, near in names.sounding_like(words) for entity in near.entities]
    for entities in (names.entities_called(place), names.holding(words), alike):
        if found := tuple(entity for entity in entities if entity.domain == "weather"):
            return Target(said=place, entities=found)
    return Target(said=place, kind=kinds.WEATHER, unknown=True)
