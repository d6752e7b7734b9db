"""Lowers a playing speaker while Helen listens."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass

from helen_brain.skills.house.io.link import Link
from helen_brain.skills.house.io.mirror import Mirror

_SHARE_LEFT = 0.25
_SAME_VOLUME = 0.015
_CALL_SECONDS = 2


@dataclass
class _Ducked:
    before: float
    lowered: float


class Ducking:
    def __init__(self) -> None:
        self._ducked: dict[str, _Ducked] = {}
        self._locks: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    def __contains__(self, entity_id: str) -> bool:
        return entity_id in self._ducked

    async def duck(self, entity_id: str, link: Link, mirror: Mirror) -> None:
        async with self._locks[entity_id]:
            state = mirror.state(entity_id)
            if entity_id not in self._ducked and state.value == "playing" and (level := state.number("volume_level")):
                self._ducked[entity_id] = ducked = _Ducked(level, round(level * _SHARE_LEFT, 2))
                await _set_volume(entity_id, ducked.lowered, link, mirror)
                ducked.lowered = _volume(entity_id, mirror, ducked.lowered)  # a player rounds to its own steps

    async def unduck(self, entity_id: str, link: Link, mirror: Mirror) -> None:
        async with self._locks[entity_id]:
            if ducked := self._ducked.pop(entity_id, None):
                level = _volume(entity_id, mirror, ducked.lowered)
                # At `before`, a slow player has yet to show the lowering, so it still needs undoing.
                if min(abs(level - ducked.lowered), abs(level - ducked.before)) <= _SAME_VOLUME:
                    await _set_volume(entity_id, ducked.before, link, mirror)


def _volume(entity_id: str, mirror: Mirror, default: float) -> float:
    level = mirror.state(entity_id).number("volume_level")
    return default if level is None else level


async def _set_volume(entity_id: str, level: float, link: Link, mirror: Mirror) -> None:
    shown = asyncio.Event()
    before = _volume(entity_id, mirror, level)
    async with asyncio.timeout(_CALL_SECONDS):
        with mirror.watching(entity_id, lambda state: shown.set() if state.number("volume_level") != before else None):
            await link.call(entity_id, "volume_set", {"volume_level": level})
            if abs(before - level) > _SAME_VOLUME:
                await shown.wait()
