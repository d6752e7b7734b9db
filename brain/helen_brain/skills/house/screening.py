"""Judges an action again at the moment of acting, since the house and the rules may have changed since its plan."""

from contextlib import suppress
from dataclasses import replace

from helen_brain.skills.house.choices import MOST_LISTED, names_of
from helen_brain.skills.house.devices import Entity, Guard
from helen_brain.skills.house.jobs import Job, Order, step_for
from helen_brain.skills.house.own_sentences import OwnAction
from helen_brain.skills.house.request import QUESTIONS
from helen_brain.skills.house.safety import guard_against, refuse, refuse_own_sentence
from helen_brain.skills.house.steps import Cannot
from helen_brain.skills.house.view import House
from helen_brain.skills.house.wording import say


def screen_job(job: Job, house: House, room: str | None, *, barred: bool) -> tuple[Job, str]:
    """What of the job may run, and a sentence about the rest."""
    orders, stopped = [], dict[Entity, Guard]()
    for order in job.orders:
        guarded = _guarded(order, house) if barred or not (job.confirmed and order.warned) else {}
        stopped |= guarded
        left = [id_ for id_ in order.entity_ids if house.entities.get(id_) not in guarded]
        if not guarded:
            orders.append(order)
        elif left:
            label = names_of([house.entities[id_] for id_ in left if id_ in house.entities])
            orders.append(replace(order, entity_ids=tuple(left), label=label))
    if not stopped:
        return job, ""
    rest = replace(job, orders=tuple(orders), confirmed_reply="")
    if barred:
        return rest, refuse(stopped, room, is_partial=True)
    return rest, f"{say('skipped', name=names_of(list(stopped), MOST_LISTED))} {say('ask_again')}"


def screen_own_sentence(action: OwnAction, house: House, room: str | None, *, barred: bool) -> str:
    """Why it may not run, if so."""
    if (guard := house.own_sentences.guard(action)) is None:
        return ""
    if barred:
        return refuse_own_sentence(guard, room)
    return "" if action.confirmed else say("ask_again")


def _guarded(order: Order, house: House) -> dict[Entity, Guard]:
    found = {}
    for entity in filter(None, map(house.entities.get, order.entity_ids)) if order.change.act not in QUESTIONS else ():
        with suppress(Cannot):  # the attempt says so
            if guard := guard_against(entity, step_for(order.change, entity, house.state(entity))):
                found[entity] = guard
    return found
