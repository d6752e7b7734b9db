"""Routing with the shipped personas and catalogue, and no house."""

from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from helen_brain.adapters.personas import load_cast
from helen_brain.app.skills import make_skills
from helen_brain.core.plan import Context
from helen_brain.core.skill import Situation
from helen_brain.home import Home
from helen_brain.settings import Settings
from helen_brain.skills.commands.io.catalogue import load_catalogue
from helen_brain.skills.house import Absent
from helen_brain.turns.router import route

NOWHERE = Path("/nonexistent")
NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)


@cache
def shipped_cast():
    return load_cast(Home(NOWHERE), Settings())


@cache
def _catalogue():
    return load_catalogue(NOWHERE)


def skills_with(*, catalogue=None, house=Absent.NOT_SET_UP, timers=()):
    return make_skills(catalogue=lambda: catalogue or _catalogue(), house=lambda: house, timers=lambda: timers)


def routed(text, *, catalogue=None, house=Absent.NOT_SET_UP, timers=(), **state):
    skills = skills_with(catalogue=catalogue, house=house, timers=timers)
    return route(text, Situation(**{"context": Context(now=NOON), "cast": shipped_cast(), "skills": skills} | state))


def plan_for(text):
    return routed(text).plan
