"""The owner's set-up, read from their files, and the live things that routing looks at."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from helen_brain.core.origin import Origin
from helen_brain.core.persona import DUTY_OFFICER, Cast
from helen_brain.core.plan import Context
from helen_brain.core.rooms import RoomSettings
from helen_brain.core.scope import Audience
from helen_brain.core.skill import Situation, Skills
from helen_brain.core.things import View
from helen_brain.skills.commands import Catalogue
from helen_brain.turns.memory import Memory


@dataclass(frozen=True, kw_only=True)
class World:
    cast: Cast
    catalogue: Catalogue
    rules: Callable[[Origin], RoomSettings]
    now: Callable[[], datetime]
    skills: Skills

    def room(self, origin: Origin) -> Audience:
        return Audience(self.cast, self.rules(origin))

    def situation(
        self, origin: Origin, floor: str, memory: Memory, view: View, heard_ms: int | None = None
    ) -> Situation:
        room = self.room(origin)
        return Situation(
            context=Context(now=self.now(), room=origin.room, question=memory.question, topic=memory.topic),
            cast=self.cast,
            skills=self.skills,
            rules=room.room,
            floor=floor if floor in self.cast else DUTY_OFFICER,  # a reload may have taken its persona away
            proposal=memory.proposal(heard_ms),
            in_dialogue=bool(memory.recent and memory.recent.plan and memory.recent.plan.is_for_persona),
            has_more=bool(memory.unsaid),
            was_cut=bool(memory.recent and memory.recent.record.backend and memory.recent.is_cancelled),
            workspace=view,
        )
