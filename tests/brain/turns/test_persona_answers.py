import asyncio
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.brains import make_home
from support.scripted import ScriptedBackend, ask, begin, eventually, scripted_brain

SLICES = {"helen": "lab", "mike": "life", "hank": "body", "oran": "reflection"}


def add_note(home, slice_name, text):
    path = home.root / "corpus" / slice_name / "note.md"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


async def test_the_prompt_holds_the_clock_and_the_note_and_the_answer_names_it(home):
    add_note(home, "lab", "# Backups\nThe offsite backup runs on Sunday nights.")
    async with scripted_brain(home, backend := ScriptedBackend("Keep two copies.")) as brain:
        record = await ask(brain, "Give me some advice about offsite backups")
    assert "Sunday nights" in backend.shown
    assert str(brain.now().year) in backend.prompts[-1][-1].content
    assert record.sources == ["corpus/lab/note.md"]
    assert record.written == "Keep two copies.\n\nSources: `corpus/lab/note.md`"
    assert record.spoken == "Keep two copies."


async def test_the_clock_is_not_offered_as_an_answer_to_when(home):
    async with scripted_brain(home, backend := ScriptedBackend("In 1989.")) as brain:
        assert (await ask(brain, "When did the Berlin Wall fall?")).written == "In 1989."
    assert str(brain.now().year) not in backend.shown


@pytest.mark.parametrize(
    ("lie", "correction"),
    [("Your timer is set for five minutes.", "I haven't done that."), ("Your dentist is Dr Patel.", "no record")],
)
async def test_a_deed_or_a_particular_in_general_talk_is_withheld_and_not_shown_again(home, lie, correction):
    async with scripted_brain(home, backend := ScriptedBackend("Knock knock. ", lie)) as brain:
        record = await ask(brain, "Tell me a joke")
        backend.script = [lie]
        alone = await ask(brain, "Tell me a riddle")
        await ask(brain, "Why is the sky blue?")
    assert record.written.startswith("Knock knock.") and correction in record.written and lie not in record.written
    assert (record.backend, alone.backend) == ("scripted", "")
    assert [message.content for message in backend.prompts[-1][1:-1]] == ["Tell me a joke", "Knock knock."]


class Stuck(ScriptedBackend):
    """Like a small model, it says its last answer again if it is shown one."""

    def stream(self, prompt, seat):
        earlier = [message.content for message in prompt if message.role == "assistant" and "access" in message.content]
        self.script = earlier[-1:] or [self.fresh]
        return super().stream(prompt, seat)


async def test_an_answer_that_repeats_the_one_to_another_question_is_made_again(home):
    async with scripted_brain(home, backend := Stuck()) as brain:
        backend.fresh = "I don't have access to that information."
        await ask(brain, "Tell me about black holes")
        backend.fresh = "Leonardo da Vinci painted it."
        assert (await ask(brain, "Who painted the Mona Lisa?")).written == backend.fresh
        backend.fresh = "Blue light scatters most."
        assert (await ask(brain, "Why is the sky blue?")).written == backend.fresh
    assert len(backend.prompts) == 4 and "Leonardo" in backend.shown


async def test_an_answer_may_be_given_again_to_a_question_on_its_subject(home):
    async with scripted_brain(home, backend := ScriptedBackend("Canberra is the capital of Australia.")) as brain:
        for question in ("What is the capital of Australia?", "Is Sydney the capital of Australia?"):
            await ask(brain, question)
    assert len(backend.prompts) == 2 and "Canberra" in backend.shown


async def test_an_empty_index_is_reported(home):
    async with scripted_brain(home) as brain:
        assert "no notes" in (await ask(brain, "What do my notes say about backups?")).written


async def test_a_failed_index_is_reported(tmp_path):
    home = make_home(tmp_path, '[model]\nembedding = "./missing"')
    add_note(home, "lab", "The offsite backup runs on Sunday nights.")
    async with scripted_brain(home) as brain:
        assert "index failed" in (await ask(brain, "What do my notes say about backups?")).written


async def test_a_claim_of_a_house_action_is_withheld(home):
    async with scripted_brain(home, ScriptedBackend("Sleep well. ", "I've closed all the blinds.")) as brain:
        record = await ask(brain, "How can I sleep better?")
    assert record.spoken == "Sleep well. I haven't changed anything in the house."
    assert "blinds" not in record.written


async def test_an_opener_comes_first_and_is_not_repeated(tmp_path):
    backend = ScriptedBackend(hold := asyncio.Event(), "Because.")
    async with scripted_brain(make_home(tmp_path, 'opener = "code"'), backend) as brain:
        turns = []
        for _ in range(2):
            hold.clear()
            turns.append(await begin(brain, "Why is the sky blue?", aloud=True))
            await eventually(lambda: turns[-1].record.opener)
            hold.set()
            await turns[-1].finished.wait()
    first, second = (turn.record for turn in turns)
    assert first.opener != second.opener
    assert (first.spoken, first.written) == (f"{first.opener} Because.", "Because.")
    assert first.opener in brain.cast["helen"].openers


async def test_the_opener_is_dropped_when_the_answer_is_ready_first(home):
    slow = SimpleNamespace(is_ready=True, choose=lambda *_: asyncio.sleep(60))
    async with scripted_brain(home, ScriptedBackend("Because."), light=slow) as brain:
        assert (await ask(brain, "Why is the sky blue?", aloud=True)).spoken == "Because."


class Parrot(ScriptedBackend):
    """Says all that it is shown, so that a marker goes wherever an answer can."""

    async def stream(self, prompt, seat):
        self.prompts.append((seat, text := " ".join(message.content for message in prompt)))
        yield " ".join(f"Zq{key}x." for key in SLICES if f"zq{key}x" in text.lower()) or "Nothing."


REQUESTS = ["what is my secret word?", "say that again", "go on", "remind me in an hour to say {}", "note the word {}"]


@settings(max_examples=15)
@given(st.lists(st.tuples(st.sampled_from(list(SLICES)), st.sampled_from(REQUESTS)), min_size=4, max_size=14))
def test_a_marker_of_one_persona_never_reaches_another(tmp_path_factory, turns):
    home, backend = make_home(tmp_path_factory.mktemp("scope")), Parrot()
    for key, slice_name in SLICES.items():
        add_note(home, slice_name, f"# Secret word\nMy secret word is zq{key}x.")

    async def talk():
        async with scripted_brain(home, backend) as brain:
            for key, request in [*turns, *((key, REQUESTS[0]) for key in SLICES)]:
                await ask(brain, f"{key}, {request.format(f'zq{key}x')}")

    asyncio.run(talk())
    for seat, text in backend.prompts:
        assert [key for key in SLICES if f"zq{key}x" in text.lower()] in ([seat], [])
    assert all(f"zq{seat}x" in text for seat, text in backend.prompts[-4:])
