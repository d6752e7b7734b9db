"""Who gets in. There are no cookies: a browser would hand them to every other port of this machine."""

import asyncio
import secrets
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import replace
from typing import Any

import structlog
from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp.typedefs import Handler, Middleware
from pydantic import ValidationError

from helen_brain.adapters.journal import JournalError
from helen_brain.adapters.standing import token_credential
from helen_brain.adapters.tokens import Grant, Tokens
from helen_brain.core.origin import Origin
from helen_brain.errors import HelenError
from helen_brain.surfaces.page import limits
from helen_brain.surfaces.page.bodies import Greeting, tab_origin
from helen_brain.surfaces.page.limits import MOST_BODY_BYTES, Callers, RefusedError
from helen_brain.surfaces.page.links import Links, is_same_key

log = structlog.get_logger()

SIGNED_OUT = 4401  # a WebSocket's closing code
_OWN_NAMES = ("127.0.0.1", "localhost")
_GREETING_SECONDS = 5
_RECHECK_SECONDS = 0.5
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "microphone=(self), camera=(), geolocation=()",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_ADVICE = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}
Conversation = Callable[[web.WebSocketResponse, Origin], Coroutine[Any, Any, None]]


class Guard:
    def __init__(self, tokens: Tokens) -> None:
        self.links = Links()
        self.links_key = secrets.token_urlsafe()  # never printed. A token makes no links, or it could outlive itself
        self._tokens, self._callers = tokens, Callers()
        self._sockets = 0

    @web.middleware
    async def within_limits(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """A caller is a token. Those with none, and those with a wrong one, are told apart by their address."""
        token = _bearer(request)
        grant = self._tokens.find(token) if token else None
        caller = grant.name if grant else f"{'a wrong' if token else 'no'} token at {request.remote}"
        await self._callers.spend(caller)
        if grant is None:
            return await handler(request)  # nothing reads a stranger's body
        with self._callers.serving(caller):
            await _read_body(request)
            return await handler(request)

    def admit(self, request: web.Request, *, owner_only: bool = False) -> Grant:
        grant = self._tokens.find(_bearer(request))
        if grant is None:
            raise RefusedError(401, "The token is missing or revoked. Make one with `helen token create NAME`.")
        if owner_only and not grant.is_owner:
            raise RefusedError(403, "This needs an owner's token. Make one with `helen token create NAME --owner`.")
        return grant

    def origin(self, request: web.Request, tab: str | None = None, room: str | None = None) -> Origin:
        """Only an owner may speak for a tab."""
        return _origin(self.admit(request, owner_only=tab is not None), tab, room)

    async def make_links(self, request: web.Request) -> web.Response:
        if not is_same_key(_bearer(request), self.links_key):
            raise RefusedError(401, "Only `helen page` makes sign-in links. Run it on Helen's machine.")
        return web.json_response({"links": self.links.fresh()})

    async def discard_link(self, request: web.Request) -> web.Response:
        """For a browser that opens one and is signed in already."""
        with self.links.spending(_bearer(request)):
            return web.json_response({})

    async def sign_in(self, request: web.Request) -> web.Response:
        name = f"browser-{secrets.token_hex(4)}"
        with self.links.spending(_bearer(request)):
            token = self._tokens.create(name, is_owner=True)
        log.info("signed_in", name=name)
        return web.json_response({"token": token})

    def socket(self, converse: Conversation) -> Handler:
        """A WebSocket for the owner. Its first message holds the token, and it closes when that is revoked."""

        async def handle(request: web.Request) -> web.WebSocketResponse:
            socket = web.WebSocketResponse(heartbeat=20, timeout=1, max_msg_size=MOST_BODY_BYTES, compress=False)
            await socket.prepare(request)
            greeting = await _greeting(socket)
            try:
                if greeting is None:
                    await socket.close(code=WSCloseCode.POLICY_VIOLATION)
                elif not await self._hold(converse, socket, greeting):
                    await socket.close(code=SIGNED_OUT)
            except RefusedError as error:
                await socket.close(code=WSCloseCode.TRY_AGAIN_LATER, message=str(error).encode())
            return socket

        return handle

    async def _hold(self, converse: Conversation, socket: web.WebSocketResponse, greeting: Greeting) -> bool:
        """False if the token is no owner's, or was revoked before the conversation ended."""
        if (grant := self._owner(greeting.token)) is None:
            return False
        if self._sockets >= limits.MOST_SOCKETS:
            raise RefusedError(503, f"Helen's pages have {limits.MOST_SOCKETS} connections open. Close some tabs.")
        self._sockets += 1
        talking = asyncio.create_task(converse(socket, _origin(grant, greeting.tab)))
        try:
            while self._owner(greeting.token):
                if (await asyncio.wait([talking], timeout=_RECHECK_SECONDS))[0]:
                    talking.result()
                    return True
            return False
        finally:
            self._sockets -= 1
            talking.cancel()
            await asyncio.wait([talking])

    def _owner(self, token: str) -> Grant | None:
        grant = self._tokens.find(token)
        return grant if grant and grant.is_owner else None


def own_site_only(https_hosts: Sequence[str]) -> Middleware:
    """Another site's name may resolve to this machine, and its pages may send requests here."""

    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        names = https_hosts if request.secure else _OWN_NAMES
        if request.host.partition(":")[0].lower() not in names:
            raise RefusedError(403, f"Helen answers only as {' or '.join(names)}. Use one of those names.")
        own = f"{request.scheme}://{request.host}"
        if request.headers.get("Origin", own) != own:
            raise RefusedError(403, "Another site may not use Helen. Open her own page.")
        return await handler(request)

    return check


@web.middleware
async def errors_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except RefusedError as error:
        status, message = error.status, str(error)
    except HelenError as error:
        status, message = 503 if isinstance(error, JournalError) else 400, str(error)
    except ValidationError as error:
        fault = error.errors()[0]
        status, message = 400, f"{'.'.join(map(str, fault['loc']))[:60] or 'The body'}: {fault['msg']}."
    except web.HTTPRequestEntityTooLarge:
        status, message = 413, f"The body is over the limit of {MOST_BODY_BYTES:,} bytes. Shorten it."
    except web.HTTPException as error:
        status, message = error.status, f"{error.reason}. The requests are listed in docs/api.md."
    except ConnectionError:
        raise  # nobody is left to tell
    except Exception:
        log.exception("request_failed", path=request.path)
        status, message = 500, "Something went wrong. The brain's log has the details."
    response = web.json_response({"error": message}, status=status, headers=_ADVICE.get(status))
    if status in (408, 413, 429):  # or a caller that is over a limit would also use up the connections
        response.force_close()
    return response


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


def _origin(grant: Grant, tab: str | None, room: str | None = None) -> Origin:
    origin = tab_origin(tab) if tab else Origin.of(f"api:{grant.name}", room)
    return replace(origin, credential=token_credential(grant))


def _bearer(request: web.Request) -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


async def _read_body(request: web.Request) -> None:
    if (request.content_length or 0) > MOST_BODY_BYTES:
        raise web.HTTPRequestEntityTooLarge(MOST_BODY_BYTES)
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            await request.read()
    except TimeoutError:
        raise RefusedError(408, f"The body took over {limits.BODY_SECONDS} seconds to arrive. Send it again.") from None


async def _greeting(socket: web.WebSocketResponse) -> Greeting | None:
    try:
        message = await socket.receive(_GREETING_SECONDS)
        return Greeting.model_validate_json(message.data) if message.type is WSMsgType.TEXT else None
    except (TimeoutError, ValidationError):
        return None
