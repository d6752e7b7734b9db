"""What choosing a request's entities can come to."""

from collections.abc import Sequence
from dataclasses import dataclass

from helen_brain.core.plan import Topic
from helen_brain.language.replies import listed
from helen_brain.skills.house.devices import Entity
from helen_brain.skills.house.wording import Phrase, is_plural_name, say

_MOST_READ_OUT = 4
MOST_LISTED = 8  # where the names are the point: in an answer, a refusal or a failure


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
    if len(entities) <= most:
        return listed([entity.label for entity in entities])
    return listed([*(entity.label for entity in entities[: most - 1]), say("others", count=len(entities) - most + 1)])


def is_plural(entities: Sequence[Entity]) -> bool:
    return len(entities) > 1 or (entities[0].domain != "person" and is_plural_name(entities[0].name))


def say_of(entities: Sequence[Entity], said: Phrase, most: int = _MOST_READ_OUT) -> str:
    return said.about(names_of(entities, most), many=is_plural(entities))


def all_of(entities: Sequence[Entity]) -> Chosen:
    return Chosen(tuple(entities), names_of(entities))


def one_of(entities: Sequence[Entity]) -> Chosen | Unclear:
    return all_of(entities) if len(entities) == 1 else which_of(entities)


def which_of(entities: Sequence[Entity]) -> Unclear:
    if len(entities) > _MOST_READ_OUT:
        return Unclear(say("which_of_many", count=len(entities), name=entities[0].label), tuple(entities))
    labels = [entity.label for entity in entities]
    names = [
        say("with_kind", name=entity.label, domain=entity.domain) if labels.count(entity.label) > 1 else entity.label
        for entity in entities
    ]
    return Unclear(say("which_of_few", names=names), tuple(entities))
