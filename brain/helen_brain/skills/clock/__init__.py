"""The time and the date, from code; and the words for lengths, days and moments that timers share."""

from helen_brain.language.time_wording import clock_line
from helen_brain.skills.clock.gazetteer import gazetteer as load_places
from helen_brain.skills.clock.route import route_clock

__all__ = ["clock_line", "load_places", "route_clock"]
