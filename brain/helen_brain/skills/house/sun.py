"""The sun's times, from Home Assistant's own entity. They are no secret, so it need not be exposed."""

from contextlib import suppress
from datetime import datetime

from helen_brain.language.sun import Sun
from helen_brain.skills.house.devices import UNAVAILABLE
from helen_brain.skills.house.view import Absent, House

_ATTRIBUTES = {"sunrise": "next_rising", "sunset": "next_setting", "dawn": "next_dawn", "dusk": "next_dusk"}


def sun_of(house: House | Absent) -> Sun:
    state, sun = house.states.get("sun.sun", UNAVAILABLE) if isinstance(house, House) else UNAVAILABLE, {}
    for event, attribute in _ATTRIBUTES.items():
        with suppress(ValueError):
            if (moment := datetime.fromisoformat(str(state.attributes.get(attribute)))).tzinfo:
                sun[event] = moment
    return sun
