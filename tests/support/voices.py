"""Speech for tests, made by the same Piper voices that Helen uses."""

from functools import cache

import numpy as np
import soxr
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig


@cache
def _voice(name, language):
    path = f"en/en_US/{name}/medium/en_US-{name}-medium.onnx"
    hf_hub_download("rhasspy/piper-voices", f"{path}.json")
    voice = PiperVoice.load(hf_hub_download("rhasspy/piper-voices", path))
    voice.config.espeak_voice = language or voice.config.espeak_voice
    return voice


@cache
def say(text, voice="john", rate=16000, language=None):
    """16-bit mono samples. Piper's noise is off, so that every run hears the same audio.

    With a `language`, the English voice says that language's sounds, with a strong accent.
    """
    config = SynthesisConfig(noise_scale=0, noise_w_scale=0, volume=0.5)
    chunks = list(_voice(voice, language).synthesize(text, config))
    return soxr.resample(np.concatenate([chunk.audio_int16_array for chunk in chunks]), chunks[0].sample_rate, rate)


def quiet(seconds, rate=16000):
    """A quiet room's hiss."""
    return np.random.default_rng(0).normal(0, 15, round(seconds * rate)).astype(np.int16)
