"""Finds the order in a sentence that also says why: "I'm boiling, turn on the fan". Such a reading is only offered."""

import re
from collections.abc import Iterator

from helen_brain.skills.house.idioms import SECOND_THOUGHT
from helen_brain.skills.house.vocabulary import VERBS

_LONGEST_REMARK = 9
# A remark is a whole statement by the speaker. "The kids turn on the lights" has none before its verb.
_REMARK = re.compile(
    r"(?:(?:im|its|were|thats|theres) .+|(?:i|we) (?:am|are|have|had|got|just|feel|want|need|left|dont|cant|hate) .+"
    r"|(?:it|this|these|the|my|our|there)\b.* (?:(?:is|are|has|have|looks?) .+|hurts?|aches?)|(?:\w+ )?time(?: .+)?"
    r"|too \w+.*|not so .+|good \w+|wake up)"
)
_NOT_AN_ORDER = re.compile(
    r"\b(?:never|wont|didnt|if|when|whenever|unless|until|while|after|before|once|how|why|what|who|should|did|does"
    r"|say|said|says|tell|told|asked|wait|next|later|tomorrow|tonight|remind|he|she|they|write|away|song|called)\b"
    r"|\b(?:i|we|you|to|ill|will|would|can|could|gonna|always|the|a|my|in|of|not|dont|cant|and|is|are|with)$"
    r"|\b(?:want|need|like|have|had)$"
)
_JOINT = re.compile(r"(?: (?:so|please|just|now|can you|could you|would you|will you))+$")
_REASON = re.compile(
    r" (?:(?:as|since|cause|and) )?(?:i|im|we|were|its|it is|they are|theyre|my \w+ (?:is|are|hurts?))\b(?= )"
    r"| for (?:a |an |the |my |our |some )?(?:\w+ )?(?:\w+ing|movies?|film|dinner|party|nap|sleep|bed|night|time)$"
    r"| (?:temporarily|briefly|inside|indoors|already)$| good ?(?:night|bye)$| and (?:let the|lets) .+"
    r"| to (?:read|sleep|relax|study|work|create|make|set|get|see)\b"
)
_TAKEN_BACK = re.compile(r"\b(?:mean|meant|joking|kidding|said|says|dont want|not|no|in the|in my)\b")


def orders_within(said: str) -> Iterator[str]:
    for reason in _REASON.finditer(said):
        rest = said[reason.start() :]
        if not (SECOND_THOUGHT.search(rest) or _TAKEN_BACK.search(rest)):
            yield said[: reason.start()]
    words = said.split()
    for start in range(2, min(len(words) - 1, _LONGEST_REMARK + 1)):
        if words[start] not in VERBS:
            continue
        remark, order = _JOINT.sub("", " ".join(words[:start])), " ".join(words[start:])
        if _REMARK.fullmatch(remark) and not _NOT_AN_ORDER.search(remark):
            yield order
