"""A brain and three satellites, each a process in a network namespace of its own. The models follow a script."""

import json
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from support.brains import BIN, make_home
from support.networks import private_network
from support.pairing import request_audio

HEAL_SECONDS = 15
ROOMS = ["kitchen", "bedroom", "study"]
FALSE_BRAIN = "The brain at 192.0.2.2 is not the one"
END = [sys.executable, "-m", "support.pairing"]


class Brain:
    def __init__(self, host, folder):
        self.host, self.home = host, make_home(folder, '[network]\nlisten = "0.0.0.0"')
        self.start()

    def start(self):
        self.process = self.host.start(*END, "brain", HELEN_HOME=str(self.home.root))

    def helen(self, *arguments):
        printed = self.host.run(BIN / "helen", *arguments, "--json", HELEN_HOME=str(self.home.root))
        return [json.loads(line) for line in printed.splitlines()]

    def health(self):
        return {row["name"]: row["health"] for row in self.helen("satellites")}

    def shows(self, **expected):
        deadline = time.monotonic() + HEAL_SECONDS
        while not (health := self.health()).items() >= expected.items():
            assert time.monotonic() < deadline, health


class Satellite:
    def __init__(self, host, folder, room):
        self.host, self.room, self.credential = host, room, folder / f"{room}.pem"
        self._request = folder / "request.pcm"

    def start(self, *brain, **environment):
        self.process = self.host.start(*END, "satellite", self.credential, self.room, *brain, **environment)
        return self.process

    def talks(self):
        self.process.tell(self._request)
        for event in ("Transcript", "ReplyAudio", "ReplyEnd"):
            self.process.expect(event)


def heal(*satellites):
    deadline = time.monotonic() + HEAL_SECONDS
    for satellite in satellites:
        satellite.process.expect("Linked", by=deadline)
    for satellite in satellites:
        satellite.talks()


@pytest.fixture(scope="module")
def lan(tmp_path_factory):
    """Found by zeroconf and paired by code, with somebody else's brain on the network throughout."""
    folder = tmp_path_factory.mktemp("lan")
    with private_network() as add_host:
        brain, other = Brain(add_host(1), folder / "home"), Brain(add_host(2), folder / "other")
        satellites = [Satellite(add_host(10 + index), folder, room) for index, room in enumerate(ROOMS)]
        processes = [satellite.start() for satellite in satellites]
        (folder / "request.pcm").write_bytes(request_audio())
        codes = [process.expect("Code").split()[1] for process in processes]
        for each in (brain, other):
            each.process.expect("Ready")
            each.shows(**dict.fromkeys(ROOMS, "waiting"))
        for code, process in zip(codes, processes, strict=True):
            brain.helen("satellites", "approve", code)
            process.expect("Linked")
        yield SimpleNamespace(brain=brain, other=other, satellites=satellites, add_host=add_host, folder=folder)


def test_three_satellites_find_the_brain_pair_and_talk(lan):
    for satellite in lan.satellites:
        satellite.talks()
    assert [turn["room"] for turn in lan.brain.helen("history")][-3:] == ROOMS
    assert lan.brain.health().items() >= dict.fromkeys(ROOMS, "ok").items()


def test_a_change_of_address_heals(lan):
    lan.satellites[0].host.move_to(50)
    lan.brain.host.move_to(51)
    heal(*lan.satellites)
    assert {row["name"]: row["address"] for row in lan.brain.helen("satellites")}["kitchen"] == "192.0.2.50"


@pytest.mark.slow
def test_a_partition_heals_and_a_false_brain_gets_nothing_meanwhile(lan):
    lan.brain.host.cut_off()
    for satellite in lan.satellites:
        satellite.process.expect("Unlinked")
        if not any(line.startswith(FALSE_BRAIN) for line in satellite.process.lines):
            satellite.process.expect(FALSE_BRAIN)
        satellite.process.tell(lan.folder / "request.pcm")
    assert (lan.other.health(), lan.other.helen("history")) == ({}, [])
    lan.brain.host.plug_in()
    heal(*lan.satellites)


@pytest.mark.slow
def test_a_satellite_loses_power_and_comes_back(lan):
    kitchen = lan.satellites[0]
    kitchen.host.cut_off()
    kitchen.process.kill()
    lan.brain.shows(kitchen="offline", bedroom="ok")
    kitchen.start()
    kitchen.host.plug_in()
    heal(kitchen)


def test_the_brain_restarts_while_one_satellite_is_off(lan):
    *running, study = lan.satellites
    study.process.kill()
    lan.brain.process.kill()
    lan.brain.start()
    lan.brain.process.expect("Ready")
    heal(*running)
    assert lan.brain.health()["study"] == "offline"
    study.start()
    heal(study)
    assert sum("satellite_" in line and "study" in line for line in lan.brain.process.lines) == 1


def test_an_unpaired_device_waits_and_a_revoked_one_joins_it(lan):
    porch = Satellite(lan.add_host(20), lan.folder, "porch")
    code = porch.start(lan.brain.host.address).expect("Code").split()[1]
    lan.brain.shows(porch="waiting")
    porch.process.tell(lan.folder / "request.pcm")
    assert porch.process.lines == [f"Code {code}"]
    lan.brain.helen("satellites", "approve", code)
    heal(porch)
    lan.brain.helen("satellites", "revoke", "porch")
    porch.process.expect("Unlinked", by=time.monotonic() + 2)
    assert porch.process.expect("Code") != f"Code {code}"
    lan.brain.shows(porch="waiting", kitchen="ok")
    porch.process.kill()
    assert [turn["room"] for turn in lan.brain.helen("history")].count("porch") == 1


@pytest.mark.parametrize(("number", "year"), [(30, 1970), (31, 2099)])
def test_a_satellite_with_a_wrong_clock_pairs_and_talks(lan, number, year):
    library = next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"), None)
    assert library, "Install Debian's libfaketime."
    clock = {"LD_PRELOAD": str(library), "FAKETIME": f"@{year}-01-01 00:00:30", "FAKETIME_DONT_FAKE_MONOTONIC": "1"}
    clock |= {"FAKETIME_FORCE_MONOTONIC_FIX": "0", "NO_FAKE_STAT": "1", "TZ": "UTC"}
    pi = Satellite(lan.add_host(number), lan.folder, f"pi{year}")
    assert pi.host.run(sys.executable, "-c", "import time; print(time.gmtime().tm_year)", **clock) == f"{year}\n"
    code = pi.start(**clock).expect("Code").split()[1]
    lan.brain.shows(**{pi.room: "waiting"})
    lan.brain.helen("satellites", "approve", code)
    heal(pi)
    pi.process.kill()
