from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from helen_brain.core.plan import Context
from helen_brain.skills.clock import route_clock

EVE_OF_SUMMER_TIME = Context(now=datetime(2027, 3, 27, 22, 30, tzinfo=ZoneInfo("Europe/London")))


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
    assert route_clock(heard, EVE_OF_SUMMER_TIME).reply == reply
