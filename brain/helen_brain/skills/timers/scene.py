"""What the timers know of the home, beside what is set."""

from dataclasses import dataclass, field

from helen_brain.core.layout import Layout
from helen_brain.core.origin import Origin
from helen_brain.core.plan import Context
from helen_brain.language.sun import Sun


@dataclass(frozen=True, kw_only=True)
class Scene(Context):
    sun: Sun = field(default_factory=dict)
    layout: Layout = field(default_factory=Layout)
    reachable: tuple[Origin, ...] = ()  # the satellites that can ring now
    last_turn: str | None = None  # the id of the turn before this one, while it is recent
    topic_is_older: bool = False  # than that turn
    is_second_thought: bool = False  # the words began with "never mind", which is about that turn
