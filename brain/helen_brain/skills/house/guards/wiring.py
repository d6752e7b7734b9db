"""All that Home Assistant holds, exposed or not, and how its targets resolve."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from helen_brain.skills.house.devices import Entity

Target = tuple[str, str]  # a key of Home Assistant's `target`, and one of its values: ("area_id", "hall")


@dataclass(frozen=True)
class Wired:
    """An entity, and what it is connected with."""

    entity: Entity
    platform: str = ""
    device_id: str | None = None
    other_names: tuple[str, ...] = ()  # its device's and its icon's
    reached_by: frozenset[Target] = frozenset()  # its registry id, devices, area, floor and labels
    members: tuple[str, ...] | None = None  # of a group or scene
    wraps: str | None = None  # the switch that it shows as another kind of device
    service: str | None = None  # the action that runs a script, which keeps its name when the script is renamed
    config: Mapping[str, Any] | None = None  # of a script or automation, if it could be read


class Wiring:
    def __init__(self, wired: Iterable[Wired], empty_targets: Iterable[Target] = ()) -> None:
        """`empty_targets` exist, even if no entity is in them."""
        self.by_id = {one.entity.id: one for one in wired}
        self.scripts = {one.service: id_ for id_, one in self.by_id.items() if one.service}
        self._reach: dict[Target, list[str]] = defaultdict(list, {target: [] for target in empty_targets})
        for id_, one in self.by_id.items():
            for target in (*one.reached_by, ("entity_id", id_), ("entity_id", "all")):
                self._reach[target].append(id_)

    def resolve(self, target: Target) -> list[str] | None:
        """None if there is no such thing."""
        return self._reach.get(target)

    def siblings(self, one: Wired) -> Iterator[Entity]:
        on_device = self.resolve(("device_id", one.device_id or "")) or ()
        return (self.by_id[id_].entity for id_ in on_device if id_ != one.entity.id)
