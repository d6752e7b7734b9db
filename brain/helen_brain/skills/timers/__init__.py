"""Timers, alarms, reminders and commands for later."""

from helen_brain.language.delay import describe_due, split_delay
from helen_brain.skills.timers.actions import Action, Later, Rehome
from helen_brain.skills.timers.record import Timer
from helen_brain.skills.timers.route import route_timer

__all__ = ["Action", "Later", "Rehome", "Timer", "describe_due", "route_timer", "split_delay"]
