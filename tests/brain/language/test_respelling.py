from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helen_brain.language.respelling import respell, seconds_in
from helen_brain.language.time_wording import say_length
from helen_brain.language.when import parse_when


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
    assert {respell(spelling) for spelling in spellings} == {f"{seconds}s"}


@settings(derandomize=True, max_examples=200)
@given(st.integers(1, 10 * 86400))
def test_a_length_read_back_is_the_length_that_was_meant(seconds):
    assert seconds_in(respell(say_length(seconds))) == seconds


@pytest.mark.parametrize(
    ("spellings", "minutes"),
    [
        (["7:30 p.m.", "7.30pm", "730 PM", "seven thirty p m", "19:30", "half past seven in the evening"], 1170),
        (["7:05 a.m.", "seven oh five am", "five past seven in the morning", "07:05"], 425),
        (["a quarter to one pm", "12:45 in the afternoon", "15 minutes to 1 p.m."], 765),
        (["noon", "12 pm", "twelve noon", "midday"], 720),
        (["12 a.m.", "00:00"], 0),
        (["midnight", "12 o'clock at night"], 1440),
    ],
)
def test_every_spelling_of_a_clock_time_has_one_value(spellings, minutes):
    assert {parse_when(respell(spelling), date(2027, 3, 2)).readings for spelling in spellings} == {(minutes,)}


@pytest.mark.parametrize("words", ["at 25", "at 7:75", "at 15 am", "at 7 at 8", "on february 30", "at home", "at"])
def test_what_is_no_moment_is_not_read_as_one(words):
    assert parse_when(respell(words), date(2027, 3, 2)) is None
