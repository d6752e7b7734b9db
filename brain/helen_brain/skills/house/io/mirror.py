"""A live copy of Home Assistant's states, which tasks can wait on."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from helen_brain.skills.house.devices import UNAVAILABLE, State
from helen_brain.skills.house.io.inventory import NAMING_ATTRIBUTES, read_state


class Mirror:
    def __init__(self) -> None:
        self.states: dict[str, State] = {}
        self.stale = asyncio.Event()  # set when names, places or exposure may have changed
        self.on_change: Callable[[str, State], None] = lambda *_: None
        self._watchers: dict[str, list[Callable[[State], None]]] = defaultdict(list)
        self._seen_in_events: set[str] = set()

    def load(self, records: list[Mapping[str, Any]]) -> None:
        """Take the first snapshot. An event that was read meanwhile is at least as new."""
        fresh = (record for record in records if record["entity_id"] not in self._seen_in_events)
        self.states.update({record["entity_id"]: read_state(record) for record in fresh})

    def state(self, entity_id: str) -> State:
        return self.states.get(entity_id, UNAVAILABLE)

    def take_event(self, event: Mapping[str, Any]) -> None:
        if event["event_type"] != "state_changed":
            self.stale.set()
            return
        entity_id, record = event["data"]["entity_id"], event["data"]["new_state"]
        self._seen_in_events.add(entity_id)
        old = self.states.pop(entity_id, None)
        if record:
            self.states[entity_id] = read_state(record)
        new = self.state(entity_id)
        if not (old and record) or any(old.attributes.get(key) != new.attributes.get(key) for key in NAMING_ATTRIBUTES):
            self.stale.set()
        self.on_change(entity_id, new)
        for watcher in self._watchers.get(entity_id, ()):
            watcher(new)

    @contextmanager
    def watching(self, entity_id: str, watcher: Callable[[State], None]) -> Iterator[None]:
        self._watchers[entity_id].append(watcher)
        try:
            yield
        finally:
            self._watchers[entity_id].remove(watcher)
