"""Past a limit comes a refusal in words, and everybody else is still served."""

import asyncio
import gzip
import json
import socket
from contextlib import AsyncExitStack, asynccontextmanager

import pytest
from aiohttp import WSCloseCode, WSMsgType

from helen_brain.surfaces.page import limits
from support.scripted import ScriptedBackend, ask, eventually

HARDLY_EVER = 2**-10  # a second


@asynccontextmanager
async def connection(site, head=""):
    reader, writer = await asyncio.open_connection("127.0.0.1", int(site.url.rpartition(":")[2]))
    writer.write(head.encode())
    try:
        yield reader
    finally:
        writer.transport.abort()


def post_head(site, length):
    return f"POST /api/ask HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {site.key}\r\n{length}\r\n\r\n"


async def refusal(reader):
    async with asyncio.timeout(20):
        head, body = await reader.readuntil(b"\r\n\r\n"), await reader.readuntil(b"}")
    return int(head.split()[1]), json.loads(body)["error"]


@asynccontextmanager
async def tab(site, path="live", name="one"):
    async with site.http.ws_connect(f"/api/{path}") as opened:
        await opened.send_json({"token": site.key, "tab": name})
        yield opened


async def closing(opened):
    async with asyncio.timeout(20):
        while (message := await opened.receive()).type in (WSMsgType.TEXT, WSMsgType.BINARY):
            pass
    return message.data, message.extra


@pytest.mark.looptime
async def test_a_large_or_slow_body_is_refused_before_it_has_all_come(site):
    async with connection(site, post_head(site, "Content-Length: 1000000000")) as reader:
        assert await refusal(reader) == (413, "The body is over the limit of 65,536 bytes. Shorten it.")
    async with connection(site, post_head(site, "Transfer-Encoding: chunked") + "fffffff\r\n" + "a" * 70_000) as reader:
        assert (await refusal(reader))[0] == 413
    async with connection(site, f"GET / HTTP/1.1\r\nHost: localhost\r\nLong: {'a' * 9000}\r\n\r\n") as reader:
        assert b" 400 " in await reader.readline()
    async with connection(site, post_head(site, "Content-Length: 10") + "{") as reader:
        assert (await refusal(reader))[0] == 408


@pytest.mark.parametrize(
    ("body", "headers", "words"),
    [
        (b'{"text": ' + b"[" * 30_000, {}, "recursion limit"),
        (gzip.compress(b'{"text": "hello"}'), {"Content-Encoding": "gzip"}, "Invalid JSON"),
    ],
    ids=["nested", "compressed"],
)
async def test_a_body_is_neither_unpacked_nor_followed_down(site, body, headers, words):
    async with site.http.post("/api/ask", data=body, headers=headers | {"Authorization": f"Bearer {site.key}"}) as got:
        assert got.status == 400
        assert words in (await got.json())["error"]


async def test_a_script_in_a_loop_slows_only_itself(site, script_token, monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_BURST", 5)
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", HARDLY_EVER)
    for token, usual in ((script_token, 200), ("revoked", 401)):
        assert [(await site.call("GET", "rooms", token=token))[0] for _ in range(6)] == [usual] * 5 + [429]
    assert (await site.call("GET", "rooms"))[0] == 200
    async with site.http.get("/") as page:
        assert page.status == 200


async def test_one_caller_has_only_so_many_turns_and_requests_under_way(home, serving, script_token, monkeypatch):
    monkeypatch.setattr(limits, "MOST_AT_ONCE", 2)
    gate = asyncio.Event()
    async with serving(home, ScriptedBackend(gate, "Done.")) as site:

        def story(turn, wait=False):
            return site.call("POST", "ask", {"text": "a story", "turn": turn, "room": turn, "wait": wait}, script_token)

        assert [(await story(turn))[0] for turn in ("a", "b", "c", "a")] == [200, 200, 429, 200]
        waiting = [asyncio.create_task(story("a", wait=True)) for _ in range(3)]
        status, reply = await next(asyncio.as_completed(waiting))
        assert (status, reply["error"]) == (429, "2 requests of yours are under way already. Wait for one to end.")
        assert (await site.call("POST", "ask", {"text": "What day is it?"}))[1]["status"] == "done"
        gate.set()
        assert sorted(status for status, _ in await asyncio.gather(*waiting)) == [200, 200, 429]
        assert (await story("c"))[0] == 200


async def test_past_the_limit_of_connections_an_open_tab_goes_on(site):
    request = "GET /api/rooms HTTP/1.1\r\nHost: localhost\r\n\r\n"
    async with tab(site) as opened, AsyncExitStack() as idle:
        await opened.receive_json()
        for _ in range(limits.MOST_FROM_ONE_ADDRESS - 1):
            await idle.enter_async_context(connection(site))
        async with connection(site, request) as reader:
            status, reason = await refusal(reader)
        assert (status, reason.partition(":")[0]) == (503, "Too many connections")
        await ask(site.brain, "What day is it?")
        while "turns" not in await opened.receive_json():
            pass
    async with asyncio.timeout(20):
        while status == 503:
            async with connection(site, request) as reader:
                status, _ = await refusal(reader)
    assert status == 401


@pytest.mark.looptime
async def test_a_connection_that_says_nothing_is_closed(home, serving):
    async with serving(home) as site, connection(site, "GET / HT") as reader, asyncio.timeout(limits.IDLE_SECONDS + 5):
        assert await reader.read() == b""


@pytest.mark.parametrize(
    ("messages", "code"),
    [
        ([bytes(limits.MOST_BODY_BYTES + 1)], WSCloseCode.MESSAGE_TOO_BIG),
        (['{"type": "hush", "data": {"a": ' + "[" * 5000], WSCloseCode.INVALID_TEXT),
        ([bytes(640)] * 4, WSCloseCode.TRY_AGAIN_LATER),
        (['{"type": "hush", "data": {}}'] * 11, WSCloseCode.TRY_AGAIN_LATER),
    ],
    ids=["large", "nested", "fast audio", "fast events"],
)
async def test_a_socket_past_a_limit_is_closed_and_the_others_stay(site, monkeypatch, messages, code):
    small = {
        "MOST_SOCKETS": 2,
        "AUDIO_BURST": 3,
        "AUDIO_A_SECOND": HARDLY_EVER,
        "REQUEST_BURST": 10,
        "REQUESTS_A_SECOND": HARDLY_EVER,
    }
    for name, value in small.items():
        monkeypatch.setattr(limits, name, value)
    async with tab(site, "voice", "stays") as stays, tab(site, "voice") as opened:
        await asyncio.gather(stays.receive_json(), opened.receive_json())
        async with tab(site, name="third") as third:
            assert (await closing(third))[1] == "Helen's pages have 2 connections open. Close some tabs."
        for message in messages:
            await (opened.send_str if isinstance(message, str) else opened.send_bytes)(message)
        assert (await closing(opened))[0] == code
        await eventually(lambda: list(site.hub.rooms) == ["page:stays"])


@pytest.mark.parametrize(("limit", "value"), [("UNREAD_SECONDS", 0), ("MOST_UNSENT_BYTES", 1000)])
async def test_a_tab_that_stops_reading_is_dropped(site, monkeypatch, limit, value):
    monkeypatch.setattr(limits, limit, value)
    async with tab(site, "voice") as opened:
        await opened.receive_json()
        opened.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        # 9 MB of audio, which is more than the system will hold for it
        site.brain.engine.announce(site.hub.rooms["page:one"].origin, "word " * 700)
        await eventually(lambda: not site.hub.rooms, 15)
    assert (await ask(site.brain, "What day is it?")).status == "done"


async def test_the_pages_own_files_do_not_wait_for_the_disk(site, monkeypatch):
    flushes = []
    monkeypatch.setattr(site.brain.journal, "flush", lambda: asyncio.sleep(0, flushes.append(1)))
    for path in ("/", "/static/app.js"):
        async with site.http.get(path) as response:
            assert (response.status, flushes) == (200, [])
    await site.call("GET", "turns")
    assert flushes
