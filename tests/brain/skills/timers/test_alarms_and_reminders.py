from datetime import UTC, datetime

import pytest

from helen_brain.core.origin import Origin
from helen_brain.skills.timers import Timer
from helen_brain.skills.timers.record import Repeat


def next_ring(home):
    return f"{min(timer.due for timer in home.pending).astimezone(home.now.tzinfo):%a %H:%M}"


def wait_for_the_ring(home):
    return home.wait(min(timer.left(home.now) for timer in home.pending))


@pytest.mark.parametrize(
    ("heard", "rings", "reply"),
    [
        ("Set an alarm for 7.", "Tue 19:00", "Alarm set for 7:00 in the evening."),
        ("Wake me at 7.", "Wed 07:00", "Alarm set for tomorrow at 7:00 in the morning."),
        ("Wake me at 3.", "Tue 15:00", "Alarm set for 3:00 in the afternoon."),
        ("Alarm for quarter to 8 tomorrow", "Wed 07:45", "Alarm set for tomorrow at 7:45 in the morning."),
        ("Set a 6.30 a.m. alarm for Friday.", "Fri 06:30", "Alarm set for Friday at 6:30 in the morning."),
        ("Set an alarm for Tuesday at 9.", "Tue 09:00", "Alarm set for Tuesday, March 9 at 9:00 in the morning."),
        ("Set an alarm for 1 tonight.", "Wed 01:00", "Alarm set for tomorrow at 1:00 in the morning."),
        ("Set an alarm for midnight tomorrow.", "Thu 00:00", "Alarm set for tomorrow at 12:00 midnight."),
        ("Set an alarm in 20 minutes.", "Tue 14:25", "Alarm set to ring in 20 minutes."),
        ("Set a gym alarm for 6, Monday to Friday.", "Wed 06:00", "Gym alarm set for 6:00 in the morning on weekdays."),
        ("Wake me at six hundred hours", "Wed 06:00", "Alarm set for tomorrow at 6:00 in the morning."),
        ("Wake us at 8 on Sundays", "Sun 08:00", "Alarm set for 8:00 in the morning on Sundays."),
        ("Remind me to call Zoë at 5.", "Tue 17:00", "I'll remind you to call Zoë at 5:00 in the afternoon."),
        ("In ten minutes, remind me I'm late.", "Tue 14:15", "I'll remind you that you're late in 10 minutes."),
        (
            "Remind me on Friday to turn my oven on at 6 p.m.",
            "Fri 18:00",
            "I'll remind you to turn your oven on on Friday at 6:00 in the evening.",
        ),
        (
            "Remind me every night at 10 to lock up.",
            "Tue 22:00",
            "I'll remind you to lock up at 10:00 in the evening every day.",
        ),
    ],
)
def test_it_is_set_for_the_moment_that_is_read_back(home, heard, rings, reply):
    assert home.say(heard) == reply
    assert next_ring(home) == rings


def test_after_midnight_tomorrow_morning_is_the_coming_one(home):
    home.now = home.now.replace(hour=0, minute=30)
    home.say("Wake me tomorrow at 7.")
    assert next_ring(home) == "Tue 07:00"


def test_an_alarm_takes_its_afterthoughts(home):
    for words in ("Set an alarm for seven", "thirty", "a.m.", "on weekdays."):
        reply = home.say(words)
    assert reply == "Alarm set for 7:30 in the morning on weekdays."
    assert home.say("Move my alarm to 8.") == "Alarm set for 8:00 in the morning on weekdays."
    assert len(home.timers) == 1


def test_a_day_that_is_said_once_holds_for_both_alarms(home):
    assert home.say("Set an alarm tomorrow for 6 and 6:30.") == (
        "Alarm set for tomorrow at 6:00 in the morning. Alarm set for tomorrow at 6:30 in the morning."
    )


def test_a_second_time_belongs_to_the_reminders_text(home):
    reply = home.say("Remind me at 5 pm to book a table at 8.")
    assert reply == "I'll remind you to book a table at 8 at 5:00 in the afternoon."


def test_a_reminder_asks_for_what_it_lacks(home):
    assert home.say("Remind me to post the form.") == "When shall I remind you?"
    assert home.say("Tomorrow morning.") == "At what time?"
    assert home.say("Half past 8.") == "I'll remind you to post the form tomorrow at 8:30 in the morning."
    assert home.say("Cancel the form reminder.").startswith("Cancelled the reminder to post the form")


def test_the_time_of_an_event_is_not_taken_for_the_time_of_its_reminder(home):
    assert home.say("Remind me to leave an hour before my train at 5.") == "When shall I remind you?"


@pytest.mark.parametrize(("start", "hours_apart"), [((2027, 3, 26), 23), ((2027, 10, 29), 25)])
def test_a_daily_alarm_keeps_its_wall_time_across_daylight_saving(home, start, hours_apart):
    home.now = home.now.replace(*start)
    home.say("wake me at 7 every day")
    wait_for_the_ring(home)
    assert next_ring(home) == "Sun 07:00"
    assert home.pending[0].left(home.now) == hours_apart * 3600


@pytest.mark.parametrize(("start", "rings"), [((2027, 3, 27), "Sun 02:30"), ((2027, 10, 30), "Sun 01:30")])
def test_an_alarm_in_the_skipped_or_repeated_hour_rings_once(home, start, rings):
    home.now = home.now.replace(*start)
    home.say("set an alarm for 1:30 am every day")
    assert next_ring(home) == rings
    assert len(wait_for_the_ring(home)) == 1
    assert next_ring(home) == "Mon 01:30"


def test_stopping_or_snoozing_a_repeating_alarm_keeps_tomorrows(home):
    home.say("wake me at 7 on weekdays")
    wait_for_the_ring(home)
    assert home.say("Snooze.") == "Snoozed for 9 minutes."
    assert next_ring(home) == "Wed 07:09"
    wait_for_the_ring(home)
    assert home.say("Turn off the alarm.") == "Stopped the alarm."
    assert next_ring(home) == "Thu 07:00"


def test_snooze_needs_something_that_has_just_rung(home):
    home.say("wake me at 7")
    assert home.say("snooze") == "Nothing has just rung."
    wait_for_the_ring(home)
    home.wait(3600)
    assert home.say("snooze") == "Nothing has just rung."
    assert home.timers == {}


def test_alarms_are_listed_and_cancelled_by_time(home):
    home.say("set an alarm for 6 am on weekdays and another for 6 pm")
    assert home.say("What alarms do I have?") == (
        "You have 2 alarms: an alarm at 6:00 in the evening and an alarm at 6:00 in the morning on weekdays."
    )
    assert home.say("Cancel my 6 o'clock alarm.").startswith("Which one")
    assert home.say("The evening one.") == "Cancelled the alarm at 6:00 in the evening."
    assert "won't ring tomorrow" in home.say("Cancel tomorrow's alarm.")
    assert len(home.pending) == 1


def test_the_stored_format_stays_readable():
    stored = """{"id": "a", "kind": "alarm", "origin": {"id": "pi-1", "room": "Study"}, "name": "gym", "seconds": null,
        "set_at": "2027-03-02T14:05:00Z", "due": "2027-03-03T07:00:00Z", "paused_left": null, "payload": "",
        "repeat": {"weekdays": [0, 2], "minutes": 420}, "rang": false}"""
    timer = Timer.model_validate_json(stored)
    assert (timer.origin, timer.due) == (Origin("pi-1", "Study"), datetime(2027, 3, 3, 7, tzinfo=UTC))
    assert timer.repeat == Repeat(weekdays=(0, 2), minutes=420)


def test_a_reminder_goes_by_the_sun_only_if_that_is_known(home):
    heard = "Remind me to shut the hens in half an hour before sunset"
    assert home.say(heard).startswith("I can't see when sunset is")
    home.sun = {"sunset": home.now.replace(hour=17, minute=44)}
    assert home.say(heard) == "I'll remind you to shut the hens in at 5:14 in the afternoon."
    assert len(home.timers) == 1


@pytest.mark.parametrize(
    ("heard", "name"),
    [
        ("I have to ring the vet, remind me", "to ring the vet"),
        ("New reminder, pay the milkman", "to pay the milkman"),
        ("I need reminding to pay the milkman", "to pay the milkman"),
        ("Remind me next week to ring the vet at 5", "to ring the vet at 5"),
        ("Remind me to mow this weekend at 9", "to mow this weekend at 9"),
        ("Remind me an hour before the match", "about the match"),
    ],
)
def test_a_reminder_with_no_sure_time_asks_for_one(home, heard, name):
    assert home.say(heard) == "When shall I remind you?"
    assert home.say("Tomorrow at 8") == f"I'll remind you {name} tomorrow at 8:00 in the morning."


def test_reminders_are_told_however_they_are_asked_for(home):
    home.say("Remind me at 5 to ring the vet")
    for heard in ("Run through my reminder list", "What was I meant to remember?", "Did I ask for a vet reminder?"):
        assert home.say(heard) == "You have a reminder to ring the vet at 5:00 in the afternoon."
    assert home.say("Email my reminder list to Sam") is None
