"""Which words are for her own voice, and what they do to it."""

from datetime import timedelta

import pytest

from helen_brain.core.plan import Context
from support.houses import make_house
from support.routing import NOON, routed

HOUSE = make_house()  # a television plays in the living room


def plan_for(text, room="study"):
    return routed(text, house=HOUSE, context=Context(now=NOON, room=room)).plan


def change(text, room="study"):
    plan = plan_for(text, room)
    assert plan.branch == "voice"
    (voice,) = plan.action.changes
    return voice


@pytest.mark.parametrize(
    ("volume", "texts"),
    [
        (90, ["Louder", "Speak up", "We can barely hear you", "Volume up by 2", "You're not loud enough"]),
        (80, ["A bit louder, please", "Turn yourself up a notch", "Volume up by 10"]),
        (
            50,
            ["Quieter", "You're too loud", "Don't talk so loudly", "Lower your voice", "You're too loud, turn it down"],
        ),
        (40, ["Volume 4", "Volume forty percent", "Your volume to 40", "Turn the volume down to four"]),
        (100, ["Volume ten", "Full volume"]),
    ],
)
def test_volume(volume, texts):
    assert [change(text).volume for text in texts] == [volume] * len(texts)


@pytest.mark.parametrize(
    ("speed", "texts"),
    [(85, ["Slower", "You talk too quickly, slow down", "Don't speak quickly"]), (115, ["Talk quicker", "Speed up"])],
)
def test_speed(speed, texts):
    assert [change(text).speed for text in texts] == [speed] * len(texts)


@pytest.mark.parametrize("text", ["Louder", "Volume 4", "Turn the volume down", "Mute"])
def test_bare_words_are_for_a_player_that_plays_in_the_room(text):
    assert plan_for(text, "lounge").targets == ("media_player.tv",)
    assert plan_for(text, "kitchen").branch == "voice"  # where one is paused


@pytest.mark.parametrize("text", ["Speak up", "You're too loud", "You're too loud, turn it down", "Your volume to 4"])
def test_words_that_name_her_are_hers_even_there(text):
    assert change(text, "lounge").id == "lounge"


@pytest.mark.parametrize(
    ("text", "place", "hours"),
    [
        ("Do not disturb", "study", None),
        ("Do not disturb until seven", "study", 7),
        ("No announcements for two hours in the bedroom", "bedroom", 2),
        ("Turn on do not disturb in the hall until 7 am", "hall", 19),
        ("Be quiet for the next hour", "study", 1),
        ("Don't disturb us tonight", "study", 19),
    ],
)
def test_do_not_disturb(text, place, hours):
    voice = change(text)
    assert (voice.id, voice.do_not_disturb, voice.until) == (place, True, hours and NOON + timedelta(hours=hours))


@pytest.mark.parametrize(
    "text",
    [
        "Volume 0",
        "Volume 400",
        "Do not disturb until I wake up",
        "Do not disturb for 999 days",
        "Whisper in the attic",
        "Don't speak louder",
        "You're not too loud",
        "Is your volume up?",
        "The volume is low",
        "Talk slower at night",
        "Take your time",
        "Be quiet",
        "Turn it up",
        "Speed up the fan",
        "Volume 4 in the living room",
        "Make the alarm louder",
        "Go back to your normal settings",
    ],
)
def test_near_misses_leave_her_voice_alone(text):
    assert not hasattr(plan_for(text).action, "changes")


@pytest.mark.parametrize("text", ["Turn your volume down to 9", "Volume up to 20 percent"])
def test_her_volume_goes_only_the_way_that_was_said(text):
    plan = plan_for(text)
    assert (plan.action, plan.reply.startswith("My volume here is 70%, so")) == (None, True)


@pytest.mark.parametrize(
    "text", ["Don't turn off do not disturb", "Never turn do not disturb on", "Please don't cancel do not disturb"]
)
def test_what_is_forbidden_is_not_offered(text):
    plan = plan_for(text)
    assert (plan.on_yes, hasattr(plan.action, "changes")) == (None, False)
