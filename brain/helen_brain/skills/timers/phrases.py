"""Words that every kind of request about timers shares."""

import re

from helen_brain.language.padding import bare_request
from helen_brain.language.respelling import SPAN, any_of, rewrite, rewrites, seconds_in, vocabulary
from helen_brain.language.time_wording import length_parts

_LEAD_INS = rewrites(
    (
        "^(?:"
        + any_of(
            "(?:can|could|would|will) (?:you|we)(?: mind| possibly)?",
            "(?:can|could|may) i",
            "(?:i |we |you )?(?:really |just |also )?(?:need|want|would like|would love|have|got|am going) (?:you )?to",
            "(?:i|we) (?:really )?(?:must|gotta|should)",
            "(?:help|assist) me(?: to| by| with)?(?! (?:get|wake) up)",
            "go ahead and|let'?s|let us|let me(?! know)|now|and|also|just|then|actually|no|time to|it is time to",
            "(?:don't forget|remember|be sure) to",
        )
        + " )+",
        "",
    ),
    (any_of("for me", "for us", "right now", "starting now", "now$(?<!from now)", "instead$"), ""),
    # A recogniser often loses the end of "timer". After these verbs, "time" means nothing else.
    (r"^((?:pause|unpause|resume|restart|cancel)(?: all)?(?: the| my)?) time(s?)$", r"\1 timer\2"),
)

SET = (
    r"(?:make sure(?: that)?(?: i have)?|(?:set|setting|start|starting|create|creating|make|making|begin|put|add|run"
    r"|get|give|do|have|schedule|program|turn on|play|activate|initiate|launch|kick off|setup)"
    r"(?: me| us)?(?: up| on| off)?|(?:i |we )?(?:really |just )?(?:need|want|would like|will need|require))"
)
ARTICLES = r"(?:(?:an?|the|my|another|1|new|brand|second|2nd|quick|repeating|recurring) )*"
NAMED = r"(?:called|named|labell?ed|titled|call it|and (?:call|name) it)"

# A name is a few words about a thing. One of these shows that the sentence is about something else.
_NEVER_IN_A_NAME = vocabulary(
    "i you we it is are was were be am do does did don't not never no how what why who where when which that this "
    "if or but so then can could should would will with without about on off of at by from in to for and a an the "
    "set start cancel stop pause resume delete remove timer timers alarm alarms reminder reminders minus "
    "have has had every all any some best good another new means mean works status check show list snooze "
    "extend change skip restart reset left remaining explain describe define buy order"
)


_TURNED_ROUND = {
    "i am": "you are",
    "i was": "you were",
    "i'm": "you're",
    "i've": "you've",
    "i": "you",
    "me": "you",
    "my": "your",
    "myself": "yourself",
    "our": "your",
    "we": "you",
}
_FIRST_PERSON = re.compile(rf"\b(?:{'|'.join(_TURNED_ROUND)})\b", re.IGNORECASE)


def request_words(text: str) -> str:
    return rewrite(_LEAD_INS, bare_request(text))


def as_name(words: str) -> str | None:
    """ "the pizza" as "pizza"; None for words that are no name. No words make the empty name."""
    tokens = re.sub(r"^(?:the|my|our|an?|some) ", "", words.strip()).split()
    inner = [token for token in tokens[1:-1] if token not in ("and", "of", "the", "in", "with")]
    if len(tokens) > 5 or {*tokens[:1], *inner, *tokens[-1:]} & _NEVER_IN_A_NAME or words.strip()[:1].isdigit():
        return None
    return re.sub(rf"\b{SPAN}\b", _length_as_words, " ".join(tokens))


def _length_as_words(span: re.Match[str]) -> str:
    return " ".join(f"{count} {unit}" for count, unit in length_parts(seconds_in(span[0])))


def face_the_person(subject: str) -> str:
    """ "to take my pills" as "to take your pills"."""
    first, _, rest = subject.strip(" .!?").partition(" ")
    first = first.lower().replace("’", "'")
    opener = first if first in ("", "to", "about", "that") else "about" if first in ("for", "of") else f"that {first}"
    return _FIRST_PERSON.sub(lambda word: _TURNED_ROUND[word[0].lower()], f"{opener} {rest}".strip())
