from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helen_brain.core.plan import Context, Ending
from helen_brain.core.skill import Situation
from helen_brain.language.catalog import use_language
from helen_brain.language.sentence import read
from helen_brain.language.time_wording import clock_line
from helen_brain.skills.clock.skill import ClockSkill
from support.routing import skills_with

LONDON = ZoneInfo("Europe/London")
NOW = datetime(2027, 3, 2, 14, 5, tzinfo=LONDON)  # a Tuesday


def ask(text, now=NOW, **context):
    return ClockSkill().plan(read(text), Situation(context=Context(now=now, **context), cast={}, skills=skills_with()))


def test_sunset_is_told_only_if_the_sun_is_known():
    situation = Situation(context=Context(now=NOW), cast={}, skills=skills_with())
    clock = ClockSkill(lambda: {"sunset": NOW.replace(hour=17, minute=44)})
    assert clock.plan(read("When does the sun go down?"), situation).reply == "Sunset is at 5:44 in the afternoon."
    assert clock.plan(read("When is sunset in Oslo?"), situation) is None
    assert ask("When is sunset?") is None


def test_time_and_day_are_in_the_households_zone():
    now = datetime(2027, 3, 1, 22, 30, tzinfo=UTC).astimezone(ZoneInfo("Europe/Istanbul"))
    assert ask("What time is it?", now).reply == "It's 1:30 in the morning."
    assert ask("What day is it?", now).reply == "It's Tuesday, March 2, 2027."
    assert "Clock: Tuesday 2 March 2027, 01:30" in clock_line(now)
    assert ask("What time is it?", now).ending is Ending.COMPLETE


@pytest.mark.parametrize(
    ("heard", "reply"),
    [
        ("Excuse me, have you got the time?", "It's 2:05 in the afternoon."),
        ("Is it 3 o'clock yet?", "It's 2:05 in the afternoon."),
        ("What's the time in military time?", "It's 14:05."),
        ("Is today the 5th?", "No, it's Tuesday, March 2, 2027."),
        ("Is March 5th a Friday?", "Yes, that's Friday, March 5, 2027."),
        ("What day is February 1st on this year?", "That was Monday, February 1, 2027."),
        ("How many sleeps until Easter?", "It's 26 sleeps until Sunday, March 28, 2027."),
        ("How many weeks until Easter?", "It's 3 weeks and 5 days until Sunday, March 28, 2027."),
        ("How many days are left in this month?", "March has 29 days left after today."),
        ("How long until 5 pm?", "It's 2 hours and 55 minutes until 5:00 in the afternoon."),
        ("What month is it?", "It's March 2027."),
        ("Which year are we in?", "It's 2027."),
        ("Is it Friday?", "It's Tuesday, March 2, 2027."),
        ("Time and date, please.", "It's 2:05 in the afternoon on Tuesday, March 2, 2027."),
        ("What's tomorrow?", "Tomorrow is Wednesday, March 3, 2027."),
        ("What was yesterday's date?", "Yesterday was Monday, March 1, 2027."),
        ("What's the date the day after tomorrow?", "That's Thursday, March 4, 2027."),
        ("In five days, which day is it?", "That's Sunday, March 7, 2027."),
        ("What date is a week from Friday?", "That's Friday, March 12, 2027."),
        ("What day was it three weeks ago?", "That was Tuesday, February 9, 2027."),
        ("What day is March 3?", "That's Wednesday, March 3, 2027."),
        ("What day is the first of January?", "That's Saturday, January 1, 2028."),
        ("What day was the first of January?", "That was Friday, January 1, 2027."),
        ("What day is March twenty second?", "That's Monday, March 22, 2027."),
        ("What day was July 4th, 1976?", "That was Sunday, July 4, 1976."),
        ("What day is February 29?", "That's Tuesday, February 29, 2028."),
        ("What day is February 30?", "There's no such day in my calendar."),
        ("What's the date in 99999999 days?", "There's no such day in my calendar."),
        ("What date is the last Friday in May?", "That's Friday, May 28, 2027."),
        ("When is Easter?", "That's Sunday, March 28, 2027."),
        ("How many days until Halloween?", "It's 243 days until Sunday, October 31, 2027."),
        ("What time was it 90 minutes ago?", "It was 12:35 in the afternoon."),
        ("What time is it in Kathmandu?", "It's 7:50 in the evening in Kathmandu."),
        ("What time would it be in Auckland?", "It's 3:05 in the morning on Wednesday in Auckland."),
        ("What's the date in New Zealand?", "It's Wednesday, March 3, 2027 in New Zealand."),
        ("time in sao paulo", "It's 11:05 in the morning in São Paulo."),
        ("Time in Bombay?", "It's 7:35 in the evening in Mumbai."),
        ("What's the time in Oregon?", "It's 6:05 in the morning in Oregon."),
        ("What time is it in Paris, Texas?", "It's 8:05 in the morning in Paris, Texas."),
        ("What time is it in El Paso, TX?", "It's 7:05 in the morning in El Paso, Texas."),
        ("What time is it in UTC-3?", "It's 11:05 in the morning in UTC minus 3."),
        ("What's the time, CET?", "It's 3:05 in the afternoon in Central European time."),
        ("What time is it in Stokholm?", "It's 3:05 in the afternoon in Stockholm."),
        ("What time zone is Seattle in?", "Seattle is on Pacific time (UTC minus 8). That's 8 hours behind here."),
        ("What's the time difference with Tokyo?", "Tokyo is 9 hours ahead of this house."),
        (
            "If it's 9 p.m. in Chicago, what time is it in Berlin?",
            "9:00 in the evening in Chicago is 4:00 in the morning the next day in Berlin.",
        ),
    ],
)
def test_question_is_answered(heard, reply):
    plan = ask(heard)
    assert (plan and plan.reply) == reply


@pytest.mark.parametrize(
    "heard",
    [
        "How much time did the reindex take?",
        "What time does the shop close?",
        "What date is my dentist appointment?",
        "What time is the match in Madrid?",
        "What time is Liverpool on?",
        "What time is it on?",
        "What time is it on Friday?",
        "What's the best time?",
        "What is time in physics?",
        "Do you have time?",
        "It's time.",
        "Today is the day.",
        "Tell me about your day.",
        "Time for bed.",
        "What is 15 in French?",
        "One more time.",
        "What year was September 11?",
        "What day is Monday this month?",
        "What is the date in the email?",
        "What is a time zone?",
        "What is Christmas?",
        "Don't tell me the time.",
        "What's on tomorrow?",
        "What time is it? " * 100,
    ],
    ids=lambda heard: heard[:40],
)
def test_a_mention_of_time_is_not_a_question_for_the_clock(heard):
    assert ask(heard) is None


@pytest.mark.parametrize("place", ["Narnia", "the Shire", "Upper Wobbleton", "Oslo and Narnia"])
def test_an_unknown_place_never_gets_the_local_time(place):
    reply = ask(f"What time is it in {place}?").reply
    assert reply.startswith("I don't know a place called")
    assert ":" not in reply


@pytest.mark.parametrize(
    ("place", "named"),
    [
        ("Georgia", ["6:05 in the evening in the country of Georgia", "9:05 in the morning in the state of Georgia"]),
        ("San Jose", ["6:05 in the morning in San Jose, California", "8:05 in the morning in San José, Costa Rica"]),
        ("Australia", ["several time zones", "in Sydney", "10:05 in the evening in Perth"]),
        ("Texas", ["8:05 in the morning in most of Texas"]),
        ("Portland", ["Portland, Oregon"]),
        ("Wobbleton, Ohio", ["don't know a place called Wobbleton", "9:05 in the morning in Ohio"]),
    ],
)
def test_an_ambiguous_place_is_named(place, named):
    reply = ask(f"What time is it in {place}?").reply
    assert [part for part in named if part not in reply] == []


@pytest.mark.parametrize(
    ("heard", "reply"),
    [
        ("Is it the weekend?", "Yes, it's Saturday."),
        ("is it a leap year", "No, 2027 is not a leap year."),
        ("Is 2028 a leap year?", "Yes, 2028 is a leap year."),
        ("what week is it", "It's week 12."),
        ("what month is next month", "Next month is April."),
        ("how long until midnight", "It's 1 hour and 30 minutes until midnight."),
        ("how long until noon", "It's 12 hours and 30 minutes until noon."),
        ("when do the clocks change", "The clocks go forward on Sunday, March 28, 2027."),
        ("got the time?", "It's 10:30 in the evening."),
    ],
)
def test_the_calendar_is_answered_by_code(heard, reply):
    assert ask(heard, datetime(2027, 3, 27, 22, 30, tzinfo=LONDON)).reply == reply


@pytest.mark.parametrize(
    ("code", "heard", "reply"),
    [
        ("de", "Wie spät ist es?", "Es ist 14:05"),
        ("de", "Welches Datum ist heute, bitte?", "Dienstag der 2. März 2027"),
        ("fr", "Quelle heure est-il ?", "Il est 14:05"),
        ("fr", "Quel jour sommes-nous ?", "2 mars 2027"),
        ("nl", "Hoe laat is het?", "Het is 14:05"),
    ],
)
def test_another_language_gets_assists_reply(code, heard, reply):
    with use_language(code):
        assert reply in ask(heard).reply
        assert ask("What time is it?") is None


def test_a_namesake_near_home_is_not_passed_over():
    reply = ask("What time is it in Portland?", NOW.astimezone(ZoneInfo("America/New_York"))).reply
    assert "9:05 in the morning in Portland, Maine" in reply


def test_hours_are_real_and_days_are_calendar_days_across_daylight_saving():
    eve = datetime(2027, 3, 27, 23, 30, tzinfo=LONDON)
    assert ask("What time will it be in three hours?", eve).reply == "It will be 3:30 in the morning on Sunday."
    assert ask("What's the date in 1 day?", eve).reply == "That's Sunday, March 28, 2027."
    # America changes its clocks two weeks before Britain does.
    assert ask("What time is it in EST?", eve).reply == "It's 7:30 in the evening in Eastern time."


def test_a_question_that_trails_off_waits_and_then_takes_its_place():
    plan = ask("What time is it in...")
    assert plan.ending is Ending.UNFINISHED
    answer = ask("Berlin.", question=plan.question)
    assert answer.reply == "It's 3:05 in the afternoon in Berlin."
    assert ask("And in Tokyo?", topic=answer.topic).reply == "It's 11:05 in the evening in Tokyo."
    assert ask("What about dinner?", topic=answer.topic) is None


@settings(derandomize=True, max_examples=100)
@given(st.dates(date(2000, 1, 1), date(2090, 1, 1)), st.integers(2, 5000))
def test_counting_days_agrees_with_the_calendar(today, days):
    now, day = datetime(today.year, today.month, today.day, 23, 30, tzinfo=LONDON), today + timedelta(days=days)
    assert ask(f"what's the date in {days} days", now).reply == f"That's {day:%A, %B} {day.day}, {day.year}."


WORDS = """what time is it in the date day zone of and state city 0 1 31 9999999999 days hours ago from march last
friday 1st utc plus paris tx convert to if pm difference between until how many was will be tomorrow"""


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.sampled_from(["", "what time is it in", "what day is"]), st.lists(st.sampled_from(WORDS.split()), max_size=6))
def test_any_words_get_a_reply_or_are_left_alone(opening, words):
    plan = ask(" ".join([opening, *words]))
    assert plan is None or (plan.reply and plan.action is None)
