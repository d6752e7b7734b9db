"""A stand-in on loopback for the vendors' APIs, and backends that are pointed at it."""

import asyncio
import json
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest
from aiohttp import web

from helen_brain.settings import BackendSettings, Settings
from helen_brain.turns.models import Models


class StandIn:
    """Streams `script` in the format of the API that was asked.

    A step is text, or ("think", text), ("refuse", text), ("end", reason), ("error", body), ("raw", bytes),
    ("drop", None) or ("stall", None).
    """

    key = "sk-test-Zq7Wm4Rt9Xv2"

    def __init__(self):
        self.script = ["Blue light ", "scatters most."]
        self.ending = {"openai": "stop", "anthropic": "end_turn"}
        self.failure = self.look_up_failure = None
        self.refusal = lambda body: None  # or the failure that a request of this form gets
        self.requests = []
        self.hung_up = asyncio.Event()

    @property
    def questions(self):
        return [request for request in self.requests if request.body]

    def address(self, kind):
        return self.url if kind == "anthropic" else f"{self.url}/v1"

    async def handle(self, request):
        body = await request.json() if request.method == "POST" else None
        self.requests.append(SimpleNamespace(path=request.path, headers=request.headers, body=body))
        if failure := (self.failure or self.refusal(body)) if body else self.look_up_failure:
            status, content = failure
            respond = (
                web.json_response if isinstance(content, dict) else lambda text, **how: web.Response(text=text, **how)
            )
            return respond(content, status=status, headers={"location": f"{self.url}/elsewhere", "retry-after": "1"})
        if body is None:
            return web.json_response({"id": "large", "object": "model", "data": []})
        response = web.StreamResponse(headers={"content-type": "text/event-stream"})
        await response.prepare(request)
        dialect = {"/v1/messages": "anthropic", "/v1/chat/completions": "openai"}[request.path]
        encode = _anthropic if dialect == "anthropic" else _openai
        for step in [("begin", None), *self.script, *([("end", self.ending[dialect])] if self.ending else [])]:
            action, value = ("say", step) if isinstance(step, str) else step
            if action == "drop":
                request.transport.close()
                break
            if action == "stall":
                try:
                    await asyncio.Future()
                finally:
                    self.hung_up.set()
            await response.write(value if action == "raw" else encode(action, value).encode())
        return response


def _openai(action, value):
    if action == "error":
        return f"data: {json.dumps(value)}\n\n"
    field = {"say": "content", "think": "reasoning_content", "refuse": "refusal"}.get(action)
    delta = {field: value} if field else {"role": "assistant"} if action == "begin" else {}
    choice = {"index": 0, "delta": delta, "finish_reason": value if action == "end" else None}
    chunk = {"id": "c", "object": "chat.completion.chunk", "created": 0, "model": "large", "choices": [choice]}
    return f"data: {json.dumps(chunk)}\n\n" + ("data: [DONE]\n\n" if action == "end" else "")


def _anthropic(action, value):
    message = {"id": "m", "type": "message", "role": "assistant", "model": "large", "content": []}
    block = {"type": "content_block_delta", "index": 0}
    events = {
        "begin": [
            {"type": "message_start", "message": message},
            {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
            {"type": "ping"},
        ],
        "say": [block | {"delta": {"type": "text_delta", "text": value}}],
        "think": [block | {"delta": {"type": "thinking_delta", "thinking": value}}],
        "error": [value],
        "end": [
            {"type": "content_block_stop", "index": 0},
            {"type": "message_delta", "delta": {"stop_reason": value}, "usage": {"output_tokens": 5}},
            {"type": "message_stop"},
        ],
    }[action]
    return "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)


@pytest.fixture
async def stand_in():
    server, app = StandIn(), web.Application()
    app.router.add_route("*", "/{path:.*}", server.handle)
    runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    server.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    yield server
    await runner.cleanup()


@pytest.fixture
async def remote(home, stand_in):
    """Makes a backend named "far". Unless told otherwise it is the stand-in, with its key in a file."""
    (home.root / "far.key").write_text(f"{stand_in.key}\n")
    async with AsyncExitStack() as stack:

        def make(kind, **changes):
            described = {"kind": kind, "model": "large", "url": stand_in.address(kind), "key_file": "far.key"} | changes
            assert described["url"] or kind == "openai-compatible", "a test may not call a vendor"
            settings = Settings(backend="far", backends={"far": BackendSettings(**described)})
            models = Models(home, settings)
            stack.push_async_callback(models.close)
            return models.backend(settings)

        yield make


@pytest.fixture(params=["openai-compatible", "openai", "anthropic"])
def kind(request):
    return request.param
