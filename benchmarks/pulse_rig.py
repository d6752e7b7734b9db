"""Follows a request through a real satellite from outside: by the room's sound, the brain's log and its journal."""

import json
import time

import numpy as np
from rig import AUDIBLE

from helen_brain.adapters.journal import read_turns
from helen_satellite.tones import CHIME
from support.voices import quiet, say

# Longer than the satellite itself waits for a verdict, so that a slow answer is timed and not counted as a miss.
PATIENCE_SECONDS = 20


class MissError(Exception):
    """Its text names the stage that the request reached."""


def woken(samples, rng, pause=(0, 0.6)):
    return np.r_[quiet(rng.uniform(0.05, 0.15)), say("Okay Nabu!", "bryce"), quiet(rng.uniform(*pause)), samples]


class Onlooker:
    def __init__(self, home, room):
        self.room, self.microphone = room, bytearray()
        self._home, self._log = home, home.root / "up.log"
        room.record("microphone", self.microphone)

    def begin(self):
        """Forget all that has happened so far."""
        self._logged, self.began = self._log.stat().st_size, self.room.mark()
        self.microphone.clear()

    def heard(self):
        return np.frombuffer(self.microphone[:], np.int16)

    def logged(self, *events):
        lines = self._log.read_bytes()[self._logged :].split(b"\n")[:-1]
        return [entry for line in lines if line.startswith(b"{") and (entry := json.loads(line))["event"] in events]

    def turns(self):
        routed = {entry["turn"] for entry in self.logged("routed")}
        return [turn for turn in read_turns(self._home.journal) if turn.turn in routed]

    def answer(self, since):
        """The request's turn, once its reply has been played after that mark. Raises MissError."""
        if not _comes(lambda: self.logged("routed", "no_turn")):
            chimed = self.room.played(self.began, since).any()
            raise MissError("the verdict: none came" if chimed else "the wake word: there was no chime")
        if (verdict := self.logged("routed", "no_turn")[0])["event"] == "no_turn":
            raise MissError(f"hearing: {verdict['reason']}")
        is_played = _comes(lambda: self.logged("reply_played", "cancelled"), 3 * PATIENCE_SECONDS)
        self.room.wait_for_quiet(0.2)
        turns = self.turns()
        told = [(turn.heard, turn.status, turn.written) for turn in turns]
        if [turn.status for turn in turns] != ["done"]:
            raise MissError(f"the turn: {told}")
        # A reply has more sound than a chime, which may have come late.
        if not is_played or np.count_nonzero(np.abs(self.room.played(since)) > AUDIBLE) < len(CHIME):
            raise MissError(f"the speaker, which did not play the reply: {told}")
        return turns[0]


def _comes(condition, seconds=PATIENCE_SECONDS):
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.1)
    return bool(condition())
