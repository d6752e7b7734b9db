"""Reads a noun phrase ("all the lamps in the study") as a target. A word that it cannot place leaves it unknown."""

from collections.abc import Sequence
from dataclasses import replace

from helen_brain.language.names import CLEAR, LEAD, singular
from helen_brain.skills.house import kinds
from helen_brain.skills.house.devices import Entity
from helen_brain.skills.house.kinds import NOUNS, is_plural
from helen_brain.skills.house.names import Named
from helen_brain.skills.house.request import Target
from helen_brain.skills.house.view import House
from helen_brain.skills.house.vocabulary import LEXICON, Role, Word, label

NAMING = {Role.NAME, Role.KIND, Role.UNKNOWN}
NOUN_PHRASE = NAMING | {
    Role.CONTENT, Role.HERE, Role.EVERYWHERE, Role.EVERY, Role.PRONOUN, Role.PREPOSITION, Role.DETERMINER,
}  # fmt: skip
_LONGEST_MISHEARD_NAME = 6


def read_target(words: Sequence[Word], house: House, *, by_sound: bool = False) -> Target:
    words = [word for word in words if word.role in NOUN_PHRASE]
    target = _as_written(words, house)
    return _by_sound(words, house, target) if target.unknown and by_sound else target


def target_in(said: Sequence[str], house: House, *, by_sound: bool = False) -> Target:
    """The target that these words name, if they do nothing else."""
    words = label(said, house.names, verbs=False)
    return read_target([as_noun(word) for word in words], house, by_sound=by_sound)


def as_noun(word: Word) -> Word:
    if word.role in NOUN_PHRASE or word.role is Role.FILLER:
        return word
    return Word(word.text, Role.PREPOSITION if word.text in ("on", "at") else Role.UNKNOWN)


def head_noun(words: Sequence[Word]) -> str:
    """The kind that a phrase is about: "light" in "the fan light" and in "the light on the fan"."""
    head = ""
    for word in words:
        if word.role is Role.PREPOSITION and head:
            break
        if word.role in NAMING and word.text in NOUNS:
            head = word.text
    return head


def _as_written(words: Sequence[Word], house: House) -> Target:
    roles = {word.role for word in words}
    noun = head_noun(words)
    kind = NOUNS.get(noun)
    nouns = [word for word in words if word.role in NAMING]
    if not kind and [word.text for word in words if word.role is not Role.DETERMINER] == ["garage"]:
        # "Open the garage" means its door, even where an area has the name. The caller knows the verb.
        noun = "garage"
    rooms = [word for word in nouns if word.role is Role.NAME and word.meaning.place]
    others = [word for word in nouns if word not in rooms]
    target = Target(
        said=_said(words),
        kind=kind or (kinds.PLAYER if Role.CONTENT in roles else None),
        noun=noun,
        places=tuple(word.meaning.place for word in rooms),
        here=Role.HERE in roles and not rooms,
        everywhere=Role.EVERYWHERE in roles,
        every=Role.EVERY in roles,
        plural=is_plural(noun or (nouns[-1].text if nouns else "")),
        pronoun=Role.PRONOUN in roles and not nouns,
    )
    if len({place.is_floor for place in target.places}) < len(set(target.places)):
        return replace(target, unknown=True)  # two rooms with no "and" between them
    if not others:
        # A speaker may share its room's name. Which is meant depends on what is asked of it.
        namesakes = tuple(rooms[0].meaning.entities) if len(rooms) == 1 and not target.kind else ()
        return replace(target, entities=namesakes, namesake=bool(namesakes))

    modifiers = [word for word in others if not (kind and NOUNS.get(word.text) is kind)]
    if len(modifiers or others) == 1 and (name := (modifiers or others)[0]).role is Role.NAME:
        fitting = [entity for entity in name.meaning.entities if not modifiers or _is_a(entity, noun)]
        if (found := _placed(fitting, target, house)) and not (target.every and _names_a_group(name, house)):
            return replace(target, entities=found)
    if not modifiers:
        return target
    return _by_parts([part for word in modifiers for part in word.text.split()], target, house)


def _names_a_group(name: Word, house: House) -> bool:
    """ "All the kitchen lights" are more than the one light called Kitchen Lights."""
    *first, last = name.text.split()
    return last in NOUNS and (not first or house.names.leading_place(first) is not None)


def _by_parts(parts: list[str], target: Target, house: House) -> Target:
    if not target.noun and parts[-1] in NOUNS:
        noun = parts.pop()
        target = replace(target, noun=noun, kind=NOUNS[noun])
    if target.kind and (named := house.names.exactly(singular(" ".join(parts)))) and named.place:
        return replace(target, places=(*target.places, named.place))
    holders = [entity for entity in house.names.holding(parts) if _is_a(entity, target.noun)]
    if not (found := _placed(holders, target, house)):
        return replace(target, unknown=True)
    # With no kind to go by, "the dishwasher" may be only a part of "Dishwasher Child Lock".
    spare = {word for entity in found for word in entity.words} - {singular(part) for part in parts}
    unsure = not target.kind and not all(word in NOUNS for word in spare)
    if unsure and len(found) > 1:
        return replace(target, unknown=True)
    return replace(target, entities=found, partly_named=True, guessed=unsure)


def _is_a(entity: Entity, noun: str) -> bool:
    if noun not in NOUNS or NOUNS[noun].covers(entity):
        return True
    # "Fairy Lights" on a plug are lights, but a "Light Sensor" or a "Door Light" is not what it mentions.
    return singular(entity.name.lower().rpartition(" ")[2]) == singular(noun) and entity.domain != "scene"


def _placed(entities: Sequence[Entity], target: Target, house: House) -> tuple[Entity, ...]:
    return tuple(entity for entity in entities if all(house.is_in(entity, place) for place in target.places))


def _said(words: Sequence[Word]) -> str:
    kept = [index for index, word in enumerate(words) if word.role in NAMING]
    if kept and words[kept[-1]].role is Role.UNKNOWN and [word.text for word in words[kept[-1] + 1 :]] == ["room"]:
        kept.append(kept[-1] + 1)  # "the kids' room"
    return " ".join(word.text for word in words[kept[0] : kept[-1] + 1]) if kept else ""


def _by_sound(words: Sequence[Word], house: House, unknown: Target) -> Target:
    """Try each run of words round the unknown ones as a misheard name."""
    odd = [index for index, word in enumerate(words) if word.role is Role.UNKNOWN]
    if not odd:
        return unknown
    near = NAMING | {Role.HERE, Role.CONTENT}
    starts = {odd[0], odd[0] - 1 if odd[0] and words[odd[0] - 1].role in near else odd[0]}
    ends = {odd[-1] + 1, odd[-1] + 2 if odd[-1] + 1 < len(words) and words[odd[-1] + 1].role in near else odd[-1] + 1}
    ends.add(max(index for index, word in enumerate(words) if word.role in NAMING) + 1)  # "stand in light"
    guesses: dict[tuple[str, ...], tuple[float, Target]] = {}
    for start, end in sorted((start, end) for start in starts for end in ends):
        heard = " ".join(word.text for word in words[start:end]).split()
        for score, named in house.names.sounding_like(heard) if len(heard) <= _LONGEST_MISHEARD_NAME else ():
            target = _as_written([*words[:start], _name_word(named), *words[end:]], house)
            if not target.unknown and not _swaps_known_word(heard, named):
                ids = tuple(thing.id for thing in target.entities or target.places)
                guesses[ids] = max(guesses.get(ids, (0, target)), (score, target), key=lambda guess: guess[0])
    if not guesses:
        return unknown
    (score, best), *rest = sorted(guesses.values(), key=lambda guess: -guess[0])
    rivals = [target for other, target in rest if score - other < LEAD and not _overlap(target, best, house)]
    return replace(best, said=unknown.said, guessed=best.guessed or score < CLEAR or bool(rivals))


def _name_word(named: Named) -> Word:
    return Word(" ".join(named.words), Role.NAME, named)


def _swaps_known_word(heard: Sequence[str], named: Named) -> bool:
    """A "fan" that was heard as such is not a misheard "lamp"."""
    meant = {NOUNS.get(word) for word in named.words if word in LEXICON} - {None}
    return bool(meant) and any(word in NOUNS and NOUNS[word] not in meant for word in heard)


def _overlap(one: Target, other: Target, house: House) -> bool:
    """ "Kitchen" + "lights" and "Kitchen Lights" are one guess, not two."""
    return any(
        first.places and second.entities and _placed(second.entities, first, house) == second.entities
        for first, second in ((one, other), (other, one))
        if first.kind
    )
