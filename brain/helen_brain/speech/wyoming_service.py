"""One question to a Wyoming service. Each has a connection of its own, since the protocol cannot cancel."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from typing import Any

from wyoming.event import Event
from wyoming.info import Describe

from helen_brain.errors import HelenError
from helen_proto.framing import FrameError, encode_frame, read_frame

NextEvent = Callable[..., Awaitable[Event]]
_CONNECT_SECONDS = 3


class WyomingService:
    def __init__(self, setting: str, address: str, seconds: float) -> None:
        self._setting, self._address, self._seconds = setting, address, seconds

    def fault(self, what: str, remedy: str = "Check that service") -> HelenError:
        return HelenError(
            f"The speech {self._setting} at {self._address} {what}. "
            f"{remedy}, or change speech.{self._setting} in helen.toml."
        )

    async def installed(self, domain: str, kind: str) -> list[str]:
        """The names of its "asr" "models" or of its "tts" "voices"."""
        async with self.asked([Describe().event()]) as next_event:
            programs: list[dict[str, Any]] = (await next_event("info")).data.get(domain) or []
            items = [item for program in programs for item in program.get(kind) or []]
            return [str(item["name"]) for item in items if item.get("installed")]

    @asynccontextmanager
    async def asked(self, events: Iterable[Event]) -> AsyncIterator[NextEvent]:
        """Gives a function that waits for an event of the types named. Read its data inside the block."""
        reader, writer = await self._connect()

        async def next_event(*types: str) -> Event:
            while event := await read_frame(reader):
                if event.type in types:
                    return event
                if event.type == "error":
                    raise self.fault(f"failed: {' '.join(str(event.data.get('text')).split())[:200].rstrip('.')}")
            raise ConnectionResetError

        try:
            async with asyncio.timeout(self._seconds):
                writer.write(b"".join(map(encode_frame, events)))
                yield next_event
        except TimeoutError:
            raise self.fault(f"gave no answer in {self._seconds:g} seconds") from None
        except (FrameError, KeyError, TypeError, AttributeError, ValueError) as error:
            raise self.fault("sent something that is not a Wyoming answer") from error
        except OSError as error:
            raise self.fault("hung up before it had answered") from error
        finally:
            writer.transport.abort()  # closing would wait for a hung service to read what is still unsent

    async def _connect(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        host, _, port = self._address.removeprefix("tcp://").rpartition(":")
        try:
            async with asyncio.timeout(_CONNECT_SECONDS):
                return await asyncio.open_connection(host.strip("[]"), int(port))
        except (OSError, OverflowError, ValueError) as error:
            raise self.fault("cannot be reached", "Start it") from error
