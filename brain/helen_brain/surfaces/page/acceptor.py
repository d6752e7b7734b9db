"""Accepts the page's connections. They are counted before TLS or HTTP has spent any memory on them."""

import asyncio
import logging
import socket
import ssl
from dataclasses import dataclass

import structlog
from aiohttp import web

from helen_brain.surfaces.page import limits
from helen_brain.turns.tasks import Tasks

log = structlog.get_logger()
# aiohttp quotes a malformed request in its log, token and all. Our own faults are logged by `errors_as_json`.
NO_LOG = logging.Logger("page", logging.CRITICAL)

_MOST_BEING_REFUSED = 32  # past these, a connection is closed without a word
_REFUSAL_SECONDS, _HANDSHAKE_SECONDS, _LOOK_SECONDS = 2, 10, 0.25


@dataclass
class _Connection:
    socket: socket.socket
    address: str
    is_admitted: bool
    is_tls: bool
    transport: asyncio.Transport | None = None
    unsent: int = 0
    last_read: float = 0


class Acceptor:
    def __init__(self, server: web.Server) -> None:
        self._server, self._tasks = server, Tasks()
        self._refuser = web.Server(_refuse, keepalive_timeout=_REFUSAL_SECONDS, access_log=None, logger=NO_LOG)
        self._connections: list[_Connection] = []
        self._tasks.start(self._watch())

    def open(self, host: str, port: int, tls: ssl.SSLContext | None = None) -> int:
        """Gives the port. Raises OSError if it cannot be had."""
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
        listener.setblocking(False)
        self._tasks.start(self._accept(listener, tls)).add_done_callback(lambda _: listener.close())
        return int(listener.getsockname()[1])

    async def close(self) -> None:
        await self._tasks.close()
        await self._refuser.shutdown(0.1)

    async def _accept(self, listener: socket.socket, tls: ssl.SSLContext | None) -> None:
        while True:
            try:
                accepted, (address, *_) = await asyncio.get_running_loop().sock_accept(listener)
            except OSError as error:  # such as a lack of descriptors, which passes
                log.warning("page_accept_failed", reason=str(error))
                await asyncio.sleep(_LOOK_SECONDS)
                continue
            admitted = [other.address for other in self._still_open() if other.is_admitted]
            has_room = len(admitted) < limits.MOST_CONNECTIONS or tls is None  # a full network leaves loopback open
            is_admitted = has_room and admitted.count(address) < limits.MOST_FROM_ONE_ADDRESS
            if is_admitted or len(self._connections) - len(admitted) < _MOST_BEING_REFUSED:
                self._connections.append(connection := _Connection(accepted, address, is_admitted, bool(tls)))
                self._tasks.start(self._hand_over(connection, tls))
            else:
                accepted.close()
            await asyncio.sleep(0)  # or a queue of callers would keep the loop to itself

    async def _hand_over(self, connection: _Connection, tls: ssl.SSLContext | None) -> None:
        try:
            connection.transport, _ = await asyncio.get_running_loop().connect_accepted_socket(
                self._server if connection.is_admitted else self._refuser,
                connection.socket,
                ssl=tls,
                ssl_handshake_timeout=_HANDSHAKE_SECONDS if tls else None,
            )
        except OSError:
            return  # a failed handshake, which has closed the socket

    def _still_open(self) -> list[_Connection]:
        self._connections = [connection for connection in self._connections if connection.socket.fileno() != -1]
        return self._connections

    async def _watch(self) -> None:
        """Drop whoever has stopped reading. An orderly close would wait for them for ever."""
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            now = asyncio.get_running_loop().time()
            for connection in self._still_open():
                if connection.transport is None or (connection.is_tls and connection.transport.is_closing()):
                    continue  # TLS has its own limit on a close
                before, connection.unsent = connection.unsent, connection.transport.get_write_buffer_size()
                if not before or connection.unsent < before:
                    connection.last_read = now
                if connection.unsent > limits.MOST_UNSENT_BYTES or now - connection.last_read > limits.UNREAD_SECONDS:
                    log.warning("page_reader_dropped", address=connection.address, unsent=connection.unsent)
                    connection.transport.abort()


async def _refuse(_: web.BaseRequest) -> web.Response:
    most = f"{limits.MOST_FROM_ONE_ADDRESS} from one machine and {limits.MOST_CONNECTIONS} in all"
    response = web.json_response({"error": f"Too many connections: the limit is {most}. Close some."}, status=503)
    response.force_close()
    return response
