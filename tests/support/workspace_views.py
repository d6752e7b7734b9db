"""A workspace to route in, with no brain."""

from helen_brain.core.origin import Origin
from helen_brain.core.plan import Context
from helen_brain.core.skill import Situation
from helen_brain.core.things import Actor, Attachment, Council, Employee, Job, Location, Step, Things, View, kind_of
from support.routing import NOON, routed, shipped_cast, skills_with

DESK, ACTOR = Origin("desk"), Actor("owner", "default", "helen", None)
BACKUPS, ARRAY = Location(id="b", name="backups"), Location(id="a", name="the array", channel="main")
COUNCIL = Council(id="c", topic="sleep", seats=("mike", "hank"), actor=ACTOR, origin=DESK, turns=4, last_steered=NOON)
JOB = Job(id="j", number=1, task="look", actor=ACTOR, origin=DESK, steps=(Step(kind="report"),))
ADA = Employee(id="ada")


def view(*things, at="main", **more):
    threads = [Location(id=work.id, name=work.id, channel="main") for work in things if isinstance(work, Council | Job)]
    rows = [
        (kind_of(thing), thing.model_dump_json()) for thing in (*things, *threads, Attachment(id="desk", location=at))
    ]
    return View(Things.from_rows(rows), "desk", backends={"local": False, "big-box": False, "claude": True}, **more)


def plan_in(workspace, text, **state):
    return routed(text, workspace=workspace, cast=workspace.things.seated(shipped_cast()), **state).plan


def situation_in(workspace, **state):
    cast = workspace.things.seated(shipped_cast())
    return Situation(context=Context(now=NOON), cast=cast, skills=skills_with(), workspace=workspace, **state)
