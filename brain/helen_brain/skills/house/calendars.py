"""Reads a question about the calendar, or an event to add to it."""

from dataclasses import replace
from datetime import datetime

from helen_brain.language.delay import cut, split_due
from helen_brain.language.grammar import Grammar, Match
from helen_brain.language.periods import split_period
from helen_brain.language.sentence import Sentence
from helen_brain.language.when import parse_when, resolve
from helen_brain.skills.house import kinds
from helen_brain.skills.house.questions import as_question
from helen_brain.skills.house.request import Act, Change, Request, Target
from helen_brain.skills.house.view import House
from helen_brain.skills.house.weather import as_detail

_GRAMMAR = Grammar("house/calendar")


def read_calendar(sentence: Sentence, house: House, now: datetime) -> list[Request]:
    if not _GRAMMAR.find(sentence.words, "topic"):
        return []
    if match := _GRAMMAR.match(sentence.words, "AddEvent"):
        title, when = sentence.part(match, "title"), parse_when(match["when"] or "", now.date())
        if when and when.day and when.is_definite and not when.repeat:  # then "Friday drinks" is all title
            start = due if (due := resolve(when, now)) > now else None
        else:
            event = cut(sentence, match.spans["onto"].start, match.spans["calendar_word"].stop)[1:]
            title, start = split_due(event, now) or (title, None)
        change = Change(act=Act.ADD_EVENT, value=title.text, detail=start.isoformat() if start else "")
        return [Request(change, _calendar(match, house))]
    rest, period = split_period(sentence, now.date())
    if not (match := _GRAMMAR.match(as_question(rest), "Agenda")) or (period and period.last < now.date()):
        return []
    target = _calendar(match, house)
    change = Change(act=Act.AGENDA, value=match["next"], detail=as_detail(period, parts=True))
    return [] if target.unknown else [Request(change, replace(target, every=True))]


def _calendar(match: Match, house: House) -> Target:
    if not (name := match["name"]):
        return Target(kind=kinds.CALENDAR)
    found = tuple(entity for entity in house.names.holding(name.split()) if entity.domain == "calendar")
    return Target(said=f"{name} {match['calendar_word']}", entities=found, kind=kinds.CALENDAR, unknown=not found)
