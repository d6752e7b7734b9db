"""Plain commands that a missed order may have meant, for the devices, rooms and lists that it names or sounds like."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, product, zip_longest

from helen_brain.core.plan import Context
from helen_brain.language.catalog import cached_by_language
from helen_brain.language.grammar import Grammar
from helen_brain.language.names import CLEAR, POSSIBLE, NameIndex, likeness
from helen_brain.language.sentence import Sentence, read
from helen_brain.skills.house.devices import Entity, Place
from helen_brain.skills.house.inquiry import meaningful
from helen_brain.skills.house.jobs import Job
from helen_brain.skills.house.kinds import LIGHT
from helen_brain.skills.house.lists import shopping_lists
from helen_brain.skills.house.request import Setting
from helen_brain.skills.house.routing import LONGEST_REQUEST, route_house
from helen_brain.skills.house.view import House
from helen_brain.skills.house.vocabulary import LEXICON, WORDS, Role, Word, label

_OFFERS = Grammar("house/offers")
_MOST_OFFERED, _MOST_TRIED, _MOST_THINGS, _LONGEST_NAME = 6, 12, 3, 3


def house_offers(order: Sentence, context: Context, house: House) -> list[str]:
    """Likeliest first. Each is one that the grammar takes, and that the house can carry out."""
    is_plain = len(order.text) <= LONGEST_REQUEST and not (order.is_negated or _OFFERS.find(order.words, "no_order"))
    if not (is_plain and _OFFERS.has_sentences):
        return []
    words = label(order.words, house.names)
    menus = [_menu(name, domain, order, words) for name, domain in _things(words, house)[:_MOST_THINGS]]
    wordings = [*_for_lists(order, words, house)] or [one for row in zip_longest(*menus) for one in row if one]
    afresh = Context(now=context.now, room=context.room)

    def is_taken(wording: str) -> bool:
        plan = route_house(read(wording), afresh, house)
        if not (plan and (plan.action or plan.on_yes)) or plan.falls_short:
            return False
        is_guarded = plan.on_yes and isinstance(job := plan.on_yes.action, Job) and job.confirmed
        return not is_guarded or _OFFERS.find(order.words, "opening") is not None

    return list(islice(filter(is_taken, list(dict.fromkeys(wordings))[:_MOST_TRIED]), _MOST_OFFERED))


def _for_lists(order: Sentence, words: Sequence[Word], house: House) -> Iterator[str]:
    if match := _OFFERS.match(order.words, "Item"):
        named = [entity for word in words for entity in word.named.entities if entity.domain == "todo"]
        is_other = match["list"] and not _OFFERS.match(match["list"], "shopping")
        for entity in named or (house.of_domains(["todo"]) if is_other else shopping_lists(house)):
            yield _OFFERS.say(match["act"], item=order.part(match, "item").text, name=entity.label)


def _things(words: Sequence[Word], house: House) -> list[tuple[str, str]]:
    """What to call each, and its domain."""
    places = [word.named.place for word in words if word.named.place]
    entities = [entity for word in words if not word.named.place for entity in word.named.entities]
    kinds = [word for word in words if word.role is Role.KIND] or ([] if entities else _misheard_kinds(words))
    if not entities:
        entities, heard_places = _near(words, house)
        places = places or heard_places
    fitting = [
        entity
        for entity in entities
        if entity.domain in _OFFERS.data("menus") and _is_in_any(entity, places, house)
        if not kinds or any(word.kind and word.kind.covers(entity) for word in kinds) or _is_named(entity, words)
    ]
    if fitting:
        return [(entity.label, entity.domain) for entity in fitting]
    if not places and any(_names_a_stranger(before, word) for before, word in pairwise(words)):
        return []  # "the pantry light" is none of ours
    nouns = [(word.text, word.kind.domains[0]) for word in kinds if word.kind]
    if not nouns and places and any(_OFFERS.match(word.text, "of_light") for word in words):
        nouns = [(_OFFERS.say("lights"), LIGHT.domains[0])]
    place = places[0].name if places else ""
    return [(_OFFERS.say("group", place=place, noun=noun), domain) for noun, domain in nouns]


def _misheard_kinds(words: Sequence[Word]) -> list[Word]:
    alike = (pair for run in _odd_runs(words) for pair in _nouns(Role.KIND).sounding_like(run))
    heard = (named.things[0] for score, named in alike if score >= CLEAR)
    return list(filter(None, map(LEXICON.get, heard)))[:1]


@cached_by_language
def _nouns(role: str) -> NameIndex[str]:
    return NameIndex((noun, noun) for noun in WORDS.table(role))


def _odd_runs(words: Sequence[Word]) -> Iterator[list[str]]:
    """Each few words with an unknown one among them."""
    for start, size in product(range(len(words)), range(1, _LONGEST_NAME + 1)):
        if len(run := words[start : start + size]) == size and any(map(_is_odd, run)):
            yield " ".join(word.text for word in run).split()


def _is_odd(word: Word) -> bool:
    return word.role is Role.UNKNOWN and bool(meaningful(word.text))


def _is_named(entity: Entity, words: Sequence[Word]) -> bool:
    return any(entity in word.named.entities for word in words)


def _is_in_any(entity: Entity, places: Sequence[Place], house: House) -> bool:
    return not places or not house.area_of(entity) or any(house.is_in(entity, place) for place in places)


def _names_a_stranger(before: Word, word: Word) -> bool:
    return bool(word.role is Role.KIND and before.role is Role.UNKNOWN and _OFFERS.match(before.text, "household_name"))


def _near(words: Sequence[Word], house: House) -> tuple[list[Entity], list[Place]]:
    """By sound, or else by a word of a name."""
    runs = _odd_runs(words)
    heard = [pair for run in runs for pair in house.names.sounding_like(run) if len(run) > 1 or pair[0] >= CLEAR]
    alike = [named for _, named in sorted(heard, key=lambda pair: -pair[0])]
    holders = [entity for word in filter(_is_odd, words[1:]) for entity in house.names.holding([word.text])]
    entities = [entity for named in alike if not named.place for entity in named.entities] + holders
    return list(dict.fromkeys(entities)), [named.place for named in alike if named.place]


def _menu(name: str, domain: str, order: Sentence, words: Sequence[Word]) -> list[str]:
    """The actions that some word points to, or all the everyday ones if none does."""
    values = {
        "number": next((word.text for word in words if word.role is Role.NUMBER), None),
        "colour": next(
            (word.text for word in words if word.role is Role.VALUE and word.setting is Setting.COLOUR), None
        ),
    }
    actions = _OFFERS.data("menus").get(domain, [])
    given = [action for action in actions if values.get(_OFFERS.table("value_of").get(action, ""))]
    plain = [action for action in actions if action not in _OFFERS.table("value_of")]
    cued = [action for action in plain if _is_cued(action, order)]
    chosen = given or cued or [action for action in plain if action not in _OFFERS.table("only_if_cued")]
    return [_OFFERS.say(action, name=name, **values) for action in chosen]


def _is_cued(action: str, order: Sentence) -> bool:
    is_misheard = action not in _OFFERS.table("only_if_cued") and likeness(order.tokens[0].word, action) >= POSSIBLE
    return is_misheard or _OFFERS.find(order.words, f"to_{action}") is not None
