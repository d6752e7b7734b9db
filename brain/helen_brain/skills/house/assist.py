"""The sentences of Home Assistant's own assistant (home-assistant-intents, CC BY 4.0), matched with hassil."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from hassil import Intents, SlotList, TextSlotList

from helen_brain.language.assist import Recognition, best_match, shipped
from helen_brain.skills.house import kinds
from helen_brain.skills.house.devices import Entity, Place
from helen_brain.skills.house.kinds import KINDS, Kind
from helen_brain.skills.house.names import Names
from helen_brain.skills.house.request import Act, Change, Request, Setting, Target

_ACTS = {
    "HassTurnOn": Act.ON,
    "HassTurnOff": Act.OFF,
    "HassMediaNext": Act.NEXT,
    "HassMediaPrevious": Act.PREVIOUS,
    "HassMediaPause": Act.PAUSE,
    "HassMediaUnpause": Act.RESUME,
    "HassMediaPlayerMute": Act.MUTE,
    "HassMediaPlayerUnmute": Act.UNMUTE,
    "HassVacuumStart": Act.START,
    "HassVacuumCleanArea": Act.CLEAN,
    "HassVacuumReturnToBase": Act.DOCK,
    "HassLawnMowerStartMowing": Act.START,
    "HassLawnMowerDock": Act.DOCK,
    "HassGetState": Act.ASK,
    "HassClimateGetTemperature": Act.ASK,
}
# For intents that set a value: the slots that may hold it.
_SETTINGS = {
    "HassLightSet": {"brightness": Setting.BRIGHTNESS, "color": Setting.COLOUR, "temperature": Setting.WARMTH},
    "HassClimateSetTemperature": {"temperature": Setting.TEMPERATURE},
    "HassClimateSetFanMode": {"fan_mode": Setting.FAN_MODE},
    "HassFanSetSpeed": {"percentage": Setting.SPEED},
    "HassSetPosition": {"position": Setting.POSITION},
    "HassSetVolume": {"volume_level": Setting.VOLUME},
    "HassSetVolumeRelative": {"volume_step": Setting.VOLUME},
}
SERVED = _ACTS.keys() | _SETTINGS.keys()
# Assist's "turn on" also locks and opens, and its "turn off" unlocks.
_ON_AND_OFF = {
    "lock": (Act.LOCK, Act.UNLOCK),
    "cover": (Act.OPEN, Act.CLOSE),
    "valve": (Act.OPEN, Act.CLOSE),
    "button": (Act.PRESS, Act.OFF),
    "input_button": (Act.PRESS, Act.OFF),
}
_IMPLIED_KINDS = {"HassVacuum": kinds.VACUUM, "HassLawnMower": kinds.MOWER}
_QUESTION_FORMS = {
    "one_yesno": "is",
    "any": "any",
    "any_short": "any",
    "which_person": "which",
    "all": "all",
    "which": "which",
    "how_many": "count",
}
_WILDCARD = "{zone"  # would swallow "who is the president"; questions.py covers people


@cache
def _grammar() -> tuple[Intents, frozenset[str]]:
    """The intents that Helen serves, and every word in them."""
    intents = {
        name: {"data": [block for block in intent["data"] if _WILDCARD not in str(block["sentences"])]}
        for name, intent in shipped()["intents"].items()
        if name in SERVED
    }
    templates = [sentence for intent in intents.values() for block in intent["data"] for sentence in block["sentences"]]
    templates += shipped()["expansion_rules"].values()
    templates += [value["in"] for choices in shipped()["lists"].values() for value in choices.get("values", ())]
    text = " ".join(templates).lower().replace("'", "")
    joined = re.sub(r"\[ \]|(?<=\w)\[(?=\w)", "", text)  # "fan[s]" is also "fans"
    words = frozenset(re.findall(r"[a-z]+", f"{text} {joined}"))
    return Intents.from_dict(shipped() | {"intents": intents, "skip_words": []}), words


def warm_up() -> None:
    """Parse the templates, which hassil otherwise does during the first sentence."""
    read_assist("set the brightness to 1 percent", Names((), ()))


def names_within(words: Sequence[str], names: Names) -> Iterator[tuple[slice, Entity | Place]]:
    for start in range(len(words)):
        for length, named in names.starting(words, start):
            yield from ((slice(start, start + length), thing) for thing in (*named.entities, named.place) if thing)


def as_lists(names: Iterable[tuple[str, Entity | Place]]) -> dict[str, SlotList]:
    """hassil's lists. A name stands for all the entities of one domain that go by it."""
    rows: dict[str, list[Any]] = {"name": [], "area": [], "floor": []}
    alike: dict[tuple[str, str], dict[str, Entity]] = {}
    for name, thing in names:
        if isinstance(thing, Place):
            rows["floor" if thing.is_floor else "area"].append((name, thing))
        else:
            alike.setdefault((name, thing.domain), {})[thing.id] = thing
    for (name, domain), entities in alike.items():
        shared, *others = {entity.device_class for entity in entities.values()}
        context = {"domain": domain} | ({"device_class": shared} if shared and not others else {})
        rows["name"].append((name, tuple(entities.values()), context))
    return {name: TextSlotList.from_tuples(values, allow_template=False) for name, values in rows.items()}


def name_lists(words: Sequence[str], names: Names) -> tuple[dict[str, SlotList], set[int]]:
    """The lists of only the names that occur in the words, and the positions that those names cover."""
    found = list(names_within(words, names))
    covered = {at for span, _ in found for at in range(span.start, span.stop)}
    return as_lists((" ".join(words[span]), thing) for span, thing in found), covered


def read_assist(said: str, names: Names) -> Request | None:
    intents, vocabulary = _grammar()
    words = said.split()
    lists, covered = name_lists(words, names)
    # No template has a wildcard, so one foreign word rules them all out. This keeps a miss cheap.
    if any(
        word not in vocabulary and index not in covered and not word[0].isdigit() for index, word in enumerate(words)
    ):
        return None
    result = best_match(said, intents, lists)
    return as_request(result, names) if result else None


def as_request(result: Recognition, names: Names) -> Request | None:
    intent, slots = result.intent, result.slots
    target = target_of(result, names)
    for slot, setting in _SETTINGS.get(intent, {}).items():
        if (value := slots.get(slot)) in ("up", "down"):
            return Request(Change(act=Act.ADJUST, setting=setting, steps=1 if value == "up" else -1), target)
        if value is not None:
            return Request(
                Change(act=Act.ADJUST if slot == "volume_step" else Act.SET, setting=setting, value=value), target
            )
    if not (act := _ACTS.get(intent)):
        return None
    if act is Act.ASK:
        measure = Setting.TEMPERATURE if intent == "HassClimateGetTemperature" else None
        form = _QUESTION_FORMS.get(result.response, "is" if "state" in slots else "")
        form = "goal" if result.response == "target_temperature" else form
        return Request(Change(act=act, setting=measure, value=slots.get("state"), detail=form), target)
    domain = target.entities[0].domain if target.entities else slots.get("domain")
    if act in (Act.ON, Act.OFF) and domain in _ON_AND_OFF:
        act = _ON_AND_OFF[domain][act is Act.OFF]
    if act is Act.CLEAN and not target.places:
        target = replace(target, here=True)
    return Request(Change(act=act), target)


def target_of(result: Recognition, names: Names) -> Target:
    intent, slots = result.intent, result.slots
    # A slot is text where the owner's own sentence file fixed it.
    name, said = (
        slots.get("name", ()),
        [value for key in ("name", "area", "floor") if isinstance(value := slots.get(key), str)],
    )
    entities: tuple[Entity, ...] = name if isinstance(name, tuple) else names.entities_called(name)
    places = [slots[key] for key in ("area", "floor") if key in slots]
    places = [place if isinstance(place, Place) else getattr(names.exactly(place), "place", None) for place in places]
    implied = next((kind for prefix, kind in _IMPLIED_KINDS.items() if intent.startswith(prefix)), None)
    return Target(
        said=" ".join(said) or (entities[0].name if entities else ""),
        entities=entities,
        kind=_kind(slots.get("device_class"), slots.get("domain")) or implied,
        places=tuple(filter(None, places)),
        plural=not entities and not implied,
        unknown=None in places or bool(name and not entities),
    )


def _kind(device_class: str | list[str] | None, domain: str | None) -> Kind | None:
    if isinstance(device_class, list):  # a word for several, such as blinds and shades
        return Kind(device_class[0], (domain or "",), tuple(device_class))
    if device_class:
        return (
            kinds.GARAGE
            if device_class == "garage"
            else KINDS.get(device_class, Kind(device_class, (domain or "",), (device_class,)))
        )
    return KINDS.get(domain, Kind(domain.replace("_", " "), (domain,))) if isinstance(domain, str) else None
