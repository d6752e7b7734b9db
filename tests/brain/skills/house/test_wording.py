import pytest

from helen_brain.skills.house.reports import reason_for


@pytest.mark.parametrize(
    "typed", ["which lights are on", "which doors are unlocked", "how many lights are on", "is the tv on"]
)
def test_a_recognisers_capital_and_question_mark_change_nothing(say, typed):
    assert say(f"{typed.capitalize()}?").reply == say(typed).reply
    assert "don't know" not in say(typed).reply


@pytest.mark.parametrize("asked", ["what's the humidity outside", "how humid is it outside"])
def test_a_reading_comes_only_from_a_sensor_of_that_thing(say, build_house, asked):
    warmth = ("sensor.t", "Outside Temperature", None, "15.6", {"device_class": "temperature"})
    damp = ("sensor.h", "Outdoor Humidity", None, "54", {"device_class": "humidity"})
    assert "54" in say(asked, house=build_house([warmth, damp])).reply
    assert "15.6" not in getattr(say(asked, house=build_house([warmth])), "reply", "")


def test_a_named_light_cannot_be_opened(say):
    assert say("open the standing light").reply == "I can't open the Standing Light: it has no such action."


def test_heat_is_a_mode(say):
    (order,) = say("set the ecobee to heat").action.orders
    assert order.change.value == "heat"


@pytest.mark.parametrize(
    ("code", "message", "reason"),
    [
        ("home_assistant_error", "The radio link is down.", "The radio link is down"),
        ("service_validation_error", "Validation error: The range is 7 to 35.5", "The range is 7 to 35.5"),
        (
            "invalid_format",
            "expected float for dictionary value @ data['a']",
            "Home Assistant didn't accept that for it",
        ),
        ("service_validation_error", "Entity cover.a does not support action cover.b", "it has no such action"),
        ("service_validation_error", "Arming requires a code for alarm_control_panel.a", "it needs a code"),
        ("unknown_error", "list index out of range", "Home Assistant reported an error"),
        ("home_assistant_error", "HTTPError(url='http://a/b')", "Home Assistant reported an error"),
    ],
)
def test_error_is_said_only_if_it_is_plain_prose(code, message, reason):
    assert reason_for(code, message) == reason
