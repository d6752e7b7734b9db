"""Chooses the entities that a request means. When in doubt it asks or declines; it never takes a wider scope."""

from collections.abc import Sequence

from helen_brain.language.names import singular
from helen_brain.language.spelling import spelled
from helen_brain.skills.house import kinds
from helen_brain.skills.house.aspects import aspect_called, attribute_for
from helen_brain.skills.house.choices import Choice, Chosen, Nothing, Unclear, all_of, one_of, which_of
from helen_brain.skills.house.devices import Entity, Place, State
from helen_brain.skills.house.forecasts import no_weather_for
from helen_brain.skills.house.kinds import Kind
from helen_brain.skills.house.players import EVERYDAY_ACTS, choose_player
from helen_brain.skills.house.request import QUESTIONS, Act, Change, Request, Setting, Target
from helen_brain.skills.house.setting import SETTINGS
from helen_brain.skills.house.switching import domains_that
from helen_brain.skills.house.view import House
from helen_brain.skills.house.vocabulary import kind_called
from helen_brain.skills.house.wording import say, section, word_list

_PLAYBACK = (*EVERYDAY_ACTS, Act.PAUSE, Act.MUTE, Act.UNMUTE, Act.SHUFFLE, Act.REPEAT, Act.SEEK, Act.PLAY)
_KIND_OF_ACT = dict.fromkeys(_PLAYBACK, kinds.PLAYER) | dict.fromkeys((Act.ARM, Act.DISARM), kinds.ALARM)
_KIND_OF_SETTING = {
    **dict.fromkeys((Setting.BRIGHTNESS, Setting.COLOUR, Setting.WARMTH), kinds.LIGHT),
    **dict.fromkeys((Setting.VOLUME, Setting.MEDIA), kinds.PLAYER),
    **dict.fromkeys((Setting.TEMPERATURE, Setting.FAN_MODE), kinds.THERMOSTAT),
    Setting.HUMIDITY: kinds.HUMIDIFIER,
    Setting.SPEED: kinds.FAN,
}
_SENSORS = {Setting.TEMPERATURE: kinds.THERMOMETER, Setting.HUMIDITY: kinds.HYGROMETER}
_SAID_OF_THE_ROOM = (Setting.BRIGHTNESS, Setting.VOLUME, Setting.TEMPERATURE, Setting.COLOUR)
_MOST_READINGS = 3


def choose(request: Request, house: House, room: Place | None, topic: Chosen | None) -> Choice:
    choice = _choose(request, house, room, topic)
    # To tell of each of a few is quicker than to ask which.
    is_few = isinstance(choice, Unclear) and not choice.by_room and 1 < len(choice.options) <= _MOST_READINGS
    return (
        all_of(choice.options) if isinstance(choice, Unclear) and is_few and request.change.act is Act.ASK else choice
    )


def _choose(request: Request, house: House, room: Place | None, topic: Chosen | None) -> Choice:
    change, target = request.change, request.target
    if target.unknown and target.kind is kinds.WEATHER:
        return Nothing(no_weather_for(target.said, house))
    if target.unknown and change.setting is Setting.BATTERY:
        return Nothing(say("no_battery", said=target.said))
    if target.unknown:
        return Nothing(say("unknown", said=target.said))
    if target.pronoun and topic and not target.places and (fitting := fitting_entities(topic.entities, change, house)):
        return topic if len(fitting) == len(topic.entities) else all_of(fitting)
    if request.loose and not (target.kind or target.entities or target.places or target.here or target.every):
        return None
    if target.entities and (choice := _choose_named(request, house, room)):
        return choice
    if namesake := _named_for_its_room(request, house):
        return namesake
    if kind := target.kind or _implied_kind(change, target):
        return _choose_kind(kind, request, house, room)
    if change.act in (Act.ON, Act.OFF) and not target.places:
        return Unclear(say("switch_what", act=change.act))
    if change.act in (Act.OPEN, Act.CLOSE) and target.every and not target.pronoun:
        return Nothing(say("move_what", act=change.act))
    return None


def _named_for_its_room(request: Request, house: House) -> Chosen | None:
    """ "The fountain" is the Fountain Switch, where the area of that name has no lights."""
    target = request.target
    if request.change.act not in (Act.ON, Act.OFF) or target.kind or target.every or len(target.places) != 1:
        return None
    inside, name = house.within(target.places[0]), set(map(singular, target.said.split()))
    found = [one for one in inside if name <= one.words and all(map(kind_called, one.words - name))]
    found = fitting_entities(found, request.change, house)
    return all_of(found) if len(found) == 1 and not any(one.domain == "light" for one in inside) else None


def fitting_entities(entities: Sequence[Entity], change: Change, house: House) -> list[Entity]:
    """Those whose domain has anything to do with the change."""
    if change.act is Act.ASK:
        return [entity for entity in entities if can_tell(entity, change, house.state(entity))]
    if change.act in (Act.SET, Act.ADJUST):
        domains = {domain for domain, own in SETTINGS.items() if change.setting in (Setting.LEVEL, *own)}
    else:
        domains = {"media_player"} if change.act in (Act.PLAY, Act.SEEK) else domains_that(change.act)
    return [entity for entity in entities if change.act in QUESTIONS or not domains or entity.domain in domains]


def can_tell(entity: Entity, change: Change, state: State) -> bool:
    if aspect_called(change.aspect):
        return attribute_for(change.aspect, entity, state) is not None
    if change.setting in entity.words and entity.domain in ("sensor", "number", "input_number"):
        return True
    if change.setting in _SENSORS:
        reading = f"current_{change.setting}" in state.attributes
        if change.setting is Setting.TEMPERATURE:
            in_degrees = state.attributes.get("unit_of_measurement") in ("°C", "°F")
            reading = reading or in_degrees or entity.domain in ("climate", "water_heater")
        return (
            reading
            or entity.device_class == change.setting
            or change.setting in state.attributes
            or entity.domain == "weather"
        )
    if change.setting and change.setting is not Setting.BATTERY:
        return entity.domain in _KIND_OF_SETTING.get(change.setting, kinds.COVER).domains
    if change.value in ("locked", "unlocked"):
        return entity.is_a_lock
    return entity.domain != "lock" if change.value in ("open", "closed") else True


def _implied_kind(change: Change, target: Target) -> Kind | None:
    in_a_room = bool(target.places or target.here)
    if change.act is Act.ASK and change.setting in _SENSORS:
        return _SENSORS[change.setting]
    if change.act is Act.OFF and (target.every or target.everywhere) and not target.pronoun:
        return kinds.EVERYTHING
    if change.setting is Setting.LEVEL and change.act is Act.ADJUST and target.pronoun and not in_a_room:
        return kinds.PLAYER  # "turn it up"
    if change.act in (Act.ON, Act.OFF) or change.setting is Setting.LEVEL:
        return kinds.LIGHT if in_a_room and not target.every else None
    if target.pronoun and not in_a_room and change.setting not in (None, *_SAID_OF_THE_ROOM):
        return None  # "make it faster"
    return _KIND_OF_SETTING.get(change.setting) if change.setting else _KIND_OF_ACT.get(change.act)


def _choose_named(request: Request, house: House, room: Place | None) -> Choice:
    """None if the words are better taken as a room, or as a kind of device."""
    target = request.target
    fitting = fitting_entities(target.entities, request.change, house)
    if target.namesake:
        return _choose_namesake(request, fitting, house)
    entities = _without(fitting or target.entities, target, house)
    if target.places:
        entities = _within(entities, target.places, house) or [one for one in entities if not house.area_of(one)]
        if not entities:
            return Nothing(say("not_in_place", name=target.entities[0].label, place=target.places[0].name))
    elif not (target.everywhere or (target.every and not target.here)):
        local = _within(entities, [room], house) if room else []
        if not local and room and _room_has_its_own(target, house, room):
            return None
        if not local and target.here:
            return Nothing(say("not_in_place", name=target.entities[0].label, place=""))
        entities = local or entities
    together = bool(target.places) or len({house.area_of(entity) for entity in entities}) == 1
    if not entities:
        return Nothing(say("nothing_left"))
    return all_of(entities) if target.every or (target.plural and together) else one_of(entities)


def _choose_namesake(request: Request, fitting: list[Entity], house: House) -> Choice:
    change, target = request.change, request.target
    if not fitting or target.every or target.kind:
        return None
    lights = [entity for entity in house.within(target.places[0]) if entity.domain == "light"]
    vague = change.act in (Act.ON, Act.OFF) or (change.act is Act.SET and change.setting is Setting.LEVEL)
    if vague and lights and fitting[0] not in lights:
        return Unclear(say("lights_or_device", said=target.said, domain=fitting[0].domain), (*lights, *fitting))
    return one_of(fitting)


def _room_has_its_own(target: Target, house: House, room: Place) -> bool:
    """Another room's "Fan" does not outrank this room's "Ceiling Fan"."""
    # Nor does another's "Bedroom Light" outrank the lights of the Master Bedroom, for one who is in it.
    rest = set(target.said.split()) - set(target.noun.split()) - set(spelled(room.name).split())
    if rest or not all(map(house.area_of, target.entities)):
        return False
    return any(_goes_by(target, entity) for entity in house.within(room))


def _goes_by(target: Target, entity: Entity) -> bool:
    """Whether the target's noun covers the entity. Not every light is a lamp."""
    covered = target.kind is not None and target.kind.covers(entity)
    return covered and not (_says_lamp(target) and word_list("lamp").isdisjoint(entity.words))


def _says_lamp(target: Target) -> bool:
    return singular(target.noun) in word_list("lamp")


def _choose_kind(kind: Kind, request: Request, house: House, room: Place | None) -> Choice:
    change, target = request.change, request.target
    pool = [entity for entity in house.of_domains(kind.domains) if kind.covers(entity)]
    if kind is kinds.DOOR or kind in _SENSORS.values():
        pool = [entity for entity in pool if "sensor" not in entity.domain or not entity.is_of_an_appliance]
    pool = _without(fitting_entities(pool, change, house) or pool, target, house)
    if not pool:
        chat = target.is_blank and change.act in EVERYDAY_ACTS
        return None if chat else _none_of(kind)

    whole_house = _means_whole_house(kind, request, room)
    places = target.places or (() if whole_house or not room else (room,))
    inside = _within(pool, places, house)
    if kind is kinds.THERMOMETER and places:
        inside = [entity for entity in pool if entity.id == places[0].thermometer_id] or inside
    if kind.domains == kinds.PLAYER.domains and not whole_house:
        return choose_player(request, pool, inside if places else [], house, room)
    if not target.places and not whole_house and not (room and inside):
        return _choose_from_afar(kind, request, pool, house, room)
    where = " ".join(place.name for place in reversed(places))
    if not inside:
        return _none_of(kind, where)
    return _choose_among(inside, kind, request, where)


def _means_whole_house(kind: Kind, request: Request, room: Place | None) -> bool:
    change, target = request.change, request.target
    if target.here or target.everywhere:
        return target.everywhere
    if target.every or any(exception.places for exception in target.excepted):
        return True
    if change.act is Act.ASK and change.setting is None:
        about_security = kind in (kinds.DOOR, kinds.LOCK, kinds.WINDOW)
        return change.detail in ("any", "all", "which", "count") or (target.plural and (about_security or not room))
    return target.plural and change.act is Act.LOCK


def _choose_among(inside: list[Entity], kind: Kind, request: Request, where: str) -> Choice:
    change, target = request.change, request.target
    if change.act is Act.ASK and change.setting in _SENSORS:
        return all_of(sorted(inside, key=lambda entity: entity.domain != "climate")[:_MOST_READINGS])
    several = target.plural or target.every
    if _says_lamp(target):
        if lamps := [entity for entity in inside if _goes_by(target, entity)]:
            return all_of(lamps) if several else one_of(lamps)
    else:
        # "The light" is a room's lighting, however many bulbs make it.
        several |= kind is kinds.LIGHT or target.kind is None or change.act is Act.ASK
    if len(inside) == 1 or not several:
        return one_of(inside)
    label = "rest_of_group" if target.excepted else "group_in_place" if where else "group_in_house"
    return Chosen(tuple(inside), say(label, count=len(inside), kinds=_plural(kind), place=where))


def _none_of(kind: Kind, place: str = "") -> Nothing:
    return Nothing(say("none_of_kind", kinds=_plural(kind), place=place))


def _plural(kind: Kind) -> str:
    return section("kinds").get(kind.noun) or say("other_kind", noun=kind.noun)


def _choose_from_afar(kind: Kind, request: Request, pool: list[Entity], house: House, room: Place | None) -> Choice:
    """No place was named, and the speaker's room is unknown or has nothing of the kind."""
    here = request.target.here and not kind.shared
    if kind in _SENSORS.values():
        pool = [entity for entity in pool if not entity.words & word_list("outdoors")]
    reachable = [entity for entity in pool if kind.shared or not room or not house.area_of(entity)]
    if not reachable or (room and (here or kind is kinds.LIGHT)):
        return _none_of(kind, room.name if room else "")
    if not room and not kind.shared and (here or len(pool) > 1) and any(map(house.area_of, pool)):
        return Unclear(say("which_room"), tuple(pool), by_room=True)
    # "Close the door", said in a bedroom, is not for the garage just because no other door has a motor.
    far_door = kind is kinds.DOOR and request.change.act is Act.CLOSE
    return which_of(reachable) if here or far_door else one_of(reachable)


def _within(entities: Sequence[Entity], places: Sequence[Place], house: House) -> list[Entity]:
    inside = [{entity.id for entity in house.within(place)} for place in places]
    common = set.intersection(*inside) if inside else None
    return [entity for entity in entities if common is None or entity.id in common]


def _without(entities: Sequence[Entity], target: Target, house: House) -> list[Entity]:
    return [entity for entity in entities if not any(picks_out(other, entity, house) for other in target.excepted)]


def picks_out(target: Target, entity: Entity, house: House) -> bool:
    """Whether a phrase that narrows a choice ("the lamp", "the bedroom") covers the entity."""
    if target.entities and (entity in target.entities or not target.namesake):
        return entity in target.entities
    of_kind = _goes_by(target, entity) if target.kind else bool(target.places)
    return of_kind and all(house.is_in(entity, place) for place in target.places)
