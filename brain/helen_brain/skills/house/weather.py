"""Reads a question about the weather."""

from datetime import datetime

from helen_brain.language.grammar import Grammar
from helen_brain.language.periods import Period, split_period
from helen_brain.language.sentence import Sentence
from helen_brain.skills.house import kinds
from helen_brain.skills.house.questions import as_question
from helen_brain.skills.house.request import Act, Change, Request, Target
from helen_brain.skills.house.view import House

_GRAMMAR = Grammar("house/weather")
_LONGEST_PLACE = 3  # words


def read_weather(sentence: Sentence, house: House, now: datetime) -> list[Request]:
    if not _GRAMMAR.find(sentence.words, "topic"):
        return []
    today = now.date()
    rest, period = split_period(sentence, today)
    said, outside = _GRAMMAR.without(as_question(rest), "presently", "outside"), _GRAMMAR.find(rest.words, "outside")
    if not (match := _GRAMMAR.match(said)) or (period and period.last < today):
        return []
    place = match["place"] or match["name"] or ""
    named = house.names.exactly(place)
    indoors = (named and named.place) or (_GRAMMAR.match(place, "here") and not outside)
    target = service_for(place, house) if place and not _GRAMMAR.match(place, "local") else Target(kind=kinds.WEATHER)
    if match["may_be_indoors"] and not (outside or period or target.entities):
        return []  # a bare "what's the temperature" is about the room
    if (indoors and not target.entities) or (target.unknown and (match["name"] or len(place.split()) > _LONGEST_PLACE)):
        return []
    period = period or (Period(today, today) if _GRAMMAR.find(said, "ahead") else None)
    return [Request(Change(act=Act.WEATHER, value=match["sky"], detail=as_detail(period)), target)]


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
