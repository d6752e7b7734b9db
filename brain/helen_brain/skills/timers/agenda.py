"""What falls due on one day."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from helen_brain.core.plan import Plan
from helen_brain.skills.timers.managing import tell
from helen_brain.skills.timers.record import Timer
from helen_brain.skills.timers.wording import say_status


def due_on(day: date, timers: Sequence[Timer], now: datetime) -> list[Plan]:
    """Alarms, reminders and commands for later. A countdown is no part of anyone's day."""
    eve = max(now, datetime.combine(day, time(), now.tzinfo) - timedelta(seconds=1))
    pending = (
        timer.up_to_date(eve) for timer in timers if timer.kind not in ("timer", "watch") and timer.is_pending(now)
    )
    due = sorted((timer for timer in pending if timer.due.astimezone(now.tzinfo).date() == day), key=lambda t: t.due)
    return [tell("it is due that day", say_status(due, now), due)] if due else []
