"""Files and standard input past their limits, and what fuzzing has found in them."""

import os
import subprocess
import sys
import tracemalloc
import wave
from contextlib import contextmanager
from pathlib import Path

import pytest

from helen_brain.adapters.corpus import folders
from helen_brain.adapters.personas import load_cast
from helen_brain.cli.lines import LONGEST_LINE
from helen_brain.errors import HelenError
from helen_brain.owner_files import MOST_FILES, shipped
from helen_brain.settings import Settings, load_settings
from helen_brain.skills.commands.io.catalogue import load_catalogue
from helen_brain.skills.commands.sentences import Finished, outcome_of
from helen_brain.speech.audio_file import read_recording
from helen_brain.speech.utterance import LONGEST_SECONDS
from support.brains import helen
from support.catalogues import entry
from support.notes import write

LOADERS = {
    "helen.toml": load_settings,
    "personas/own.toml": lambda home: load_cast(home, Settings()),
    "catalogue/own.toml": lambda home: load_catalogue(home.root),
}


@contextmanager
def refused_in_little_memory(match):
    tracemalloc.start()
    try:
        with pytest.raises(HelenError, match=match):
            yield
        assert tracemalloc.get_traced_memory()[1] < 30 * 2**20
    finally:
        tracemalloc.stop()


def fault_in(home, name, content):
    write(home.root / name, content)
    with pytest.raises(HelenError) as caught:
        LOADERS[name](home)
    (line,) = str(caught.value).splitlines()
    assert name in line
    assert len(line) < 5000
    return line


@pytest.mark.parametrize("name", LOADERS)
def test_a_huge_file_is_refused_unread(home, name):
    os.truncate(write(home.root / name, ""), 2**30)
    with refused_in_little_memory("over the limit of 1 MiB"):
        LOADERS[name](home)


@pytest.mark.parametrize("name", LOADERS)
@pytest.mark.parametrize(
    ("content", "fault"),
    [
        ("a = " + "[" * 5000, "nested more than"),
        ("a" + ".a" * 100_000 + " = 1", "nested more than"),
        ("a = " + "9" * 5000, "not valid TOML"),
        ('"\\n" = 1', r"Unknown key '\n'"),
        (f"{'k' * 9000} = 1", "remove it"),
        ("".join(f"key{number} = 1\n" for number in range(500)), "more faults"),
    ],
    ids=["brackets", "dots", "number", "line break", "long key", "many keys"],
)
def test_any_fault_is_one_short_line(home, name, content, fault):
    assert fault in fault_in(home, name, content)


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        ('[corpus]\nlab = "~nobody-here/a"', "home of no user"),
        ('[model]\nheavy = "~nobody-here/a"', "home of no user"),
        ('[house]\nurl = "http://h"\ntoken_file = "\\u0000"', "null character"),
        ('[rooms.hall]\nquiet_hours = ["22:00Z", "07:00"]', "with no zone"),
        ("[rooms.hall]\nquiet_hours = [22, 7]", "with no zone"),
        ("ring_seconds = 99999999999999999999", "less than or equal"),
        ("stall_seconds = inf", "less than or equal"),
        ("keep_history_days = 9999999", "less than or equal"),
        ('[speech]\nrecognizer = "tcp://h:99999"', "is not an address"),
    ],
)
def test_a_setting_that_could_not_be_used_is_refused_at_once(home, content, fault):
    assert fault in fault_in(home, "helen.toml", content)


@pytest.mark.parametrize(
    ("change", "fault"),
    [(('name = "Mike"', 'name = "_"'), "nothing to say aloud"), (('voice = "', 'voice = "~no-'), "home of no user")],
)
def test_a_persona_that_could_not_be_used_is_refused_at_once(home, change, fault):
    mike = (shipped("personas") / "mike.toml").read_text()
    assert fault in fault_in(home, "personas/own.toml", mike.replace(*change))


def test_an_entry_that_clashes_in_every_phrasing_is_one_short_line(home):
    copy = (shipped("catalogue") / "internet.toml").read_text().replace('key = "internet"', "")
    assert "more faults" in fault_in(home, "catalogue/own.toml", copy)


def test_a_pipe_is_not_waited_on(home):
    home.settings.unlink()
    os.mkfifo(home.settings)
    with pytest.raises(HelenError, match="is a pipe"):
        load_settings(home)


def test_too_many_files_are_refused(home):
    for number in range(MOST_FILES + 1):
        write(home.root / f"catalogue/{number}.toml", "")
    with pytest.raises(HelenError, match=f"the limit is {MOST_FILES:,}"):
        load_catalogue(home.root)


def test_too_many_notes_are_reported_and_other_slices_are_read(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "MOST_NOTES", 2)
    for name in ("lab/a", "lab/b", "lab/c", "life/a", "life/b"):
        write(tmp_path / f"{name}.md", "A note.")
    found = list(folders.Folders({"lab": [Path("lab")], "life": [Path("life")]}, tmp_path).scan())
    assert [item.slice for item in found if isinstance(item, folders.NoteFile)] == ["lab", "lab", "life", "life"]
    assert [item.source for item in found if isinstance(item, folders.Skipped)] == ["lab"]


def recording(path, rate, samples):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(bytes(2 * samples))
    return path


def test_a_recording_is_taken_up_to_the_limit(tmp_path):
    assert len(read_recording(recording(tmp_path / "a.wav", 8000, 8000 * LONGEST_SECONDS))) == 32000 * LONGEST_SECONDS
    for rate, samples in ((8000, 8000 * (LONGEST_SECONDS + 1)), (1, 50_000)):
        with refused_in_little_memory(f"longer than {LONGEST_SECONDS} seconds"):
            read_recording(recording(tmp_path / "a.wav", rate, samples))


def test_an_overlong_line_is_refused_and_the_next_is_served(home):
    done = helen(home, "route", stdin=f"{'x' * 30 * LONGEST_LINE}\nwhat time is it\n", check=False)
    assert (done.returncode, done.stdout.split()[0], len(done.stdout.splitlines())) == (1, "clock", 1)
    assert done.stderr == f"error: The line is past the limit of {LONGEST_LINE:,} characters. Shorten it.\n"


@pytest.mark.slow
def test_a_short_run_of_the_fuzzer_finds_nothing(tmp_path):
    pytest.importorskip("atheris", reason="it has no wheel for this platform")
    # Through a shell, since libFuzzer's memory limit would count the peak that a child inherits from this process.
    fuzz = [sys.executable, Path(__file__).parents[1] / "benchmarks/fuzz.py", "all", "--runs", "400"]
    command = ["sh", "-c", '"$@"; exit $?', "-", *fuzz]
    done = subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONHASHSEED": "0"}, capture_output=True)
    assert (done.returncode, done.stdout) == (0, b"400 runs, 0 finds\n"), done.stderr[-2000:]


@pytest.mark.parametrize(
    ("printed", "said"),
    [
        (r'["all \ud800up"]', "all up."),
        (r'["all \u001b[2Jup"]', "all up."),
        ("[" * 700 + "]" * 700, "which fields to read out."),
    ],
    ids=["surrogate", "terminal code", "deep"],
)
def test_any_json_that_a_command_prints_makes_a_sentence(printed, said):
    assert outcome_of(entry(say={"format": "json", "done": "{0}"}), Finished(0, printed)).text.endswith(said)
