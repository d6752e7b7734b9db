"""Keeps each open page up to date. A slow page gets only the latest form of a turn, and holds nobody up."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from aiohttp import web

from helen_brain.adapters.history import latest_turns
from helen_brain.core.origin import Origin
from helen_brain.core.record import Record
from helen_brain.surfaces.page.bodies import Search
from helen_brain.surfaces.page.overview import Overview
from helen_brain.surfaces.page.rendering import shown
from helen_brain.surfaces.page.workspace import seen_from
from helen_brain.surfaces.rooms.hub import Hub

_OVERVIEW_SECONDS = 0.25
_BETWEEN_UPDATES_SECONDS = 0.03
_MOST_WAITING = 200


@dataclass(eq=False)
class _Reader:
    origin: Origin
    location: str = ""  # whose history it was last sent
    changed: dict[str, Record] = field(default_factory=dict)
    starts_over: bool = True
    has_old_workspace: bool = True
    news: asyncio.Event = field(default_factory=asyncio.Event)


class Feed:
    def __init__(self, hub: Hub, overview: Overview) -> None:
        self._conversation, self._status, self._overview = hub.conversation, hub.status, overview
        self._readers: set[_Reader] = set()
        self._erased_through = 0

    def note(self, record: Record) -> None:
        if record.number <= self._erased_through:  # a deleted turn that is still winding down
            return
        for reader in self._readers:
            reader.changed[record.turn] = replace(record, timings=dict(record.timings))
            if len(reader.changed) > _MOST_WAITING:
                reader.changed, reader.starts_over = {}, True
            reader.news.set()

    def note_workspace(self) -> None:
        for reader in self._readers:
            reader.has_old_workspace = True
            reader.news.set()

    def start_over(self, erased_through: int = 0) -> None:
        self._erased_through = max(self._erased_through, erased_through)
        for reader in self._readers:
            reader.changed, reader.starts_over = {}, True
            reader.news.set()

    async def page(self, wanted: Search) -> dict[str, Any]:
        path, limit = self._status.home.journal, wanted.limit
        records = await asyncio.to_thread(
            latest_turns, path, limit + 1, before=wanted.before, words=wanted.search, location=wanted.location
        )
        return {"turns": await self._shown(records[-limit:]), "has_more": len(records) > limit}

    async def serve(self, socket: web.WebSocketResponse, origin: Origin) -> None:
        reader = _Reader(origin)
        self._readers.add(reader)
        try:
            async with asyncio.TaskGroup() as group:
                sending = group.create_task(self._send(socket, reader))
                await socket.receive()  # which answers pings. A page has nothing more to say here but goodbye
                sending.cancel()
        finally:
            self._readers.discard(reader)

    async def _send(self, socket: web.WebSocketResponse, reader: _Reader) -> None:
        last_overview = last_workspace = None
        while True:
            reader.news.clear()
            update: dict[str, Any] = {}
            if (overview := self._overview.now(reader.origin)) != last_overview:
                update["overview"] = last_overview = overview
            if reader.has_old_workspace or reader.starts_over or update:  # a reload of the personas changes the seats
                reader.has_old_workspace = False
                if (workspace := seen_from(reader.origin, self._status)) != last_workspace:
                    update["workspace"] = last_workspace = workspace
            update |= await self._turns_for(reader)
            if update:
                await self._conversation.flush()
                with suppress(ConnectionError):
                    await socket.send_json(update)
                await asyncio.sleep(_BETWEEN_UPDATES_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout(_OVERVIEW_SECONDS):
                    await reader.news.wait()

    async def _turns_for(self, reader: _Reader) -> dict[str, Any]:
        """Changes from every location, since a turn may move to another, and the page marks those with news."""
        here = self._status.things.location_of(reader.origin.id).id
        if reader.starts_over or here != reader.location:
            reader.starts_over, reader.location = False, here
            history = await self.page(Search(location=here)) | {"location": here}
            menu = [row._asdict() for row in self._status.catalogue.menu()]
            return {"history": history, "menu": menu, "now": self._status.now().isoformat()}
        changed, reader.changed = reader.changed, {}
        return {"turns": await self._shown(list(changed.values()))} if changed else {}

    async def _shown(self, records: list[Record]) -> list[dict[str, Any]]:
        turns = await asyncio.to_thread(lambda: [shown(record) for record in records])
        return [turn | {"is_playing": self._is_playing(turn["turn"])} for turn in turns]

    def _is_playing(self, turn_id: str) -> bool:
        turn = self._status.find(turn_id)
        return turn is not None and turn.state.is_playing
