"""The gRPC stream that each satellite holds beside its audio."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

import grpc

from helen_brain.adapters.credentials_roster import Member
from helen_brain.core.origin import Origin
from helen_brain.surfaces.pairing.fleet import Fleet, member_origin
from helen_brain.surfaces.rates import Rate
from helen_proto.control_pb2 import Cancelled, FromSatellite, RoomRules, Silence, ToSatellite
from helen_proto.control_pb2_grpc import SatellitesServicer
from helen_proto.link import DEAD_LINK_SECONDS

Context = grpc.aio.ServicerContext[Any, Any]
CONTROL_MESSAGES = Rate(200, burst=200)


class SatelliteControl(SatellitesServicer):
    def __init__(self, fleet: Fleet) -> None:
        self._fleet, self._hub = fleet, fleet.hub

    async def Attend(self, messages: AsyncIterator[FromSatellite], context: Context) -> None:
        (satellite_id,) = context.auth_context()["x509_common_name"]
        if member := self._fleet.roster.members.get(satellite_id.decode()):
            with suppress(ConnectionError):
                async with self._fleet.while_unchanged(member):
                    await self._attend(member, aiter(messages), context)
                    return
        await context.abort(grpc.StatusCode.PERMISSION_DENIED, "This satellite has been revoked or moved.")

    async def _attend(self, member: Member, messages: AsyncIterator[FromSatellite], context: Context) -> None:
        hello = await anext(messages, None)
        if hello is None or not hello.HasField("hello"):
            await context.abort(grpc.StatusCode.INVALID_ARGUMENT, "The first message must be a Hello.")
        satellite = member_origin(member).id
        outbox: asyncio.Queue[ToSatellite] = asyncio.Queue(64)
        told: RoomRules | None = None
        limiter = CONTROL_MESSAGES.limiter()

        def post(message: ToSatellite) -> None:
            with suppress(asyncio.QueueFull):  # a satellite so far behind is about to be dropped
                outbox.put_nowait(message)

        def silence(turn: str) -> None:
            post(ToSatellite(silence=Silence(turn=turn)))

        def tell_rules() -> None:
            nonlocal told
            if (current := self._fleet.roster.members.get(member.id)) and (rules := self._rules(current)) != told:
                told = rules
                post(ToSatellite(rules=rules))

        async def deliver() -> None:
            # The rules tell a satellite that it is ready, and its audio link may connect a moment after this one.
            with suppress(TimeoutError):
                async with asyncio.timeout(DEAD_LINK_SECONDS):
                    await self._hub.room_for(Origin(satellite))
            while True:
                await context.write(await outbox.get())

        tell_rules()
        self._hub.silencers[satellite] = silence
        delivering = asyncio.create_task(deliver())
        try:
            with self._fleet.watching(tell_rules):
                async for message in messages:
                    await limiter.acquire()
                    if message.HasField("cancel"):
                        self._hub.cancel(satellite, message.cancel.turn, message.cancel.heard_ms)
                        post(ToSatellite(cancelled=Cancelled(turn=message.cancel.turn)))
                    elif message.HasField("health"):
                        self._hub.report_hearing(satellite, message.health.can_hear)
                    elif message.HasField("level"):
                        self._fleet.levels[member.id] = message.level.dbfs
                        tell_rules()  # the settings may have been reloaded
        finally:
            delivering.cancel()
            if self._hub.silencers.get(satellite) is silence:
                del self._hub.silencers[satellite]

    def _rules(self, member: Member) -> RoomRules:
        by_speech = self._hub.status.rules(member_origin(member)).interrupt == "speech"
        return RoomRules(
            interrupt_by_speech=by_speech, muted=member.muted, volume=member.volume, name=member.name, room=member.room
        )
