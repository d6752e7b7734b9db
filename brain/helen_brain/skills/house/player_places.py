"""Reads where music is meant: a player, a room, "outside" or everywhere."""

from collections.abc import Iterator
from dataclasses import replace

from helen_brain.language.grammar import Grammar
from helen_brain.language.sentence import Sentence
from helen_brain.language.spelling import spelled
from helen_brain.skills.house import kinds
from helen_brain.skills.house.devices import Entity
from helen_brain.skills.house.request import Target
from helen_brain.skills.house.targets import target_in
from helen_brain.skills.house.view import House

MEDIA = Grammar("house/media")
EVERYWHERE = Target(kind=kinds.PLAYER, everywhere=True)
_LONGEST_PLACE = 8  # words


def split_place(sentence: Sentence, house: House) -> tuple[Sentence, Target]:
    """The words before the place that they end on, and that place. It is blank if there is none."""
    return next(_splits(sentence, house), (sentence, Target()))


def _splits(sentence: Sentence, house: House) -> Iterator[tuple[Sentence, Target]]:
    for start in range(max(len(sentence) - _LONGEST_PLACE, 1), len(sentence)):
        said = sentence[start:].words
        # "Play The Great Outdoors".
        is_title = MEDIA.match(said, "side") and sentence[start:].text.istitle() and sentence[1:].text.istitle()
        if MEDIA.at_start(said, "opens_a_place") and not is_title and (target := place_in(said, house)):
            yield sentence[:start], target


def place_in(said: str, house: House) -> Target | None:
    """None unless all the words are a player or a place."""
    if MEDIA.match(said, "everywhere"):
        return EVERYWHERE
    place = MEDIA.without_leading(said, "before_a_player")
    target, pair = target_in(place, house), MEDIA.match(place, "player_in_a_room")
    if pair and not target.entities and (alone := target_in(pair["player"], house)).entities:
        # A player with no area of its own cannot contradict the room that was named.
        rooms = target_in(pair["room"], house).places
        target = replace(alone, places=rooms) if rooms and not any(map(house.area_of, alone.entities)) else target
    plays = target.namesake or target.domains <= {"media_player"}
    is_only_content = target.kind and not (target.noun or target.entities or target.places)  # "on the radio"
    if plays and not (target.is_blank or target.unknown or is_only_content):
        return target
    if side := MEDIA.match(said, "loose_place"):
        return _on_a_side(side["side"], house)
    if (part := MEDIA.match(said, "part_of_a_name")) and (players := _holding(part["name"], house)):
        return Target(said=part["name"], entities=players, kind=kinds.PLAYER, every=True)
    if room := MEDIA.match(said, "any_room"):
        return _lacking(room["room"])
    return target if MEDIA.match(place, "player_or_room") else None


def _names_about(player: Entity, house: House) -> str:
    """Its own, its area's and its floor's."""
    area = house.area_of(player)
    floor = house.places.get(area.floor_id or "") if area else None
    return spelled(" ".join([player.name, *player.aliases, *(place.name for place in (area, floor) if place)]))


def _holding(part: str, house: House) -> tuple[Entity, ...]:
    """ "On the porch", where the area is the Front Porch."""
    players = house.of_domains(["media_player"])
    return tuple(one for one in players if f" {part} " in f" {_names_about(one, house)} ")


def _on_a_side(side: str, house: House) -> Target:
    def is_there(player: Entity) -> bool:
        names = _names_about(player, house)
        if side in ("outdoor", "indoor"):
            return bool(MEDIA.find(names, "open_air")) == (side == "outdoor")
        return bool(MEDIA.find(names, side))

    players = tuple(filter(is_there, house.of_domains(["media_player"])))
    return Target(said=side, entities=players, kind=kinds.PLAYER, every=True) if players else _lacking(side)


def _lacking(place: str) -> Target:
    said = MEDIA.say("speaker_of", place=place)
    return Target(said=said, kind=kinds.PLAYER, noun=said.split()[-1], unknown=True)
