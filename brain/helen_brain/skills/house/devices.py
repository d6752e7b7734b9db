"""The things in a house, as Home Assistant describes them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from typing import Any, Self

from helen_brain.language.names import singular
from helen_brain.language.spelling import spelled
from helen_brain.skills.house.wording import say, word_list


@dataclass(frozen=True)
class Place:
    """An area, or a floor that holds areas."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    is_floor: bool = False
    floor_id: str | None = None
    thermometer_id: str | None = None


class Risk(IntEnum):
    UNKNOWN = 1  # it cannot be shown to be harmless
    WAY_IN = 2
    PROTECTED = 3  # by the owner's mark


@dataclass(frozen=True)
class Guard:
    """Why a change needs a yes, and an origin that may open a way in."""

    risk: Risk
    why: str  # follows "it": "is a lock"
    safe: frozenset[str] = frozenset()  # the services that need neither


@dataclass(frozen=True)
class Entity:
    """What stays the same about an entity while its state changes."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    area_id: str | None = None
    device_class: str | None = None
    qualifier: str = ""  # its area's name, if its own is not enough to tell it from another
    guard: Guard | None = None
    is_surveyed: bool = False  # `guard` was judged with the whole house in view
    is_trusted: bool = False  # by the owner's mark
    precision: int | None = None  # the decimals that Home Assistant shows

    def surveyed(self, guard: Guard | None, *, trusted: bool = False) -> Self:
        return replace(self, guard=guard, is_surveyed=True, is_trusted=trusted)

    @cached_property
    def domain(self) -> str:
        return self.id.partition(".")[0]

    @cached_property
    def words(self) -> frozenset[str]:
        """The words of all its names, in the singular."""
        return frozenset(singular(word) for name in (self.name, *self.aliases) for word in spelled(name).split())

    @property
    def is_a_lock(self) -> bool:
        return "lock" in (self.domain, self.device_class)

    @property
    def is_of_an_appliance(self) -> bool:
        """A fridge's temperature is not its room's, and its door is no way in."""
        return not self.words.isdisjoint(word_list("appliances"))

    @property
    def label(self) -> str:
        """Its name as it stands in a sentence."""
        return say("label", name=self.name, domain=self.domain, area=self.qualifier)


@dataclass(frozen=True)
class State:
    value: str
    attributes: Mapping[str, Any] = field(default_factory=dict)

    @property
    def is_silent(self) -> bool:
        return self.value in ("unavailable", "unknown")

    @property
    def is_assumed(self) -> bool:
        """The device takes commands and reports nothing, so this is a guess."""
        return bool(self.attributes.get("assumed_state"))

    @property
    def is_secret(self) -> bool:
        return self.attributes.get("mode") == "password"

    def number(self, attribute: str) -> float | None:
        value = self.attributes.get(attribute)
        return float(value) if isinstance(value, int | float) else None

    def supports(self, feature: int) -> bool:
        """Whether it has any of these feature bits. One that lists no features is left to Home Assistant to judge."""
        return not feature or bool(self.attributes.get("supported_features", feature) & feature)


UNAVAILABLE = State("unavailable")
