"""Words about the talking itself: stop, say that again, go on, and noises that only show attention."""

import re
from enum import Enum

from helen_brain.core.plan import Ending
from helen_brain.language.words import plain


class Control(Enum):
    STOP = "stop"
    REPEAT = "repeat"
    GO_ON = "go on"


_PADDING = r"(?:yeah|yes|no|okay|ok|alright|all right|right|oh|sorry|please|just|now|thanks|thank you|um|uh|wait|hey)"
_CAN_YOU = r"(?:(?:can|could|would|will) you (?:please )?|i need you to )?"
_THAT = r"(?:that|it|this|yourself|what you (?:just )?said|the last (?:thing|part|bit|answer)(?: you said)?)"
_CONTROLS = {
    Control.STOP: r"(?:stop(?: it| that| talking| ringing)?|cancel|never ?mind|forget it|be quiet|quiet|shut up|hush"
    r"|enough|that's enough|that's all|that will do|silence|hold on|hang on|wait)",
    Control.REPEAT: rf"{_CAN_YOU}(?:(?:say|repeat) {_THAT} (?:again|once more|one more time)|repeat(?: {_THAT})?"
    r"|(?<=sorry )what|say again|come again|pardon(?: me)?|what did you (?:just )?say|what was that(?: again)?"
    r"|one more time|i didn't (?:hear|catch|get) (?:that|you|what you said))(?: for me)?",
    Control.GO_ON: rf"{_CAN_YOU}(?:go on|carry on|continue|keep going|tell me more|read (?:me )?the rest|more)",
}
_PATTERNS = {
    control: re.compile(rf"(?:{_PADDING} ){{0,3}}{phrase}(?: {phrase}){{0,3}}(?: {_PADDING}){{0,3}}")
    for control, phrase in _CONTROLS.items()
}
_ATTENTION = (
    r"(?:[mh]+|hum|uh ?huh|uh+|um+|a+h+|o+h+|aha|huh|ha|yeah|yea|yay|yah|ya|yep|yup|yes|okay|ok|right|alright|all right"
    r"|sure|i see|got it|wow|cool|nice|good|great|interesting|ahem|cough|coughs|coughing|ugh)"
)
_BACKCHANNEL = re.compile(rf"{_ATTENTION}(?: {_ATTENTION}){{0,3}}")
_HESITATION = re.compile(r"(?:(?:[mh]+|uh+|um+|er+m?|a+h+|huh|ahem|ugh)\b ?){1,6}")
# A last "for" or "to" is often written as a number.
_DANGLING = re.compile(
    r"\b(?:a|an|the|my|your|our|some|and|or|but|because|if|with|of|for|to|at|in|about|than|is|are|please make|um|uh"
    r"|i|i'd|i'm|can|could|would|get|have|want|like|me|turn|set|switch|four|two|4|2)$"
)
_NEVER_LAST = re.compile(r"\b(?:a|an|the|my|your|our|and|or|but|um|uh|(?:can|could|may) (?:i|you)(?: get| have)?)$")


def find_control(text: str) -> Control | None:
    words = plain(text)
    return next((control for control, pattern in _PATTERNS.items() if pattern.fullmatch(words)), None)


def is_backchannel(text: str) -> bool:
    return bool(_BACKCHANNEL.fullmatch(plain(text)))


def is_hesitation(text: str) -> bool:
    return bool(_HESITATION.fullmatch(plain(text)))


def free_speech_ending(text: str) -> Ending:
    """Whether words that no branch recognises trail off. A question may end as "what is it for?" does."""
    dangling = _NEVER_LAST if text.endswith("?") else _DANGLING
    trails_off = text.endswith(("...", "…", ",", "-")) or dangling.search(plain(text))
    return Ending.UNFINISHED if trails_off else Ending.OPEN
