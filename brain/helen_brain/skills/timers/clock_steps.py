"""What a step of the system clock does to the timers: countdowns keep their length, and alarms their time of day."""

from collections.abc import Mapping
from datetime import UTC, datetime

from helen_brain.skills.timers.changes import LATEST, Changed, set_back
from helen_brain.skills.timers.record import Timer


def after_step(timers: Mapping[str, Timer], seconds: float, now: datetime) -> Changed:
    """`seconds` is negative for a step back."""
    changed = set_back(timers, -seconds)
    # While the clock was ahead, a daily alarm went on to a day that may be years off. A small step must not repeat it.
    if seconds < -LATEST:
        for timer in timers.values():
            if timer.repeat and (due := timer.repeat.next_after(now)) and due.astimezone(UTC) < timer.due:
                changed[timer.id] = timer.model_copy(update={"due": due.astimezone(UTC)})
    return changed
