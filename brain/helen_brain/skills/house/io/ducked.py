"""Turns a room's media player down while someone speaks there."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from helen_brain.skills.house.io.connection import HouseConnection
from helen_brain.turns.tasks import Tasks


@asynccontextmanager
async def ducked(connection: HouseConnection, tasks: Tasks, player: str | None) -> AsyncIterator[None]:
    if not player or not connection.current:
        yield
        return
    ended = asyncio.Event()

    async def duck_until_ended() -> None:
        with connection.held() as house:
            if house:
                await house.duck(player)
                await ended.wait()
                await house.unduck(player)

    ducking = tasks.start(duck_until_ended())
    try:
        yield
    finally:
        ended.set()
        # A command about the volume must start from the restored level, but a slow player is not waited for.
        await asyncio.wait([ducking], timeout=0.15)
