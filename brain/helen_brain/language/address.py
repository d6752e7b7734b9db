"""Finds who a request is said to. A name that is only talked about is no address."""

import re
from collections.abc import Iterator

from helen_brain.core.persona import Cast
from helen_brain.language.words import MARKS, WRITTEN_WORD, plain, without_leading_marks

_CALLING = r"hey|hi|hello|yo|excuse me|(?:good )?(?:morning|afternoon|evening|night)|over to you|question for"
_OPENING = (
    r"okay|ok|oh|so|and|but|also|well|now|um|uh|sorry|right|all right|alright|actually|please|yes|no|yeah|wait|look"
    r"|listen|anyway|thanks|thank you|cheers|quick|one|a"
)
_LEAD_IN = re.compile(rf"(?:(?:{_CALLING}|{_OPENING})\b ?)*")
_CALLS = re.compile(rf"(?:^| )(?:{_CALLING})$")
_HAND_OVER = re.compile(
    rf"{_LEAD_IN.pattern}(?:let me |let's |(?:can|could|may) (?:i|you) |i (?:want|need) to |i'd like to )?"
    r"(?:(?:talk|speak|chat|switch|go back|hand over) (?:to|with)|back to|(?:get|give) me|put|is)"
)
_AFTER_HAND_OVER = re.compile(
    r"(?:(?:on|there|please|now|again|instead|for a (?:moment|minute|second))\b ?)*(about .+)?"
)
# How a sentence said *to* someone begins. A sentence *about* them goes on with "said", "is", "and", a surname.
_SPOKEN_TO = re.compile(
    r"(?:what|how|why|when|where|who|which)(?:'s|s)?\b|i(?:'\w+)?\b|(?:you|we|it|let|that|there)'\w+"
    r"|(?:is|are|was|were|do|does|did|can|could|will|would|should|have|has|am|shall) (?:i|you|we|it|there|my|this)\b"
    r"|(?:tell|give|help|show|remind|explain|describe|suggest|say|write|list|plan|make|turn|switch|set|start|stop"
    r"|cancel|check (?:the|my|if|on)|run|open|close|lock|unlock|play|pause|add|go|repeat|any|yes|no|hello|hi|thanks"
    r"|my|you|please|good morning|(?:a |quick |another |one more )+(?:question|thing))\b"
)
_QUESTION_VERB = re.compile(r"(?:is|are|was|were|do|does|did|can|could|will|would|should|have|has) (?:the|a|an|that)\b")
_SAID_OF_THEM = re.compile(r"(?:is|was|has|had|said|says|and|told|thinks|\w+ed)\b(?! (?:i|it|there|my|this|you)\b)")
# After these words a name cannot be what the sentence is about, so it needs no comma.
_ENDS_A_SENTENCE = re.compile(
    rf"(?:^| )(?:{_CALLING}|thanks|thank you|please|again|yes|no|you think|about you|you there|joke|story|today"
    r"|tomorrow|tonight|ahead|do it|time is it|stop)$"
)
_SOMEONE_ELSE = (
    r"(?:my|our|his|her|their|your|an?|the) (?:\w+ )?(?:friend|boss|colleague|neighbou?r|brother|sister|son|daughter"
    r"|dad|father|mum|mom|mother|uncle|aunt|cousin|husband|wife|partner|mate|manager|doctor|dog|cat|guy|man|woman)"
)
_INTRODUCED_BEFORE = re.compile(rf"(?:{_SOMEONE_ELSE}|name is|called|named)$")
_INTRODUCED_AFTER = re.compile(rf", {_SOMEONE_ELSE}, (?:is|was|has|had|said|says|wants|\w+ed)\b", re.IGNORECASE)
_LIST_BEFORE = re.compile(r"\w [A-Z]\w+, [A-Z]\w+, $")
_SENTENCE_END = re.compile(r".*[.!?]\s", re.DOTALL)
_MOST_MENTIONS = 8  # each costs a reading of the whole text


def find_address(text: str, cast: Cast) -> tuple[str | None, str]:
    """The persona that the words are said to, if any, and the words without that name. The last address wins."""
    names = {spelling: key for key, persona in cast.items() for spelling in persona.spellings}
    mentions = list(_mentions(text, names))
    for key, start, end in reversed(mentions[:1] + mentions[1:][-_MOST_MENTIONS:]):
        earlier = match[0] if (match := _SENTENCE_END.match(text[:start])) else ""
        if (rest := _without_name(text[len(earlier) : start], text[end:], names)) is not None:
            # What was said to another persona is not for this one.
            kept = "" if any(_mentions(earlier, names)) or _LEAD_IN.fullmatch(plain(earlier)) else earlier
            return key, f"{kept}{rest}".strip()
    return None, text


def _mentions(text: str, names: dict[str, str]) -> Iterator[tuple[str, int, int]]:
    tokens = list(WRITTEN_WORD.finditer(text))
    words = [plain(token[0]) for token in tokens]
    sizes = sorted({len(spelling.split()) for spelling in names})
    for first in range(len(tokens)):
        for last in (first + size - 1 for size in sizes if first + size <= len(tokens)):
            if key := names.get(" ".join(words[first : last + 1])):
                yield key, tokens[first].start(), tokens[last].end()


def _without_name(before: str, after: str, names: dict[str, str]) -> str | None:
    """The rest of the sentence, if a name standing between `before` and `after` is a direct address."""
    lead, rest = plain(before), plain(after)
    comma_before = before.rstrip().endswith(tuple(MARKS))
    comma_after = after.lstrip().startswith(tuple(MARKS)) and not re.match(r"-\w", after)
    if _INTRODUCED_BEFORE.search(lead) or _INTRODUCED_AFTER.match(after) or _LIST_BEFORE.search(before):
        return None
    if _HAND_OVER.fullmatch(lead) and (tail := _AFTER_HAND_OVER.fullmatch(rest)):
        return f"Let's talk {tail[1]}" if tail[1] else ""
    if _LEAD_IN.fullmatch(lead):
        if not rest:
            is_remark = (
                lead and not _CALLS.search(lead) and re.search(r"\b(?:yes|yeah|no|ok|okay|thanks?|wait)\b", lead)
            )
            return before.strip(MARKS + " ") + after.strip() if is_remark else ""
        in_a_list = rest.split()[0] in names and " and " in rest
        is_called = _CALLS.search(lead) and not _SAID_OF_THEM.match(rest)
        if (comma_after and not in_a_list) or is_called or _is_said_to_someone(rest, after):
            return without_leading_marks(after)
    elif not rest and (comma_before or _ENDS_A_SENTENCE.search(lead)):
        return before.rstrip(MARKS + " ") + after.strip()
    elif comma_before and comma_after and (_is_said_to_someone(rest, after) or not after.startswith(",")):
        return f"{before.rstrip()} {without_leading_marks(after)}"  # "Tell me, Hank, what should I do?"
    return None


def _is_said_to_someone(words: str, written: str) -> bool:
    return bool(_SPOKEN_TO.match(words) or ("?" in written and _QUESTION_VERB.match(words)))
