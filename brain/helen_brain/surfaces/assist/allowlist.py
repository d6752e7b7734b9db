"""Who may connect. Wyoming has no credentials, so the address is all that there is to go by."""

import asyncio
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address

import structlog

log = structlog.get_logger()
_LOOK_UP_AGAIN_SECONDS = 30


class Allowlist:
    def __init__(self, host: str) -> None:
        self._host = host
        self._addresses: set[IPv4Address | IPv6Address] = set()

    @property
    def listen_on(self) -> str | None:
        """None stands for every interface."""
        if not self._addresses or not all(address.is_loopback for address in self._addresses):
            return None
        return "127.0.0.1" if any(address.version == 4 for address in self._addresses) else "::1"

    def admits(self, peer: str) -> bool:
        return _address(peer) in self._addresses

    async def look_up(self) -> None:
        """A name that no longer resolves admits nobody, since its old address may now be another machine's."""
        try:
            found = await asyncio.get_running_loop().getaddrinfo(self._host, None, type=socket.SOCK_STREAM)
        except (OSError, UnicodeError) as error:
            log.warning("assist_host_unknown", host=self._host, reason=str(error))
            found = []
        self._addresses = {_address(str(where[0])) for *_, where in found}

    async def follow_name(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_UP_AGAIN_SECONDS)
            await self.look_up()


def _address(text: str) -> IPv4Address | IPv6Address:
    return ip_address(text.partition("%")[0])
