"""One connection from Home Assistant, which carries one stage of one pipeline run."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

from wyoming.event import Event

from helen_brain.surfaces.rates import EVENTS
from helen_proto.framing import encode_frame, read_frame

Value = TypeVar("Value")
SILENCE_SECONDS = 10


class Connection:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self._limiter = EVENTS.limiter()

    async def receive(self) -> Event:
        async with asyncio.timeout(SILENCE_SECONDS):
            return await self._next()

    async def send(self, event: Event) -> None:
        self._writer.write(encode_frame(event))
        async with asyncio.timeout(SILENCE_SECONDS):
            await self._writer.drain()

    async def hang_up(self) -> None:
        """Waits for Home Assistant to close its end, and raises ConnectionError then."""
        while True:
            await self._next()

    def close(self) -> None:
        """Closing alone would wait for ever on a peer that does not read."""
        self._writer.close()
        if self._writer.transport.get_write_buffer_size():
            asyncio.get_running_loop().call_later(SILENCE_SECONDS, self._writer.transport.abort)

    async def _next(self) -> Event:
        if (event := await read_frame(self._reader)) is None:
            raise ConnectionResetError("Home Assistant closed the connection")
        await self._limiter.acquire()
        return event


async def while_reading(work: Coroutine[Any, Any, Value], reading: Coroutine[Any, Any, None]) -> Value:
    """The result of `work`, unless `reading`, which ends only by raising, does so first."""
    working, reader = asyncio.create_task(work), asyncio.create_task(reading)
    try:
        await asyncio.wait([working, reader], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            reader.result()
        return working.result()
    finally:
        working.cancel()
        reader.cancel()
        await asyncio.gather(working, reader, return_exceptions=True)
