"""The `helen` command as users run it, in a home of the test's own."""

import json
import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from itertools import count, islice
from pathlib import Path

import pytest

from helen_brain.home import Home

BIN = Path(sys.executable).parent
ANY_PORTS = "[network]\naudio_port = 0\ncontrol_port = 0\npage_port = 0\n"

# Each test process has a range of its own, below those that the system hands out.
_PORTS_PER_WORKER = 3000
_FIRST_PORT = 20000 + _PORTS_PER_WORKER * (int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:]) % 4)
_PORTS = (_FIRST_PORT + number % _PORTS_PER_WORKER for number in count(os.getpid() * 100))


def make_home(folder, settings=""):
    """`settings` is the top of helen.toml. Ports are chosen by the system unless it has a [network] table."""
    home = Home(folder)
    home.create()
    ports = "" if "[network]" in settings else ANY_PORTS
    home.settings.write_text(f'timezone = "Europe/London"\nmodels = "tiny"\n{settings}\n{ports}')
    return home


@pytest.fixture
def home(tmp_path):
    return make_home(tmp_path / "home")


def environment(home):
    return os.environ | {"HELEN_HOME": str(home.root)}


def helen(home, *arguments, stdin="", check=True):
    command = [BIN / "helen", *map(str, arguments)]
    done = subprocess.run(command, env=environment(home), input=stdin, capture_output=True, text=True, timeout=540)
    assert done.returncode == 0 or not check, done.stderr
    return done


def helen_json(home, *arguments, stdin=""):
    return [json.loads(line) for line in helen(home, *arguments, "--json", stdin=stdin).stdout.splitlines()]


def free_port():
    """One that nothing else is given before its server binds it, which may be seconds later."""
    for port in islice(_PORTS, _PORTS_PER_WORKER):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise OSError("no port is free")


@contextmanager
def until_ready(command, env, log):
    """A process that has printed its `ready` line, which is in `.ready`."""
    with (
        log.open("a") as errors,
        subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=errors, text=True) as process,
    ):
        try:
            process.ready = next((line for line in process.stdout if line.startswith("ready")), None)
            assert process.ready, log.read_text()
            yield process
        finally:
            process.terminate()


def paired_satellite(home, brain, room):
    """The command of a satellite with a credential issued ahead. `brain` is a `running_brain`."""
    credential = home.root / f"{room}.pem"
    helen(home, "satellites", "issue", room, credential, "--room", room)
    ports = ["--audio-port", str(brain.audio_port), "--control-port", str(brain.control_port)]
    return [BIN / "helen-satellite", "--brain", "127.0.0.1", "--credential", credential, *ports]


@contextmanager
def running_brain(home, *arguments):
    """`helen up`. Its log is up.log in the home."""
    with until_ready([BIN / "helen", "up", *arguments], environment(home), home.root / "up.log") as process:
        process.audio_port, process.control_port = map(int, re.search(r":(\d+) and :(\d+)", process.ready).groups())
        yield process
