"""What is remembered of the last house request, and how to put back what it changed."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Self

from helen_brain.core.plan import Later
from helen_brain.skills.house.choices import Chosen
from helen_brain.skills.house.colours import nearest_colour
from helen_brain.skills.house.devices import Entity, State
from helen_brain.skills.house.holding import NUMBERS, SELECTS, TEXTS
from helen_brain.skills.house.kinds import Kind
from helen_brain.skills.house.request import Act, Change, Request, Setting, Target
from helen_brain.skills.house.setting import SETTINGS, level_of

_SWITCHED = {"light", "switch", "input_boolean", "fan", "humidifier", "climate", "siren"}
_OPPOSITES = {Act.ADD_ITEM: Act.REMOVE_ITEM, Act.REMOVE_ITEM: Act.ADD_ITEM, Act.NEXT: Act.PREVIOUS}
_BACK_TO = {
    "locked": Act.LOCK, "unlocked": Act.UNLOCK, "closed": Act.CLOSE, "open": Act.OPEN, "disarmed": Act.DISARM,
    "armed_away": Act.ARM, "playing": Act.RESUME, "paused": Act.PAUSE, "docked": Act.DOCK, "off": Act.OFF,
}  # fmt: skip


@dataclass(frozen=True)
class Recent(Chosen):
    kind: Kind | None = None
    changes: tuple[Change, ...] = ()  # none while they only await a yes or an answer
    before: tuple[tuple[Change, Entity, State], ...] = ()
    due: datetime | None = None
    later: Later | None = None  # the stored command, as first given

    def mid_sentence(self) -> Self:
        return replace(self, changes=())

    def waits(self, now: datetime) -> bool:
        return self.due is not None and self.due > now

    @property
    def undo(self) -> tuple[Request, ...]:
        """Nothing unless all of it can be put back."""
        ways: dict[Change, dict[str, Entity]] = {}
        for change, entity, state in self.before:
            if not (back := _way_back(change, entity, state)):
                return ()
            ways.setdefault(back, {})[entity.id] = entity
        return tuple(Request(back, Target(entities=tuple(each.values()), every=True)) for back, each in ways.items())


def _way_back(change: Change, entity: Entity, before: State) -> Change | None:
    """The change that restores `before`, if there is one."""
    if change.act in _OPPOSITES:
        return Change(act=_OPPOSITES[change.act], value=change.value)
    if change.act in (Act.MUTE, Act.UNMUTE):
        return Change(act=Act.MUTE if before.attributes.get("is_volume_muted") else Act.UNMUTE)
    if entity.domain in ("scene", "script") or before.is_silent:
        return None
    if entity.domain in NUMBERS | SELECTS | TEXTS:
        value = float(before.value) if entity.domain in NUMBERS else before.value
        return Change(act=Act.SET, setting=SETTINGS[entity.domain][0], value=value)
    if change.act in (Act.SET, Act.ADJUST) and before.value not in ("off", "closed"):
        main = SETTINGS[entity.domain][0]
        return _setting_as_it_was(main if change.setting is Setting.LEVEL else change.setting, before)
    if before.value == "open" and (position := before.number("current_position")):
        return Change(act=Act.SET, setting=Setting.POSITION, value=position)
    if entity.domain in _SWITCHED or (entity.domain == "media_player" and change.act is Act.OFF):
        return Change(act=Act.OFF if before.value == "off" else Act.ON)
    leaves_no_trace = change.act in (Act.PLAY, Act.PREVIOUS, Act.SHUFFLE, Act.REPEAT, Act.SEEK, Act.JOIN, Act.LEAVE)
    return Change(act=_BACK_TO[before.value]) if before.value in _BACK_TO and not leaves_no_trace else None


def _setting_as_it_was(setting: Setting | None, before: State) -> Change | None:
    if setting in (Setting.COLOUR, Setting.WARMTH):
        if kelvin := before.number("color_temp_kelvin"):
            return Change(act=Act.SET, setting=Setting.WARMTH, value=kelvin)
        colour = before.attributes.get("hs_color")
        return Change(act=Act.SET, setting=Setting.COLOUR, value=nearest_colour(*colour)) if colour else None
    level = level_of(before, setting)
    return None if level is None else Change(act=Act.SET, setting=setting, value=round(level, 1))
