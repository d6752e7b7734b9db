"""The workspace from end to end: Piper speaks into Chromium, and `helen up` hears it with Whisper and answers aloud.

Only the language model is scripted, so that the test decides how long a seat talks and when the job is under way.
"""

import asyncio
import json
import re
from contextlib import ExitStack, asynccontextmanager

import numpy as np
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server
from playwright.async_api import expect

from helen_brain.adapters.history import audit_rows, read_things
from helen_brain.adapters.journal import read_turns
from support.brains import free_port, make_home, running_brain
from support.browser import button, mouth_for, open_page
from support.notes import write
from support.voices import quiet, say

SPEECH = "Keep every morning easy, " + "and rest a little longer than feels needed, " * 3 + "for that is how it lasts."
RESULT = "The photos have no backup."
NOTE_AN_ANNOUNCEMENT = """(talk) => new MutationObserver(() => {
    if (talk.dataset.phase === "announcing") talk.dataset.hasAnnounced = "yes";
}).observe(talk, {attributeFilter: ["data-phase"]})"""
SETTINGS = """
backend = "scripted"
opener = "none"
[backends.scripted]
kind = "openai-compatible"
url = "{url}"
model = "scripted"
[network]
audio_port = 0
control_port = 0
page_port = {port}
"""


@asynccontextmanager
async def scripted_model():
    """Gives its address, a queue of the prompts that it is sent, and one of answers. It waits for each answer."""
    prompts, answers = asyncio.Queue(), asyncio.Queue()

    async def complete(request):
        prompts.put_nowait(await request.text())
        choice = {"index": 0, "delta": {"content": await answers.get()}, "finish_reason": "stop"}
        events = f"data: {json.dumps({'choices': [choice]})}\n\ndata: [DONE]\n\n"
        return web.Response(text=events, content_type="text/event-stream")

    async def describe(_):
        return web.json_response({"id": "scripted", "data": []})

    app = web.Application()
    app.add_routes([web.post("/v1/chat/completions", complete), web.get("/{rest:.*}", describe)])
    async with Server(app) as server:
        yield str(server.make_url("/v1")), prompts, answers


@pytest.mark.slow
async def test_a_channel_a_council_and_a_job_that_outlasts_a_killed_brain(tmp_path):
    async def start_brain():
        return await asyncio.to_thread(brains.enter_context, running_brain(home))

    async def press_and_say(words):
        samples = say(words, rate=48000)
        await expect(talk).not_to_have_attribute("data-phase", "listening")
        await button(page, "Talk").click()
        await expect(talk).to_have_attribute("data-phase", "listening")
        await speak(samples)

    async def answer(text):
        """Gives the prompt."""
        prompt = await asyncio.wait_for(prompts.get(), 60)
        answers.put_nowait(text)
        return prompt

    async def cut_in_on(seat, words):
        samples = np.concatenate([quiet(0.5, 48000), say(words, rate=48000)])
        await expect(bar).to_contain_text(f"{seat} is speaking")
        prompt = await answer(SPEECH)
        await expect(talk).to_have_attribute("data-phase", "replying")
        await speak(samples)
        return prompt

    async with scripted_model() as (url, prompts, answers):
        home = make_home(tmp_path / "home", SETTINGS.format(url=url, port=free_port()))
        write(home.root / "corpus/lab/photos.md", f"# Photos\nThey are on the laptop. {RESULT}")
        with ExitStack() as brains:
            brain = await start_brain()
            async with open_page(re.search(r"http://\S+", brain.ready)[0]) as page:
                speak, talk, bar = await mouth_for(page), page.locator("#talk"), page.locator("#work")
                here = page.locator("#here")

                await press_and_say("Go to the backups channel.")
                await expect(here).to_have_text("# backups", ignore_case=True)  # Whisper chooses the capitals
                await expect(page.locator(".written")).to_contain_text("backups channel", ignore_case=True)

                await press_and_say("Open a council with Mike and Hank about my training week.")
                await expect(here).to_have_text("# backups › council on my training week", ignore_case=True)
                await expect(page.locator(".written").first).to_contain_text("shared with the others")
                await cut_in_on("Mike", "What about swimming on Sunday?")
                assert "swimming" in await cut_in_on("Hank", "Now pause the council.")
                await expect(bar).to_contain_text("Paused · Round 1 of 2")
                await expect(page.locator(".cut")).to_have_count(2)
                assert prompts.empty()

                await press_and_say("Resume the council.")
                for text in ("Swim.", "Rest.", "Both."):
                    await answer(text)
                await expect(bar).to_contain_text("Finished")

                await press_and_say("Have Helen go through the lab notes and list what has no backup.")
                assert "laptop" in await asyncio.wait_for(prompts.get(), 60)
                await expect(page.locator("#jobs")).to_contain_text("Job 1 · Helen · Step 2 of 3")
                brain.kill()
                await expect(page.locator("#offline")).to_be_visible()
                await talk.evaluate(NOTE_AN_ANNOUNCEMENT)
                await start_brain()
                assert "laptop" in await answer(RESULT)
                await answer(RESULT)
                await expect(page.locator(".written").last).to_contain_text(f"Job 1 is done. {RESULT}")
                await expect(talk).to_have_attribute("data-has-announced", "yes")

                await press_and_say("What is the result of the last job?")
                await expect(page.locator(".written").last).to_have_text(RESULT)
                await expect(page.locator(".byline").last).to_contain_text("Spoken")

    things, turns = read_things(home.journal), list(read_turns(home.journal))
    (council,), (job,) = things.councils.values(), things.jobs.values()
    posts = [turn for turn in turns if turn.conversation == council.id and turn.backend]
    assert [(post.seat, post.heard_ms is None) for post in posts] == [
        *[("mike", False), ("hank", False)],
        *[("mike", True), ("hank", True), ("mike", True)],
    ]
    assert all(post.voice_session for post in posts)
    assert (council.state, job.state) == ("done", "done")
    assert [turn.written for turn in turns].count("Notes to read: 1 of 1.") == 1
    actions = [row["what"] for row in audit_rows(home.journal, None) if row["kind"] == "action"]
    assert [what.split()[0] for what in actions] == ["Start", "Open", "Post", "Pause", "Resume", "Give", "Read"]
