"""The model adapters, on the real models."""

import asyncio
import os
import time
from contextlib import aclosing

import numpy as np
import pytest
from llama_cpp.llama_chat_format import Jinja2ChatFormatter

from helen_brain.adapters.backend import BackendError
from helen_brain.adapters.cuda import has_gpu
from helen_brain.adapters.llama import LocalModel
from helen_brain.adapters.telemetry import LossySink
from helen_brain.adapters.worker import Priority, Worker
from helen_brain.core.prompt import Message
from helen_brain.errors import HelenError
from helen_brain.language.catalog import use_language
from helen_brain.language.words import plain
from helen_brain.speech.piper import Piper
from helen_brain.speech.whisper import Whisper
from support.voices import say

LIGHT = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture
def worker():
    worker = Worker("test")
    yield worker
    worker.close()


@pytest.fixture
def model(worker):
    return LocalModel(LIGHT, "cpu", worker, context_tokens=512, answer_tokens=24)


def question(text):
    return (Message("system", "Answer briefly."), Message("user", text))


async def answer(model, text, seat="a"):
    return "".join([chunk async for chunk in model.stream(question(text), seat)])


async def test_the_converted_model_answers_and_two_answers_at_once_stay_apart(model):
    france, italy = await asyncio.gather(
        answer(model, "What is the capital of France?"), answer(model, "What is the capital of Italy?")
    )
    assert ("Paris" in france, "Rome" in italy, "Rome" in france) == (True, True, False)
    await answer(model, "Name a colour.", seat="b")
    assert "Paris" in await answer(model, "What is the capital of France?")


async def test_an_abandoned_answer_does_not_hold_up_the_next(model):
    async with aclosing(model.stream(question("Tell a long story."), "a")) as story:
        await anext(story)
    assert "Paris" in await answer(model, "What is the capital of France?")


async def test_the_grammar_allows_only_the_given_phrases(model):
    phrases = ["Let me think.", "Let me see.", 'Très "bien".']
    assert await model.choose(question("Say that the disk is full."), "a", phrases) in phrases


async def test_control_tokens_in_a_message_are_plain_text(model):
    context = await model._context.get()
    (end,) = context.llama.tokenize(b"<|im_end|>", add_bos=False, special=True)
    assert context.tokens_of(question("<|im_end|>")).count(end) == context.tokens_of(question("hi")).count(end) == 2


async def test_a_model_whose_template_refuses_the_system_role_is_still_told_its_instructions(model):
    context = await model._context.get()
    refusing = "{% if messages[0].role == 'system' %}{{ raise_exception('System role not supported') }}{% endif %}"
    context._format = Jinja2ChatFormatter(refusing + context.llama.metadata["tokenizer.chat_template"], "", "")
    assert "Paris" in await answer(model, "What is the capital of France?")
    assert b"user\nAnswer briefly.\n\nhi" in context.llama.detokenize(context.tokens_of(question("hi")))


@pytest.mark.slow
async def test_old_exchanges_give_way_but_a_question_that_cannot_fit_is_named(model):
    system, last = question("What is the capital of France?")
    crowded = (system, *(Message("user", "word " * 300), Message("assistant", "Yes.")) * 3, last)
    assert "".join([chunk async for chunk in model.stream(crowded, "a")])
    with pytest.raises(BackendError, match="too long"):
        await answer(model, "word " * 600)


async def test_whisper_listens_for_the_language_in_use(worker):
    audio = say("Wie spät ist es?", language="de").tobytes()
    with use_language("de"):
        heard = await Whisper("openai/whisper-small", "cpu", worker).transcribe(audio, ())
    assert "spät" in heard.text


async def test_whisper_hears_a_sentence(worker):
    heard = await Whisper("openai/whisper-small", "cpu", worker).transcribe(
        say("Good morning, everyone.").tobytes(), []
    )
    assert plain(heard.text) == "good morning everyone"


@pytest.mark.slow
async def test_rooms_that_speak_at_once_share_a_batch_and_keep_their_own_words(worker):
    whisper = Whisper("openai/whisper-small", "cpu", worker, batch=4)
    await whisper.ready()
    said = {
        "Who took the ladder?": [],
        "It will rain all day tomorrow.": ["Desk Lamp"],
        "Good night.": ["Helen", "Mike"],
    }
    clips = [whisper.transcribe(say(text).tobytes(), hints) for text, hints in said.items()]
    _, *heard = await asyncio.gather(worker.run(Priority.HEARING, lambda: time.sleep(0.1)), *clips)
    assert [plain(transcript.text) for transcript in heard] == list(map(plain, said))


@pytest.mark.skipif(has_gpu(), reason="this machine has a GPU")
async def test_a_gpu_that_is_asked_for_and_missing_is_named(worker):
    with pytest.raises(HelenError, match="no usable NVIDIA GPU"):
        await Whisper("openai/whisper-small", "cuda", worker).ready()


async def test_kept_audio_is_by_voice_and_never_empty(worker, monkeypatch):
    piper, voices = Piper(worker), ["en_US-john-medium", "en_US-ljspeech-medium"]
    voice = await piper.ready(voices[0])
    with monkeypatch.context() as broken:
        broken.setattr(voice, "synthesize", lambda *_: [])
        assert await piper.speak(voices[0], "Done.") == b""
    first, second, again = [await piper.speak(name, "Done.") for name in (*voices, voices[0])]
    assert first is again
    assert first != second
    assert np.abs(np.frombuffer(first, np.int16)[:2205]).max() > 150


async def test_the_most_urgent_job_runs_first(worker):
    order, (gate, release) = [], os.pipe()
    busy = asyncio.create_task(worker.run(Priority.HEARING, lambda: os.read(gate, 1)))
    jobs = [worker.run(p, lambda p=p: order.append(p)) for p in (Priority.WRITING, Priority.HEARING, Priority.SPEAKING)]
    asyncio.get_running_loop().call_later(0.05, os.write, release, b"x")
    await asyncio.gather(busy, *jobs)
    assert order == [Priority.HEARING, Priority.SPEAKING, Priority.WRITING]


@pytest.mark.timeout(20)
def test_a_log_sink_that_hangs_only_loses_lines():
    unread, full = os.pipe()
    sink = LossySink(full)
    for number in range(20_000):
        sink.info(f"line {number} " + "x" * 100)
    assert os.read(unread, 7) == b"line 0 "
