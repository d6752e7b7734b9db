"""The owner's own sentences: automations' sentence triggers, and custom sentence files."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from hassil import Intents, WildcardSlotList, merge_dict, recognize, recognize_all
from hassil.expression import Group

from helen_brain.language.assist import Recognition, best_match, shipped
from helen_brain.language.catalog import language
from helen_brain.language.sentence import Sentence
from helen_brain.language.spelling import NUMBER, number_in, spelled
from helen_brain.skills.house import assist
from helen_brain.skills.house.devices import Guard, Place, Risk
from helen_brain.skills.house.names import Names
from helen_brain.skills.house.request import OnHouse, Request

_UNREAD_INTENT = Guard(Risk.UNKNOWN, "is handled by Home Assistant, which does not show how")
_UNITS = ("hours", "minutes", "seconds")
_FOR_OTHER_SKILLS = re.compile(r"Hass\w*Timer\w*|HassGetCurrent(Time|Date)")


@dataclass(frozen=True)
class Speaker:
    """Where the words were said, as Home Assistant knows it."""

    area: Place | None = None
    device_id: str | None = None
    satellite_id: str | None = None


@dataclass(frozen=True)
class Trigger(OnHouse):
    """Words that Home Assistant matches with an automation."""

    text: str
    confirmed: bool = False  # the person heard that it may open a way in, and said yes
    speaker: Speaker = Speaker()


@dataclass(frozen=True)
class CustomIntent(OnHouse):
    """An intent that Home Assistant handles, usually with an intent script."""

    name: str
    slots: tuple[tuple[str, Any], ...]
    response: str = ""  # a template, used if the handler says nothing
    confirmed: bool = False
    takes_area: bool = False  # its `area` slot is the speaker's
    speaker: Speaker = Speaker()


OwnAction = Trigger | CustomIntent
Meant = OwnAction | Request | Recognition  # the last is a built-in intent of the timers or the clock


def _list_names(intents: Intents) -> set[str]:
    """Parses every template, so a faulty one raises here."""
    return {
        name
        for intent in intents.intents.values()
        for block in intent.data
        for sentence in block.sentences
        if isinstance(sentence.expression, Group)
        for name in sentence.expression.list_names(intents.expansion_rules | block.expansion_rules)
        if name not in block.slot_lists
    }


class CustomSentences:
    """Sentence files, which may use the lists and rules that come with Assist."""

    def __init__(self, documents: Iterable[Mapping[str, Any]]) -> None:
        merged: dict[str, Any] = {"language": language(), "intents": {}, "skip_words": [*shipped()["skip_words"]]}
        for document in documents:
            merge_dict(merged, document)
        for table in ("lists", "expansion_rules"):
            merged[table] = shipped()[table] | merged.get(table, {})
        self.intents = Intents.from_dict(merged)
        others = self.intents.intents.keys() - assist.SERVED
        self.handed_on = sorted(name for name in others if not _FOR_OTHER_SKILLS.fullmatch(name))  # not Helen's
        self._responses = merged.get("responses", {}).get("intents", {})
        known = {*self.intents.slot_lists, "name", "area", "floor"}
        if missing := {name for name in _list_names(self.intents) - known if ".." not in name}:
            raise ValueError(f"no list is called {{{min(missing)}}}")

    def match(self, sentence: Sentence, names: Names) -> tuple[Meant, bool] | None:
        """What the words ask for, and whether they hold free text."""
        whole = sentence.whole
        lists, _ = assist.name_lists(whole.words.split(), names)
        spellings = dict.fromkeys([whole.text, whole.words, sentence.text, sentence.words])
        results = (best_match(spelling, self.intents, lists) for spelling in spellings)
        if not (result := next(filter(None, results), None)):
            return None
        free_text = bool(result.free_text)
        if result.intent in assist.SERVED:
            request = assist.as_request(result, names)
            return (request, free_text) if request else None
        slots = {name: _as_text(value) for name, value in result.slots.items()}
        if _FOR_OTHER_SKILLS.fullmatch(result.intent):
            # A wildcard may give "five" for the minutes, or "a few".
            lengths = {name: spelled(str(value)) for name, value in slots.items() if name.endswith(_UNITS)}
            if not all(re.fullmatch(NUMBER, length) for length in lengths.values()):
                return None
            return replace(result, slots=slots | {name: number_in(one) for name, one in lengths.items()}), free_text
        response = self._responses.get(result.intent, {}).get(result.response, "")
        return CustomIntent(result.intent, tuple(slots.items()), response, takes_area=result.is_here), free_text


def _as_text(value: Any) -> Any:
    if isinstance(value, tuple):
        return value[0].name
    return value.name if isinstance(value, Place) else value


def _as_intents(sentences: Iterable[str]) -> Intents:
    """Each is an intent of its own name."""
    intents = Intents.from_dict(
        {"language": language(), "intents": {sentence: {"data": [{"sentences": [sentence]}]} for sentence in sentences}}
    )
    intents.slot_lists.update({name: WildcardSlotList(name) for name in _list_names(intents)})
    return intents


class OwnSentences:
    def __init__(
        self,
        triggers: Iterable[str] = (),
        *,
        guards: Mapping[str, Guard] | None = None,
        custom: CustomSentences | None = None,
        trusted: Collection[str] = (),
    ) -> None:
        """`guards` is by trigger sentence. It holds those of automations that are off too, which may come on."""
        self.triggers, self.guards, self.custom, self._trusted = tuple(triggers), guards or {}, custom, trusted
        self._offered, self._guarded = _as_intents(self.triggers), _as_intents(self.guards)
        self.match = lru_cache(maxsize=16)(self._match)  # the router asks first, and the house again

    def _match(self, sentence: Sentence, names: Names) -> tuple[Meant, bool] | None:
        """What the words ask for, and whether they hold free text."""
        return self.trigger(sentence) or (self.custom.match(sentence, names) if self.custom else None)

    def trigger(self, sentence: Sentence) -> tuple[Trigger, bool] | None:
        """The words that fire a trigger, with their courtesies or without, and whether they hold free text."""
        for text in dict.fromkeys([sentence.whole.free_text, sentence.text]) if self.triggers else ():
            if result := recognize(text, self._offered):
                return Trigger(text), bool(result.entities)
        return None

    def guard(self, action: OwnAction) -> Guard | None:
        if isinstance(action, CustomIntent):
            return None if action.name in self._trusted else _UNREAD_INTENT
        # The words fire every trigger that they match.
        fired = (self.guards[result.intent.name] for result in recognize_all(action.text, self._guarded))
        return max(fired, key=lambda guard: guard.risk, default=None)
