import pytest
from hypothesis import given
from hypothesis import strategies as st

from helen_brain.skills.house import hearing_hints
from helen_brain.skills.house.request import Act
from helen_brain.turns.claims import claims_house_action
from support.houses import THINGS, make_house


@pytest.mark.parametrize(
    ("heard", "reply"),
    [
        ("Is the landing light on?", "No, the Landing Light is off."),
        ("Landing light on?", "No, the Landing Light is off."),
        ("is the landing light on or off", "The Landing Light is off."),
        ("Here's the front door lock.", "No, the Front Door is unlocked."),
        ("did I lock the back door", "Yes, the Back Door is locked."),
        ("are the doors locked", "No, the Front Door is not locked."),
        ("is the garage open", "No, the Garage Door is closed."),
        ("are any windows open", "Yes, the Bathroom Window is open."),
        ("how many lights are on upstairs", "2 of 2: the Bedside Lamp and the Ceiling Light in the Bedroom."),
        ("What's the temperature of the Echo Bee?", "The Ecobee reads 19.5 degrees."),
        ("What's the temperature of the in kobi?", "The Ecobee reads 19.5 degrees."),
        ("what's the thermostat set to", "The Ecobee is set to 20 degrees."),
        ("how humid is it in the bathroom", "The Bathroom Humidity is 71%."),
        ("what's playing", "The TV is playing Heat."),
        ("do you know if the back door is locked", "Yes, the Back Door is locked."),
        ("where is Jane", "Jane is at Work."),
        ("is anyone home", "Nobody is home."),
        ("what's the weather like", "It's 8 degrees and rainy."),
        ("what's the weather in Paris", "I don't have the weather for Paris, only for home."),
        ("is the oven on", "I don't know any oven in this house."),
        ("what's the temperature of the terrarium", "I don't know any terrarium in this house."),
        ("is the pantry light on", "I don't know any pantry light in this house."),
    ],
)
def test_question_is_answered_from_state(say, heard, reply):
    plan = say(heard)
    assert (plan.reply, plan.action, plan.targets) == (reply, None, ())


@pytest.mark.parametrize(
    ("heard", "act", "period"),
    [
        ("will it rain tomorrow", Act.WEATHER, "2030-03-05/2030-03-05"),
        ("what's the forecast for the weekend", Act.WEATHER, "2030-03-09/2030-03-10"),
        ("what's on my calendar on Friday", Act.AGENDA, "2030-03-08/2030-03-08"),
        ("What's on my calendar on March 5th?", Act.AGENDA, "2030-03-05/2030-03-05"),
        ("tell me the weather for the 7th of March", Act.WEATHER, "2030-03-07/2030-03-07"),
        ("what's on the shopping list", Act.READ_LIST, ""),
    ],
)
def test_look_up_reads_and_has_no_targets(say, heard, act, period):
    plan = say(heard)
    (order,) = plan.action.orders
    assert (order.change.act, order.change.detail, plan.targets) == (act, period, ())


def test_day_that_is_over_is_not_looked_up(say):
    assert say("what's the weather yesterday") is None


@given(
    st.sampled_from(["is", "are", "was", "did I leave", "why is", "which", "how many", "who turned", "here's"]),
    st.sampled_from(["the lights", "all the lights", "the front door", "the garage door", "mood lighting", "the TV"]),
    st.sampled_from(["on", "off", "open", "lock", "locked", "unlock", "up", "red", "at 50%", "off in ten minutes"]),
    st.sampled_from(["", "?", "."]),
)
def test_question_never_changes_state(say, opening, thing, state, mark):
    plan = say(f"{opening} {thing} {state}{mark}")
    assert plan is None or (plan.targets, plan.on_yes) == ((), None)
    assert (
        plan is None or plan.action is None or (opening in ("was", "who turned") and plan.action.only_reads)
    )  # the logbook


@pytest.mark.parametrize(
    ("sentence", "claims"),
    [
        ("I've closed all the blinds.", True),
        ("Sure, I'll turn on the kitchen lights for you.", True),
        ("Okay, turning off the lights now.", True),
        ("All the blinds have been closed.", True),
        ("The blinds are now closed.", True),
        ("The front door is locked.", True),
        ("Done! Blinds closed.", True),
        ("I turned them off.", True),
        ("I've added milk to your shopping list.", True),
        ("I can't turn on the lights from here.", False),
        ("Shall I turn on the lights?", False),
        ("You could close the blinds to keep the room cool.", False),
        ("Turning off the lights saves energy.", False),
        ("I set out three options below.", False),
        ("Light travels faster than sound.", False),
    ],
)
def test_claim_of_a_house_action_is_spotted(sentence, claims):
    assert claims_house_action(sentence) is claims


def test_hints_start_with_the_room_and_leave_out_sensors(house):
    hints = hearing_hints(house, "study")
    assert hints[:3] == ["Ceiling Light", "Desk Lamp", "Study Blind"]
    assert {"Lounge", "Ecobee"} <= set(hints)
    assert "Bathroom Humidity" not in hints


def test_a_name_that_is_only_guessed_is_said_to_be_and_is_no_it(say):
    asked = say("Is the landing light on?", house=make_house([one for one in THINGS if one[0] != "light.landing"]))
    assert asked.reply.startswith("I don't know any landing light")
    assert asked.topic is None
