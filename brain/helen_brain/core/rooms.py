"""What an owner can set for one room."""

from collections.abc import Sequence
from datetime import time
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from helen_brain.core.persona import DUTY_OFFICER, Key


class RoomSettings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    interrupt: Literal["speech", "wake-word"] = "speech"
    follow_up_seconds: float = Field(default=5, ge=0, le=30)
    quiet_hours: tuple[time, time] | None = None
    personas: tuple[Key, ...] | None = Field(default=None, min_length=1)
    duck: str | None = Field(default=None, pattern=r"^media_player\.\w+$")
    may_unlock: bool | None = None  # unset leaves it to the kind of origin

    @field_validator("quiet_hours")
    @classmethod
    def _are_on_the_wall_clock(cls, hours: tuple[time, time] | None) -> tuple[time, time] | None:
        # A bare number also comes with a zone, since pydantic takes it for seconds after midnight UTC.
        if any(moment.tzinfo for moment in hours or ()):
            raise ValueError('write two times with no zone, such as ["22:00", "07:00"]')
        return hours

    def is_quiet(self, now: time) -> bool:
        if self.quiet_hours is None:
            return False
        start, end = self.quiet_hours
        return start <= now < end if start <= end else now >= start or now < end

    def admits(self, persona: str) -> bool:
        return self.personas is None or persona in self.personas


def strictest(tables: Sequence[RoomSettings]) -> RoomSettings:
    """For a room that several tables cover. No table lifts another's limit; for the rest, the first to say wins."""
    chosen = {key: getattr(table, key) for table in reversed(tables) for key in table.model_fields_set}
    if any(table.may_unlock is False for table in tables):
        chosen["may_unlock"] = False
    if personas := chosen.get("personas"):
        admitted = tuple(key for key in personas if all(table.admits(key) for table in tables))
        chosen["personas"] = admitted or (DUTY_OFFICER,)
    return RoomSettings().model_copy(update=chosen)
