"""Sentences that add a seat, remove it, or give it another model."""

import re

from helen_brain.core.persona import Persona
from helen_brain.core.plan import Ending, Plan, propose
from helen_brain.core.things import NAME, Seat
from helen_brain.language.controls import find_control
from helen_brain.language.replies import listed
from helen_brain.language.sentence import read
from helen_brain.language.yes_no import answer
from helen_brain.skills.workspace.asking import CALLED, MODEL, Asked, Rule, listing, plan, refusal
from helen_brain.skills.workspace.orders import SetSeat, SwapModel

MOST_SEATS = 24
USUAL = ("default", "usual")


def unknown_backend(asked: Asked) -> Plan:
    choices = listed([*asked.view.backends, USUAL[0]], "or")
    return plan("an unknown backend", f"I know no such model. Choose {choices}.")


def may_not_leave(persona: Persona, backend: str) -> str:
    return (
        f"{persona.name}'s notes and history may not leave this house, and {backend} is outside it. I changed nothing."
    )


def _stored(key: str, asked: Asked) -> Seat:
    return asked.view.things.seats.get(key) or Seat(id=key, persona=key)


def _add(match: re.Match[str], asked: Asked) -> Plan:
    name, like = match["name"], match["persona"]
    if (key := asked.seat(like) if like else asked.floor) is None:
        names = listed([persona.name for persona in asked.cast.values()], "or")
        return plan("a seat for nobody", f"A seat needs a persona: {names}.")
    persona, earlier = _stored(key, asked).persona, asked.view.things.seats.get(name)
    is_a_command = answer(name) is not None or find_control(read(name)) or asked.by_code(name, None)
    if asked.seat(name) or is_a_command or (earlier and earlier.persona != persona):
        return plan("a name that is taken", f"{name.title()} already means something here. Choose another name.")
    if len(asked.cast) >= MOST_SEATS:
        return plan("too many seats", f"There are {MOST_SEATS} seats already. Remove one first.")
    order = SetSeat(Seat(id=name, persona=persona))
    reply = f"{name.title()} now has a seat, with {asked.cast[key].name}'s manner and notes."
    deed, ending = f"Add the seat {name.title()} for {persona.title()}", Ending.OPEN if like else Ending.UNFINISHED
    return plan("a new seat", reply, order, ending, deed=deed, scopes=[key])


def _remove(match: re.Match[str], asked: Asked) -> Plan | None:
    if (key := asked.seat(match["seat"])) is None:
        return plan("no such seat", "There is no such seat.") if "called" in match[0] else None
    name = asked.cast[key].name
    if _stored(key, asked).persona == key:
        return plan("a persona's own seat", f"{name} has that seat for as long as the persona's file is there.")
    order = SetSeat(_stored(key, asked).but(is_removed=True))
    return plan(
        "a seat's removal", f"{name}'s seat is removed. Its history stays.", order, deed=f"Remove the seat {name}"
    )


def _swap(match: re.Match[str], asked: Asked) -> Plan | None:
    if (key := asked.floor if match["seat"] == "your" else asked.seat(match["seat"])) is None:
        return None
    if (backend := asked.backend(match["backend"])) is None and match["backend"] not in USUAL:
        return unknown_backend(asked)
    persona, order = asked.cast[key], SwapModel(key, backend)
    deed = f"Set {persona.name}'s model to {backend or USUAL[0]}"
    swap = plan("a seat's model", f"{persona.name} now uses the {backend or USUAL[0]} model.", order, deed=deed)
    if backend is None or not asked.view.backends[backend]:
        return swap
    if not persona.scope.frontier:
        return refusal("the persona's scope", may_not_leave(persona, backend))
    return propose(swap, f"{persona.name}'s questions, notes and history would leave this house, for {backend}.")


def _which_model(match: re.Match[str], asked: Asked) -> Plan | None:
    if (key := asked.seat(match["seat"])) is None:
        return None
    backend = _stored(key, asked).backend or USUAL[0]
    return plan("it asks for a seat's model", f"{asked.cast[key].name} uses the {backend} model.")


def _list(_: re.Match[str], asked: Asked) -> Plan:
    own = {key: f" on {seat.backend}" for key, seat in asked.view.things.seats.items() if seat.backend}
    names = [persona.name + own.get(key, "") for key, persona in asked.cast.items()]
    return plan("it asks for the seats", f"The seats are {listed(names)}.")


_ADD = r"(?:add|ad|at|create|make) (?:a|another) (?:new )?(?:seat|seed)"  # as it is heard
_LIKE = r"(?:for|like|as|based on|with(?: the persona)?)"
_SWAP, _SEAT = r"(?:swap|switch|change|set|put|move)", r"(?P<seat>.+?)"
RULES: list[Rule] = [
    (re.compile(rf"{_ADD} {CALLED} (?P<name>{NAME})(?: {_LIKE} (?P<persona>.+?)(?: persona)?)?"), _add),
    (re.compile(rf"{_ADD} {_LIKE} (?P<persona>.+) {CALLED} (?P<name>{NAME})"), _add),
    (re.compile(rf"(?:remove|delete) (?:the )?seat (?:{CALLED} )?{_SEAT}"), _remove),
    (re.compile(rf"(?:remove|delete) (?:the )?{_SEAT} seat"), _remove),
    (re.compile(rf"{_SWAP} {_SEAT} {MODEL} (?:to|for) (?:the )?(?P<backend>.+?)(?: {MODEL}| one)?"), _swap),
    (re.compile(rf"{_SWAP} {_SEAT}(?: back| over)? (?:on|onto|to) (?:the )?(?P<backend>.+) {MODEL}"), _swap),
    (re.compile(rf"swap {_SEAT}(?: back| over)? to (?:the )?(?P<backend>.+)"), _swap),
    (re.compile(rf"(?:what|which) {MODEL} (?:is|does) {_SEAT} (?:on|using|use)"), _which_model),
    (re.compile(listing("seats")), _list),
]
