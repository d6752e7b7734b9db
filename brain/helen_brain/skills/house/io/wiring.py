"""Joins Home Assistant's registries and states into what the guards are judged from."""

from collections.abc import Iterator, Mapping

from helen_brain.skills.house import House
from helen_brain.skills.house.devices import Entity, Place, State
from helen_brain.skills.house.guards.survey import Marks, Survey
from helen_brain.skills.house.guards.wiring import Target, Wired, Wiring
from helen_brain.skills.house.io.inventory import Inventory, Record, area_of_device
from helen_brain.skills.house.own_sentences import CustomSentences, OwnSentences


def read_wiring(inventory: Inventory, states: Mapping[str, State]) -> Wiring:
    devices = {device["id"]: device for device in inventory.devices}
    areas = {area["area_id"]: area for area in inventory.areas}

    def wired(id_: str) -> Wired:
        entry, state = inventory.entries.get(id_) or {}, states[id_]
        device = devices.get(entry.get("device_id") or "", {})
        entity = _entity(id_, state, entry, area_of_device(device, devices))
        lists = [ids for key in ("entity_id", "group_entities") if isinstance(ids := state.attributes.get(key), list)]
        icon = str(state.attributes.get("icon") or "").partition(":")[2]
        holders = [device, devices.get(device.get("parent_device_id") or "", {})]
        return Wired(
            entity,
            platform=entry.get("platform", ""),
            device_id=entry.get("device_id"),
            other_names=tuple(filter(None, [icon, *(device.get(key) for key in ("name_by_user", "name", "model"))])),
            reached_by=frozenset(_targets(entry, holders, areas.get(entity.area_id, {}))),
            members=tuple(str(member) for ids in lists for member in ids) if lists else None,
            wraps=entry.get("options", {}).get("switch_as_x", {}).get("entity_id"),
            service=f"script.{entry['unique_id']}" if entry.get("platform") == "script" else None,
            config=inventory.programs.get(id_),
        )

    floors = [("floor_id", floor["floor_id"]) for floor in inventory.floors]
    targets = [*(("device_id", id_) for id_ in devices), *(("area_id", id_) for id_ in areas), *floors]
    return Wiring(map(wired, sorted(states)), targets)


def _targets(entry: Record, devices: list[Record], area: Record) -> Iterator[Target]:
    found = [("entity_id", entry.get("id")), ("area_id", area.get("area_id")), ("floor_id", area.get("floor_id"))]
    found += [("device_id", device.get("id")) for device in devices]
    found += [("label_id", label) for holder in (entry, *devices, area) for label in holder.get("labels", ())]
    return ((key, value) for key, value in found if value)


def _entity(entity_id: str, state: State, entry: Record, device_area: str | None) -> Entity:
    name = str(state.attributes.get("friendly_name") or "").strip() or entity_id.partition(".")[2].replace("_", " ")
    shown = entry.get("options", {}).get("sensor", {})
    return Entity(
        id=entity_id,
        name=name,
        aliases=tuple(alias for alias in entry.get("aliases", ()) if alias and alias != name),
        area_id=entry.get("area_id") or device_area,
        device_class=state.attributes.get("device_class"),
        precision=shown.get("display_precision", shown.get("suggested_display_precision")),
    )


def build_house(
    inventory: Inventory,
    snapshot: Mapping[str, State],
    live: dict[str, State],
    custom: CustomSentences | None,
    marks: Marks,
) -> House:
    """Slow for a large house, so it runs on a thread. It reads only `snapshot`, and hands `live` on."""
    wiring, offer = read_wiring(inventory, snapshot), inventory.offer
    survey = Survey(wiring, marks)
    entities = [
        wiring.by_id[id_].entity.surveyed(survey.guards.get(id_), trusted=id_ in marks.trusted)
        for id_ in sorted(offer.exposed & snapshot.keys())
    ]
    running = {id_ for id_, state in snapshot.items() if state.value == "on"}
    guards = survey.sentence_guards(offer.triggers, running)
    own = OwnSentences(offer.triggers, guards=guards, custom=custom, trusted=marks.trusted)
    zones = [one.entity.name for id_, one in wiring.by_id.items() if id_.startswith("zone.")]
    known = {id_: survey.guards.get(id_) for id_ in wiring.by_id}
    places, scale = _places(inventory), inventory.temperature_scale
    return House(entities, places, live, zones=zones, own_sentences=own, known=known, temperature_scale=scale)


def _places(inventory: Inventory) -> list[Place]:
    # An area and a floor may have the same id.
    areas = [
        Place(
            area["area_id"],
            area["name"],
            tuple(area["aliases"]),
            floor_id=area["floor_id"] and f"floor:{area['floor_id']}",
            thermometer_id=area.get("temperature_entity_id"),
        )
        for area in inventory.areas
    ]
    return areas + [
        Place(f"floor:{floor['floor_id']}", floor["name"], tuple(floor["aliases"]), is_floor=True)
        for floor in inventory.floors
    ]
