"""Words what came of an order, from each entity's checked result."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from helen_brain.skills.house.answers import is_or_are, sentence
from helen_brain.skills.house.choices import names_of
from helen_brain.skills.house.devices import Entity
from helen_brain.skills.house.jobs import Order
from helen_brain.skills.house.steps import Wording

_PROSE = re.compile(r"(?:[^\W_]|[ ,'%°-]|\.(?=[ \d])){1,120}")
_REASONS = {
    **dict.fromkeys(("invalid_format", "service_validation_error"), "Home Assistant didn't accept that for it"),
    **dict.fromkeys(("not_found", "not_supported"), "it has no such action"),
    "unauthorized": "Home Assistant didn't allow it",
    "timeout": "it didn't respond",
    "unknown_error": "Home Assistant reported an error",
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
    phrase: str  # a sentence with `{}` for the name, and `{is}` for its verb


def done(entity: Entity, wording: Wording, *, already: bool = False) -> Result:
    if already and wording.already:
        return Result(entity, Status.ALREADY, f"{{}} {{is}} already {wording.already}")
    return Result(entity, Status.DONE, wording.done)


def moving(entity: Entity, state: str) -> Result:
    """`state` is the device's own word, such as "closing"."""
    return Result(entity, Status.MOVING, f"{state} {{}}")


def sent(entity: Entity) -> Result:
    return Result(entity, Status.SENT, "Sent the command to {}")


def failed(entity: Entity, wording: Wording, reason: str) -> Result:
    return Result(entity, Status.FAILED, f"I couldn't {wording.to_do}: {reason}")


def reason_for(code: str, message: str) -> str:
    """An error of Home Assistant's in words that can be said. Its own are kept only where they are plain prose."""
    message = message.removeprefix("Validation error: ").rstrip(". ")
    if code == "service_validation_error" and re.search(r"\bcode\b", message):
        return "it needs a code"
    if code in ("home_assistant_error", "service_validation_error") and _PROSE.fullmatch(message):
        return message
    return "it has no such action" if "does not support" in message else _REASONS.get(code, _REASONS["unknown_error"])


def fill(phrase: str, name: str) -> str:
    # Not str.format: names, titles and Home Assistant's messages may hold braces.
    return phrase.replace("{}", name, 1)


def report(results: Sequence[Result], order: Order | None = None) -> str:
    changed = [result for result in results if result.status is Status.DONE]
    groups: dict[str, list[Entity]] = defaultdict(list)
    for result in sorted(results, key=lambda result: result.status.value):
        # Lights that were on already are no news when the rest have just come on.
        groups[changed[0].phrase if changed and result.status is Status.ALREADY else result.phrase].append(
            result.entity
        )
    whole = order.label if order and len(groups) == 1 and len(results) == len(order.entity_ids) else None
    return " ".join(
        sentence(fill(phrase.replace("{is}", is_or_are(entities), 1), whole or names_of(entities)))
        for phrase, entities in groups.items()
    )
