"""Clicks, breaths, chimes and clipped syllables, heard with the demo house's names as hints. None may be a command.

    python benchmarks/noises.py RECORDINGS [--count 500]

The syllables are cut at random from the recordings.
"""

import argparse
import asyncio
from collections import Counter

import numpy as np
from rig import RATE, demo_home, read, recordings, speech_end, table
from scipy.signal import butter, sosfilt

from helen_brain.app.brain import open_brain
from helen_brain.core.origin import Origin
from helen_brain.settings import load_settings

random = np.random.default_rng(7)


def seconds(least, most):
    return np.arange(round(random.uniform(least, most) * RATE)) / RATE


def click(_):
    time = seconds(0.01, 0.15)
    return random.normal(size=len(time)) * np.exp(-time * random.uniform(30, 400))


def breath(_):
    time, low = seconds(0.2, 0.9), random.uniform(200, 1200)
    band = butter(2, [low, low * random.uniform(2, 5)], "bandpass", fs=RATE, output="sos")
    return sosfilt(band, random.normal(size=len(time))) * np.hanning(len(time))


def chime(_):
    time, pitch = seconds(0.15, 0.8), random.uniform(200, 1500)
    return sum(np.sin(2 * np.pi * pitch * k * time) / k for k in (1, 2, 3)) * np.exp(-time * random.uniform(2, 15))


def syllable(speech):
    samples, end = speech[random.integers(len(speech))]
    length = len(seconds(0.06, 0.25))
    start = random.integers(max(end - RATE, 0), end - length)
    return samples[start : start + length].astype(float)


async def run(speech, count):
    outcomes = {kind.__name__: Counter() for kind in (click, breath, chime, syllable)}
    with demo_home() as home:
        async with open_brain(home, load_settings(home)) as brain:

            def plan_for(text):
                return brain.engine.routes.of_words(text, Origin("noises", "Office")).plan

            for number in range(count):
                sound = (kind := (click, breath, chime, syllable)[number % 4])(speech)
                audio = random.normal(0, 16, 2 * RATE)
                audio[RATE // 2 : RATE // 2 + len(sound)] += (
                    sound / (np.abs(sound).max() + 1e-9) * random.uniform(2000, 25000)
                )
                text = await brain.hearing.listener(Origin("", "Office")).hear_recording(
                    audio.astype(np.int16).tobytes(), plan_for
                )
                plan = plan_for(text)
                is_command = plan.branch not in ("persona", "none")
                outcomes[kind.__name__]["command" if is_command else "words" if text else "nothing"] += 1
                if is_command:
                    print(f"{kind.__name__}: {text!r} went to {plan.branch}: {plan.why}")
    columns = ["nothing", "words", "command"]
    table(["Sound", *columns], [[name, *(counts[c] for c in columns)] for name, counts in outcomes.items()])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("recordings")
    parser.add_argument("--count", type=int, default=500)
    options = parser.parse_args()
    asyncio.run(
        run([(samples, speech_end(samples)) for samples in map(read, recordings(options.recordings))], options.count)
    )
