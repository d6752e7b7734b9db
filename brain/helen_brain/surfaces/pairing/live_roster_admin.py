"""The owner's commands on a running brain, and the gRPC server that takes them."""

import json
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from types import SimpleNamespace
from typing import Any

import grpc

from helen_brain.adapters.credentials_roster import Member, fleet_address
from helen_brain.errors import HelenError
from helen_brain.home import write_private
from helen_brain.surfaces.operator import Context, admitted
from helen_brain.surfaces.pairing.fleet import Fleet, member_origin
from helen_brain.surfaces.pairing.roster_admin import RosterAdmin
from helen_brain.surfaces.replies import REPLIES
from helen_brain.surfaces.rooms.wyoming_links import StockSatellite
from helen_proto import fleet_pb2
from helen_proto.fleet_pb2 import Approval, Everyone, SatelliteChange, SatelliteName, SatelliteRow, SatelliteRows
from helen_proto.fleet_pb2_grpc import add_FleetServicer_to_server
from helen_proto.link import SERVER_OPTIONS

MOST_CALLS = 256


@asynccontextmanager
async def serve_roster_admin(fleet: Fleet) -> AsyncIterator[None]:
    """Always on loopback, wherever the satellites' ports are."""
    admin, token, address = LiveRosterAdmin(fleet), secrets.token_urlsafe(), fleet_address(fleet.hub.status.home)

    def guarded(call: str) -> Any:
        async def handle(request: Any, context: Context) -> Any:
            async with admitted(context, token):
                return await getattr(admin, call)(request)

        return handle

    calls = fleet_pb2.DESCRIPTOR.services_by_name["Fleet"].methods_by_name
    server = grpc.aio.server(options=SERVER_OPTIONS, maximum_concurrent_rpcs=MOST_CALLS)
    add_FleetServicer_to_server(SimpleNamespace(**{call: guarded(call) for call in calls}), server)
    port = server.add_insecure_port("127.0.0.1:0")
    await server.start()
    try:
        write_private(address, json.dumps({"port": port, "token": token}))
        yield
    finally:
        address.unlink(missing_ok=True)
        await server.stop(None)


class LiveRosterAdmin(RosterAdmin):
    def __init__(self, fleet: Fleet) -> None:
        super().__init__(fleet.roster)
        self._fleet, self._hub = fleet, fleet.hub

    async def List(self, request: Everyone) -> SatelliteRows:
        listed = await super().List(request)
        listed.rows.extend(map(self._stock_row, self._fleet.stock))
        for applicant in self._fleet.waiting.applicants:
            wish = applicant.application
            said = {"name": wish.name, "room": wish.room or None, "version": wish.version}
            listed.rows.add(kind="waiting", health="waiting", address=applicant.link.address, **said)
        return listed

    async def Approve(self, request: Approval) -> SatelliteRow:
        room = request.placement.room if request.placement.HasField("room") else None
        return self._row(await self._fleet.waiting.approve(request.code, request.placement.name, room))

    async def Change(self, request: SatelliteChange) -> SatelliteRow:
        if self._stock(request.name):
            raise HelenError(f"{request.name} is a stock satellite. Change it on the device itself.")
        return await super().Change(request)

    async def Revoke(self, request: SatelliteName) -> SatelliteRow:
        if self._stock(request.name):
            raise HelenError(f"{request.name} is a stock satellite. Take it out of stock_satellites or --dial.")
        return await super().Revoke(request)

    async def Identify(self, request: SatelliteName) -> SatelliteRow:
        if stock := self._stock(request.name):
            origin, row = stock.origin_id, self._stock_row(stock)
        else:
            member = self._roster.named(request.name)
            origin, row = member_origin(member).id, self._row(member)
        if (room := self._hub.rooms.get(origin)) is None:
            raise HelenError(f"{row.name} is not connected. Check its power and its network.")
        if room.is_quiet:
            raise HelenError(f"It is quiet hours where {row.name} is, so it would not speak. Try again after them.")
        if self._hub.conversation.announcements.silence_at(room.origin):
            raise HelenError(f"Do not disturb is on where {row.name} is, so it would not speak. Turn that off first.")
        self._hub.conversation.announce(room.origin, REPLIES.say("this_is", name=stock.name if stock else row.name))
        return row

    def _stock(self, name: str) -> StockSatellite | None:
        return next((stock for stock in self._fleet.stock if stock.address == name), None)

    def _row(self, member: Member) -> SatelliteRow:
        row, fleet, origin = super()._row(member), self._fleet, member_origin(member).id
        if origin in self._hub.rooms:
            row.health = "deaf" if origin in self._hub.deaf else "ok"
        level = fleet.levels.get(member.id) if row.health == "ok" and not member.muted else None
        address, version = fleet.addresses.get(member.id), fleet.versions.get(member.id)
        row.MergeFrom(SatelliteRow(level_db=level, address=address, version=version))
        return row

    def _stock_row(self, stock: StockSatellite) -> SatelliteRow:
        health = "ok" if stock.origin_id in self._hub.rooms else "offline"
        return SatelliteRow(
            name=stock.address, room=stock.room, kind="stock", health=health, version=stock.version, address=stock.host
        )
