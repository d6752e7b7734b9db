"""The gRPC service behind `helen status`, `logs`, `cancel`, `reload` and `metrics`."""

import asyncio
import json
from collections.abc import AsyncIterator
from dataclasses import asdict
from typing import Any

from helen_brain.adapters.telemetry import LEVELS, recent_log
from helen_brain.errors import HelenError
from helen_brain.surfaces.admin_status import status_report, turn_row
from helen_brain.surfaces.metrics import render_metrics
from helen_brain.surfaces.operator import Context, admitted
from helen_brain.surfaces.rooms.hub import Hub
from helen_brain.turns.turn import Turn
from helen_proto.operator_pb2 import Exposition, LogRequest, Nothing, Report, TurnChoice
from helen_proto.operator_pb2_grpc import AdminServicer

_LOOK_SECONDS = 0.1


class Admin(AdminServicer):
    def __init__(self, hub: Hub, token: str) -> None:
        self._hub, self._status, self._token = hub, hub.status, token
        self.is_closing = False  # ends the streams that would otherwise keep the brain from stopping

    async def Status(self, request: Nothing, context: Context) -> Report:
        async with admitted(context, self._token):
            return _report(status_report(self._hub))

    async def Logs(self, request: LogRequest, context: Context) -> AsyncIterator[Report]:
        """The reader comes to the buffer, so whoever logs never waits for it."""
        async with admitted(context, self._token):
            if request.level not in LEVELS:
                raise HelenError(f"There is no log level '{request.level}'. Choose {', '.join(LEVELS)}.")
            lines, seen = recent_log.since(None, request.level)
            lines = lines[-request.last :] if request.last else []
            while True:
                for line in lines:
                    yield _report(line)
                if not request.follow or self.is_closing:
                    return
                await asyncio.sleep(_LOOK_SECONDS)
                lines, seen = recent_log.since(seen, request.level)

    async def CancelTurns(self, request: TurnChoice, context: Context) -> Report:
        async with admitted(context, self._token):
            rows = [turn_row(turn) for turn in self._chosen(request)]
            return _report({"cancelled": [row for row in rows if self._hub.conversation.cancel(row["turn"])]})

    async def Reload(self, request: Nothing, context: Context) -> Report:
        async with admitted(context, self._token):
            return _report(asdict(await self._hub.controls.reload()))

    async def Metrics(self, request: Nothing, context: Context) -> Exposition:
        async with admitted(context, self._token):
            return Exposition(text=render_metrics(self._hub).decode())

    def _chosen(self, choice: TurnChoice) -> list[Turn]:
        turns = self._status.live_turns()
        if choice.all:
            return turns
        if room := choice.room.strip():
            is_same = self._status.is_same_room
            origins = [*self._hub.other_origins(), *(one.origin for one in self._hub.rooms.values())]
            origins += [turn.origin for turn in turns]
            rooms = [*self._status.settings.rooms, *(origin.room or "" for origin in origins)]
            if not any(is_same(room, name) for name in rooms):
                raise HelenError(f"There is no room '{choice.room}' in use. Take one from `helen status`.")
            return [turn for turn in turns if is_same(room, turn.origin.room or "")]
        if not choice.turn:
            raise HelenError("No turn was named. Give a turn's id, --room NAME or --all.")
        if known := self._status.find(choice.turn):
            return [known]
        found = [turn for turn in turns if turn.id.startswith(choice.turn)]
        if len(found) != 1:
            count = f"{len(found)} running turns have" if found else "No running turn has"
            raise HelenError(f"{count} an id that begins so. Take one from `helen status`.")
        return found


def _report(fields: dict[str, Any]) -> Report:
    return Report(json=json.dumps(fields))
