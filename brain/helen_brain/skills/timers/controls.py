"""The plans behind the page's buttons."""

from helen_brain.core.plan import Plan
from helen_brain.skills.timers.actions import BRANCH, Adjust


def cancel_plan(timer_id: str) -> Plan:
    return Plan(branch=BRANCH, why="a timer's button", action=Adjust("cancel", (timer_id,)))
