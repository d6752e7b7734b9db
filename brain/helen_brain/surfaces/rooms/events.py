"""What a satellite sends, checked before it is used."""

import numpy as np
import soxr
from pydantic import BaseModel, Field
from wyoming.event import Event

from helen_brain.turns.listening import Activation
from helen_proto.link import MICROPHONE_RATE


class RunPipeline(Activation):
    """The defaults are what a stock satellite leaves out."""

    start_stage: str = "asr"


class _Format(BaseModel):
    rate: int = Field(ge=8000, le=192_000)
    width: int = Field(ge=2, le=2)
    channels: int = Field(ge=1, le=16)


class Microphone:
    """Brings one stream of 16-bit chunks to the recogniser's rate, in mono."""

    def __init__(self) -> None:
        self._resampler: soxr.ResampleStream | None = None

    def pcm(self, chunk: Event) -> bytes:
        form, payload = _Format.model_validate(chunk.data), chunk.payload or b""
        if form.rate == MICROPHONE_RATE and form.channels == 1:
            return payload
        samples = np.frombuffer(payload, np.int16).reshape(-1, form.channels).mean(axis=1).astype(np.int16)
        self._resampler = self._resampler or soxr.ResampleStream(form.rate, MICROPHONE_RATE, 1, "int16", "LQ")
        return bytes(self._resampler.resample_chunk(samples).tobytes())
