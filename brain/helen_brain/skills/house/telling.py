"""Answers that go beyond a state: an aspect, a comparison, or a survey of several devices."""

import operator
from collections.abc import Callable, Sequence
from datetime import datetime

from helen_brain.language.grammar import Grammar
from helen_brain.skills.house.answers import answer, describe, is_in_state, settles, state_word
from helen_brain.skills.house.aspects import aspect_called, say_aspect
from helen_brain.skills.house.choices import MOST_LISTED, Chosen, is_plural, names_of, say_of
from helen_brain.skills.house.devices import Entity
from helen_brain.skills.house.request import Act, Change, Setting
from helen_brain.skills.house.rounds import say_left_on
from helen_brain.skills.house.setting import SETTINGS, find_option, level_of
from helen_brain.skills.house.units import converted
from helen_brain.skills.house.values import as_number
from helen_brain.skills.house.view import House
from helen_brain.skills.house.wording import as_sentence, phrase, say, word, word_list

SURVEYS = Grammar("house/surveys")
OPTION = "option"
_COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "above": operator.gt,
    "below": operator.lt,
    "at_least": operator.ge,
    "at_most": operator.le,
    "at": lambda figure, limit: round(figure, 1) == round(limit, 1) or round(figure) == limit != 0,
}


def tell(change: Change, chosen: Chosen, house: House, now: datetime) -> str:
    entities = chosen.entities
    if survey := _SURVEYS.get(change.aspect):
        return survey(change, entities, house, now)
    if aspect_called(change.aspect):
        return " ".join(say_aspect(change.aspect, entity, house.state(entity)) for entity in entities[:MOST_LISTED])
    if change.aspect != OPTION and change.detail not in _COMPARISONS:
        return answer(change, chosen, house, now)
    facts, is_so = say_facts(change, entities, house, now), verdict(change, entities, house)
    return facts if is_so is None else f"{SURVEYS.say('so' if is_so else 'not_so')} {facts}"


def say_facts(change: Change, entities: Sequence[Entity], house: House, now: datetime) -> str:
    """How they stand, with no yes or no. Of many, those that decide it come first."""

    def fact(entity: Entity) -> str:
        state = house.state(entity)
        if change.aspect == OPTION and (shown := _option_shown(change, entity, house)):
            return as_sentence(say_of([entity], phrase("is", state=SURVEYS.say("set_to", option=shown[1]))))
        if isinstance(change.value, str):
            return as_sentence(say_of([entity], phrase("is", state=state_word(entity, state.value))))
        return describe(Change(act=Act.ASK, setting=change.setting or _main(entity)), entity, state, now)

    is_so = verdict(change, entities, house)
    deciding = [entity for entity in entities if _holds(change, entity, house) is is_so] if is_so is not None else []
    said = [fact(entity) for entity in (deciding or entities)[:3]]
    unsaid = len(deciding or entities) - len(said)
    return " ".join([*said, say("unsaid", count=unsaid)] if unsaid else said)


def verdict(change: Change, entities: Sequence[Entity], house: House) -> bool | None:
    """None if a device does not report, or if they differ and neither "any" nor "all" was said."""
    found = {_holds(change, entity, house) for entity in entities}
    if (decider := {"any": True, "all": False}.get(change.detail)) is not None and decider in found:
        return decider
    return found.pop() if len(found) == 1 else None


def _holds(change: Change, entity: Entity, house: House) -> bool | None:
    state = house.state(entity)
    if state.is_silent or state.is_assumed or state.is_secret:
        return None
    if change.aspect == OPTION:
        shown = _option_shown(change, entity, house)
        return shown[0] if shown else None
    if compare := _COMPARISONS.get(change.detail):
        figure, unit = _figure(change.setting, entity, house)
        limit = converted(float(change.value or 0), change.unit, unit)
        return None if figure is None or limit is None else compare(figure, limit)
    return is_in_state(entity, state, change.value) if settles(entity, state, change.value) else None


def _option_shown(change: Change, entity: Entity, house: House) -> tuple[bool, str] | None:
    """Whether it has the option that is asked about, and the one that it has."""
    state = house.state(entity)
    if state.is_silent or not (found := find_option(str(change.value), state)):
        return None
    shown = state.attributes.get(found[1], state.value)
    return shown == found[2], word("options", shown or "none")


def _main(entity: Entity) -> Setting | None:
    return SETTINGS[entity.domain][0] if entity.domain in ("light", "fan", "cover", "valve", "climate") else None


def _figure(setting: Setting | None, entity: Entity, house: House) -> tuple[float | None, str]:
    """The reading that `describe` says, and its unit."""
    state, setting = house.state(entity), setting or _main(entity)
    if (number := as_number(state.value)) is not None:
        is_it = not setting or setting in (entity.device_class, *entity.words) or not entity.device_class
        return number if is_it else None, str(state.attributes.get("unit_of_measurement") or "")
    if setting in (Setting.TEMPERATURE, Setting.HUMIDITY):
        scale = str(state.attributes.get("temperature_unit") or house.temperature_scale)
        figure = state.number(setting if entity.domain == "weather" else f"current_{setting}")
        return figure, scale if setting is Setting.TEMPERATURE else "%"
    level = None if state.value == "off" else level_of(state, setting)
    return None if level is None else round(level), "%"


def _listing(change: Change, entities: Sequence[Entity], house: House, now: datetime) -> str:
    return SURVEYS.say("listing", count=len(entities), name=names_of(entities, MOST_LISTED))


def _on(change: Change, entities: Sequence[Entity], house: House, now: datetime) -> str:
    return say_left_on(list(entities), house)


def _silent(change: Change, entities: Sequence[Entity], house: House, now: datetime) -> str:
    silent = [entity for entity in entities if house.state(entity).value == "unavailable"]
    is_silent = phrase("is", state=word("states", "unavailable"))
    return as_sentence(say_of(silent, is_silent, MOST_LISTED)) if silent else SURVEYS.say("all_report")


def _rooms(change: Change, entities: Sequence[Entity], house: House, now: datetime) -> str:
    found = [entity for entity in entities if _holds(change, entity, house)]
    rooms = list(dict.fromkeys(area.name for area in map(house.area_of, found) if area))
    # Those in no room, and those that cannot tell, are named by themselves.
    rest = [one for one in entities if (one in found and not house.area_of(one)) or house.state(one).is_silent]
    said = [SURVEYS.say("rooms", rooms=rooms)] if rooms else []
    said += [describe(Change(act=Act.ASK), entity, house.state(entity), now) for entity in rest[:MOST_LISTED]]
    which = Change(act=Act.ASK, value=change.value, detail="which")
    return " ".join(said) if found else answer(which, Chosen(tuple(entities), ""), house, now)


def _room(change: Change, entities: Sequence[Entity], house: House, now: datetime) -> str:
    def place(entity: Entity) -> str:
        area = house.area_of(entity)
        floor = house.places.get(area.floor_id or "") if area else None
        names = {"room": area and area.name, "floor": floor and floor.name, "many": is_plural([entity])}
        state = house.state(entity)
        roams = entity.domain in ("vacuum", "lawn_mower")
        said = as_sentence(SURVEYS.say("room" if area else "no_room", name=entity.label, **names))
        return describe(Change(act=Act.ASK), entity, state, now) if roams else said

    return " ".join(map(place, entities[:MOST_LISTED]))


def _extreme(change: Change, entities: Sequence[Entity], house: House, now: datetime) -> str:
    end, _, name = str(change.value).partition(" ")
    setting, readings = Setting(name), {}
    for entity in entities:
        (figure, unit), area = _figure(setting, entity, house), house.area_of(entity)
        if figure is not None and area and entity.words.isdisjoint(word_list("outdoors")):
            readings[entity] = converted(figure, unit, house.temperature_scale) or figure, area.name
    if not readings:
        return say("no_reading", setting=word("settings", setting), name=names_of(entities))
    best = (max if end == "highest" else min)(figure for figure, _ in readings.values())
    winners = [entity for entity, (figure, _) in readings.items() if figure == best]
    rooms, count = dict.fromkeys(readings[one][1] for one in winners), len({room for _, room in readings.values()})
    fact = describe(Change(act=Act.ASK, setting=setting), winners[0], house.state(winners[0]), now)
    return f"{SURVEYS.say('extreme' if count > 1 else 'only_one', rooms=list(rooms), count=count)} {fact}"


def _presence(change: Change, entities: Sequence[Entity], house: House, now: datetime) -> str:
    said = (describe(Change(act=Act.ASK), entity, house.state(entity), now) for entity in entities[:MOST_LISTED])
    return " ".join([SURVEYS.say("cannot_see"), *said])


_SURVEYS: dict[str, Callable[[Change, Sequence[Entity], House, datetime], str]] = {
    "listing": _listing,
    "on": _on,
    "silent": _silent,
    "rooms": _rooms,
    "room": _room,
    "extreme": _extreme,
    "presence": _presence,
}
