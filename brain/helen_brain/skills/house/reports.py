"""Words what came of an order, from each entity's checked result."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from helen_brain.skills.house.choices import MOST_LISTED, is_plural, say_of
from helen_brain.skills.house.devices import Entity
from helen_brain.skills.house.jobs import Order
from helen_brain.skills.house.wording import Phrase, as_sentence, phrase, reason, section

_PROSE = re.compile(r"(?:[^\W_]|[ ,'%°-]|\.(?=[ \d])){1,120}")
_REASONS = {
    "invalid_format": "rejected",
    "service_validation_error": "rejected",
    "not_found": "no_action",
    "not_supported": "no_action",
    "unauthorized": "unauthorized",
    "timeout": "timeout",
}


class Status(Enum):
    DONE = auto()
    ALREADY = auto()
    MOVING = auto()
    SENT = auto()
    FAILED = auto()


@dataclass(frozen=True)
class Result:
    entity: Entity
    status: Status
    phrase: Phrase


def done(entity: Entity, deed: Phrase, *, already: bool = False) -> Result:
    if already and (state := section("already").get(deed.key)):
        return Result(entity, Status.ALREADY, phrase("already", state=state))
    return Result(entity, Status.DONE, deed.done)


def moving(entity: Entity, state: str) -> Result:
    return Result(entity, Status.MOVING, Phrase(state, section="moving"))


def sent(entity: Entity) -> Result:
    return Result(entity, Status.SENT, phrase("sent"))


def failed(entity: Entity, deed: Phrase, why: str) -> Result:
    return Result(entity, Status.FAILED, phrase("failed", deed=deed, reason=why))


def reason_for(code: str, message: str) -> str:
    """An error of Home Assistant's in words that can be said. Its messages are English in every house."""
    message = message.removeprefix("Validation error: ").rstrip(". ")
    if code == "service_validation_error" and re.search(r"\bcode\b", message):
        return reason("needs_code")
    if code in ("home_assistant_error", "service_validation_error") and _PROSE.fullmatch(message):
        return reason("message", message=message)
    return reason("no_action" if "does not support" in message else _REASONS.get(code, "unknown_error"))


def report(results: Sequence[Result], order: Order | None = None) -> str:
    changed = [result for result in results if result.status is Status.DONE]
    groups: dict[Phrase, list[Result]] = defaultdict(list)
    for result in sorted(results, key=lambda result: result.status.value):
        # Lights that were on already are no news when the rest have just come on.
        groups[changed[0].phrase if changed and result.status is Status.ALREADY else result.phrase].append(result)
    if order and len(groups) == 1 and len(results) == len(order.entity_ids):
        return as_sentence(next(iter(groups)).about(order.label, many=is_plural([one.entity for one in results])))
    return " ".join(as_sentence(_about_each(said, group)) for said, group in groups.items())


def _about_each(said: Phrase, results: list[Result]) -> str:
    entities = [result.entity for result in results]
    return say_of(entities, said, MOST_LISTED) if results[0].status is Status.FAILED else say_of(entities, said)
