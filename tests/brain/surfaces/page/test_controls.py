"""The page's buttons and forms, in a real browser, and what it shows when the power goes."""

import asyncio
import os
import shutil
import threading

from playwright.async_api import expect

from helen_brain.adapters.history import latest_actions
from helen_brain.adapters.journal import read_turns
from helen_brain.adapters.tokens import Tokens
from support.brains import make_home
from support.browser import button, open_page, type_in
from support.scripted import ScriptedBackend, ask, begin, eventually
from support.workspaces import employ

FAR = '[backends.far]\nkind = "anthropic"\nmodel = "any"\n'


async def save_ada(page, *rights, model=None):
    await page.locator("#employees").get_by_role("button").first.click()
    for right in rights:
        await page.get_by_role("dialog").get_by_label(right, exact=True).check()
    if model:
        await page.get_by_label("Model for live answers").select_option(model)
    await button(page, "Save").click()


async def test_working_as_ada_no_button_does_what_she_may_not_and_a_new_right_needs_a_yes(tmp_path, serving):
    async with serving(make_home(tmp_path, FAR)) as site, open_page(site.link) as page:
        brain, staff = site.brain, site.brain.engine.state.things.employees
        await employ(brain, "ada", may=["reads"])
        await ask(brain, "set a pizza timer for an hour")
        await button(page, "Work as Ada").click()
        await expect(page.get_by_text("I'm working as Ada here.").first).to_be_visible()

        await button(page, "Cancel the pizza timer").click()
        await expect(page.get_by_text("Ada isn't allowed to use timers.")).to_be_visible()
        await save_ada(page, "Timers", "Manage", model="far")
        await expect(page.get_by_role("dialog")).to_contain_text("Ada isn't allowed to change the settings.")
        await page.keyboard.press("Escape")
        await page.locator("#backend").select_option("far")
        await eventually(lambda: [turn.outcome for turn in read_turns(brain.home.journal)].count("refused") == 2)
        assert (len(brain.scheduler.timers), staff["ada"].may, brain.settings.backend) == (1, ("reads",), "local")
        refused = latest_actions(brain.home.journal, 1)[0]
        assert (refused.what, refused.employee, refused.outcome) == ("Cancel the pizza timer", "ada", "refused")

        await button(page, "Stop working as Ada").click()
        await expect(page.get_by_text("I'm working as usual again.").first).to_be_visible()
        await save_ada(page, "Timers", model="far")
        await expect(page.get_by_text("Ada could then use timers. What Ada is asked would leave").first).to_be_visible()
        assert staff["ada"].may == ("reads",)
        await employ(brain, "ada", may=[])
        await button(page, "Yes").click()
        await eventually(lambda: staff["ada"].voice_model == "far")
        assert staff["ada"].may == ("timers",)


async def test_the_buttons_work_in_a_language_without_their_sentences(tmp_path, serving):
    home = make_home(tmp_path, 'language = "de"')
    async with serving(home) as site, open_page(site.link) as page:
        await page.get_by_text("Commands").click()
        await page.locator("#menu").get_by_role("button", name="back up the journal").click()
        await button(page, "Yes").click()
        await expect(page.locator(".written").last).to_contain_text("backed up")
        await page.get_by_text("Workspace").click()
        await button(page, "New channel…").click()
        await page.keyboard.type("Größe über 1.500 €\n")
        await expect(page.locator("#here")).to_have_text("# Größe über 1.500 €")


async def test_a_timer_set_in_a_tab_that_is_closed_rings_in_another_until_its_stop(site):
    async with open_page(site.link) as page:
        await expect(page.get_by_label("Message")).to_be_visible()
        other, sounds = await page.context.new_page(), []
        other.on("websocket", lambda ws: ws.on("framereceived", lambda frame: sounds.append(isinstance(frame, bytes))))
        await other.goto(site.url)
        await other.get_by_label("Message").click()
        await type_in(page, "set a pizza timer for an hour")
        await eventually(lambda: site.brain.scheduler.timers)
        await page.close()
        await ask(site.brain, "take 3597 seconds off the pizza timer")
        await eventually(lambda: any(sounds), 60)
        await button(other, "Stop the pizza timer").click()
        await expect(other.locator("#ringing")).to_be_empty()
        await eventually(lambda: all(room.idle.is_set() for room in site.hub.rooms.values()))


async def test_revoking_a_browser_ends_what_its_tabs_scheduled_and_signing_out_says_so(site):
    async with open_page(site.link) as page:
        await type_in(page, "set a pizza timer for an hour")
        await eventually(lambda: site.brain.scheduler.timers)
        (browser,) = (grant for grant in Tokens(site.brain.home).grants() if grant.name.startswith("browser"))
        assert browser.name in site.brain.scheduler.timers[0].origin.credential
        await button(page, "Sign out").click()
        await expect(page.get_by_text("You signed out. That cancels the pizza timer.")).to_be_visible()
        assert not site.brain.scheduler.timers


async def test_what_is_shown_has_been_flushed_and_the_first_sound_does_not_wait_for_that(
    home, serving, tmp_path, monkeypatch
):
    """`disk` holds the journal as of the last flush, which is all that a power cut is sure to leave."""
    disk, is_quick, sync = tmp_path / "disk", threading.Event(), os.fdatasync
    disk.mkdir()

    def flush_to_disk(file):
        for name in ("journal.db-wal", "journal.db"):
            shutil.copy(home.root / name, disk)
        is_quick.wait(60)
        sync(file)

    monkeypatch.setattr(os, "fdatasync", flush_to_disk)
    async with serving(home, ScriptedBackend("The first part. ", "The rest ", asyncio.Event())) as site:
        turn = await begin(site.brain, "what year is it?", aloud=True)
        said = [words async for words in turn.spoken()]
        asking = asyncio.create_task(site.call("GET", f"turns/{turn.id}"))
        await asyncio.sleep(0.1)
        assert said and not asking.done() and not turn.finished.is_set()
        is_quick.set()
        assert (await asking)[1]["written"] == turn.record.written

        async with site.http.ws_connect("/api/live") as socket:
            await socket.send_json({"token": site.key, "tab": "one"})
            await begin(site.brain, "tell me a story")
            while "The first part." not in await socket.receive_str():
                pass
            after_the_cut = shutil.copytree(disk, tmp_path / "after")
    assert [turn.written.strip() for turn in read_turns(after_the_cut / "journal.db")] == [
        turn.record.written,
        "The first part.",
    ]
