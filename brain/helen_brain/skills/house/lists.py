"""Reads a change to a list, or a question about one. Items are kept as they were given."""

from collections.abc import Iterator, Sequence

from helen_brain.language.grammar import Grammar, Match
from helen_brain.language.names import name_key
from helen_brain.language.sentence import Sentence
from helen_brain.language.spelling import spelled
from helen_brain.skills.house import kinds
from helen_brain.skills.house.devices import Entity
from helen_brain.skills.house.placeholders import with_placeholder
from helen_brain.skills.house.request import Act, Change, Request, Target, offered
from helen_brain.skills.house.view import House

LISTS = Grammar("house/lists")
_LONGEST_PURCHASE, _MOST_MENTIONS = 5, 3


def read_list(sentence: Sentence, house: House) -> list[Request]:
    if LISTS.find(sentence.words, "not_for_a_list"):
        return []
    for start, end, target in sorted(_mentions(sentence, house), key=lambda one: -one[1])[:_MOST_MENTIONS]:
        said, is_ours = with_placeholder(sentence, start, end, "thelist"), LISTS.find(sentence[start:end].words, "ours")
        # "Is Pluto on the planet list" is about no list of ours.
        may_ask = not target.unknown or is_ours
        if requests := _changes(said, target) or (_questions(said, target, bool(is_ours)) if may_ask else []):
            return requests
        if not target.unknown and (requests := _order_within(said, target)):
            return offered(requests)
    return _about_no_one_list(sentence, house) if LISTS.find(sentence.words, "topic") else []


def shopping_lists(house: House) -> list[Entity]:
    return list(filter(_is_for_shopping, house.of_domains(["todo"])))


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


def named_items(said: Sentence, house: House) -> list[str]:
    """With no list spoken of. Nothing if the words may be about a device, or about what another skill keeps."""
    names_a_device = any(house.names.starting(said.words.split(), at) for at in range(len(said)))
    is_other = names_a_device or LISTS.match(said.words, "no_item") or LISTS.find(said.words, "on_no_list")
    return [] if is_other else items_in(said, ())


def _changes(said: Sentence, target: Target) -> list[Request]:
    if match := LISTS.match(said.words, "Clear"):
        return [Request(Change(act=Act.CLEAR_LIST, form=match["form"] or ""), target, doubtful=True)]
    if LISTS.match(said.words, "NewList"):
        return [_no_new_lists()]
    for match in () if LISTS.at_start(said.words, "only_asks") else LISTS.matches(said.words, "ChangeList"):
        item, sequel = said.part(match, "item"), said.part(match, "sequel")
        if not sequel and said[-1:].words != "thelist" and match.spans.get("item", slice(0, 0)).stop == len(said):
            # "On the list, remove bread and add milk."
            joint = next((one for one in LISTS.find_all(item.words, "between_items") if _sequel(item[one.end :])), None)
            item, sequel = (item[: joint.start], item[joint.end :]) if joint else (item, sequel)
        if match["is_a_hint"] and LISTS.match(item.words, "no_item"):
            continue
        if not sequel:
            return _for_each(item, match, target)
        if more := _sequel(sequel):
            return [*_for_each(item, match, target), *_for_each(sequel.part(more, "item"), more, target)]
    return []


def _order_within(said: Sentence, target: Target) -> list[Request]:
    """Among other talk: "I nearly forgot, add tea to the list for Gran"."""
    if said.is_negated or said.is_conditional or said.asks_about_deeds or LISTS.find(said.words, "second_request"):
        return []
    end = said.words.split().index("thelist") + 1
    orders = (said[verb.start : stop] for verb in LISTS.find_all(said.words, "a_verb") for stop in (len(said), end))
    return next(filter(None, (_changes(order, target) for order in orders)), [])


def _sequel(said: Sentence) -> Match | None:
    return LISTS.match(said.words, "Sequel")


def _for_each(item: Sentence, match: Match, target: Target) -> list[Request]:
    is_said = item and not LISTS.match(item.words, "no_item")
    values: Sequence[str | None] = items_in(item, target.entities) if is_said else [None]
    act, form = Act(match["act"] or Act.READ_LIST), match["form"] or ""
    return [Request(Change(act=act, value=value, form=form), target, bool(match["is_a_hint"])) for value in values]


def _questions(said: Sentence, target: Target, is_ours: bool) -> list[Request]:
    enquiry = said.enquiry()
    asked = enquiry or said
    if match := LISTS.match(asked.words, "HasItem"):
        return [] if LISTS.find(match["item"], "a_mention") else _for_each(asked.part(match, "item"), match, target)
    is_plain = (is_ours or LISTS.find(target.said, "kind")) and not LISTS.find(asked.words, "second_request")
    is_asked = enquiry or LISTS.at_start(asked.words, "asks") or (is_plain and LISTS.find(asked.words, "asks_later"))
    if not is_asked or LISTS.find(asked.words, "changes"):
        return []
    if LISTS.without(asked.words, "of_a_question") and not is_plain:
        return []
    return [Request(Change(act=Act.READ_LIST, form="count" if LISTS.find(asked.words, "how_many") else ""), target)]


def _about_no_one_list(sentence: Sentence, house: House) -> list[Request]:
    asked = (sentence.enquiry() or sentence).words
    if LISTS.match(sentence.words, "NewList"):
        return [_no_new_lists()]
    if LISTS.match(asked, "Lists"):
        return [Request(Change(act=Act.READ_LIST, form="names"), Target(kind=kinds.LIST, every=True))]
    if (match := LISTS.match(sentence.words, "RunOut")) and (lists := shopping_lists(house)):
        return _for_each(sentence.part(match, "item"), match, Target(entities=tuple(lists)))
    if (match := LISTS.match(sentence.words, "mark_done")) and (lists := house.of_domains(["todo"])):
        target = Target(entities=tuple(_of_kind("chores", house) or lists))
        items = named_items(sentence.part(match, "item"), house)
        return [Request(Change(act=Act.COMPLETE_ITEM, value=item), target) for item in items]
    if (match := LISTS.match(sentence.words, "take_off")) and (lists := shopping_lists(house)):
        items, target = named_items(sentence.part(match, "item"), house), Target(entities=tuple(lists))
        return [Request(Change(act=Act.REMOVE_ITEM, value=item), target, doubtful=True) for item in items]
    match = LISTS.match(asked, "Implied")
    lists = _of_kind(match["kind"], house) if match else []
    return [Request(Change(act=Act.READ_LIST), Target(entities=(one,))) for one in lists]


def _no_new_lists() -> Request:
    return Request(Change(act=Act.READ_LIST), refusal=LISTS.say("no_new_lists"))


def _is_for_shopping(entity: Entity) -> bool:
    return not entity.words.isdisjoint(LISTS.table("shopping")) or entity.id == "todo.shopping_list"


def _of_kind(kind: str, house: House) -> list[Entity]:
    if kind == "shopping":
        return shopping_lists(house)
    return [one for one in house.of_domains(["todo"]) if any(LISTS.find(name, "chores") for name in _names(one))]


def _names(entity: Entity) -> list[str]:
    return [LISTS.without(spelled(own), "padding") for own in (entity.name, *entity.aliases)]


def _mentions(sentence: Sentence, house: House) -> Iterator[tuple[int, int, Target]]:
    """Where the words may name a list: by the word "list", or by a list's own name."""
    for found in LISTS.find_all(sentence.words, "a_list"):
        yield found.start, found.end, _list_called(sentence[found.start : found.end].words, house)
    words = sentence.words.split()
    for lead_in in LISTS.find_all(sentence.words, "before_a_name") if house.of_domains(["todo"]) else ():
        article = LISTS.at_start(sentence[lead_in.end :].words, "the")
        start = lead_in.end + (article.end if article else 0)
        for length, named in house.names.starting(words, start)[:1]:
            lists = tuple(entity for entity in named.entities if entity.domain == "todo")
            # A list may be called "Kitchen", and "put the lights on in the kitchen" is not for it.
            if lists and not (named.place and LISTS.match(words[lead_in.start], "before_a_room")):
                end = start + length + (words[start + length : start + length + 1] == ["list"])
                yield lead_in.end, end, Target(said=" ".join(words[start:end]), entities=lists)


def _list_called(said: str, house: House) -> Target:
    name = LISTS.without_leading(LISTS.without(said, "padding"), "of")
    found = [one for one in house.of_domains(["todo"]) if name_key(name) in map(name_key, _names(one))]
    if not found and (not name or LISTS.match(name, "for_shopping")):
        found = shopping_lists(house)
    elif not found and LISTS.match(name, "for_chores"):
        found = _of_kind("chores", house)
    if found:
        return Target(said=said, entities=tuple(found))
    return Target(said=LISTS.without_leading(said, "the"), kind=kinds.LIST, unknown=bool(name))
