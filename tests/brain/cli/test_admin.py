"""The commands run on a thread, against a scripted brain behind the real gRPC server."""

import asyncio
import json
import logging
import os
import signal
from types import SimpleNamespace

import grpc
import pytest
import structlog
from prometheus_client.parser import text_string_to_metric_families
from typer.testing import CliRunner

from helen_brain.adapters.telemetry import recent_log, start_logging
from helen_brain.cli.admin_commands import app
from helen_brain.cli.client import running_brain
from helen_brain.core.origin import Origin
from helen_brain.surfaces.operator_server import serve_operator
from helen_proto.operator_pb2 import LogRequest, Nothing, TurnChoice
from support.brains import make_home
from support.scripted import ScriptedBackend, ask, begin, eventually, hub_of, scripted_brain

log = structlog.get_logger()


@pytest.fixture
def helen(home):
    async def run(*arguments):
        environment = {"HELEN_HOME": str(home.root), "COLUMNS": "200"}
        return await asyncio.to_thread(CliRunner().invoke, app, arguments, env=environment)

    return run


@pytest.fixture
def logs():
    """Their sink is a file that refuses every line."""
    handlers = logging.root.handlers[:]
    start_logging(logging.INFO, os.open("/dev/full", os.O_WRONLY))
    yield
    structlog.reset_defaults()
    logging.root.handlers = handlers


@pytest.fixture
async def hub(home, logs):
    """Its model never ends an answer."""
    model = SimpleNamespace(name="some/model", device=lambda: "cuda", is_ready=False)
    backend = ScriptedBackend("One. ", asyncio.Event())
    with home.claim():
        async with (
            scripted_brain(home, backend, recognizer=model, heavy=model, light=model) as brain,
            hub_of(brain) as hub,
            serve_operator(hub, is_embedded=False),
        ):
            yield hub


def rows(result):
    assert result.exit_code == 0, result.exception
    return [json.loads(line) for line in result.stdout.splitlines()]


async def test_with_no_brain_status_exits_with_3_and_the_others_name_the_remedy(helen):
    status = await helen("status", "--json")
    assert (status.exit_code, json.loads(status.stdout)["running"]) == (3, False)
    for command in (["logs"], ["reload"], ["metrics"], ["cancel", "--all"]):
        assert "Start one with `helen up`" in str((await helen(*command)).exception)


async def test_status_shows_what_is_going_on_and_keeps_words_as_text(hub, helen):
    await ask(hub.brain, "set a pizza timer for ten minutes", room="den")
    turn = await begin(hub.brain, "Hank, why is the sky [/bold] blue \x1b[31m?", room="[red]den")
    async with hub.attach(Origin("pi", "kitchen"), send=None):
        hub.report_hearing("pi", False)
        (status,), text = rows(await helen("status", "--json")), (await helen("status")).stdout
    assert (status["floor"], status["backend"], status["house"]["state"]) == ("hank", "local", "not set up")
    assert status["models"][1] == {"role": "answers", "model": "some/model", "where": "cuda", "ready": True}
    assert [(room["room"], room["state"]) for room in status["rooms"]] == [("kitchen", "deaf")]
    assert [row["turn"] for row in status["turns"]] == [turn.id]
    assert "pizza" in status["timers"][0]["title"]
    assert all(words in text for words in ("[/bold]", "[red]den", "pizza", "deaf", turn.id))
    assert "\x1b" not in text


async def test_cancel_stops_the_turns_named_and_no_others(hub, helen):
    rooms = {"aa-1": "Den", "aa-2": "hall", "b": "shed", "c": None}
    for name, room in rooms.items():
        await begin(hub.brain, "why is the sky blue?", origin=name, room=room, turn=name)

    async def cancelled(*how):
        return [row["turn"] for row in rows(await helen("cancel", *how, "--json"))]

    for how, fault in [(["aa"], "2 running turns"), (["later"], "No running turn"), ([], "Say"), ([""], "No turn")]:
        assert fault in str((await helen("cancel", *how)).exception)
    assert "no room 'nowhere'" in str((await helen("cancel", "--room", "nowhere")).exception)
    assert await cancelled("--room", "den") == ["aa-1"]
    assert await cancelled("aa") == ["aa-2"]
    assert await cancelled("aa-2") == []
    assert await cancelled("--all") == ["b", "c"]
    assert {hub.brain.engine.find(name).record.status for name in rooms} == {"cancelled"}
    assert (await ask(hub.brain, "what time is it", turn="later")).status == "done"


async def test_logs_are_filtered_and_a_value_cannot_forge_a_line(hub, helen):
    log.warning("first", text="a\nforged\x1b[2J")
    log.info("second")
    assert [line["event"] for line in rows(await helen("logs", "--last", "2", "--json"))] == ["first", "second"]
    (line,) = (await helen("logs", "--last", "1", "--level", "warning")).stdout.splitlines()
    assert line.endswith(r'warning first text="a\nforged\u001b[2J"')


async def test_a_follower_that_falls_behind_holds_nothing_up_and_is_told(hub, home):
    client = running_brain(home)
    log.info("before")
    lines = client.admin.Logs(LogRequest(level="info", last=1, follow=True), metadata=client.metadata)
    assert "before" in (await asyncio.to_thread(next, lines)).json
    for _ in range(2500):
        log.info("flood", text="x" * 5000)
    gap = json.loads((await asyncio.to_thread(next, lines)).json)
    assert (gap["event"], gap["count"]) == ("lines_missed", 500)
    assert (await ask(hub.brain, "what time is it")).status == "done"
    assert len(recent_log.since(None, "info")[0]) == 2000
    client.close()


async def test_reload_reports_changes_and_faults_and_follows_sighup(hub, helen, home):
    make_home(home.root, "ring_seconds = 5\n[network]\npage_port = 1")
    assert "Changed: ring_seconds.\nThese changes wait for a restart: network." in (await helen("reload")).stdout
    make_home(home.root, "ring_secnds = 6")
    assert "helen.toml: Unknown key 'ring_secnds'" in str((await helen("reload")).exception)
    make_home(home.root, "ring_seconds = 7")
    signal.raise_signal(signal.SIGHUP)
    await eventually(lambda: hub.brain.settings.ring_seconds == 7)


async def test_metrics_count_each_turn_once_as_it_finally_ended(hub, helen):
    brain = hub.brain
    await ask(brain, "what time is it", room="secret")
    brain.engine.played(brain.engine.find((await ask(brain, "what time is it", aloud=True)).turn))
    brain.engine.cancel((await ask(brain, "what time is it", aloud=True)).turn, heard_ms=100)
    await begin(brain, "why is the secret sky blue?")
    text = (await helen("metrics")).stdout
    families = text_string_to_metric_families(text)
    values = {(one.name, *one.labels.values()): one.value for family in families for one in family.samples}
    assert values["helen_turns_total", "clock", "done"] == 2
    assert values["helen_turns_total", "clock", "cancelled"] == 1
    assert values["helen_stage_seconds_count", "clock", "finished"] == 3
    assert values[("helen_turns_running",)] == 1
    assert values[("helen_log_lines_dropped_total",)] > 0
    assert "secret" not in text


async def test_metrics_that_fail_break_no_reply(hub, monkeypatch):
    monkeypatch.setattr(hub.brain.metrics, "_turns", None)
    assert (await ask(hub.brain, "what time is it")).status == "done"
    assert recent_log.since(None, "error")[0][-1]["event"] == "watcher_failed"


async def test_every_call_needs_the_token(hub, home):
    client = running_brain(home)
    admin = client.admin
    calls = [
        lambda: admin.Status(Nothing()),
        lambda: admin.Reload(Nothing()),
        lambda: admin.Metrics(Nothing()),
        lambda: admin.CancelTurns(TurnChoice(all=True)),
        lambda: list(admin.Logs(LogRequest(level="info"))),
    ]
    for call in calls:
        with pytest.raises(grpc.RpcError) as refusal:
            await asyncio.to_thread(call)
        assert refusal.value.code() is grpc.StatusCode.UNAUTHENTICATED
    client.close()
