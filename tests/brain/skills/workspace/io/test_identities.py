"""The operator, the employee, the seat and the voice session: ending or changing one leaves the others."""

import asyncio

import pytest

from helen_brain.adapters.history import audit_rows
from helen_brain.core.things import Actor
from helen_brain.errors import HelenError
from helen_brain.turns.gate import TOKEN_SECONDS, Gate, NotPermittedError
from support.brains import make_home
from support.calls import Call
from support.scripted import ScriptedBackend, ask, eventually
from support.workspaces import COUNCIL, add_change, dismiss, employ, model_turns, states, until, working_brain

TIMERS = frozenset({"timers"})


@pytest.fixture
async def office(tmp_path):
    """Ada is on a call with a job and a council, and the household has a job. All wait for `gate`."""
    table = '[backends.{}]\nkind = "openai-compatible"\nmodel = "any"\nurl = "http://127.0.0.1:9"\n'
    home, gate = make_home(tmp_path, table.format("quick") + table.format("deep")), asyncio.Event()
    backends = {name: ScriptedBackend(gate, f"From {name}.") for name in ("local", "quick", "deep")}
    for name, backend in backends.items():
        backend.name, backend.is_local = name, False
    async with working_brain(home, backends["local"]) as brain:
        brain.models.backend = lambda settings: backends[settings.backend]
        settings = {"may": ["timers", "delegate"], "voice_model": "quick", "working_model": "deep", "voice": "adas"}
        await employ(brain, "ada", **settings)
        brain.gate, brain.backends, brain.call = gate, backends, Call(brain, employee="ada")
        brain.call.may_finish.set()
        await brain.call.say("Have Hank plan my week")
        await ask(brain, "Have Hank plan my month")
        await brain.call.say(COUNCIL)
        await eventually(lambda: (backends["deep"].streams_open, backends["local"].streams_open) == (2, 1))
        yield brain


def who(brain):
    shown = brain.workspace.as_json()
    jobs = [Actor(job["operator"], job["employee"], job["seat"], job["voice_session"]) for job in shown["jobs"]]
    return {"jobs": jobs, "sessions": dict(brain.workspace.sessions.open)} | {
        kind: shown[kind] for kind in ("seats", "employees", "locations")
    }


async def test_cancelling_a_voice_session_leaves_the_others_and_their_work(office):
    before = who(office)
    for turn in office.engine.live_turns():
        if turn.record.conversation in office.engine.state.things.jobs:
            office.engine.cancel(turn.id)  # as `helen cancel --all` would
    office.call.hang_up()
    office.gate.set()
    await until(office, "jobs", "done", "done")
    await until(office, "councils", "done")
    assert who(office) == before | {"sessions": {}}
    assert office.call.played == []


async def test_swapping_a_seat_leaves_the_others_and_their_work_and_keeps_its_history(office):
    before = who(office)
    await ask(office, "swap Hank's model to quick")
    office.gate.set()
    await until(office, "jobs", "done", "done")
    await until(office, "councils", "done")
    assert who(office) | {"seats": None} == before | {"seats": None}
    spoke = [(turn.record.seat, turn.record.backend) for turn in office.call.played]
    assert spoke[:2] == [("mike", "deep"), ("hank", "quick")]
    await ask(office, "Hank, how far should I run?")
    await ask(office, "swap Hank's model to local")
    assert (await ask(office, "how fast do people usually run?")).backend == "local"
    assert "how far should I run?\nFrom quick." in office.backends["local"].shown


async def test_removing_an_employee_stops_its_tokens_and_work_and_nothing_else(office):
    before, gate = who(office), office.engine.responder.gate
    adas, households = gate.mint("ada", TIMERS), gate.mint("default", TIMERS)
    assert (await ask(office, "remove the employee Ada")).asks
    await ask(office, "yes")
    await employ(office, "ada", may=["timers"])  # a namesake inherits no token
    with pytest.raises(NotPermittedError):
        gate.redeem(adas, TIMERS)
    await dismiss(office, "ada")
    gate.redeem(households, TIMERS)
    with pytest.raises(HelenError, match="no employee 'ada'"):
        await office.call.say("set a timer for ten minutes")
    await eventually(lambda: not office.backends["deep"].streams_open)
    office.gate.set()
    await until(office, "jobs", "cancelled", "done")
    assert states(office, "councils") == ["cancelled"]
    assert who(office) == before | {"employees": []}


async def test_an_employee_has_its_own_models_voice_and_permissions_and_the_audit_names_all_four(office):
    office.gate.set()
    await until(office, "jobs", "done", "done")
    await until(office, "councils", "done")
    call = office.call
    await call.say("leave the thread")
    live = await call.say("Helen, why is the sky blue?")
    assert (live.backend, office.engine.find(live.turn).voice) == ("quick", "adas")
    work = {(turn.employee, turn.backend) for turn in model_turns(office.home) if turn.branch == "workspace"}
    assert work == {("ada", "deep"), ("default", "local")}
    assert (await call.say("back up the journal")).written == "Ada isn't allowed to run commands that change things."
    await call.say("set a timer for ten minutes")
    rows = {row["kind"]: row for row in audit_rows(office.home.journal, None)}
    for row in rows["turn"], rows["action"]:
        assert (row["operator"], row["employee"], row["seat"], row["voice_session"]) == (
            "owner",
            "ada",
            "helen",
            call.session,
        )
    assert (rows["action"]["scope"], rows["action"]["outcome"], len(rows["action"]["token"])) == ("timers", "done", 8)


async def test_a_permission_that_is_taken_away_stops_a_proposal_that_was_waiting(home):
    runs = add_change(home)
    async with working_brain(home) as brain:
        await employ(brain, "ada", may=["changes"])
        await ask(brain, "work as Ada")
        assert (await ask(brain, "feed the ferret")).asks
        await employ(brain, "ada", may=[])
        assert "isn't allowed" in (await ask(brain, "yes")).written
    assert runs() == 0


async def test_a_token_serves_once_briefly_and_for_its_scope(home):
    now = 0
    async with working_brain(home) as brain:
        gate = Gate(brain.engine.state, brain.journal, lambda _: False, lambda: now)
        used, narrow, late = (gate.mint("default", TIMERS) for _ in range(3))
        gate.redeem(used, TIMERS)
        for token, scope in (used, TIMERS), (narrow, TIMERS | {"house"}):
            with pytest.raises(NotPermittedError):
                gate.redeem(token, scope)
        now = TOKEN_SECONDS + 1
        with pytest.raises(NotPermittedError):
            gate.redeem(late, TIMERS)
