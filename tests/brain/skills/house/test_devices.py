"""Numbers, selects, texts, times and a device's further settings; conditions; and orders that once went wrong."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helen_brain.skills.house import House
from helen_brain.skills.house.devices import Entity, Guard, Risk, State
from helen_brain.skills.house.jobs import step_for
from helen_brain.skills.house.units import converted
from support.gadgets import EVERYTHING
from support.houses import make_house


@pytest.fixture(scope="module")
def full():
    return make_house(EVERYTHING)


def calls(plan, house):
    orders = plan.action.orders if plan and plan.action else ()
    pairs = [(order.change, house.entities[id_]) for order in orders for id_ in order.entity_ids]
    steps = [(entity.id, step_for(change, entity, house.state(entity))) for change, entity in pairs]
    return [(id_, step.service, *step.data.values()) for id_, step in steps]


@pytest.mark.parametrize(
    ("heard", "call"),
    [
        ("Set the charge limit to 90%", ("number.charge_limit", "set_value", 90)),
        ("Turn the charge limit up", ("number.charge_limit", "set_value", 85)),
        ("Set the watering time to half an hour", ("input_number.watering", "set_value", 30)),
        ("Set the watering time to maximum", ("input_number.watering", "set_value", 60)),
        ("Give Ella two stars", ("counter.stars", "set_value", 6)),
        ("Take a star from Ella", ("counter.stars", "set_value", 3)),
        ("Reset Ella's stars", ("counter.stars", "set_value", 0)),
        ("Set the house mode to off", ("input_select.mode", "select_option", "Off")),
        ("Select quick 30 on the washer program", ("select.wash", "select_option", "quick_30")),
        ("Set the wake time to half past six", ("input_datetime.wake", "set_datetime", "06:30:00")),
        ("Set the filter change to the 5th of May", ("date.filter", "set_value", "2030-05-05")),
        ("Set departure to tomorrow at 9 am", ("datetime.leave", "set_value", "2030-03-05T09:00:00+00:00")),
        ("Set the fridge message to Back at 5", ("input_text.notice", "set_value", "Back at 5")),
        ("Tilt the kitchen blind to 30%", ("cover.venetian", "set_cover_tilt_position", 30)),
        ("Close the slats on the kitchen blind", ("cover.venetian", "close_cover_tilt")),
        ("Make the tower fan oscillate", ("fan.tower", "oscillate", True)),
        ("Stop the tower fan oscillating", ("fan.tower", "oscillate", False)),
        ("Reverse the tower fan", ("fan.tower", "set_direction", "reverse")),
        ("Put the tower fan in sleep mode", ("fan.tower", "set_preset_mode", "sleep")),
        ("Keep the lounge between 19 and 24 degrees", ("climate.pump", "set_temperature", 19, 24)),
        ("Set the heat pump to auto", ("climate.pump", "set_hvac_mode", "heat_cool")),
        ("Turn on away mode on the water heater", ("water_heater.tank", "set_away_mode", True)),
        ("Set Dusty to turbo", ("vacuum.upstairs", "set_fan_speed", "turbo")),
        ("Arm the alarm in night mode", ("alarm_control_panel.home", "alarm_arm_night")),
        ("Turn the Ecobee up by 9 degrees Fahrenheit", ("climate.ecobee", "set_temperature", 25)),
        ("Set the Ecobee to 70°F", ("climate.ecobee", "set_temperature", 21)),
        ("Rover, return to base", ("vacuum.rover", "return_to_base")),
        ("Rover, clean the kitchen", ("vacuum.rover", "clean_area", ["kitchen"])),
        ("Switch to night mode", ("input_select.mode", "select_option", "Night")),
        ("Tell Rover to start cleaning", ("vacuum.rover", "start")),
        ("Turn off the kettle and order a pizza", ("switch.kettle", "turn_off")),
        ("If the study is above 23, turn on the fan", ("fan.study", "turn_on")),
        ("Lock the front door if it's unlocked", ("lock.front", "lock")),
        ("Turn on the kettle unless the garage door is open", ("switch.kettle", "turn_on")),
    ],
)
def test_an_order_makes_its_call(say, full, heard, call):
    assert calls(say(heard, house=full), full) == [call]


@pytest.mark.parametrize(
    ("heard", "reply"),
    [
        ("Set the charge limit to 20", "I can't set the Charge Limit to 20%: it goes from 50 to 100."),
        ("Set the watering time to 50%", "I can't set the Watering Time to 50 %: it has no such setting."),
        ("Set the house mode to banana", "I can't set the House Mode to banana: it has no such setting."),
        ("Set the humidifier to 90", "I can't set the Humidifier to 90%: it goes from 30 to 70."),
        ("Set departure to Friday", "I can't set the Departure to that: it takes a day and a time."),
        ("Set the fridge message to " + "la" * 16, "That is too long for the Fridge Message: it takes 30 characters."),
        ("Set the gate position to 50", "That will set the Gate Position to 50, which can open a way in. Shall I?"),
        ("If the study is above 25, turn on the fan", "The Study Temperature is 24.2 degrees. So I changed nothing."),
        ("If the back door is locked, unlock it", "The Back Door is locked. That will unlock the Back Door. Shall I?"),
        ("Bring up the garage", "I can brighten the Garage Light. Shall I?"),
        ("Make it 21 in the hall", "I can set the Ecobee to 21 degrees. Shall I?"),
        ("Drop in on the study", None),
        ("Get out of the kitchen", None),
        ("The doors lock", None),
        ("If it gets above 23 in the study, turn on the fan", None),
        ("Give Ella a hug", None),
        ("Put the tower fan on the table", None),
    ],
)
def test_nothing_is_changed(say, full, heard, reply):
    plan = say(heard, house=full)
    assert (plan and plan.reply, calls(plan, full)) == (reply, [])


@pytest.mark.parametrize(
    ("heard", "reply"),
    [
        ("What mode is the heat pump in?", "The mode of the Heat Pump is heat and cool."),
        ("Is the heat pump heating?", "No, the Heat Pump is not heating."),
        ("Is the tower fan oscillating?", "No, the Tower Fan is not oscillating."),
        ("How fast is the tower fan going?", "The speed of the Tower Fan is 33%."),
        ("What's the tilt of the kitchen blind?", "The tilt of the Kitchen Blind is 40%."),
        ("What's the humidifier set to?", "The Humidifier is set to 45% humidity."),
        ("Is the house mode away?", "No. The House Mode is set to Home."),
        ("Is the study above 80 Fahrenheit?", "No. The Study Temperature is 24.2 degrees."),
        ("How many lights are there in the hall?", "I can see 2: the Hall Light 1 and the Hall Light 2."),
        ("Which rooms have lights on?", "4 rooms: Bedroom, Study, Kitchen and Living Room."),
        ("Which room is the coldest?", "The Hall, of the 3 that I have a reading for. The Ecobee reads 19.5 degrees."),
        ("Where is the bedside lamp?", "The Bedside Lamp is in the Bedroom, Upstairs."),
        ("Are the front and back doors locked?", "No, the Front Door is not locked."),
        ("Are all the blinds closed?", "No, none of them is closed."),
        ("Is there motion in the hall?", "Yes, the Hall Motion is triggered."),
        ("Is anyone at the front door?", "I don't know any front door motion sensor in this house."),
        ("Garage door status", "The Garage Door is closed."),
        ("What are curtains?", None),
        ("Which way is north?", None),
    ],
)
def test_a_question_is_answered(say, full, heard, reply):
    plan = say(heard, house=full)
    assert (plan and plan.reply, plan and plan.action) == (reply, None)


def test_a_condition_that_cannot_be_checked_changes_nothing(say):
    house = make_house(EVERYTHING)
    house.states["sensor.study"] = State("unavailable")
    for heard in ("if the study is above 23 turn on the fan", "turn on the fan unless the study is above 23"):
        plan = say(heard, house=house)
        assert (plan.action, plan.reply.endswith("I can't tell from that, so I changed nothing.")) == (None, True)


def test_the_order_is_for_the_room_of_its_condition(say, full):
    assert say("if the study is above 23, turn on the fan", room="lounge", house=full).targets == ("fan.study",)


def test_celsius_is_converted_in_a_fahrenheit_house(say):
    things = [("climate.a", "Nest", None, "heat", {"temperature": 66, "min_temp": 45, "max_temp": 95})]
    house = make_house(things, temperature_scale="°F")
    assert calls(say("set the nest to 21 celsius", house=house), house) == [("climate.a", "set_temperature", 70)]


def test_an_option_that_unlocks_needs_a_yes_and_a_password_is_never_said(say):
    house = make_house(
        [
            ("select.night", "Night Mode", None, "Locked", {"options": ["Locked", "Unlocked"]}),
            ("input_text.wifi", "Wifi Phrase", None, "hunter2", {"mode": "password"}),
        ]
    )
    assert say("set night mode to locked", house=house).action
    assert say("set night mode to unlocked", house=house, barred=True).refused
    for heard in ("what's the wifi phrase", "set the wifi phrase to tulip"):
        assert say(heard, house=house).reply == "I don't say or set the Wifi Phrase by voice: it is a password."


@pytest.mark.parametrize(
    ("other", "question", "answer"),
    [
        ("fan.b", "Do you mean the Attic Fan 1 or the Attic Fan 2?", "attic fan 2"),
        ("switch.b", "Do you mean the Attic Fan (the fan) or the Attic Fan (the switch)?", "the switch"),
    ],
)
def test_two_of_one_name_are_told_apart(say, other, question, answer):
    house = make_house([(id_, "Attic Fan", None, "off", {}) for id_ in ("fan.a", other)])
    asked = say("turn on the attic fan", house=house)
    assert (asked.reply, say(answer, after=asked, house=house).targets) == (question, (other,))


def test_an_occasion_gets_an_offer_of_its_script(say, full):
    house = make_house([("script.a", "Welcome Home", None, "off", {})])
    assert (say("I'm home", house=house).reply, say("I'm home", house=full)) == (
        "I can start Welcome Home. Shall I?",
        None,
    )


def test_a_select_is_put_back(say, full):
    undone = say("undo that", after=say("set the house mode to night", house=full), house=full)
    assert calls(undone, full) == [("input_select.mode", "select_option", "Home")]


@settings(max_examples=30, derandomize=True)
@given(st.integers(-40, 120), st.integers(-20, 20))
def test_a_difference_converts_as_the_gap_between_two_temperatures(start, gap):
    ends = [converted(degrees, "°F", "°C") for degrees in (start, start + gap)]
    assert converted(gap, "°F", "°C", is_difference=True) == pytest.approx(ends[1] - ends[0])
    assert converted(ends[0], "°C", "°F") == pytest.approx(start)


def test_an_occasion_is_no_order_to_open_a_way_in(say):
    script = Entity("script.a", "Welcome Home", (), None, guard=Guard(Risk.WAY_IN, "unlocks"), is_surveyed=True)
    house = House([script], [], {script.id: State("off", {})})
    assert [say("I'm home", house=house, barred=barred) for barred in (True, False)] == [None, None]


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("Set the heating to twenty, no, twenty one", "Set the heating to 21"),
        ("Set the thermostat to 19 degrees, sorry, I mean 18", "Set the thermostat to 18 degrees"),
        ("Desk lamp to 30, no, make it 40 percent", "Desk lamp to 40 percent"),
    ],
)
def test_a_figure_that_is_corrected_at_once(say, heard, meant):
    assert say(heard).action.orders == say(meant).action.orders
