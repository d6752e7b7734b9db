"""One authenticated connection to Home Assistant."""

import asyncio
import itertools
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from typing import Any

import aiohttp

from helen_brain.skills.house.reports import reason_for
from helen_brain.skills.house.wording import reason

CONNECT_SECONDS = 4
_HEARTBEAT_SECONDS = 10
_LARGEST_MESSAGE = 64 * 2**20


class HouseError(Exception):
    """`reason` completes "I couldn't do it: ..."."""

    @property
    def reason(self) -> str:
        return str(self)


class UnreachableError(HouseError):
    pass


class TokenRefusedError(HouseError):
    pass


class CommandError(HouseError):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code

    @property
    def reason(self) -> str:
        return reason_for(self.code, str(self))


def is_refusal(error: Exception) -> bool:
    return isinstance(error, TokenRefusedError) or (isinstance(error, CommandError) and error.code == "unauthorized")


class Link:
    def __init__(
        self, url: str, http: aiohttp.ClientSession, socket: aiohttp.ClientWebSocketResponse, version: str
    ) -> None:
        self.version = version
        self.on_event: Callable[[Mapping[str, Any]], None] = lambda _: None
        self._url, self._http, self._socket = url, http, socket
        self._ids = itertools.count(1)
        self._sending = asyncio.Lock()  # ids must arrive in rising order
        self._replies: dict[int, asyncio.Future[Mapping[str, Any] | None]] = {}
        self.reader = asyncio.create_task(self._read())

    async def command(self, kind: str, **fields: Any) -> Any:
        reply = asyncio.get_running_loop().create_future()
        async with self._sending:
            self._replies[number := next(self._ids)] = reply
            try:
                await self._socket.send_json({"id": number, "type": kind, **fields})
            except (aiohttp.ClientError, OSError):
                await self._socket.close()
        try:
            message = None if self.reader.done() else await reply
        finally:
            del self._replies[number]
        if message is None:
            raise UnreachableError(reason("dropped"))
        if not message["success"]:
            raise CommandError(message["error"]["code"], message["error"]["message"])
        return message.get("result")

    async def call(self, entity_id: str, service: str, data: Mapping[str, Any]) -> Any:
        return await self._service(entity_id, service, data)

    async def query(self, entity_id: str, service: str, data: Mapping[str, Any]) -> Mapping[str, Any]:
        response = (await self._service(entity_id, service, data, return_response=True))["response"]
        if entity_id not in response:
            raise HouseError(reason("empty_answer"))
        answer: Mapping[str, Any] = response[entity_id]
        return answer

    async def _service(self, entity_id: str, service: str, data: Mapping[str, Any], **options: Any) -> Any:
        domain, target = entity_id.partition(".")[0], {"entity_id": entity_id}
        return await self.command(
            "call_service", domain=domain, service=service, target=target, service_data=data, **options
        )

    async def get(self, path: str, query: Mapping[str, str]) -> str:
        return await self._request("GET", path, params=query)

    async def post(self, path: str, body: Mapping[str, Any]) -> str:
        return await self._request("POST", path, json=body)

    async def _request(self, method: str, path: str, **content: Any) -> str:
        try:
            async with self._http.request(method, self._url + path, **content, allow_redirects=False) as response:
                if response.status != 200:
                    raise HouseError(reason("status", status=response.status))
                return await response.text()
        except (aiohttp.ClientError, OSError) as error:
            raise UnreachableError(reason("silent")) from error

    async def _read(self) -> None:
        try:
            async for frame in self._socket:
                if frame.type is not aiohttp.WSMsgType.TEXT:
                    break
                message = frame.json()
                if message["type"] == "event":
                    self.on_event(message["event"])
                elif (reply := self._replies.get(message["id"])) and not reply.done():
                    reply.set_result(message)
        finally:
            for reply in self._replies.values():
                if not reply.done():
                    reply.set_result(None)


@asynccontextmanager
async def connect(url: str, token: str) -> AsyncIterator[Link]:
    url = url.rstrip("/")
    async with aiohttp.ClientSession() as http:
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                socket = await http.ws_connect(
                    f"{url}/api/websocket", max_msg_size=_LARGEST_MESSAGE, heartbeat=_HEARTBEAT_SECONDS
                )
                if (await socket.receive_json())["type"] != "auth_required":
                    raise UnreachableError("what answers there is not Home Assistant")
                await socket.send_json({"type": "auth", "access_token": token})
                verdict = await socket.receive_json()
        except TimeoutError as error:
            raise UnreachableError(f"no answer came in {CONNECT_SECONDS} seconds") from error
        except aiohttp.ClientSSLError as error:
            raise UnreachableError("its certificate is not trusted, or it does not use https") from error
        except (aiohttp.InvalidURL, aiohttp.NonHttpUrlClientError) as error:
            raise UnreachableError("that is not an http or https address") from error
        except (aiohttp.ClientConnectionError, OSError) as error:
            raise UnreachableError("nothing answers there") from error
        except (aiohttp.ClientError, ValueError, TypeError, KeyError) as error:
            raise UnreachableError("what answers there is not Home Assistant") from error
        if verdict.get("type") != "auth_ok":
            raise TokenRefusedError("it refused the token")
        http.headers["Authorization"] = f"Bearer {token}"
        link = Link(url, http, socket, verdict.get("ha_version", ""))
        try:
            yield link
        finally:
            link.reader.cancel()
            await asyncio.gather(link.reader, return_exceptions=True)
