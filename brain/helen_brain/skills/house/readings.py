"""Finds the entities that a question is about. Each of its words must tell of them, or it is about another thing."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache

from helen_brain.language.catalog import cached_by_language
from helen_brain.language.names import singular
from helen_brain.language.spelling import spelled
from helen_brain.skills.house.answers import describe, state_word
from helen_brain.skills.house.choices import say_of
from helen_brain.skills.house.devices import Entity, State
from helen_brain.skills.house.inquiry import FACTS, Inquiry, meaningful
from helen_brain.skills.house.request import Act, Change, Setting
from helen_brain.skills.house.values import as_number, rounded, say_value, say_when
from helen_brain.skills.house.view import House
from helen_brain.skills.house.vocabulary import Word
from helen_brain.skills.house.wording import as_sentence, phrase, say

# Their states say nothing: a count, or when they were last used.
_STATELESS = {"todo", "scene", "script", "button", "input_button", "notify", "tts", "stt", "conversation", "calendar"}
_MOST_SAID = 5


@dataclass(frozen=True)
class Reading:
    entity: Entity
    attribute: str = ""
    spare: int = 0  # words of its name that the question does not account for


@dataclass(frozen=True)
class _Measure:
    """See `measures` in `facts.yaml`."""

    classes: frozenset[str] = frozenset()
    units: frozenset[str] = frozenset()
    domains: frozenset[str] = frozenset()
    words: frozenset[str] = frozenset()
    attributes: frozenset[str] = frozenset()
    traits: frozenset[str] = frozenset()


@cache
def _measure(name: str) -> _Measure:
    measure = _Measure(**{key: frozenset(values) for key, values in FACTS.data("measures")[name].items()})
    return replace(measure, words=frozenset(map(singular, measure.words)))


def find_readings(inquiry: Inquiry, house: House, now: datetime) -> list[Reading]:
    """Those that fit best."""
    fitting = [found for entity in _candidates(inquiry, house) if (found := _fit(entity, inquiry, house, now))]
    least = min((reading.spare for reading in fitting), default=0)
    is_a_survey = inquiry.has("of_any") or any("survey" in _measure(name).traits for name in inquiry.measures)
    return [reading for reading in fitting if is_a_survey or reading.spare == least]


def say_readings(readings: list[Reading], house: House, now: datetime) -> str:
    """What is amiss comes first, since only the first few are said."""
    readings = sorted(readings, key=lambda reading: _calm(reading.entity, house.state(reading.entity)))
    said = [_say(reading, house.state(reading.entity), now) for reading in readings[:_MOST_SAID]]
    unsaid = len(readings) - len(said)
    return " ".join([*said, say("unsaid", count=unsaid)] if unsaid else said)


def _calm(entity: Entity, state: State) -> float:
    if entity.domain in ("binary_sensor", "update"):
        return -1 if state.value != ("on" if entity.device_class == "connectivity" else "off") else 100
    return (as_number(state.value) or 0) if entity.device_class == "battery" else 0


def _say(reading: Reading, state: State, now: datetime) -> str:
    entity, key = reading.entity, reading.attribute
    if entity.domain == "climate" and not key:  # what it is doing, since its temperature was not asked for
        doing = state_word(entity, str(state.attributes.get("hvac_action") or state.value))
        return as_sentence(say_of([entity], phrase("is", state=doing)))
    if not key or state.is_silent:
        return describe(Change(act=Act.ASK), entity, state, now)
    if setting := FACTS.table("setting_of").get(key):
        return describe(Change(act=Act.ASK, setting=Setting(setting)), entity, state, now)
    value = state.attributes[key]
    text = rounded(value) if isinstance(value, float) else str(value)
    amount = say_value(text, str(state.attributes.get(f"{key}_unit") or ""), now)
    return as_sentence(say("attribute", name=entity.label, attribute=key.replace("_", " "), amount=amount))


def _candidates(inquiry: Inquiry, house: House) -> list[Entity]:
    found = [entity for term in inquiry.terms for entity in _named_by(term, house)]
    if not inquiry.terms:
        for name, said in inquiry.measures.items():
            measure = _measure(name)
            found += [entity for kind in sorted(measure.classes) for entity in house.of_class(kind)]
            found += house.of_domains(sorted(measure.domains)) + house.names.holding(list(said))
    return [entity for entity in {one.id: one for one in found}.values() if entity.domain not in _STATELESS]


def _named_by(term: Word, house: House) -> Iterator[Entity]:
    yield from term.named.entities
    yield from filter(term.kind.covers, house.of_domains(term.kind.domains)) if term.kind else ()
    yield from house.of_class(term.text.replace(" ", "_"))
    for words in _spellings(term.text):
        yield from house.names.holding(list(words))


@cached_by_language
def _spellings(said: str) -> list[frozenset[str]]:
    """The words themselves, and each other name for the same thing."""
    synonyms = FACTS.table("synonym")
    thing = synonyms.get(said) or synonyms.get(singular(said))
    return [meaningful(said), *(meaningful(name) for name, other in synonyms.items() if other == thing)]


def _fit(entity: Entity, inquiry: Inquiry, house: House, now: datetime) -> Reading | None:
    state, area = house.state(entity), house.area_of(entity)
    if not all(
        house.is_in(entity, place) or meaningful(spelled(place.name)) <= entity.words for place in inquiry.places
    ):
        return None
    told = set(meaningful(spelled(area.name)) if area else ())  # the words of its name that are accounted for
    told |= {word for place in inquiry.places for word in meaningful(spelled(place.name))}
    unnamed = [term for term in inquiry.terms if not _names(term, entity, house, told)]
    is_named = len(unnamed) < len(inquiry.terms)
    attribute = ""
    idle = _state_words(entity, state, house).union(FACTS.table("any_machine") if is_named else ())
    if rest := frozenset().union(*(meaningful(term.text) for term in unnamed)) - idle:
        attribute = _attribute_called(rest | frozenset().union(*inquiry.measures.values()), state)
        if not (attribute and is_named):
            return None
    measures = {} if attribute else inquiry.measures
    for name, said in measures.items():
        if said and said <= entity.words:
            told |= said
        elif _gives(_measure(name), entity, state, now):
            told |= _measure(name).words
        elif not (attribute := next((key for key in state.attributes if key in _measure(name).attributes), "")):
            return None
    if not _is_for_then(entity, state, inquiry, now):
        return None
    told |= inquiry.period_words
    traits = {trait for name in measures for trait in _measure(name).traits}
    if entity.domain in ("person", "device_tracker") and "of_people" not in traits and not inquiry.has("in_or_out"):
        return None
    names = [_name_words(name) for name in (entity.name, *entity.aliases)]
    spare = min(len(set(words) - told) for words in names)
    if not is_named:
        # "How much power are we using" is not about the kettle's.
        fits = not spare or "survey" in traits or inquiry.has("of_any") or (inquiry.places and "of_a_room" in traits)
        fits = fits and "needs_a_name" not in traits and not ("of_a_room" in traits and entity.is_of_an_appliance)
    else:
        # The last word of a name says what it measures: "Dishwasher door" is not the dishwasher.
        fits = "of_any_part" in traits or any(told.issuperset(words[-1:]) for words in names)
        fits = fits or any(entity in term.named.entities or _is_of_kind(term, entity) for term in inquiry.terms)
    return Reading(entity, attribute, spare) if fits else None


@cached_by_language
def _name_words(name: str) -> list[str]:
    """Those that say what it is."""
    words = (singular(word) for word in spelled(name).split() if meaningful(word) and not word.isdigit())
    return [word for word in words if word not in FACTS.table("in_any_name")]


def _is_of_kind(term: Word, entity: Entity) -> bool:
    return term.kind is not None and term.kind.covers(entity)


def _names(term: Word, entity: Entity, house: House, told: set[str]) -> bool:
    """Adds the words that do so to `told`."""
    if entity in term.named.entities:
        told |= entity.words
        return True
    known = entity.words | set((entity.device_class or "").split("_"))
    fitting = [words for words in _spellings(term.text) if words and words <= known]
    told.update(*fitting)
    return bool(fitting or _is_of_kind(term, entity))


def _state_words(entity: Entity, state: State, house: House) -> frozenset[str]:
    """For what it is, or could be."""
    values = [state.value, *(state.attributes.get("options") or ())]
    if entity.domain == "binary_sensor":
        values = ["on", "off"]
    if entity.domain in ("person", "device_tracker"):
        values += house.zones
    return meaningful(spelled(" ".join(state_word(entity, str(value)) for value in values)))


def _attribute_called(words: frozenset[str], state: State) -> str:
    for key, value in state.attributes.items():
        own = meaningful(key.replace("_", " ")) - FACTS.table("in_any_attribute").keys()
        is_sayable = isinstance(value, str | int | float) and not isinstance(value, bool) and "://" not in str(value)
        if own == words and is_sayable and own.isdisjoint(FACTS.table("unsaid_attribute")):
            return key
    return ""


def _gives(measure: _Measure, entity: Entity, state: State, now: datetime) -> bool:
    is_a_sensor = entity.domain in ("sensor", "binary_sensor", "number", "input_number", "counter")
    is_a_figure, is_a_moment = as_number(state.value) is not None, say_when(state.value, now) is not None
    if "only_binary" in measure.traits and entity.domain != "binary_sensor":
        return False
    shape = "figure" if is_a_figure else "moment" if is_a_moment else "word"
    is_alike = (
        entity.device_class in measure.classes
        or state.attributes.get("unit_of_measurement") in measure.units
        or f"any_{shape}" in measure.traits
    )
    has_a_word = is_a_sensor and not entity.words.isdisjoint(measure.words)
    return entity.domain in measure.domains or has_a_word or is_alike


def _is_for_then(entity: Entity, state: State, inquiry: Inquiry, now: datetime) -> bool:
    """A state tells of another time only if it says so: "Energy yesterday", "Last backup", "Next collection"."""
    period, today = inquiry.period, now.date()
    if period and inquiry.period_words and inquiry.period_words <= entity.words:
        return True
    if inquiry.is_about_the_past or (period and period.last < today):
        return not period and not entity.words.isdisjoint(FACTS.table("of_the_past"))
    if inquiry.has("next_time") and not entity.words.isdisjoint(FACTS.table("of_the_past")):
        return False
    if not period:
        return True
    is_planned = say_when(state.value, now) or not entity.words.isdisjoint(FACTS.table("of_the_future"))
    is_a_total = str(state.attributes.get("state_class")).startswith("total") or entity.device_class == "energy"
    return bool(is_planned) or (period.first == period.last == today and not is_a_total)
