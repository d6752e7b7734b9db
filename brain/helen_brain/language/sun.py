"""Moments that go by the sun: "at sunset", "half an hour before sunrise"."""

from collections.abc import Mapping
from datetime import datetime

from helen_brain.language.days import TIME
from helen_brain.language.spelling import DAY, MINUTE
from helen_brain.language.when import When, after, seconds_until

Sun = Mapping[str, datetime]  # the next sunrise, sunset, dawn and dusk, as far as they are known


def on_the_clock(when: When, now: datetime, sun: Sun) -> When | None:
    """With a day and a time in place of the sun's. None if those cannot be known."""
    if when.sun is None:
        return when
    if when.repeat or abs(when.from_sun) > DAY // 2:
        return None
    if (coming := sun.get(when.sun)) is None or abs(seconds_until(coming, now)) > 2 * DAY:
        return None
    # Only the next one is known. A day earlier or later it is within a few minutes of that.
    for days in (-1, 0, 1):
        event = after(coming.astimezone(now.tzinfo), days * DAY + MINUTE // 2).replace(second=0, microsecond=0)
        moment = after(event, when.from_sun)
        if event.date() == when.day if when.day else seconds_until(moment, now) > 0:
            return When(day=moment.date(), clock=moment.hour * 60 + moment.minute, certain=True)
    return None


def say_unseen(when: When, sun: Sun) -> str:
    """Why `on_the_clock` gave nothing."""
    key = "sun_unseen" if when.sun not in sun else "sun_repeats" if when.repeat else "sun_too_far"
    return TIME.say(key, event=when.sun)
