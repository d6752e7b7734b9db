"""The house in a language other than English: Assist's sentences, and its replies where they are known to be true."""

from dataclasses import replace
from functools import lru_cache
from types import SimpleNamespace

from hassil import SlotList

from helen_brain.core.plan import Context, Plan
from helen_brain.language.assist import Recognition, recognise
from helen_brain.language.catalog import language
from helen_brain.language.grammar import Grammar
from helen_brain.language.sentence import Sentence, read
from helen_brain.language.spelling import HOUR, MINUTE, spelled
from helen_brain.language.when import after
from helen_brain.language.words import plain
from helen_brain.skills.house import kinds
from helen_brain.skills.house.answers import is_in_state
from helen_brain.skills.house.assist import SERVED, as_lists, as_request, names_within, target_of
from helen_brain.skills.house.choices import Chosen
from helen_brain.skills.house.devices import Entity, Place, State
from helen_brain.skills.house.jobs import Job
from helen_brain.skills.house.request import QUESTIONS, Act, Change, Request, Target, offered
from helen_brain.skills.house.understanding import Reading
from helen_brain.skills.house.values import figure_of, rounded, say_when
from helen_brain.skills.house.view import House

_FREE_TEXT = {
    "HassListAddItem": Act.ADD_ITEM,
    "HassShoppingListAddItem": Act.ADD_ITEM,
    "HassListCompleteItem": Act.COMPLETE_ITEM,
    "HassShoppingListCompleteItem": Act.COMPLETE_ITEM,
    "HassListRemoveItem": Act.REMOVE_ITEM,
    "HassMediaSearchAndPlay": Act.PLAY,
}
_WEATHER, _LATER = "HassGetWeather", "HassStartTimer"
_INTENTS = frozenset({*SERVED, *_FREE_TEXT, _WEATHER, _LATER})
_GRAMMAR = Grammar("house/assist")
_SHOPPING_LIST = "todo.shopping_list"


def read_other_language(sentence: Sentence, house: House, context: Context) -> Reading | None:
    if not (reading := _read(sentence, house, context)) or reading.muddled:
        return reading
    # Assist's "Licht an" is also how a question ends.
    asks = sentence.is_question or reading.requests[0].change.act in QUESTIONS
    return replace(reading, requests=tuple(offered(reading.requests))) if asks else reading


def _read(sentence: Sentence, house: House, context: Context) -> Reading | None:
    # Free text runs on past a joint, but so might a second request that Assist's wildcard has swallowed.
    if len(clauses := sentence.clauses()) > 1:
        parts = filter(None, (recognise_house(clause, house) for clause in clauses))
        requests = tuple(request for part in parts if (request := _as_request(part, house)))
        if len(requests) == len(clauses):
            return Reading(requests)
    if (found := recognise_house(sentence, house)) and found.intent == _LATER:
        return _for_later(found, house, context)
    if found and _GRAMMAR.find(spelled(found.slots.get("search_query", "")), "no_media"):
        return Reading(muddled=True)  # the verb for playing also sets a timer, in a form that Assist lacks
    return Reading((request,)) if found and (request := _as_request(found, house)) else None


def with_assist_replies(plan: Plan, sentence: Sentence, house: House, context: Context) -> Plan:
    """Helen's own words stay for all that Assist's templates take for granted: doubt, failure and silent devices."""
    found = recognise_house(sentence, house)
    if not found or not (request := _as_request(found, house)) or len(sentence.clauses()) > 1 or plan.question:
        return plan
    if request.change.act not in QUESTIONS:
        reply = found.reply({"media": True})
        return replace(_confirmed_by(plan, reply), on_yes=plan.on_yes and _confirmed_by(plan.on_yes, reply))
    if plan.action or not isinstance(plan.topic, Chosen):
        return plan
    if any(say_when(house.state(entity).value, context.now) for entity in plan.topic.entities):
        return plan
    return replace(plan, reply=_answer(found, request.change.value, plan.topic.entities, house) or plan.reply)


def recognise_house(sentence: Sentence, house: House) -> Recognition | None:
    return _recognised(sentence, house, language())


@lru_cache(maxsize=8)  # the reply needs what the reading found
def _recognised(sentence: Sentence, house: House, code: str) -> Recognition | None:
    found = recognise(sentence, _INTENTS, _name_lists(sentence, house))
    return None if found and found.free_text and sentence.is_negated else found  # free text takes a "no" too


def _name_lists(sentence: Sentence, house: House) -> dict[str, SlotList]:
    """Only the names that occur: as they were said, or inside a word, since some languages make compounds of them."""
    letters = _letters(sentence.whole.text)
    said = [(sentence[span].text, thing) for span, thing in names_within(sentence.words.split(), house.names)]
    return as_lists([*said, *((name, thing) for key, name, thing in _all_names(house) if key in letters)])


@lru_cache(maxsize=2)
def _all_names(house: House) -> list[tuple[str, str, Entity | Place]]:
    things: list[Entity | Place] = [*house.entities.values(), *house.places.values()]
    return [(key, name, thing) for thing in things for name in (thing.name, *thing.aliases) if (key := _letters(name))]


def _letters(text: str) -> str:
    return plain(text).replace(" ", "")


def _as_request(found: Recognition, house: House) -> Request | None:
    slots, target = found.slots, target_of(found, house.names)
    if found.intent == _WEATHER:
        return Request(Change(act=Act.WEATHER), replace(target, kind=kinds.WEATHER, plural=False))
    if (act := _FREE_TEXT.get(found.intent)) is Act.PLAY:
        change = Change(act=Act.PLAY, value=slots["search_query"], detail=slots.get("media_class", ""))
        return Request(change, replace(target, plural=False))
    if act:
        lists = target.entities or house.names.entities_called(_SHOPPING_LIST)
        return Request(Change(act=act, value=slots["item"]), Target(entities=lists, kind=kinds.LIST))
    request = as_request(found, house.names) if found.intent in SERVED else None
    if request and request.target.kind and not (request.target.places or request.target.entities or found.is_here):
        # With no room, Assist means the whole house. "Open the blind" is still asked about, if there are several.
        is_all = request.change.act in QUESTIONS or "all" in found.response.split("_")
        request = replace(request, target=replace(request.target, everywhere=is_all, every=is_all))
    if request and "state" in found.free_text:  # where someone is; as a wildcard it would swallow any "who is…"
        said = spelled(slots["state"])
        zone = _GRAMMAR.table("zone").get(said) or (said if said in house.zones or request.target.entities else None)
        people = request.target if request.target.entities else replace(request.target, kind=kinds.PERSON)
        return Request(replace(request.change, value=zone), people) if zone else None
    return request


def _for_later(timer: Recognition, house: House, context: Context) -> Reading | None:
    command = timer.slots.get("conversation_command")
    reading = read_other_language(read(command), house, context) if command else None
    if not reading or reading.due or any(request.change.act in QUESTIONS for request in reading.requests):
        return None
    units = {"hours": HOUR, "minutes": MINUTE, "seconds": 1}
    seconds = sum(float(timer.slots.get(unit, 0)) * size for unit, size in units.items())
    return replace(reading, due=after(context.now, seconds))


def _confirmed_by(plan: Plan, reply: str) -> Plan:
    # With more to say, some device was left out, which "all lights are off" would hide.
    if plan.reply or not isinstance(plan.action, Job):
        return plan
    return replace(plan, action=replace(plan.action, confirmed_reply=reply))


def _answer(found: Recognition, asked: float | str | None, entities: tuple[Entity, ...], house: House) -> str:
    states = {entity: house.state(entity) for entity in entities}
    if any(state.is_silent or state.is_assumed for state in states.values()):
        return ""
    matched: list[SimpleNamespace] = []
    unmatched: list[SimpleNamespace] = []
    if asked is None and len(entities) > 1:  # Assist would tell of the first alone
        return ""
    for entity, state in states.items():
        (matched if asked is None or is_in_state(entity, state, asked) else unmatched).append(_as_assist(entity, state))
    first = (matched or unmatched)[0]
    reply = found.reply(
        state=first,
        query={"matched": matched, "unmatched": unmatched},
        state_attr=lambda _, name: first.attributes.get(name),
    )
    # A state that the template has no word for comes out in English, and a missing attribute as "None".
    raw = {"none", *(state.value for state in states.values() if not state.value[-1:].isdigit())}
    return reply if raw.isdisjoint(plain(reply).split()) and "_" not in reply else ""


def _as_assist(entity: Entity, state: State) -> SimpleNamespace:
    """A state as Home Assistant gives it to a template."""
    value = figure_of(entity, state)
    attributes = {key: float(rounded(one)) if isinstance(one, float) else one for key, one in state.attributes.items()}
    with_unit = f"{value} {state.attributes.get('unit_of_measurement') or ''}".strip()
    return SimpleNamespace(
        entity_id=entity.id,
        domain=entity.domain,
        name=entity.name,
        state=value,
        state_with_unit=with_unit,
        attributes=attributes,
    )
