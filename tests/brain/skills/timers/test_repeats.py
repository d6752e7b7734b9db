import random
from datetime import datetime, time, timedelta
from itertools import islice

import pytest
from dateutil import rrule

from helen_brain.language.sentence import read
from helen_brain.skills.timers import Timer
from helen_brain.skills.timers.repeats import Cycle, Repeat
from helen_brain.skills.timers.sequels import sequel


def rings(home, most=3):
    """Lets the time pass."""
    moments = []
    while home.pending and len(moments) < most:
        assert home.wait(min(timer.left(home.now) for timer in home.pending))
        moments.append(f"{home.now:%b %-d %H:%M}")
    return ", ".join(moments)


@pytest.mark.parametrize(
    ("repeat", "moments"),
    [
        ("every Tuesday at seven pm", "Mar 2 19:00, Mar 9 19:00, Mar 16 19:00"),
        ("every other Tuesday at 7 pm", "Mar 2 19:00, Mar 16 19:00, Mar 30 19:00"),
        ("every other Tuesday at 7 pm starting next Tuesday", "Mar 9 19:00, Mar 23 19:00, Apr 6 19:00"),
        ("every three weeks on Friday at 5", "Mar 5 17:00, Mar 26 17:00, Apr 16 17:00"),
        ("every other day at 9", "Mar 3 09:00, Mar 5 09:00, Mar 7 09:00"),
        ("every 4 hours", "Mar 2 18:05, Mar 2 22:05, Mar 3 02:05"),
        ("on the 31st of every month at 9", "Mar 31 09:00, Apr 30 09:00, May 31 09:00"),
        ("on the last Friday of every month at 9", "Mar 26 09:00, Apr 30 09:00, May 28 09:00"),
        ("every year on March 5th at 9", "Mar 5 09:00, Mar 5 09:00, Mar 5 09:00"),
        ("every day except Thursday at 8", "Mar 3 08:00, Mar 5 08:00, Mar 6 08:00"),
        ("on school nights at 8 starting Thursday", "Mar 4 20:00, Mar 7 20:00, Mar 8 20:00"),
        ("every day at 8 until Thursday", "Mar 3 08:00, Mar 4 08:00"),
        ("every day at 8 am and 8 pm", "Mar 2 20:00, Mar 3 08:00, Mar 3 20:00"),
    ],
)
def test_a_reminder_repeats_as_it_was_asked_to(new_household, repeat, moments):
    for heard in (f"Remind me {repeat} to feed the fish", f"Remind me to feed the fish {repeat}"):
        home = new_household()
        home.say(heard)
        assert {timer.name for timer in home.pending} == {"to feed the fish"}
        home.timers = {id: Timer.model_validate_json(one.model_dump_json()) for id, one in home.timers.items()}
        assert rings(home) == moments


def test_a_cycle_takes_its_day_from_the_answer_and_keeps_it_when_moved(home):
    assert home.say("Set a monthly reminder to check the boiler") == "On which day, and at what time?"
    assert home.say("The 12th at 9") == (
        "I'll remind you to check the boiler at 9:00 in the morning on the 12th of every month, "
        "next due on Friday, March 12."
    )
    home.say("Move it to 10")
    assert rings(home, 2) == "Mar 12 10:00, Apr 12 10:00"


@pytest.mark.parametrize(
    "heard",
    [
        "Remind me every 5 seconds to blink",
        "Remind me every 0 months at 9 to blink",
        "Remind me every 900 weeks at 9 to blink",
        "Remind me on the 45th of every month at 9 to blink",
        "Remind me every hour between 9 and 5 to stand up",
        "Remind me to stand up every hour between 9 and 5",
    ],
)
def test_a_repeat_that_cannot_be_kept_sets_nothing(home, heard):
    assert "I can't repeat it that way" in home.say(heard)
    assert not home.timers


def test_the_weekly_shop_does_not_repeat(home):
    home.say("Remind me to do the weekly shop at 5")
    assert rings(home) == "Mar 2 17:00"


def test_cycles_agree_with_the_calendars_own_rules(home):
    chance = random.Random(17)
    for _ in range(40):
        count, weekday, nth = chance.randint(1, 4), chance.randrange(7), chance.randint(1, 4)
        days, cycle, rule = chance.choice(
            [
                (range(7), Cycle("day", count), {"freq": rrule.DAILY}),
                ([weekday], Cycle("week", count), {"freq": rrule.WEEKLY, "byweekday": weekday}),
                (range(7), Cycle("month", count, nth * 7), {"freq": rrule.MONTHLY, "bymonthday": nth * 7}),
                (
                    [weekday],
                    Cycle("month", count, nth, counts_weekdays=True),
                    {"freq": rrule.MONTHLY, "byweekday": rrule.weekday(weekday, nth)},
                ),
            ]
        )
        start = datetime.combine(home.now.date() + timedelta(chance.randrange(400)), time(9), home.now.tzinfo)
        first = rrule.rrule(dtstart=start, **rule)[0]
        repeat, moment = Repeat(weekdays=tuple(days), minutes=540, cycle=cycle, first=first), home.now
        for expected in islice(rrule.rrule(dtstart=first, interval=count, **rule), 5):
            assert (moment := repeat.next_after(moment)) == expected


@pytest.mark.parametrize(
    ("heard", "days"),
    [
        (["Skip tomorrow's alarm"], [4, 5, 8, 9]),
        (["Skip my alarm"], [4, 5, 8, 9]),
        (["No alarm tomorrow"], [4, 5, 8, 9]),
        (["Don't wake me on Friday"], [3, 4, 8, 9]),
        (["Turn off my alarm for Monday"], [3, 4, 5, 9]),
        (["Cancel my alarm on Tuesday"], [3, 4, 5, 8]),
        (["Cancel my alarm for Thursday and Friday"], [3, 8, 9, 10]),
        (["Skip Thursday's alarm", "And Friday"], [3, 8, 9, 10]),
        (["Turn off my alarm until Monday"], [8, 9, 10, 11]),
        (["Skip my alarm next week"], [3, 4, 5, 15]),
        (["Skip my alarm on Saturday"], [3, 4, 5, 8]),
        (["Skip tomorrow's alarm", "Turn it back on"], [3, 4, 5, 8]),
        (["Skip tomorrow's alarm", "Cancel that"], [3, 4, 5, 8]),
        (["Skip this one"], [3, 4, 5, 8]),
        (["Cancel my alarm in 99999999999 days"], [3, 4, 5, 8]),
        (["Turn off my alarm this week", "Don't skip Thursday's alarm"], [4, 8, 9, 10]),
        (["Skip tomorrow's alarm", "Turn on the alarm"], [4, 5, 8, 9]),
    ],
)
def test_days_are_skipped_and_put_back(home, heard, days):
    for words in ("Wake me at 7 on weekdays", *heard):
        if home.say(words) is None and (plan := sequel(read(words), home.scene(), home.pending)):
            home.perform(plan.action)
    assert rings(home, 4) == ", ".join(f"Mar {day} 07:00" for day in days)


def test_a_skip_is_said_and_listed(home):
    home.say("Wake me at 7 on weekdays")
    assert home.say("Skip tomorrow's alarm") == (
        "The alarm won't ring tomorrow. It next rings on Thursday at 7:00 in the morning."
    )
    assert home.say("Do I have an alarm tomorrow?") == (
        "I found no such alarm. You have an alarm at 7:00 in the morning on weekdays, but not tomorrow."
    )


def test_after_midnight_tomorrows_alarm_is_the_coming_one(home):
    home.say("Wake me at 7 on weekdays")
    home.wait(11 * 3600)
    home.say("Skip tomorrow's alarm")
    assert rings(home, 1) == "Mar 4 07:00"


def test_one_day_is_moved_and_the_others_stay(home):
    home.say("Wake me at 7 on weekdays")
    home.say("Move tomorrow's alarm to 8")
    assert rings(home) == "Mar 3 08:00, Mar 4 07:00, Mar 5 07:00"


@pytest.mark.parametrize(
    "heard", [("Wake me at 7", "Skip tomorrow's alarm"), ("Wake me at 7 on Wednesdays", "Delete the Wednesday alarm")]
)
def test_what_has_no_other_day_is_cancelled(home, heard):
    assert [home.say(words) for words in heard][-1].startswith("Cancelled the alarm")
    assert not home.timers
