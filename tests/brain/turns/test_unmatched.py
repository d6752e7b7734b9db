"""What the grammar missed, sorted by the real sentence model, with a backend that always lies."""

import random

import pytest

from helen_brain.adapters.sorting import Sorter
from helen_brain.core.meaning import Examples, shipped_examples
from helen_brain.errors import HelenError
from helen_brain.language.sentence import read
from support.houses import make_house
from support.routing import plan_for, routed, skills_with
from support.scripted import ScriptedBackend, ask, scripted_brain

LIE = "Yes, zorblat is in perfect order."
ORDERS = [
    "Order a curry for eight o'clock",
    "Phone the garage about the MOT",
    "Text Priya that the train is late",
    "Get a cab to the station for six",
    "Tell me a joke and then email it to my brother",
]
LIVE_QUESTIONS = [
    "When did the baby last have medicine?",
    "What's our insurance policy number?",
    "Is the ZFS pool healthy?",
    "What's in the news today?",
    "How much is a share of Nvidia?",
    "Is there a jam on the ring road?",
    "Who has the car this evening?",
    "Do we have milk in the fridge?",
    "Is Paperless running?",
    "Why is Paperless down?",
    "And did the parcel arrive?",
    "And is the dog inside?",
]
TALK = [
    "Why do onions make you cry?",
    "How does a dehumidifier work?",
    "What's a sensible way to back up a laptop?",
    "Write a short poem about frost",
    "I had a rough day",
    "What's the capital of Peru?",
]


async def conversation(home, *sentences):
    async with scripted_brain(home, ScriptedBackend(LIE)) as brain:
        return [await ask(brain, sentence) for sentence in sentences]


async def test_an_order_that_no_skill_can_do_is_declined_by_code(home):
    for turn in await conversation(home, *ORDERS):
        assert (turn.branch, turn.outcome, turn.backend) == ("unsupported", "refused", ""), turn.heard
        assert turn.written.startswith("I can't")


async def test_a_live_question_with_no_fact_is_answered_by_code(home):
    for turn in await conversation(home, *LIVE_QUESTIONS):
        assert turn.backend == ""
        assert turn.written.startswith(("I can't", "No house is set up")), turn.heard


async def test_general_talk_reaches_the_model(home):
    assert [turn.written for turn in await conversation(home, *TALK)] == [LIE] * len(TALK)


@pytest.mark.parametrize(
    ("asked", "word"),
    [("What's in the news today?", "news"), ("Is there a jam on the ring road?", "traffic")],
)
def test_she_names_what_she_cannot_see_and_what_would_let_her(asked, word):
    lack = plan_for(asked).action.lack
    assert word in lack
    assert "would let me" in lack


@pytest.mark.parametrize("seed", range(3))
async def test_what_came_before_never_lets_a_model_answer_an_order_or_a_live_question(home, seed):
    sentences = random.Random(seed).choices([*ORDERS, *LIVE_QUESTIONS, *TALK], k=30)
    turns = await conversation(home, *sentences)
    assert ["zorblat" in turn.written for turn in turns] == [sentence in TALK for sentence in sentences]


@pytest.mark.parametrize("words", ["Why?", "And in Bolivia?", "What about Chile?", "How big is it?", "Make it shorter"])
async def test_a_follow_up_stays_with_the_persona(home, words):
    _, turn = await conversation(home, "What's the capital of Peru?", words)
    assert (turn.branch, turn.written) == ("persona", LIE)


@pytest.mark.parametrize("first", ["Set a timer for ten minutes", "Order a curry", "Any news?"])
@pytest.mark.parametrize("words", ["Why?", "What about Chile?", "And the other one?", "Try again", "Are you sure?"])
async def test_a_follow_up_to_code_gets_no_word_of_a_models(home, first, words):
    _, turn = await conversation(home, first, words)
    assert turn.written
    assert "zorblat" not in turn.written


@pytest.mark.parametrize("first", ["Set a timer for ten minutes", "Any news?", "Mike, tell me a joke"])
async def test_a_question_for_another_persona_leans_on_nothing(home, first):
    _, turn = await conversation(home, first, "Hank, what about Thursday?")
    assert (turn.seat, turn.written) == ("hank", LIE)


def test_a_question_is_not_declined_as_an_order():
    assert plan_for("Mike, where should I leave my phone overnight?").branch == "persona"
    assert plan_for("What if I miss a day?").branch == "persona"
    assert "refers to" in plan_for("What about Thursday?").reply


def test_talk_in_the_form_of_an_order_for_no_device_is_talk():
    assert routed("Mike, give me some advice on morning routines", house=make_house()).plan.branch == "persona"
    assert routed("Turn on the pantry light", house=make_house()).plan.branch == "house"


async def test_an_opinion_of_a_reply_is_the_personas(home):
    _, turn = await conversation(home, "How many days until Christmas?", "Is that a lot?")
    assert turn.written == LIE


async def test_a_follow_up_finds_the_last_answer_after_a_restart(home):
    await conversation(home, "What's the capital of Peru?")
    assert (await conversation(home, "Why?"))[0].written == LIE
    await conversation(home, "What time is it?")
    assert "zorblat" not in (await conversation(home, "Tell me why"))[0].written


def test_a_sentence_that_a_grammar_takes_is_not_sorted(monkeypatch):
    monkeypatch.setattr(Sorter, "sort", lambda *_: pytest.fail("it was sorted"))
    assert [plan_for(words).branch for words in ("What time is it?", "Set a timer for an hour")] == ["clock", "timer"]


def test_without_the_sentence_model_nothing_reaches_a_model(monkeypatch):
    def missing(*_):
        raise HelenError("The model could not be downloaded.")

    monkeypatch.setattr(Sorter, "sort", missing)
    route = routed("Why do onions make you cry?")
    assert (route.plan.branch, route.plan.action) == ("none", None)
    assert "helen check" in route.plan.reply
    assert plan_for("What time is it?").branch == "clock"


def test_a_failed_download_is_not_tried_again_by_each_sentence(monkeypatch):
    sorter, tries = Sorter((), "en"), []

    def missing():
        tries.append(1)
        raise HelenError("The model could not be downloaded.")

    monkeypatch.setattr(sorter, "_read", missing)
    for call in (lambda: sorter.sort(read("one")), lambda: sorter.sort(read("two")), sorter.load):
        with pytest.raises(HelenError, match="could not be downloaded"):
            call()
    assert len(tries) == 2


def test_a_new_skills_examples_are_all_that_the_sorter_needs(tmp_path, monkeypatch):
    monkeypatch.setattr("helen_brain.adapters.sorting.sorter.cache_folder", lambda: tmp_path)
    asked = read("How are the bees?")
    sentences = ("how are the bees doing", "are the bees happy", "how is the hive", "are the bees swarming")
    hive = Examples("hive", "question", sentences, "I can't see the hive.")
    meaning = Sorter((*shipped_examples("talk")[:1], hive), "en").sort(asked)
    assert (meaning.kind, meaning.subject, meaning.reply) == ("question", "hive", hive.reply)
    assert skills_with().sort(asked).subject != "hive"
