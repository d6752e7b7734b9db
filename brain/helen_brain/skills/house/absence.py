"""Tells whether words are meant for a house that Helen cannot see, and whose names she therefore does not know."""

import re
from dataclasses import replace
from functools import cache

from helen_brain.core.plan import Context
from helen_brain.skills.house.devices import Place
from helen_brain.skills.house.kinds import COMMON_ROOMS
from helen_brain.skills.house.planning import Planner
from helen_brain.skills.house.plausibility import concerns_house
from helen_brain.skills.house.request import Act, Request, Setting
from helen_brain.skills.house.spelling import spelled, without_courtesies
from helen_brain.skills.house.understanding import understand
from helen_brain.skills.house.view import Absent, House

_MAYBE_FOR_DEVICES = {Act.START, Act.OPEN, Act.CLOSE, Act.PAUSE, Act.NEXT, Act.SET}
_RUNS_A_SCENE = re.compile(
    r"(?:activate|deactivate|trigger) (?:the |my )?(?:\w+ ){0,2}(?:time|night|morning|mode|lighting|bedtime|automation)"
    r"|run (?:the |my )?(?:(?:\w+ ){1,2}(?:time|night|morning|mode|automation)|bedtime|goodnight)"
)


@cache
def _typical_house() -> House:
    return House(places=[Place(room, room) for room in COMMON_ROOMS])


def is_for_absent_house(text: str, context: Context, absent: Absent) -> bool:
    """Whether a house with the usual rooms would take the words."""
    house = _typical_house()
    if _RUNS_A_SCENE.fullmatch(spelled(without_courtesies(text))):
        return True
    if not (reading := understand(text, house, context.now)):
        return False
    if reading.muddled or (absent is not Absent.NOT_SET_UP and any(map(_may_name_a_device, reading.requests))):
        return True
    meant = any(concerns_house(request) and not _only_hints(request, absent) for request in reading.requests)
    return meant and Planner(house, replace(context, topic=None), reading, False).plan() is not None


def _only_hints(request: Request, absent: Absent) -> bool:
    """To someone who has no house, "I'm cold" and "make it warmer" are talk."""
    change, target = request.change, request.target
    vague = request.doubtful or (target.pronoun and change.setting in (Setting.TEMPERATURE, Setting.COLOUR))
    return absent is Absent.NOT_SET_UP and vague and target.is_blank


def _may_name_a_device(request: Request) -> bool:
    """While a real house is out of reach, "run party time" may well be meant for it."""
    change = request.change
    switched = change.value in ("on", "off", "locked", "unlocked") and len(request.target.said.split()) <= 2
    fits = switched if change.act is Act.ASK else change.act in _MAYBE_FOR_DEVICES
    return fits and request.target.unknown and not request.loose
