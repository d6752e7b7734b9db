"""Several requests in one sentence, and sentences that only look so."""

import pytest

from helen_brain.core.plan import Context, Together
from support.houses import make_house
from support.routing import NOON, routed

HOUSE = make_house()


def plan_for(text, after=None):
    memory = {"question": after.question, "topic": after.topic} if after else {}
    return routed(text, house=HOUSE, context=Context(now=NOON, room="study", **memory)).plan


def acting(plan):
    """The branch of each part that does something at once."""
    if isinstance(plan.action, Together):
        return [branch for part in plan.action.plans for branch in acting(part)]
    return [plan.branch] if plan.action and not plan.action.is_talk else []


@pytest.mark.parametrize(
    ("text", "branches"),
    [
        ("Turn on the desk lamp, set a timer for ten minutes", ["house", "timer"]),
        ("Turn on the desk lamp, set an alarm for 7 and check the disk", ["house", "timer", "catalogue"]),
        ("Set a timer for 13 minutes, turn on the desk lamp and close the study blind", ["timer", "house"]),
        ("Add milk to the shopping list and set a timer for five minutes", ["house", "timer"]),
        ("Set a reminder for 6 and turn on the desk lamp", ["timer", "house"]),
        ("List the channels and turn on the desk lamp", ["house"]),
        ("Add an employee called Bob and set a timer for five minutes", ["workspace", "timer"]),
        ("Did you set a timer? Turn on the desk lamp.", ["house"]),
        ("Is the front door locked and could you set a timer for five minutes", ["timer"]),
    ],
)
def test_each_request_reaches_its_skill(text, branches):
    plan = plan_for(text)
    assert acting(plan) == branches
    assert "did nothing" not in plan.reply


@pytest.mark.parametrize(
    "text",
    [
        "Did you set a timer for five minutes and turn off the kitchen lights?",
        "Did you set an alarm and cancel all timers?",
        "Have you locked the front door and set the thermostat to 25?",
        "Did you close the study blind, and then turn off the kitchen lights",
        "Did I set an alarm and lock the front door?",
        "How do I set a timer and turn on the desk lamp?",
        "Helen, tell me how to set a timer and turn on the desk lamp",
        "Should we check the disk and turn off the kettle?",
        "Remind me to feed the cat and turn off the kitchen lights",
        "Remind me tomorrow to water the plants and close the study blind",
        "What time is it and have Helen check the disk and turn off the kitchen lights",
        "Remind me at six, turn off the kettle",
        "Set a timer for 10 minutes and pause it",
        "Set a timer for five minutes and after that turn off the kitchen lights",
        "Turn on the desk lamp, no wait, set a timer for five minutes",
    ],
)
def test_a_verb_after_a_joint_is_not_always_an_order(text):
    assert "house" not in acting(plan_for(text))
    assert "cancel" not in repr(plan_for(text).action).lower()


def test_a_reminder_keeps_its_whole_text_when_its_time_comes_last():
    (reminder,) = plan_for("Remind me to take out the bins and lock the front door at 10 pm").action.drafts
    assert (reminder.name, reminder.due.hour) == ("to take out the bins and lock the front door", 22)


def test_a_time_before_a_comma_belongs_to_what_follows():
    plan = plan_for("In ten minutes, remind me to stir the soup", after=plan_for("turn on the desk lamp"))
    assert plan.action.drafts[0].seconds == 600


@pytest.mark.parametrize(
    "text",
    [
        "turn off the desk lamp in ten minutes",
        "turn on the desk lamp tomorrow at 7 am",
        "set the thermostat to 20 degrees",
        "set an alarm for 7 on Monday and Thursday",
        "set a timer for ten minutes called kettle",
        "add dentist to my calendar on Friday at 2 pm",
        "remind me at six to turn off the kettle",
        "turn off all the lights except the desk lamp",
    ],
)
def test_a_stray_comma_makes_no_second_request(text):
    words = text.split()
    for at in range(1, len(words)):
        paused = f"{' '.join(words[:at])}, {' '.join(words[at:])}"
        assert not isinstance(plan_for(paused).action, Together), paused
