"""Helen as users install her, outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import wave
from importlib.metadata import distribution
from pathlib import Path

import pytest

from support.brains import environment, helen
from support.voices import say

ROOT = Path(__file__).parents[2]
WITHOUT_NETWORK = [
    "unshare",
    "-rn" if os.geteuid() else "-n",
    "sh",
    "-c",
    'PATH=$PATH:/usr/sbin ip link set lo up && exec "$@"',
    "-",
]


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def lend_compiled(name, venv):
    """Building it again would take minutes, and uv's cache does not always keep the wheel."""
    (site,) = venv.glob("lib/*/site-packages")
    for file in distribution(name).files:
        (site / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file.locate(), site / file)


@pytest.fixture
def recording(tmp_path):
    with wave.open(str(tmp_path / "request.wav"), "wb") as file:
        file.setparams((1, 2, 16000, 0, "NONE", ""))
        file.writeframes(say("What is the capital of France?").tobytes())
    return tmp_path / "request.wav"


@pytest.mark.parametrize("source", ["wheel", "git"])
@pytest.mark.slow
def test_a_plain_install_hears_and_answers_without_pytorch_or_portaudio(source, tmp_path, home, recording):
    venv = tmp_path / "venv"
    run("uv", "venv", "--python", sys.executable, venv)
    lend_compiled("llama-cpp-python", venv)
    if source == "wheel":
        run("uv", "build", "--out-dir", tmp_path, ROOT)
    package = next(tmp_path.glob("*.whl")) if source == "wheel" else f"git+{ROOT.as_uri()}"
    run("uv", "pip", "install", "--python", venv, "-c", ROOT / "requirements.txt", package, cwd=tmp_path)
    installed = {entry["name"] for entry in json.loads(run("uv", "pip", "list", "--python", venv, "--format", "json"))}
    assert "helen" in installed
    assert not installed & {"torch", "pyaudio"}
    turn = run(venv / "bin/helen", "ask", "--json", "--audio", recording, env=environment(home), cwd=tmp_path)
    turn = json.loads(turn)
    assert ("capital of France" in turn["heard"], turn["status"], "SmolLM2" in turn["backend"]) == (True, "done", True)


@pytest.mark.slow
def test_with_the_models_cached_no_network_is_needed(home):
    helen(home, "check")
    report = run(*WITHOUT_NETWORK, Path(sys.executable).with_name("helen"), "check", env=environment(home))
    assert "whisper-small on" in report
