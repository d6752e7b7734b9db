import os
import re
import socket
import subprocess

import pytest

from helen_brain.chores import gpu, internet, load, services, uptime
from helen_brain.chores.wording import size
from helen_brain.skills.commands.io.catalogue import Commands
from helen_brain.turns.figures import invents_figure
from support.catalogues import shipped_entry


async def read(key, home):
    return await Commands(home).read(shipped_entry(key))


async def test_the_disk_reading_agrees_with_df(tmp_path):
    text = (await read("disk", tmp_path)).text
    by_df = subprocess.run(["df", "--output=pcent", "/"], capture_output=True, text=True, check=True).stdout
    assert int(re.match(r"The main disk is (\d+)% full", text)[1]) == pytest.approx(int(by_df.split()[1][:-1]), abs=1)


@pytest.mark.parametrize("key", ["disk", "memory", "load"])
async def test_a_reading_is_a_figure_that_vouches_for_itself(tmp_path, key):
    outcome = await read(key, tmp_path)
    assert outcome.ok
    assert invents_figure(outcome.text, "")
    assert not invents_figure(outcome.text, outcome.text)


@pytest.mark.parametrize(("key", "words"), [("uptime", "has been up for"), ("services", "failed"), ("gpu", "GPU")])
async def test_a_read_answers_on_this_machine(tmp_path, key, words):
    assert words in (await read(key, tmp_path)).text


async def test_the_internet_is_up_only_while_its_target_answers(tmp_path, monkeypatch):
    with socket.socket() as target:
        target.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HELEN_INTERNET_TARGETS", f"127.0.0.1:{target.getsockname()[1]}")
        assert (await read("internet", tmp_path)).text.startswith("The internet looks down")
        target.listen()
        assert (await read("internet", tmp_path)).text == "The internet is up."


async def test_a_target_without_a_port_is_a_fault_and_no_outage(tmp_path, monkeypatch):
    monkeypatch.setenv("HELEN_INTERNET_TARGETS", "127.0.0.1")
    outcome = await read("internet", tmp_path)
    assert "HOST:PORT" in outcome.text
    assert not outcome.ok


def test_broken_dns_is_told_from_an_outage():
    assert "DNS" in internet.report(["reached", "unresolved"])
    assert "looks down" in internet.report(["silent", "unresolved"])


@pytest.mark.parametrize(
    ("script", "sentence"),
    [
        (
            "echo '37, 4096, 24576, 61'; echo '[N/A], [N/A], [N/A], 40'",
            "GPU 0 is 37% busy, is at 61 °C and has 20 gigabytes free of 24 gigabytes. GPU 1 is at 40 °C.",
        ),
        ("echo 'Driver mismatch'; exit 9", "The GPU check failed: Driver mismatch."),
    ],
)
async def test_nvidia_cards(tmp_path, monkeypatch, script, sentence):
    (tmp_path / "nvidia-smi").write_text(f"#!/bin/sh\n{script}\n")
    (tmp_path / "nvidia-smi").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    assert (await read("gpu", tmp_path)).text.startswith(sentence)


def test_an_amd_card(tmp_path):
    sensors = tmp_path / "card0/device/hwmon/hwmon2"
    sensors.mkdir(parents=True)
    (sensors / "temp1_input").write_text("52000\n")
    (tmp_path / "card0/device/gpu_busy_percent").write_text("8\n")
    assert gpu.report(gpu.amd_gpus(tmp_path)) == "The GPU is 8% busy and is at 52 °C."


def test_wording():
    listing = "nginx.service loaded failed failed A web server\nsrv.mount loaded failed failed /srv\n"
    assert services.report(listing) == "2 services have failed: nginx and srv.mount."
    assert services.report("") == "No services have failed."
    assert uptime.report(90_000) == "The server has been up for 1 day and 1 hour."
    assert uptime.report(59) == "The server has been up for less than a minute."
    assert load.report(4.5, 4) == "The load average is 4.5 on 4 cores, which is heavy."
    assert [size(count) for count in (0, 1024, 1.5 * 2**40)] == ["0 bytes", "1 kilobyte", "1.5 terabytes"]
