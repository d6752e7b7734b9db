"""The service call that carries out a change on one entity, and how to tell from its state that it worked."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from helen_brain.skills.house.devices import State
from helen_brain.skills.house.wording import Phrase, phrase


@dataclass(frozen=True)
class Query:
    """A service that only reads."""

    service: str
    data: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Step:
    service: str  # within the entity's domain
    deed: Phrase
    reached: Callable[[State], bool] = lambda _: False
    data: Mapping[str, Any] = field(default_factory=dict)
    always_shows: bool = True  # if not, a state that stays as it was proves no failure
    proof: tuple[Query, Callable[[Mapping[str, Any]], bool]] | None = None  # for what the state does not show


class Cannot(Exception):
    """The change makes no sense for this entity. It takes the key and the values of the reply that says why."""

    def __init__(self, key: str, /, **values: Any) -> None:
        super().__init__(key)
        self.why = phrase(key, **values)


def differs(before: State, *attributes: str) -> Callable[[State], bool]:
    return lambda now: any(now.attributes.get(name) != before.attributes.get(name) for name in attributes)


def near(attribute: str, wanted: float, tolerance: float) -> Callable[[State], bool]:
    return lambda now: (value := now.number(attribute)) is not None and abs(value - wanted) <= tolerance
