"""Decides what needs a yes, and words a refusal. It judges the service call, so no wording can get round it."""

from collections.abc import Sequence

from helen_brain.language.replies import listed
from helen_brain.skills.house.devices import Entity, Guard, Risk
from helen_brain.skills.house.guards.nature import guard_by_nature
from helen_brain.skills.house.steps import Step

BARRED = "I don't unlock, open or disarm anything from this room."
WARNINGS = {
    Risk.UNKNOWN: "which I can't tell is harmless",
    Risk.WAY_IN: "which can open a way in",
    Risk.PROTECTED: "which is protected",
}


def guard_of(entity: Entity) -> Guard | None:
    return entity.guard if entity.is_surveyed else guard_by_nature(entity)


def guard_against(entity: Entity, step: Step) -> Guard | None:
    guard = guard_of(entity)
    return guard if guard and step.service not in guard.safe else None


def opens_a_way_in(entity: Entity, step: Step) -> bool:
    """True also where that cannot be ruled out."""
    return guard_against(entity, step) is not None


def refusal(guarded: Sequence[tuple[str, Guard]], room: str | None) -> str:
    """Says how to allow it. Each guard comes with the name of what it guards."""
    allow = "set may_unlock to true for this room" if room else "give this device a room where may_unlock is true"
    if any(guard.risk is Risk.WAY_IN for _, guard in guarded):
        return f"{BARRED} To allow it, {allow} in helen.toml."
    names = listed([name for name, _ in guarded])
    if any(guard.risk is Risk.PROTECTED for _, guard in guarded):
        return f"I don't use {names} from this room: that is protected. To allow it, {allow} in helen.toml."
    return (
        f"I can't rule out that {names} would open a way in, so I won't from this room. "
        f"To allow it, mark it as trusted in helen.toml, or {allow}."
    )
