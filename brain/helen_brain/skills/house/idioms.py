"""Set phrases, rewritten as the plain commands that they stand for. Patterns see `spelling.tokens`."""

import re

from helen_brain.skills.house.vocabulary import COLOURS

_IT_IS = r"(?:(?:its|it is|this is|thats|that is|this room is|the room is|its getting|it is getting) )"
_VERY = r"(?:(?:way|far|much|a bit|a little|a little bit|really|kind of|still|getting) )*"
_TOO = rf"{_VERY}(?:too|so|very|really|quite|pretty|a bit|a little|kind of) "
_SO_DO_IT = r"(?:(?: so| please| can you| could you)* (?:turn|lower) (?:it|them)(?: up| down)?(?: a bit)?)?"
_WHERE = r"(?P<where>(?: in .+?| here| upstairs| downstairs)?)"
_I_WANT = (
    r"(?:(?:i |we )?(?:want|need)|i would like|id like|i would love|i prefer|id prefer|i wish to have|"
    r"(?:can|could|may) (?:i|we) (?:have|get)|lets have)"
)
_I_WANT_TO = r"(?:(?:i want|i need|i would like|id like|its time|it is time|time) to|lets)"
_I_AM = r"(?:im|i am|were|we are|i feel)(?: (?:feeling|getting))?"
_IN_HERE = r"(?: in here| here)?"
_HOME = r"(?:home|(?:back )?to (?:the |its )?(?:base|dock|charger|charging station)|back)"


def _complaint(adjectives: str) -> str:
    return rf"(?:{_IT_IS}?{_TOO}(?:{adjectives})|{_IT_IS}(?:{adjectives})(?= in ))" + _WHERE + _SO_DO_IT


def _grievance(things: str, adjectives: str) -> str:
    return (
        rf"(?P<what>(?:the |my |this |these )?(?:\w+ ){{0,3}}(?:{things})){_WHERE} (?:is|are) {_TOO}(?:{adjectives})"
        + _SO_DO_IT
    )


_SOUNDS = "music|tv|television|radio|speakers?|volume|sound|song"
_REWRITES = [
    (_complaint("loud"), r"volume down\g<where>"),
    (_grievance(_SOUNDS, "loud|high"), r"turn \g<what>\g<where> down"),
    (_grievance(_SOUNDS, "quiet|soft|low"), r"turn \g<what>\g<where> up"),
    (
        r"(?:close|shut|stop(?= (?:the|all|my) )) ((?:(?:\w+ ){0,3}lights|(?:the |my )?light)(?: in .+)?)",
        r"turn off \1",
    ),
    (r"(?:tone|slow) (?:down )?((?:\w+ ){0,3}lights?)(?: down)?", r"dim \1"),
    (r"shut ((?:\w+ ){1,3}(?:light|lamp))", r"turn off \1"),
    (r"power (.+) down", r"turn off \1"),
    (r"give (?:me|us) (?:some )?lights?", "turn on the lights"),
    (r"open ((?:(?:\w+ ){0,3}lights|(?:the |my )?light)(?: in .+)?)", r"turn on \1"),
    (rf"((?:set|change|turn) .+) 2 ({'|'.join(COLOURS)})", r"\1 to \2"),  # "two green"
    (r"((?:dim|brighten|lower|raise|turn) .+) some(?: more)?", r"\1 a bit"),
    (r"(?:max out|maximi[sz]e) (.+)", r"set \1 to maximum"),
    (r"minimi[sz]e (.+)", r"set \1 to minimum"),
    (rf"{_I_WANT} (.+?)(?: to be)? (?:dimmed|lowered|reduced|decreased)(.*)", r"turn \1 down\2"),
    (rf"{_I_WANT} (.+?)(?: to be)? (?:brightened|raised|increased)(.*)", r"turn \1 up\2"),
    (r"light (it|the room|this room) up", "turn on the lights"),
    (r"(?:make sure|ensure) (?:that )?(.+) (?:is|are) (?:turned |switched )?(on|off)", r"turn \2 \1"),
    (r"(?:make sure|ensure) (?:that )?(.+) (?:is|are) (lock|close|shut)(?:ed|d)?", r"\2 \1"),
    (r"(?:can|could) (.+) be (?:changed|set|made|turned|switched) (.+)", r"set \1 \2"),
    (r"(?:(?:would|do) you )?mind (turn|switch|open|lock|unlock|lower|brighten|dim)m?ing (.+)", r"\1 \2"),
    (rf"{_I_WANT_TO} (?!be )(.+)", r"\1"),
    (rf"{_I_WANT} (.+?)(?: to be)?(?: turned| switched| set| changed)? (on|off|up|down)", r"turn \1 \2"),
    (rf"{_I_WANT} (it|the room|this room)(?: to be)? (.+)", r"make \1 \2"),
    (rf"{_I_WANT} (?!to )(.*\bvolume\b.*?)(?: to be (.+))?", r"set \1 \2"),
    (r"(?:change|switch|transition|set)(?: over)? to (.+ scene|scene .+)", r"activate \1"),
    (r"(arm|disarm) (?:the |my |our )?(?:alarm|house|system)", r"\1 the security system"),
    (r"lock (?:up|everything(?: up)?|all|up the house|the house(?: up)?)", "lock all the locks"),
    (r"unlock (?:everything|all|it all|(?:the |my |our )?(?:whole |entire )?(?:house|home))", "unlock all the locks"),
    (r"unlock|let (?:me|us) in", "unlock the door"),
    (rf"(?:send|return) (.+?) {_HOME}", r"dock \1"),
    (r"(?:start|begin) (?:cleaning|vacuuming|hoovering)(.*)", r"vacuum\1"),
    (r"stop (?:cleaning|vacuuming|hoovering)", "stop the vacuum"),
    (r"(?:turn|switch) (shuffle|repeat) (on|off)", r"\1 music \2"),
    (r"(?:turn|switch) (on|off) (shuffle|repeat)", r"\2 music \1"),
]
# These only hint at a wish, so they are offered rather than done.
_HINTS = [
    (_complaint("cold|chilly|freezing"), r"raise the temperature\g<where>"),
    (_complaint("hot|warm"), r"lower the temperature\g<where>"),
    (rf"(?:{_I_AM} (?:{_TOO})?(?:cold|chilly|freezing)|{_IT_IS}freezing){_IN_HERE}", "raise the temperature"),
    (rf"(?:{_I_AM} (?:{_TOO}(?:hot|warm)|hot|boiling|roasting)|{_IT_IS}boiling){_IN_HERE}", "lower the temperature"),
    (r"(?:preheat|boil) (the (?:oven|kettle))", r"turn on \1"),
    (r"water the (?:garden|lawn|grass)", "turn on the sprinklers"),
]
_IDIOMS = [
    (re.compile(pattern), plainly, hint)
    for table, hint in ((_REWRITES, False), (_HINTS, True))
    for pattern, plainly in table
]

_REASON_BEFORE = re.compile(
    rf"""^(?:
        {_IT_IS.replace(" ", "[ ]")}(?:{_TOO.replace(" ", "[ ]")})?
            (?:dark|bright|loud|quiet|cold|hot|late|bedtime)(?:\ in\ here)?
        | i\ (?:cant|cannot|can\ not)\ (?:see|hear|sleep|read)(?:\ (?:it|you|anything|a\ thing))?
        | (?:im|i\ am|we\ are|were)\ (?:going\ to\ (?:bed|sleep)|going\ out|leaving|home|back|done|cold|hot|tired)
        | good\ ?(?:night|morning|evening)
    )\ (?:(?:so|please|just|can\ you|could\ you)\ )*""",
    re.VERBOSE,
)
_REASON_AFTER = re.compile(
    r" (?:so that|so (?:i|we)|because|(?:im|i am) (?:going|leaving|trying|reading)|(?:its|it is|they are) too"
    r"|i (?:cant|cannot) (?:see|hear)|i (?:want|need) to (?:sleep|read|watch)|(?:as|since) (?:i|im|it|its|we)"
    r"|to (?:watch|help|save)|for (?:reading|sleeping|dinner|bed|a movie|the movie))\b(?P<reason>.*)"
)
SECOND_THOUGHT = re.compile(
    r"\b(?:if|when|unless|after|before|until|at|later|tomorrows?|tonight|but|and|actually|arrive|enter"
    r"|turn|switch|dim|set|open|close|lock|\d+)\b"
)


def without_reason(said: str) -> str:
    """Drop "I can't see" before a command and "so I can read" after one."""
    said = _REASON_BEFORE.sub("", said)
    if (tail := _REASON_AFTER.search(said)) and not SECOND_THOUGHT.search(tail["reason"]):
        return said[: tail.start()]
    return said


def rewritten(said: str) -> list[tuple[str, bool]]:
    """Plain commands that `said` may stand for, each with whether it is only a hint."""
    return [(match.expand(plainly), hint) for pattern, plainly, hint in _IDIOMS if (match := pattern.fullmatch(said))]
