"""Plans for the API's own requests and the `helen` command. They meet the same gate as sentences, and need no turn."""

from collections.abc import Mapping
from typing import Any

from helen_brain.core.plan import Plan, propose
from helen_brain.core.record import ERASURE
from helen_brain.core.things import HOUSEHOLD, PERMISSIONS, Employee, View
from helen_brain.errors import HelenError
from helen_brain.skills.workspace import employees, locations, orders
from helen_brain.skills.workspace.councils import COUNCILS
from helen_brain.skills.workspace.sentences import BRANCH, COMMON


def set_employee(name: str, fields: Mapping[str, Any], view: View) -> Plan:
    """Adds one, or changes the fields that are given. Raises HelenError at a value that does not fit."""
    if (name := name.lower()) == HOUSEHOLD.id:
        raise HelenError("The default employee cannot be changed. Add another.")
    old = view.things.employees.get(name)
    has = set(old.may if old else Employee.model_fields["may"].default)
    if unknown := (wanted := set(fields.get("may", has))).difference(PERMISSIONS):
        raise HelenError(f"There is no permission '{min(unknown)}'. Choose from {', '.join(PERMISSIONS)}.")
    others = {key: value for key, value in fields.items() if key != "may" and value != getattr(old, key, None)}
    order = orders.SetEmployee(name, frozenset(wanted - has), frozenset(has - wanted), others, is_new=old is None)
    return employees.change(order, view)


def remove_employee(name: str, view: View) -> Plan:
    if (name := name.lower()) == HOUSEHOLD.id or name not in view.things.employees:
        raise HelenError(f"There is no employee '{name}' that can be removed. `helen workspace` lists them.")
    return employees.removal(name)


def choose_backend(name: str, view: View) -> Plan:
    choice = COMMON.plan("backend_chosen", orders.ChooseBackend(name), name=name)
    return propose(choice, COMMON.say("backend_cost", name=name)) if view.backends.get(name, True) else choice


def move(location: str, view: View) -> Plan:
    if (to := view.things.locations.get(location)) is None:
        raise HelenError("That channel or thread is no longer there. Choose another.")
    return locations.move(to, view)


def hear_council(council: str, is_aloud: bool) -> Plan:
    return COUNCILS.plan("hear_council", orders.HearCouncil(council, is_aloud), is_aloud=is_aloud)


def erase_history() -> Plan:
    return Plan(branch=BRANCH, why="the history's deletion", action=orders.EraseHistory(), deed=ERASURE)


def end_revoked(who: str) -> Plan:
    return COMMON.plan("revocation", orders.EndRevoked(), who=who)
