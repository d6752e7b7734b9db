"""Requests through Helen's own satellite and PulseAudio devices with an echo: how many are answered, and how soon.

    python benchmarks/own_satellite.py RECORDINGS [--requests 200]

Piper says the wake word before each recording, and no request is tried again. A miss is printed with its
stage, and makes the exit status 1. The time is from the microphone's sound to the speaker's.
"""

import argparse
import sys
import time
from itertools import cycle, islice

import numpy as np
from pulse_rig import MissError, Onlooker, woken
from rig import AUDIBLE, RATE, SETTLE_SECONDS, demo_home, read, recordings, speech_end, spread, table
from scipy.signal import correlate

from support.brains import helen, paired_satellite, running_brain, until_ready
from support.pulse import pulse_room


def mouth_to_ear(onlooker, samples, rng):
    """The turn, and the ms to its first sound. The two recordings are lined up by their lengths as they grow."""
    room, end = onlooker.room, speech_end(samples)
    onlooker.begin()
    room.speak(woken(samples, rng))
    heard = onlooker.heard().astype(float)
    offset = np.mean([time.sleep(0.007) or room.mark() - len(onlooker.microphone) // 2 for _ in range(50)])
    spoke = correlate(heard, samples.astype(float), "valid").argmax() + end + round(offset)
    turn = onlooker.answer(since=spoke)
    return turn, np.flatnonzero(np.abs(room.played(spoke).astype(int)) > AUDIBLE)[0] * 1000 / RATE


def main(clips, requests, rng):
    with (
        demo_home("[rooms.office]\nfollow_up_seconds = 0") as home,
        running_brain(home) as brain,
        pulse_room(echo=True) as room,
        until_ready(paired_satellite(home, brain, "Office"), room.env, home.root / "satellite.log"),
    ):
        onlooker, times = Onlooker(home, room), []
        time.sleep(SETTLE_SECONDS)
        for number, clip in enumerate(islice(cycle(clips), requests), 1):
            try:
                turn, ms = mouth_to_ear(onlooker, read(clip), rng)
                print(f"{number} {clip.name}: {turn.heard!r}, {turn.branch}, {ms:.0f} ms", flush=True)
                times.append(ms)
            except MissError as miss:
                print(f"{number} {clip.name}: MISSED at {miss}", flush=True)
                room.wait_for_quiet()
            if any(turn.seconds for turn in onlooker.turns()):  # one that rang would be timed as a reply
                helen(home, "ask", "--room", "Office", "cancel all timers")
    table(["Answered", "Median ms", "90th percentile"], [[f"{len(times)}/{requests}", *spread(times or [0])]])
    return len(times) < requests


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("recordings", type=recordings)
    parser.add_argument("--requests", type=int, help="how many, if not one for each recording")
    parser.add_argument("--seed", type=int, default=0, help="of the pauses around the wake word")
    given = parser.parse_args()
    sys.exit(main(given.recordings, given.requests or len(given.recordings), np.random.default_rng(given.seed)))
