"""The kinds of device, and which entities each one covers. Their nouns are in `words.yaml`."""

from dataclasses import dataclass

from helen_brain.skills.house.devices import Entity


@dataclass(frozen=True)
class Kind:
    noun: str  # its key in a language's files
    domains: tuple[str, ...]
    classes: tuple[str, ...] = ()  # if given, an entity needs one of these device classes, or the noun in its name
    shared: bool = False  # a house usually has one, which serves every room

    def covers(self, entity: Entity) -> bool:
        if entity.domain not in self.domains:
            return False
        if not self.classes or entity.device_class in self.classes or entity.domain == "climate":
            return True
        if entity.domain == "lock":
            return self.noun == "door" or self.noun.split()[0] in entity.words
        # A "Window Blind" is a blind, so the name counts only where no device class says otherwise.
        return entity.device_class in (None, "opening") and self.noun.split()[0] in entity.words


_WAYS_IN = ("cover", "lock", "binary_sensor")

LIGHT = Kind("light", ("light",))
FAN = Kind("fan", ("fan",))
SWITCH = Kind("switch", ("switch", "input_boolean"))
COVER = Kind("cover", ("cover",))
LOCK = Kind("lock", ("lock",), shared=True)
DOOR = Kind("door", _WAYS_IN, ("door", "garage", "garage_door"), shared=True)
GARAGE = Kind("garage door", _WAYS_IN, ("garage", "garage_door"), shared=True)
WINDOW = Kind("window", _WAYS_IN, ("window",))
THERMOSTAT = Kind("thermostat", ("climate",), shared=True)
HUMIDIFIER = Kind("humidifier", ("humidifier",), shared=True)
PLAYER = Kind("media player", ("media_player",))
VACUUM = Kind("vacuum", ("vacuum",), shared=True)
MOWER = Kind("mower", ("lawn_mower",), shared=True)
ALARM = Kind("security system", ("alarm_control_panel",), shared=True)
EVERYTHING = Kind("lights, fans and player", ("light", "fan", "media_player"))  # no plugs: one may feed a freezer
PERSON = Kind("person", ("person",), shared=True)
WEATHER = Kind("weather service", ("weather",), shared=True)
LIST = Kind("list", ("todo",), shared=True)
CALENDAR = Kind("calendar", ("calendar",), shared=True)
THERMOMETER = Kind("thermometer", ("climate", "sensor"), ("temperature",), shared=True)
HYGROMETER = Kind("humidity sensor", ("sensor", "humidifier", "climate"), ("humidity", "humidifier"), shared=True)

_NAMED = (
    *(LIGHT, FAN, SWITCH, COVER, THERMOSTAT, HUMIDIFIER, PLAYER, VACUUM, MOWER, ALARM),
    Kind("plug", ("switch",), ("outlet",)),
    Kind("blind", ("cover",), ("blind", "shade")),
    Kind("shade", ("cover",), ("shade", "blind")),
    Kind("curtain", ("cover",), ("curtain",)),
    Kind("shutter", ("cover", "lock"), ("shutter",)),
    Kind("awning", ("cover",), ("awning",)),
    Kind("gate", _WAYS_IN, ("gate",), shared=True),
    *(WINDOW, DOOR, GARAGE, LOCK),
    Kind("valve", ("valve",)),
    Kind("water heater", ("water_heater",), shared=True),
    Kind("tv", ("media_player",), ("tv",), shared=True),
    Kind("scene", ("scene",)),
    Kind("script", ("script",)),
    Kind("automation", ("automation",)),
    Kind("button", ("button", "input_button")),
)
KINDS = {kind.noun: kind for kind in _NAMED}


def kind_of(entity: Entity) -> Kind | None:
    """The narrowest kind that covers it. A switch may feed anything, so it has no peers."""
    covering = [kind for kind in _NAMED if kind.covers(entity) and entity.domain not in SWITCH.domains]
    return max(covering, key=lambda kind: bool(kind.classes) and entity.domain == "cover", default=None)
