"""Which words are a message, and for which rooms."""

import random

import pytest

from helen_brain.core.plan import Context
from helen_brain.skills.intercom.messages import Announce
from support.houses import make_house
from support.routing import NOON, routed

HOUSE = make_house()


def plan_for(text, **context):
    return routed(text, house=HOUSE, context=Context(now=NOON, room="study", **context)).plan


def sent(plan):
    assert plan.branch == "intercom"
    return plan.action.words, [area.name for area in plan.action.to]


@pytest.mark.parametrize(
    ("text", "words", "rooms"),
    [
        ("Tell the kitchen dinner is ready", "dinner is ready", ["Kitchen"]),
        ("Could you tell the lounge that tea's up?", "tea's up", ["Living Room"]),
        (
            "Tell the kitchen, the hall and the garage we leave at 5:30",
            "we leave at 5:30",
            ["Kitchen", "Hall", "Garage"],
        ),
        ("Tell the kitchen the garage is open", "the garage is open", ["Kitchen"]),
        ("Tell the kitchen that's enough", "that's enough", ["Kitchen"]),
        ("Tell the kitchen thank you", "thank you", ["Kitchen"]),
        ("Tell the hall not to wait", "Don't wait", ["Hall"]),
        ("Tell everyone upstairs to come down", "come down", ["Upstairs"]),
        ("Tell Jane in the garage to ring me", "ring me", ["Garage"]),
        ("Let the children know the taxi is here", "the taxi is here", []),
        ("Send a message to the bedroom saying wake up", "wake up", ["Bedroom"]),
        ("Announce that dinner is ready", "dinner is ready", []),
        ("Announce that the post is in the hall", "the post is in the hall", []),
        ("Announce in the garage that lunch is in ten minutes", "lunch is in ten minutes", ["Garage"]),
        ("Broadcast bath time in all rooms", "bath time", []),
        ("Say good night in the bedroom", "good night", ["Bedroom"]),
        ("Say lunch is ready on the kitchen speaker", "lunch is ready", ["Kitchen"]),
        ("Tell whoever's in the kitchen to put the kettle on", "put the kettle on", ["Kitchen"]),
        ("Call the boys in for supper", "Come in for supper", []),
    ],
)
def test_a_message_keeps_its_words_and_finds_its_rooms(text, words, rooms):
    assert sent(plan_for(text)) == (words, rooms)


ORDERS = ["turn off the light", "unlock the front door", "set a timer for five minutes", "wipe the disk", "stop"]


def test_no_order_in_a_message_is_carried_out():
    rng = random.Random(17)
    for _ in range(60):
        words = rng.choice([" and ", ", ", ", then ", ". "]).join(rng.sample(ORDERS, rng.randint(1, 3)))
        opening = rng.choice(["Tell the kitchen to", "Tell the kitchen,", "Announce:", "Let upstairs know:"])
        assert sent(plan_for(f"{opening} {words}"))[0] == words
        if words != "stop":
            assert sent(plan_for(words, question=plan_for("Tell the hall").question)) == (words, ["Hall"])


def test_the_question_for_a_message_can_be_dropped():
    asked = plan_for("Make an announcement")
    assert (asked.reply, asked.action) == ("What shall I announce?", None)
    assert plan_for("Never mind", question=asked.question).reply == "All right, I won't announce anything."


def test_a_room_at_the_end_may_be_the_address_or_the_news():
    asked = plan_for("Announce there's a spider in the bathroom")
    assert (asked.reply, asked.action) == ("Is that for the Bathroom, or for every room?", None)
    assert sent(plan_for("Just the bathroom", question=asked.question)) == ("there's a spider", ["Bathroom"])
    assert sent(plan_for("Every room", question=asked.question)) == ("there's a spider in the bathroom", [])


@pytest.mark.parametrize("text", ["Drop in on the office", "Drop in on the study", "Drop in on Sam", "Ring the hall"])
def test_dropping_in_only_offers_a_message(text):
    plan = plan_for(text)
    assert (plan.branch, plan.action, plan.targets) == ("intercom", None, ())
    assert plan.reply.startswith("I can't open a line") and plan.on_yes.question


@pytest.mark.parametrize("name", ["Sam", "Mum", "Jane"])
def test_a_person_is_no_room(name):
    plan = plan_for(f"Tell {name} to turn off the lights")
    assert plan.action is None and plan.reply.startswith(f"I don't know which room {name} is in")
    assert plan.on_yes.action == Announce("turn off the lights")


@pytest.mark.parametrize(
    "text",
    [
        "Announce in ten minutes that dinner is ready",
        "In ten minutes, tell the kitchen to turn off the lights",
        "Tell everyone when the oven is hot",
        "Tell the kitchen and Sam to come",
        "Tell them to turn off the lights",
        "Reply I'm coming",
        "Announce " + "la " * 200,
    ],
)
def test_what_cannot_be_passed_on_is_declined(text):
    plan = plan_for(text)
    assert (plan.branch, plan.refused, plan.action, plan.on_yes) == ("intercom", True, None, None)


@pytest.mark.parametrize(
    "text",
    [
        "Tell me the time",
        "Tell the kids a story",
        "Tell the kitchen speaker to play",
        "Tell Rover to go home",
        "Tell Mike to check the disk",
        "Let the kitchen cool down",
        "Say hello to everyone",
        "Call Grandma",
        "Call the garage about the tyres",
        "Reply to Priya's email",
        "Broadcast my game on Twitch",
        "Don't tell the kitchen anything",
    ],
)
def test_near_misses_are_left_alone(text):
    assert plan_for(text).branch != "intercom"
