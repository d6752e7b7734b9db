"""Decides what needs a yes, and words a refusal. It judges the service call, so no wording can get round it."""

from collections.abc import Mapping

from helen_brain.skills.house.choices import MOST_LISTED, names_of
from helen_brain.skills.house.devices import Entity, Guard, Risk
from helen_brain.skills.house.guards.naming import speaks_of_opening
from helen_brain.skills.house.guards.nature import guard_by_nature
from helen_brain.skills.house.steps import Step
from helen_brain.skills.house.wording import Phrase, as_sentence, say

_SAY_IT_THEMSELVES = ("unlock", "open", "disarm")


def guard_of(entity: Entity) -> Guard | None:
    return entity.guard if entity.is_surveyed else guard_by_nature(entity)


def guard_against(entity: Entity, step: Step) -> Guard | None:
    guard = guard_of(entity)
    if not guard and not entity.is_trusted and (option := step.data.get("option")):
        # The option says what the name does not: "Night Mode" set to "Unlocked".
        opens = speaks_of_opening(f"{str(option).lower().removesuffix('ed')} {entity.name}")
        return Guard(Risk.WAY_IN, "has an option that is named like a way in") if opens else None
    return guard if guard and step.service not in guard.safe else None


def opens_a_way_in(entity: Entity, step: Step) -> bool:
    """True also where that cannot be ruled out."""
    return guard_against(entity, step) is not None


def with_warning(deed: Phrase, name: str, risk: Risk | None) -> str:
    if risk is None or (risk is Risk.WAY_IN and deed.key in _SAY_IT_THEMSELVES):
        return deed.about(name)
    return _warning(deed.about(name), risk)


def own_sentence_cost(guard: Guard) -> str:
    return as_sentence(_warning(say("automation_cost"), guard.risk))


def refuse_own_sentence(guard: Guard, room: str | None) -> str:
    return _refusal(say("automation"), {guard.risk}, room)


def refuse(guarded: Mapping[Entity, Guard], room: str | None, *, is_partial: bool) -> str:
    """`is_partial`: other things are done, so it must be plain which were not."""
    names, risks = names_of(list(guarded), MOST_LISTED), {guard.risk for guard in guarded.values()}
    refusal = _refusal(names, risks, room)
    return f"{say('skipped', name=names)} {refusal}" if is_partial and Risk.WAY_IN in risks else refusal


def _warning(deed: str, risk: Risk) -> str:
    return say(f"warning_{risk.name.lower()}", deed=deed)


def _refusal(name: str, risks: set[Risk], room: str | None) -> str:
    """Says how to allow it. That of a way in names no device."""
    risk = Risk.WAY_IN if Risk.WAY_IN in risks else max(risks)
    return say(f"refusal_{risk.name.lower()}", name=name, remedy=say("allow_room" if room else "allow_device"))
