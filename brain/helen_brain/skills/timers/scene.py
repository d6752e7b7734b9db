"""What the timers know of the home, beside what is set."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from helen_brain.core.plan import Context
from helen_brain.language.sun import Sun


@dataclass(frozen=True, kw_only=True)
class Scene(Context):
    sun: Sun = field(default_factory=dict)
    rooms: Mapping[str, bool] = field(default_factory=dict)  # by name: whether something there can ring now
