"""Set phrases and mishearings, rewritten as the plain commands that they stand for."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from helen_brain.language.catalog import language
from helen_brain.language.grammar import Grammar
from helen_brain.language.names import POSSIBLE, NameIndex
from helen_brain.language.spelling import spelled
from helen_brain.skills.house.lighting import is_unknown
from helen_brain.skills.house.names import Names
from helen_brain.skills.house.request import Act, Change, Request, Setting
from helen_brain.skills.house.targets import target_in
from helen_brain.skills.house.view import House
from helen_brain.skills.house.vocabulary import Role, label

IDIOMS = Grammar("house/idioms")
_LONGEST_NAME = 6  # words
_IN_A_NAME = (Role.NAME, Role.KIND)
_HAS_MODES = {"climate", "fan", "humidifier", "water_heater", "media_player", "light"}


def rewritten(said: str) -> Iterator[tuple[str, bool]]:
    """Each with whether it is only a hint."""
    for idiom in IDIOMS.matches(said, "Idiom"):
        yield " ".join(idiom["means"].format_map(defaultdict(str, idiom.slots)).split()), bool(idiom["hint"])


def with_verb_first(said: str, names: Names) -> Iterator[str]:
    """ "Return Rover to base", of "Rover return to base" or "tell Rover to return to base"."""
    told = IDIOMS.at_start(said, "telling")
    words = said.split()[told.end if told else 0 :]
    for cut in range(1, min(len(words), _LONGEST_NAME + 1)):
        thing, order = " ".join(words[:cut]), " ".join(words[cut:])
        if not (match := IDIOMS.match(IDIOMS.without_leading(order, "to") if told else order, "Addressed")):
            continue
        # With a "the" and no "tell", it reports what happens: "the doors lock".
        if all(word.role in _IN_A_NAME or (told and word.is_definite) for word in label(thing, names, verbs=False)):
            yield " ".join(match["means"].format_map(defaultdict(str, match.slots, thing=thing)).split())


def with_verb_mended(said: str, names: Names) -> str:
    """ "Luck the front door". Empty if the first word is no misheard verb: "locked" is none."""
    first, _, rest = said.partition(" ")
    names_a_thing = any(word.role in (Role.KIND, Role.NAME, Role.SETTING) for word in label(rest, names))
    alike = _often_misheard(language()).closest(first, POSSIBLE) if names_a_thing else []
    return f"{alike[0]} {rest}" if alike and not first.startswith(alike[0]) and is_unknown(said) else ""


@cache
def _often_misheard(code: str) -> NameIndex[str]:
    return NameIndex((verb, verb) for verb in IDIOMS.table("often_misheard"))


def read_mode(said: str, house: House) -> list[Request]:
    if not (match := IDIOMS.match(said, "Mode")):
        return []
    mode, target = match["mode"], target_in(match["thing"], house)
    if target.unknown or not target.domains or not target.domains <= _HAS_MODES:
        return []
    if any(word.role is Role.BLOCKER for word in label(mode, house.names)):
        return []
    if target.domains == {"light"}:
        states = map(house.state, target.entities or house.of_domains(["light"]))
        effects = {spelled(effect) for state in states for effect in state.attributes.get("effect_list") or ()}
        if mode not in effects - {"off"}:  # "off" is the lack of an effect
            return []
    return [Request(Change(act=Act.SET, setting=Setting.MODE, value=mode), target)]
