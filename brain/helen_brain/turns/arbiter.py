"""Chooses the nearer room when several hear one wake word. It decides while the request is still being spoken."""

import asyncio
import math
from contextlib import suppress
from dataclasses import dataclass, field

from rapidfuzz.fuzz import ratio

from helen_brain.language.words import plain
from helen_brain.speech.same_voice import same_voice
from helen_brain.speech.utterance import Utterance

_TOGETHER_SECONDS = 1.0
_KEPT_SECONDS = 130
_CLEARLY_NEARER_DB = 3
_SAME_WORDS = 82


@dataclass(eq=False)
class Claim:
    satellite: str
    utterance: Utterance
    level_db: float | None
    at: float = field(default_factory=lambda: asyncio.get_running_loop().time())
    words: str = ""
    is_heard: asyncio.Event = field(default_factory=asyncio.Event)
    has_answered: bool = False
    ended: float = math.inf

    def overlaps(self, later: "Claim") -> bool:
        """Whether both could be one utterance. A claim that ended without a turn no longer counts."""
        is_live = self.ended > later.at if self.has_answered else self.ended == math.inf
        return is_live and self.satellite != later.satellite and abs(self.at - later.at) <= _TOGETHER_SECONDS

    def end(self) -> None:
        self.ended = min(self.ended, asyncio.get_running_loop().time())
        self.is_heard.set()

    def lead_over(self, other: "Claim") -> float:
        """In decibels. Stock satellites report no level, so then the audio's own is compared."""
        if self.level_db is not None and other.level_db is not None:
            return self.level_db - other.level_db
        return self._loudness() - other._loudness()

    def _loudness(self) -> float:
        speech = self.utterance.speech()
        return self.utterance.level(speech) if speech else 0


class Arbiter:
    def __init__(self) -> None:
        self._claims: list[Claim] = []

    def claim(self, satellite: str, utterance: Utterance, level_db: float | None) -> Claim:
        claim = Claim(satellite, utterance, level_db)
        self._claims = [other for other in self._claims[-200:] if claim.at - other.at < _KEPT_SECONDS] + [claim]
        return claim

    def is_beaten(self, claim: Claim) -> bool:
        """By a clearly nearer room that hears the same person. This needs no words, so it saves transcribing them."""
        return any(abs(rival.lead_over(claim)) >= _CLEARLY_NEARER_DB for rival in self._ahead_of(claim))

    def is_nearest(self, claim: Claim) -> bool:
        return not self._ahead_of(claim)

    async def award(self, claim: Claim, words: str) -> bool:
        """Whether this room answers. The nearest never waits; a close second waits to compare words with it."""
        claim.words = plain(words)
        claim.is_heard.set()
        if not self.is_beaten(claim):
            for rival in self._ahead_of(claim):
                with suppress(TimeoutError):
                    await asyncio.wait_for(rival.is_heard.wait(), 3)
        same = any(ratio(rival.words, claim.words) >= _SAME_WORDS for rival in self._ahead_of(claim))
        claim.has_answered = not same and not self.is_beaten(claim)
        claim.end()
        return claim.has_answered

    def _ahead_of(self, claim: Claim) -> list[Claim]:
        return [
            rival
            for rival in self._claims
            if rival.overlaps(claim)
            and (rival.has_answered or (rival.lead_over(claim), claim.at) > (0, rival.at))
            and same_voice(rival.utterance.after_wake_word(), claim.utterance.after_wake_word())
        ]
