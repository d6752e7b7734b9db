"""Follow-ups, and questions that the grammar does not know, with a model that always lies."""

import pytest

from support.brains import make_home
from support.scripted import ScriptedBackend, ask, scripted_brain

LIE = "Egg timer set for 20 minutes."
TEA = "set a tea timer for 3 minutes"


@pytest.fixture
async def brain(tmp_path):
    async with scripted_brain(make_home(tmp_path / "home"), ScriptedBackend(LIE)) as brain:
        yield brain


async def last_of(brain, *texts):
    records = [await ask(brain, text) for text in texts]
    return records[-1]


@pytest.mark.parametrize(
    ("sequel", "name", "seconds"),
    [
        ("do the same for the eggs", "eggs", 180),
        ("and one for the rice", "rice", 180),
        ("and for the rice too", "rice", 180),
        ("another one", "", 180),
        ("same again", "tea", 180),
        ("do that again please", "tea", 180),
        ("and ten minutes for the rice", "rice", 600),
        ("another one for 5", "", 300),
        ("same for the eggs but 7 minutes", "eggs", 420),
    ],
)
async def test_a_timer_is_set_again_for_something_else(brain, sequel, name, seconds):
    record = await last_of(brain, TEA, sequel)
    assert (record.branch, record.seconds) == ("timer", seconds)
    assert [(timer.name, timer.seconds) for timer in brain.scheduler.timers] == [("tea", 180), (name, seconds)]


@pytest.mark.parametrize(
    ("first", "sequel", "reply"),
    [
        ("wake me at 7 on weekdays", "and another at 7:30", "Alarm set for 7:30 in the morning on weekdays."),
        ("wake me at 7 on weekdays", "same for Sundays", "Alarm set for 7:00 in the morning on Sundays."),
        ("wake me at 7 on weekdays", "another one", "For what time?"),
        ("remind me to stir in 5 minutes", "same again in 9 minutes", "I'll remind you to stir in 9 minutes."),
        (TEA, "and the eggs", "Did you mean: set a timer for 3 minutes for the eggs?"),
    ],
)
async def test_what_is_not_said_again_stays(brain, first, sequel, reply):
    assert (await last_of(brain, first, sequel)).written == reply


@pytest.mark.parametrize(
    "texts",
    [
        (TEA, "what time is it", "same again"),
        (TEA, "don't do the same for the eggs"),
        (TEA, "same for tomorrow"),
        (TEA, "one of those days"),
        (TEA, "how long is left", "same for the eggs"),
    ],
)
async def test_other_words_set_none(brain, texts):
    assert LIE not in (await last_of(brain, *texts)).written
    assert len(brain.scheduler.timers) == 1


async def test_an_order_is_given_again_for_another_timer(brain):
    await last_of(brain, TEA, "same for the eggs", "and one for the rice", "cancel the tea timer", "same for the eggs")
    assert "rice timer has" in (await ask(brain, "what about the rice?")).written
    assert [timer.name for timer in brain.scheduler.timers] == ["rice"]


@pytest.mark.parametrize(
    ("question", "told", "if_none"),
    [
        ("how are the eggs doing", "The eggs timer has", None),
        ("is anything still counting down", "The eggs timer has", "You have no timers."),
        ("when am I getting up tomorrow", "an alarm at 6:45 in the morning every day", "You have no alarms."),
        ("what were you going to remind me about", "a reminder to call Sam", "You have no reminders."),
        ("what's scheduled?", "1 timer, 1 alarm", "You have no scheduled commands, timers"),
    ],
)
async def test_what_is_set_is_told_for_any_wording(brain, question, told, if_none):
    before = (await ask(brain, question)).written
    assert if_none in before if if_none else "can't see" in before
    await last_of(brain, "set an eggs timer for 6 minutes", "wake me at 6:45 every day", "remind me at 5 to call Sam")
    assert told in (await ask(brain, question)).written


@pytest.mark.parametrize(
    "question",
    [
        "how long should I boil eggs",
        "how many eggs do we have",
        "how long until the bus comes",
        "when is the dentist",
        "did the smoke alarm go off",
    ],
)
async def test_nothing_is_told_for_another_subject(brain, question):
    await last_of(brain, "set an eggs timer for 6 minutes", "remind me at 5 about the dentist", "what time is it")
    assert (await ask(brain, question)).branch != "timer"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("remind me at 5 to tell Sam thanks", "to tell Sam thanks"),
        ("remind me at 5 to text my mum thank you, please", "to text your mum thank you"),
        ("remind me at 5 to text Sam, thanks", "to text Sam"),
        ("remind me at 5 to call Sam thanks", "to call Sam"),
    ],
)
async def test_thanks_that_are_the_message_are_kept(brain, text, name):
    await ask(brain, text)
    assert [timer.name for timer in brain.scheduler.timers] == [name]
