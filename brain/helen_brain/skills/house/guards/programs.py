"""Reads a script or automation for all that it could do. A step that is not on the lists here is a doubt."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from helen_brain.skills.house.guards.nature import HELPERS, PROGRAMS, RELAYS
from helen_brain.skills.house.guards.wiring import Wiring

ANY_SERVICE = ""  # of a step that may do anything to its entity
_TARGET_KEYS = ("entity_id", "device_id", "area_id", "floor_id", "label_id")
_HEARER_KEYS = ("entity_id", "media_player_entity_id")
_TEMPLATE = re.compile(r"\{[{%#]")
# In the order by which Home Assistant tells a step's kind.
_INERT_FIRST = ("delay", "wait_template", "condition", "and", "or", "not")
_INERT = ("wait_for_trigger", "variables", "stop", "set_conversation_response")
_BLOCKS = ("sequence", "parallel", "then", "else", "default", "choose", "repeat")
# Their actions change their targets, and nothing else.
_DEVICE_DOMAINS = (RELAYS | HELPERS | PROGRAMS) | {
    "light", "fan", "valve", "lock", "alarm_control_panel", "climate", "humidifier", "water_heater", "media_player",
    "vacuum", "lawn_mower", "siren", "number", "select", "todo", "calendar", "weather",
}  # fmt: skip
_ON_TARGETS = re.compile(r"(?:homeassistant|remote)\.(?:turn_on|turn_off|toggle)")
_ONLY_TELLS = re.compile(
    r"""(?:persistent_notification|shopping_list|tts)\.\w+ | logbook\.log | system_log\.write
    | notify\.(?:mobile_app_\w+|notify|persistent_notification|send_message) | assist_satellite\.announce""",
    re.VERBOSE,
)
_DEVICE_ACTIONS = {"close": "close_cover", "stop": "stop_cover", "close_tilt": "close_cover_tilt"}


@dataclass
class Reach:
    """What running something can do."""

    calls: list[tuple[str, str]] = field(default_factory=list)  # an entity, and the service that it gets
    doubts: list[str] = field(default_factory=list)  # each follows "it": "fires an event"


def reach_of(config: Mapping[str, Any] | None, wiring: Wiring) -> Reach:
    blocks = [config[key] for key in ("sequence", "actions", "action") if key in config] if config else []
    if not blocks:
        return Reach(doubts=["has steps that cannot be read"])
    reader = _Reader(wiring)
    reader.read(blocks)
    return reader.reach


def triggers_of(node: Any) -> Iterator[Mapping[str, Any]]:
    """Of an automation's configuration. Lists of them may be nested."""
    for one in as_list(node):
        if isinstance(one, Mapping):
            nested = one.get("triggers", one.get("trigger"))
            yield from triggers_of(nested) if isinstance(nested, list | Mapping) else [one]


def watched_by(config: Mapping[str, Any], wiring: Wiring) -> set[str]:
    """The devices and helpers whose changes may set an automation off."""
    watched: set[str] = set()
    for trigger in triggers_of(config):
        targets = [("entity_id", word) for word in re.findall(r"\w+\.\w+|\b[0-9a-f]{32}\b", str(trigger))]
        if isinstance(target := trigger.get("target"), Mapping):
            targets += [(key, str(value)) for key, values in target.items() for value in as_list(values)]
        watched.update(id_ for target in targets for id_ in wiring.resolve(target) or ())
    return {id_ for id_ in watched if id_.partition(".")[0] in _DEVICE_DOMAINS}


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


class _Reader:
    def __init__(self, wiring: Wiring) -> None:
        self.reach, self._wiring = Reach(), wiring
        self._own_scenes: set[str] = set()  # made by an earlier step, which counted their entities

    def read(self, step: Any) -> None:
        if step is None or isinstance(step, list):
            for one in step or ():
                self.read(one)
        elif not isinstance(step, Mapping):
            if not _is_template(step):  # one that stands alone is a condition
                self._doubt("has a step that cannot be read")
        elif step.get("enabled") is False or any(key in step for key in _INERT_FIRST):
            return
        elif "event" in step:
            self._doubt("fires an event")
        elif "device_id" in step:
            self._device_action(step)
        elif "scene" in step:
            self._touch("scene", "turn_on", "entity_id", step["scene"])
        elif service := step.get("action") or step.get("service") or step.get("service_template"):
            self._call(str(service).lower(), step)
        elif blocks := [step[key] for key in _BLOCKS if key in step]:
            self.read(blocks)
        elif not any(key in step for key in _INERT):
            self._doubt("has a step that cannot be read")

    def _doubt(self, why: str) -> None:
        self.reach.doubts.append(why)

    def _device_action(self, step: Mapping[str, Any]) -> None:
        domain, kind = str(step.get("domain")), str(step.get("type"))
        if domain in _DEVICE_DOMAINS and step.get("entity_id"):
            service = f"alarm_{kind}" if domain == "alarm_control_panel" else _DEVICE_ACTIONS.get(kind, kind)
            self._touch(domain, service, "entity_id", step["entity_id"])
        elif (domain, kind) != ("mobile_app", "notify"):
            self._doubt(f"has a device action of {domain}")

    def _call(self, action: str, step: Mapping[str, Any]) -> None:
        domain, _, service = action.partition(".")
        parts = [step[key] for key in ("target", "data", "data_template") if step.get(key)]
        if _is_template(action):
            self._doubt("chooses an action by a template")
        elif action == "homeassistant.update_entity":  # only reads
            return
        elif script := self._wiring.scripts.get(action):
            self.reach.calls.append((script, "turn_on"))
        elif _ONLY_TELLS.fullmatch(action):
            named = (part.get(key) for part in (step, *parts) if isinstance(part, Mapping) for key in _HEARER_KEYS)
            hearers = (str(id_) for ids in named for id_ in as_list(ids))
            self.reach.calls += [(id_, service) for id_ in hearers if id_ in self._wiring.by_id]
        elif domain not in _DEVICE_DOMAINS and not _ON_TARGETS.fullmatch(action):
            self._doubt(f"calls {action}")
        elif not all(isinstance(part, Mapping) and not any(map(_is_template, part)) for part in parts):
            self._doubt(f"chooses the target of {action} by a template")
        elif action in ("scene.apply", "scene.create"):
            for part in parts:
                self._scene(part)
        elif targets := [(key, part[key]) for part in (step, *parts) for key in _TARGET_KEYS if part.get(key)]:
            for key, values in targets:
                self._touch(domain, service, key, values)
            for part in parts:
                self._touch(domain, service, "entity_id", part.get("group_members"))
        else:
            self._doubt(f"calls {action} with no target")

    def _scene(self, data: Mapping[str, Any]) -> None:
        entities = data.get("entities")
        for named in (list(entities) if isinstance(entities, Mapping) else entities, data.get("snapshot_entities")):
            self._touch("homeassistant", ANY_SERVICE, "entity_id", named)
        self._own_scenes.add(f"scene.{data.get('scene_id')}")

    def _touch(self, domain: str, service: str, key: str, values: Any) -> None:
        for value in as_list(values):
            if _is_template(value):
                self._doubt("chooses a target by a template")
                continue
            for name in re.split(r"\s*,\s*", str(value).strip().lower()) if key == "entity_id" else [str(value)]:
                found = self._wiring.resolve((key, name))
                if found is None and name != "none" and name not in self._own_scenes:
                    self._doubt(f"names {name}, which is not in the house")
                is_named = key == "entity_id" and name != "all"
                self.reach.calls += [
                    (id_, service)
                    for id_ in found or ()
                    if is_named or domain in ("homeassistant", id_.partition(".")[0])
                ]


def _is_template(value: object) -> bool:
    return isinstance(value, str) and bool(_TEMPLATE.search(value))
