"""Serves the page and the HTTP API on loopback, and over HTTPS if the owner names hosts for it."""

import json
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path

from aiohttp import web

from helen_brain.adapters.tokens import Tokens, page_address
from helen_brain.errors import HelenError
from helen_brain.home import write_private
from helen_brain.surfaces.page import limits
from helen_brain.surfaces.page.acceptor import NO_LOG, Acceptor
from helen_brain.surfaces.page.api import Api, flushing
from helen_brain.surfaces.page.feed import Feed
from helen_brain.surfaces.page.guard import Guard, add_headers, errors_as_json, own_site_only
from helen_brain.surfaces.page.https import open_https
from helen_brain.surfaces.page.links import Links
from helen_brain.surfaces.page.overview import Overview
from helen_brain.surfaces.page.retention import expire_history
from helen_brain.surfaces.page.voice import serve_voice
from helen_brain.surfaces.page.workspace import WorkspaceApi
from helen_brain.surfaces.rooms.hub import Hub
from helen_brain.surfaces.server import LOOPBACK
from helen_brain.turns.tasks import Tasks

_STATIC = Path(__file__).with_name("static")


@asynccontextmanager
async def serve_page(hub: Hub) -> AsyncIterator[Links]:
    brain, tasks = hub.brain, Tasks()
    guard, overview = Guard(Tokens(brain.home)), Overview(hub)
    feed, port = Feed(brain, overview), brain.settings.network.page_port
    app = _application(hub, guard, feed, overview)
    runner = web.AppRunner(
        app,
        access_log=None,
        logger=NO_LOG,
        shutdown_timeout=0.1,
        keepalive_timeout=limits.IDLE_SECONDS,
        auto_decompress=False,
    )
    async with AsyncExitStack() as stack:
        brain.engine.scribe.watchers.add(feed.note)
        stack.callback(brain.engine.scribe.watchers.discard, feed.note)
        brain.administration.on_erased.add(feed.start_over)
        stack.callback(brain.administration.on_erased.discard, feed.start_over)
        brain.workspace.on_change.add(feed.note_workspace)
        stack.callback(brain.workspace.on_change.discard, feed.note_workspace)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        assert runner.server is not None
        acceptor = Acceptor(runner.server)
        stack.push_async_callback(acceptor.close)
        try:
            url = f"http://{LOOPBACK}:{acceptor.open(LOOPBACK, port)}"
        except OSError as error:
            raise HelenError(
                f"The page cannot use port {port}. Stop the program that has it, "
                "or set page_port under [network] in helen.toml."
            ) from error
        network = brain.settings.network
        guard.links.urls = [url, open_https(acceptor, brain.home, network)] if network.page_hosts else [url]
        write_private(page_address(brain.home), json.dumps({"url": url, "key": guard.links_key}))
        stack.callback(page_address(brain.home).unlink, missing_ok=True)
        tasks.start(expire_history(brain, feed))
        stack.push_async_callback(tasks.close)
        yield guard.links


def _application(hub: Hub, guard: Guard, feed: Feed, overview: Overview) -> web.Application:
    own_site = own_site_only(hub.brain.settings.network.page_hosts)
    app = web.Application(
        middlewares=[errors_as_json, flushing(hub.brain.journal), own_site, guard.within_limits],
        client_max_size=limits.MOST_BODY_BYTES,
    )
    app.on_response_prepare.append(add_headers)
    app.add_routes(
        [
            web.get("/", _index),
            web.static("/static", _STATIC),
            web.post("/api/links", guard.make_links),
            web.delete("/api/links", guard.discard_link),
            web.post("/api/session", guard.sign_in),
            web.get("/api/live", guard.socket(feed.serve)),
            web.get("/api/voice", guard.socket(partial(serve_voice, hub))),
            *Api(hub, guard, feed, overview).routes(),
            *WorkspaceApi(hub.brain, guard).routes(),
        ]
    )
    return app


async def _index(_: web.Request) -> web.FileResponse:
    return web.FileResponse(_STATIC / "index.html")
