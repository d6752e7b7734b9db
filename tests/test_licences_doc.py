"""Whatever Helen installs or downloads is named in docs/licences.md."""

import re
import tomllib
from pathlib import Path

from helen_brain.adapters.corpus.quoter import RANKER, VERIFIER
from helen_brain.adapters.sorting.space import ENGLISH_MODEL, MULTILINGUAL_MODEL
from helen_brain.models.profiles import PROFILES

ROOT = Path(__file__).parents[1]
NAMED = set(re.findall(r"[\w./-]+", (ROOT / "docs/licences.md").read_text(encoding="utf-8")))


def test_every_pinned_package_is_named():
    pinned = set(re.findall(r"^([\w.-]+)==", (ROOT / "requirements.txt").read_text(), re.MULTILINE))
    assert "piper-tts" in pinned
    assert pinned - NAMED == set()


def test_every_model_and_voice_is_named():
    models = {name for each in PROFILES.values() for name in (each.whisper, each.heavy, each.light, each.embedding)}
    models |= {ENGLISH_MODEL, MULTILINGUAL_MODEL, RANKER, VERIFIER}
    voices = {tomllib.loads(path.read_text(encoding="utf-8"))["voice"] for path in ROOT.glob("personas/*.toml")}
    assert {name.partition(":")[0] for name in models | voices} - NAMED == set()
