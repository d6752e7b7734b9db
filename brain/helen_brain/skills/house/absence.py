"""Tells whether words are meant for a house that Helen cannot see, and whose names she therefore does not know."""

from dataclasses import replace
from functools import cache

from helen_brain.core.plan import Context
from helen_brain.language.sentence import Sentence
from helen_brain.skills.house.devices import Place
from helen_brain.skills.house.planning import Planner
from helen_brain.skills.house.plausibility import PLAUSIBILITY, concerns_house, is_intention
from helen_brain.skills.house.request import Act, Request, Setting
from helen_brain.skills.house.understanding import understand
from helen_brain.skills.house.view import Absent, House

_MAYBE_FOR_DEVICES = {Act.START, Act.OPEN, Act.CLOSE, Act.PAUSE, Act.NEXT, Act.SET}


@cache
def _typical_house() -> House:
    return House(places=[Place(room, room) for room in PLAUSIBILITY.table("room")])


def is_for_absent_house(sentence: Sentence, context: Context, absent: Absent) -> bool:
    """Whether a house with the usual rooms would take the words."""
    house = _typical_house()
    if PLAUSIBILITY.match(sentence.words, "runs_a_scene"):
        return True
    if not (reading := understand(sentence, house, context.now)):
        return False
    if reading.muddled or (absent is not Absent.NOT_SET_UP and any(map(_may_name_a_device, reading.requests))):
        return True
    if is_intention(sentence) and any(one.doubtful and one.target.domains != {"light"} for one in reading.requests):
        return False  # "we need to clean the kitchen"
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
