"""Reads a question about the state of the house."""

import re
from dataclasses import replace

from rapidfuzz.distance import Indel

from helen_brain.language.names import sound
from helen_brain.skills.house import kinds
from helen_brain.skills.house.request import Act, Change, Request, Setting, Target
from helen_brain.skills.house.setting import SETTINGS
from helen_brain.skills.house.spelling import spelled
from helen_brain.skills.house.targets import NOUN_PHRASE, as_noun, read_target, target_in
from helen_brain.skills.house.view import House
from helen_brain.skills.house.vocabulary import Role, Word, label

_STATES = {
    "on": "on", "running": "on", "off": "off", "open": "open", "opened": "open", "closed": "closed", "close": "closed",
    "shut": "closed", "opening": "opening", "closing": "closing", "locked": "locked", "lock": "locked",
    "unlocked": "unlocked", "unlock": "unlocked", "playing": "playing", "paused": "paused", "armed": "armed",
    "disarmed": "disarmed", "docked": "docked", "cleaning": "cleaning",
}  # fmt: skip
_LOOSELY_ALIKE = 0.55
_PADDING = {"is", "are", "there", "still", "currently", "left", "turned", "switched", "securely", "been", "already"}

_ASKING = r"(?:tell me|do you know|check|see|let me know|i wonder|i want to know) (?:if|whether|that)"
_YES_OR_NO = [
    # A recogniser often hears "is the" as "here's the" or "as the". Answering changes nothing, so it is safe.
    ("is", re.compile(rf"(?:is|are|isnt|arent|heres|here is|his|as|has|{_ASKING}) (?P<rest>.+)")),
    ("is", re.compile(r"(?:did|have|has) (?:i|we|you|someone|anyone) (?:leave|left) (?P<rest>.+)")),
    ("which", re.compile(r"(?:which|what) (?P<rest>.+)")),
    ("count", re.compile(r"how many (?P<rest>.+)")),
]
_DID_I = re.compile(
    r"(?:did|have) (?:i|we|you) (?:(?:turn|switch)(?:ed)? (?P<rest>.+)"
    r"|(?P<verb>lock|close|shut)(?:ed|d)? (?P<thing>.+))"
)
_WHAT_IS = re.compile(
    r"(?P<opening>whats|what is|what are|what|hows|how is|tell me|do you know|check|give me|show me) "
    r"(?P<state>(?:the )?(?:current )?(?:state|status|value|reading) of )?(?P<rest>.+?)"
    r"(?P<goal> set to| set at| set for)?(?: reading| doing| status| like| at the moment| currently)?"
)
_READING_OF = re.compile(r"the (?:current )?(?:temperature|humidity) (?:of|on|in) (?:the|my|our) (\w+(?: \w+)?)")
_NOT_AT_HOME = re.compile(
    r"\b(?:sun|moon|earth|planet|stars?|universe|space|core|surface|atmosphere|ocean|sea|lake|river|desert|sahara"
    r"|arctic|antarctic|poles?|north|south|east|west|world|country|city|town|area|uk|us|usa|states|body|blood|flame"
    r"|lava|morning|afternoon|evening|night|day|week|weekend|summer|winter|cpu|gpu|server|disks?|drives?)\b"
)
_HOW = re.compile(r"how (?P<adjective>\w+) (?:is|are) (?:it ?)?(?P<rest>.*)")
_MEASURED_BY = {
    **dict.fromkeys(("hot", "cold", "warm", "cool"), Setting.TEMPERATURE),
    "humid": Setting.HUMIDITY,
    "bright": Setting.BRIGHTNESS,
    "loud": Setting.VOLUME,
    "open": Setting.POSITION,
}
_TUNE = r"(?:song|track|music|album|artist|tune|podcast)"
_NOW_PLAYING = re.compile(
    rf"(?:(?:whats|what is|what|which|who is|whos|tell me)(?: the)?(?: (?:name|title|artist) of)?(?: the| this)?"
    rf"(?: current)?(?: {_TUNE})?(?: (?:is|thats|that is))?(?: this| that)?(?: currently| now)? playing"
    rf"|(?:what|which) {_TUNE} is (?:this|that|on)"
    rf"|(?:whats|what is) (?:the name of )?(?:this|the current) {_TUNE}(?: called)?"
    rf"|who (?:sings|is singing) this(?: song)?|what am i listening to)(?P<rest>(?: (?:on|in) .+)?)"
)
_WHO = re.compile(
    r"(?:is (?:there )?(?P<any>anyone|anybody|someone|somebody)|is (?P<all>everyone|everybody)|(?P<which>who is|whos)"
    r"|(?P<count>how many (?:people|persons) are)) (?P<zone>.+)"
)
_CHARGE = r"(?:battery|charge)(?: (?:level|percentage|status|charge))?"
_BATTERY = re.compile(
    rf"(?:whats|what is|hows|how is|check|tell me) (?:the (?=battery|charge level){_CHARGE} (?:of|on|in|for) (.+)"
    rf"|(.+?) (?=battery){_CHARGE}(?: at| doing)?)"
    rf"|how much {_CHARGE} (?:is (?:there )?(?:left )?(?:on|in) (.+)|(?:does|has) (.+?) (?:have|got)(?: left)?)"
    r"|how charged is (.+)"
)
_WHERE = re.compile(r"(?:wheres|where is|where can i find) (?P<rest>.+)")
_BEFORE_ZONE = re.compile(r"^(?:(?:in|at|on) )?(?:(?:the|my|our) )?")


def read_question(said: str, house: House, *, by_sound: bool = False) -> Request | None:
    return (
        _about_people(said, house)
        or _now_playing(said, house)
        or _battery(said, house)
        or _yes_or_no(said, house, by_sound)
        or _reading(said, house, by_sound)
    )


def _ask(target: Target, form: str = "", state: str | None = None, setting: Setting | None = None) -> Request:
    return Request(Change(act=Act.ASK, setting=setting, value=state, detail=form), target)


def _yes_or_no(said: str, house: House, by_sound: bool) -> Request | None:
    if did := _DID_I.fullmatch(said):
        said = f"is {did['rest']}" if did["rest"] else f"is {did['thing']} {did['verb']}"
    form, match = next(((form, m) for form, opening in _YES_OR_NO if (m := opening.fullmatch(said))), ("", None))
    if not match:
        return None
    words = [word for word in label(match["rest"].split(), house.names, verbs=False) if word.text not in _PADDING]
    # "Door lock" is one noun, unless nothing else gives the state that is asked about.
    if words and words[-1].text == "door lock" and words[-1].role is Role.KIND:
        words[-1:] = label(["door"], house.names) + label(["lock"], house.names, verbs=False)
    states = [index for index, word in enumerate(words) if word.text in _STATES and word.role is not Role.NAME]
    if len(words) > 2 and words[-2].text == "or" and {len(words) - 1, len(words) - 3} <= set(states):
        return _about_state(words[:-3], "", None, house, by_sound)  # "on or off"
    for index in sorted(states, key=lambda index: (words[index].text in ("on", "lock"), -index)):
        rest = words[:index] + words[index + 1 :]
        if request := _about_state(rest, form, _STATES[words[index].text], house, by_sound):
            return request
    return None


def _about_state(words: list[Word], form: str, state: str | None, house: House, by_sound: bool) -> Request | None:
    if any(word.role is Role.BLOCKER for word in words):
        return None
    target = read_target([as_noun(word) for word in words], house, by_sound=by_sound)
    if target.noun == "garage" and (target.partly_named or not target.entities):
        target = Target(said="garage", kind=kinds.GARAGE)
    if state in ("armed", "disarmed") and target.said in ("alarm", "house", "system", "") and not target.entities:
        target = Target(kind=kinds.ALARM)
    if state in ("locked", "unlocked") and target.places and not (target.kind or target.entities):
        target = replace(target, kind=kinds.LOCK)  # "is the shed locked"
    # An unknown name may be a device's. `concerns_house` judges that.
    unnamed = not (target.kind or target.entities or target.pronoun)
    if (unnamed and not (target.unknown and words[0].text in ("the", "my", "our"))) or len(target.said.split()) > 5:
        return None
    if form == "is" and (target.every or (words and words[0].text in ("any", "some"))):
        form = "all" if target.every else "any"
    return _ask(target, form, state)


def _reading(said: str, house: House, by_sound: bool) -> Request | None:
    """ "What's the humidity in the bathroom", "how warm is it", "what's the state of the dryer"."""
    if (how := _HOW.fullmatch(said)) and how["adjective"] in _MEASURED_BY:
        target = target_in(how["rest"].split(), house, by_sound=by_sound)
        setting = _MEASURED_BY[how["adjective"]]
        target = _measuring(setting, target, house) if target.partly_named else target
        foreign = target.unknown and target.said not in kinds.HOUSEHOLD_NAMES and target.kind is None
        return None if foreign or (target.is_blank and how["rest"]) else _ask(target, setting=setting)
    if not (match := _WHAT_IS.fullmatch(said)):
        return None
    words = label(match["rest"].split(), house.names, verbs=False)
    if not words or words[0].text in ("a", "an", "about", "on", "in"):
        return None
    settings = [word for word in words if word.role is Role.SETTING]
    rest = [word for word in words if word not in settings and word.text not in ("is", "are", "it", "inside")]
    if len(settings) > 1 or any(
        word.role not in NOUN_PHRASE for word in map(as_noun, rest) if word.role is not Role.FILLER
    ):
        return None
    target = read_target([as_noun(word) for word in rest], house, by_sound=by_sound)
    form = "goal" if match["goal"] else ""
    device = _READING_OF.fullmatch(match["rest"])
    if device and settings and (target.unknown or target.guessed) and not _NOT_AT_HOME.search(device[1]):
        # A model could only make the figure up, so a name that the house lacks is the house's to answer too.
        target = (_thermostat_sounding_like(device[1], house) or target) if target.unknown else target
        return _ask(replace(target, guessed=False), form, setting=settings[0].meaning)
    if target.unknown and (settings or match["state"]) and (target.said in kinds.HOUSEHOLD_NAMES or _is_device(target)):
        return _ask(target, form, setting=settings[0].meaning if settings else None)
    if target.unknown or target.pronoun or (target.guessed and not target.partly_named and not settings):
        return None
    if settings:
        setting = settings[0].meaning
        definition = target.is_blank and not any(word.text in ("the", "it") for word in words)
        vague = target.is_blank and setting not in (Setting.TEMPERATURE, Setting.HUMIDITY, Setting.VOLUME)
        if target.kind and not any(setting in SETTINGS.get(domain, ()) for domain in target.kind.domains):
            return None  # "the speed of light"
        if target.partly_named:  # "the temperature outside" is the sensor Outside Temperature
            target = _measuring(setting, replace(target, guessed=False), house)
        return None if definition or vague else _ask(target, form, setting=setting)
    if match["opening"] == "what" or target.guessed or (target.places and not target.kind):
        return None
    return _ask(target, form) if target.entities or (target.kind and (match["state"] or form)) else None


def _measuring(setting: Setting, target: Target, house: House) -> Target:
    """Part of a name may fit a sensor of something else: the humidity "outside" is not the Outside Temperature."""
    if setting not in (Setting.TEMPERATURE, Setting.HUMIDITY) or target.domains != {"sensor"}:
        return target
    spellings = {target.said, target.said.replace("outside", "outdoor"), target.said.replace("outdoor", "outside")}
    sensors = [entity for entity in house.of_domains(["sensor"]) if entity.device_class == setting]
    fitting = [entity for entity in target.entities if entity.device_class in (setting, None)] or [
        entity for entity in sensors if any(said in spelled(entity.name) for said in spellings)
    ]
    return (
        replace(target, entities=tuple(fitting)) if fitting else Target(said=f"{target.said} {setting}", unknown=True)
    )


def _is_device(target: Target) -> bool:
    """ "The attic fan", but not "visible light"."""
    return bool(target.noun) and target.said.endswith(f" {target.noun}") and target.noun not in ("light", "heat")


def _thermostat_sounding_like(said: str, house: House) -> Target | None:
    """Brand names are misheard badly. A reading changes nothing and names its source, so a loose likeness will do."""
    heard = sound(said)
    alike = tuple(
        entity
        for entity in house.of_domains(["climate"])
        if len(heard) >= 3 and Indel.normalized_similarity(heard, sound(entity.name)) >= _LOOSELY_ALIKE
    )
    return Target(said=said, entities=alike) if len(alike) == 1 else None


def _now_playing(said: str, house: House) -> Request | None:
    if not (match := _NOW_PLAYING.fullmatch(said)) or said.startswith(("who is playing", "whos playing")):
        return None
    target = target_in(match["rest"].split(), house)
    return None if target.unknown else _ask(target, setting=Setting.MEDIA)


def _battery(said: str, house: House) -> Request | None:
    if not (match := _BATTERY.fullmatch(said)):
        return None
    thing = next(filter(None, match.groups()))
    name = [word for word in thing.split() if word not in ("the", "my", "our")]
    named = house.names.holding(name)
    found = [entity for entity in named if entity.device_class == "battery"]
    found = [entity for entity in found if entity.domain == "sensor"] or found
    found = found or [entity for entity in named if house.state(entity).number("battery_level") is not None]
    if not found and (kind := kinds.NOUNS.get(" ".join(name))):  # "the vacuum", whatever it is called
        owners = [owner.words for owner in house.of_domains(kind.domains) if kind.covers(owner)]
        sensors = (one for one in house.of_domains(["sensor"]) if one.device_class == "battery")
        found = [sensor for sensor in sensors if any(words <= sensor.words for words in owners)]
    # "The best battery" names nothing of ours.
    ours = named or thing.startswith(("my ", "our ")) or (thing.startswith("the ") and not said.endswith("battery"))
    if not name or not (found or ours):
        return None
    return _ask(
        Target(said=" ".join(name), entities=tuple(found), every=True, unknown=not found), setting=Setting.BATTERY
    )


def _about_people(said: str, house: House) -> Request | None:
    if (who := _WHO.fullmatch(said)) and (zone := _zone(who["zone"], house)):
        return _ask(Target(kind=kinds.PERSON), next(f for f in ("any", "all", "which", "count") if who[f]), zone)
    where = _WHERE.fullmatch(said)
    words = (where["rest"] if where else said.removeprefix("is ")).removeprefix("the ").removeprefix("my ").split()
    for length, named in house.names.starting(words) if where or said.startswith("is ") else ():
        people = tuple(entity for entity in named.entities if entity.domain in ("person", "device_tracker"))
        zone = _zone(" ".join(words[length:]), house)
        if people and (length == len(words) if where else zone):
            return _ask(Target(entities=people), "" if where else "is", zone)
    return None


def _zone(said: str, house: House) -> str | None:
    zone = _BEFORE_ZONE.sub("", said).removesuffix(" yet")
    if zone in ("home", "house", "back home"):
        return "home"
    present = {spelled(house.state(person).value) for person in house.of_domains(["person"])}
    return zone if zone in house.zones | present else None
