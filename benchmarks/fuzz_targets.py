"""What fuzz.py tries. A target takes any bytes, and raises if the parser has broken a promise."""

import ast
import asyncio
import re
import runpy
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from wyoming.event import Event

from helen_brain.adapters.personas import load_cast
from helen_brain.core.notes import PASSAGE_CHARACTERS, cut_note
from helen_brain.core.origin import Origin
from helen_brain.core.plan import Context
from helen_brain.errors import HelenError
from helen_brain.home import Home
from helen_brain.language.spoken import Projection, Splitter, split
from helen_brain.owner_files import read_toml, shipped, toml_files
from helen_brain.settings import Settings, load_settings
from helen_brain.skills.commands import Entry
from helen_brain.skills.commands.io.catalogue import load_catalogue
from helen_brain.skills.commands.sentences import Finished, outcome_of
from helen_brain.skills.house.jobs import Job, step_for
from helen_brain.skills.house.room_rules import rules_for
from helen_brain.skills.house.steps import Cannot
from helen_brain.skills.timers import Timer
from helen_brain.surfaces.rooms.events import Microphone, RunPipeline
from helen_brain.turns.router import LONGEST_TEXT, Together
from helen_proto.framing import FrameError, encode_frame, read_frame

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "tests"))
from support.routing import NOON, routed  # noqa: E402

FOLDER = TemporaryDirectory(prefix="helen-fuzz-")
LONGEST_MESSAGE = 10_000
SLOWEST_SECONDS = 0.3  # of processor time for one route, which instrumenting makes several times slower


@dataclass
class Target:
    check: Callable[[bytes], None]
    seeds: Callable[[], list[bytes]]
    odd: list[bytes]  # words and values to put among the seeds' own


def frames(data):
    """Only FrameError escapes; how the bytes arrive changes nothing; what was read can be sent on."""
    events = _read(data, len(data) or 1)
    assert repr(events) == repr(_read(data, 7)), "the size of packets changed the events"
    microphone = Microphone()
    for event in events:
        assert repr(_read(encode_frame(event), 4096)) == repr([event]), "an event changed on its way"
        with suppress(ValueError):
            RunPipeline.model_validate(event.data)
        with suppress(ValueError):
            microphone.pcm(event)


def settings(data):
    """A fault is one short line of HelenError, and settings that load can be used."""
    home = _home_with("helen.toml", data)
    if loaded := _or_refused(load_settings, home):
        _or_refused(load_cast, home, loaded)
        now = datetime.now(loaded.timezone)
        now - timedelta(days=loaded.keep_history_days or 0, seconds=loaded.ring_seconds + loaded.stall_seconds)
        loaded.profile(home)
        for room in loaded.rooms:
            rules_for(Origin("fuzz", room), loaded.rooms, ()).is_quiet(now.time())
        folders = [folder for name in loaded.corpus for folder in loaded.note_folders(home, name)]
        for path in (*folders, *([loaded.house.token_path(home)] if loaded.house else [])):
            assert b"\0" not in bytes(path), "a path that no file can have"


def persona(data):
    """As for settings, and a persona that loads takes no words that were not put to it."""
    if cast := _or_refused(load_cast, _home_with("personas/own.toml", data), Settings()):
        assert all(spelling for member in cast.values() for spelling in member.spellings), "it answers to nothing"
        for member in cast.values():
            routed(f"{member.name}, why is that?", cast=cast)


def catalogue(data):
    """As for settings, and an entry that loads can be routed to and reported on. A change always asks first."""
    home = _home_with("catalogue/own.toml", data)
    if entry := _or_refused(lambda: read_toml(home.root / "catalogue/own.toml", Entry, key="own")):
        for printed in ("", "3 of 4\nup", '{"a": [1, {"b": null}]}'):
            outcome_of(entry, Finished(0, printed))
        if loaded := _or_refused(load_catalogue, home.root):
            plan = routed(entry.phrasings[0], catalogue=loaded).plan
            assert not (entry.tier == "change" and entry.key in plan.targets and plan.action), "a change did not ask"


def output(data):
    """Whatever a command prints becomes a short sentence that can be stored."""
    text = data.decode(errors="replace")
    for entry in _reporting_entries():
        for finished in (Finished(0, text), Finished(1, errors=text)):
            assert 0 < len(outcome_of(entry, finished).text.encode()) < 10_000, "the sentence is empty or endless"


def spoken(data):
    """Chunking changes nothing, no written word is lost, and no digit or markup is left to the synthesiser."""
    text = data.decode(errors="ignore")
    pieces, splitter, size = split(text), Splitter(), len(data) % 5 + 1
    chunked = [piece for at in range(0, len(text), size) for piece in splitter.feed(text[at : at + size])]
    assert chunked + splitter.finish() == pieces, "chunking changed the pieces"
    if not re.search("[<◁]|think", text, re.IGNORECASE):
        assert "".join(piece.written for piece in pieces) == text.strip(), "written text was lost"
    projection = Projection()
    for piece in pieces:
        assert not re.search(r"[0-9*_`#<>\[\]\x00-\x1f]", piece.spoken), f"unspeakable: {piece.spoken}"
        projection.offer(piece)


def notes(data):
    """Passages are neither empty nor too long."""
    passages = cut_note(data.decode(errors="ignore"), "note")
    assert all(0 < len(passage) <= PASSAGE_CHARACTERS for passage in passages), "a passage has the wrong size"


def router(data):
    """Each line is a turn of one dialogue. Nothing escapes, and no words open a way in without a yes."""
    question = topic = None
    for line in data.decode(errors="ignore").split("\n")[:3]:
        plan = _route(line, question=question, topic=topic).plan
        question, topic = plan.question, plan.topic or topic
        plan.reply.encode()
        for part in plan.action.plans if isinstance(plan.action, Together) else [plan]:
            assert not (isinstance(part.action, Job) and _opens(part.action)), "it opens without a yes"


def long_text(data):
    """A part of the text is repeated up to each limit on length, which shows a pattern that backtracks."""
    text, cut = data[2:].decode(errors="ignore")[:80], data[:2].ljust(2)
    start = cut[0] % (len(text) + 1)
    head, unit, tail = text[:start], text[start : start + cut[1] % 12 + 1], text[start:]
    for size in (300, LONGEST_TEXT):
        stretched = head + unit * ((size - len(text)) // max(len(unit), 1)) + tail
        for work in (_route, split):
            # The second try is free of data that loads on first use.
            assert any(_seconds(work, stretched) < SLOWEST_SECONDS for _ in range(2)), f"{head!a} + {unit!a} * n"


def _opens(job):
    house = _world()["house"]
    for order in job.orders:
        for way_in in {"lock.front", "lock.back", "cover.garage", "alarm_control_panel.home"} & set(order.entity_ids):
            with suppress(Cannot):
                service = step_for(order.change, house.entities[way_in], house.states[way_in]).service
                if not re.match("lock|close|stop|alarm_arm", service):
                    return True
    return False


def _seconds(work, text):
    began = time.process_time()
    work(text)
    return time.process_time() - began


def _read(data, packet):
    async def arrive(reader):
        for at in range(0, len(data), packet):
            reader.feed_data(data[at : at + packet])
            await asyncio.sleep(0)
        reader.feed_eof()

    async def read():
        events, reader = [], asyncio.StreamReader()
        arriving = asyncio.create_task(arrive(reader))
        with suppress(FrameError):
            while event := await read_frame(reader):
                events.append(event)
        await arriving
        return events

    return _runner().run(read())


_runner = cache(asyncio.Runner)


def _home_with(name, data):
    root = Path(FOLDER.name, name.replace("/", "-"))
    (root / name).parent.mkdir(parents=True, exist_ok=True)
    (root / name).write_bytes(data)
    return Home(root)


def _or_refused(load, *arguments):
    try:
        return load(*arguments)
    except HelenError as error:
        message = str(error)
    assert len(message.splitlines()) == 1 and len(message) < LONGEST_MESSAGE, f"not one short line: {message}"
    assert FOLDER.name in message or "helen_defaults" in message, f"it names no file: {message}"
    return None


@cache
def _reporting_entries():
    says = [{}, {"done": "{count}: {lines}"}, {"format": "json", "done": "{a} and {a.0}"}]
    says += [{"format": "json", "done": "{0}"}, {"pattern": r"(?P<n>\d+)%", "done": "{n} {last_line}"}]
    return [Entry(key="a", tier="read", phrasings=["check the probe"], argv=["true"], say=say) for say in says]


@cache
def _world():
    house = runpy.run_path(ROOT / "tests/brain/skills/house/conftest.py")["make_house"]()
    common = {"origin": Origin("desk", "study"), "set_at": NOON, "due": datetime(2027, 3, 1, 12, 20, tzinfo=UTC)}
    timers = [Timer(id=name, kind="timer", name=name, seconds=1200, **common) for name in ("", "pizza")]
    return {"house": house, "timers": [*timers, Timer(id="a", kind="alarm", **common)]}


def _route(text, **memory):
    return routed(text, context=Context(now=NOON, room="study", **memory), **_world())


def _test_sentences(*patterns):
    """The tests' own strings reach most of the code."""
    trees = [ast.parse(path.read_text()) for pattern in patterns for path in sorted(ROOT.glob(f"tests/{pattern}"))]
    values = (node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant))
    return [value.encode(errors="ignore") for value in values if isinstance(value, str) and " " in value]


def _toml_examples(*pages):
    texts = [path.read_bytes() for page in pages for path in sorted(ROOT.glob(f"docs/{page}.md"))]
    return [block for text in texts for block in re.findall(rb"```toml\n(.*?)```", text, re.DOTALL)]


def _shipped(folder):
    return [path.read_bytes() for path in toml_files(shipped(folder))]


def _requests():
    return _test_sentences("brain/skills/**/test_*.py")


def _words(text):
    return [word.encode() for word in text.split()]


FRAMES = [
    encode_frame(Event("run-pipeline", {"turn": "a", "trigger": "wake", "lead_ms": 300, "level_db": 9.5, "over": "b"})),
    encode_frame(Event("audio-chunk", {"rate": 48000, "width": 2, "channels": 2}, bytes(16))),
    b'{"type": "audio-chunk", "data": {"rate": 8000, "width": 2, "channels": 1}, "payload_length": 4}\nabcd',
    b'{"type": "info", "data": {"satellite": {"name": "hall", "area": null}, "asr": [{"models": []}]}}\n',
]
SETTINGS = [
    b'timezone = "UTC"\nkeep_history_days = 9\nstall_seconds = 2.5\nring_seconds = 60',
    b'[model]\nheavy = "./model"\ncontext_tokens = 4096',
    b'[corpus]\nlab = ["wiki"]\nlife = "~/life"',
    b'[rooms.hall]\nquiet_hours = ["22:00", "07:00"]\nfollow_up_seconds = 5\npersonas = ["helen"]',
]
DEEP = "[" * 700 + "]" * 700
VALUES = _words(
    rf"""0 -1 1e400 99999999999999999999 true [] {{}} [[]] {DEEP} "" "_" "!" "\n" "\u0000" "\ud800" "~nobody-here/a"
    "{{}}" "{{0}}" "a{{99999999999999999999}}" "(" "../a" "22:00Z" "Europe" "İ" "{"x" * 900}" """
)
JSON_VALUES = [*VALUES, *_words("null NaN Infinity")]
TOML_VALUES = [*VALUES, *_words("inf nan 22:00:00 2027-01-01")]
WORDS = _words(
    f"""0 00 1 12 24 31 60 99 0.0 .5 1/0 1/2 ½ ² ٣ ① -1 1e9 2147483648 {"9" * 30} {"9" * 330} 0th 29th 24:00 9999 0000
    % ° $ £ İ ß ﷺ 。 … ' ’ - , . : ; ? ! ( ) [ ] * ` _ | # < > \\ \u200b \x00 and then not half zero million point
    february years ago minus every"""
)
TARGETS = {
    "frames": Target(frames, lambda: FRAMES, JSON_VALUES),
    "settings": Target(settings, lambda: SETTINGS + _toml_examples("*"), TOML_VALUES),
    "persona": Target(persona, lambda: _shipped("personas") + _toml_examples("personas"), TOML_VALUES),
    "catalogue": Target(catalogue, lambda: _shipped("catalogue") + _toml_examples("commands"), TOML_VALUES),
    "output": Target(output, lambda: [b'{"a": [1.5, "up", null]}', b'["a"]\n[2]', b"Disk:\n91% full"], JSON_VALUES),
    "spoken": Target(spoken, lambda: _test_sentences("brain/language/spoken/*.py"), WORDS),
    "notes": Target(notes, lambda: [path.read_bytes() for path in sorted(ROOT.glob("benchmarks/**/*.md"))], WORDS),
    "router": Target(router, _requests, WORDS),
    "long-text": Target(long_text, _requests, [*WORDS, b" ", b"\t"]),
}
TIMED = {"long-text"}
