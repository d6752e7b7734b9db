"""Every change meets the same permission, yes and audit, against the state of that moment."""

import pytest

from helen_brain.adapters.history import audit_rows
from helen_brain.core.origin import Origin
from helen_brain.skills.workspace import controls
from support.brains import helen, helen_json, make_home
from support.scripted import ask
from support.workspaces import add_change, employ, working_brain, write

FAR = '[backends.far]\nkind = "anthropic"\nmodel = "any"\n'
ELSEWHERE = {"origin": "elsewhere"}


@pytest.fixture
async def brain(tmp_path):
    async with working_brain(make_home(tmp_path, FAR)) as brain:
        await employ(brain, "ada", may=["timers", "reads"])
        yield brain


def ada(brain):
    return brain.engine.state.things.employees.get("ada")


def audit(home, kind):
    return [(row["what"], row["outcome"]) for row in audit_rows(home.journal, None) if row["kind"] == kind]


@pytest.mark.parametrize(
    ("offer", "may"), [("let Ada use the house", ("house", "reads")), ("set Ada's voice model to far", ("reads",))]
)
async def test_a_yes_restores_no_right_that_was_removed_while_it_waited(brain, offer, may):
    assert (await ask(brain, offer)).asks
    await ask(brain, "don't let Ada use timers", **ELSEWHERE)
    assert (await ask(brain, "yes")).outcome == "done"
    assert ada(brain).may == may


async def test_a_yes_reaches_neither_a_removed_employee_nor_her_namesake(brain):
    await ask(brain, "let Ada use the house")
    for words in ("remove the employee Ada", "yes", "add an employee called Ada"):
        await ask(brain, words, **ELSEWHERE)
    assert "did nothing" in (await ask(brain, "yes")).written
    assert "house" not in ada(brain).may


async def test_a_yes_brings_back_no_seat_and_sends_out_no_persona_that_has_since_been_kept_in(brain):
    await ask(brain, "add a seat called Coach for Helen")
    assert (await ask(brain, "swap Coach's model to far")).asks
    await ask(brain, "remove the seat Coach", **ELSEWHERE)
    assert (await ask(brain, "yes")).written == "That seat or that model is no longer there, so I changed nothing."
    assert "coach" not in brain.cast

    assert (await ask(brain, "swap Helen's model to far")).asks
    scope = "[scope]\nslices = []\nhistory = []\nfrontier = false"
    write(brain.home, "personas/helen.toml", f'name = "Helen"\nvoice = "v"\ndomain = "d"\nregister = "r"\n{scope}')
    await brain.reload()
    turn = await ask(brain, "yes")
    assert (turn.outcome, "now uses" in turn.written) == ("refused", False)
    assert "helen" not in brain.engine.state.things.seats


async def test_the_audit_says_what_was_asked_on_what_and_how_it_ended(home):
    add_change(home)
    write(home, "catalogue/pump.toml", 'tier = "read"\nphrasings = ["test the pond pump"]\nargv = ["false"]')
    async with working_brain(home) as brain:
        for words in ("set a pizza timer for ten minutes", "feed the ferret", "yes", "test the pond pump"):
            await ask(brain, words)
        await ask(brain, "delete all my files")
        await ask(brain, "Oran, what makes a good life?")
        await ask(brain, "cancel the pizza timer and test the pond pump")
    assert audit(home, "turn") == [
        ('Asked "set a pizza timer for ten minutes"', "done"),
        ('Asked "feed the ferret"', "proposed"),
        ('Asked "yes"', "done"),
        ('Asked "test the pond pump"', "failed"),
        ('Asked "delete all my files"', "refused"),
        ("Asked Oran a question", "answered"),
        ('Asked "cancel the pizza timer and test the pond pump"', "partly done"),
    ]
    assert audit(home, "action") == [
        ("Set the pizza timer", "done"),
        ("Run the feed command", "done"),
        ("Run the pump command", "failed"),
        ("Cancel the pizza timer", "done"),
        ("Run the pump command", "failed"),
    ]


async def test_the_audit_keeps_each_of_its_own_deletions_and_nothing_else(brain):
    for _ in range(2):
        await ask(brain, "set a timer for ten minutes")
        await brain.engine.order(controls.erase_history(), Origin("desk"))
    rows = audit_rows(brain.home.journal, None)
    assert [(row["what"], row["outcome"], row["result"], row["origin"]) for row in rows] == 2 * [
        ("Delete the history and the audit", "done", "Deleted 1 turn.", "desk")
    ]


def test_the_command_line_meets_the_gate_as_whoever_works_there(tmp_path):
    home = make_home(tmp_path, FAR)
    helen(home, "employee", "set", "ada", "--may", "reads")
    helen(home, "ask", "work as Ada")
    for command in (
        ["employee", "set", "ada", "--may", "manage"],
        ["backend", "far"],
        ["history", "--delete", "--yes"],
    ):
        done = helen(home, *command, check=False)
        assert done.returncode == 1 and "Ada isn't allowed" in done.stderr and "stop working as Ada" in done.stderr
    rows = [row for row in helen_json(home, "audit") if row["kind"] == "action"]
    assert [(row["what"], row["outcome"]) for row in rows] == [
        ("Add the employee Ada; don't let Ada run jobs or councils", "done"),
        ("Work as Ada", "done"),
        ("Let Ada change the settings; don't let Ada take readings", "refused"),
        ("Use the far backend", "refused"),
        ("Delete the history and the audit", "refused"),
    ]
