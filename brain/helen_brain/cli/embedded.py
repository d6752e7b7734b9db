"""A brain on a thread of the command's own process. It serves no rooms."""

import asyncio
import logging
import threading
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager

from helen_brain.adapters.telemetry import start_logging
from helen_brain.app.brain import open_brain
from helen_brain.home import Home
from helen_brain.settings import load_settings
from helen_brain.surfaces.operator_server import serve_operator
from helen_brain.surfaces.server import open_hub


@contextmanager
def embedded_brain(home: Home, *, stays: bool) -> Iterator[None]:
    settings = load_settings(home)
    start_logging(logging.ERROR)
    started: Future[None] = Future()
    stop: Future[None] = Future()

    async def serve() -> None:
        try:
            async with open_brain(home, settings) as brain, open_hub(brain) as hub:
                brain.engine.personas.notes_ready = brain.tasks.start(brain.corpus.refresh())
                if stays:
                    brain.tasks.start(brain.scheduler.run())
                    brain.tasks.start(brain.corpus.watch())
                async with serve_operator(hub, is_embedded=True):
                    started.set_result(None)
                    await asyncio.wrap_future(stop)
        except Exception as error:
            if started.done():
                raise
            started.set_exception(error)

    thread = threading.Thread(target=lambda: asyncio.run(serve()), name="brain", daemon=True)
    thread.start()
    try:
        started.result()
        yield
    finally:
        stop.set_result(None)
        thread.join()
