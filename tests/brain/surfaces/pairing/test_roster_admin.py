"""`helen satellites`, with real links on loopback."""

import asyncio
import stat

import pytest
from wyoming.event import Event

from helen_brain.adapters.journal import read_turns
from helen_proto.framing import encode_frame
from helen_satellite import events
from support.brains import ANY_PORTS, helen, helen_json, make_home
from support.pairing import deviceless, request_audio, served_brain
from support.scripted import eventually


async def test_only_the_right_code_lets_a_waiting_satellite_in(brain, tmp_path):
    files = tmp_path / "new/real.pem", tmp_path / "new/namesake.pem"
    async with deviceless(brain.address, files[0]) as real, deviceless(brain.address, files[1]):
        code = await real.codes.get()
        assert [(row["name"], row["kind"]) for row in await brain.satellites()] == [("kitchen", "waiting")] * 2
        assert "No waiting satellite has that code" in (await brain.printed("approve", "0000-0000")).stderr
        (row,) = await brain.satellites("approve", code.lower().replace("-", ""), "--room", "Küche [red]")
        await real.next(events.Linked)
        assert (row["name"], row["room"]) == ("kitchen", "Küche [red]")
        assert (stat.S_IMODE(files[0].stat().st_mode), files[1].exists()) == (0o600, False)
        assert "Küche [red]" in (await brain.printed()).stdout


async def test_the_room_is_the_rosters_whatever_the_satellite_says(brain):
    async with brain.paired("hall") as hall, brain.paired("porch", claimed_room="hall") as porch:
        porch.say(request_audio())
        await porch.next(events.ReplyEnd)
        await brain.satellites("rename", "porch", "shed", "--room", "Garden")
        await porch.next(events.Unlinked)
        await porch.next(events.Linked)
        porch.say(request_audio())
        await porch.next(events.ReplyEnd)
        turns = list(read_turns(brain.home.journal))
        assert [turn.room for turn in turns] == ["porch", "Garden"]
        assert turns[0].origin == turns[1].origin  # so its timers still find it
        assert hall.link.up


async def test_mute_and_volume_arrive_at_once_and_outlast_a_restart(home, tmp_path):
    helen(home, "satellites", "issue", "hall", credential := tmp_path / "hall.pem")
    async with served_brain(home) as brain, deviceless(brain.address, credential) as hall:
        await hall.next(events.Linked)
        await asyncio.to_thread(helen, home, "satellites", "mute", "hall")
        assert (await hall.next(events.Linked)).muted
        turn = hall.say(request_audio())  # as one that ignores its rules would
        assert await hall.next(events.NotHandled, events.Transcript) == events.NotHandled(turn)
        await asyncio.to_thread(helen, home, "satellites", "volume", "hall", 40)
    async with served_brain(home) as brain, deviceless(brain.address, credential) as hall:
        assert await hall.next(events.Linked) == events.Linked(True, muted=True, volume=40)


async def test_health_level_and_version_are_listed_and_a_satellite_says_its_name(brain):
    async with brain.paired("hall") as hall:
        hall.link.report_level(-42)
        (row,) = await brain.satellites()
        assert (row["health"], row["level_db"], row["version"][0].isdigit()) == ("ok", -42, True)
        hall.link.report_health(False)
        assert (await brain.satellites("identify", "hall"))[0]["health"] == "deaf"
        await hall.next(events.Announcement)
        await hall.next(events.ReplyEnd)
        assert brain.hub.brain.models.synthesizer.said[-1] == "This is hall."


async def test_a_stock_satellite_in_the_settings_is_dialled_and_listed(tmp_path):
    links = []

    def introduce(reader, writer):
        links.append(writer)
        writer.write(encode_frame(Event("info", {"satellite": {"name": "old", "area": "Den", "version": "1.4"}})))

    server = await asyncio.start_server(introduce, "127.0.0.1", 0)
    address = f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
    home = make_home(tmp_path, f'{ANY_PORTS}stock_satellites = ["{address}"]')
    async with served_brain(home) as brain:
        await eventually(lambda: brain.hub.rooms)
        (row,) = await asyncio.to_thread(helen_json, home, "satellites")
        assert row.items() >= {"name": address, "room": "Den", "kind": "stock", "version": "1.4"}.items()
    for end in (server, *links):
        end.close()


@pytest.mark.parametrize(
    ("words", "remedy"),
    [
        (["issue", "HALL", "NEW"], "already named"),
        (["issue", "x" * 65, "NEW"], "1 to 64"),
        (["issue", "den", "OLD"], "new file"),
        (["revoke", "den"], "See `helen satellites`"),
        (["approve", "ABCD-EFGH"], "helen up"),
    ],
)
def test_with_no_brain_a_fault_is_one_line_and_changes_nothing(home, tmp_path, words, remedy):
    files = {"OLD": tmp_path / "old.pem", "NEW": tmp_path / "new.pem"}
    helen(home, "satellites", "issue", "hall", files["OLD"])
    before = files["OLD"].read_bytes(), (home.state / "satellites.json").read_bytes()
    (line,) = helen(home, "satellites", *(files.get(word, word) for word in words), check=False).stderr.splitlines()
    assert remedy in line
    assert (files["OLD"].read_bytes(), (home.state / "satellites.json").read_bytes()) == before
    assert not files["NEW"].exists()
    assert {stat.S_IMODE(path.stat().st_mode) for path in (files["OLD"], *home.state.iterdir())} == {0o600}
