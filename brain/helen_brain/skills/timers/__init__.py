"""Timers, alarms, reminders and commands for later."""

from helen_brain.skills.timers.actions import Rehome
from helen_brain.skills.timers.record import Timer
from helen_brain.skills.timers.route import route_timer

__all__ = ["Rehome", "Timer", "route_timer"]
