"""Sentences that govern employees. Until there is one, only a sentence with the word in it comes here."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace

from helen_brain.core.permissions import DEEDS
from helen_brain.core.plan import Permission, Plan, propose
from helen_brain.core.things import HOUSEHOLD, NAME, PERMISSIONS, Employee, View
from helen_brain.errors import HelenError
from helen_brain.language.replies import listed
from helen_brain.language.time_wording import capital
from helen_brain.skills.workspace.asking import CALLED, MODEL, Asked, Rule, listing, plan, refusal
from helen_brain.skills.workspace.orders import Dismiss, SetEmployee, WorkAs, employee_target
from helen_brain.skills.workspace.seats import USUAL, unknown_backend

MOST_EMPLOYEES = 50
_MODELS = ("voice_model", "working_model")
_BY_DEED: dict[str, Permission] = {deed: permission for permission, deed in DEEDS.items()} | {
    "change seats or employees": "manage"
}


def _named(name: str, asked: Asked) -> Employee | None:
    """Not the household's, which cannot be changed."""
    staff = asked.view.things.employees
    found = staff.get(name) or staff.get(name.removesuffix("'s")) or staff.get(name.removesuffix("s"))
    return None if found is HOUSEHOLD else found


def _powers(employee: Employee) -> str:
    return f"{employee.id.title()} may {_deeds(employee.may) or 'only talk'}."


def change(order: SetEmployee, view: View) -> Plan:
    """A new permission, or a model outside the house, needs a yes."""
    name, models = order.name.title(), [order.fields.get(key) for key in _MODELS]
    parts = [f"add the employee {name}"] if order.is_new else []
    parts += [f"let {name} {_deeds(order.grant)}"] if order.grant else []
    parts += [f"don't let {name} {_deeds(order.withdraw, 'or')}"] if order.withdraw else []
    parts += [f"set {name}'s {key.replace('_', ' ')} to {value or USUAL[0]}" for key, value in order.fields.items()]
    deed = capital("; ".join(parts) or f"leave {name} as is")
    changing = replace(plan("an employee's settings", action=order, deed=deed), targets=(employee_target(order.name),))
    costs = [f"{name} could then {_deeds(order.grant)}."] if order.grant else []
    if outside := sorted({backend for backend in models if backend and view.backends.get(backend)}):
        costs += [f"What {name} is asked would leave this house, for {listed(outside)}, where a persona allows it."]
    return propose(changing, " ".join(costs)) if costs else changing


def removal(name: str) -> Plan:
    removing = plan("an employee's removal", action=Dismiss(name), deed=f"Remove the employee {name.title()}")
    cost = f"That stops {name.title()}'s timers, jobs and councils for good."
    return propose(replace(removing, targets=(employee_target(name),)), cost)


def changed(order: SetEmployee, staff: Mapping[str, Employee], backends: Collection[str]) -> Employee:
    """The employee as the order leaves it now. Raises HelenError if it cannot be carried out."""
    name, old = order.name.title(), staff.get(order.name)
    if order.is_new and old:
        raise HelenError(f"There is already an employee called {name}.")
    if order.is_new and len(staff) > MOST_EMPLOYEES:
        raise HelenError(f"There are {MOST_EMPLOYEES} employees already. Remove one first.")
    if not order.is_new and old is None:
        raise HelenError(f"{name} has been removed, so I changed nothing.")
    if not re.fullmatch(NAME, order.name):
        raise HelenError("That name does not fit. Give one word of 2 to 20 letters.")
    if unknown := {order.fields.get(key) for key in _MODELS} - {None, *backends}:
        raise HelenError(f"There is no backend '{unknown.pop()}'. Choose {', '.join(backends)}.")
    old = old or Employee(id=order.name)
    may = {*old.may, *order.grant} - order.withdraw
    return old.but(may=tuple(found for found in PERMISSIONS if found in may), **order.fields)


def say_changed(order: SetEmployee, employee: Employee) -> str:
    name = employee.id.title()
    said = [f"{name}'s {key.replace('_', ' ')} is now {value or USUAL[0]}." for key, value in order.fields.items()]
    return " ".join([_powers(employee), *said] if order.is_new or order.grant or order.withdraw or not said else said)


def _deeds(permissions: Collection[Permission], joint: str = "and") -> str:
    return listed([DEEDS[permission] for permission in PERMISSIONS if permission in permissions], joint)


def _add(match: re.Match[str], asked: Asked) -> Plan:
    order = SetEmployee(match["name"], is_new=True)
    try:
        changed(order, asked.view.things.employees, asked.view.backends)
    except HelenError as error:
        return plan("an employee that cannot be added", str(error))
    return change(order, asked.view)


def _remove(match: re.Match[str], asked: Asked) -> Plan:
    if (employee := _named(match["name"], asked)) is None:
        return plan("nobody to remove", f"There is no employee called {match['name'].title()} that can be removed.")
    return removal(employee.id)


def _permit(match: re.Match[str], asked: Asked) -> Plan | None:
    if (employee := _named(match["name"], asked)) is None:
        return None
    named = frozenset({_BY_DEED[match["deed"]]})
    order = SetEmployee(employee.id, withdraw=named) if match["never"] else SetEmployee(employee.id, grant=named)
    return change(order, asked.view)


def _choose_model(match: re.Match[str], asked: Asked) -> Plan | None:
    if (employee := _named(match["name"], asked)) is None:
        return None
    if (backend := asked.backend(match["backend"])) is None and match["backend"] not in USUAL:
        return unknown_backend(asked)
    return change(SetEmployee(employee.id, fields={f"{match['use']}_model": backend}), asked.view)


def _work_as(match: re.Match[str], asked: Asked) -> Plan | None:
    if (name := match["name"]) not in asked.view.things.employees:
        return None
    if asked.view.is_pinned:
        return refusal("the surface names the employee", f"Only {asked.view.employee.id.title()} works here.")
    key = HOUSEHOLD.id if match["stop"] else name
    reply = "I'm working as usual again." if key == HOUSEHOLD.id else f"I'm working as {name.title()} here."
    deed = f"{'Stop working' if match['stop'] else 'Work'} as {name.title()}"
    return plan("a choice of employee", reply, WorkAs(key), deed=deed)


def _describe(match: re.Match[str], asked: Asked) -> Plan | None:
    employee = _named(match["name"], asked)
    return plan("it asks for an employee's permissions", _powers(employee)) if employee else None


def _list(_: re.Match[str], asked: Asked) -> Plan | None:
    names = [key.title() for key in asked.view.things.employees if key != HOUSEHOLD.id]
    return plan("it asks for the employees", f"Employees: {listed(names)}.") if names else None


_NAME = rf"(?P<name>{NAME})"
_MODEL_OF = rf"(?P<name>\S+) (?P<use>voice|working) {MODEL}"
RULES: list[Rule] = [
    (re.compile(rf"(?:add|create|hire) an? (?:new )?employee {CALLED} {_NAME}"), _add),
    (re.compile(rf"(?:remove|delete) (?:the )?employee (?:{CALLED} )?{_NAME}"), _remove),
    (re.compile(rf"(?P<never>don't |do not )?(?:let|allow) {_NAME} (?:to )?(?P<deed>{'|'.join(_BY_DEED)})"), _permit),
    (re.compile(rf"(?:set|swap|switch|change) {_MODEL_OF} to (?:the )?(?P<backend>.+)"), _choose_model),
    (re.compile(rf"(?:work|(?P<stop>stop) working) as {_NAME}"), _work_as),
    (re.compile(rf"what (?:may|can) {_NAME} do"), _describe),
    (re.compile(listing("employees")), _list),
]
