"""Wyoming connections: Helen's satellites dial the brain, and the brain dials stock ones."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import structlog
from pydantic import BaseModel, Field
from wyoming.error import Error
from wyoming.event import Event

from helen_brain.core.origin import Origin
from helen_brain.surfaces.rates import EVENTS, Rate
from helen_brain.surfaces.rooms.events import RunPipeline
from helen_brain.surfaces.rooms.hub import Hub
from helen_brain.turns.listening import Name
from helen_brain.turns.request import LONGEST_NAME
from helen_proto.framing import FrameError, encode_frame, read_frame
from helen_proto.link import DEAD_LINK_SECONDS, PING_SECONDS

log = structlog.get_logger()

REQUESTS = Rate(20, burst=40)
_REDIAL_SECONDS = 0.5
_STOCK_SILENCE_SECONDS = 12  # a stock satellite may be slow to answer while it plays


class _Introduction(BaseModel):
    name: Name
    area: str | None = Field(default=None, max_length=LONGEST_NAME)
    version: str | None = Field(default=None, max_length=LONGEST_NAME)


class Link:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, dead_after: float) -> None:
        self._reader, self._writer, self._dead_after = reader, writer, dead_after
        self._socket = writer.transport  # which stays beneath TLS, once that has started
        self._heard_at = 0.0
        self._events, self._requests = EVENTS.limiter(), REQUESTS.limiter()
        self.address: str = (writer.get_extra_info("peername") or ["unknown"])[0]

    async def send(self, event: Event) -> None:
        # The reading side notices a lost link, and closes the room.
        if not self._socket.is_closing():
            self._writer.write(encode_frame(event))
            try:
                async with asyncio.timeout(self._dead_after):
                    await self._writer.drain()
            except OSError:  # which covers a peer that has stopped reading
                self.abort()

    async def receive(self) -> Event:
        async with asyncio.timeout(self._dead_after):
            event = await read_frame(self._reader)
        if event is None:
            raise ConnectionError("the satellite closed the link")
        await (self._requests if event.type == "run-pipeline" else self._events).acquire()
        self._heard_at = asyncio.get_running_loop().time()
        return event

    async def introduction(self) -> _Introduction:
        async with asyncio.timeout(self._dead_after):
            while (event := await self.receive()).type != "info":
                pass
        return _Introduction.model_validate(event.data.get("satellite"))

    async def serve(
        self, hub: Hub, origin: Origin, *, is_stock: bool = False, is_muted: Callable[[], bool] = lambda: False
    ) -> None:
        with self.pinging(is_stock=is_stock):
            async with hub.attach(origin, self.send, is_stock=is_stock) as room:
                log.info("satellite_connected", satellite=origin.id, room=origin.room)
                try:
                    while hub.rooms.get(origin.id) is room:
                        event = await self.receive()
                        if event.type == "ping":
                            await self.send(Event("pong", event.data))
                        elif event.type != "played" and is_muted():  # it has not heard of the muting yet
                            await self._turn_away(event)
                        elif hub.rooms.get(origin.id) is room:
                            room.handle(event)
                except (FrameError, ValueError) as error:
                    await self.send(Error(lost_because(error), "bad-frame").event())
                    raise

    @contextmanager
    def pinging(self, *, is_stock: bool = False) -> Iterator[None]:
        pings = asyncio.create_task(self._ping(is_stock))
        try:
            yield
        finally:
            pings.cancel()

    @contextmanager
    def closing(self) -> Iterator[None]:
        try:
            yield
        finally:
            self.abort()

    def abort(self) -> None:
        """Audio that is still queued goes no further, and a dead peer is not waited for."""
        self._socket.abort()

    async def _turn_away(self, event: Event) -> None:
        if event.type == "run-pipeline":
            await self.send(
                Event("not-handled", {"turn": RunPipeline.model_validate(event.data).turn, "reason": "muted"})
            )

    async def _ping(self, is_stock: bool) -> None:
        while True:
            # An old stock satellite ignores a ping, but any will describe itself.
            is_mute = asyncio.get_running_loop().time() - self._heard_at > 2 * PING_SECONDS
            await self.send(Event("describe" if is_stock and is_mute else "ping"))
            await asyncio.sleep(PING_SECONDS)


@dataclass
class StockSatellite:
    host: str
    port: int
    # As it last described itself.
    name: str | None = None
    room: str | None = None
    version: str | None = None

    @property
    def address(self) -> str:
        return f"{self.host}:{self.port}"

    @property
    def origin_id(self) -> str:
        return f"stock:{self.address}"

    async def serve(self, hub: Hub) -> None:
        """For ever. Only a change is logged, not each retry."""
        loss_is_logged = False
        while True:
            try:
                async with asyncio.timeout(DEAD_LINK_SECONDS):
                    link = Link(*await asyncio.open_connection(self.host, self.port), _STOCK_SILENCE_SECONDS)
                with link.closing():
                    await link.send(Event("describe"))
                    said = await link.introduction()
                    self.name, self.room, self.version = said.name, said.area or None, said.version
                    await link.send(Event("run-satellite"))
                    loss_is_logged = False
                    await link.serve(hub, Origin(self.origin_id, self.room), is_stock=True)
            except (OSError, ValueError) as error:
                if not loss_is_logged:
                    log.warning("satellite_lost", satellite=self.address, reason=lost_because(error))
                loss_is_logged = True
            await asyncio.sleep(_REDIAL_SECONDS)


def lost_because(error: Exception) -> str:
    return "it stopped answering" if isinstance(error, TimeoutError) else " ".join(str(error).split())[:200]
