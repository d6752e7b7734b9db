"""Which permissions a plan needs, and what is said to an employee or a room that may not have it."""

from helen_brain.core.plan import Plan, Together
from helen_brain.core.scope import Audience
from helen_brain.core.things import Employee, Permission
from helen_brain.skills.commands import RunEntry
from helen_brain.skills.timers import Later
from helen_brain.skills.workspace import orders

DEEDS: dict[Permission, str] = {
    "house": "use the house",
    "timers": "use timers",
    "reads": "take readings",
    "changes": "run commands that change things",
    "delegate": "run jobs or councils",
    "manage": "change the settings",
}


def scope_of(plan: Plan) -> frozenset[Permission]:
    """What the plan's own action, or its own answer, needs."""
    match plan.action:
        case Later():
            return frozenset({"timers", "house"})
        case RunEntry(entry):
            return frozenset({"reads" if entry.tier == "read" else "changes"})
        case orders.SetSeat() | orders.SwapModel() | orders.SetEmployee() | orders.Dismiss():
            return frozenset({"manage"})
        case orders.ChooseBackend() | orders.EraseHistory():
            return frozenset({"manage"})
        case orders.OpenCouncil() | orders.Steer() | orders.Delegate() | orders.CancelJobs() | orders.ReadResult():
            return frozenset({"delegate"})
        case orders.HearCouncil():
            return frozenset({"delegate"})
        case orders.Settle(plan=change):
            return (scope_of(change) if change else frozenset()) | {"delegate"}
        case Together(plans):
            return frozenset().union(*map(scope_of, plans))
    by_branch: dict[str, Permission] = {"house": "house", "timer": "timers"}
    return frozenset({by_branch[plan.branch]} if plan.branch in by_branch else ())


def objection(employee: Employee, scope: frozenset[Permission]) -> str | None:
    lacking = sorted(scope.difference(employee.may))
    return f"{employee.id.title()} isn't allowed to {DEEDS[lacking[0]]}." if lacking else None


def permitted(plan: Plan, employee: Employee, room: Audience) -> Plan:
    """The plan, or a refusal in its place. What could not be done is not offered either."""
    if reply := objection(employee, scope_of(plan) | (scope_of(plan.on_yes) if plan.on_yes else frozenset())):
        return Plan(branch="refusal", why="a permission is lacking", reply=reply, refused=True, ending=plan.ending)
    if reply := room.objection(plan.scopes):
        return Plan(branch=plan.branch, why="the room's settings", reply=reply, refused=True, ending=plan.ending)
    return plan
