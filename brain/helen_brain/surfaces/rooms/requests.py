"""What a satellite sends, checked before it is used."""

import uuid
from typing import Annotated

import numpy as np
import soxr
from pydantic import BaseModel, Field, StringConstraints
from wyoming.event import Event

from helen_brain.turns.request import LONGEST_NAME
from helen_proto.link import MICROPHONE_RATE, Trigger

Name = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_NAME)]


class Summons(BaseModel):
    """The data of `run-pipeline`. The defaults are what a stock satellite leaves out."""

    turn: Name = Field(default_factory=lambda: str(uuid.uuid4()))
    start_stage: str = "asr"
    trigger: Trigger = Trigger.WAKE
    lead_ms: int = Field(default=0, ge=0, le=10_000)
    wake_word_name: Name | None = None
    level_db: float | None = Field(default=None, allow_inf_nan=False)
    over: Name | None = None
    heard_ms: int | None = Field(default=None, ge=0, le=2**31)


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
