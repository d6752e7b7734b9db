from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from helen_brain.core.layout import Area, Layout
from helen_brain.core.origin import Origin
from helen_brain.language.sentence import read
from helen_brain.language.when import after
from helen_brain.skills.timers import route_timer
from helen_brain.skills.timers.changes import apply, fall_due
from helen_brain.skills.timers.scene import Scene


class Household:
    """Routes and performs turns as the engine does, on a clock that the test moves."""

    def __init__(self):
        self.now = self.awake_since = datetime(2027, 3, 2, 14, 5, tzinfo=ZoneInfo("Europe/London"))  # a Tuesday
        self.timers, self.sun = {}, {}
        self.reachable = tuple(Origin(room, room) for room in ("Kitchen", "Bedroom", "Ella's Room", "Snug"))
        upstairs = Area("Upstairs", ("Bedroom", "Ella's Room"))
        snug = Area("Snug", ("Snug",), aliases=("TV room",))
        self.layout = Layout((upstairs, snug), (*self.reachable, Origin("garage", "Garage")))
        self.question = self.topic = None

    @property
    def pending(self):
        return [timer for timer in self.timers.values() if timer.is_pending(self.now)]

    def scene(self, room="Kitchen"):
        return Scene(
            now=self.now,
            room=room,
            question=self.question,
            topic=self.topic,
            sun=self.sun,
            layout=self.layout,
            reachable=self.reachable,
        )

    def route(self, text, room="Kitchen"):
        return route_timer(read(text), self.scene(room), list(self.timers.values()))

    def say(self, text, room="Kitchen"):
        plan = self.route(text, room)
        self.question = plan and plan.question
        if plan is None:
            return None
        self.topic = plan.topic or self.topic
        return self.perform(plan.action, room) if plan.action else plan.reply

    def perform(self, action, room="Kitchen"):
        changed, outcome = apply(action, self.timers, Origin(room, room), self.now)
        self._keep(changed)
        return outcome.text

    def wait(self, seconds):
        self.now = after(self.now, seconds)
        changed, fallen = fall_due(self.timers, self.now, self.awake_since)
        self._keep(changed)
        return fallen

    def _keep(self, changed):
        self.timers = {id: timer for id, timer in (self.timers | changed).items() if timer}


@pytest.fixture(scope="session")
def new_household():
    return Household


@pytest.fixture
def home():
    return Household()
