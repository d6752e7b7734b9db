"""Answers for many devices at once: whether the house is locked up, and what has been left on."""

from collections.abc import Iterable
from itertools import groupby

from helen_brain.skills.house import kinds
from helen_brain.skills.house.answers import is_in_state, state_word
from helen_brain.skills.house.choices import MOST_LISTED, say_of
from helen_brain.skills.house.devices import Entity
from helen_brain.skills.house.inquiry import Inquiry
from helen_brain.skills.house.view import House
from helen_brain.skills.house.wording import as_sentence, phrase, say

_WAYS_IN = (kinds.LOCK, kinds.DOOR, kinds.WINDOW, kinds.KINDS["gate"])
_SWITCHED = ("light", "fan", "media_player", "switch", "humidifier", "climate")


def ways_in(inquiry: Inquiry, house: House) -> list[Entity]:
    """Those that are asked about. A fridge has a door, but it is no way in."""
    found = (
        entity
        for entity in house.of_domains(["lock", "cover", "binary_sensor"])
        if entity.device_class in ("lock", "opening") or any(kind.covers(entity) for kind in _WAYS_IN)
    )
    return _narrowed((entity for entity in found if not entity.is_of_an_appliance), inquiry, house)


def switched(inquiry: Inquiry, house: House) -> list[Entity]:
    return _narrowed(house.of_domains(_SWITCHED), inquiry, house)


def _narrowed(entities: Iterable[Entity], inquiry: Inquiry, house: House) -> list[Entity]:
    asked, places = [term.kind for term in inquiry.terms if term.kind], inquiry.places
    of_kind = (entity for entity in entities if not asked or any(kind.covers(entity) for kind in asked))
    return [entity for entity in of_kind if not places or any(house.is_in(entity, place) for place in places)]


def say_security(entities: list[Entity], inquiry: Inquiry, house: House) -> str:
    """Yes only if each is known to be locked or shut, and a question about locking has a lock to go by."""
    locks = [entity for entity in entities if entity.is_a_lock]
    amiss = [one for one in entities if not is_in_state(one, house.state(one), "locked" if one in locks else "closed")]
    asks_if_safe = inquiry.has("safe") and not inquiry.has("unsafe", "which")
    lacks_locks = not locks and not inquiry.has("only_shut")
    if not amiss:
        fact = say("all_secure", locks=len(locks), others=len(entities) - len(locks))
        is_guessed = any(house.state(entity).is_assumed for entity in entities)
        said = [say("yes", fact=fact) if asks_if_safe and not (lacks_locks or is_guessed) else as_sentence(fact)]
        said += [say("assumed")] * is_guessed
    elif all(house.state(entity).is_silent for entity in amiss):
        said = [say("unsure", fact=fact) for fact in _by_state(amiss, house)]
    else:
        first, *others = _by_state(amiss, house)
        said = [say("no", fact=first) if asks_if_safe else as_sentence(first), *map(as_sentence, others)]
    return " ".join([*said, say("no_locks")] if lacks_locks else said)


def say_left_on(entities: list[Entity], house: House) -> str:
    on = [entity for entity in entities if is_in_state(entity, house.state(entity), "on")]
    silent = [entity for entity in entities if house.state(entity).is_silent]
    said = (
        as_sentence(say_of(on, phrase("is", state=state_word(on[0], "on")), MOST_LISTED)) if on else say("nothing_on")
    )
    return " ".join([said, *map(as_sentence, _by_state(silent, house))])


def _by_state(entities: list[Entity], house: House) -> list[str]:
    """One statement for each state, with those that do not report last."""

    def state_of(entity: Entity) -> tuple[bool, str]:
        state = house.state(entity)
        return state.is_silent, state_word(entity, "unavailable" if state.is_silent else state.value)

    groups = groupby(sorted(entities, key=state_of), state_of)
    return [say_of(list(alike), phrase("is", state=state), MOST_LISTED) for (_, state), alike in groups]
