import asyncio
import json
import re

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as OtherSite
from playwright.async_api import expect

from helen_brain.adapters.journal import read_turns
from helen_brain.adapters.tokens import Tokens
from support.brains import free_port, helen, make_home, running_brain
from support.browser import button, open_page, type_in, write_microphone
from support.scripted import ScriptedBackend, ask, eventually
from support.voices import quiet, say

LONG_ANSWER = ["The first sentence of this answer goes on for a good long while before it comes to its end. "] * 3


def home_with_a_lasting_port(folder):
    return make_home(folder, f"[network]\naudio_port = 0\ncontrol_port = 0\npage_port = {free_port()}")


def heard(page):
    return page.locator("#turns .heard")


@pytest.mark.slow
async def test_typed_and_spoken_turns_share_one_history_that_outlasts_a_killed_brain(tmp_path):
    home = home_with_a_lasting_port(tmp_path / "home")
    microphone = write_microphone(tmp_path / "mic.wav", quiet(0.6), say("What time is it in Tokyo?"), quiet(1))
    wanted = [re.compile(word) for word in ("tea", "Tokyo", "day", "left")]
    with running_brain(home) as brain:
        link = re.search(r"http://\S+", brain.ready)[0]
        assert helen(home, "page").stdout.partition("#")[0] == link.partition("#")[0]
        async with open_page(link, microphone) as page:
            await type_in(page, "Set a tea timer for 20 minutes")
            await expect(page.locator("#timers")).to_contain_text(re.compile(r"tea timer(19|20):\d\d"))
            assert "key" not in page.url
            await button(page, "Talk").click()
            await expect(page.locator(".written").nth(1)).to_contain_text("in Tokyo")
            await expect(page.locator(".byline").nth(1)).to_contain_text("Spoken")
            await asyncio.to_thread(helen, home, "ask", "What day is it?")
            await expect(heard(page)).to_have_text(wanted[:3])

            brain.kill()
            await expect(page.locator("#offline")).to_be_visible()
            with running_brain(home):
                await type_in(page, "How long is left on the timer?")
                await expect(page.locator(".written").nth(3)).to_contain_text("minutes")
                await expect(page.locator(".heard")).to_have_text(wanted)
    typed, spoken, _, after = read_turns(home.journal)
    assert typed.origin == spoken.origin == after.origin
    assert (spoken.branch, spoken.status, spoken.heard_ms) == ("clock", "done", None)
    assert link.partition("=")[2] not in (home.root / "up.log").read_text()


async def test_a_reload_and_a_restart_lose_and_double_nothing(tmp_path, serving):
    home, gate = home_with_a_lasting_port(tmp_path / "home"), asyncio.Event()
    first = serving(home, ScriptedBackend("Begin small. ", "Then ", gate, "go on."))
    async with open_page((await first.__aenter__()).link) as page:
        await type_in(page, "Mike, how do I start a habit?")
        await expect(page.locator(".written")).to_have_text("Begin small.")
        await page.reload()
        await expect(page.locator(".written")).to_have_text("Begin small.")
        gate.set()
        await expect(page.locator(".written")).to_have_text("Begin small. Then go on.")

        async def lose_the_response(route):
            await route.fetch()
            await route.abort()

        await page.route("**/api/ask", lose_the_response, times=1)
        await type_in(page, "Set a timer for 10 minutes")
        await expect(page.locator("#timers li")).to_have_count(1)
        await first.__aexit__(None, None, None)
        await expect(page.locator("#offline")).to_be_visible()
        await type_in(page, "What day is it?")
        await expect(page.locator("#unsent")).to_contain_text("What day is it?")

        async with serving(home) as site:
            wanted = ["Mike, how do I start a habit?", "Set a timer for 10 minutes", "What day is it?"]
            await expect(heard(page)).to_have_text(wanted)
            await page.reload()
            await expect(page.locator(".heard")).to_have_text(wanted)
            await expect(page.locator("#floor-name")).to_have_text("Mike")
            assert len(site.brain.scheduler.timers) == 1
    records = list(read_turns(home.journal))
    assert [record.heard for record in records] == wanted
    assert len({record.origin for record in records}) == 1


async def test_cancel_confirm_and_stop_a_ringing_timer(home, serving):
    backend = ScriptedBackend("First. ", "Second ", asyncio.Event())
    async with serving(home, backend) as site, open_page(site.link) as page:
        await type_in(page, "Tell me a story")
        await expect(page.locator(".written")).to_have_text("First.")
        await button(page, "Stop").click()
        await expect(page.locator("article")).to_contain_text("Stopped")
        await eventually(lambda: backend.streams_open == 0)

        await type_in(page, "Back up the journal")
        await button(page, "No").click()
        await expect(page.locator("article[data-status=done]")).to_have_count(2)
        assert not (home.root / "backups").exists()

        await ask(site.brain, "back up the journal", origin="satellite:pi", room="kitchen")
        await button(page, "Yes").click()
        await expect(page.locator(".written").last).to_contain_text("backed up")
        await expect(button(page, "Yes")).to_have_count(0)
        assert len(list((home.root / "backups").iterdir())) == 1

        await type_in(page, "Set an egg timer for 1 second")
        await expect(page.locator("#talk")).to_have_attribute("data-phase", "announcing")
        await button(page, "Stop the egg timer").click()
        await expect(page.locator("#talk")).to_have_attribute("data-phase", "idle")
        await expect(page.locator("#ringing li")).to_have_count(0)

        await type_in(page, "Set a timer for 1 second")
        await expect(page.locator("#talk")).to_have_attribute("data-phase", "announcing")
        await page.keyboard.press("Escape")
        await asyncio.sleep(1)  # a ring that was only dropped would be back by now
        assert await page.locator("#talk").get_attribute("data-phase") == "idle"


async def test_speech_cuts_in_and_then_the_button_does(home, serving, hearing, tmp_path):
    words = [quiet(0.5), say("Tell me a story."), quiet(5), say("Tell me another one."), quiet(1)]
    microphone, ears = write_microphone(tmp_path / "mic.wav", *words), hearing["recognizer"]
    ears.words = "Tell me a story."
    async with (
        serving(home, ScriptedBackend(*LONG_ANSWER), **hearing) as site,
        open_page(site.link, microphone) as page,
    ):
        await button(page, "Talk").click()
        await expect(heard(page)).to_have_count(1)
        ears.words = "Tell me another one."
        await expect(heard(page)).to_have_text(["Tell me a story.", "Tell me another one."])
        await expect(page.locator(".said").first).to_contain_text(re.compile("The first.*cut off after"))
        await asyncio.sleep(1)
        await button(page, "Talk").click()
        await expect(page.locator(".cut")).to_have_count(2)
        await expect(page.locator("#talk")).to_have_attribute("data-phase", "listening")
        for record in list(read_turns(home.journal))[:2]:
            assert record.status == "cancelled"
            assert 0 < record.heard_ms < 15_000
            assert len(record.spoken) < len(record.written) - 1


async def test_a_follow_up_needs_no_press(home, serving, hearing, tmp_path):
    words = [quiet(0.5), say("Tell me a story."), quiet(4.5), say("Tell me another one."), quiet(1)]
    microphone = write_microphone(tmp_path / "mic.wav", *words)
    hearing["recognizer"].words = "Tell me a story."
    async with serving(home, ScriptedBackend("Once."), **hearing) as site, open_page(site.link, microphone) as page:
        await button(page, "Talk").click()
        await expect(page.locator("#talk")).to_have_attribute("data-phase", "follow-up")
        await expect(heard(page)).to_have_count(2)
        await button(page, "Stop").click()
        await expect(page.locator("#talk")).to_have_attribute("data-phase", "idle")
    assert next(read_turns(home.journal)).status == "done"


async def test_stopping_while_it_listens_sets_nothing_off(home, serving, hearing, tmp_path):
    microphone = write_microphone(tmp_path / "mic.wav", say("Set a timer for five minutes, and then some more."))
    hearing["recognizer"].words = "Set a timer for five minutes."
    async with serving(home, **hearing) as site, open_page(site.link, microphone) as page:
        await button(page, "Talk").click()
        await expect(page.locator("#talk")).to_have_attribute("data-phase", "listening")
        await asyncio.sleep(1.5)
        await page.keyboard.press("Escape")
        await eventually(lambda: all(room.idle.is_set() for room in site.hub.rooms.values()))
        assert not site.brain.scheduler.timers


async def test_search_paging_export_and_delete_on_a_phone(site):
    await ask(site.brain, "What time is it in Reykjavík?")
    for _ in range(44):
        await ask(site.brain, "What day is it?")
    async with open_page(site.link, viewport={"width": 360, "height": 700}) as page:
        await expect(heard(page)).to_have_count(40)
        await expect(heard(page).last).to_be_in_viewport()
        assert await page.evaluate("document.documentElement.scrollWidth") == 360
        await button(page, "Earlier turns").click()
        await expect(heard(page)).to_have_count(45)
        await page.keyboard.press("/")
        await page.keyboard.type("reykjav")
        await expect(heard(page)).to_have_text(["What time is it in Reykjavík?"])
        await page.keyboard.press("Escape")
        await expect(heard(page)).to_have_count(40)

        await button(page, "Timers, rooms and settings").click()
        async with page.expect_download() as download:
            await button(page, "Export").click()
        lines = (await (await download.value).path()).read_text().splitlines()
        assert [json.loads(line)["number"] for line in lines] == list(range(1, 46))
        await button(page, "Delete…").click()
        await button(page, "Keep it").click()
        assert len(list(read_turns(site.brain.home.journal))) == 45
        await button(page, "Delete…").click()
        await button(page, "Delete everything").click()
        await expect(heard(page)).to_have_count(0)
        assert not list(read_turns(site.brain.home.journal))


async def test_neither_an_answer_nor_another_port_can_drive_the_page(home, serving):
    async def record(request):
        visits.append((request.path, dict(request.cookies)))
        return web.Response(text="<p>Another site", content_type="text/html")

    visits, other = [], web.Application()
    other.router.add_get("/{path:.*}", record)
    async with OtherSite(other) as server:
        there = str(server.make_url("/"))
        answer = f"**Bold** <img src={there}a onerror=alert(1)> ![b]({there}b)\n\n| a |\n|--:|\n| 1 |\n"
        async with serving(home, ScriptedBackend(answer)) as site, open_page(site.link) as page:
            await type_in(page, "Tell me <b>something</b>")
            await expect(page.locator(".written td")).to_have_css("text-align", "right")
            await expect(page.locator(".written strong")).to_have_text("Bold")
            await expect(heard(page)).to_have_text("Tell me <b>something</b>")
            assert visits == []

            neighbour = await page.context.new_page()
            await neighbour.goto(there)
            attempt = """async (url) => {
                await fetch(`${url}/api/ask`, {method: "POST", mode: "no-cors", credentials: "include",
                    body: '{"text": "set a timer for 5 minutes"}'}).catch(() => {});
                const socket = new WebSocket(`${url.replace("http", "ws")}/api/live`);
                const opened = await new Promise((end) => { socket.onopen = socket.onerror = (e) => end(e.type); });
                return [opened, localStorage.length];
            }"""
            assert await neighbour.evaluate(attempt, site.url) == ["error", 0]
            assert visits[0] == ("/", {})
            assert len(list(read_turns(home.journal))) == 1

            _, browser = Tokens(home).grants()
            Tokens(home).revoke(browser.name)
            await expect(page.get_by_role("heading", name="Sign in to Helen")).to_be_visible()


async def test_a_duplicated_tab_is_another_origin(site):
    async with open_page(site.link) as page:
        await type_in(page, "What day is it?")
        async with page.expect_popup() as opened:
            await page.evaluate("void window.open('/')")  # which copies the session's storage, as duplicating does
        await type_in(await opened.value, "What time is it?")
        await expect(heard(page)).to_have_count(2)
    assert len({record.origin for record in read_turns(site.brain.home.journal)}) == 2
