"""Serves the page and the HTTP API on loopback, and over HTTPS if the owner names hosts for it."""

import json
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from helen_brain.adapters.tokens import Tokens, page_address
from helen_brain.errors import HelenError
from helen_brain.home import write_private
from helen_brain.surfaces.listeners import subscribed
from helen_brain.surfaces.page import limits
from helen_brain.surfaces.page.acceptor import NO_LOG, Acceptor
from helen_brain.surfaces.page.api import Api
from helen_brain.surfaces.page.feed import Feed
from helen_brain.surfaces.page.guard import Guard, add_headers, errors_as_json, own_site_only
from helen_brain.surfaces.page.https import open_https
from helen_brain.surfaces.page.links import Links
from helen_brain.surfaces.page.overview import Overview
from helen_brain.surfaces.page.voice import serve_voice
from helen_brain.surfaces.page.workspace import WorkspaceApi
from helen_brain.surfaces.rooms.hub import Hub
from helen_brain.surfaces.server import LOOPBACK
from helen_brain.turns.conversation import Conversation

_STATIC = Path(__file__).with_name("static")


@asynccontextmanager
async def serve_page(hub: Hub) -> AsyncIterator[Links]:
    status = hub.status
    guard, overview = Guard(Tokens(status.home)), Overview(hub)
    feed, port = Feed(hub, overview), status.settings.network.page_port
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
        stack.enter_context(subscribed(status.on_turn, feed.note))
        stack.enter_context(subscribed(status.on_erased, feed.start_over))
        stack.enter_context(subscribed(status.on_workspace, feed.note_workspace))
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
        network = status.settings.network
        guard.links.urls = [url, open_https(acceptor, status.home, network)] if network.page_hosts else [url]
        write_private(page_address(status.home), json.dumps({"url": url, "key": guard.links_key}))
        stack.callback(page_address(status.home).unlink, missing_ok=True)
        yield guard.links


def _application(hub: Hub, guard: Guard, feed: Feed, overview: Overview) -> web.Application:
    own_site = own_site_only(hub.status.settings.network.page_hosts)
    app = web.Application(
        middlewares=[errors_as_json, _flushing(hub.conversation), own_site, guard.within_limits],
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
            *WorkspaceApi(hub, guard).routes(),
        ]
    )
    return app


def _flushing(conversation: Conversation) -> Middleware:
    """What a reply shows of a turn is on the disk before it is sent. The page's own files show none."""

    @web.middleware
    async def flush(request: web.Request, handler: Handler) -> web.StreamResponse:
        response = await handler(request)
        if request.path.startswith("/api/"):
            await conversation.flush()
        return response

    return flush


async def _index(_: web.Request) -> web.FileResponse:
    return web.FileResponse(_STATIC / "index.html")
