"""Opens the brain to its rooms."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager

import grpc

from helen_brain.adapters.credentials_roster import open_roster
from helen_brain.app.brain import Brain
from helen_brain.app.status import Status
from helen_brain.errors import HelenError
from helen_brain.settings import split_address
from helen_brain.surfaces.pairing.audio_port import AudioPort
from helen_brain.surfaces.pairing.fleet import Fleet
from helen_brain.surfaces.pairing.live_roster_admin import serve_roster_admin
from helen_brain.surfaces.rooms.hub import Hub
from helen_brain.surfaces.rooms.wyoming_links import StockSatellite
from helen_brain.surfaces.satellite_control import SatelliteControl
from helen_brain.turns.tasks import Tasks
from helen_proto.control_pb2_grpc import add_SatellitesServicer_to_server
from helen_proto.link import DEAD_LINK_SECONDS, SERVER_OPTIONS

LOOPBACK = "127.0.0.1"
_CONTROL_LIMITS = [
    ("grpc.server_handshake_timeout_ms", int(DEAD_LINK_SECONDS * 1000)),
    ("grpc.max_allowed_incoming_connections", 256),
    ("grpc.max_concurrent_streams", 4),
    ("grpc.max_receive_message_length", 4096),
]


@asynccontextmanager
async def serve_rooms(hub: Hub, stock: Sequence[tuple[str, int]]) -> AsyncIterator[tuple[int, int]]:
    """Gives the audio and control ports. `stock` adds to the stock satellites in the settings."""
    network, links = hub.status.settings.network, Tasks()
    addresses = dict.fromkeys([*map(split_address, network.stock_satellites), *stock])
    async with AsyncExitStack() as stack:
        roster = stack.enter_context(open_roster(hub.status.home))
        fleet = Fleet(hub, roster, [StockSatellite(*address) for address in addresses])
        own = roster.authority.for_brain()
        audio_links = AudioPort(fleet, own)
        mutual = grpc.ssl_server_credentials([(own.key, own.certificate)], own.authority, True)

        def connected(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            links.start(audio_links.answer(reader, writer))

        stack.push_async_callback(links.close)
        control = grpc.aio.server(options=[*SERVER_OPTIONS, *_CONTROL_LIMITS])
        add_SatellitesServicer_to_server(SatelliteControl(fleet), control)
        try:
            audio = await asyncio.start_server(connected, str(network.listen), network.audio_port)
            stack.callback(audio.close)
            control_port = control.add_secure_port(f"{network.listen}:{network.control_port}", mutual)
        except (OSError, RuntimeError) as error:
            raise HelenError(
                f"Port {network.audio_port} or {network.control_port} is in use, or {network.listen} is not this "
                "machine's. Stop the other program, or set audio_port, control_port or listen under [network] in "
                "helen.toml."
            ) from error
        await control.start()
        stack.push_async_callback(control.stop, None)
        await stack.enter_async_context(serve_roster_admin(fleet))
        audio_port = audio.sockets[0].getsockname()[1]
        if not network.listen.is_loopback:
            from helen_brain.surfaces.pairing.advert import advertise

            links.start(advertise(network.listen, audio_port, control_port))
        for satellite in fleet.stock:
            links.start(satellite.serve(hub))
        yield audio_port, control_port


@asynccontextmanager
async def open_hub(brain: Brain) -> AsyncIterator[Hub]:
    hub = Hub(brain.conversation, Status(brain), brain)
    try:
        yield hub
    finally:
        await hub.close()
