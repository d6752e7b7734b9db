"""The sentences and replies of Home Assistant's own assistant (home-assistant-intents, CC BY 4.0)."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from hassil import Intents, RecognizeResult, SlotList, TextSlotList, recognize_best
from home_assistant_intents import get_intents

from helen_brain.language.catalog import language
from helen_brain.language.replies import capital, render_leniently
from helen_brain.language.sentence import Sentence

THIS_ROOM = "this room"
_NO_NAMES: dict[str, SlotList] = {name: TextSlotList.from_tuples([]) for name in ("name", "area", "floor")}


@dataclass(frozen=True)
class Recognition:
    intent: str
    slots: Mapping[str, Any]  # without an area that only stands for the speaker's room
    said: Mapping[str, Any]  # each slot's words, as Assist's replies take them
    response: str
    free_text: frozenset[str]  # the slots that take any words
    is_here: bool  # the sentence is for the speaker's room

    @classmethod
    def of(cls, result: RecognizeResult) -> "Recognition":
        slots = {name: slot for name, slot in result.entities.items() if slot.value != THIS_ROOM}
        values = {name: slot.value.strip() if slot.is_wildcard else slot.value for name, slot in slots.items()}
        said = {name: slot.text.strip() or slot.value for name, slot in slots.items()}
        free_text = frozenset(name for name, slot in slots.items() if slot.is_wildcard)
        return cls(
            result.intent.name, values, said, result.response or "default", free_text, len(slots) < len(result.entities)
        )

    def reply(self, slots: Mapping[str, Any] | None = None, **values: Any) -> str:
        """Assist's reply, which is only for what is known to be true. Empty if it has none."""
        template = shipped()["responses"]["intents"].get(self.intent, {}).get(self.response, "")
        reply = render_leniently(template, {"slots": {**self.said, **(slots or {})}, **values})
        return capital(reply) + "." * reply[-1:].isalnum()  # another reply may follow it


def shipped() -> dict[str, Any]:
    return _shipped(language())


def error_reply(key: str, **values: Any) -> str:
    return render_leniently(shipped()["responses"]["errors"].get(key, ""), values)


def recognise(
    sentence: Sentence, intents: frozenset[str], names: Mapping[str, SlotList] = _NO_NAMES
) -> Recognition | None:
    """Only the named intents are tried, since the free text of others swallows talk."""
    grammar = _grammar(language(), intents)
    texts = dict.fromkeys((sentence.text, sentence.whole.text))  # a courtesy may be part of Assist's sentence
    return next(filter(None, (best_match(text, grammar, names) for text in texts)), None)


def best_match(text: str, intents: Intents, names: Mapping[str, SlotList]) -> Recognition | None:
    context = {"area": {"value": THIS_ROOM, "text": THIS_ROOM}}
    result = recognize_best(
        text, intents, slot_lists=dict(names), intent_context=context, best_slot_name="name", language=intents.language
    )
    return Recognition.of(result) if result else None


@cache
def _shipped(code: str) -> dict[str, Any]:
    return get_intents(code) or {}


@cache
def _grammar(code: str, intents: frozenset[str]) -> Intents:
    data = _shipped(code)
    return Intents.from_dict(
        data | {"intents": {name: one for name, one in data["intents"].items() if name in intents}}
    )
