"""The house branch: from words to a plan of service calls, with no I/O and no model."""

from helen_brain.skills.house.hints import hearing_hints
from helen_brain.skills.house.routing import route_halt, route_house
from helen_brain.skills.house.view import Absent, House

__all__ = ["Absent", "House", "hearing_hints", "route_halt", "route_house"]
