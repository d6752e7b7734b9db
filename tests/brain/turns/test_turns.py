import asyncio
import sqlite3

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helen_brain.adapters.backend import BackendError
from helen_brain.adapters.journal import JournalError, read_turns
from helen_brain.core.origin import Origin
from helen_brain.core.plan import Outcome
from helen_brain.core.prompt import CUT_OFF
from helen_brain.errors import HelenError
from support.brains import make_home
from support.scripted import ScriptedBackend, ask, begin, eventually, scripted_brain, skill_of

TALK = "tell me about the planets"


async def test_a_repeated_id_is_the_same_turn_even_after_a_restart(home):
    async with scripted_brain(home) as brain:
        first, again = await asyncio.gather(*(ask(brain, "set a timer for ten minutes", turn="a") for _ in range(2)))
        assert first is again
    async with scripted_brain(home) as brain:
        assert (await ask(brain, "set a timer for ten minutes", turn="a")).written == first.written
        assert len(brain.scheduler.timers) == 1
        with pytest.raises(HelenError, match="another origin"):
            await ask(brain, "hello", turn="a", origin="elsewhere")
    assert [turn.turn for turn in read_turns(home.journal)] == ["a"]


async def test_the_floor_outlasts_code_branches_and_a_restart(home):
    async with scripted_brain(home) as brain:
        said = ["Hank, what about Thursday?", "what time is it", "I told Mike"]
        assert [(await ask(brain, text)).persona for text in said] == ["hank"] * 3
    async with scripted_brain(home) as brain:
        assert (await ask(brain, "and Friday?", origin="kitchen")).persona == "hank"


async def test_three_sentences_are_spoken_all_are_written_and_go_on_gives_more(home):
    async with scripted_brain(home) as brain:
        answer = await ask(brain, TALK)
        assert (answer.written, answer.spoken) == ("One. Two. Three. Four. Five. Six.", "One. Two. Three.")
        assert (await ask(brain, "say that again")).spoken == "One. Two. Three."
        await ask(brain, "what time is it")
        assert (await ask(brain, "go on")).spoken == "Four. Five. Six."


async def test_speech_ends_while_the_writing_goes_on(home):
    hold = asyncio.Event()
    async with scripted_brain(home, ScriptedBackend("One. Two. Three. Four. Five", hold, ".")) as brain:
        turn = await begin(brain, TALK)
        assert [words async for words in turn.spoken()] == ["One.", "Two.", "Three."]
        assert turn.record.status == "running"
        hold.set()
        await turn.finished.wait()
        assert turn.record.written.endswith("Five.")


async def test_a_cancel_stops_that_turn_once_and_no_other(home):
    backend = ScriptedBackend("One. Two", hold := asyncio.Event(), ".")
    async with scripted_brain(home, backend) as brain:
        mine, other = await begin(brain, TALK), await begin(brain, TALK, origin="hall")
        await eventually(lambda: mine.record.written)
        assert not brain.engine.cancel(mine.id, by="hall")
        assert [brain.engine.cancel(mine.id, by="desk") for _ in range(2)] == [True, False]
        await mine.finished.wait()
        await eventually(lambda: backend.streams_open == 1)
        hold.set()
        await other.finished.wait()
        assert not brain.engine.cancel(other.id)
    assert [(t.status, t.written) for t in read_turns(home.journal)] == [("cancelled", "One."), ("done", "One. Two.")]


async def test_a_cancel_that_overtakes_its_turn_keeps_it_from_acting(home):
    async with scripted_brain(home) as brain:
        brain.engine.cancel("early", by="desk")
        record = await ask(brain, "Hank, set a timer for ten minutes", turn="early")
        assert (record.status, record.persona, list(brain.scheduler.timers)) == ("cancelled", "helen", [])


async def test_an_action_already_sent_finishes_once_and_is_recorded(home):
    sent, done = [], asyncio.Event()

    async def slow(action, origin):
        sent.append(action)
        await done.wait()
        return Outcome("It is done.")

    async with scripted_brain(home) as brain:
        skill_of(brain, "timer").performer = slow
        turn = await begin(brain, "set a timer for ten minutes", aloud=True)
        await eventually(lambda: sent)
        brain.engine.cancel(turn.id, heard_ms=0)
        done.set()
    (record,) = read_turns(home.journal)
    assert (len(sent), record.status, record.written, record.spoken) == (1, "cancelled", "It is done.", "")


async def test_the_model_sees_only_what_was_heard_marked_as_cut_off(home):
    async with scripted_brain(home, backend := ScriptedBackend()) as brain:
        turn = await begin(brain, TALK, aloud=True)
        async for words in turn.spoken():
            turn.voiced(words, 1000)
        brain.engine.cancel(turn.id, heard_ms=2000)
        await ask(brain, "why?")
    assert [message.content for message in backend.prompts[-1][1:3]] == [TALK, "One. Two."]
    assert backend.prompts[-1][3].content.startswith(CUT_OFF)


@pytest.mark.looptime
async def test_a_stalled_model_is_reported_and_the_next_turn_works(home):
    backend = ScriptedBackend("It began", asyncio.Event())
    async with scripted_brain(home, backend) as brain:
        # Virtual time would not wait for their thread.
        brain.corpus.search = brain.corpus.quote = lambda *_: asyncio.sleep(0, [])
        stalled = await ask(brain, TALK)
        assert stalled.status == "failed"
        assert "having trouble" in stalled.spoken
        backend.script = ["Because."]
        assert (await ask(brain, TALK)).written == "Because."


async def test_a_backend_fault_is_said_in_words(home):
    async with scripted_brain(home, ScriptedBackend(BackendError("The server is down."))) as brain:
        record = await ask(brain, TALK)
        assert (record.status, record.spoken) == ("failed", "The server is down.")


async def test_a_journal_that_cannot_be_written_stops_the_action(home):
    async with scripted_brain(home) as brain:
        brain.journal._db.execute("PRAGMA query_only = ON")
        record = await ask(brain, "set a timer for ten minutes")
        assert (record.status, list(brain.scheduler.timers)) == ("failed", [])
        assert "journal" in record.spoken
        brain.journal._db.execute("PRAGMA query_only = OFF")
        assert (await ask(brain, "what time is it")).status == "done"


async def test_a_journal_from_a_newer_helen_is_left_alone(home):
    with sqlite3.connect(home.journal) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(JournalError, match="Upgrade Helen"):
        async with scripted_brain(home):
            pass


async def test_early_work_is_used_and_leaves_no_trace_when_dropped(home):
    async with scripted_brain(home, backend := ScriptedBackend()) as brain:
        for words in ("Hank, tell me a joke", "set a timer for ten minutes", f"Hank, {TALK}"):
            brain.engine.prepare(brain.engine.routes.of_words(words, Origin("desk")), Origin("desk"))
            await asyncio.sleep(0.05)
        assert (list(read_turns(home.journal)), brain.engine.routes.floor("main"), len(backend.prompts)) == (
            [],
            "helen",
            2,
        )
        assert (await ask(brain, f"Hank, {TALK}", aloud=True)).spoken == "One. Two. Three."
        assert (len(backend.prompts), list(brain.scheduler.timers)) == (2, [])


@settings(max_examples=40)
@given(
    chunks=st.lists(st.sampled_from(["One. ", "Two", " more. ", "\n- a\n", "```\nx\n```\n", "<think>", "</think>"])),
    fault=st.sampled_from(["cancel", "crash", "none"]),
    after_steps=st.integers(0, 40),
)
def test_nothing_is_spoken_that_the_journal_does_not_already_hold(tmp_path_factory, chunks, fault, after_steps):
    home = make_home(tmp_path_factory.mktemp("written-first"))

    async def check(turn):
        async for words in turn.spoken():
            (stored,) = read_turns(home.journal)  # another connection: what a crash at this moment would leave
            assert words in stored.spoken

    async def scenario():
        script = [*chunks[:after_steps], RuntimeError("crash")] if fault == "crash" else ["Start. ", *chunks]
        async with scripted_brain(home, ScriptedBackend(*script)) as brain:
            turn = await begin(brain, TALK, aloud=True)
            checking = asyncio.create_task(check(turn))
            for _ in range(after_steps):
                await asyncio.sleep(0.0002)
            if fault == "cancel":
                brain.engine.cancel(turn.id)
            await checking
            await turn.finished.wait()

    asyncio.run(scenario())
    assert next(read_turns(home.journal)).status == {"cancel": "cancelled", "crash": "failed", "none": "done"}[fault]


@pytest.mark.parametrize(("between", "left"), [("what time is it", 0), ("cancel the rice timer", 1), (TALK, 1)])
async def test_it_does_not_reach_back_past_another_subject(home, between, left):
    async with scripted_brain(home) as brain:
        for text in ("set a pasta timer for ten minutes", between, "cancel it"):
            await ask(brain, text)
        assert len(brain.scheduler.timers) == left
