"""Events by their words, and what is said of a calendar. It is Monday, March 4, at three in the afternoon."""

from datetime import datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helen_brain.skills.house.agenda import Event, say_events
from helen_brain.skills.house.event_edits import propose_edit
from helen_brain.skills.house.event_spans import Span
from support.houses import NOW, make_house

HOME = make_house([("calendar.family", "Family", None, "off", {"supported_features": 7})])


def event(title, start, end, **more):
    span = Span.read(f"2030-03-{start}", f"2030-03-{end}", NOW)
    return Event("calendar.family", title, span, more.pop("uid", title + start), **more)


EVENTS = [
    event("Standup", "04T09:00", "04T09:15"),
    event("Dentist", "05T09:30", "05T10:00"),
    event("Meeting with Bob", "07T14:00", "07T15:30"),
    event("Mum's birthday", "08", "09"),
    event("Swimming", "09T10:00", "09T11:00", uid="series", recurrence_id="20300309T100000"),
    event("Camping", "22", "25"),
    event("Swimming", "16T10:00", "16T11:00", uid="series", recurrence_id="20300316T100000"),
]


def last_of(say, talk):
    plan = None
    for heard in talk.split(" > "):
        plan = say(heard, after=plan, house=HOME)
    return plan


def booked(plan):
    (order,) = plan.action.orders
    when = order.change.detail.replace("2030-", "").replace(":00+00:00", "")
    return f"{order.change.value} {when}"


@pytest.mark.parametrize(
    ("when", "span"),
    [
        ("Saturday ten till twelve", "03-09T10:00/03-09T12:00"),
        ("from ten to twelve on Saturday", "03-09T10:00/03-09T12:00"),
        ("Saturday 10-12", "03-09T10:00/03-09T12:00"),
        ("Saturday at ten to twelve", "03-09T11:50"),
        ("Saturday at quarter to twelve", "03-09T11:45"),
        ("tomorrow at ten-thirty", "03-05T10:30"),
        ("on 2030-03-09 at 2 pm", "03-09T14:00"),
        ("tomorrow between seven and nine pm", "03-05T19:00/03-05T21:00"),
        ("tomorrow from 11 to 1 pm", "03-05T11:00/03-05T13:00"),
        ("tomorrow at 6 for an hour and a half", "03-05T18:00/03-05T19:30"),
        ("on Friday from 10 pm to 6 am", "03-08T22:00/03-09T06:00"),
        ("from Friday at 6 pm until Sunday at 4 pm", "03-08T18:00/03-10T16:00"),
        ("from Friday to Monday", "03-08/03-12"),
        ("from the 3rd to the 10th of August", "08-03/08-11"),
        ("all day Friday", "03-08/03-09"),
    ],
)
def test_event_lasts_as_long_as_was_said(say, when, span):
    assert booked(last_of(say, f"Put football on the calendar {when}")) == f"football {span}"
    assert booked(last_of(say, f"Add football {when} to the calendar")) == f"football {span}"
    assert booked(last_of(say, f"Put football on the calendar > {when}")) == f"football {span}"


@settings(max_examples=40, derandomize=True)
@given(st.integers(0, 95), st.integers(1, 95), st.sampled_from(["from {} to {}", "{} until {}", "between {} and {}"]))
def test_any_range_of_full_times_is_kept(say, first, quarters, form):
    start = datetime(2030, 3, 9, tzinfo=NOW.tzinfo) + timedelta(minutes=15 * first)
    end = start + timedelta(minutes=15 * quarters)
    hours = form.format(f"{start:%-I:%M %p}", f"{end:%-I:%M %p}")
    (order,) = last_of(say, f"add choir to my calendar on Saturday {hours}").action.orders
    assert order.change.detail == f"{start.isoformat()}/{end.isoformat()}"


@pytest.mark.parametrize(
    ("talk", "wanted"),
    [
        ("Book a haircut for Friday at half four", "haircut 03-08T16:30"),
        ("add dinner for 4 to my calendar on Friday at 7", "dinner for 4 03-08T19:00"),
        ("schedule a two hour meeting with Bob tomorrow at 3", "meeting with Bob 03-05T15:00/03-05T17:00"),
        ("add Mum's birthday to the calendar on Friday", "Mum's birthday 03-08/03-09"),
        ("add yoga to my calendar > add dentist to my calendar on Friday > at 3", "dentist 03-08T15:00"),
        ("add yoga to my calendar > book a haircut on Friday at 3", "haircut 03-08T15:00"),
        ("put book club on the calendar on Thursday at eight > evening", "book club 03-07T20:00"),
        ("put book club on the calendar on Thursday at eight > in the morning", "book club 03-07T08:00"),
        ("put breakfast on the calendar on Thursday at eight", "breakfast 03-07T08:00"),
        ("add an event on Friday > it's at 3 > Piano exam", "Piano exam 03-08T15:00"),
    ],
)
def test_event_is_booked(say, talk, wanted):
    assert booked(last_of(say, talk)) == wanted


@pytest.mark.parametrize(
    "talk",
    [
        "put football on the calendar Saturday ten to twelve",
        "put football on the calendar on Friday the 1st at 3",
        "put football on the calendar every Saturday at ten",
        "put football on the calendar yesterday at ten",
        "put football on the calendar next week at ten",
        "put football on the calendar tomorrow at ten for 999999999 hours",
        "add yoga to my calendar > parents' evening on Friday at 3",
        "Dad said to put the vet in my calendar on Friday at 3",
        "add an event > parents' evening on Friday at 3",
        "I have a meeting with Al on Friday at ten",
        "put book club on the calendar on Thursday at eight",
        "put the football on at 8 pm",
        "make a birthday cake tomorrow at 3",
        "plan a wedding for Saturday",
        "book a table for Friday at 7",
        "book dinner at Luigi's on Friday at 7",
        "don't cancel the dentist",
        "did you move the dentist to Friday",
        "cancel my dinner reservation on Friday",
    ],
)
def test_what_is_doubtful_or_not_ours_does_nothing_unasked(say, talk):
    plan = last_of(say, talk)
    assert plan is None or plan.action is None


@pytest.mark.parametrize(
    ("talk", "reply"),
    [
        ("Am I free on Thursday afternoon?", "No, you have Meeting with Bob at 2:00 pm on Thursday."),
        ("Am I busy on Thursday at 3?", "Yes, you have Meeting with Bob from 2:00 pm to 3:30 pm on Thursday."),
        (
            "Am I free on Thursday afternoon? > and the morning?",
            "Yes, there's nothing in the calendar on Thursday in the morning.",
        ),
        ("Are we free on Friday?", "You have Mum's birthday on Friday."),
        ("What's on today?", "There's nothing more in the calendar today."),
        ("What's on today? > and tomorrow?", "You have Dentist at 9:30 am tomorrow."),
        ("What's on today? > what about the weekend?", "You have Swimming on Saturday at 10:00 am."),
        ("When is my meeting with Bob?", "You have Meeting with Bob on Thursday at 2:00 pm."),
        ("Is Dad's birthday on the calendar?", """I can't find "Dad's birthday" in the calendar."""),
        ("How many meetings do I have tomorrow?", "The calendar has 1 event tomorrow: Dentist at 9:30 am."),
        ("How many sleeps until Mum's birthday?", "Mum's birthday is in 4 days, on Friday."),
    ],
)
def test_question_is_answered_as_it_was_put(say, talk, reply):
    (order,) = last_of(say, talk).action.orders
    assert say_events(order.change, EVENTS, NOW).text == reply


@pytest.mark.parametrize(
    ("heard", "reply"),
    [
        ("Move the dentist to Wednesday", "move Dentist tomorrow at 9:30 am to Wednesday at 9:30 am. Shall I?"),
        ("move my dentist appointment to 4", "to tomorrow at 4:00 pm. Shall I?"),
        ("move the meeting with Bob to Friday ten till twelve", "to Friday from 10:00 am to 12:00 pm. Shall I?"),
        ("bring the dentist forward half an hour", "to tomorrow at 9:00 am. Shall I?"),
        ("move the dentist to Wednesday afternoon", 'At what time? You can also say "all day".'),
        ("move the dentist to next week", "On which day?"),
        ("move the dentist to 9 am today", "That time has already passed, so I changed nothing."),
        ("cancel swimming", "cancel Swimming on Saturday at 10:00 am. The rest of the series stays as it is. Shall I?"),
        ("cancel my two o'clock", "cancel Meeting with Bob on Thursday at 2:00 pm. Shall I?"),
        ("clear my calendar on the 23rd", "cancel Camping on Friday, March 22 until Sunday, March 24. Shall I?"),
        ("cancel my next appointment", "cancel Dentist tomorrow at 9:30 am. Shall I?"),
        ("cancel the vet tomorrow", 'find "vet" in the calendar tomorrow. You have Dentist at 9:30 am tomorrow.'),
        ("clear my calendar on Wednesday", "There's nothing in the calendar on Wednesday."),
    ],
)
def test_change_to_an_event_is_only_proposed(say, heard, reply):
    job = last_of(say, heard).action
    outcome = propose_edit(job.orders[0], EVENTS, HOME, NOW)
    assert job.only_reads
    assert (outcome.asking.reply if outcome.asking else outcome.text).endswith(reply)


def test_calendar_that_cannot_delete_gets_no_proposal(say):
    only_adds = make_house([("calendar.family", "Family", None, "off", {"supported_features": 1})])
    outcome = propose_edit(last_of(say, "cancel the dentist").action.orders[0], EVENTS, only_adds, NOW)
    assert (outcome.asking, outcome.ok) == (None, False)
