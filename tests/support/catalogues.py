"""Catalogue entries for tests."""

from functools import cache

from helen_brain.language.sentence import read
from helen_brain.owner_files import shipped
from helen_brain.skills.commands import Entry, route_catalogue
from helen_brain.skills.commands.io.catalogue import load_catalogue
from helen_brain.turns.refusals import route_refusal


@cache
def shipped_catalogue():
    return load_catalogue(shipped("catalogue") / "no-such-home")


def shipped_entry(key):
    return next(found for found in shipped_catalogue().entries if found.key == key)


def entry(**fields):
    return Entry(**{"key": "probe", "tier": "read", "phrasings": ["check the probe"], "argv": ["true"]} | fields)


def route(text, catalogue=None):
    return route_catalogue(read(text), catalogue or shipped_catalogue())


def refusal(text):
    return route_refusal(read(text))
