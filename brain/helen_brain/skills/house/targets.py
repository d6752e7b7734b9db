"""Reads a noun phrase ("all the lamps in the study") as a target. A word that it cannot place leaves it unknown."""

from collections.abc import Sequence
from dataclasses import replace

from helen_brain.language.names import CLEAR, LEAD, singular
from helen_brain.skills.house import kinds
from helen_brain.skills.house.devices import Entity
from helen_brain.skills.house.names import Named
from helen_brain.skills.house.request import Act, Target
from helen_brain.skills.house.view import House
from helen_brain.skills.house.vocabulary import NAMING, WORDS, Role, Word, as_name, kind_called, label

NOUN_PHRASE = NAMING | {
    Role.CONTENT, Role.HERE, Role.EVERYWHERE, Role.EVERY, Role.PRONOUN, Role.PREPOSITION, Role.DETERMINER,
}  # fmt: skip
_LONGEST_MISHEARD_NAME = 6


def read_target(words: Sequence[Word], house: House, *, by_sound: bool = False) -> Target:
    """The target that these words name, if they do nothing else."""
    nouns = [_as_noun(word) for word in words if word.role is not Role.FILLER]
    target = _as_written(nouns, house)
    return _by_sound(nouns, house, target) if target.unknown and by_sound else target


def target_in(said: str, house: House, *, by_sound: bool = False) -> Target:
    return read_target(label(said, house.names, verbs=False), house, by_sound=by_sound)


def as_door(target: Target) -> Target:
    """What is opened or locked in "the garage" is its door, even where an area has the name."""
    is_a_door = not target.partly_named and not target.domains.isdisjoint({"cover", "lock", "binary_sensor"})
    if is_a_door or target.kind or target.every or not WORDS.match(target.said, "garage"):
        return target
    return Target(said=target.said, kind=kinds.GARAGE)


def head_noun(words: Sequence[Word]) -> str:
    """The kind that a phrase is about: "light" in "the fan light" and in "the light on the fan"."""
    head = ""
    for word in words:
        if word.role is Role.PREPOSITION and head:
            break
        if word.role in NAMING and kind_called(word.text):
            head = word.text
    return head


def _as_noun(word: Word) -> Word:
    places = (word.role is Role.SWITCH and word.act is Act.ON) or (word.role is Role.MARKER and word.value == "at")
    return word if word.role in NOUN_PHRASE else word.cast(Role.PREPOSITION if places else Role.UNKNOWN)


def _as_written(words: Sequence[Word], house: House) -> Target:
    roles, noun = {word.role for word in words}, head_noun(words)
    kind, nouns = kind_called(noun), [word for word in words if word.role in NAMING]
    places = tuple(word.named.place for word in nouns if word.named.place)
    others, last = [word for word in nouns if not word.named.place], noun or (nouns[-1].text if nouns else "")
    target = Target(
        said=_said(words),
        kind=kind or (kinds.PLAYER if Role.CONTENT in roles else None),
        noun=noun,
        places=places,
        here=Role.HERE in roles and not places,
        everywhere=Role.EVERYWHERE in roles,
        every=Role.EVERY in roles,
        plural=singular(last) != last or bool(WORDS.match(last, "mass_noun")),
        pronoun=Role.PRONOUN in roles and not nouns,
    )
    if len({place.is_floor for place in places}) < len(set(places)):
        return replace(target, unknown=True)  # two rooms with no "and" between them
    if not others:
        # A speaker may share its room's name. Which is meant depends on what is asked of it.
        namesakes = nouns[0].named.entities if len(places) == 1 and not target.kind else ()
        return replace(target, entities=namesakes, namesake=bool(namesakes))

    modifiers = [word for word in others if not (kind and kind_called(word.text) is kind)]
    if len(modifiers or others) == 1 and (name := (modifiers or others)[0]).role is Role.NAME:
        fitting = [entity for entity in name.named.entities if not modifiers or _is_a(entity, noun)]
        if (found := _placed(fitting, target, house)) and not (target.every and _names_a_group(name, house)):
            return replace(target, entities=found)
    return _by_parts(" ".join(word.text for word in modifiers).split(), target, house) if modifiers else target


def _names_a_group(name: Word, house: House) -> bool:
    """ "All the kitchen lights" are more than the one light called Kitchen Lights."""
    *first, last = name.text.split()
    return bool(kind_called(last)) and (not first or house.names.leading_place(first) is not None)


def _by_parts(parts: list[str], target: Target, house: House) -> Target:
    if not target.noun and (kind := kind_called(parts[-1])):
        target = replace(target, noun=parts.pop(), kind=kind)
    if target.kind and (named := house.names.exactly(singular(" ".join(parts)))) and named.place:
        return replace(target, places=(*target.places, named.place))
    holders = [entity for entity in house.names.holding(parts) if _is_a(entity, target.noun)]
    found = _placed(holders, target, house)
    if not found and target.kind and not target.places and (place := house.names.place_ending_in(parts)):
        return replace(target, places=(place,))
    # With no kind to go by, "the dishwasher" may be only a part of "Dishwasher Child Lock".
    spare = {word for entity in found for word in entity.words} - set(map(singular, parts))
    unsure = not target.kind and not all(map(kind_called, spare))
    if not found or (unsure and len(found) > 1):
        return replace(target, unknown=True)
    return replace(target, entities=found, partly_named=True, guessed=unsure)


def _is_a(entity: Entity, noun: str) -> bool:
    if not (kind := kind_called(noun)) or kind.covers(entity):
        return True
    # "Fairy Lights" on a plug are lights, but a "Light Sensor" or a "Door Light" is not what it mentions.
    return singular(entity.name.lower().rpartition(" ")[2]) == singular(noun) and entity.domain != "scene"


def _placed(entities: Sequence[Entity], target: Target, house: House) -> tuple[Entity, ...]:
    return tuple(entity for entity in entities if all(house.is_in(entity, place) for place in target.places))


def _said(words: Sequence[Word]) -> str:
    if not (kept := [index for index, word in enumerate(words) if word.role in NAMING]):
        return ""
    rest = " ".join(word.text for word in words[kept[-1] + 1 :])
    ends_on_room = words[kept[-1]].role is Role.UNKNOWN and bool(WORDS.match(rest, "a_room"))  # "the kids' room"
    return " ".join(word.text for word in words[kept[0] : kept[-1] + 1 + ends_on_room])


def _by_sound(words: Sequence[Word], house: House, unknown: Target) -> Target:
    """Try each run of words round the unknown ones as a misheard name."""
    if not (odd := [index for index, word in enumerate(words) if word.role is Role.UNKNOWN]):
        return unknown
    near = {index for index, word in enumerate(words) if word.role in (*NAMING, Role.HERE, Role.CONTENT)}
    last_name = max(index for index, word in enumerate(words) if word.role in NAMING)  # "stand in light"
    firsts, lasts = near & {odd[0] - 1, odd[0]}, near & {odd[-1], odd[-1] + 1, last_name}
    guesses: dict[tuple[str, ...], tuple[float, Target]] = {}
    for start, end in sorted((first, last + 1) for first in firsts for last in lasts):
        heard = " ".join(word.text for word in words[start:end]).split()
        for score, named in house.names.sounding_like(heard) if len(heard) <= _LONGEST_MISHEARD_NAME else ():
            target = _as_written([*words[:start], as_name(named), *words[end:]], house)
            ids = tuple(thing.id for thing in target.entities or target.places)
            if not (target.unknown or _swaps_known_word(heard, named)) and score > guesses.get(ids, (0,))[0]:
                guesses[ids] = score, target
    if not guesses:
        return unknown
    (score, best), *rest = sorted(guesses.values(), key=lambda guess: -guess[0])
    rivals = [target for other, target in rest if score - other < LEAD and not _overlap(target, best, house)]
    return replace(best, said=unknown.said, guessed=best.guessed or score < CLEAR or bool(rivals))


def _swaps_known_word(heard: Sequence[str], named: Named) -> bool:
    """A "fan" that was heard as such is not a misheard "lamp"."""
    meant, said = (set(map(kind_called, words)) - {None} for words in (named.words, heard))
    return bool(meant and said - meant)


def _overlap(one: Target, other: Target, house: House) -> bool:
    """ "Kitchen" + "lights" and "Kitchen Lights" are one guess, not two."""
    return any(
        first.kind and first.places and second.entities and _placed(second.entities, first, house) == second.entities
        for first, second in ((one, other), (other, one))
    )
