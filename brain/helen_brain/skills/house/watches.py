"""Reads "tell me when the washing machine is done", and tells when that has come about."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache

from pydantic import TypeAdapter

from helen_brain.core.plan import Context, Ending, Later, Plan
from helen_brain.language.grammar import Grammar, Match
from helen_brain.language.sentence import Sentence, read
from helen_brain.skills.house.answers import as_a_lock_shows_it, describe
from helen_brain.skills.house.choices import Chosen
from helen_brain.skills.house.choosing import choose
from helen_brain.skills.house.conditions import read_condition
from helen_brain.skills.house.devices import Entity
from helen_brain.skills.house.inquiry import read_inquiry
from helen_brain.skills.house.readings import find_readings
from helen_brain.skills.house.request import Act, Change
from helen_brain.skills.house.telling import say_facts, verdict
from helen_brain.skills.house.troubles import is_failing
from helen_brain.skills.house.values import as_number, say_when
from helen_brain.skills.house.view import House

_WATCHES = Grammar("house/watches")
_LONGEST_WATCH = timedelta(days=7)
_OF_A_RUN = (None, "running", "moving", "power", "vibration", "problem")  # classes of binary sensor


@dataclass(frozen=True)
class Watch:
    """It is stored. It waits for the `outcome` of a run, or else for `question` to get the answer `wanted`."""

    label: str
    entity_ids: tuple[str, ...]
    outcome: str = ""  # "finished" or "failed"
    question: Change | None = None
    wanted: bool = True

    def fact(self, house: House, now: datetime) -> str | None:
        """How things stand, if that is what it waits for."""
        entities = [house.entities[id_] for id_ in self.entity_ids if id_ in house.entities]
        if self.question is None:
            ended = (one for one in entities if _has_ended(one, self.outcome, house))
            return " ".join(describe(Change(act=Act.ASK), one, house.state(one), now) for one in ended) or None
        is_met = entities and verdict(self.question, entities, house) is self.wanted
        return say_facts(self.question, entities, house, now) if is_met else None


def plan_watch(sentence: Sentence, context: Context, house: House) -> Plan | None:
    asked = _WATCHES.match(sentence.words, "Watch")
    event = asked and _WATCHES.match((said := sentence.part(asked, "event")).words, "Event")
    if not (asked and event) or (asked["needs_a_change"] and not event["is_a_change"]):
        return None
    label = _WATCHES.say("label", needs_a_change=asked["needs_a_change"], event=said.text)
    if not (watches := list(_watches(label, event, context, house))):
        return None  # "tell me when the shop opens" is a question
    facts = [watch.fact(house, context.now) for watch in watches]
    if all(facts):
        return Plan(branch="house", why="it is so already", reply=_WATCHES.say("already", fact=facts[0]))
    watch = watches[facts.index(None)]
    action = Later(context.now + _LONGEST_WATCH, watch.label, _codec().dump_json(watch).decode(), is_a_watch=True)
    return Plan(branch="house", why="something to watch for", action=action, ending=Ending.OPEN)


def news_of(payload: str, house: House, now: datetime) -> str | None:
    """What to announce, once a stored watch is met."""
    watch = _codec().validate_json(payload)
    return (fact := watch.fact(house, now)) and _WATCHES.say("came", label=watch.label, fact=fact)


@cache
def _codec() -> TypeAdapter[Watch]:
    return TypeAdapter(Watch)


def _watches(label: str, event: Match, context: Context, house: House) -> Iterator[Watch]:
    if outcome := event["outcome"]:
        asked = read_inquiry(
            read(_WATCHES.say("is_it", thing=event["thing"], outcome=outcome)), house, context.now.date()
        )
        found = [one.entity for one in find_readings(asked, house, context.now) if not one.attribute]
        if worded := tuple(one.id for one in found if _tells_of_a_run(one, house, context.now)):
            yield Watch(label, worded, outcome)
        return
    for state in event["states"] or [event["state"]]:
        words = read(_WATCHES.say("is", thing=event["thing"], state=state, figure=event["figure"] or "")).words
        if condition := read_condition(words, house, is_unless=False):
            it = context.topic if isinstance(context.topic, Chosen) else None
            if isinstance(chosen := choose(condition.question, house, house.room(context.room), it), Chosen):
                question = as_a_lock_shows_it(condition.question.change, chosen.entities)
                if question != condition.question.change:
                    label = _WATCHES.say("of_a_lock", name=chosen.label, state=question.value)
                yield Watch(label, tuple(one.id for one in chosen.entities), question=question, wanted=condition.wanted)


def _tells_of_a_run(entity: Entity, house: House, now: datetime) -> bool:
    if entity.domain == "binary_sensor":
        return entity.device_class in _OF_A_RUN
    value = house.state(entity).value
    return as_number(value) is None and say_when(value, now) is None


def _has_ended(entity: Entity, outcome: str, house: House) -> bool:
    state = house.state(entity)
    return is_failing(entity, state) or (outcome == "finished" and state.value.lower() in _WATCHES.table("finished"))
