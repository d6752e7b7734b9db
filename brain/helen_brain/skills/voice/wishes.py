"""Reads what is wanted of the voice from the cues in a sentence, whatever their order."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from helen_brain.language.sentence import Sentence
from helen_brain.language.spelling import number_in
from helen_brain.language.volume import as_percent
from helen_brain.skills.voice.changes import GRAMMAR, Adjusted, Setting

Cue = Mapping[str, Any]
_LONGEST_CUE = 6  # words
_MEANS_NOTHING: Cue = {}


@dataclass(frozen=True)
class Wish:
    """With no `way`, `level`, `whisper` or `is_normal`, it only names a setting."""

    setting: Setting | None = None
    way: int = 0
    size: str = "step"  # or "bit", or "lot"
    by: int | None = None  # percent
    level: int | None = None
    whisper: bool | None = None
    is_normal: bool = False
    is_hers: bool = False  # the words cannot be for a player or a fan
    names_a_speaker: bool = False
    says_it: bool = False


def read_wish(sentence: Sentence, before: Adjusted | None = None, *, loosely: bool = False) -> Wish | None:
    """None unless every word is a cue, and they agree. `loosely` passes over other words, for an offer."""
    found = list(_cues(sentence.words.split()))
    if None in found and not loosely:
        return None
    cues = _with_negations_applied([cue for cue in found if cue])
    if cues is None:
        return None
    said = {key: {cue[key] for cue in cues if key in cue} for key in {key for cue in cues for key in cue}}
    if loosely:  # among other words, these are seldom about the voice
        said = {
            key: values for key, values in said.items() if key != "remark" and (key != "switch" or "whisper" in said)
        }
    if any(len(values) > 1 for values in said.values()):
        return None
    return _wish({key: value for key, (value,) in said.items()}, before)


def opens_with_a_wish(sentence: Sentence) -> bool:
    cues = takewhile(lambda cue: cue is not None, _cues(sentence.words.split()))
    return any(cue and cue.keys() - {"switch", "to"} for cue in cues)


def _cues(words: list[str]) -> Iterator[Cue | None]:
    """The longest that fits, each time. None for a word that is in none."""
    table, at = GRAMMAR.table("cue"), 0
    while at < len(words):
        sizes = range(min(_LONGEST_CUE, len(words) - at), 0, -1)
        size = next((size for size in sizes if " ".join(words[at : at + size]) in table), 0)
        if size:
            cue = table[" ".join(words[at : at + size])]
            yield cue if isinstance(cue, Mapping) else _MEANS_NOTHING
        else:
            yield {"number": number_in(words[at])} if GRAMMAR.match(words[at], "number") else None
        at += size or 1


def _with_negations_applied(cues: list[Cue]) -> list[Cue] | None:
    """ "Don't talk fast" and "not so fast" ask for slower. "Don't talk faster" and "it isn't too loud" ask nothing."""
    applied: list[Cue] = []
    is_negated = False
    for cue in cues:
        if "negation" in cue:
            if is_negated or any("remark" in earlier for earlier in applied[-1:]):
                return None
            is_negated = True
        elif is_negated and cue.keys() & {"way", "whisper", "level", "number", "normal"}:
            if not cue.keys() & {"plain", "complaint", "whisper"}:
                return None
            turned = {"whisper": False} if "whisper" in cue else {"way": -cue["way"]} if "plain" in cue else {}
            applied.append({**cue, **turned})
            is_negated = False
        else:
            applied.append(cue)
    return None if is_negated else applied


def _wish(said: Cue, before: Adjusted | None) -> Wish | None:
    goes_on = before and "speaker" not in said and said.get("setting") in (None, before.setting)
    is_hers = bool("hers" in said or "voice" in said or goes_on)
    if "whisper" in said:
        is_unclear = said.keys() & {"remark", "number", "level"} and said["whisper"]
        is_on = said["whisper"] and said.get("switch", True) and "normal" not in said
        return None if is_unclear else Wish("volume", whisper=is_on, is_hers=True)
    if "switch" in said or ("remark" in said and "complaint" not in said):
        return None
    way = said.get("way", before.way if before and "again" in said else 0)
    setting = said.get("setting") or (before.setting if before and "voice" not in said else None)
    if not setting and "voice" in said and (way or "level" in said):
        setting = "volume"
    if not (setting or ("normal" in said and "voice" in said)) or not (is_hers or _stands_alone(said)):
        return None
    by, level = None, said.get("level")
    if (number := said.get("number")) is not None:
        if setting != "volume" or level:
            return None
        is_step = bool(way) and "to" not in said
        percent = round(number if "percent" in said else as_percent(number, is_step=is_step))
        by, level = (percent, None) if is_step else (None, percent)
    if level and setting != "volume":
        return None
    return Wish(
        setting=setting,
        way=way,
        size=said.get("size", "step"),
        by=by,
        level=level,
        is_normal="normal" in said,
        is_hers=is_hers,
        names_a_speaker="speaker" in said,
        says_it="it" in said,
    )


def _stands_alone(said: Cue) -> bool:
    """With no word for Helen: "louder" and "slow down" do, but "loud", "too fast" and "speed it up" do not."""
    if said.get("setting") == "speed":
        is_vague = said.keys() & {"plain", "complaint", "it", "speaker"}
        return not is_vague and ("noun" not in said or "normal" in said)
    return said.get("setting") == "volume" and ("plain" not in said or "noun" in said)
