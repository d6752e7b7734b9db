"""Where a message is heard, and what its sender is told."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from helen_brain.core.origin import Origin
from support.brains import make_home
from support.scripted import ask, eventually, hub_of, scripted_brain
from support.visitors import visiting

pytestmark = pytest.mark.looptime


@asynccontextmanager
async def house(folder):
    home = make_home(folder, '[rooms.nursery]\nquiet_hours = ["00:00", "23:59:59.999"]')
    async with scripted_brain(home) as brain, hub_of(brain) as hub:
        yield hub


async def say(hub, room, text):
    return await ask(hub.brain, text, origin=room, room=room, aloud=True)


async def heard(visitor):
    """Lets the next announcement play to its end."""
    await eventually(lambda: visitor.of("audio-stop"))
    text = visitor.of("synthesize")[-1].data["text"]
    await visitor.finish(visitor.of("audio-stop")[-1].data["turn"])
    visitor.events.clear()
    return text


async def test_a_message_goes_there_and_a_reply_comes_back(tmp_path):
    async with (
        house(tmp_path) as hub,
        visiting(hub, "study") as study,
        visiting(hub, is_stock=True) as kitchen,
        visiting(hub, "gym") as gym,
    ):
        assert (await say(hub, "study", "Tell the kitchen dinner is ready")).written == "Announcing it in the kitchen."
        assert await heard(kitchen) == "From the study: Dinner is ready."
        assert (await say(hub, "gym", "Reply I'm coming")).outcome == "refused"
        await say(hub, "kitchen", "Tell them five minutes")
        assert await heard(study) == "From the kitchen: Five minutes."
        await say(hub, "study", "Reply hurry up")
        assert await heard(kitchen) == "From the study: Hurry up."
        await asyncio.sleep(601)
        assert (await say(hub, "kitchen", "Reply I'm coming")).outcome == "refused"
        assert not (study.events or kitchen.events or gym.events or hub.brain.scheduler.timers)


async def test_she_says_where_it_will_not_be_heard_and_keeps_it_for_those_rooms(tmp_path):
    async with (
        house(tmp_path) as hub,
        visiting(hub, "study") as study,
        visiting(hub) as kitchen,
        visiting(hub, "nursery") as nursery,
        visiting(hub, "gym") as gym,
    ):
        hub.expected = lambda: [Origin("satellite:1", "shed"), Origin("kitchen", "kitchen")]
        await say(hub, "gym", "Do not disturb")
        assert (await say(hub, "study", "Tell everyone the film is on")).written == (
            "Announcing it in the kitchen. It won't be heard in the nursery, because of quiet hours. "
            "It won't be heard in the gym, because do not disturb is on. "
            "It won't be heard in the shed, because I have no satellite connected there."
        )
        assert await heard(kitchen) == "From the study: The film is on."
        assert (await say(hub, "study", "Tell the attic hello")).outcome == "failed"
        await asyncio.sleep(100)
        assert not (study.events or kitchen.events or nursery.events or gym.events)
        assert (await say(hub, "gym", "Did I miss any messages?")).written.endswith("From the study: The film is on.")
        hub.brain.engine.forget()
        assert (await say(hub, "gym", "Did I miss any messages?")).written.startswith("I have no intercom message")


async def test_a_room_that_stays_busy_never_gets_it_late_and_the_sender_is_told(tmp_path):
    async with house(tmp_path) as hub, visiting(hub, "study") as study, visiting(hub) as kitchen:
        kitchen.room.idle.clear()
        await say(hub, "study", "Announce lunch")
        await asyncio.sleep(90)
        assert await heard(study) == "Your message may not have been heard in the kitchen."
        kitchen.room.idle.set()
        await asyncio.sleep(5)
        assert not kitchen.events


async def test_a_drop_in_leads_to_a_message(tmp_path):
    async with house(tmp_path) as hub, visiting(hub, "office") as office:
        for text in ("Drop in on the office", "Yes"):
            asked = await ask(hub.brain, text)
        assert asked.written == "What shall I tell the office?"
        await ask(hub.brain, "What time is it?")
        assert await heard(office) == "Announcement: What time is it?"
        assert "no room" in (await say(hub, "office", "Reply it's noon")).written
