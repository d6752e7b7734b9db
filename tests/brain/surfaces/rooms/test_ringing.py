"""A timer always rings somewhere."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from support.brains import make_home
from support.scripted import ask, eventually, hub_of, scripted_brain
from support.visitors import visiting

ALWAYS_QUIET = 'quiet_hours = ["00:00", "23:59:59.999"]'
DONE = "Your pizza timer is done."

pytestmark = pytest.mark.looptime


@asynccontextmanager
async def ringing_hub(home):
    async with scripted_brain(home) as brain, hub_of(brain) as hub:
        brain.tasks.start(brain.scheduler.run())
        yield hub


async def set_timer(hub, name="pizza", **where):
    await ask(hub.brain, f"set a {name} timer for one second", **where)


def said(visitor):
    return {event.data["text"] for event in visitor.of("synthesize")} - {""}


def ringing(hub):
    return [timer.name for timer in hub.brain.scheduler.timers if timer.is_ringing]


@pytest.mark.parametrize(
    "where", [{"origin": "page:closed"}, {"origin": "cli:me"}, {"origin": "satellite:dead", "room": "shed"}]
)
async def test_with_nothing_there_it_rings_in_the_rooms_that_are_awake_and_one_stop_ends_all(tmp_path, where):
    home = make_home(tmp_path, f'[rooms.nursery]\n{ALWAYS_QUIET}\n[rooms.gym]\npersonas = ["hank"]')
    async with (
        ringing_hub(home) as hub,
        visiting(hub) as kitchen,
        visiting(hub, "nursery") as nursery,
        visiting(hub, "gym") as gym,
    ):
        await set_timer(hub, **where)
        await eventually(lambda: said(kitchen) and said(gym), 20)
        assert (said(kitchen), said(gym), said(nursery)) == ({DONE}, {"A timer is ringing."}, set())
        await ask(hub.brain, "stop", origin="gym", room="gym")
        await eventually(lambda: kitchen.silenced and gym.silenced and not ringing(hub))


async def test_a_quiet_room_rings_if_there_is_no_other_even_one_that_comes_late(tmp_path):
    async with ringing_hub(make_home(tmp_path, f"[rooms.nursery]\n{ALWAYS_QUIET}")) as hub:
        await set_timer(hub)
        await eventually(lambda: ringing(hub))
        await asyncio.sleep(20)
        async with visiting(hub, "nursery") as nursery:
            await eventually(lambda: said(nursery) == {DONE})


async def test_it_rings_only_where_it_was_set_until_that_satellite_goes_away(home):
    async with ringing_hub(home) as hub, visiting(hub, "study") as study:
        async with visiting(hub) as kitchen:
            await set_timer(hub, origin="kitchen", room="kitchen")
            await eventually(lambda: said(kitchen))
            await asyncio.sleep(20)
            assert not said(study)
        await eventually(lambda: said(study) == {DONE})


@pytest.mark.parametrize("is_stopped", [False, True])
async def test_a_restart_takes_up_a_ringing_unless_it_was_stopped(home, is_stopped):
    async with ringing_hub(home) as hub, visiting(hub) as kitchen:
        await set_timer(hub, origin="kitchen", room="kitchen")
        await eventually(lambda: said(kitchen))
        if is_stopped:
            await ask(hub.brain, "stop", origin="kitchen", room="kitchen")
            await eventually(lambda: not ringing(hub))
    async with ringing_hub(home) as hub, visiting(hub) as kitchen:
        assert ringing(hub) == ([] if is_stopped else ["pizza"])
        if not is_stopped:
            await eventually(lambda: said(kitchen) == {DONE})


async def test_stopping_one_timer_leaves_the_other_ringing(home):
    async with ringing_hub(home) as hub, visiting(hub) as kitchen:
        for name in ("pizza", "tea"):
            await set_timer(hub, name, origin="kitchen", room="kitchen")
        await eventually(lambda: ringing(hub) == ["pizza", "tea"] and said(kitchen))
        assert hub.brain.scheduler.silence(hub.brain.scheduler.timers[0].id)
        await eventually(lambda: "Your tea timer is done." in said(kitchen))
        await eventually(lambda: ringing(hub) == ["tea"])


async def test_a_room_that_has_since_barred_a_persona_is_not_told_the_name_that_was_said_to_it(home):
    async with ringing_hub(home) as hub, visiting(hub) as kitchen:
        await ask(hub.brain, "Oran, set a therapy timer for ten seconds", origin="kitchen", room="kitchen")
        await eventually(lambda: said(kitchen) == {"Your therapy timer is done."}, 20)
        make_home(home.root, '[rooms.kitchen]\npersonas = ["helen"]')
        await hub.brain.reload()
        kitchen.tell("played", turn=kitchen.of("audio-stop")[-1].data["turn"])
        kitchen.events.clear()
        await eventually(lambda: said(kitchen))
        assert said(kitchen) == {"A timer is ringing."}


async def test_a_ringing_that_nobody_answers_ends_after_ring_seconds(tmp_path):
    async with ringing_hub(make_home(tmp_path, "ring_seconds = 30")) as hub, visiting(hub) as kitchen:
        await set_timer(hub, origin="kitchen", room="kitchen")
        await asyncio.sleep(29)
        assert (ringing(hub), kitchen.silenced) == (["pizza"], [])
        await asyncio.sleep(3)
        assert (ringing(hub), len(kitchen.silenced)) == ([], 1)
