"""`helen check`, without the loading of its models."""

import io
from contextlib import redirect_stdout
from unittest.mock import AsyncMock

import pytest

from helen_brain.cli.check import Checkup

MODELS = (
    "adapters.llama.LocalModel",
    "speech.whisper.Whisper",
    "speech.piper.Piper",
    "speech.wyoming_speech.WyomingSynthesizer",
)


async def checked(home):
    """Whether it passed, and what it printed."""
    with pytest.MonkeyPatch.context() as patch, redirect_stdout(io.StringIO()) as report:
        for model in MODELS:
            patch.setattr(f"helen_brain.{model}.ready", AsyncMock())
        return await Checkup(home).run(None), report.getvalue()
