"""The port that Home Assistant connects to. A connection's first event says which stage it wants."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress

import structlog
from wyoming.error import Error

from helen_brain.errors import HelenError
from helen_brain.surfaces.assist.allowlist import Allowlist
from helen_brain.surfaces.assist.announcing import Announcing
from helen_brain.surfaces.assist.connection import Connection
from helen_brain.surfaces.assist.description import describe
from helen_brain.surfaces.assist.devices import Devices
from helen_brain.surfaces.assist.handling import Handler
from helen_brain.surfaces.assist.hearing import hear
from helen_brain.surfaces.assist.speech import TextToSpeech
from helen_brain.surfaces.listeners import subscribed
from helen_brain.surfaces.rooms.hub import Hub
from helen_brain.turns.tasks import Tasks
from helen_proto.framing import FrameError

log = structlog.get_logger()

MOST_CONNECTIONS = 32
LONGEST_CONNECTION_SECONDS = 300


class Service:
    def __init__(self, hub: Hub, allowlist: Allowlist) -> None:
        self._hub, self._allowlist = hub, allowlist
        self.port = 0
        self.tasks, self.devices, self._speech = (
            Tasks(),
            Devices(hub),
            TextToSpeech(hub.conversation.speech, hub.status),
        )
        self.announcing = Announcing(hub, self.devices, self._speech, self.tasks)
        self._handler = Handler(hub, self.devices, self._speech, self.tasks)
        self._connections: set[asyncio.Task[None]] = set()
        self._last_refused = ""

    def connected(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        peer = writer.get_extra_info("peername")
        is_admitted = bool(peer) and self._allowlist.admits(peer[0])
        if is_admitted and len(self._connections) < MOST_CONNECTIONS:
            self._connections.add(task := self.tasks.start(self._serve(reader, writer)))
            task.add_done_callback(self._connections.discard)
            return
        writer.transport.abort()
        if peer and peer[0] != self._last_refused:
            self._last_refused = peer[0]
            log.warning("assist_refused", peer=peer[0], reason="too many at once" if is_admitted else "not the host")

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        connection = Connection(reader, writer)
        with closing(connection), suppress(OSError):  # which covers a timeout
            async with asyncio.timeout(LONGEST_CONNECTION_SECONDS):
                try:
                    await self._run_stage(connection)
                except (HelenError, FrameError, ValueError) as error:
                    reason = "Helen could not read that event." if isinstance(error, ValueError) else str(error)
                    log.warning("assist_stage_failed", reason=reason)
                    await connection.send(Error(reason).event())
                    if isinstance(error, FrameError):
                        return
                # Closing with audio unread would reset the connection, and could lose the answer.
                while True:
                    await connection.receive()

    async def _run_stage(self, connection: Connection) -> None:
        while (event := await connection.receive()).type == "describe":
            await connection.send(describe(self._hub.status.cast))
        match event.type:
            case "transcribe" | "audio-start":
                await hear(self._hub.conversation, self.devices, connection)
            case "transcript":
                await self._handler.answer(connection, event)
            case "synthesize" | "synthesize-start":
                await self._speech.speak(connection, event)
            case _:
                raise HelenError("Helen offers speech-to-text, conversation and text-to-speech, and nothing else.")


@asynccontextmanager
async def serve_assist(hub: Hub) -> AsyncIterator[Service | None]:
    """Gives None, and opens nothing, unless the settings have an [assist] table."""
    if (settings := hub.status.settings.assist) is None:
        yield None
        return
    allowlist = Allowlist(settings.host)
    await allowlist.look_up()
    service = Service(hub, allowlist)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(service.tasks.close)
        try:
            server = await asyncio.start_server(service.connected, allowlist.listen_on, settings.port)
        except OSError as error:
            raise HelenError(
                f"Port {settings.port} is in use. Stop the other program, or set port under [assist] in helen.toml."
            ) from error
        stack.callback(server.close)
        service.port = server.sockets[0].getsockname()[1]
        service.tasks.start(allowlist.follow_name())
        stack.enter_context(subscribed(hub.conversation.announcements.listeners, service.announcing.announce))
        stack.enter_context(subscribed(service.devices.house.watchers, service.announcing.hush_on_wake))
        log.info("assist_offered", host=settings.host, port=service.port)
        yield service
