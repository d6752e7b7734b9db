"""Whether words heard without a wake word are meant for Helen."""

from dataclasses import dataclass

from rapidfuzz.fuzz import partial_ratio, ratio

from helen_brain.core.plan import Plan
from helen_brain.language.controls import is_backchannel, is_hesitation
from helen_brain.language.words import plain

MOST_TURNS_WITHOUT_WAKE = 5
_FAR_OFF_DB = 15
_SAME_WORDS = 90
_LATELY_CHARACTERS = 40


@dataclass(frozen=True, kw_only=True)
class Overheard:
    text: str
    plan: Plan
    woken: bool  # by the wake word
    over_reply: bool
    answers_reply: bool  # the reply ends in a question, and was heard up to it
    offers_choice: bool  # the reply names options, which the answer may well repeat
    own_words: str  # what Helen has just said
    below_speaker_db: float  # how much quieter this is than the person who woke her
    needs_wake_word: bool  # the room lets nothing else cut in
    turns_without_wake: int


def reason_to_ignore(heard: Overheard) -> str | None:
    if is_hesitation(heard.text):
        return "no words"
    if heard.over_reply and not heard.answers_reply and is_backchannel(heard.text):
        return "a sign of attention"
    if heard.woken:
        return None
    if not heard.offers_choice and _is_echo(heard):
        return "Helen's own voice"
    if heard.plan.action and heard.plan.action.silences:
        return None
    if heard.over_reply and heard.needs_wake_word and not heard.plan.may_cut_in:
        return "this room needs the wake word"
    if heard.below_speaker_db > _FAR_OFF_DB:
        return "another, more distant voice"
    if heard.turns_without_wake >= MOST_TURNS_WITHOUT_WAKE and not heard.plan.is_confirmation:
        return "too many turns without the wake word"
    if is_backchannel(heard.text) and not heard.answers_reply and not heard.plan.is_confirmation:
        return "a sign of attention"
    return None


def _is_echo(heard: Overheard) -> bool:
    words, own = plain(heard.text), plain(heard.own_words)
    if not heard.over_reply:
        return " " in words and ratio(words, own[-len(words) :]) >= _SAME_WORDS
    lately = own[-len(words) - _LATELY_CHARACTERS :]
    if len(words.split()) >= 3:
        return len(words) <= len(own) + 5 and partial_ratio(words, lately) >= _SAME_WORDS
    # What leaks out before playback pauses is a scrap, often misheard. A word with a use, such as "stop", is kept.
    has_no_use = heard.plan.is_by_meaning or bool(heard.plan.action and heard.plan.action.is_talk)
    return has_no_use and f" {words[:3]}" in f" {lately}"
