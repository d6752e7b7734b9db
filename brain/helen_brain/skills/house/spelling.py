"""Brings sentences and device names to one spelling, and takes off the courtesies."""

import re

from text_to_num import alpha2digit

from helen_brain.language.words import plain

_SYMBOLS = [
    (re.compile(r"\s*°\s*[CF]?\b|\s*°"), " degrees "),
    (re.compile(r"(?<![\w-])[-−](?=\d)"), "minus "),
    (re.compile(r"(?<=\d),(?=\d{3}(?!\d))"), ""),
    (re.compile(r"(?<=\d)(?=[kK]\b)"), " "),
    (re.compile(r"%"), " percent "),
    (re.compile(r"(?<=room)['’]s\b"), ""),
    (re.compile(r"&"), " and "),
]
_AND_A_HALF = re.compile(r"(?<=\d) and a half\b")

# People who are used to another assistant keep saying its name.
_ASSISTANT = r"alexa|google|siri|cortana|jarvis|nabu|olly|ollie|assistant"
_OPENING = re.compile(
    rf"""^(?:(?:
        {_ASSISTANT} | hey | hi | oh | ok | okay | so | um | uh | well | alright | right\ then | and | also | now | just
        | please | kindly | quickly | go\ ahead\ and | do\ me\ a\ favou?r\ and | help\ me(?:\ to)? | i\ think
        | (?:can|could|would|will)\ (?:you|we(?!\ have|\ get))(?:\ possibly|\ be\ able\ to)?
        | it(?:\ would|'d)\ be\ (?:nice|great|good)\ if\ you(?:\ could|\ would)? | try\ (?:to|and)
        | i\ (?:wish|was\ wondering\ if)\ you\ (?:could|would)
        | why\ (?:don'?t\ you|not) | (?:would\ you\ )?be\ (?:so\ )?(?:kind|good)\ (?:as|enough)\ to
        | i(?:'?d|\ would)\ (?:appreciate|like|love)\ it\ if\ you(?:\ could|\ would)
        | is\ it\ possible\ (?:for\ you\ )?to | i(?:\ want|\ need|\ would\ like|'d\ like)\ you\ to
    )[\s,.!:]+)+""",
    re.VERBOSE | re.IGNORECASE,
)
_CLOSING = re.compile(
    rf"""[\s,]+(?:
        {_ASSISTANT} | please | thanks | thank\ you | for\ (?:me|us|now|the\ night) | (?:right\ )?now
        | right\ away | immediately | at\ once | asap | buddy | mate | dear
        | (?:will|would|can|could)\ you | if\ you\ (?:can|could|would|don't\ mind)
    )$""",
    re.VERBOSE | re.IGNORECASE,
)


def tokens(text: str) -> list[str]:
    """Plain words without apostrophes, with numbers as digits and symbols as words."""
    for symbol, word in _SYMBOLS:
        text = symbol.sub(word, text)
    return _AND_A_HALF.sub(".5", alpha2digit(plain(text), "en", 0)).replace("'", "").split()


def spelled(text: str) -> str:
    return " ".join(tokens(text))


def without_courtesies(text: str) -> str:
    """The request itself, still in the speaker's own spelling."""
    text = _OPENING.sub("", " ".join(text.replace("’", "'").split()).strip('"“”-–— '))
    while (shorter := _CLOSING.sub("", text.rstrip(" ,.!?…"))) != text:
        text = shorter
    return text
