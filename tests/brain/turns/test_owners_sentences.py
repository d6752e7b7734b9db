"""The owner's own sentences come before Helen's."""

import pytest

from helen_brain.core.plan import Context, Plan
from helen_brain.skills.house.devices import Guard, Risk
from helen_brain.skills.house.own_sentences import CustomSentences, OwnSentences, Trigger
from support.houses import NOW, make_house
from support.routing import routed

TRIGGERS = ["set alarm for {time}", "what time is it", "say that again", "list the channels", "let the dog out"]
WORDINGS = {
    "HassStartTimer": [
        {"sentences": ["brew some tea"], "slots": {"minutes": 4, "name": "tea"}},
        {"sentences": ["egg watch {anything:minutes}", "hourglass", "countdown then {anything:conversation_command}"]},
    ],
    "HassCancelAllTimers": [{"sentences": ["scrap the lot"]}],
    "HassGetCurrentTime": [{"sentences": ["how goes the day"]}],
    "HassGetCurrentDate": [{"sentences": ["what says the almanac"]}],
}
CUSTOM = CustomSentences(
    [{"intents": {name: {"data": data} for name, data in WORDINGS.items()}, "lists": {"anything": {"wildcard": True}}}]
)
GUARDS = {"let the dog out": Guard(Risk.WAY_IN, "unlocks")}
HOUSE = make_house(own_sentences=OwnSentences(TRIGGERS, guards=GUARDS, custom=CUSTOM))
GREEDY = make_house(own_sentences=OwnSentences(["{anything}"]))


def plan_for(text, house=HOUSE, **state):
    return routed(text, house=house, context=Context(now=NOW, room="study"), **state).plan


@pytest.mark.parametrize("heard", ["Set alarm for 7 am", "What time is it?", "Say that again", "List the channels"])
def test_a_trigger_wins_over_helens_own_reading(heard):
    assert isinstance(plan_for(heard).action, Trigger)
    assert not isinstance(plan_for(heard, make_house()).action, Trigger)


@pytest.mark.parametrize(("heard", "branch"), [("Set an alarm for 7 am", "timer"), ("What's the time?", "clock")])
def test_other_words_stay_helens(heard, branch):
    assert plan_for(heard).branch == branch


def test_a_trigger_wins_as_one_of_two_requests():
    first, second = plan_for("What time is it and set a timer for five minutes").action.plans
    assert (type(first.action), second.seconds) == (Trigger, 300)


@pytest.mark.parametrize(
    ("heard", "branch"),
    [("Call an ambulance", "emergency"), ("Stop", "none"), ("Wipe the disk", "refusal"), ("Yes", "confirm")],
)
def test_what_even_a_wildcard_does_not_take(heard, branch):
    proposal = Plan(branch="house", why="it waits") if branch == "confirm" else None
    assert plan_for(heard, GREEDY, proposal=proposal).branch == branch
    assert isinstance(plan_for("Good dog", GREEDY).action, Trigger)


def test_a_guarded_trigger_still_waits_or_is_refused():
    plan = plan_for("Let the dog out")
    assert plan.action is None and (plan.on_yes or plan.refused)


@pytest.mark.parametrize(("heard", "seconds", "name"), [("Brew some tea", 240, "tea"), ("Egg watch six", 360, "")])
def test_an_owners_wording_starts_helens_timer(heard, seconds, name):
    plan = plan_for(heard)
    assert (plan.branch, plan.seconds, plan.action.drafts[0].name) == ("timer", seconds, name)


@pytest.mark.parametrize(
    ("heard", "helens"),
    [("How goes the day?", "What's the time?"), ("What says the almanac?", "What's the date?"),
     ("Scrap the lot", "Cancel all timers"), ("Hourglass", "Set a timer")],
)  # fmt: skip
def test_an_owners_wording_gets_helens_own_reply(heard, helens):
    assert plan_for(heard).reply == plan_for(helens).reply != ""


def test_what_cannot_be_served_does_nothing():
    plan = plan_for("Countdown then feed the fish")
    assert plan.action is None and "did nothing" in plan.reply
    assert CUSTOM.handed_on == []
