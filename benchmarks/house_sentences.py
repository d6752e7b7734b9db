"""The share of Home Assistant's own test sentences for which Helen gets the right intent and slots.

    python benchmarks/house_sentences.py FOLDER [--show all|even]

FOLDER holds the English tests of OHF-Voice/intents (CC BY 4.0), a folder per intent. A house sentence is right if
Helen's reading equals the test's intent and slots, and the house branch then takes it. Timer and clock sentences are
scored through their own branches, by clock_and_timers.py.
"""

import argparse
from collections import Counter
from pathlib import Path

import yaml
from clock_and_timers import NOW, intent_is_right

from helen_brain.core.plan import Context
from helen_brain.language.sentence import read
from helen_brain.skills.house import House, route_house
from helen_brain.skills.house.cleaning import as_cleaning
from helen_brain.skills.house.devices import Entity, Place, State
from helen_brain.skills.house.request import Act, Request, Setting
from helen_brain.skills.house.understanding import understand

NOT_THE_HOUSE = {"HassBroadcast", "HassNevermind", "HassRespond"}  # announcements, "never mind" and small talk
ROOM = "Annex"
INTENTS = {
    **dict.fromkeys((Act.ON, Act.OPEN, Act.LOCK, Act.PRESS, Act.START), "HassTurnOn"),
    **dict.fromkeys((Act.OFF, Act.CLOSE, Act.UNLOCK), "HassTurnOff"),
    **dict.fromkeys((Act.PAUSE, Act.STOP), "HassMediaPause"),
    Act.RESUME: "HassMediaUnpause",
    Act.NEXT: "HassMediaNext",
    Act.PREVIOUS: "HassMediaPrevious",
    Act.MUTE: "HassMediaPlayerMute",
    Act.UNMUTE: "HassMediaPlayerUnmute",
    Act.PLAY: "HassMediaSearchAndPlay",
    Act.CLEAN: "HassVacuumCleanArea",
    Act.ADD_ITEM: "HassListAddItem",
    Act.COMPLETE_ITEM: "HassListCompleteItem",
    Act.REMOVE_ITEM: "HassListRemoveItem",
    Act.WEATHER: "HassGetWeather",
    Act.ASK: "HassGetState",
}
MACHINE_INTENTS = {
    ("vacuum", Act.START): "HassVacuumStart",
    ("vacuum", Act.DOCK): "HassVacuumReturnToBase",
    ("lawn_mower", Act.START): "HassLawnMowerStartMowing",
    ("lawn_mower", Act.DOCK): "HassLawnMowerDock",
    ("lawn_mower", Act.STOP): "HassLawnMowerDock",
}
SETTINGS = {
    Setting.BRIGHTNESS: ("HassLightSet", "brightness"),
    Setting.COLOUR: ("HassLightSet", "color"),
    Setting.WARMTH: ("HassLightSet", "temperature"),
    Setting.TEMPERATURE: ("HassClimateSetTemperature", "temperature"),
    Setting.FAN_MODE: ("HassClimateSetFanMode", "fan_mode"),
    Setting.SPEED: ("HassFanSetSpeed", "percentage"),
    Setting.POSITION: ("HassSetPosition", "position"),
    Setting.VOLUME: ("HassSetVolume", "volume_level"),
}
LEVELS = {
    "fan": Setting.SPEED,
    "cover": Setting.POSITION,
    "valve": Setting.POSITION,
    "media_player": Setting.VOLUME,
    "climate": Setting.TEMPERATURE,
}


def house_of(document, paused):
    """The file's own house, with a speaker and a shopping list, which the tests take for granted."""
    places = [Place(floor["name"], floor["name"], is_floor=True) for floor in document.get("floors", ())]
    places += [Place(area["name"], area["name"], floor_id=area.get("floor")) for area in document.get("areas", ())]
    entities = [Entity("media_player.annex", "Wireless", area_id=ROOM), Entity("todo.shopping_list", "Shopping List")]
    states = {"media_player.annex": State("paused" if paused else "playing")}
    for number, thing in enumerate(document.get("entities", ())):
        attributes, state = thing.get("attributes", {}), thing.get("state", "off")
        entity_id = f"{thing['domain']}.number_{number}"
        entities.append(Entity(entity_id, thing["name"], (), thing.get("area"), attributes.get("device_class")))
        states[entity_id] = State(str(state["in"] if isinstance(state, dict) else state), attributes)
    return House(entities, [*places, Place(ROOM, ROOM)], states)


def in_assists_terms(request, house):
    change, target = request.change, request.target
    domain = target.entities[0].domain if target.entities else target.kind.domains[0] if target.kind else None
    slots = {"floor" if place.is_floor else "area": place.name for place in target.places}
    if target.entities:
        slots["name"] = target.entities[0].name
    if target.kind and not target.entities:
        slots |= {"domain": target.kind.domains, "device_class": target.kind.classes[:1]}
    cleaning = as_cleaning(request, house, house.room(ROOM))
    if change.act is Act.CLEAN and isinstance(cleaning, Request) and cleaning.change.act is Act.START:
        return "HassVacuumStart", slots
    if change.act is Act.START and domain == "vacuum" and "area" in slots:
        return "HassVacuumCleanArea", slots
    if change.act in (Act.SET, Act.ADJUST):
        setting = LEVELS.get(domain, Setting.BRIGHTNESS) if change.setting is Setting.LEVEL else change.setting
        intent, slot = SETTINGS.get(setting, (None, None))
        if change.act is Act.SET:
            return intent, slots | {slot: change.value}
        if setting is Setting.POSITION and change.value is None:
            return "HassTurnOn" if change.steps > 0 else "HassTurnOff", slots
        step = change.value or ("up" if change.steps > 0 else "down")
        return f"{intent}Relative", slots | {"volume_step": step}
    if change.act is Act.ASK and change.setting is Setting.TEMPERATURE and domain != "sensor":
        return "HassClimateGetTemperature", slots
    value = {Act.ASK: "state", Act.PLAY: "search_query"}.get(change.act, "item")
    slots |= {value: change.value, "media_class": change.detail if change.act is Act.PLAY else None}
    return MACHINE_INTENTS.get((domain, change.act)) or INTENTS.get(change.act), slots


def same(slot, ours, theirs, request):
    if slot in ("domain", "device_class"):
        # A named entity, or a setting that only lights have, says the domain without a word for it.
        return (
            theirs in ours
            if ours
            else slot == "domain" or any(e.device_class == theirs for e in request.target.entities)
        )
    if slot == "state" and {ours, theirs} in ({"open", "on"}, {"closed", "off"}):
        return request.target.entities[0].domain == "binary_sensor"
    if isinstance(ours, str):
        return ours.lower() in [str(one).lower() for one in (theirs if isinstance(theirs, list) else [theirs])]
    return ours == theirs


def house_sentence_is_right(intent, sentence, expected, house):
    reading = understand(read(sentence), house, NOW)
    if not reading or len(reading.requests) != 1 or reading.due or reading.left_out:
        return False
    request = reading.requests[0]
    our_intent, ours = in_assists_terms(request, house)
    if intent.startswith("HassShoppingList"):
        # Assist ticks off what is "removed" from this one list. Helen removes it, as from any other.
        our_intent = our_intent and our_intent.replace("List", "ShoppingList").replace("Remove", "Complete")
        expected = expected | {"name": "Shopping List"}
    extra = {slot for slot, value in ours.items() if value is not None and value != ""} - expected.keys()
    return (
        our_intent == intent
        and not (request.target.unknown or request.target.guessed)
        and all(same(slot, ours.get(slot), value, request) for slot, value in expected.items())
        and extra <= {"domain", "device_class"}
        and route_house(read(sentence), Context(now=NOW, room=ROOM), house) is not None
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--show", choices=["all", "even"], default="all", help="which misses to print, by number")
    arguments = parser.parse_args()
    right, total = Counter(), Counter()
    for path in sorted(arguments.folder.glob("Hass*/*.yaml")):
        intent, document = path.parent.name, yaml.safe_load(path.read_text(encoding="utf-8-sig"))
        house = house_of(document, paused=intent == "HassMediaUnpause")
        for test in document["tests"]:
            for sentence in test["sentences"]:
                slots = test.get("slots") or {}
                if "Timer" in intent or "GetCurrent" in intent:
                    group, good = "timers and clock", intent_is_right(intent, sentence, slots)
                elif intent in NOT_THE_HOUSE:
                    group, good = "left out, and counted as missed", False
                else:
                    group, good = "house", house_sentence_is_right(intent, sentence, slots, house)
                half = "odd" if total["all"] % 2 == 0 else "even"
                for key in ("all", group, f"{half} sentences"):
                    total[key] += 1
                    right[key] += bool(good)
                if not good and arguments.show in ("all", half):
                    print(f"missed: [{intent}/{path.stem}] {sentence} {slots}")
    for key, count in sorted(total.items()):
        print(f"{key:32} {right[key]:5} of {count:5}  {right[key] / count:6.1%}")


if __name__ == "__main__":
    main()
