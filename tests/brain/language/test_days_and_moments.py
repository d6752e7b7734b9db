from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helen_brain.language.days import parse_day
from helen_brain.language.delay import split_when
from helen_brain.language.periods import Period, split_period
from helen_brain.language.sentence import read
from helen_brain.language.spelling import spelled
from helen_brain.language.time_wording import say_date
from helen_brain.language.when import When, parse_when

TODAY = date(2027, 3, 2)  # a Tuesday
DAYS = {
    "2027-03-05": ["March 5th", "the 5th of March", "on the fifth", "Friday, March 5", "next Friday", "in three days"],
    "2028-03-05": ["5 March 2028", "2028-03-05", "March fifth twenty twenty-eight", "March 5 next year"],
    "2027-03-22": ["March twenty-second", "the twenty second of March", "Mar. 22nd", "the fourth Monday in March"],
    "2027-03-10": ["a week from tomorrow", "Wednesday next week", "in 8 days from now"],
    "2027-03-02": ["today", "later today", "March second"],
    "2027-04-02": ["in a month", "the 2nd of next month"],
    "2027-12-25": ["at Christmas", "on Christmas Day"],
}


@pytest.mark.parametrize(("day", "said"), [(day, said) for day, forms in DAYS.items() for said in forms])
def test_a_day_is_the_same_as_a_period_and_in_a_moment(day, said):
    day = date.fromisoformat(day)
    rest, period = split_period(read(f"What's on my calendar {said}?"), TODAY)
    assert (rest.free_text, period) == ("What's on my calendar?", Period(day, day))
    for text in (f"Pay Dr. Lee £1,500, cash, {said} at 2 pm", f"{said} at 2 p.m., Pay Dr. Lee £1,500, cash"):
        timed = split_when(read(text), TODAY)
        assert (timed.rest.text, timed.when.day, timed.when.readings) == ("Pay Dr. Lee £1,500, cash", day, (840,))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.dates(date(1900, 1, 1), date(2200, 1, 1)))
def test_a_date_read_back_is_the_date_that_was_meant(day):
    assert parse_day(spelled(say_date(day)), TODAY).date == day


@pytest.mark.parametrize(
    ("said", "first", "last", "part"),
    [
        ("this weekend", 4, 5, ""),
        ("over next weekend", 11, 12, ""),
        ("next week", 6, 12, ""),
        ("for the rest of the week", 0, 6, ""),
        ("for the next three days", 0, 2, ""),
        ("tomorrow morning", 1, 1, "morning"),
        ("tonight", 0, 0, "night"),
        ("yesterday", -1, -1, ""),
    ],
)
def test_a_period_is_found_inside_a_sentence(said, first, last, part):
    rest, period = split_period(read(f"Weather {said} in St. Ives"), TODAY)
    assert rest.text == "Weather in St. Ives"
    assert period == Period(TODAY + timedelta(first), TODAY + timedelta(last), part)


@pytest.mark.parametrize("said", ["read my Christmas list", "the first meeting is what", "weather on February 30"])
def test_what_names_no_day_is_no_period(said):
    assert split_period(read(said), TODAY) == (read(said), None)


@pytest.mark.parametrize(
    ("said", "repeat"),
    [
        ("on Mondays and Fridays", (0, 4)),
        ("every Friday to Monday", (0, 4, 5, 6)),
        ("on weekdays", (0, 1, 2, 3, 4)),
        ("every morning", (0, 1, 2, 3, 4, 5, 6)),
    ],
)
def test_repeats(said, repeat):
    assert parse_when(spelled(f"at 7 {said}"), TODAY).repeat == repeat


def test_a_moment_may_be_said_in_parts():
    seven = parse_when("at 7", TODAY)
    assert parse_when("30 pm on weekends", TODAY, seven) == When(repeat=(5, 6), clock=1170, certain=True)
    assert parse_when("at 8", TODAY, seven) is None


@pytest.mark.parametrize("subject", ["Christmas party", "read Henry the Eighth", "book a table for the 5th of March"])
def test_a_day_that_is_part_of_the_subject_stays_in_it(subject):
    timed = split_when(read(f"{subject} at 7"), TODAY)
    assert (timed.rest.text, timed.when.day) == (subject, None)


def test_what_is_left_keeps_its_courtesy_and_its_question_mark():
    rest = split_when(read("Could you put Ann's MOT tomorrow at 5 on my calendar?"), TODAY, inside=True).rest
    assert (rest.free_text, rest.is_polite) == ("put Ann's MOT on my calendar?", True)


@pytest.mark.parametrize(
    ("spellings", "minutes"),
    [
        (["7:30 p.m.", "7.30pm", "730 PM", "seven thirty p m", "19:30", "half past seven in the evening"], 1170),
        (["7:05 a.m.", "seven oh five am", "five past seven in the morning", "07:05"], 425),
        (["a quarter to one pm", "12:45 in the afternoon", "15 minutes to 1 p.m."], 765),
        (["at six hundred hours", "for 0600 hours", "at oh six hundred hours", "6 a.m."], 360),
        (["noon", "12 pm", "twelve noon", "midday"], 720),
        (["12 a.m.", "00:00"], 0),
        (["midnight", "12 o'clock at night"], 1440),
    ],
)
def test_every_spelling_of_a_clock_time_has_one_value(spellings, minutes):
    assert {parse_when(spelled(spelling), TODAY).readings for spelling in spellings} == {(minutes,)}


@pytest.mark.parametrize("words", ["at 25", "at 7:75", "at 15 am", "at 7 at 8", "on february 30", "at home", "at"])
def test_what_is_no_moment_is_not_read_as_one(words):
    assert parse_when(spelled(words), TODAY) is None
