"""Adding a seat, removing it, or giving it another model."""

import re

from helen_brain.core.plan import Ending, Plan, propose
from helen_brain.core.skill import Situation
from helen_brain.core.things import NAME, Seat
from helen_brain.language.controls import find_control
from helen_brain.language.sentence import read
from helen_brain.language.yes_no import answer
from helen_brain.skills.workspace.orders import SetSeat, SwapModel
from helen_brain.skills.workspace.sentences import COMMON, Handlers, Said, Wording, seat_called

MOST_SEATS = 24
SEATS = Wording("seats")


def addition(key: str, like: str, situation: Situation, ending: Ending = Ending.OPEN) -> Plan:
    things, cast, name = situation.workspace.things, situation.cast, key.title()
    persona, earlier = things.seat(like).persona, things.seats.get(key)
    if not re.fullmatch(NAME, key):
        return COMMON.plan("unfit_name")
    is_a_command = answer(key) is not None or find_control(read(key)) or situation.afresh(read(key), None)
    if seat_called(key, cast) or is_a_command or (earlier and earlier.persona != persona):
        return SEATS.plan("name_taken", name=name)
    if len(cast) >= MOST_SEATS:
        return SEATS.plan("too_many_seats", most=MOST_SEATS)
    order, names = SetSeat(Seat(id=key, persona=persona)), {"like": cast[like].name, "persona": persona.title()}
    return SEATS.plan("new_seat", order, ending=ending, scopes=[like], name=name, **names)


def swap(key: str, backend: str | None, situation: Situation) -> Plan:
    persona = situation.cast[key]
    swapping = SEATS.plan("swap_model", SwapModel(key, backend), name=persona.name, backend=backend)
    if backend is None or not situation.workspace.backends[backend]:
        return swapping
    if not persona.scope.frontier:
        return SEATS.refusal("may_not_leave", name=persona.name, backend=backend)
    return propose(swapping, SEATS.say("swap_cost", name=persona.name, backend=backend))


def _add(said: Said) -> Plan | None:
    if (key := said.new_id) is None:
        return None
    if not said["seat"]:
        return addition(key, said.situation.floor, said.situation, Ending.UNFINISHED)
    if like := said.seat:
        return addition(key, like, said.situation)
    names = [persona.name for persona in said.situation.cast.values()]
    return SEATS.plan("seat_needs_persona", names=names) if SEATS.find(said.sentence.words, "called") else None


def _remove(said: Said) -> Plan | None:
    if (key := said.seat) is None:
        return SEATS.plan("no_such_seat") if said["is_certain"] else None
    seat, name = said.view.things.seat(key), said.situation.cast[key].name
    if seat.persona == key:
        return None if said["is_bare"] and said.employee("seat") else SEATS.plan("seat_stays", name=name)
    if said["is_bare"] and said.employee("seat"):
        return SEATS.plan("seat_or_employee", name=name)
    removal = SEATS.plan("remove_seat", SetSeat(seat.but(is_removed=True)), name=name)
    return propose(removal, f"{removal.deed}.") if said.sentence.is_question else removal


def _swap(said: Said) -> Plan | None:
    key = said.situation.floor if said["whose"] else said.seat
    return said.on_backend(lambda backend: swap(key, backend, said.situation)) if key else None


def _which_model(said: Said) -> Plan | None:
    if (key := said.seat) is None:
        return None
    return SEATS.plan("which_model", name=said.situation.cast[key].name, backend=said.view.things.seat(key).backend)


def _list(said: Said) -> Plan:
    things, cast = said.view.things, said.situation.cast
    seats = [SEATS.say("seat_on_model", name=cast[key].name, backend=things.seat(key).backend) for key in cast]
    return SEATS.plan("list_seats", seats=seats)


HANDLERS: Handlers = {
    "AddSeat": _add,
    "RemoveSeat": _remove,
    "SwapModel": _swap,
    "WhichModel": _which_model,
    "ListSeats": _list,
}
