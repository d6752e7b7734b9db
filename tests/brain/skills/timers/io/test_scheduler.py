import asyncio
from contextlib import asynccontextmanager, suppress
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from helen_brain.core.origin import Origin
from helen_brain.core.plan import Later, Outcome
from helen_brain.core.things import HOUSEHOLD_ACTOR, Mandate
from helen_brain.language.sentence import read
from helen_brain.language.when import EVERY_DAY, Weekly, after
from helen_brain.skills.timers import route_timer
from helen_brain.skills.timers.actions import Draft, Start
from helen_brain.skills.timers.io.scheduler import Scheduler
from helen_brain.skills.timers.scene import Scene

pytestmark = pytest.mark.looptime

START = datetime(2027, 3, 2, 14, 0, tzinfo=ZoneInfo("Europe/London"))
KITCHEN = Origin("pi-1", "Kitchen")
ASKED = Mandate(KITCHEN, HOUSEHOLD_ACTOR)


class World:
    """A store that can fail, a wall clock that can jump, and a record of what was heard and done, in virtual time."""

    def __init__(self):
        self.rows, self.rings, self.commands, self.silences = {}, [], [], []
        self.disk_full, self.news = False, None
        self.clock_error = self.command_takes = 0
        self._zero = asyncio.get_running_loop().time()

    def elapsed(self):
        return asyncio.get_running_loop().time() - self._zero

    def now(self):
        return after(START, self.elapsed() + self.clock_error)

    async def load_timers(self):
        return dict(self.rows)

    async def save_timers(self, changed):
        if self.disk_full:
            raise OSError("disk full")
        self.rows = {id: row for id, row in (self.rows | changed).items() if row}
        await asyncio.sleep(0.01)

    async def announce(self, timer, text, silenced):
        self.rings.append((round(self.elapsed()), timer.origin, text, silenced is not None))
        self.silences += filter(None, [silenced])

    async def run_later(self, timer):
        self.commands.append(payload := timer.payload)
        await asyncio.sleep(self.command_takes)
        if payload == "broken":
            raise ConnectionError
        return Outcome("The lamp is off.")

    @asynccontextmanager
    async def brain(self):
        self.scheduler = Scheduler(
            self,
            now=self.now,
            announce=self.announce,
            run_later=self.run_later,
            may_hear=lambda *_: True,
            news_of=lambda _: self.news,
            elapsed=self.elapsed,
        )
        await self.scheduler.load()
        running = asyncio.create_task(self.scheduler.run())
        await asyncio.sleep(0)
        yield
        running.cancel()
        with suppress(asyncio.CancelledError):
            await running

    async def say(self, text):
        plan = route_timer(read(text), Scene(now=self.now(), room=KITCHEN.room), self.scheduler.timers)
        return await self.scheduler.perform(plan.action, ASKED)

    async def stop_ringing(self):
        self.silences[-1].set()
        await asyncio.sleep(1)

    async def later(self, seconds, payload="lamp"):
        await self.scheduler.perform(Later(after(self.now(), seconds), "turn off the lamp", payload), ASKED)


async def test_a_timer_rings_on_time_in_its_room_after_a_restart():
    world = World()
    async with world.brain():
        await world.say("set a timer for ten minutes")
        await asyncio.sleep(240)
    await asyncio.sleep(20)
    async with world.brain():
        await asyncio.sleep(400)
        await world.stop_ringing()
    async with world.brain():
        await asyncio.sleep(5)
    assert world.rings == [(600, KITCHEN, "Your 10-minute timer is done.", True)]


@pytest.mark.parametrize("outage", [603, 7200])
async def test_a_timer_that_fell_due_in_an_outage_is_announced_once_as_missed(outage):
    world = World()
    async with world.brain():
        await world.say("set a pizza timer for ten minutes")
    await asyncio.sleep(outage)
    for _ in range(2):
        async with world.brain():
            await asyncio.sleep(5)
    assert world.rings == [(outage, KITCHEN, "I missed your pizza timer. It was due at 2:10 in the afternoon.", False)]
    assert world.rows == {}


async def test_a_daily_alarm_missed_for_days_is_announced_once_and_goes_on():
    world = World()
    async with world.brain():
        await world.say("set an alarm for 2:01 pm every day")
    world.clock_error = 3 * 86400
    async with world.brain():
        await asyncio.sleep(70)
    assert [(at, text[:8], insistent) for at, _, text, insistent in world.rings] == [
        (0, "I missed", False),
        (60, "It's 2:0", True),
    ]


@pytest.mark.parametrize(
    ("down", "again"), [(30, ("Your 1-minute timer is done.", True)), (600, ("I missed your 1-minute timer", False))]
)
async def test_a_ringing_that_a_restart_cut_short_rings_again_or_is_told_as_missed(down, again):
    world = World()
    async with world.brain():
        await world.say("set a timer for one minute")
        await asyncio.sleep(65)
    await asyncio.sleep(down)
    async with world.brain():
        await asyncio.sleep(5)
        await world.stop_ringing()
    async with world.brain():
        await asyncio.sleep(5)
    assert [(text[: len(again[0])], insistent) for _, _, text, insistent in world.rings[1:]] == [again]


async def test_snooze_hushes_the_room_and_rings_again():
    world = World()
    async with world.brain():
        await world.say("set an alarm for 2:01 pm")
        await asyncio.sleep(70)
        await world.say("snooze for a minute")
        await asyncio.sleep(70)
    assert [silenced.is_set() for silenced in world.silences] == [True, False]
    assert [at for at, *_ in world.rings] == [60, 130]


async def test_when_the_clock_is_set_back_a_timer_keeps_its_length_and_an_alarm_its_time():
    world = World()
    async with world.brain():
        await world.say("set a timer for 2 minutes and an alarm for 2:03 pm")
        await asyncio.sleep(30)
        world.clock_error = -100
        await asyncio.sleep(300)
    assert [at for at, *_ in world.rings] == [pytest.approx(120, abs=1), 280]


async def test_when_the_clock_jumps_forward_an_alarm_is_not_slept_through():
    world = World()
    async with world.brain():
        await world.say("set an alarm for 3 pm")
        world.clock_error = 3590
        await asyncio.sleep(20)
    assert [(at, insistent) for at, _, _, insistent in world.rings] == [(10, True)]


async def test_a_command_runs_once_even_if_the_brain_dies_during_it():
    world = World()
    world.command_takes = 30
    async with world.brain():
        await world.later(10)
        await asyncio.sleep(11)
    async with world.brain():
        await asyncio.sleep(60)
    async with world.brain():
        await asyncio.sleep(5)
    assert world.commands == ["lamp"]
    assert ["may not have happened" in text for _, _, text, _ in world.rings] == [True]


async def test_a_timer_is_not_lost_if_the_brain_dies_before_its_ringing_is_on_record():
    world = World()
    world.announce = lambda *_: asyncio.sleep(30)
    async with world.brain():
        await world.say("set a timer for 5 seconds")
        await asyncio.sleep(6)
    del world.announce
    async with world.brain():
        await asyncio.sleep(5)
    assert ["I missed" in text for _, _, text, _ in world.rings] == [True]


async def test_a_clock_that_is_a_year_ahead_for_a_while_spoils_no_timer_and_no_daily_alarm():
    world = World()
    async with world.brain():
        await world.say("set a timer for 2 minutes")
        await world.say("set an alarm for 2:10 pm every day")
        for world.clock_error in (365 * 86_400, 0):
            await asyncio.sleep(10)
        await asyncio.sleep(600)
    assert [at for at, _, _, insistent in world.rings if insistent] == [pytest.approx(120, abs=1), 600]


async def test_a_clock_that_catches_up_after_a_power_cut_does_not_delay_a_timer():
    world = World()
    async with world.brain():
        await world.say("set a timer for 10 minutes")
    await asyncio.sleep(240)
    world.clock_error = -240
    async with world.brain():
        await asyncio.sleep(10)
        world.clock_error = 0
        await asyncio.sleep(700)
    assert [at for at, *_ in world.rings] == [600]


async def test_a_command_is_not_run_long_after_its_time():
    world = World()
    async with world.brain():
        await world.later(60)
    await asyncio.sleep(600)
    async with world.brain():
        await asyncio.sleep(5)
    assert world.commands == []
    assert "haven't done it" in world.rings[0][2]


async def test_slow_and_failing_commands_are_reported_and_hold_up_no_timer():
    world = World()
    world.command_takes = 20
    async with world.brain():
        await world.later(5)
        await world.later(6, "broken")
        await world.say("set a timer for 10 seconds")
        await asyncio.sleep(30)
    assert [(at, text, insistent) for at, _, text, insistent in world.rings] == [
        (10, "Your 10-second timer is done.", True),
        (25, "The lamp is off.", False),
        (26, "Something went wrong when I tried to turn off the lamp.", False),
    ]


async def test_what_cannot_be_stored_is_not_confirmed():
    world = World()
    async with world.brain():
        world.disk_full = True
        assert await world.say("set a timer for 5 seconds") == Outcome(
            "I couldn't save that, so nothing has changed.", False
        )
        await asyncio.sleep(10)
    assert world.rings == []


async def test_with_a_failing_store_a_timer_rings_once_and_a_command_does_not_run():
    world = World()
    async with world.brain():
        await world.say("set a timer for 5 seconds")
        await world.later(6)
        world.disk_full = True
        await asyncio.sleep(20)
        await world.stop_ringing()
        world.disk_full = False
        await asyncio.sleep(2)
    async with world.brain():
        await asyncio.sleep(5)
    assert [(at, insistent) for at, _, _, insistent in world.rings] == [(5, True), (6, False)]
    assert world.commands == []


async def test_a_turn_cancelled_while_saving_leaves_the_timer_both_stored_and_running():
    world = World()
    async with world.brain():
        turn = asyncio.create_task(world.say("set a timer for 5 seconds"))
        await asyncio.sleep(0.005)
        turn.cancel()
        await asyncio.sleep(1)
        assert list(world.rows) == [timer.id for timer in world.scheduler.timers] != []


async def test_a_damaged_row_does_not_lose_the_others():
    world = World()
    async with world.brain():
        await world.say("set a timer for 5 seconds")
    world.rows["damaged"] = '{"id": "dam'
    async with world.brain():
        await asyncio.sleep(10)
    assert [at for at, *_ in world.rings] == [5]


@pytest.mark.parametrize(("payload", "told"), [("lamp", 0), ("broken", 2)])
async def test_a_repeating_command_runs_each_day_through_a_restart_and_tells_only_of_failures(payload, told):
    world = World()
    daily = Later(after(START, 60), "turn off the lamp", payload, repeat=Weekly(EVERY_DAY, 14 * 60 + 1))
    async with world.brain():
        await world.scheduler.perform(daily, ASKED)
        await asyncio.sleep(70)
    world.clock_error = 86400 - 70
    async with world.brain():
        await asyncio.sleep(120)
        assert [timer.due.day for timer in world.scheduler.timers] == [4]
    assert (world.commands, len(world.rings), len(world.rows)) == ([payload] * 2, told, 1)


@pytest.mark.parametrize(("payload", "bells"), [("radio", []), ("broken", [True])])
async def test_a_music_alarm_rings_only_if_its_music_fails(payload, bells):
    world = World()
    async with world.brain():
        alarm = Draft(id="a", kind="alarm", name="Radio 2", due=after(START, 60), payload=payload)
        await world.scheduler.perform(Start((alarm,)), ASKED)
        await world.say("move my alarm to 2:02 pm")
        await asyncio.sleep(125)
        assert [timer.is_ringing for timer in world.scheduler.timers] == [bool(bells)]
    assert (world.commands, [is_a_bell for *_, is_a_bell in world.rings]) == ([payload], bells)


async def test_a_watch_outlasts_a_restart_and_tells_once():
    world = World()
    async with world.brain():
        await world.scheduler.perform(Later(after(START, 600), "when it is done", "{}", is_a_watch=True), ASKED)
    async with world.brain():
        await asyncio.sleep(20.5)
        world.news = "It is done."
        await asyncio.sleep(700)
    assert ([ring[2:] for ring in world.rings], world.rows) == ([("It is done.", False)], {})
    assert world.rings[0][0] <= 22


async def test_a_watch_that_is_given_up_says_so_and_runs_nothing():
    world = World()
    async with world.brain():
        await world.scheduler.perform(Later(after(START, 60), "when it is done", "{}", is_a_watch=True), ASKED)
        await asyncio.sleep(90)
    assert ["stopped watching" in ring[2] for ring in world.rings] == [True]
    assert (world.commands, world.rows) == ([], {})
