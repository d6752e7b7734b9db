"""The audio port. A certificate on the roster leads to a room; no certificate leads only to the waiting room."""

import asyncio
import ssl
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import structlog
from wyoming.error import Error
from wyoming.event import Event

from helen_brain.adapters.credentials_roster import Member
from helen_brain.surfaces.pairing.fleet import ChangedError, Fleet, member_origin
from helen_brain.surfaces.rooms.wyoming_links import Link, lost_because
from helen_proto.credential import Credential
from helen_proto.link import DEAD_LINK_SECONDS

log = structlog.get_logger()
MOST_HANDSHAKES = 64


class AudioPort:
    def __init__(self, fleet: Fleet, credential: Credential) -> None:
        self._fleet = fleet
        self._handshakes: dict[asyncio.Timeout, str] = {}  # each one's deadline and address, oldest first
        self._links: dict[str, Link] = {}  # by member id
        self._tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self._tls.minimum_version, self._tls.verify_mode = ssl.TLSVersion.TLSv1_3, ssl.CERT_OPTIONAL
        self._tls.num_tickets = 0
        self._tls.load_cert_chain(fleet.roster.authority.brain_file)
        self._tls.load_verify_locations(cadata=credential.authority.decode())

    async def answer(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        link = Link(reader, writer, DEAD_LINK_SECONDS)
        # A stranger is not logged, or anyone on the network could fill the log.
        with suppress(OSError, ValueError), link.closing():
            async with self._handshake(link.address):
                await writer.start_tls(self._tls)
                certificate = writer.get_extra_info("peercert")
                first = await link.receive()
            if not certificate:
                await self._fleet.waiting.hold(link, first)
            elif member := self._fleet.roster.members.get(certificate["subject"][0][0][1]):
                await self._serve(link, member, first)
            else:
                await link.send(Error("this satellite's credential has been revoked", "revoked").event())

    async def _serve(self, link: Link, member: Member, introduction: Event) -> None:
        fleet, said = self._fleet, introduction.data.get("satellite")
        fleet.note_arrival(member, link.address, said.get("version") if isinstance(said, dict) else None)
        if earlier := self._links.get(member.id):
            earlier.abort()
        self._links[member.id] = link
        try:
            async with fleet.while_unchanged(member):
                await link.serve(fleet.hub, member_origin(member), is_muted=lambda: fleet.is_muted(member))
        except ChangedError:
            log.info("satellite_moved_or_revoked", satellite=member.name)
        except (OSError, ValueError) as error:
            log.warning("satellite_lost", satellite=member.name, reason=lost_because(error))
        finally:
            if self._links.get(member.id) is link:
                del self._links[member.id]

    @asynccontextmanager
    async def _handshake(self, address: str) -> AsyncIterator[None]:
        """When there are too many, the busiest address loses its oldest, so a flood cannot shut a satellite out."""
        if len(self._handshakes) >= MOST_HANDSHAKES:
            ((busiest, _),) = Counter(self._handshakes.values()).most_common(1)
            oldest = next(deadline for deadline, other in self._handshakes.items() if other == busiest)
            del self._handshakes[oldest]
            if not oldest.expired():
                oldest.reschedule(0)
        async with asyncio.timeout(DEAD_LINK_SECONDS) as deadline:
            self._handshakes[deadline] = address
            try:
                yield
            finally:
                self._handshakes.pop(deadline, None)
