"""Spots a persona's sentence that claims, or promises, to have worked a device. Only code may say that."""

import re
from functools import cache

from helen_brain.language.words import plain
from helen_brain.skills.house.kinds import NOUNS

_THINGS = "|".join([*(noun for noun in NOUNS if noun not in ("a c", "t v")), "garage", "alarm", "volume", "music"])
_THING = rf"(?:{_THINGS}|temperature|brightness|heater|oven|kettle|coffee maker|sprinklers?)"
_STEMS = (
    r"turn|switch|flip|shut|clos|open|lock|unlock|dim|brighten|rais|lower|set|adjust|chang|increas|decreas|reduc|start"
    r"|stop|paus|resum|mut|unmut|arm|disarm|activat|deactivat|power|put|play|skip|run|ran|secur|enabl|disabl|dock"
)
_VERB = rf"(?:{_STEMS})(?:e|[mtnp]?ed|[mtnp]?ing)?"
_SPEAKER = (
    r"(?:i|i've|i have|i'll|i will|i'm|i am|let me|we've|we have|i shall)"
    r"(?: (?:just|now|already|also|successfully|going to|gonna|go ahead and|gone ahead and|went ahead and|be))*"
)
_ASSENT = r"(?:(?:ok|okay|sure|sure thing|done|alright|all right|certainly|of course|yes|no problem|got it|there) )"
_NEAR = r"(?: \S+){0,5}?"
_RESULT = (
    r"(?:on|off|closed|shut|open|opened|locked|unlocked|dimmed|armed|disarmed|lowered|raised|set|activated|adjusted)"
)
_CLAIMS = (
    rf"\b{_SPEAKER} {_VERB}{_NEAR} {_THING}\b",
    rf"\b{_SPEAKER} (?:(?:turn|switch|shut|power)\w* (?:it |them |that |those |everything )?(?:back )?(?:on|off)\b"
    rf"|(?:lock|unlock|dimm?|disarm|clos|open)(?:e|ed|ing)? (?:it|them|everything)(?: all| up| now| for you)*$)",
    rf"\b{_SPEAKER} (?:add|put|remov)\w*{_NEAR} (?:to|on|from) (?:your|the)(?: \w+){{0,2}} (?:list|calendar)\b",
    rf"^{_ASSENT}*(?:now )?(?:{_STEMS})[mtnp]?(?:ed|ing){_NEAR} {_THING}"
    r"(?: on| off| now| for you| to \S+(?: \S+)?| in the \S+(?: room)?)*$",
    rf"\b{_THING}{_NEAR} (?:(?:has|have) (?:now |just |all )?been|(?:is|are) (?:now|being|all)"
    r"|(?:was|were)(?= turned| dimmed)|will (?:now )?be|should now be)"
    rf"(?: now| all| being)?(?: turned| switched)? {_RESULT}\b",
    rf"^{_ASSENT}*(?:all )?(?:the |your )?(?:\w+ ){{0,2}}{_THING}(?: in the \w+(?: room)?)? (?:is |are )?"
    rf"(?:turned |switched )?{_RESULT}(?: now| to \S+(?: \S+)?)?$",
    rf"^{_ASSENT}*(?:it's|it is|they're|they are) (?:now (?:on|off|locked|unlocked|closed)|(?:on|off) now)$",
    r"^consider it done$",
)


@cache
def _claim() -> re.Pattern[str]:
    return re.compile("|".join(_CLAIMS))


def claims_house_action(sentence: str) -> bool:
    said = plain(sentence)
    return not sentence.rstrip().endswith("?") and _claim().search(said) is not None
