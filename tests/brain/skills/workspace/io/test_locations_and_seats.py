import shutil
from pathlib import Path

import pytest

from helen_brain.adapters.history import latest_turns
from helen_brain.adapters.journal import read_turns
from support.brains import helen, helen_json
from support.scripted import ScriptedBackend, ask, scripted_brain


async def test_a_location_has_its_own_floor_and_history_and_outlasts_a_restart(home):
    async with scripted_brain(home, backend := ScriptedBackend()) as brain:
        await ask(brain, "Hank, what is Zanzibar known for?")
        await ask(brain, "go to the backups channel")
        await ask(brain, "start a thread about the array")
        there = await ask(brain, "Hank, what is Timbuktu known for?")
        assert "Zanzibar" not in backend.shown
        await ask(brain, "let me talk to Mike")
        elsewhere = await ask(brain, "is it far?", origin="hall")
        assert (elsewhere.conversation, elsewhere.seat) == ("main", "hank")
    async with scripted_brain(home) as brain:
        record = await ask(brain, "where am I")
        assert (record.written, record.persona) == (
            'You\'re in the thread "the array", in the backups channel.',
            "mike",
        )
    assert [turn.turn for turn in latest_turns(home.journal, 9, words="known", location=there.conversation)] == [
        there.turn
    ]


async def test_an_added_seat_is_addressed_by_name_and_has_a_history_of_its_own(home):
    async with scripted_brain(home) as brain:
        await ask(brain, "Hank, what is Zanzibar known for?")
        await ask(brain, "add a seat called Coach for Hank")
        assert (await ask(brain, "Coach, what is Timbuktu known for?")).seat == "coach"
    async with scripted_brain(home, backend := ScriptedBackend()) as brain:
        assert (await ask(brain, "why is the sky blue?")).seat == "coach"
        assert ("Timbuktu" in backend.shown, "Zanzibar" in backend.shown) == (True, False)
        await ask(brain, "remove the seat Coach")
        assert (await ask(brain, "why is the sky blue?")).seat == "helen"


async def test_history_from_before_the_workspace_becomes_the_first_channel(home):
    """The file was written by the last Helen of schema 1: a timer command, the time, and a question to Hank."""
    shutil.copy(Path(__file__).with_name("schema_1.sqlite"), home.journal)
    before = list(read_turns(home.journal))
    async with scripted_brain(home, backend := ScriptedBackend()) as brain:
        assert latest_turns(home.journal, None, location="main") == before
        assert (await ask(brain, "where am I")).written == "You're in the general channel."
        assert (await ask(brain, "why is the sky blue?")).seat == "hank"
        assert "how far should I run?\nFive kilometres." in backend.shown
    assert [turn.branch for turn in before] == ["timer", "clock", "persona"]
    assert latest_turns(home.journal, None, words="kilometres") == before[2:]


async def test_go_on_with_nothing_left_is_answered_by_code(home):
    async with scripted_brain(home, backend := ScriptedBackend("Blue light scatters.")) as brain:
        await ask(brain, "why is the sky blue")
        assert (await ask(brain, "tell me more")).backend == "scripted"
        assert (await ask(brain, "go on")).written == "That was all of it."
    assert len(backend.prompts) == 2


@pytest.mark.slow
def test_the_command_line_reaches_the_workspace_and_never_says_employee_unasked(home):
    lines = "go to the backups channel\nHave Helen back up the journal\n"
    assert [turn["branch"] for turn in helen_json(home, "chat", stdin=lines)] == ["workspace"] * 2
    (where,) = helen_json(home, "route", stdin="where am I\n")
    assert (where["branch"], where["written"]) == ("workspace", "You're in the backups channel.")
    shown = helen(home, "workspace").stdout
    assert 'Job 1, "back up the journal"' in shown
    assert "employee" not in (shown + helen(home, "--help").stdout).lower()
    assert (
        "operator=owner employee=default seat=helen voice_session=- Give Helen a job: done"
        in helen(home, "audit").stdout
    )
