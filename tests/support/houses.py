"""A small house, with something of every kind."""

from datetime import datetime
from zoneinfo import ZoneInfo

from helen_brain.skills.house import House
from helen_brain.skills.house.devices import Entity, Place, State

NOW = datetime(2030, 3, 4, 15, 0, tzinfo=ZoneInfo("Europe/London"))  # a Monday
PLACES = [
    Place("upstairs", "Upstairs", is_floor=True),
    Place("bedroom", "Bedroom", floor_id="upstairs"),
    Place("bathroom", "Bathroom", floor_id="upstairs"),
    Place("kitchen", "Kitchen"),
    Place("hall", "Hall"),
    Place("study", "Study"),
    Place("lounge", "Living Room", ("Lounge",)),
    Place("garage", "Garage"),
]
BULB = {"supported_color_modes": ["hs", "color_temp"], "brightness": 128, "color_temp_kelvin": 3000}
# Entity id, name, area, state, attributes.
THINGS = [
    ("light.bedside", "Bedside Lamp", "bedroom", "on", BULB),
    ("light.bedroom_ceiling", "Ceiling Light", "bedroom", "on", BULB),
    ("light.study_ceiling", "Ceiling Light", "study", "on", BULB),
    ("light.desk", "Desk Lamp", "study", "off", BULB),
    ("light.kitchen", "Kitchen Spots", "kitchen", "on", BULB),
    ("light.hall_1", "Hall Light 1", "hall", "off", BULB),
    ("light.hall_2", "Hall Light 2", "hall", "off", BULB),
    ("light.landing", "Landing Light", None, "off", {"supported_color_modes": ["onoff"]}),
    ("light.blue", "Blue Table Lamp", "lounge", "off", BULB),
    ("light.standing", "Standing Light", "lounge", "on", BULB),
    ("light.garage", "Garage Light", "garage", "off", BULB),
    ("switch.fairy", "Fairy Lights", "lounge", "off", {}),
    ("switch.kettle", "Kettle", "kitchen", "off", {}),
    ("switch.gate", "Gate Relay", None, "off", {}),
    ("fan.bedroom", "Bedroom Fan", None, "on", {"percentage": 50, "percentage_step": 25}),
    ("cover.study", "Study Blind", "study", "open", {"device_class": "blind", "current_position": 100}),
    ("cover.bedroom", "Bedroom Blind", "bedroom", "open", {"device_class": "blind", "current_position": 100}),
    ("cover.garage", "Garage Door", "garage", "closed", {"device_class": "garage"}),
    ("cover.skylight", "Skylight", "garage", "closed", {"device_class": "window"}),
    ("lock.front", "Front Door", "hall", "unlocked", {}),
    ("lock.back", "Back Door", "kitchen", "locked", {}),
    ("alarm_control_panel.home", "Home Guard", None, "armed_away", {}),
    ("climate.ecobee", "Ecobee", "hall", "heat",
     {"temperature": 20, "current_temperature": 19.5, "hvac_modes": ["heat", "cool", "off"], "preset_modes": ["eco"]}),
    ("sensor.bathroom", "Bathroom Humidity", "bathroom", "71.04",
     {"device_class": "humidity", "unit_of_measurement": "%"}),
    ("sensor.co2", "Carbon dioxide", "study", "612", {"device_class": "carbon_dioxide", "unit_of_measurement": "ppm"}),
    ("binary_sensor.window", "Bathroom Window", "bathroom", "on", {"device_class": "window"}),
    ("media_player.tv", "TV", "lounge", "playing", {"device_class": "tv", "volume_level": 0.4, "media_title": "Heat"}),
    ("media_player.kitchen", "Kitchen", None, "paused", {"volume_level": 0.2}),
    ("scene.mood", "Mood Lighting", None, "unknown", {}),
    ("script.party", "Party Time", None, "off", {}),
    ("vacuum.rover", "Rover", None, "docked", {}),
    ("todo.shopping_list", "Shopping List", None, "2", {}),
    ("calendar.family", "Family", None, "off", {}),
    ("weather.home", "Forecast Home", None, "rainy", {"temperature": 8.4, "supported_features": 1}),
    ("person.jane", "Jane", None, "Work", {}),
]  # fmt: skip


def make_house(things=THINGS, **options):
    entities = [Entity(id_, name, (), area, extra.get("device_class")) for id_, name, area, _, extra in things]
    return House(entities, PLACES, {id_: State(state, extra) for id_, _, _, state, extra in things}, **options)


def _sensor(name, state, device_class=None, unit=None, area=None, domain="sensor", **attributes):
    given = {"device_class": device_class, "unit_of_measurement": unit, **attributes}
    return f"{domain}.{name.lower().replace(' ', '_')}", name, area, state, {k: v for k, v in given.items() if v}


# What a house reports beside its devices.
SENSORS = [
    _sensor("ZFS pool status", "DEGRADED"),
    _sensor("ZFS pool usage", "58.333333333333336", unit="%"),
    _sensor("Dishwasher status", "running", "enum", area="kitchen", options=["running", "finished"]),
    _sensor("Dishwasher door", "off", "door", area="kitchen", domain="binary_sensor"),
    _sensor("Dishwasher power", "1843.27", "power", "W", "kitchen"),
    _sensor("Washer time remaining", "2520", "duration", "s"),
    _sensor("Next bin collection", "Recycling"),
    _sensor("Garden waste collection", "2030-03-07", "date"),
    _sensor("UPS runtime", "42", "duration", "min"),
    _sensor("UPS load", "23", unit="%"),
    _sensor("Boiler", "on", domain="switch"),
    _sensor("Fridge temperature", "4.0", "temperature", "°C", "kitchen"),
    _sensor("Fridge door", "on", "door", area="kitchen", domain="binary_sensor"),
    _sensor("Wake up time", "2030-03-05T06:45:00+00:00", "timestamp"),
    _sensor("Last backup", "2030-03-03T02:00:00+00:00", "timestamp"),
    _sensor("Car battery", "81", "battery", "%"),
    _sensor("Car charger", "on", "plug", domain="binary_sensor"),
    _sensor("Energy today", "7.43", "energy", "kWh", state_class="total_increasing"),
    _sensor("Solar power", "912.5", "power", "W"),
    _sensor("Sink leak", "off", "moisture", area="kitchen", domain="binary_sensor"),
    _sensor("Printer black toner", "12", unit="%"),
    _sensor("Firmware version", "2024.10"),
]
