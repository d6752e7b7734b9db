import asyncio
import logging
from functools import partial

import pytest
from aiohttp import WSServerHandshakeError
from wyoming.event import Event

from helen_brain.core.origin import Origin
from helen_brain.errors import HelenError
from helen_brain.surfaces.page.guard import SIGNED_OUT
from helen_brain.surfaces.server import serve_rooms
from support.brains import helen, helen_json, make_home
from support.scripted import ScriptedBackend, ask, eventually
from support.voices import say

FOR_OWNERS = [
    "GET turns",
    "DELETE turns",
    "GET export",
    "GET overview",
    "DELETE timers/x",
    "PUT backend",
    "GET workspace",
    "GET audit",
    "PUT employees/ada",
    "DELETE employees/ada",
    "PUT councils/x/sound",
]
FOR_SCRIPTS = [
    "POST ask",
    "POST announce",
    "POST question",
    "PUT location",
    "GET rooms",
    "GET metrics",
    "GET turns/x",
    "POST turns/x/cancel",
]


async def test_every_request_needs_a_token_of_the_right_kind(site, script_token):
    for request in [*FOR_OWNERS, *FOR_SCRIPTS, "POST session", "DELETE session"]:
        for token in ("", "wrong", "é"):
            assert (await site.call(*request.split(), token=token))[0] == 401, request
    for request in FOR_OWNERS:
        assert (await site.call(*request.split(), token=script_token))[0] == 403, request
    assert (await site.call("POST", "session", token=script_token))[0] == 401


async def test_a_script_asks_and_a_repeated_id_is_the_same_turn(site, script_token):
    body = {"text": "set a timer for 5 minutes", "turn": "once", "room": "Kitchen"}
    status, first = await site.call("POST", "ask", body, script_token)
    assert (status, first["seconds"], first["room"], first["status"]) == (200, 300, "Kitchen", "done")
    assert (await site.call("POST", "ask", body, script_token))[1] == first
    assert (await site.call("GET", "turns/once", token=script_token))[1] == first
    assert len(site.brain.scheduler.timers) == 1


async def test_a_script_reaches_only_its_own_turns(home, serving, script_token):
    async with serving(home, ScriptedBackend(asyncio.Event())) as site:
        proposal = await ask(site.brain, "back up the journal", origin="page:tab")
        for body in ({"text": "yes", "answers": proposal.turn}, {"text": "yes", "tab": "tab"}):
            assert (await site.call("POST", "ask", body, script_token))[0] == 403
        assert (await site.call("GET", f"turns/{proposal.turn}", token=script_token))[0] == 404
        for turn, token, is_own in (("theirs", site.key, False), ("own", script_token, True)):
            await site.call("POST", "ask", {"text": "tell a story", "turn": turn, "room": "den", "wait": False}, token)
            assert (await site.call("POST", f"turns/{turn}/cancel", token=script_token))[1] == {"cancelled": is_own}


async def test_a_yes_button_works_once(site):
    proposal = await ask(site.brain, "back up the journal")
    body = {"text": "yes", "answers": proposal.turn, "tab": "one"}
    assert "backed up" in (await site.call("POST", "ask", body))[1]["written"]
    assert (await site.call("POST", "ask", body))[0] == 400


async def test_announcing_and_putting_a_question_to_a_room(home, serving, hearing, script_token):
    hearing["recognizer"].words = "Set a timer for five minutes."
    speech, said = say("Set a timer for five minutes.").tobytes(), []

    async def satellite(event):
        said.append(event.data.get("text"))
        if event.type == "audio-stop":
            room.handle(Event("played", event.data))
            if event.data["follow_up_ms"]:
                asyncio.get_running_loop().call_later(0.1, answer)

    def answer():
        room.handle(Event("run-pipeline", {"turn": "answer", "trigger": "follow-up"}))
        room.handle(Event("audio-chunk", {"turn": "answer", "rate": 16000, "width": 2, "channels": 1}, speech))
        room.handle(Event("audio-stop", {"turn": "answer"}))

    async with serving(home, **hearing) as site:
        call = partial(site.call, token=script_token)
        status, refusal = await call("POST", "question", {"text": "Tea?", "room": "attic"})
        assert status == 400
        assert "No satellite is connected in attic" in refusal["error"]
        async with site.hub.attach(Origin("satellite:pi", "kitchen"), satellite) as room:
            assert (await call("GET", "rooms"))[1]["rooms"][0]["state"] == "idle"
            assert await call("POST", "announce", {"text": "Dinner."}) == (200, {"rooms": ["kitchen"]})
            await eventually(lambda: "Dinner." in said)
            reply = await call("POST", "question", {"text": "Tea?", "room": "Kitchen"})
            assert reply == (200, {"answer": "Set a timer for five minutes."})
            assert not site.brain.scheduler.timers


async def test_a_paired_satellite_is_listed_though_it_has_not_come_back(serving, home, script_token):
    helen(home, "satellites", "issue", "pi", home.root / "pi.pem", "--room", "kitchen")
    async with serving(home) as site, serve_rooms(site.hub, []):
        rooms = (await site.call("GET", "rooms", token=script_token))[1]["rooms"]
    assert rooms == [{"name": "kitchen", "state": "offline", "is_quiet": False}]


@pytest.mark.parametrize(
    ("request_", "body", "status", "words"),
    [
        ("POST ask", {"text": "a" * 4001}, 400, "4000 characters"),
        ("POST ask", {"text": "a" * 70_000}, 413, "65,536 bytes"),
        ("POST ask", {"text": "?!"}, 400, "no words"),
        ("POST ask", {"text": "\ud800"}, 400, "Invalid JSON"),
        ("POST ask", {"text": "hi", "rom": "x"}, 400, "rom"),
        ("POST ask", None, 400, "Invalid JSON"),
        ("GET turns?limit=1000", None, 400, "limit"),
        (f"GET turns?search={'a' * 201}", None, 400, "limit is 200"),
        ("DELETE turns?search=x", None, 400, "no filter"),
        ("PUT backend", {"name": "missing"}, 400, "Choose local"),
        ("GET missing", None, 404, "Not Found"),
    ],
)
async def test_bad_input_is_refused_in_words(site, request_, body, status, words):
    got, reply = await site.call(*request_.split(), body)
    assert got == status
    assert words in reply["error"]


async def test_the_backend_choice_is_stored(tmp_path, serving):
    home = make_home(tmp_path, '[backends.lab]\nkind = "openai-compatible"\nmodel = "m"\nurl = "http://127.0.0.1:9"')
    async with serving(home) as site:
        await site.call("PUT", "backend", {"name": "lab"})
        assert (await site.call("GET", "overview"))[1]["backend"] == "lab"
    assert 'backend = "lab"' in home.settings.read_text()


@pytest.mark.parametrize(
    "headers",
    [{"Host": "rebound.example"}, {"Host": "localhost.example"}, {"Origin": "http://127.0.0.1:9"}, {"Origin": "null"}],
)
async def test_another_site_is_refused_even_with_a_token(site, headers):
    assert (await site.call("GET", "turns", **headers))[0] == 403
    with pytest.raises(WSServerHandshakeError, match="403"):
        await site.http.ws_connect("/api/live", headers=headers)


@pytest.mark.parametrize("path", ["/api/live", "/api/voice"])
async def test_a_socket_tells_nothing_to_a_stranger_or_a_script(site, script_token, path):
    for token in ("wrong", script_token):
        async with site.http.ws_connect(path) as socket:
            await socket.send_json({"token": token, "tab": "one"})
            assert [message async for message in socket] == []
            assert socket.close_code == SIGNED_OUT


async def test_a_malformed_voice_event_closes_only_that_socket(site):
    async with site.http.ws_connect("/api/voice") as socket:
        await socket.send_json({"token": site.key, "tab": "one"})
        assert (await socket.receive_json())["type"] == "attached"
        await socket.send_json({"type": "cancel", "data": {"turn": 5}})
        assert [message async for message in socket] == []
    await eventually(lambda: not site.hub.rooms and not site.hub.silencers)
    assert (await site.call("GET", "rooms"))[0] == 200


async def test_tokens_are_hashed_revocable_and_never_logged(site, home, caplog):
    caplog.set_level(logging.DEBUG)
    token = (await asyncio.to_thread(helen, home, "token", "create", "lights")).stdout.strip()
    assert (await site.call("GET", "rooms", token=token))[0] == 200
    assert token not in (home.state / "tokens.json").read_text()
    assert [row["name"] for row in await asyncio.to_thread(helen_json, home, "token", "list")] == ["owner", "lights"]

    reader, writer = await asyncio.open_connection("127.0.0.1", int(site.url.rpartition(":")[2]))
    writer.write(f"GET / HTTP/1.1\r\nAuthorization: Bearer {token}\0\r\n\r\n".encode())
    assert b" 400 " in await reader.readline()
    writer.close()
    assert token not in caplog.text

    await asyncio.to_thread(helen, home, "token", "revoke", "lights")
    assert (await site.call("GET", "rooms", token=token))[0] == 401


async def test_a_port_in_use_is_named(site, tmp_path, serving):
    other = make_home(tmp_path / "other", f"[network]\npage_port = {site.url.rpartition(':')[2]}")
    with pytest.raises(HelenError, match="set page_port"):
        async with serving(other):
            pass
