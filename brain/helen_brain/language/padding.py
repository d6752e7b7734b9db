"""Words that make a request polite and change nothing in it."""

from helen_brain.language.respelling import any_of, respell, rewrite, rewrites

_PADDING = rewrites(
    (r"\b(?:please|kindly|real quick|by any chance|by the way|if you (?:can|could|would|don't mind))\b", ""),
    (r"\b(?:thanks|thank you|will you|would you|could you) *$", ""),
    (r"^(?: *(?:hey|hi|hello|ok|okay|oh|um|uh|so|well|alright|excuse me|pardon me|quickly|quick|just)\b)+", ""),
    (r"\bwhat'?s\b|\bwhat s\b", "what is"),
    (r"\b(when|how)'?s\b", r"\1 is"),
    (r"\bit's\b", "it is"),
    (r"\bi'd\b", "i would"),
    (r"\bi'm\b", "i am"),
    (r"\bwanna\b", "want to"),
    (r"\bgonna\b", "going to"),
    (r"\b(to(?:day|morrow))s\b", r"\1's"),
    (r"\btime ?zones?\b", "timezone"),
    (r"\bcount down\b|\bcounting down\b", "countdown"),
    (r"\bwake ?up call\b|\bwake ?up alarm\b", "wakeup alarm"),
    (r"\balarm clock\b", "alarm"),
)


def bare_request(text: str) -> str:
    """`text` respelled, with its contractions opened and its padding gone."""
    return rewrite(_PADDING, respell(text))


_LOOK_UP = any_of("look up|(?:find|figure|work) out|find|check|say|tell|give|get|show|read|state|provide|display|share")
# Ways of leading up to a question. Each becomes the token ASK.
_LEAD_INS = rewrites(
    (
        any_of(
            "(?:can|could|would|will|do) you(?: mind| be able to| happen to| possibly| just)?",
            "(?:are you able|is it possible(?: for you)?|would you be (?:so kind as|kind enough)|are you going) to",
            "i (?:was hoping|hope|wish)(?: that)? you (?:could|can|would)",
            "(?:can|could|may) (?:i|we) (?:ask you|ask|get|have|know)",
            "(?:i )?(?:really |just )?(?:need|want|would like|would love|have|wish) to (?:know|find out|hear|see)",
            "i (?:must|gotta) know",
            "i (?:really |just )?(?:need|want|would like)(?: you to)?",
            "i (?:wonder|was wondering|am wondering|am curious|forgot|forget|don't know)",
            "any idea|have you got|have you|you got",
            "(?:tell|telling|give|giving|show|showing|get|read|remind|inform) (?:me|us)(?: of| with)?",
            "let(?:ting)? (?:me|us) (?:know|have|see)",
            "help me (?:find out|figure out|find|with)",
        ),
        "ASK",
    ),
    (rf"(?:^|(?<=ASK )){_LOOK_UP}", "ASK"),
    (r"(?<=ASK )(?:know|have|if (?:you|someone) (?:can|could|would|know)|(?:some |the )?info\w* (?:on|about))\b", ""),
    (any_of("for me"), ""),
)


def mark_lead_ins(words: str) -> str:
    return rewrite(_LEAD_INS, words)
