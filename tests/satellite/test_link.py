import asyncio
import logging

import numpy as np
import pytest
from wyoming.info import Info
from wyoming.pipeline import RunPipeline

from helen_proto import control_pb2 as control
from helen_proto.link import Trigger
from helen_satellite import events
from helen_satellite import link as link_module
from helen_satellite.effects import Cancel, OpenTurn, Played, RequestAudio
from helen_satellite.finding import Address, Finder
from helen_satellite.keyring import Keyring
from helen_satellite.link import Link
from helen_satellite.wire import Identity
from support.scripted import eventually


@pytest.fixture
async def link(brain, monkeypatch):
    monkeypatch.setattr(link_module, "RETRY_SECONDS", 0.02)
    finder = Finder(Address("127.0.0.1", brain.audio_port, brain.control_port))
    link = Link(finder, Keyring(brain.credential), Identity("pi", "Küche", "okay_nabu"))
    delivered = asyncio.Queue()
    link.next = lambda: asyncio.wait_for(delivered.get(), 20)
    running = asyncio.create_task(link.run(delivered.put_nowait))
    assert await link.next() == events.Linked(True)
    yield link
    assert not running.done()
    running.cancel()
    await asyncio.wait([running])


async def relinks(link):
    return [await link.next(), await link.next()] == [events.Unlinked(), events.Linked(True)]


async def test_it_introduces_itself_on_both_links_and_answers_pings(brain, link):
    satellite = Info.from_event(await brain.next_event("info")).satellite
    assert (satellite.name, satellite.area) == ("pi", "Küche")
    assert (await brain.controls.get()).HasField("hello")
    await brain.next_event("pong")


async def test_a_turn_goes_out_and_its_reply_comes_back(brain, link):
    link.send(OpenTurn("b", Trigger.WAKE, 1600, 21.5, over="a", heard_ms=0))
    link.send(RequestAudio("b", b"\1\2"))
    link.send(Played("b"))
    opening = await brain.next_event("run-pipeline")
    assert RunPipeline.from_event(opening).wake_word_name == "okay_nabu"
    expected = {"turn": "b", "trigger": "wake", "lead_ms": 1600, "level_db": 21.5, "over": "a", "heard_ms": 0}
    assert opening.data.items() >= expected.items()
    chunk = await brain.next_event("audio-chunk")
    assert (chunk.data["turn"], chunk.data["rate"], chunk.payload) == ("b", 16000, b"\1\2")
    assert (await brain.next_event("played")).data == {"turn": "b"}

    brain.send("something-new", turn="b")
    brain.send("transcript", turn="b", text="hello")
    brain.send("audio-start", turn="b")
    brain.send_audio("b", np.ones(1, np.int16))
    brain.send("audio-stop", turn="b", follow_up_ms=4000)
    brain.send("audio-start", turn="c", announcement=True)
    brain.send("not-handled", turn="d", reason="silence")
    assert [await link.next() for _ in range(5)] == [
        events.Transcript("b"),
        events.ReplyAudio("b", b"\1\0"),
        events.ReplyEnd("b", 4000),
        events.Announcement("c"),
        events.NotHandled("d"),
    ]
    await brain.tell(silence=control.Silence(turn="c"))
    assert await link.next() == events.Silence("c")


async def test_a_cancel_is_sent_on_each_new_stream_until_it_is_answered(brain, link):
    link.send(Cancel("answered", 1))
    link.send(Cancel("unanswered", 700))
    assert [(await brain.next_control("cancel")).turn for _ in range(2)] == ["answered", "unanswered"]
    await brain.tell(cancelled=control.Cancelled(turn="answered"))
    await brain.tell(silence=control.Silence(turn="to know that the answer has arrived"))
    await link.next()
    brain.close_audio()
    assert await relinks(link)
    assert await brain.next_control("cancel") == control.Cancel(turn="unanswered", heard_ms=700)


async def test_health_is_reported_and_repeated_on_a_new_stream(brain, link):
    assert not (await brain.next_control("health")).can_hear
    link.report_health(True)
    assert (await brain.next_control("health")).can_hear
    brain.close_audio()
    assert await relinks(link)
    assert (await brain.next_control("health")).can_hear


async def test_a_restarted_brain_is_found_and_the_log_says_so_once(brain, link, caplog):
    caplog.set_level(logging.INFO, "helen_satellite")
    caplog.clear()
    await brain.stop()
    assert await link.next() == events.Unlinked()
    link.send(Cancel("while down", 5))
    await eventually(lambda: "No link to the brain" in caplog.text)
    await asyncio.sleep(0.3)
    await brain.start()
    assert await link.next() == events.Linked(True)
    assert (await brain.next_control("cancel")).turn == "while down"
    assert [r.levelname for r in caplog.records if r.name == link_module.__name__] == ["WARNING", "INFO"]


async def test_a_silent_link_is_closed(brain, link, monkeypatch):
    monkeypatch.setattr(link_module, "DEAD_LINK_SECONDS", 0.5)
    brain.pinging = False
    brain.send("ping")
    assert await link.next() == events.Unlinked()
    brain.pinging = True
    assert await link.next() == events.Linked(True)


async def test_losing_control_alone_drops_the_whole_link(brain, link):
    await brain.close_control()
    assert await link.next() == events.Unlinked()


@pytest.mark.parametrize(
    "frame",
    [
        b"not json\n",
        b'{"type": "audio-chunk", "payload_length": 99999999}\n',
        b'{"type": "audio-chunk", "data": {"turn": "a"}, "payload_length": 1}\nx',
        b'{"type": "audio-chunk", "data": {"turn": "a", "rate": 16000}, "payload_length": 2}\nxx',
        b'{"type": "audio-stop", "data": {"turn": "a", "follow_up_ms": "soon"}}\n',
    ],
)
async def test_a_bad_frame_costs_only_a_new_link(brain, link, frame):
    brain.write(frame)
    assert await relinks(link)


async def test_a_brain_that_stops_reading_does_not_fill_the_memory(brain, link):
    for _ in range(200):  # without yielding, so that the peer cannot read
        link.send(RequestAudio("a", bytes(200_000)))
    assert await relinks(link)
