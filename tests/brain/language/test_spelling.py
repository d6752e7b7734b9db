import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helen_brain.language.spelling import number_in, seconds_in, spelled
from helen_brain.language.time_wording import say_length


@pytest.mark.parametrize(
    ("value", "spellings"),
    [
        (19.5, ["19.5", "19 point 5", "nineteen point five", "nineteen point 5", "19,5", "nineteen and a half"]),
        (19.5, ["19½", "19 ½", "19 1/2", "19 and a half", "19-and-a-half", "19 and 1/2", "nineteen and one half"]),
        (20.25, ["20.25", "twenty point two five", "twenty point twenty-five", "20 point 2 5", "twenty and a quarter"]),
        (0.5, ["0.5", ".5", "zero point five", "½", "1/2", "one half"]),
        (0.75, ["¾", "three quarters", "three-quarters"]),
        (1500, ["1500", "1,500", "fifteen hundred", "one thousand five hundred"]),
        (105, ["a hundred and five", "one hundred five"]),
    ],
)
def test_every_spelling_of_a_number_has_one_value(value, spellings):
    assert {spelling: number_in(spelled(spelling)) for spelling in spellings} == dict.fromkeys(spellings, value)


@pytest.mark.parametrize(
    ("seconds", "spellings"),
    [
        (420, ["7 minutes", "seven minutes", "7-minute", "7min", "7 mins."]),
        (1800, ["half an hour", "a half hour", "a half-hour", "1/2 an hour", "0.5 hours", ".5 hours", "½ hour"]),
        (5400, ["an hour and a half", "one and a half hours", "1 1/2 hours", "1h30m", "1 hour, 30 minutes"]),
        (150, ["two and a half minutes", "2.5 minutes", "two point five minutes", "two minutes thirty"]),
        (30, ["thirty second", "thirty seconds", "half a minute", "30s"]),
        (22, ["twenty-two seconds"]),
        (2700, ["three quarters of an hour", "forty-five minutes"]),
        (120, ["a couple of minutes", "a hundred and twenty seconds"]),
        (1000, ["1,000 seconds"]),
    ],
)
def test_every_spelling_of_a_length_has_one_value(seconds, spellings):
    assert {spelled(spelling) for spelling in spellings} == {f"{seconds}s"}


@settings(derandomize=True, max_examples=200)
@given(st.integers(1, 10 * 86400))
def test_a_length_read_back_is_the_length_that_was_meant(seconds):
    assert seconds_in(spelled(say_length(seconds))) == seconds
