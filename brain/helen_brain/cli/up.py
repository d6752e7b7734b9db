"""`helen up`."""

import asyncio
import gc
import logging
import os
import signal
import socket
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import structlog

from helen_brain.adapters.heap import HeapTrimmer
from helen_brain.adapters.telemetry import LossySink, start_logging
from helen_brain.app.brain import Brain, open_brain
from helen_brain.app.retention import expire_history
from helen_brain.errors import HelenError
from helen_brain.home import Home
from helen_brain.settings import Settings, load_settings, split_address
from helen_brain.surfaces.assist import serve_assist
from helen_brain.surfaces.operator_server import serve_operator
from helen_brain.surfaces.page.https import authority_file, authority_fingerprint
from helen_brain.surfaces.page.server import serve_page
from helen_brain.surfaces.server import open_hub, serve_rooms

log = structlog.get_logger()
_WAIT_FOR_LOCK_SECONDS = 3


def run_up(models: str | None, dial: list[str]) -> None:
    home, stock = Home.find(), [_address(text) for text in dial]
    home.create()
    settings = load_settings(home, models)
    start_logging(logging.INFO)
    with suppress(asyncio.CancelledError):
        with _sole_use(home):
            _check_ports(settings)
            asyncio.run(_serve(home, settings, stock))
        os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])  # nothing less ends a thread in native code


async def _serve(home: Home, settings: Settings, stock: list[tuple[str, int]]) -> None:
    """Returns only when a model has hung."""
    if task := asyncio.current_task():
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    async with open_brain(home, settings) as brain, open_hub(brain) as hub:
        if faults := await brain.preloader.load_models():
            LossySink(sys.stderr.fileno()).msg("\n".join(f"warning: {fault}" for fault in faults))
        async with (
            serve_rooms(hub, stock) as ports,
            serve_operator(hub, is_embedded=False),
            serve_page(hub) as links,
            serve_assist(hub) as assist,
        ):
            if assist:
                hub.other_origins = assist.devices.origins
            brain.revocation.ended_at_start = ""  # it is in the history, and is no later revocation's doing
            brain.tasks.start(brain.scheduler.run())
            brain.tasks.start(expire_history(brain))
            brain.tasks.start(_follow_notes(brain))
            brain.engine.writer.watchers.add(HeapTrimmer().note)
            gc.freeze()  # all that is loaded by now stays, and a full collection would pause a turn to find that out
            _say_ready(home, settings, ports, links.fresh())
            await brain.models.until_hung(lambda: 2 * brain.settings.stall_seconds)
            log.error("restarting", reason="a model has hung")


def _check_ports(settings: Settings) -> None:
    """Now, since a first start takes minutes to reach the point where it opens them."""
    for key in ("audio_port", "control_port", "page_port"):
        try:
            socket.create_server(("127.0.0.1", port := getattr(settings.network, key))).close()
        except OSError as error:
            raise HelenError(
                f"Port {port}: {error.strerror}. Stop the program on it, or set {key} under [network] in helen.toml."
            ) from error


def _say_ready(home: Home, settings: Settings, ports: tuple[int, int], links: list[str]) -> None:
    link, *over_https = links
    listen = settings.network.listen
    reach = ' (to reach other machines, set listen = "0.0.0.0" under [network])' if listen.is_loopback else ""
    lines = [f"ready: satellites on {listen}:{ports[0]} and :{ports[1]}{reach}, home {home.root}, page {link}"]
    for secure in over_https:
        lines.append(f"https: {secure}, trust {authority_file(home)}, SHA-256 {authority_fingerprint(home)}")
    LossySink(sys.stdout.fileno()).msg("\n".join(lines))  # it may be the same stuck pipe as the log


async def _follow_notes(brain: Brain) -> None:
    await brain.corpus.refresh()
    status = brain.corpus.status()
    for fault in filter(None, [status.failure, *status.skipped]):
        log.warning("notes_fault", reason=str(fault))
    await brain.corpus.watch()


@contextmanager
def _sole_use(home: Home) -> Iterator[None]:
    deadline = time.monotonic() + _WAIT_FOR_LOCK_SECONDS
    while time.monotonic() < deadline:
        with home.claim() as claimed:
            if claimed:
                yield
                return
        time.sleep(0.1)
    raise HelenError(f"Another `helen up` or `helen chat` is using {home.root}. Stop it, or set another HELEN_HOME.")


def _address(text: str) -> tuple[str, int]:
    try:
        return split_address(text)
    except ValueError as error:
        raise HelenError(f"--dial {text} is not an address. Give HOST:PORT, such as kitchen.local:10700.") from error
