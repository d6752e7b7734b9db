"""Reads a question that asks for more than a state: an aspect, an option, a comparison or a survey."""

from collections.abc import Sequence
from dataclasses import replace

from helen_brain.language.grammar import Match
from helen_brain.language.names import name_words
from helen_brain.skills.house import kinds
from helen_brain.skills.house.aspects import ASPECTS, aspect_called, attribute_for
from helen_brain.skills.house.devices import Entity
from helen_brain.skills.house.holding import NUMBERS
from helen_brain.skills.house.kinds import Kind
from helen_brain.skills.house.questions import read_question
from helen_brain.skills.house.request import Act, Change, Request, Setting, Target
from helen_brain.skills.house.setting import find_option
from helen_brain.skills.house.targets import read_target, target_in
from helen_brain.skills.house.telling import OPTION, SURVEYS
from helen_brain.skills.house.view import House
from helen_brain.skills.house.vocabulary import Role, label
from helen_brain.skills.house.wording import word_list

_SWITCHED = Kind("device", ("light", "fan", "media_player", "switch", "humidifier", "climate"))
_DEVICES = Kind("device", (*_SWITCHED.domains, "cover", "lock", "valve", "vacuum", "lawn_mower", "water_heater"))
_REPORTING = Kind("device", (*_DEVICES.domains, "sensor", "binary_sensor"))
_OF_PRESENCE = ("motion", "occupancy", "presence")
_LONGEST_OPTION = 3  # words


def read_further_question(said: str, house: House) -> list[Request]:
    surveys = (_survey(match, house) for match in SURVEYS.matches(said, "Survey"))
    found = next(filter(None, surveys), None)
    if not found and ASPECTS.at_start(said, "asks"):
        found = _aspect(said, house) or read_comparison(said, house) or read_option(said, house)
    return [found] if found else []


def read_terse_question(said: str, house: House) -> list[Request]:
    """ "Garage door status", "temperature in the study"."""
    for match in SURVEYS.matches(said, "Terse"):
        rest = f"{match['thing']} {match['goal']}" if match["goal"] else said
        rest = SURVEYS.say("status_of", thing=match["thing"]) if SURVEYS.at_end(said, "status") else rest
        requests = read_question(SURVEYS.say("what_is", rest=rest), house)
        if requests and requests[0].target.is_known and not requests[0].target.is_blank:
            return requests
    return []


def _candidates(target: Target, house: House) -> Sequence[Entity]:
    if not target.is_known:
        return ()
    of_kind = filter(target.kind.covers, house.of_domains(target.kind.domains)) if target.kind else ()
    return target.entities or list(of_kind)


def _aspect(said: str, house: House) -> Request | None:
    words = said.split()
    names = [(at, at + size) for at in range(len(words)) for size, _ in house.names.starting(words, at) if size > 1]
    spans = [(at, at + size) for at in range(len(words)) for size in range(_LONGEST_OPTION, 0, -1)]
    for start, end in spans:
        name = ASPECTS.table("aspect").get(" ".join(words[start:end])) if end <= len(words) else None
        if not name or any(first < end and start < last for first, last in names):
            continue
        sides = (" ".join(side) for side in (words[:start], words[end:]))
        thing = " ".join(
            ASPECTS.without_trailing(ASPECTS.without_leading(side, "padding"), "padding") for side in sides
        )
        target = target_in(thing, house)
        if (usual := aspect_called(name).get("kind")) and (target.namesake or not target.domains):
            target = replace(target, entities=(), namesake=False, kind=kinds.KINDS[usual])
        request = Request(Change(act=Act.ASK, aspect=name), target)
        if any(attribute_for(name, entity, house.state(entity)) for entity in _candidates(target, house)):
            return request
    return None


def read_option(said: str, house: House) -> Request | None:
    """ "Is the thermostat set to eco"."""
    words = match["thing"].split() if (match := SURVEYS.match(said, "Option")) else []
    for cut in range(max(len(words) - _LONGEST_OPTION, 1), len(words)):
        option = " ".join(words[cut:])
        target = target_in(SURVEYS.without_trailing(" ".join(words[:cut]), "before_an_option"), house)
        holders = [one for one in _candidates(target, house) if find_option(option, house.state(one))]
        if holders and (option not in ("on", "off") or holders[0].domain.endswith("select")):
            return Request(Change(act=Act.ASK, value=option, aspect=OPTION), target)
    return None


def read_comparison(said: str, house: House) -> Request | None:
    """ "Is the study above 23", "it is warmer than 20 in here"."""
    if not (match := SURVEYS.match(said, "Comparison")) or SURVEYS.find(said, "goal"):
        return None
    words = label(f"{match['thing']} {match['spot'] or ''}".strip(), house.names, verbs=False)
    setting = next((word.setting for word in words if word.role is Role.SETTING), None)
    rest = [word for word in words if word.role not in (Role.SETTING, Role.PRONOUN)]
    target, unit = read_target(rest, house), match["unit"] or ""
    in_degrees = unit.startswith("°") or SURVEYS.find(said, "of_warmth")
    if not target.is_known and (in_degrees or not unit) and (probe := _thermometer_called(match["thing"], house)):
        target = Target(entities=(probe,))
    is_a_room = target.namesake or not (target.entities or target.kind)
    if not setting and (in_degrees or (is_a_room and not unit and not target.is_blank)):
        setting = Setting.TEMPERATURE
    if target.said in word_list("outdoors") and setting in (None, Setting.TEMPERATURE, Setting.HUMIDITY):
        setting = setting or Setting.TEMPERATURE
        named = (one for name in sorted(word_list("outdoors")) for one in house.names.holding([name]))
        sensors = tuple(entity for entity in named if entity.device_class == setting)
        target = Target(entities=sensors, every=True) if sensors else Target(kind=kinds.WEATHER)
    elif match["form"] == "at" and is_a_room and not unit:
        return None  # "is the kitchen at six"
    elif not target.is_known or (is_a_room and not setting):
        return None
    elif target.namesake and setting in (Setting.TEMPERATURE, Setting.HUMIDITY):
        target = replace(target, entities=(), namesake=False)
    if match["form"] == "at" and not target.domains <= {*_REPORTING.domains, *NUMBERS}:
        return None
    limit = float(-match["number"] if match["minus"] else match["number"])
    return Request(Change(act=Act.ASK, setting=setting, value=limit, unit=unit, detail=match["form"]), target)


def _thermometer_called(said: str, house: House) -> Entity | None:
    """ "The loft" is no area, and yet there is a "Loft temperature"."""
    named = house.names.holding(_naming_words(said))
    probes = [entity for entity in named if entity.device_class == Setting.TEMPERATURE]
    return probes[0] if len(probes) == 1 else None


def _naming_words(said: str) -> list[str]:
    return [word for word in name_words(said) if not SURVEYS.match(word, "the")]


def _survey(match: Match, house: House) -> Request | None:
    aspect, said = match["aspect"], match["place"] or ""
    change, where = Change(act=Act.ASK, aspect=aspect, value=match["state"] or match["extreme"]), target_in(said, house)
    if aspect == "presence":
        return _presence(change, said or kinds.DOOR.noun, where, house)
    if aspect == "motion":
        found = _presence(Change(act=Act.ASK, value="on", detail="any"), said, where, house)
        return found if found and found.target.is_known else None
    if where.unknown or where.kind or (said and not (where.places or where.here or where.everywhere)):
        return None
    if aspect == "room":
        target = target_in(match["things"], house)
        is_fixed = not target.namesake and _candidates(target, house) and target.domains <= set(_REPORTING.domains)
        is_ours = not target.partly_named and (target.entities or SURVEYS.at_start(match["things"], "the"))
        return Request(change, replace(target, every=True)) if is_fixed and is_ours and not target.places else None
    if aspect == "on" and not (said or match["devices"]):
        return None  # "what's on" is about the television, or the day
    if aspect == "extreme":
        kind: Kind | None = kinds.THERMOMETER if Setting.TEMPERATURE in match["extreme"] else kinds.HYGROMETER
    elif not match["things"] or SURVEYS.match(match["things"], "devices"):
        kind = {"on": _SWITCHED, "silent": _REPORTING, "rooms": _SWITCHED}.get(aspect, _DEVICES)
    else:
        words = label(match["things"], house.names, verbs=False, everyday_names=False)
        kind = words[0].kind if len(words) == 1 else None
    target = Target(kind=kind, places=where.places, here=where.here, every=True)
    return Request(change, target) if kind else None


def _presence(change: Change, said: str, where: Target, house: House) -> Request | None:
    words = _naming_words(said)
    if not (where.places or SURVEYS.at_end(said, "a_door")):
        return None
    near = house.within(where.places[0]) if where.places else house.names.holding(words)
    sensors = tuple(one for one in near if one.domain == "binary_sensor" and one.device_class in _OF_PRESENCE)
    lacking = Target(said=SURVEYS.say("sensor_at", place=" ".join(words)), unknown=True)
    return Request(change, Target(entities=sensors, every=True) if sensors else lacking)
