from datetime import timedelta

import pytest

from helen_brain.app.skills import make_skills
from helen_brain.core.plan import Context
from helen_brain.core.skill import Situation
from helen_brain.skills.commands import Catalogue
from helen_brain.skills.memory.actions import Forget, Keep
from helen_brain.skills.memory.entries import Entry, Page
from helen_brain.skills.memory.skill import MemorySkill
from helen_brain.skills.memory.wording import as_said
from helen_brain.turns.router import route
from support.houses import make_house
from support.routing import NOON, shipped_cast

HOUSE = make_house()
NOTES = [
    "the spare key is under the blue pot",
    "the car key's in the hall drawer",
    "I parked on level 3",
    "Sam parked on level 2",
    "Ella's shoe size is 13",
    "Ella is allergic to nuts",
    "Ella is allergic to penicillin",
    "the boiler man is called Derek",
    "Theo had Calpol at 1 o'clock",
    "Theo had Calpol at 2 o'clock",
    "Theo needs Calpol at 8",
    "I lent the drill to Dave",
    "the dog eats chicken and the saw is in the loft",
    "the front door is locked with the big key",
    "the spare key is in the shed",
]


def plan_for(text):
    at = NOON.replace(tzinfo=None) - timedelta(1)
    page = Page(tuple(Entry("lab", note, at) for note in NOTES))
    memory = MemorySkill(lambda name: page if name == "lab" else Page())
    skills = make_skills(catalogue=Catalogue, house=lambda: HOUSE, memory=memory)
    return route(text, Situation(context=Context(now=NOON), cast=shipped_cast(), skills=skills)).plan


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("Remember that the spare key is under the blue pot.", "the spare key is under the blue pot"),
        ("Could you remember Ella doesn't like peas, please?", "Ella doesn't like peas"),
        ("Make a note that the rent is £1,200", "the rent is £1,200"),
        ("Note: buy stamps, and turn off the kitchen light", "buy stamps, and turn off the kitchen light"),
        ("log that the baby had Calpol", "the baby had Calpol"),
        ("The fuse box is in the garage, remember that", "The fuse box is in the garage"),
        ("remember the word is cheers", "the word is cheers"),
    ],
)
def test_the_words_are_kept_as_given(said, kept):
    assert plan_for(said).action == Keep("lab", kept)


@pytest.mark.parametrize(
    "said",
    [
        "Do you remember that the shop is shut?",
        "Remember when we went to Paris?",
        "remember that song we heard",
        "remember to lock the front door",
        "jot down milk on the shopping list",
        "log in to the router",
        "I was at the shop and my card got declined",
        "forget the timer",
        "forget it",
        "Is the front door locked?",
        "Where is the blue pot?",
        "Where did I park the bike?",
        "What's my shoe size?",
        "What's my name?",
        "What is your shoe size?",
        "Who is Ella?",
        "What is Calpol?",
        "Hank, where is the spare key?",
    ],
)
def test_near_misses(said):
    assert plan_for(said).branch != "memory"


def test_something_to_do_at_a_time_is_a_reminder():
    assert plan_for("Remember to buy milk at five").action == plan_for("Remind me to buy milk at five").action


@pytest.mark.parametrize("said", ["I parked on level 4", "The gate code is 4821", "log a nappy change"])
def test_what_is_merely_said_is_only_offered(said):
    plan = plan_for(said)
    assert (plan.action, type(plan.on_yes.action)) == (None, Keep)


@pytest.mark.parametrize(
    ("asked", "told"),
    [
        ("Where is the spare key?", "the spare key is in the shed"),
        ("Do you remember where the spare key is?", "the spare key is in the shed"),
        ("Where did I park?", "you parked on level 3"),
        ("Where's my car?", "you parked on level 3"),
        ("What size shoes does Ella wear?", "Ella's shoe size is 13"),
        ("What's the boiler man's name?", "the boiler man is called Derek"),
        ("When did Theo last have Calpol?", "Theo had Calpol at 2 o'clock"),
        ("Who has the drill?", "you lent the drill to Dave"),
        ("What does the dog eat?", NOTES[12]),
        ("Where is the saw?", NOTES[12]),
        ("What's the shoe size?", "Ella's shoe size is 13"),
        ("What is Ella allergic to?", "Ella is allergic to penicillin and that Ella is allergic to nuts"),
    ],
)
def test_answers(asked, told):
    plan = plan_for(asked)
    assert plan.reply.startswith("Yesterday at")
    assert (plan.reply.partition(" you told me that ")[2], plan.scopes) == (f"{told}.", {"notes:lab"})


def test_the_list_begins_with_the_newest():
    reply = plan_for("What did I ask you to remember?").reply
    assert ("me that the spare key is in the shed" in reply, reply.endswith("10 more before that.")) == (True, True)


@pytest.mark.parametrize(
    ("said", "gone", "needs_a_yes"),
    [
        ("Forget where the spare key is", [0, 14], False),
        ("Forget what I said about the drill", [11], False),
        ("Forget where the key is", [0, 1, 14], True),
        ("Forget about the blue pot", [0], True),
        ("Forget what I told you about Ella", [4, 5, 6], True),
        ("Forget where the saw is", [12], True),
        ("Delete the last note", [14], True),
        ("Forget where the shed key is", [], False),
    ],
)
def test_forgetting(said, gone, needs_a_yes):
    plan = plan_for(said)
    action = (plan.on_yes or plan).action or Forget(())
    assert ([NOTES.index(entry.text) for entry in action.entries], bool(plan.on_yes)) == (gone, needs_a_yes)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("I am away until my birthday", "you are away until your birthday"),
        ("We've put our tent in the loft.", "you've put your tent in the loft"),
        ("Sam is in the US", "Sam is in the US"),
        ("the login is my-dog", "the login is my-dog"),
        ("I owe you a favour", '"I owe you a favour"'),
        ("our seats are in row I", '"our seats are in row I"'),
    ],
)
def test_the_speaker_becomes_you(text, said):
    assert as_said(text) == said


def test_a_long_note_is_refused():
    plan = plan_for("remember that the poem is " + "la " * 400)
    assert plan.refused
    assert plan.action is None
