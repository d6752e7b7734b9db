"""The workspace's branch of the router, and its rows of the menu."""

from helen_brain.core.plan import Plan
from helen_brain.core.things import Things
from helen_brain.skills.commands import MenuRow
from helen_brain.skills.workspace import councils, delegation, employees, jobs, locations, seats, steps
from helen_brain.skills.workspace.asking import Asked
from helen_brain.skills.workspace.orders import Delegate, OpenCouncil, Steer

_RULES = [*councils.RULES, *locations.RULES, *seats.RULES, *employees.RULES, *jobs.RULES, *delegation.RULES]
_HINTED_CHANNELS = 3
_MENU = {
    "move": (("go to the backups channel", "leave the thread"), "Later answers are written there."),
    "new-location": (("start a thread about the array", "start a channel called backups"), "It moves you there."),
    "where": (("where am I", "list the channels", "list the threads"), "It changes nothing."),
    "seats": (
        ("list the seats", "add a seat called Coach for Hank", "swap Hank's model to local", "remove the seat Coach"),
        "A seat keeps its history.",
    ),
    "council": (
        ("open a council with Mike and Hank about my training week",),
        "What each seat says there is shared with the others.",
    ),
    "steer": (
        ("pause the council", "resume the council", "cancel the council", "sum up the council"),
        "A pause lets the turn finish.",
    ),
    "delegate": (("have Helen go through the lab notes and list what has no backup",), "A change waits for your yes."),
    "jobs": (
        ("list the jobs", "what's the result of job 1", "go to job 1", "review job 1", "cancel job 1"),
        "Only a review leads to a change, and it asks first.",
    ),
}


def route_workspace(asked: Asked) -> Plan | None:
    words = asked.words
    for pattern, decide in _RULES:
        if (match := pattern.fullmatch(words)) and (plan := decide(match, asked)):
            return None if _belongs_elsewhere(plan, asked) else plan
    return councils.hush(asked)


def _belongs_elsewhere(plan: Plan, asked: Asked) -> bool:
    """An owner's own command, or a television, keeps the words that it had."""
    if plan.branch != "workspace" or isinstance(plan.action, Steer | OpenCouncil | Delegate):
        return False
    other = asked.by_code(asked.text, asked.context.room)
    return bool(other and other.branch != "timer" and (other.action or steps.change_in(other)))


def workspace_hints(things: Things, origin: str) -> list[str]:
    """For the recogniser, which mishears a lone "pause" or "resume". None until the workspace is used."""
    council = things.councils.get(things.location_of(origin).id)
    steering = ["pause the council", "resume", "cancel"] if council and council.is_open else []
    channels = [found.title for found in things.locations.values() if not found.channel][1:]
    return [*steering, *channels[-_HINTED_CHANNELS:]]


def workspace_menu(things: Things) -> list[MenuRow]:
    """Employees are in it only once there are any."""
    rows = dict(_MENU)
    for name in [key.title() for key in things.employees][1:2]:
        phrasings = (
            "list the employees",
            f"work as {name}",
            f"let {name} use the house",
            f"remove the employee {name}",
        )
        rows["employees"] = phrasings, "A new permission or a removal asks first."
    return [MenuRow(f"workspace.{key}", "workspace", phrasings, cost) for key, (phrasings, cost) in rows.items()]
