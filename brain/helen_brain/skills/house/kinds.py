"""The common nouns for devices, and which entities each one covers."""

from dataclasses import dataclass

from helen_brain.skills.house.devices import Entity, singular


def _plural(noun: str) -> str:
    return noun + ("es" if noun.endswith("ch") else "s")


@dataclass(frozen=True)
class Kind:
    noun: str
    domains: tuple[str, ...]
    classes: tuple[str, ...] = ()  # if given, an entity needs one of these device classes, or the noun in its name
    shared: bool = False  # a house usually has one, which serves every room

    @property
    def plural(self) -> str:
        return _plural(self.noun)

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
HYGROMETER = Kind("humidity sensor", ("sensor",), ("humidity",), shared=True)

HEATING = "heating, heat, central heating, furnace"
COOLING = "ac, a c, air con, aircon, air conditioning, air conditioner"
_NOUNS = {
    LIGHT: "light, lighting, lamp, bulb, light bulb, lightbulb, lite, light switch, hue light, hue bulb, philips hue",
    FAN: "fan",
    SWITCH: "switch",
    Kind("plug", ("switch",), ("outlet",)): "plug, socket, outlet, plug socket",
    COVER: "cover",
    Kind("blind", ("cover",), ("blind", "shade")): "blind, window blind, roller blind",
    Kind("shade", ("cover",), ("shade", "blind")): "shade, window shade",
    Kind("curtain", ("cover",), ("curtain",)): "curtain, drape",
    Kind("shutter", ("cover", "lock"), ("shutter",)): "shutter",
    Kind("awning", ("cover",), ("awning",)): "awning",
    Kind("gate", _WAYS_IN, ("gate",), shared=True): "gate",
    WINDOW: "window",
    DOOR: "door",
    GARAGE: "garage door",
    LOCK: "lock, door lock",
    Kind("valve", ("valve",)): "valve",
    THERMOSTAT: f"thermostat, {HEATING}, {COOLING}",
    Kind("water heater", ("water_heater",), shared=True): "water heater, hot water",
    HUMIDIFIER: "humidifier",
    PLAYER: "speaker, player, media player, music player, stereo",
    Kind("tv", ("media_player",), ("tv",), shared=True): "tv, t v, television, telly",
    VACUUM: "vacuum, vacuum cleaner, robot vacuum, robot vacuum cleaner, robot cleaner, cleaner, hoover, roomba",
    MOWER: "mower, lawn mower, lawnmower, robot mower",
    ALARM: "security system, security alarm, alarm system, burglar alarm, house alarm",
    Kind("scene", ("scene",)): "scene",
    Kind("script", ("script",)): "script, routine",
    Kind("button", ("button", "input_button")): "button",
}
NOUNS = {form: kind for kind, nouns in _NOUNS.items() for noun in nouns.split(", ") for form in (noun, _plural(noun))}

# What people call their rooms, whether or not this house has them.
_ROOMS = (
    "kitchen, bedroom, bathroom, living room, dining room, sitting room, drawing room, family room, guest room, "
    "laundry room, master bedroom, lounge, hall, hallway, corridor, landing, stairs, study, office, den, nursery, "
    "playroom, toilet, washroom, closet, pantry, basement, cellar, attic, loft, garage, porch, patio, balcony, garden, "
    "yard, backyard, shed, conservatory, upstairs, downstairs"
)
COMMON_ROOMS = tuple(_ROOMS.split(", "))
_APPLIANCES = (
    "kettle, coffee maker, coffee machine, oven, stove, hob, dishwasher, washing machine, washer, dryer, heater, "
    "boiler, radiator, fridge, freezer, sprinkler, sprinklers, air purifier, dehumidifier, fireplace, ecobee, "
    "chandelier, skylight, spotlight, spotlights, nightlight, projector, extractor, hot tub, electric blanket"
)
HOUSEHOLD_NAMES = {*COMMON_ROOMS, *_APPLIANCES.split(", ")}


def kind_of(entity: Entity) -> Kind | None:
    """The narrowest kind that covers it. A switch may feed anything, so it has no peers."""
    covering = (kind for kind in _NOUNS if kind.covers(entity) and entity.domain not in SWITCH.domains)
    return max(covering, key=lambda kind: bool(kind.classes) and entity.domain == "cover", default=None)


def is_plural(noun: str) -> bool:
    return noun == "lighting" or singular(noun) != noun
