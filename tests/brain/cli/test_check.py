"""What `helen check` says of misplaced notes, rooms and the ways into the house."""

import asyncio

import pytest
from wyoming.event import Event

from helen_brain.adapters.credentials_roster import open_roster
from helen_brain.cli.check import unread_notes
from helen_brain.errors import HelenError
from helen_brain.home import Home
from helen_brain.settings import Settings, load_settings
from helen_proto.framing import encode_frame, read_frame
from support.brains import make_home
from support.checks import checked


def put(home, *names):
    for name in names:
        (path := home.root / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text("The NAS is called Boulder.")


def test_notes_outside_every_slice_are_found(tmp_path):
    home = Home(tmp_path)
    put(home, "corpus/lab/a.md", "corpus/lba/a.md", "corpus/loose.MD", "corpus/photo.png", "corpus/.git/HEAD")
    settings = Settings(corpus={"lab": ["wiki"], "lbs": ["other"]})
    assert unread_notes(home, settings, ["lab"]) == [
        "corpus/lba",
        "corpus/loose.MD",
        "corpus/photo.png",
        "corpus.lbs in helen.toml",
    ]


def test_a_folder_that_is_mapped_into_a_slice_is_read(tmp_path):
    home = Home(tmp_path)
    assert unread_notes(home, Settings(), ["lab"]) == []
    put(home, "corpus/wiki/a.md")
    assert unread_notes(home, Settings(corpus={"lab": ["corpus/wiki"]}), ["lab"]) == []


@pytest.mark.slow
async def test_the_check_names_them_and_says_where_a_remote_voice_runs(tmp_path):
    home = Home(tmp_path)
    put(home, "corpus/lba/a.md", "corpus/lab/a.doc", "corpus/lab/b.doc")
    home.settings.write_text('[model]\ndevice = "cpu"\n[speech]\nsynthesizer = "tcp://127.0.0.1:9"\n')
    is_sound, report = await checked(home)
    assert is_sound
    assert "No persona reads corpus/lba. Move the notes into a slice (" in report
    assert "corpus/lab/a.doc, corpus/lab/b.doc: .doc files are not read. If it is a note, save it as .docx." in report
    assert "Helen is en_US-ljspeech-medium on tcp://127.0.0.1:9" in report


async def test_a_table_is_matched_with_paired_and_stock_satellites(tmp_path):
    async def describe(reader, writer):
        await read_frame(reader)
        writer.write(encode_frame(Event("info", {"satellite": {"name": "Pi", "area": "Back Porch"}})))
        writer.close()

    async with await asyncio.start_server(describe, "127.0.0.1", 0) as server:
        stock = f'[network]\nstock_satellites = ["127.0.0.1:{server.sockets[0].getsockname()[1]}"]'
        home = make_home(tmp_path, f"[rooms.kids_room]\n[rooms.back_porch]\n[rooms.kid_room]\n{stock}")
        with open_roster(home) as roster:
            roster.issue("pi", "Kid's Room")
        is_sound, report = await checked(home)
    assert not is_sound
    assert "[rooms.kids_room] covers Kid's Room\n" in report
    assert "[rooms.back_porch] covers Back Porch\n" in report
    assert "FAULT  rooms: [rooms.kid_room] matches no room" in report
    is_sound, report = await checked(home)  # the stock satellite is off, and may be in that room
    assert is_sound
    assert "note   rooms: [rooms.kid_room] matches no room" in report


async def test_what_is_protected_is_listed_and_a_stray_mark_or_table_is_a_fault(home_assistant, tmp_path):
    house = f'[house]\nurl = "{home_assistant.url}"\ntoken_file = "{home_assistant.token_file}"\n'
    home = make_home(tmp_path, f'{house}protected = ["light.bed_light"]\ntrusted = ["switch.relay_1"]\n[rooms.office]')
    is_sound, report = await checked(home)
    assert is_sound, report
    for line in (
        "light.bed_light (Bed Light) is marked as protected",
        "script.party_time (Party Time) reaches light.bed_light, which is marked as protected",
        "switch.garagentor (Garagentor) is named like a way in",
        'the sentence "let the dog out" runs automation.let_the_dog_out, which reaches lock.side_door',
    ):
        assert f"protected: {line}" in report
    assert "protected: switch.relay_1" not in report
    make_home(tmp_path, f'{house}protected = ["switch.garagetor"]\n[rooms.ofice]')
    is_sound, report = await checked(home)
    assert not is_sound
    assert "'switch.garagetor', which matches nothing. Did you mean 'switch.garagentor'?" in report
    assert "FAULT  rooms: [rooms.ofice] matches no room" in report


@pytest.mark.parametrize(
    ("marks", "fault"),
    [('protected = ["Side Gate"]', "not an entity id"), ('protected = ["a.b"]\ntrusted = ["a.b"]', "both")],
)
def test_a_mark_that_cannot_hold_is_refused(tmp_path, marks, fault):
    with pytest.raises(HelenError, match=fault):
        load_settings(make_home(tmp_path, f'[house]\nurl = "http://127.0.0.1:9"\ntoken_file = "token"\n{marks}'))


async def test_assist_with_no_house_cannot_be_vouched_for(tmp_path):
    is_sound, report = await checked(make_home(tmp_path, '[assist]\nhost = "127.0.0.1"'))
    assert (is_sound, "FAULT  assist:" in report) == (False, True)
