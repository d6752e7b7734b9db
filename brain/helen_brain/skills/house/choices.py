"""What choosing a request's entities can come to."""

from collections.abc import Sequence
from dataclasses import dataclass

from helen_brain.core.plan import Topic
from helen_brain.language.replies import listed
from helen_brain.skills.house.devices import Entity

_MOST_READ_OUT = 4


@dataclass(frozen=True)
class Chosen(Topic):
    entities: tuple[Entity, ...]
    label: str


@dataclass(frozen=True)
class Unclear:
    question: str
    options: tuple[Entity, ...] = ()
    by_room: bool = False


@dataclass(frozen=True)
class Nothing:
    reply: str


Choice = Chosen | Unclear | Nothing | None  # None: the words were not about the house after all


def names_of(entities: Sequence[Entity], most: int = _MOST_READ_OUT) -> str:
    labels = [entity.label for entity in entities]
    if len(labels) > most:
        labels[most - 1 :] = [f"{len(labels) - most + 1} others"]
    return listed(labels)


def all_of(entities: Sequence[Entity]) -> Chosen:
    return Chosen(tuple(entities), names_of(entities))


def one_of(entities: Sequence[Entity]) -> Chosen | Unclear:
    return all_of(entities) if len(entities) == 1 else which_of(entities)


def which_of(entities: Sequence[Entity]) -> Unclear:
    if len(entities) > _MOST_READ_OUT:
        return Unclear(f"Which one? I know {len(entities)}, such as {entities[0].label}.", tuple(entities))
    return Unclear(f"Do you mean {listed([entity.label for entity in entities], 'or')}?", tuple(entities))
