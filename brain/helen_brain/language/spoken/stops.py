"""Tells a full stop that ends a sentence from one that ends an abbreviation or an initial."""

import re

OPENERS = "\"'“‘([*_~"
CLOSERS = "\"'”’)]*_~"

_NEVER_LAST = re.compile(r"(?:Mr|Mrs|Ms|Mx|Dr|Prof|Rev|Capt|Sgt|Lt|Mt|[Ee]\.g|[Ii]\.e|[Vv]s|[Cc]f|viz|[Aa]pprox)\.")
_BEFORE_A_NUMBER = re.compile(
    r"(?:no|nos|fig|vol|ch|pp?|ca?|ext|max|min|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\.", re.IGNORECASE
)
_MAY_BE_LAST = re.compile(
    r"(?:etc|al|inc|ltd|co|corp|jr|sr|ave|rd|dept|est|incl|ph\.d|mon|tues?|wed|thu|thurs|fri"
    r"|\d*(?:oz|lbs?|ft|tsp|tbsp|hrs?|mins?|secs?)|[\d:]*[ap]\.m)\.|.*(?:\.\.|…)",
    re.IGNORECASE,
)
_PART_OF_A_NAME = re.compile(r"(?:[A-Z]\.)+|St\.")
_SENTENCE_OPENER = re.compile(
    r"(?:The|This|That|These|Those|There|Then|They|It|Its|I|You|Your|We|He|She|A|An|If|In|On|For|But|And|So|Do"
    r"|However|What|When|How|Why|Let|Try|Use|Take|Keep|Shall|Would|Is|Are|Most|Some|Both|Each)(?![\w.])"
)


def ends_sentence(word: str, following: str) -> bool | None:
    """Whether a sentence ends with `word`, or None if more of the text `following` the space after it is needed."""
    bare = word.rstrip(CLOSERS).lstrip(OPENERS)
    if not bare.endswith((".", "!", "?", "…", "。", "！", "？")) or _NEVER_LAST.fullmatch(bare):
        return False
    following = following.lstrip(OPENERS)
    if _PART_OF_A_NAME.fullmatch(bare):
        # "J. Smith" goes on and "vitamin D. It helps" does not, which only the whole next word shows.
        if not following or (following.isalpha() and following[0].isupper()):
            return None
        return bool(_SENTENCE_OPENER.match(following))
    quoted_cry = bare[-1] in "!?" and word[-1] in "\"'”’)"
    if quoted_cry or _MAY_BE_LAST.fullmatch(bare) or _BEFORE_A_NUMBER.fullmatch(bare):
        return following[0].isupper() if following else None
    return True
