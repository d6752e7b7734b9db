"""Reads what a house holds from Home Assistant's registries."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from helen_brain.skills.house.devices import State
from helen_brain.skills.house.io.link import CommandError, Link
from helen_brain.skills.house.units import CELSIUS

Record = Mapping[str, Any]
# A state's attributes that the indexes and guards are built from. An edited script is "restored" for a moment.
NAMING_ATTRIBUTES = ("friendly_name", "device_class", "entity_id", "group_entities", "restored")
SATELLITE_PREFIX = "assist_satellite."
LOAD_SECONDS = 30


@dataclass(frozen=True)
class Offer:
    """What Home Assistant offers to Assist. Not every change to it comes with an event."""

    exposed: frozenset[str]
    triggers: tuple[str, ...]


@dataclass(frozen=True)
class Inventory:
    offer: Offer
    entries: Mapping[str, Record | None]  # only those of exposed entities and satellites have aliases
    devices: list[Record]
    areas: list[Record]
    floors: list[Record]
    programs: Mapping[str, Record]  # the configuration of each script and automation
    temperature_scale: str = CELSIUS


def read_state(record: Record) -> State:
    return State(record["state"], record["attributes"])


async def fetch_offer(link: Link) -> Offer:
    exposure, sentences = await asyncio.gather(
        link.command("homeassistant/expose_entity/list"), _optional(link, "conversation/sentences/list")
    )
    exposed = frozenset(
        id_ for id_, assistants in exposure["exposed_entities"].items() if assistants.get("conversation")
    )
    return Offer(exposed, tuple(sentences.get("trigger_sentences", ())))


async def _optional(link: Link, kind: str, **fields: Any) -> Record:
    try:
        result: Record = await link.command(kind, **fields)
    except CommandError:
        return {}
    return result


async def fetch_inventory(link: Link, entity_ids: list[str]) -> Inventory:
    offer = await fetch_offer(link)
    programs = [id_ for id_ in entity_ids if id_.startswith(("script.", "automation."))]
    described = offer.exposed | {id_ for id_ in entity_ids if id_.startswith(SATELLITE_PREFIX)}
    settings, in_full, entries, devices, areas, floors, *configs = await asyncio.gather(
        link.command("get_config"),
        link.command("config/entity_registry/get_entries", entity_ids=sorted(described)),
        *(link.command(f"config/{kind}_registry/list") for kind in ("entity", "device", "area", "floor")),
        *(_optional(link, f"{id_.partition('.')[0]}/config", entity_id=id_) for id_ in programs),
    )
    configured = {id_: config.get("config") or {} for id_, config in zip(programs, configs, strict=True)}
    enabled = {entry["entity_id"]: entry for entry in entries if not entry["disabled_by"]}
    scale = settings["unit_system"]["temperature"]
    return Inventory(offer, enabled | in_full, devices, areas, floors, configured, scale)


def area_of_device(device: Record, devices: Mapping[str, Record]) -> str | None:
    parent = devices.get(device.get("parent_device_id") or "", {})
    area_id: str | None = device.get("area_id") or parent.get("area_id")
    return area_id
