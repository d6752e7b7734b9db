"""Revoking a token, a satellite or an employee ends what it scheduled, and says so."""

import asyncio
import uuid
from datetime import timedelta

import pytest

from helen_brain.adapters.credentials_roster import open_roster
from helen_brain.adapters.history import latest_actions
from helen_brain.adapters.journal import read_turns
from helen_brain.adapters.standing import token_credential
from helen_brain.adapters.tokens import Tokens
from helen_brain.core.origin import Origin
from helen_brain.core.plan import Later, Outcome, Plan
from helen_brain.surfaces.pairing.fleet import member_origin
from helen_brain.turns.request import Request
from support.brains import helen
from support.scripted import ScriptedBackend, ask, eventually, scripted_brain
from support.workspaces import COUNCIL, employ, states, working_brain

UNLOCK = "That cancels the command to unlock the Front Door"


def token_origin(home):
    Tokens(home).create("guest", is_owner=False)
    return Origin("api:guest", credential=token_credential(Tokens(home).named("guest")))


def satellite_origin(home):
    with open_roster(home) as roster:
        roster.issue("porch", "Porch")
        return member_origin(roster.named("porch"))


async def unlock_later(brain, origin, seconds):
    later = Later(brain.now() + timedelta(seconds=seconds), "unlock the Front Door", "unlock")
    assert (await brain.engine.order(Plan(branch="house", why="", action=later), origin)).ok


def watch_the_door(brain):
    opened = []

    async def perform(payload, origin):
        opened.append(origin.id)
        return Outcome("The Front Door is unlocked.")

    brain.house_connection.perform_stored = perform
    return opened


@pytest.mark.parametrize(
    ("admit", "command"),
    [(token_origin, ["token", "revoke", "guest"]), (satellite_origin, ["satellites", "revoke", "porch"])],
)
async def test_the_command_says_what_it_cancels_and_leaves_the_rest(home, admit, command):
    origin = admit(home)
    async with scripted_brain(home) as brain:
        await unlock_later(brain, origin, 3600)
        for text in ("set a pizza timer for an hour", "Have Hank plan my week"):
            turn = await brain.engine.submit(Request(turn=str(uuid.uuid4()), origin=origin, text=text))
            await turn.finished.wait()
        await ask(brain, "set a tea timer for an hour")
    assert f"{UNLOCK}, the pizza timer and job 1." in helen(home, *command).stdout
    async with scripted_brain(home) as brain:
        assert ([timer.name for timer in brain.scheduler.timers], states(brain, "jobs")) == (["tea"], ["cancelled"])
    last = latest_actions(home.journal, 1)[0]
    assert (last.what, last.outcome) == (f"Revoke the {command[0].removesuffix('s')} {command[2]}", "done")


@pytest.mark.parametrize("fate", ["revoked", "replaced", "unreadable", "kept"])
async def test_a_command_that_comes_due_is_checked_even_if_nobody_told_the_brain(home, fate):
    origin = token_origin(home)
    async with scripted_brain(home) as brain:
        opened = watch_the_door(brain)
        await unlock_later(brain, origin, 0.1)
        if fate in ("revoked", "replaced"):
            Tokens(home).revoke("guest")
        if fate == "replaced":
            await asyncio.sleep(1)  # a token's date is in seconds
            token_origin(home)
        if fate == "unreadable":
            (home.state / "tokens.json").write_text("{")
        brain.tasks.start(brain.scheduler.run())
        await eventually(lambda: not brain.scheduler.timers and latest_actions(home.journal, 1)[0].outcome != "sent")
        await eventually(lambda: "Run the scheduled" in latest_actions(home.journal, 1)[0].what)
        await eventually(lambda: list(read_turns(home.journal)))
    assert opened == (["api:guest"] if fate == "kept" else [])


async def test_what_a_restore_brings_back_for_a_revoked_token_ends_at_the_next_start(home):
    async with scripted_brain(home) as brain:
        await unlock_later(brain, token_origin(home), 3600)
    Tokens(home).revoke("guest")
    async with scripted_brain(home) as brain:
        assert not brain.scheduler.timers
    assert [turn.written for turn in read_turns(home.journal)] == [f"Some access has been revoked. {UNLOCK}."]


async def test_removing_an_employee_says_what_it_ends_and_a_namesake_inherits_nothing(home):
    async with working_brain(home, ScriptedBackend(asyncio.Event())) as brain:
        await employ(brain, "ada", may=["house", "timers", "delegate"])
        await ask(brain, "work as Ada")
        await unlock_later(brain, Origin("desk"), 3600)
        await ask(brain, COUNCIL)
        await ask(brain, "set a tea timer for an hour", origin="kitchen")
        await ask(brain, "remove the employee Ada", origin="kitchen")
        assert (await ask(brain, "yes", origin="kitchen")).written == f"Ada is removed. {UNLOCK} and a council."
        await employ(brain, "ada", may=["house", "timers"])
        assert [timer.name for timer in brain.scheduler.timers] == ["tea"]
