"""Catalogue entries for tests."""

from datetime import UTC, datetime
from functools import cache

from helen_brain.core.plan import Context
from helen_brain.owner_files import shipped
from helen_brain.skills.commands import Entry, route_catalogue
from helen_brain.skills.commands.io.catalogue import load_catalogue

CONTEXT = Context(now=datetime(2026, 3, 2, 9, tzinfo=UTC))


@cache
def shipped_catalogue():
    return load_catalogue(shipped("catalogue") / "no-such-home")


def shipped_entry(key):
    return next(found for found in shipped_catalogue().entries if found.key == key)


def entry(**fields):
    return Entry(**{"key": "probe", "tier": "read", "phrasings": ["check the probe"], "argv": ["true"]} | fields)


def route(text, catalogue=None):
    return route_catalogue(text, CONTEXT, catalogue or shipped_catalogue())
