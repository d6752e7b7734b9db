"""Opens the brain to the `helen` command, on this machine only."""

import asyncio
import json
import os
import secrets
import signal
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, nullcontext, suppress

import grpc

from helen_brain.app.controls import Controls
from helen_brain.errors import HelenError
from helen_brain.home import write_private
from helen_brain.surfaces.admin import Admin
from helen_brain.surfaces.operator import Operator
from helen_brain.surfaces.rooms.hub import Hub
from helen_brain.turns.tasks import Tasks
from helen_proto.link import SERVER_OPTIONS
from helen_proto.operator_pb2_grpc import add_AdminServicer_to_server, add_OperatorServicer_to_server

MOST_MESSAGE_BYTES = 8 * 1024 * 1024
MOST_CALLS = 256


@asynccontextmanager
async def serve_operator(hub: Hub, *, is_embedded: bool) -> AsyncIterator[None]:
    """On a port of its own choosing, which the address file gives to the owner's commands with a token."""
    token, address = secrets.token_urlsafe(), hub.status.home.address
    server = grpc.aio.server(
        options=[*SERVER_OPTIONS, ("grpc.max_receive_message_length", MOST_MESSAGE_BYTES)],
        maximum_concurrent_rpcs=MOST_CALLS,
    )
    add_OperatorServicer_to_server(Operator(hub, token), server)
    add_AdminServicer_to_server(admin := Admin(hub, token), server)
    port = server.add_insecure_port("127.0.0.1:0")
    await server.start()
    if not is_embedded:
        hub.controls.start_work()
    try:
        with nullcontext() if is_embedded else _reloading_on_hangup(hub.controls):
            write_private(address, json.dumps({"port": port, "token": token, "is_embedded": is_embedded}))
            yield
    finally:
        admin.is_closing = True
        address.unlink(missing_ok=True)
        await server.stop(grace=30 if is_embedded else 0.2)  # another command may be using this one's brain


@contextmanager
def _reloading_on_hangup(controls: Controls) -> Iterator[None]:
    """A terminal that closes sends the same signal, and that still ends the brain, unless it is under nohup."""
    loop, tasks = asyncio.get_running_loop(), Tasks()
    ends_with_terminal = os.isatty(0) and signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN

    async def reload() -> None:
        with suppress(HelenError):  # it has been logged
            await controls.reload()

    def hung_up() -> None:
        if ends_with_terminal and not os.isatty(0):
            signal.raise_signal(signal.SIGTERM)
        else:
            tasks.start(reload())

    loop.add_signal_handler(signal.SIGHUP, hung_up)
    try:
        yield
    finally:
        loop.remove_signal_handler(signal.SIGHUP)
