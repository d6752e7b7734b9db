"""Reading a request for a reminder. Its text stays as the person wrote it, turned round to face them."""

import re
from datetime import date

from helen_brain.language.days import WEEKDAY
from helen_brain.language.delay import peel_when
from helen_brain.language.respelling import respell
from helen_brain.language.when import parse_when
from helen_brain.skills.timers.phrases import ARTICLES, SET, face_the_person, request_words
from helen_brain.skills.timers.setting import Wish

_ASKS = re.compile(
    rf"\b(?:remind (?:me|us)|be reminded|(?:{SET} {ARTICLES}|^{ARTICLES})reminder(?: for me| set)?)\b[\s,:]*",
    re.IGNORECASE,
)
_OPENS_TEXT = re.compile(r"(?:to|about|that|of|for|i|we|there)\b", re.IGNORECASE)
# "An hour before my flight at 5", "tomorrow's meeting at 10": the time at the end is not the time to remind.
_CLOUDS_THE_TIME = re.compile(rf"\b(?:before|after|prior|tomorrow|next|every|until|{WEEKDAY})\b", re.IGNORECASE)


def read_reminder(text: str, today: date) -> Wish | None:
    if not (asks := _ASKS.search(text)):
        return None
    lead = request_words(f"{text[: asks.start()]} ASK").removesuffix("ask").strip()
    if lead and not parse_when(lead, today):
        return None
    rest = text[asks.end() :].strip()
    rest = re.sub(r"^for (?=\d)", "at ", rest, flags=re.IGNORECASE)
    if opening := re.match(r"for (.+)", rest, re.IGNORECASE):
        # "A reminder for tomorrow at 5", as against "a reminder for the meeting".
        rest = next((form for form in (opening[1], f"at {opening[1]}") if _starts_with_when(form, today)), rest)
    subject, said = peel_when(rest, today)
    if respell(subject) in ("in", "at", "to", "for", "about"):
        subject = ""
    if subject and not _OPENS_TEXT.match(subject):
        return None  # "remind me how this works"
    if subject and _CLOUDS_THE_TIME.search(subject) and not lead and not _starts_with_when(rest, today):
        subject, said = rest.strip(" .!?"), ""
    said = f"{lead} {said}".strip()
    if not said and re.match(r"of\b|about (?:what|how|why|who)\b", subject, re.IGNORECASE):
        return None  # "remind me of the plan" asks for it now
    return Wish("reminder", face_the_person(subject), said if parse_when(said, today) else "")


def _starts_with_when(text: str, today: date) -> bool:
    subject, said = peel_when(text, today)
    return bool(said) and not (subject and text.startswith(subject))
