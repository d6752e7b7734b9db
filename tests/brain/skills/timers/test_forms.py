"""Every way to say a length or a day, with every request that takes one."""

from datetime import date

import pytest

LENGTHS = {
    "ninety seconds": 90,
    "1.5 minutes": 90,
    "a minute and a half": 90,
    "two and a half minutes": 150,
    "2 1/2 minutes": 150,
    "2 point 5 minutes": 150,
    "a couple of minutes": 120,
    "10 mins": 600,
    "a quarter of an hour": 900,
    "half an hour": 1800,
    "three quarters of an hour": 2700,
    "an hour": 3600,
    "one hour and five minutes": 3900,
    "1h30m": 5400,
    "1½ hours": 5400,
    "2 days": 172800,
}
# Said on Tuesday, March 2, 2027.
DAYS = {
    "tomorrow": date(2027, 3, 3),
    "the day after tomorrow": date(2027, 3, 4),
    "on Friday": date(2027, 3, 5),
    "this coming Friday": date(2027, 3, 5),
    "next Tuesday": date(2027, 3, 9),
    "Friday next week": date(2027, 3, 12),
    "a week from Friday": date(2027, 3, 12),
    "a week on Friday": date(2027, 3, 12),
    "in three days": date(2027, 3, 5),
    "in a month": date(2027, 4, 2),
    "on March 5th": date(2027, 3, 5),
    "on the fifth of March": date(2027, 3, 5),
    "on 5 March 2027": date(2027, 3, 5),
    "on the 20th": date(2027, 3, 20),
    "on the second": date(2027, 3, 2),
    "on the first Monday in April": date(2027, 4, 5),
    "on Christmas Eve": date(2027, 12, 24),
}


@pytest.mark.parametrize(("length", "seconds"), LENGTHS.items())
def test_every_length_serves_every_request(home, length, seconds):
    def left_after(sentence):
        home.say(sentence)
        return [timer.left(home.now) for timer in home.pending]

    assert left_after(f"Set a timer for {length}.") == [seconds]
    assert left_after(f"Add {length} to the timer.") == [2 * seconds]
    assert left_after(f"Take {length} off the timer.") == [seconds]
    home.wait(seconds)
    assert left_after(f"Snooze for {length}.") == [seconds]
    assert left_after("Set a timer for 7 seconds.") == [seconds, 7]
    assert left_after(f"Cancel the timer for {length}.") == [7]
    assert left_after(f"Change the timer to {length}.") == [seconds]
    home.say("Set a timer.")
    assert left_after(length) == [seconds] * 2
    assert left_after(f"Remind me in {length} to stir.") == [seconds] * 3
    assert left_after(f"Wake me in {length}.") == [seconds] * 4


@pytest.mark.parametrize(("day", "meant"), DAYS.items())
@pytest.mark.parametrize(
    ("setting", "noun"),
    [
        ("Set an alarm for 9 pm {}.", "alarm"),
        ("Wake me {} at 9 pm.", "alarm"),
        ("Remind me {} at 9 pm to vote.", "reminder"),
        ("Remind me to vote {} at 9 pm.", "reminder"),
    ],
)
def test_every_day_serves_for_setting_asking_and_cancelling(home, setting, noun, day, meant):
    home.say(setting.format("on June 1"))
    (other,) = home.pending
    home.say(setting.format(day))
    (timer,) = (timer for timer in home.pending if timer != other)
    due = timer.due.astimezone(home.now.tzinfo)
    assert (due.date(), due.hour, timer.name) == (meant, 21, other.name)
    assert home.route(f"Do I have any {noun}s {day}?").topic.ids == (timer.id,)
    home.say(f"Cancel my {noun} {day}.")
    assert home.pending == [other]


@pytest.mark.parametrize(
    "courtesy",
    ["Do me a favour and {}", "Excuse me, {}", "Could you please {}?", "{}, if you don't mind", "I have to {}, thanks"],
)
def test_a_courtesy_changes_nothing(home, courtesy):
    assert home.say(courtesy.format("set a timer for five minutes")) == "Timer set for 5 minutes."
    assert home.say(courtesy.format("remind me to vote at 5")) == "I'll remind you to vote at 5:00 in the afternoon."
    assert home.say(courtesy.format("check the timer")) == "The 5-minute timer has 5 minutes left."
    assert home.say(courtesy.format("cancel the timer")) == "Cancelled the 5-minute timer."


@pytest.mark.parametrize(
    ("heard", "name"),
    [
        ("Remind me at 5 to pay £1,500 into my ISA.", "to pay £1,500 into your ISA"),
        ("Remind me that it's -5°C at 5.", "that it's -5°C"),
        ("Remind me at 5 to say thank you.", "to say thank you"),
        ("Remind me at 5 to ask what is best for me.", "to ask what is best for you"),
        ("Remind me about {{ 7 * 7 }} eggs at 5.", "about {{ 7 * 7 }} eggs"),
        ("Set a timer called Mum's BBQ for two hours.", "Mum's BBQ"),
        ("Set a crème brûlée timer for an hour.", "crème brûlée"),
        ("Set an alarm for 7 to move the car.", "to move the car"),
        ("Set an alarm for 7 to ring my Mum.", "to ring your Mum"),
    ],
)
def test_a_name_is_kept_as_it_was_given(home, heard, name):
    assert name.lower() in home.say(heard).lower()
    assert [timer.name for timer in home.pending] == [name]
