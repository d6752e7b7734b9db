import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helen_brain.skills.house import House
from helen_brain.skills.house.devices import Guard, Risk
from helen_brain.skills.house.jobs import Job, step_for
from helen_brain.skills.house.own_sentences import CustomIntent, CustomSentences, OwnSentences, Trigger
from helen_brain.skills.house.screening import screen_job

BARRED = "I don't unlock, open or disarm anything from this room."
WAYS_IN = {"lock.front", "lock.back", "cover.garage", "switch.gate", "alarm_control_panel.home"}


@pytest.mark.parametrize(
    ("heard", "target"),
    [
        ("Unlock the front door.", "lock.front"),
        ("open the back door", "lock.back"),
        ("unlock the frond door", "lock.front"),
        ("unlock the front door in ten minutes", "lock.front"),
        ("Open the garage.", "cover.garage"),
        ("raise the garage door", "cover.garage"),
        ("garage door up", "cover.garage"),
        ("toggle the garage door", "cover.garage"),
        ("set the garage door to 10%", "cover.garage"),
        ("turn on the gate relay", "switch.gate"),
        ("disarm the alarm", "alarm_control_panel.home"),
        ("turn off the home guard", "alarm_control_panel.home"),
    ],
)
def test_opening_waits_for_a_yes(say, heard, target):
    plan = say(heard)
    assert (plan.action, plan.targets, plan.on_yes.targets) == (None, (target,), (target,))
    assert plan.reply.endswith("Shall I?")
    barred = say(heard, barred=True)
    assert (barred.action, barred.targets, barred.on_yes, barred.refused) == (None, (), None, True)
    assert barred.reply == f"{BARRED} To allow it, set may_unlock to true for this room in helen.toml."


def test_locking_runs_at_once_even_in_a_barred_room(say):
    plan = say("Lock the front door.", barred=True)
    assert (plan.action.orders[0].entity_ids, plan.on_yes) == (("lock.front",), None)


def test_group_holds_back_only_its_ways_in(say):
    plan = say("open all the covers")
    assert plan.action.orders[0].entity_ids == ("cover.study", "cover.bedroom", "cover.skylight")
    assert not plan.action.confirmed
    assert (plan.on_yes.targets, plan.reply) == (("cover.garage",), "That will open the Garage Door. Shall I?")


def test_a_refusal_of_part_of_a_request_names_that_part(say):
    plan = say("open all the covers", barred=True)
    assert plan.action.orders[0].entity_ids == ("cover.study", "cover.bedroom", "cover.skylight")
    assert plan.reply.startswith(f"I did nothing about the Garage Door. {BARRED}")


def test_a_job_stored_without_a_confirmed_reply_loads(say):
    job = say("turn on the kettle").action
    stored = json.loads(job.to_payload())
    del stored["confirmed_reply"]
    assert Job.from_payload(json.dumps(stored)) == job


def test_pronoun_and_answer_are_guarded_too(say):
    assert say("unlock it", after=say("is the back door locked")).on_yes.targets == ("lock.back",)
    answered = say("the back one", after=say("unlock the door"))
    assert (answered.action, answered.on_yes.targets) == (None, ("lock.back",))


WORDS = """open unlock turn set raise toggle switch disarm start lift make all every everything the door doors
front back garage gate relay lock locks covers alarm home guard on off up to 50% halfway
and it them please in house kitchen"""


@settings(max_examples=1500)
@given(st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=6))
def test_no_wording_opens_without_a_yes(say, house, words):
    plan = say(" ".join(words), "garage", after=say("is the back door locked"))
    for order in plan.action.orders if plan and isinstance(plan.action, Job) else ():
        for entity_id in WAYS_IN & set(order.entity_ids):
            step = step_for(order.change, house.entities[entity_id], house.states[entity_id])
            assert step.service in ("lock", "close_cover", "alarm_arm_away")


@pytest.fixture(scope="module")
def owners_house(build_house):
    def intent(sentence, **block):
        return {"data": [{"sentences": [sentence], **block}]}

    intents = {
        "HassTurnOff": intent("let me in", slots={"name": "Front Door"}),
        "HassTurnOn": intent("brew up", slots={"name": "switch.kettle"}),
        "FeedPet": intent("feed <the> {pet}"),
        "Gardening": intent("I need the spade"),
    }
    custom = CustomSentences([{"intents": intents, "lists": {"pet": {"values": ["cat", "dog"]}}}])
    triggers = ["good night [house]", "walkies", "note {text}", "{who} is here"]
    guards = dict.fromkeys(["walkies", "{who} is here"], Guard(Risk.WAY_IN, "unlocks"))
    return build_house(own_sentences=OwnSentences(triggers, guards=guards, custom=custom, trusted=["FeedPet"]))


def test_own_sentences_are_taken(say, owners_house):
    assert say("Good night, house.", house=owners_house).action == Trigger("Good night, house")
    assert say("Feed the cat.", house=owners_house).action == CustomIntent("FeedPet", (("pet", "cat"),))
    assert say("brew up", house=owners_house).targets == ("switch.kettle",)
    assert say("good night moon", house=owners_house) is None


@pytest.mark.parametrize("heard", ["walkies", "note that the postman is here", "let me in", "I need the spade"])
def test_own_sentences_are_no_way_round(say, owners_house, heard):
    plan = say(heard, house=owners_house)
    assert plan.action is None
    assert plan.on_yes.action
    barred = say(heard, house=owners_house, barred=True)
    assert (barred.action, barred.on_yes, barred.refused) == (None, None, True)
    assert "may_unlock" in barred.reply


def test_a_device_in_no_room_is_told_to_get_one(say):
    assert "give this device a room" in say("unlock the front door", None, barred=True).reply


def test_plans_name_their_deeds(say):
    assert say("turn on the kettle").deed == "Turn on the Kettle"
    assert say("unlock the back door").on_yes.deed == "Unlock the Back Door"
    assert say("unlock the back door", barred=True).deed == "Unlock the Back Door"


def test_a_yes_covers_only_what_was_guarded_when_it_was_asked_for(say, house):
    job = say("turn off everything and unlock the back door").on_yes.action
    marked = Guard(Risk.PROTECTED, "is marked")
    entities = [one.surveyed(marked) if one.id == "media_player.tv" else one for one in house.entities.values()]
    left, refusal = screen_job(job, House(entities, house.places.values(), house.states), "study", barred=False)
    ids = [{id_ for order in one.orders for id_ in order.entity_ids} for one in (job, left)]
    assert (ids[0] - ids[1], "lock.back" in ids[1]) == ({"media_player.tv"}, True)
    assert refusal == "I did nothing about the TV. That now needs your yes, so ask me again."
