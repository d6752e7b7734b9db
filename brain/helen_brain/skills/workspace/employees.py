"""Governing employees. Until there is one, only a sentence with the word in it comes here."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace

from helen_brain.core.permissions import deed_of
from helen_brain.core.plan import Permission, Plan, propose
from helen_brain.core.things import HOUSEHOLD, NAME, PERMISSIONS, Employee, View
from helen_brain.errors import HelenError
from helen_brain.skills.workspace.orders import Dismiss, SetEmployee, WorkAs, employee_target
from helen_brain.skills.workspace.sentences import BRANCH, COMMON, Handlers, Said, Wording

MOST_EMPLOYEES = 50
_MODELS = ("voice_model", "working_model")
EMPLOYEES = Wording("employees")


def change(order: SetEmployee, view: View) -> Plan:
    """A new permission, or a model outside the house, needs a yes. Raises HelenError at what cannot be done."""
    changed(order, view.things.employees, view.backends)
    name, grant, withdraw = order.name.title(), _deeds(order.grant), _deeds(order.withdraw)
    changing = EMPLOYEES.plan(
        "set_employee", order, name=name, grant=grant, withdraw=withdraw, is_new=order.is_new, fields=order.fields
    )
    changing = replace(changing, targets=(employee_target(order.name),))
    outside = sorted({backend for key in _MODELS if (backend := order.fields.get(key)) and view.backends[backend]})
    cost = EMPLOYEES.say("set_employee_cost", name=name, grant=grant, outside=outside)
    return propose(changing, cost) if cost else changing


def removal(key: str) -> Plan:
    removing = replace(
        EMPLOYEES.plan("remove_employee", Dismiss(key), name=key.title()), targets=(employee_target(key),)
    )
    return propose(removing, EMPLOYEES.say("remove_employee_cost", name=key.title()))


def work_as(key: str, view: View, *, is_leaving: bool) -> Plan:
    if view.is_pinned:
        return EMPLOYEES.refusal("employee_pinned", name=view.employee.id.title())
    order = WorkAs(HOUSEHOLD.id if is_leaving else key)
    is_usual = order.employee == HOUSEHOLD.id
    return EMPLOYEES.plan("work_as", order, name=key.title(), is_leaving=is_leaving, is_usual=is_usual)


def changed(order: SetEmployee, staff: Mapping[str, Employee], backends: Collection[str]) -> Employee:
    """The employee as the order leaves it now. Raises HelenError if it cannot be carried out."""
    name, old = order.name.title(), staff.get(order.name)
    if order.is_new and old:
        raise HelenError(EMPLOYEES.say("employee_exists", name=name))
    if order.is_new and len(staff) > MOST_EMPLOYEES:
        raise HelenError(EMPLOYEES.say("too_many_employees", most=MOST_EMPLOYEES))
    if not order.is_new and old is None:
        raise HelenError(EMPLOYEES.say("removed_meanwhile", name=name))
    if not re.fullmatch(NAME, order.name):
        raise HelenError(COMMON.say("unfit_name"))
    if unknown := {order.fields.get(key) for key in _MODELS} - {None, *backends}:
        raise HelenError(EMPLOYEES.say("no_such_backend", name=unknown.pop(), backends=backends))
    old = old or Employee(id=order.name)
    may = {*old.may, *order.grant} - order.withdraw
    return old.but(may=tuple(found for found in PERMISSIONS if found in may), **order.fields)


def say_changed(order: SetEmployee, employee: Employee) -> str:
    name = employee.id.title()
    said = [EMPLOYEES.say("field_set", name=name, field=key, value=value) for key, value in order.fields.items()]
    has_new_powers = order.is_new or order.grant or order.withdraw
    return " ".join([_powers(employee).reply, *said] if has_new_powers or not said else said)


def _powers(employee: Employee) -> Plan:
    return EMPLOYEES.plan("powers", name=employee.id.title(), deeds=_deeds(employee.may))


def _deeds(permissions: Collection[Permission]) -> list[str]:
    return [deed_of(permission) for permission in PERMISSIONS if permission in permissions]


def _permissions_in(words: str) -> frozenset[Permission]:
    """Empty unless all the words are understood: "let Ada use the house on Sundays" is no grant."""
    if EMPLOYEES.match(words, "everything"):
        return frozenset(PERMISSIONS)
    named = set()
    while found := EMPLOYEES.at_start(words, "Permission"):
        named.add(found["permission"])
        words = EMPLOYEES.without_leading(" ".join(words.split()[found.end :]), "between_deeds")
    return frozenset(() if words else named)


def _named(said: Said) -> Employee | None:
    """Not the household's, which cannot be changed."""
    return None if (employee := said.employee()) is HOUSEHOLD else employee


def _permit(said: Said) -> Plan | None:
    if (employee := _named(said)) is None:
        return None
    is_statement, is_withdrawal = said.match.spans["employee"].start == 0, said.match.name == "Withdraw"
    if not (named := _permissions_in(said["deeds"])):
        # Left to a model, a ban might be reported as made.
        unknown = EMPLOYEES.plan("unknown_permission", name=employee.id.title(), deeds=_deeds(PERMISSIONS))
        return unknown if is_withdrawal and not is_statement else None
    if is_statement and said.sentence.is_question:
        return _powers(employee)
    order = SetEmployee(employee.id, withdraw=named) if is_withdrawal else SetEmployee(employee.id, grant=named)
    return change(order, said.view)


def _add(said: Said) -> Plan | None:
    try:
        return change(SetEmployee(key, is_new=True), said.view) if (key := said.new_id) else None
    except HelenError as error:
        return Plan(branch=BRANCH, why="an employee that cannot be added", reply=str(error))


def _remove(said: Said) -> Plan | None:
    if employee := _named(said):
        return removal(employee.id)
    return EMPLOYEES.plan("no_such_employee", name=said.part("employee").text.title()) if said["is_certain"] else None


def _set_model(said: Said) -> Plan | None:
    if (employee := _named(said)) is None:
        return None
    return said.on_backend(lambda backend: change(SetEmployee(employee.id, fields={said["use"]: backend}), said.view))


def _work_as(said: Said) -> Plan | None:
    employee = said.employee()
    return work_as(employee.id, said.view, is_leaving=bool(said["is_leaving"])) if employee else None


def _describe(said: Said) -> Plan | None:
    employee = _named(said)
    return _powers(employee) if employee and (not said["deeds"] or _permissions_in(said["deeds"])) else None


def _list(said: Said) -> Plan | None:
    names = [key.title() for key in said.view.things.employees if key != HOUSEHOLD.id]
    return EMPLOYEES.plan("list_employees", names=names) if names else None


HANDLERS: Handlers = {
    "AddEmployee": _add,
    "RemoveEmployee": _remove,
    "Withdraw": _permit,
    "Grant": _permit,
    "SetModel": _set_model,
    "WorkAs": _work_as,
    "Describe": _describe,
    "ListEmployees": _list,
}
