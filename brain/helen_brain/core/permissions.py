"""What is said to an employee or a room that may not have a plan."""

from helen_brain.core.plan import REFUSAL, TALK, Needs, Permission, Plan
from helen_brain.core.scope import Audience
from helen_brain.core.things import Employee
from helen_brain.language.yes_no import knows_a_yes


def deed_of(permission: Permission) -> str:
    """What it allows, in words."""
    return TALK.say(f"may_{permission}")


def objection(employee: Employee, needs: Needs) -> str | None:
    lacking = sorted(needs.difference(employee.may))
    return TALK.say("not_allowed", name=employee.id.title(), deed=deed_of(lacking[0])) if lacking else None


def permitted(plan: Plan, employee: Employee, room: Audience) -> Plan:
    """The plan, or a refusal in its place. What could not be done is not offered either."""
    if reply := objection(employee, plan.needs | (plan.on_yes.needs if plan.on_yes else frozenset())):
        return Plan(branch=REFUSAL, why="a permission is lacking", reply=reply, refused=True, ending=plan.ending)
    if reply := room.objection(plan.scopes):
        return Plan(branch=plan.branch, why="the room's settings", reply=reply, refused=True, ending=plan.ending)
    if plan.on_yes and not knows_a_yes():
        reply = TALK.say("cannot_confirm")
        return Plan(branch=plan.branch, why="this language has no yes", reply=reply, refused=True, ending=plan.ending)
    return plan
