import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from helen_brain.skills.house import House
from helen_brain.skills.house.sun import sun_of
from support.brains import make_home
from support.scripted import ask, eventually, scripted_brain

TAKING_BACK = (
    "Never mind, cancel it",
    "never mind",
    "Actually, scratch that",
    "Oh no, forget it",
    "cancel my last request",
)


@pytest.mark.parametrize(
    ("heard", "left"),
    [
        ("Start it again", 540),
        ("Start the timer again", 540),
        ("Start it", 540),
        ("Carry on", 540),
        ("Start it over", 600),
        ("Start it again from the beginning", 600),
    ],
)
def test_a_paused_timer_goes_on_unless_it_is_started_over(home, heard, left):
    home.say("Set a timer for 10 minutes")
    home.wait(60)
    home.say("Pause it")
    home.wait(30)
    home.say(heard)
    assert [(timer.paused_left, timer.left(home.now)) for timer in home.pending] == [(None, left)]


def test_a_running_timer_is_started_again_from_its_beginning(home):
    home.say("Set a timer for 10 minutes")
    home.wait(60)
    assert home.route("Carry on") is None
    assert home.say("Start it again") == "Restarted the 10-minute timer."


async def test_only_what_was_just_set_is_taken_back(tmp_path):
    async with scripted_brain(make_home(tmp_path)) as brain:

        async def names_after(*texts):
            for text in texts:
                await ask(brain, text)
            return [timer.name for timer in brain.scheduler.timers]

        assert await names_after("set a tea timer for 3 minutes", "stop") == ["tea"]
        for words in TAKING_BACK:
            assert await names_after("set an egg timer for 5 minutes", words) == ["tea"], words
        assert await names_after("how long on the tea", "never mind") == ["tea"]
        assert await names_after("how long on the tea", "what time is it", "never mind, cancel it") == ["tea"]
        assert "The tea timer has" in (await ask(brain, "How long's left on the tea?")).written
        assert await names_after("set an alarm", "never mind") == ["tea"]
        await names_after("wake me at 7 every day", "skip my alarm", "never mind")
        assert brain.scheduler.timers[-1].repeat.skipped == ()


@pytest.mark.timeout(60, func_only=True)
async def test_a_command_waits_for_home_assistants_sunset_and_is_taken_back(home_assistant, tmp_path):
    house = f'[house]\nurl = "{home_assistant.url}"\ntoken_file = "{home_assistant.token_file}"'
    sunset = datetime.now(UTC).replace(second=0, microsecond=0) + timedelta(hours=3)
    async with scripted_brain(make_home(tmp_path, house)) as brain:
        await eventually(lambda: isinstance(brain.house(), House), 30)
        await asyncio.to_thread(home_assistant.set_state, "sun.sun", "above_horizon", next_setting=sunset.isoformat())
        await eventually(lambda: sun_of(brain.house()) == {"sunset": sunset})
        for words in TAKING_BACK:
            await ask(brain, "turn on the desk lamp half an hour before sunset")
            assert [timer.due for timer in brain.scheduler.timers] == [sunset - timedelta(minutes=30)]
            assert (await ask(brain, words)).written.startswith("Cancelled the command to turn on the Desk Lamp")
        assert (await ask(brain, "turn on the desk lamp at dawn")).written.startswith("I can't see when dawn is")
        assert not brain.scheduler.timers
