"""Routing with the shipped personas and catalogue, and no house."""

from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from helen_brain.adapters.personas import load_cast
from helen_brain.core.plan import Context
from helen_brain.home import Home
from helen_brain.settings import Settings
from helen_brain.skills.commands.io.catalogue import load_catalogue
from helen_brain.skills.house import Absent
from helen_brain.turns.router import Situation, route

NOWHERE = Path("/nonexistent")
NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)


@cache
def shipped_cast():
    return load_cast(Home(NOWHERE), Settings())


@cache
def _catalogue():
    return load_catalogue(NOWHERE)


def routed(text, **state):
    world = {
        "context": Context(now=NOON),
        "cast": shipped_cast(),
        "catalogue": _catalogue(),
        "house": Absent.NOT_SET_UP,
    }
    return route(text, Situation(**world | state))


def plan_for(text):
    return routed(text).plan
