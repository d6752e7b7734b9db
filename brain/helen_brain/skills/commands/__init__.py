"""The commands that speech may select, and how words select one."""

from helen_brain.skills.commands.entry import Entry
from helen_brain.skills.commands.index import Catalogue, MenuRow
from helen_brain.skills.commands.routing import RunEntry, plan_entry, route_catalogue

__all__ = ["Catalogue", "Entry", "MenuRow", "RunEntry", "plan_entry", "route_catalogue"]
