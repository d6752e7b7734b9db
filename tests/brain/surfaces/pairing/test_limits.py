"""A paired satellite that goes past a limit, on the brain's real ports, beside one that behaves."""

import asyncio
import ssl
from contextlib import asynccontextmanager, suppress

import pytest
from wyoming.event import Event

from helen_brain.core.origin import Origin
from helen_brain.errors import HelenError
from helen_brain.speech.utterance import LONGEST_SECONDS
from helen_brain.surfaces.rooms import hub, wyoming_links
from helen_brain.surfaces.rooms.wyoming_links import REQUESTS, Link
from helen_proto.framing import MAX_DATA_BYTES, MAX_NESTING, MAX_PAYLOAD_BYTES, encode_frame, read_frame
from helen_proto.link import DEAD_LINK_SECONDS
from helen_satellite import events
from support.pairing import request_audio
from support.scripted import eventually

FORMAT = {"rate": 16000, "width": 2, "channels": 1}


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """The raw links here answer no pings."""
    monkeypatch.setattr("helen_brain.surfaces.pairing.audio_port.DEAD_LINK_SECONDS", 120)


@asynccontextmanager
async def raw_link(brain, credential):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
    tls.load_cert_chain(credential)
    reader, writer = await asyncio.open_connection("127.0.0.1", brain.address.audio_port, ssl=tls)
    writer.write(encode_frame(Event("info")))
    try:
        await next_of(reader, "ping")
        yield reader, writer
    finally:
        writer.transport.abort()


async def next_of(reader, kind):
    """None if the link ends first."""
    async with asyncio.timeout(60):
        with suppress(ConnectionError):
            while event := await read_frame(reader):
                if event.type == kind:
                    return event
    return None


async def is_answered(satellite, audio):
    turn = satellite.say(audio)
    return (await satellite.next(events.ReplyEnd)).turn == turn


async def test_a_frame_past_a_limit_is_refused_by_name_and_other_rooms_go_on(brain):
    audio, credential = await asyncio.to_thread(request_audio), await brain.credential("hall")
    refusals = {
        b'{"type": "audio-chunk", "payload_length": %d}\n' % (MAX_PAYLOAD_BYTES + 1): f"up to {MAX_PAYLOAD_BYTES}",
        b'{"type": "ping", "data_length": %d}\n' % (MAX_DATA_BYTES + 1): f"up to {MAX_DATA_BYTES}",
        b'{"type": "ping", "data": {"a": %b}}\n' % (b"[" * 99 + b"]" * 99): f"more than {MAX_NESTING} deep",
        b" " * (64 * 1024 + 1): "header is over",
        encode_frame(Event("run-pipeline", {"turn": "x" * 129})): "at most 128 characters",
    }
    async with brain.paired("kitchen") as kitchen:
        for frame, reason in refusals.items():
            async with raw_link(brain, credential) as (reader, writer):
                writer.write(frame)  # and nothing of what its header promises
                assert reason in (await next_of(reader, "error")).data["text"]
                assert await next_of(reader, "pong") is None
        assert await is_answered(kitchen, audio)


async def test_a_flood_of_requests_is_slowed_and_other_rooms_go_on(brain, monkeypatch):
    audio, flood = await asyncio.to_thread(request_audio), 50 * REQUESTS.burst
    async with brain.paired("kitchen") as kitchen:
        monkeypatch.setattr(wyoming_links, "REQUESTS", REQUESTS._replace(per_second=1))
        async with raw_link(brain, await brain.credential("hall")) as (_, writer):
            await eventually(lambda: len(brain.hub.rooms) == 2)
            hall, taken = next(room for room in brain.hub.rooms.values() if room.origin.room == "hall"), []
            monkeypatch.setattr(hall, "handle", taken.append)
            writer.write(encode_frame(Event("run-pipeline")) * flood)
            await eventually(lambda: len(taken) >= REQUESTS.burst)
            assert await is_answered(kitchen, audio)
            assert len(taken) < flood / 2
            assert hall in brain.hub.rooms.values()


async def test_endless_speech_is_refused_aloud(brain, monkeypatch):
    async def all_speech(_, frames):
        return [1.0] * (len(frames) // 1024)

    monkeypatch.setattr("helen_brain.speech.silero.Silero.probabilities", all_speech)
    async with raw_link(brain, await brain.credential("hall")) as (reader, writer):
        writer.write(encode_frame(Event("run-pipeline", {"turn": "a"})))
        writer.write(encode_frame(Event("audio-chunk", FORMAT, b"\x00\x10" * 16000 * 25)) * 5)
        assert f"longer than {LONGEST_SECONDS} seconds" in (await next_of(reader, "not-handled")).data["reason"]
        assert "longer than" in (await next_of(reader, "synthesize")).data["text"]


async def test_a_satellite_holds_one_link(brain):
    credential = await brain.credential("hall")
    async with raw_link(brain, credential) as (first, _), raw_link(brain, credential) as (second, writer):
        assert await next_of(first, "pong") is None
        writer.write(encode_frame(Event("ping")))
        assert await next_of(second, "pong")
        assert len(brain.hub.rooms) == 1


@pytest.mark.looptime
async def test_a_peer_that_stops_reading_is_dropped():
    accepted = asyncio.Queue()
    server = await asyncio.start_server(lambda *streams: accepted.put_nowait(streams), "127.0.0.1", 0)
    _, deaf = await asyncio.open_connection(*server.sockets[0].getsockname())
    reader, writer = await accepted.get()
    link, chunk = Link(reader, writer, DEAD_LINK_SECONDS), Event("audio-chunk", FORMAT, bytes(MAX_PAYLOAD_BYTES))
    async with asyncio.timeout(60):
        while not writer.is_closing():
            await link.send(chunk)
    assert writer.transport.get_write_buffer_size() == 0
    deaf.transport.abort()
    server.close()


async def test_announcements_in_a_loop_are_refused(brain, monkeypatch):
    monkeypatch.setattr(hub, "ANNOUNCEMENTS", hub.ANNOUNCEMENTS._replace(per_second=0.001))
    monkeypatch.setattr(brain.hub.brain.engine, "announce", lambda *_, **__: None)
    fresh = hub.Hub(brain.hub.conversation, brain.hub.status, brain.hub.controls)
    async with fresh.attach(Origin("hall", "hall"), None):
        for _ in range(hub.ANNOUNCEMENTS.burst):
            assert await fresh.say("Dinner is ready.", None) == ["hall"]
        with pytest.raises(HelenError, match="faster than they can be said"):
            await fresh.say("Dinner is ready.", None)
        with pytest.raises(HelenError, match="faster than they can be said"):
            await fresh.put_question("Tea?", "hall")
