"""The port itself, spoken to directly. The models are scripted."""

import asyncio
import socket
from contextlib import asynccontextmanager, closing, suppress

import pytest
from wyoming.event import Event
from wyoming.info import Info

from helen_brain.adapters.journal import read_turns
from helen_brain.errors import HelenError
from helen_brain.surfaces.assist import serve_assist
from helen_brain.surfaces.assist.allowlist import Allowlist
from helen_brain.surfaces.assist.server import MOST_CONNECTIONS
from helen_brain.surfaces.server import open_hub
from helen_proto.framing import encode_frame, read_frame
from support.brains import make_home
from support.scripted import WORD_MS, ScriptedBackend, eventually, scripted_brain

ASSIST = '[assist]\nhost = "127.0.0.1"\nport = 0'
DESCRIBE = Event("describe")


@pytest.fixture
def serving(tmp_path):
    @asynccontextmanager
    async def serve(settings=ASSIST, backend=None):
        async with (
            scripted_brain(make_home(tmp_path, settings), backend) as brain,
            open_hub(brain) as hub,
            serve_assist(hub) as service,
        ):
            yield brain, service

    return serve


async def exchange(service, *sent, until=None, source="127.0.0.1"):
    """The events that come back, up to one of type `until` or the end of the connection."""
    reader, writer = await asyncio.open_connection("127.0.0.1", service.port, local_addr=(source, 0))
    events = []
    with closing(writer), suppress(ConnectionError):
        writer.writelines(frame if isinstance(frame, bytes) else encode_frame(frame) for frame in sent)
        while not (events and events[-1].type == until) and (event := await read_frame(reader)):
            events.append(event)
    return events


async def test_nothing_is_offered_unless_it_is_set(serving):
    async with serving("") as (_, service):
        assert service is None


async def test_only_the_named_host_is_answered(serving):
    async with serving() as (brain, service):
        (event,) = await exchange(service, DESCRIBE, until="info")
        info = Info.from_event(event)
        assert info.asr and info.handle and not info.satellite
        assert {voice.name for voice in info.tts[0].voices} == set(brain.cast)
        request = Event("transcript", {"text": "set a timer for ten minutes"})
        assert await exchange(service, DESCRIBE, request, source="127.0.0.2") == []
        assert list(read_turns(brain.home.journal)) == []


@pytest.mark.parametrize(("host", "listen_on"), [("127.0.0.1", "127.0.0.1"), ("::1", "::1"), ("192.0.2.7", None)])
async def test_a_loopback_host_is_listened_for_on_loopback_alone(host, listen_on):
    allowlist = Allowlist(host)
    await allowlist.look_up()  # of a literal address, so nothing is sent
    assert (allowlist.listen_on, allowlist.admits(host), allowlist.admits("192.0.2.8")) == (listen_on, True, False)


async def test_a_port_in_use_is_named(serving):
    with socket.create_server(("127.0.0.1", 0)) as other, pytest.raises(HelenError, match=r"port under \[assist\]"):
        async with serving(f'[assist]\nhost = "127.0.0.1"\nport = {other.getsockname()[1]}'):
            pass


async def test_bad_input_gets_an_error_and_the_service_goes_on(serving):
    async with serving() as (brain, service):
        for bad in (
            b"not json\n",
            b'{"type": "audio-chunk", "payload_length": 99999999999}\n',
            Event("run-pipeline"),
            Event("transcript", {"text": 7}),
            Event("transcript", {"text": "hello", "context": {"device_id": "x" * 1000}}),
            Event("transcript", {"text": "word " * 20_000}),
            Event("synthesize", {"text": "word " * 20_000}),
            Event("synthesize", {"text": ["word"]}),
        ):
            assert [event.type for event in await exchange(service, bad, until="error")] == ["error"], bad
        assert list(read_turns(brain.home.journal)) == []
        assert await exchange(service, DESCRIBE, until="info")


@pytest.mark.looptime
async def test_connections_are_limited_in_number_and_in_silence(serving):
    async with serving() as (_, service):
        idle = [await asyncio.open_connection("127.0.0.1", service.port) for _ in range(MOST_CONNECTIONS)]
        assert await exchange(service, DESCRIBE, until="info") == []
        for reader, writer in idle:
            assert await reader.read() == b""
            writer.close()
        assert await exchange(service, DESCRIBE, until="info")


async def test_a_streamed_text_is_said_once(serving):
    text = {"text": "One two. Three."}
    stream = [Event("synthesize-start"), Event("synthesize-chunk", text), Event("synthesize", text)]
    async with serving() as (_, service):
        events = await exchange(service, *stream, Event("synthesize-stop"), until="synthesize-stopped")
    assert sum(len(event.payload or b"") for event in events) == 2 * 3 * WORD_MS * 22050 // 1000


async def test_jobs_and_councils_yield_while_someone_talks_to_a_device(serving):
    async with serving() as (brain, service):
        sessions = brain.workspace.sessions
        talking = asyncio.create_task(exchange(service, Event("transcribe")))
        await eventually(lambda: sessions.is_anyone_waiting)
        talking.cancel()
        await eventually(lambda: not sessions.is_anyone_waiting)


async def test_hanging_up_stops_the_model(serving):
    backend = ScriptedBackend("One. ", asyncio.Event())
    async with serving(backend=backend) as (brain, service):
        asking = asyncio.create_task(exchange(service, Event("transcript", {"text": "Mike, tell me a story"})))
        await eventually(lambda: backend.streams_open)
        asking.cancel()
        await eventually(lambda: [turn.status for turn in read_turns(brain.home.journal)] == ["cancelled"])
        await eventually(lambda: not backend.streams_open)
