"""The house as routing sees it: exposed entities only."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from enum import Enum
from itertools import count

from helen_brain.language.spelling import spelled
from helen_brain.skills.house.devices import UNAVAILABLE, Entity, Guard, Place, State
from helen_brain.skills.house.names import Names, areas_called
from helen_brain.skills.house.own_sentences import OwnSentences
from helen_brain.skills.house.units import CELSIUS
from helen_brain.skills.house.wording import say


class Absent(Enum):
    """Why there is no house to see."""

    NOT_SET_UP = "not_set_up"
    UNREACHABLE = "unreachable"
    TOKEN_REFUSED = "token_refused"

    @property
    def reply(self) -> str:
        return say(self.value)


class House:
    """Indexes are built once. `states` is live: its owner updates it in place, and makes a new House for new names."""

    def __init__(
        self,
        entities: Iterable[Entity] = (),
        places: Iterable[Place] = (),
        states: dict[str, State] | None = None,
        *,
        zones: Iterable[str] = (),
        own_sentences: OwnSentences | None = None,
        known: Mapping[str, Guard | None] | None = None,
        temperature_scale: str = CELSIUS,
    ) -> None:
        self.temperature_scale = temperature_scale
        self.known = known or {}  # the guard of every entity, exposed or not; for reports only
        self.places = {place.id: place for place in places}
        self.entities = {entity.id: entity for entity in self._told_apart(list(entities))}
        self.states = {} if states is None else states
        self.zones = {spelled(zone) for zone in zones}
        self.own_sentences = own_sentences or OwnSentences()
        self.names = Names(self.entities.values(), self.places.values())
        self._by_domain: dict[str, list[Entity]] = defaultdict(list)
        self._by_place: dict[str, list[Entity]] = defaultdict(list)
        self._by_class: dict[str | None, list[Entity]] = defaultdict(list)
        self._places_of = {entity.id: self._locate(entity) for entity in self.entities.values()}
        for entity in self.entities.values():
            self._by_domain[entity.domain].append(entity)
            self._by_class[entity.device_class].append(entity)
            for place in self._places_of[entity.id]:
                self._by_place[place.id].append(entity)

    def _told_apart(self, entities: list[Entity]) -> Iterator[Entity]:
        uses = Counter((entity.domain, entity.name) for entity in entities)
        twins: dict[tuple[str, str, str | None], list[Entity]] = defaultdict(list)
        for entity in entities:
            twins[entity.domain, entity.name, entity.area_id].append(entity)
        taken = {entity.name for entity in entities}
        for entity in entities:
            area, alike = self.places.get(entity.area_id or ""), twins[entity.domain, entity.name, entity.area_id]
            if area and uses[entity.domain, entity.name] > len(alike):
                entity = replace(entity, qualifier=area.name)
            if len(alike) > 1:
                numbered = (name for number in count(1) if (name := f"{entity.name} {number}") not in taken)
                taken.add(name := next(numbered))
                entity = replace(entity, name=name, aliases=(entity.name, *entity.aliases))
            yield entity

    def _locate(self, entity: Entity) -> tuple[Place, ...]:
        # A "Kitchen Fan" that was never given an area is still in the kitchen.
        by_name = None if entity.area_id else self.names.leading_place(spelled(entity.name).split())
        area = by_name or self.places.get(entity.area_id or "")
        floor = self.places.get(area.floor_id or "") if area else None
        return tuple(place for place in (area, floor) if place)

    def state(self, entity: Entity) -> State:
        return self.states.get(entity.id, UNAVAILABLE)

    def of_domains(self, domains: Iterable[str]) -> list[Entity]:
        return [entity for domain in domains for entity in self._by_domain.get(domain, ())]

    def of_class(self, device_class: str) -> list[Entity]:
        return self._by_class.get(device_class, [])

    def within(self, place: Place) -> list[Entity]:
        return self._by_place.get(place.id, [])

    def is_in(self, entity: Entity, place: Place) -> bool:
        return any(own.id == place.id for own in self._places_of[entity.id])

    def area_of(self, entity: Entity) -> Place | None:
        return next(iter(self._places_of[entity.id]), None)

    def room(self, name: str | None) -> Place | None:
        """The area that a satellite's room stands for."""
        if not name:
            return None
        if (named := self.names.exactly(name)) and named.place:
            return named.place
        return self.places.get(min(areas_called(name, self.places.values()), default=""))
