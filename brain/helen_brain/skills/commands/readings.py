"""Which live readings a model is given for a question about the lab."""

import re

from helen_brain.skills.commands import Catalogue, Entry
from helen_brain.skills.commands.vocabulary import EVERYDAY, terms, words_of

_LAB_CUES = frozenset(terms(["server", "free", "full", "down", "cpu", "gpu", "disk", "swap", "slow", "leak", "docker"]))
_LAB_WORDS = re.compile(r"\b(?:ram|usage|load average|gigabytes?|gigs?|gb|systemd|(?:much|enough|more) memory)\b")
_JOURNEY = re.compile(r"\bdriv(?:e|es|ing)\b")
_ABOUT_STORAGE = re.compile(r"\b(?:hard|space|full|fill\w*|free|server|nas|room|capacity|storage|dis[kc]s?)\b")
_ABOUT_THE_WHOLE_MACHINE = re.compile(
    r"\bhow (?:is|are) (?:the|my|our) (?:server|machine|lab|homelab|system)s?\b|\b(?:server|machine|lab|system) "
    r"(?:is |so |feels? |seems? |doing |running )*(?:slow|sluggish|ok|okay|healthy|all right|health|status)\b"
)
_VITAL_SIGNS = ("disk", "memory", "load")


def relevant_reads(text: str, catalogue: Catalogue) -> list[Entry]:
    """The reads whose subject `text` touches. "My memory is bad" and "a long drive" touch none."""
    words = words_of(text)
    if not _ABOUT_STORAGE.search(words):
        words = _JOURNEY.sub("", words)
    said = set(terms(catalogue.respell(words.split())))
    if said.isdisjoint(_LAB_CUES) and not _LAB_WORDS.search(words):
        said -= EVERYDAY
    reads = [indexed for indexed in catalogue.indexed if indexed.entry.tier == "read"]
    touched = [indexed.entry for indexed in reads if indexed.is_subject_of(said)]
    if not touched and _ABOUT_THE_WHOLE_MACHINE.search(words):
        return [indexed.entry for indexed in reads if indexed.entry.key in _VITAL_SIGNS]
    return touched
