"""Whether a satellite that has just started pauses its first reply for its own voice.

    python benchmarks/cold_starts.py [--starts 20]

Each start is a new satellite process on new PulseAudio devices, whose microphone hears the speaker. The brain is real.
Nobody speaks over the reply, so whatever the brain is then asked to hear is the satellite's own voice.
"""

import argparse
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

import numpy as np
from pulse_rig import MissError, Onlooker, woken
from rig import AUDIBLE, SETTLE_SECONDS, table

from support.brains import make_home, paired_satellite, running_brain, until_ready
from support.pulse import pulse_room
from support.voices import say

REQUESTS = ["What time is it?", "Mike, what day is it?", "Hank, what time is it in Tokyo?", "What is the date?"]
PAUSE_SECONDS = (1, 1.5)  # so that the satellite hears its chime die away with nobody speaking
QUIET_SECONDS = 3  # for the brain to judge a cut-in, and for a paused reply to resume


def first_reply(home, command, request, rng):
    """What the brain was asked to hear besides the request."""
    with pulse_room(echo=True) as room, until_ready(command, room.env, home.root / "satellite.log"):
        onlooker = Onlooker(home, room)
        onlooker.begin()
        room.speak(woken(say(request), rng, PAUSE_SECONDS))
        time.sleep(0.2)
        spoken = len(onlooker.heard())
        try:
            onlooker.answer(since=room.mark())
        except MissError:
            if len(onlooker.logged("routed", "no_turn")) < 2:
                raise
        room.wait_for_quiet(QUIET_SECONDS)
        if np.abs(onlooker.heard()[spoken:]).max() < AUDIBLE:
            raise MissError("the room: the reply had no echo")
        return [entry.get("reason", "taken for a request") for entry in onlooker.logged("routed", "no_turn")[1:]]


def main(starts, rng):
    answered = interrupted = 0
    with tempfile.TemporaryDirectory() as folder, running_brain(home := make_home(Path(folder))) as brain:
        command = paired_satellite(home, brain, "Office")
        time.sleep(SETTLE_SECONDS)
        for number, request in enumerate(islice(cycle(REQUESTS), starts), 1):
            try:
                cut_ins = first_reply(home, command, request, rng)
                print(f"{number} {request!r}: {f'INTERRUPTED {cut_ins}' if cut_ins else 'played whole'}", flush=True)
                answered, interrupted = answered + 1, interrupted + bool(cut_ins)
            except MissError as miss:
                print(f"{number} {request!r}: MISSED at {miss}", flush=True)
    table(["Cold starts", "Answered", "Self-interrupted"], [[starts, answered, interrupted]])
    return answered < starts or interrupted > 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--starts", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0, help="of the pauses around the wake word")
    given = parser.parse_args()
    sys.exit(main(given.starts, np.random.default_rng(given.seed)))
