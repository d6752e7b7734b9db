"""Reads an order for what holds a value: a number, counter, select, text, date or time, or a device's mode."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from helen_brain.language.grammar import Match
from helen_brain.language.names import name_words, singular
from helen_brain.language.periods import split_period
from helen_brain.language.sentence import Sentence
from helen_brain.language.when import likeliest_reading, parse_when, resolve
from helen_brain.skills.house.devices import Entity, State
from helen_brain.skills.house.holding import ENTRIES, MOMENTS, NUMBERS, SELECTS, TEXTS, moment_parts
from helen_brain.skills.house.remarks import opens_a_clause
from helen_brain.skills.house.request import Act, Change, Request, Setting, Target
from helen_brain.skills.house.setting import find_option
from helen_brain.skills.house.targets import target_in
from helen_brain.skills.house.view import House
from helen_brain.skills.house.vocabulary import LEXICON, Role, label

_WITH_MODES = {"climate", "fan", "humidifier", "water_heater", "vacuum"}


def read_entry(sentence: Sentence, house: House, now: datetime) -> list[Request]:
    for thing, value, is_sure in _assignments(sentence):
        target = _holder(thing, house)
        if target.unknown or not (candidates := target.entities or house.of_domains(target.domains)):
            continue
        if change := _assigned(value, list(candidates), house, now, is_sure=is_sure):
            may_run_on = change.setting is Setting.TEXT and len(value.clauses(opens_a_clause)) > 1
            return [Request(change, target, doubtful=may_run_on or (change.setting is Setting.TEXT and not is_sure))]
    if (match := ENTRIES.match(sentence.words, "Enter")) and (request := _entered(match, house)):
        return [request]
    for match in ENTRIES.matches(sentence.words, "Nudge", "Reset"):
        if request := _counted(match, house):
            return [request]
    return []


def _assignments(sentence: Sentence) -> Iterator[tuple[str, Sentence, bool]]:
    """Each way to part it into a name and a value, and whether a "to" stands between them."""
    if match := ENTRIES.match(sentence.words, "Assign"):
        rest = sentence.part(match, "rest")
        for joint in ENTRIES.find_all(rest.words, "onto"):
            if joint.start and joint.end < len(rest):
                is_sure = ENTRIES.match(rest[joint.start : joint.end].words, "surely_onto") is not None
                yield rest[: joint.start].words, rest[joint.end :], is_sure
    if match := ENTRIES.match(sentence.words, "Pick"):
        yield match["thing"], sentence.part(match, "value"), False


def _entered(match: Match, house: House) -> Request | None:
    """ "Switch to night mode", unless something is called Night Mode."""
    mode, owner = ENTRIES.say("mode"), name_words(match["thing"] or "")
    selects = (one for one in house.names.holding([*owner, mode]) if one.domain in SELECTS)
    found = tuple(one for one in selects if find_option(match["value"], house.state(one)))
    if not found or house.names.exactly(f"{match['value']} {mode}"):
        return None
    change = Change(act=Act.SET, setting=Setting.MODE, value=match["value"])
    return Request(change, Target(said=mode, entities=found), doubtful=not owner and len(found[0].words) > 2)


def _holder(said: str, house: House) -> Target:
    """A name may be made of words that mean something else: "Ella's stars", "the washer's mode"."""
    target = target_in(said, house)
    if target.is_known and target.domains and not (target.namesake or target.partly_named):
        return target
    words = [word.text for word in label(said, house.names, verbs=False) if word.role is not Role.DETERMINER]
    parts = {singular(part) for part in " ".join(words).split()}
    parts = parts - ENTRIES.table("in_any_name").keys() or parts
    found = [one for one in house.names.holding(list(parts)) if one.domain in NUMBERS | SELECTS | TEXTS | MOMENTS]
    whole = [one for one in found if one.words - ENTRIES.table("in_any_name").keys() <= parts]
    if whole := whole or [one for one in found if parts == {one.domain}]:  # "the counter"
        return Target(said=said, entities=tuple(whole))
    bare = ENTRIES.without_trailing(said, "mode")
    return _holder(bare, house) if bare and bare != said and target.unknown else target


def _assigned(value: Sentence, entities: list[Entity], house: House, now: datetime, *, is_sure: bool) -> Change | None:
    domains, states = {entity.domain for entity in entities}, [house.state(entity) for entity in entities]
    if domains <= NUMBERS:
        return _amount(value.words, Change(act=Act.SET, setting=Setting.VALUE), entities[0])
    if domains <= TEXTS:
        return Change(act=Act.SET, setting=Setting.TEXT, value=value.free_text.strip('"“”'))
    if domains <= MOMENTS:
        moment = _moment(value, entities[0], states[0], now)
        return Change(act=Act.SET, setting=Setting.MOMENT, value=moment) if moment else None
    bare = ENTRIES.without_trailing(ENTRIES.without_leading(value.words, "round_an_option"), "round_an_option")
    option = next((one for one in (value.words, bare) if any(find_option(one, state) for state in states)), None)
    if domains <= SELECTS:
        is_plain = is_sure and len(value) <= 2 and not any(w.role is Role.BLOCKER for w in label(bare, house.names))
        option = option or (bare if is_plain else None)
    elif not domains <= _WITH_MODES or (option == value.words and "vacuum" not in domains and _is_a_level(option)):
        return None
    return Change(act=Act.SET, setting=Setting.MODE, value=option) if option else None


def _is_a_level(option: str) -> bool:
    """ "Off", "high" and "2" are read as they are for any device."""
    word = LEXICON.get(option)
    return option.isdigit() or bool(word and word.role in (Role.SWITCH, Role.VALUE))


def _amount(said: str, change: Change, entity: Entity, sign: int = 1) -> Change | None:
    if not (match := ENTRIES.match(said, "Amount")):
        return None
    if match["limit"]:
        return replace(change, value=match["limit"]) if change.act is Act.SET else None
    if match["duration"] is not None:
        return replace(change, value=float(sign * match["duration"]), unit="s")
    unit = "" if singular(match["unit"] or "") in entity.words else match["unit"] or ""
    if any(word.role in (Role.BLOCKER, Role.AND) for word in filter(None, map(LEXICON.get, unit.split()))):
        return None
    number = (1 if match["number"] is None else match["number"]) * (-sign if match["minus"] else sign)
    return replace(change, value=float(number), unit=ENTRIES.table("symbol").get(unit, unit))


def _counted(match: Match, house: House) -> Request | None:
    thing, amount = match["thing"], match["amount"]
    if match["unit"]:  # "give Ella a star"
        thing, amount = f"{thing} {match['unit']}", f"{1 if match['number'] is None else match['number']:g}"
    target = _holder(thing, house)
    if (amount and not target.domains <= NUMBERS) or not target.is_known:
        target = _holder(f"{thing} {(amount or '').rpartition(' ')[2]}", house)  # "take a star from Ella"
    if not target.entities or not target.domains <= NUMBERS:
        return None
    if match.name == "Reset":
        is_a_counter = target.domains == {"counter"}
        return Request(Change(act=Act.SET, setting=Setting.VALUE, value="initial"), target) if is_a_counter else None
    nudge = Change(act=Act.ADJUST, setting=Setting.VALUE)
    change = (
        _amount(amount, nudge, target.entities[0], match["sign"]) if amount else replace(nudge, steps=match["sign"])
    )
    return Request(change, target) if change else None


def _moment(value: Sentence, entity: Entity, state: State, now: datetime) -> str | None:
    """As Home Assistant writes it: a day, a time of day or both, whichever was said."""
    spellings = (value.words, ENTRIES.say("at", when=value.words))
    when = next(filter(None, (parse_when(words, now.date()) for words in spellings)), None)
    if not when or not when.is_definite:
        rest, period = split_period(value, now.date())
        return period.first.isoformat() if period and not rest and period.first == period.last else None
    if when.repeat:
        return None
    if moment_parts(entity, state)[0] or when.day or when.delay is not None:
        return resolve(when, now).replace(microsecond=0).isoformat()
    minutes = likeliest_reading(when, 7) if state.is_silent else _nearest(when.readings, state.value)
    return f"{minutes // 60 % 24:02}:{minutes % 60:02}:00"


def _nearest(readings: tuple[int, ...], clock: str) -> int:
    """ "Half past six" is in the half of the day that the time is in now."""
    hour = int(clock[:2]) if clock[:2].isdigit() else 12
    return min(readings, key=lambda minutes: abs(minutes - hour * 60))
