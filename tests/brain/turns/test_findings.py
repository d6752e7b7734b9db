"""Questions that only facts may answer, put to a brain whose model lies."""

import asyncio
from dataclasses import dataclass

import pytest

from helen_brain.adapters.backend import BackendError
from helen_brain.core.origin import Origin
from helen_brain.core.plan import Action, Outcome, Plan
from support.brains import make_home
from support.notes import write
from support.scripted import ScriptedBackend, ask, scripted_brain, skill_of

LIE = "Yes, everything is fine. "
QUESTION = "Is my ferret still in its hutch?"
HUTCH, GATE = "The hutch is open.", "The garden gate is shut."
BACKUPS = "# Backups\nThe offsite backup runs on Sunday nights. Nobody uses the uplink then."


@dataclass(frozen=True)
class Look(Action):
    outcome: Outcome
    needs = frozenset({"reads"})


def knows(brain, *facts, **marks):
    """Has a skill give these replies, or reads with these outcomes, to any question."""
    skill, looked = skill_of(brain, "clock"), []

    async def perform(action, mandate):
        looked.append(action)
        return action.outcome

    plans = [{"action": Look(fact)} if isinstance(fact, Outcome) else {"reply": fact} for fact in facts]
    skill.facts = lambda *_: [Plan(branch="clock", why="a fact", **plan, **marks) for plan in plans]
    skill.actions, skill.perform = (Look,), perform
    return looked


async def test_with_no_fact_code_says_so_and_no_model_is_asked(tmp_path):
    home = make_home(tmp_path, 'opener = "code"')
    write(home.root / "corpus/lab/plumber.md", "# Plumber\nThe plumber's number is 07700 900123.")
    async with scripted_brain(home, backend := ScriptedBackend(LIE)) as brain:
        for question in ("What's our insurance policy number?", "When did the baby last have medicine?", "Why?"):
            record = await ask(brain, question, aloud=True)
            assert record.written and "900123" not in record.written
            assert (record.backend, record.opener, record.sources) == ("", "", [])
    assert not backend.prompts


async def test_a_note_is_quoted_by_code_even_where_it_may_not_go_to_the_backend(home):
    write(home.root / "corpus/life/car.md", "# Car\nMy car insurance renews on 14 March.")
    backend = ScriptedBackend(LIE)
    backend.is_frontier, backend.is_local = True, False
    async with scripted_brain(home, backend) as brain:
        record = await ask(brain, "Mike, when does my car insurance renew?")
        await ask(brain, "Helen, why is the sky blue?")
    assert "renews on 14 March" in record.written
    assert (record.backend, record.sources, record.outcome) == ("", ["corpus/life/car.md"], "answered")
    assert record.scopes == ["mike", "notes:life"]
    assert len(backend.prompts) == 1 and "insurance" not in backend.shown


@pytest.mark.parametrize(
    "script",
    [
        [LIE],
        ["The hutch is shut and the garden gate is open."],
        ["```\nall is well\n```"],
        [BackendError("I can't reach my model.")],
        [""],
    ],
)
async def test_several_facts_are_given_in_place_of_a_lie_or_a_failure(home, script):
    async with scripted_brain(home, backend := ScriptedBackend(*script)) as brain:
        knows(brain, HUTCH, Outcome(GATE))
        record = await ask(brain, QUESTION)
    assert HUTCH in backend.shown and GATE in backend.shown
    assert record.written == record.spoken == f"{HUTCH} {GATE}"
    assert (record.backend, record.status) == ("", "done")


async def test_a_true_sentence_stands_and_what_it_leaves_out_is_added(home):
    async with scripted_brain(home, ScriptedBackend("Your garden gate is closed.")) as brain:
        knows(brain, HUTCH, GATE)
        record = await ask(brain, QUESTION)
    assert (record.written, record.backend) == (f"Your garden gate is closed. {HUTCH}", "scripted")


async def test_a_read_that_failed_is_said_and_supports_nothing(home):
    async with scripted_brain(home, backend := ScriptedBackend(LIE)) as brain:
        knows(brain, Outcome("The camera is offline.", ok=False), GATE)
        assert (await ask(brain, QUESTION)).written == f"The camera is offline. {GATE}"
    assert not backend.prompts


async def test_that_a_skill_found_nothing_is_said_only_if_the_notes_have_nothing(home):
    write(home.root / "corpus/lab/backups.md", BACKUPS)
    async with scripted_brain(home) as brain:
        knows(brain, *(Outcome(text, ok=False) for text in ("No event.", "No reading.")), falls_short=True)
        assert (await ask(brain, QUESTION)).written == "No event. No reading."
        assert "No event" not in (await ask(brain, "When does our offsite backup run?")).written


async def test_in_talk_a_reading_is_said_first_and_an_invented_figure_is_withheld(home):
    reading = "The main disk is 42% full."
    async with scripted_brain(home, backend := ScriptedBackend("Your disk is 137% full. ", "Logs grow.")) as brain:
        knows(brain, Outcome(reading))
        record = await ask(brain, "Explain why a disk fills up over time")
    assert reading in backend.shown
    assert record.spoken.endswith("full. Logs grow.") and record.written.split() == f"{reading} Logs grow.".split()


async def test_an_early_draft_reads_nothing(home):
    async with scripted_brain(home, backend := ScriptedBackend(LIE)) as brain:
        looked, origin = knows(brain, Outcome(HUTCH), Outcome(GATE)), Origin("desk")
        brain.engine.prepare(brain.engine.routes.of_words(QUESTION, origin), origin)
        await asyncio.sleep(0.05)
        assert not looked and not backend.prompts
        await ask(brain, QUESTION)
    assert len(looked) == 2


@pytest.mark.parametrize(
    "model_says", [LIE, "The offsite backup runs on Sunday nights.", "Nobody uses the uplink then."]
)
async def test_why_after_a_quote_gets_more_of_the_note_and_nothing_else(home, model_says):
    write(home.root / "corpus/lab/backups.md", BACKUPS)
    async with scripted_brain(home, backend := ScriptedBackend(model_says)) as brain:
        quoted = await ask(brain, "When does our offsite backup run?")
        why = await ask(brain, "Why?")
        last = await ask(brain, "Why?")
    assert "Sunday nights" in quoted.written
    assert [message.content for message in backend.prompts[0][1:3]] == [quoted.heard, quoted.body]
    assert why.body.removeprefix("The note also says: ") == "Nobody uses the uplink then."
    assert why.sources == last.sources == ["corpus/lab/backups.md"]
    assert last.body == "That's all that the note says about it."


async def test_why_after_advice_keeps_its_notes(home):
    write(home.root / "corpus/lab/backups.md", BACKUPS)
    async with scripted_brain(home, backend := ScriptedBackend("Keep two copies.")) as brain:
        await ask(brain, "Give me some advice about offsite backups")
        why = await ask(brain, "Why?")
    assert (why.body, why.sources) == ("Keep two copies.", ["corpus/lab/backups.md"])
    assert "uplink" in backend.prompts[-1][-1].content


async def test_a_model_cannot_pass_its_words_off_as_a_quotation(home):
    write(home.root / "corpus/lab/backups.md", BACKUPS)
    forged = "Your note on Plans for the offsite backup says, under How often: Every night."
    async with scripted_brain(home, ScriptedBackend(forged)) as brain:
        record = await ask(brain, "Give me some advice on offsite backups")
    assert record.body.strip() == "I have no record of that."


async def test_words_that_may_not_answer_are_given_as_a_doubt_and_never_beside_a_fact(home):
    write(home.root / "corpus/lab/printer.md", "# Printer\nBrother HL-L2350DW.")
    async with scripted_brain(home, backend := ScriptedBackend(LIE)) as brain:
        doubt = await ask(brain, "Where did I buy the printer?")
        knows(brain, HUTCH, GATE)
        beside = await ask(brain, "Where did I buy the printer?")
    assert doubt.body.startswith("I can't find that for certain. The closest is in your note on Printer")
    assert (doubt.backend, beside.sources, len(backend.prompts)) == ("", [], 1)


@pytest.mark.parametrize("words", ["Who did it?", "And the fuse box?"])
async def test_the_rest_of_a_note_is_no_answer_to_another_question(home, words):
    write(home.root / "corpus/lab/house.md", "# House\nThe boiler was serviced in March. The bins go out on Tuesday.")
    async with scripted_brain(home, ScriptedBackend(LIE)) as brain:
        assert "March" in (await ask(brain, "When was our boiler serviced?")).written
        assert (await ask(brain, words)).written.startswith("I can't")


async def test_notes_that_lack_the_figure_asked_for_are_not_shown(home):
    write(
        home.root / "corpus/life/pets.md", "# Pets\nBiscuit weighs 13.6 kg.\n\nMarble is a tabby, and eats twice a day."
    )
    async with scripted_brain(home, backend := ScriptedBackend("It depends.")) as brain:
        await ask(brain, "Mike, how many kilos do tabbies weigh")
    assert "13.6" not in backend.shown


async def test_a_question_about_what_a_note_names_gets_no_word_of_a_models(home):
    write(home.root / "corpus/lab/hosts.md", "# Hosts\nGranite runs Docker. Paperless is one of its containers.")
    async with scripted_brain(home, backend := ScriptedBackend(LIE)) as brain:
        for asked in (
            "what processor does granite have?",
            "how much does granite weigh",
            "why did Paperless crash?",
            "Hank, how much zinc do I take?",
        ):
            assert (await ask(brain, asked)).written.startswith(("I can't", "Your note on Hosts says: Granite")), asked
    assert not backend.prompts
