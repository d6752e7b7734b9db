""" "Never mind", straight after something was set or skipped."""

from collections.abc import Sequence
from dataclasses import replace

from helen_brain.core.plan import Plan
from helen_brain.core.skill import LastTurn
from helen_brain.language.spelling import MINUTE
from helen_brain.language.when import seconds_until
from helen_brain.skills.timers.actions import Adjust
from helen_brain.skills.timers.managing import choose
from helen_brain.skills.timers.record import Timer
from helen_brain.skills.timers.requests import Order
from helen_brain.skills.timers.scene import Scene

_STILL_NEW = 2 * MINUTE  # an older one was only changed by the last turn, and is still wanted


def take_back(last: LastTurn, context: Scene, timers: Sequence[Timer]) -> Plan | None:
    now = context.now
    pending = [timer for timer in timers if timer.is_pending(now)]
    match last.plan.action:
        case Adjust("skip", ids, days=days):
            order, chosen = Order("unskip", days=days), [timer for timer in pending if timer.id in ids]
        case _:
            order, chosen = Order("cancel"), [timer for timer in pending if timer.turn == last.record.turn]
            if any(seconds_until(now, timer.set_at) > _STILL_NEW for timer in chosen):
                return None
    return choose(replace(order, every=True), chosen, context, timers) if chosen else None
