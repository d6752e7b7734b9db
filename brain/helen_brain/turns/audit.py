"""The audit's plain words for turns and actions."""

from collections.abc import Sequence

from helen_brain.core.plan import Plan
from helen_brain.core.record import Record
from helen_brain.language.replies import listed
from helen_brain.skills.commands import RunEntry
from helen_brain.skills.timers import Later, Timer
from helen_brain.skills.timers.actions import Adjust, Draft, Start
from helen_brain.skills.timers.wording import title


def deed_of(plan: Plan, timers: Sequence[Timer]) -> str:
    """What the plan's action does, and to what."""
    match plan.action:
        case RunEntry(entry):
            return f"Run {entry.title}"
        case Later(label=label):
            return f"Schedule the command to {label}"
        case Start(drafts):
            return f"Set {_titles(drafts)}"
        case Adjust(verb, ids):
            chosen = _titles([timer for timer in timers if timer.id in ids]) or "a timer that has finished"
            return f"{'Change the time on' if verb == 'add' else verb.capitalize()} {chosen}"
    return plan.deed or f"Use the house: {plan.why}"


def request_in(record: Record) -> str:
    name = record.seat.title()
    if not record.heard:
        return f"{name} wrote in a council or job" if record.branch == "workspace" else f'Announced "{record.written}"'
    return f"Asked {name} a question" if record.backend else f'Asked "{record.heard}"'


def outcome_of(record: Record) -> str:
    """What came of an action stands even if the reply was then cut off."""
    if record.outcome == "answered" and (record.status != "done" or not record.heard):
        return record.status
    return "proposed" if record.asks else record.outcome


def _titles(timers: Sequence[Timer | Draft]) -> str:
    return listed([f"the {title(timer)}" for timer in timers])
