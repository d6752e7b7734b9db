"""Reads a change to a list, or a question about one. Items are kept as they were given."""

from collections.abc import Sequence

from helen_brain.language.grammar import Grammar, Match
from helen_brain.language.names import name_key
from helen_brain.language.sentence import Sentence
from helen_brain.language.spelling import spelled
from helen_brain.skills.house import kinds
from helen_brain.skills.house.devices import Entity
from helen_brain.skills.house.questions import as_question
from helen_brain.skills.house.request import Act, Change, Request, Target
from helen_brain.skills.house.view import House

LISTS = Grammar("house/lists")
_LONGEST_PURCHASE, _LONGEST_NAME = 5, 3  # words


def read_list(sentence: Sentence, house: House) -> list[Request]:
    target = _list_called(match["rest"], house) if (match := LISTS.match(as_question(sentence), "ReadList")) else None
    return _about_items(sentence, house) or ([Request(Change(act=Act.READ_LIST), target)] if target else [])


def shopping_lists(house: House) -> list[Entity]:
    return list(filter(_is_for_shopping, house.of_domains(["todo"])))


def _about_items(sentence: Sentence, house: House) -> list[Request]:
    asked = sentence.enquiry() or sentence
    if match := LISTS.match(asked.words, "HasItem"):
        # "Is Pluto on the planet list" is about no list of ours.
        found = _items_and_list(asked, match, house)
        return [one for one in found if not one.target.unknown or LISTS.find(asked.words, "ours")]
    match = None if LISTS.at_start(sentence.words, "only_asks") else LISTS.match(sentence.words, "ChangeList")
    return _items_and_list(sentence, match, house) if match else []


def _items_and_list(sentence: Sentence, match: Match, house: House) -> list[Request]:
    act, rest = Act(match["act"]), sentence.part(match, "rest")
    for joint in LISTS.find_all(rest.words, match["joint"]):
        if joint.start and (target := _list_called(rest[joint.end :].words, house)):
            item = rest[: joint.start]
            is_said = not LISTS.match(item.words, "no_item")
            values: Sequence[str | None] = items_in(item, target.entities) if is_said else [None]
            return [Request(Change(act=act, value=value), target) for value in values]
    return []


def items_in(said: Sentence, lists: Sequence[Entity]) -> list[str]:
    """ "Milk and eggs" are two things to buy. "Fish and chips" is one, and so is the task "call Mum and Dad"."""
    paired = {at for pair in LISTS.find_all(said.words, "pair") for at in range(pair.start, pair.end)}
    joints = LISTS.find_all(said.words, "between_items")
    items = said.parted(
        ",", (one for one in joints if one.start not in paired and said[one.start : one.end].text != "&")
    )
    longest = _LONGEST_PURCHASE if any(map(_is_for_shopping, lists)) else 1
    are_several = items and all(len(item.text.split()) <= longest for item in items)
    return [item.text.strip('"“”') for item in (items if are_several else [said])]


def _is_for_shopping(entity: Entity) -> bool:
    return not entity.words.isdisjoint(LISTS.table("shopping")) or entity.id == "todo.shopping_list"


def _list_called(said: str, house: House) -> Target | None:
    name, lists = LISTS.without(said, "padding"), house.of_domains(["todo"])
    if LISTS.match(said, "no_name") or len(name.split()) > _LONGEST_NAME:
        return None
    found = [
        entity
        for entity in lists
        if any(
            name_key(LISTS.without(spelled(own), "padding")) == name_key(name) for own in (entity.name, *entity.aliases)
        )
    ]
    if not (noun := LISTS.at_end(said, "list")):
        return Target(said=said, entities=tuple(found)) if found and name else None
    if found := found or (shopping_lists(house) if name in ("", *LISTS.table("shopping")) else []):
        return Target(said=said, entities=tuple(found))
    if LISTS.find(name, "sentence_word") and not LISTS.match(name, "to_do"):
        return None
    return Target(said=" ".join([*name.split(), *said.split()[noun.start :]]), kind=kinds.LIST, unknown=bool(name))
