"""What routing hands to the adapter: changes and look-ups for chosen entities."""

from dataclasses import dataclass
from datetime import datetime
from functools import cache

from pydantic import TypeAdapter

from helen_brain.skills.house.devices import Entity, State
from helen_brain.skills.house.fetching import Response, free_text_step
from helen_brain.skills.house.media_steps import media_step
from helen_brain.skills.house.request import FREE_TEXT, QUESTIONS, Act, Change, OnHouse
from helen_brain.skills.house.setting import setting_step
from helen_brain.skills.house.steps import Step
from helen_brain.skills.house.switching import switching_step

_IDEMPOTENT = QUESTIONS | {Act.ON, Act.OFF, Act.OPEN, Act.CLOSE, Act.LOCK, Act.UNLOCK, Act.ARM, Act.DISARM, Act.SET}
_IDEMPOTENT |= {Act.STOP, Act.PAUSE, Act.RESUME, Act.MUTE, Act.UNMUTE, Act.DOCK, Act.CLEAN}


@dataclass(frozen=True)
class Order:
    change: Change
    entity_ids: tuple[str, ...]
    label: str  # for all of them together: "the Kitchen lights"
    warned: bool = True  # False if it was harmless when it was offered, so that the job's yes does not cover it


@dataclass(frozen=True)
class Job(OnHouse):
    orders: tuple[Order, ...]
    asked_at: datetime
    confirmed: bool = False  # the person heard that it opens a way in, and said yes
    confirmed_reply: str = ""  # said in place of Helen's own sentence, once every change is read back as done

    @property
    def is_idempotent(self) -> bool:
        runs = any(id_.startswith("script.") for order in self.orders for id_ in order.entity_ids)
        return not runs and all(order.change.act in _IDEMPOTENT for order in self.orders)

    @property
    def only_reads(self) -> bool:
        return all(order.change.act in QUESTIONS for order in self.orders)

    def to_payload(self) -> str:
        return _codec().dump_json(self).decode()

    @staticmethod
    def from_payload(payload: str) -> "Job":
        return _codec().validate_json(payload)


@cache
def _codec() -> TypeAdapter[Job]:
    return TypeAdapter(Job)


def step_for(change: Change, entity: Entity, state: State, found: Response | None = None) -> Step:
    """Raises Cannot if the entity has no way to make the change."""
    if entity.domain == "media_player" and (step := media_step(change, state, found)):
        return step
    if change.act in FREE_TEXT:
        return free_text_step(change, state, found)
    if change.act in (Act.SET, Act.ADJUST):
        return setting_step(change, entity, state)
    return switching_step(change, entity, state)
