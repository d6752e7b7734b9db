"""The workspace through the HTTP API, and by pointer and keyboard in Chromium."""

import asyncio

from playwright.async_api import expect

from helen_brain.core.things import Location
from support.brains import make_home
from support.browser import button, open_page, type_in
from support.scripted import CountingVoice, ScriptedBackend, ask
from support.workspaces import dismiss, employ

MARKUP = "<img src=x onerror=alert(1)>"
TOPIC = "Hank, stop: £1,500 with Oran for 3 rounds, please?"
LAB_BACKEND = '[backends.lab]\nkind = "openai-compatible"\nmodel = "m"\nurl = "http://127.0.0.1:9"'


class NamedVoices(CountingVoice):
    async def speak(self, voice, text, priority=None):
        return await super().speak(voice, voice)


async def order(page, opener, submit, **fields):
    await button(page, opener).click()
    for label, value in fields.items():
        control = page.get_by_role("dialog").get_by_label(label)
        if value is True:
            await control.check()
        elif isinstance(value, list):
            await control.select_option(label=value)
        else:
            await control.fill(value)
    await page.get_by_role("dialog").get_by_role("button", name=submit).click()


async def test_a_script_moves_itself_and_the_owner_reads_each_location(site, script_token):
    async def heard(query):
        return [turn["heard"] for turn in (await site.call("GET", f"turns?{query}"))[1]["turns"]]

    backups = (await ask(site.brain, "Start a channel called backups")).conversation
    await site.call("POST", "ask", {"text": "What time is it in Oslo?"}, script_token)
    assert (await site.call("PUT", "location", {"location": backups}, script_token))[1]["name"] == "backups"
    await site.call("POST", "ask", {"text": "What day is it in Oslo?"}, script_token)
    assert await heard("location=main") == ["What time is it in Oslo?"]
    assert await heard(f"location={backups}&search=oslo") == ["What day is it in Oslo?"]
    assert len(await heard("search=oslo")) == 2
    assert (await site.call("GET", "workspace"))[1]["attachments"]["api:script"]["location"] == backups
    assert (await site.call("PUT", "location", {"location": backups, "tab": "one"}, script_token))[0] == 403


async def test_employees_and_the_audit(site):
    assert (await site.call("PUT", "employees/Ada", {"may": ["timers"]}))[1]["id"] == "ada"
    assert (await site.call("PUT", "employees/ada", {"voice_model": "local"}))[1]["may"] == ["timers"]
    for text in ("Work as Ada", "Set a timer for 5 minutes"):
        await site.call("POST", "ask", {"text": text})
    await site.call("DELETE", f"timers/{site.brain.scheduler.timers[0].id}")
    rows = (await site.call("GET", "audit"))[1]["rows"]
    assert [row["employee"] for row in rows if row["scope"] == "timers"] == ["ada", "ada"]
    assert (await site.call("DELETE", "employees/ada"))[0] == 403
    await site.call("POST", "ask", {"text": "Stop working as Ada"})
    assert await site.call("DELETE", "employees/ada") == (200, {"written": "Ada is removed."})
    assert (await site.call("GET", "workspace"))[1]["employees"] == []


async def test_an_action_meets_the_permissions_and_the_audit_and_is_done_once(site, script_token):
    async def act(**action):
        return (await site.call("POST", "ask", {"action": action, "turn": action["do"]}, script_token))[1]

    await employ(site.brain, "ada", may=["changes"])
    await act(do="work_as", employee="ada")
    assert (await act(do="add_seat", name="Coach", like="hank"))[
        "written"
    ] == "Ada isn't allowed to change the settings."
    assert (await act(do="run_command", command="backup"))["asks"]
    left = await act(do="stop_working_as", employee="ada")
    await dismiss(site.brain, "ada")
    assert await act(do="stop_working_as", employee="ada") == left
    rows = (await site.call("GET", "audit"))[1]["rows"]
    done = [row["what"] for row in rows if (row["kind"], row["origin"]) == ("action", "api:script")]
    assert done == ["Work as Ada", "Stop working as Ada"]


async def test_bad_workspace_requests_are_refused_in_words(site):
    for request, body, status, words in [
        ("PUT location", {"location": "nowhere"}, 400, "no longer there"),
        ("PUT councils/x/sound", {"tab": "one", "is_aloud": True}, 404, "no council"),
        ("POST ask", {"action": {"do": "cancel_job", "job": "gone"}}, 400, "That job is not there"),
        ("POST ask", {"action": {"do": "run_command", "command": "gone"}}, 400, "command"),
        ("POST ask", {"action": {"do": "fly"}}, 400, "'fly'"),
        ("POST ask", {"text": "hi", "action": {"do": "read_job", "job": "j"}}, 400, "either"),
        ("POST ask", {}, 400, "either"),
        ("POST ask", {"text": "Yes", "verdict": True}, 400, "`answers`"),
        ("PUT employees/ada", {"may": ["fly"]}, 400, "'house'"),
        ("PUT employees/a%20b", {}, 400, "one word"),
        ("PUT employees/default", {}, 400, "cannot be changed"),
        ("DELETE employees/ada", None, 400, "no employee"),
        ("GET audit?limit=201", None, 400, "limit"),
    ]:
        got, reply = await site.call(*request.split(), body)
        assert (got, words in reply["error"]) == (status, True), reply


async def test_locations_by_keyboard_on_a_phone(site):
    async def press(name):
        await page.get_by_role("button", name=name).focus()
        await page.keyboard.press("Enter")

    await ask(site.brain, "What time is it in Oslo?")
    async with open_page(site.link, viewport={"width": 360, "height": 700}) as page:
        heard, here = page.locator("#turns .heard"), page.locator("#here")
        await expect(heard).to_have_count(1)
        await press("Timers, rooms and settings")
        shown = (await page.locator("body").inner_text()).lower()
        assert not [word for word in ("channel", "job", "council", "employee", "audit") if word in shown]

        await page.locator("summary", has_text="Workspace").press("Enter")
        await press("New channel…")
        await page.keyboard.type("Backups\n")
        await expect(here).to_have_text("# Backups")
        await type_in(page, "Hank, what day is it in Oslo?")
        await expect(heard).to_have_text(["Start a channel called Backups", "Hank, what day is it in Oslo?"])
        await expect(page.locator("#floor-name")).to_have_text("Hank")

        await page.get_by_label("Search history").focus()
        await page.keyboard.insert_text("oslo")
        await expect(heard).to_have_text(["Hank, what day is it in Oslo?"])
        await press("Search every channel")
        await expect(page.locator(".where")).to_have_text(["# general", "# Backups"])
        await page.keyboard.press("Escape")

        await ask(site.brain, "What day is it?")
        await site.brain.workspace.state.put(Location(id="odd", name=MARKUP * 2, channel="main"))
        await press("Timers, rooms and settings")
        await press("general new")
        await expect(heard).to_have_text(["What time is it in Oslo?", "What day is it?"])
        await expect(page.locator("#floor-name")).to_have_text("Helen")
        await press("Timers, rooms and settings")
        await press(MARKUP)
        await expect(here).to_have_text(f"# general › {MARKUP * 2}")
        await page.reload()
        await expect(page.locator("#locations [aria-current=true]")).to_have_text(MARKUP * 2)
        assert await page.evaluate("document.documentElement.scrollWidth") == 360


async def test_a_council_by_its_buttons_with_each_seat_in_its_own_voice(home, serving):
    gate, voices = asyncio.Event(), NamedVoices()
    async with serving(home, ScriptedBackend(gate, "Rest."), synthesizer=voices) as site, open_page(site.link) as page:
        bar = page.locator("#work")
        await page.get_by_text("Workspace").click()
        await order(page, "Open a council…", "Open", Topic=TOPIC, Mike=True)
        await expect(page.get_by_role("dialog")).to_contain_text("Choose at least two seats.")
        await page.get_by_label("Hank").check()
        await button(page, "Open").click()
        await expect(bar).to_contain_text("Hank is speaking · Round 1 of 2")
        await expect(bar).to_contain_text("shared with the others")
        assert [council["topic"] for council in (await site.call("GET", "workspace"))[1]["councils"]] == [TOPIC]
        await button(page, "Pause").click()
        await expect(bar).to_contain_text("Paused · Hank is speaking")
        gate.set()
        await expect(bar).to_contain_text("Paused · Round 1 of 2")
        await expect(page.locator(".written").nth(1)).to_have_text("Rest.")
        assert voices.said == []

        await button(page, "Read aloud").click()
        await expect(button(page, "Read aloud")).to_have_attribute("aria-pressed", "true")
        await button(page, "Resume").click()
        await expect(bar).to_contain_text("Finished")
        await expect(page.locator(".written").last).to_have_text("To sum up: Rest.")
        mike, hank = (site.brain.cast[key].voice for key in ("mike", "hank"))
        assert voices.said == [mike, hank, mike, hank, hank]

        gate.clear()
        await type_in(page, "And on Sunday?")
        await expect(bar).to_contain_text("is speaking · Round 3 of 3")
        await page.keyboard.press("Escape")
        await expect(bar).to_contain_text("Paused · Round 3 of 3")
        await button(page, "Cancel").click()
        await expect(bar).to_contain_text("Cancelled")


async def test_jobs_seats_and_employees_by_their_buttons(tmp_path, serving):
    home, gate = make_home(tmp_path, LAB_BACKEND), asyncio.Event()
    async with serving(home, ScriptedBackend(gate)) as site, open_page(site.link) as page:
        jobs, reply = page.locator("#jobs li"), page.locator(".written").last
        await page.get_by_text("Workspace").click()
        await order(page, "Delegate…", "Delegate", Task=f"a poem on {MARKUP} tags", Seat=["Oran"])
        await expect(jobs).to_contain_text([f"a poem on {MARKUP} tags"])
        await button(page, "Cancel job 1").click()
        await expect(jobs).to_contain_text(["Job 1 · Oran · Cancelled"])

        await order(page, "Delegate…", "Delegate", Task="back up the journal")
        await jobs.filter(has_text="Waiting").get_by_role("button").first.click()
        await page.locator("#work").get_by_label("Review job 2").click()
        proposal = page.locator("article").filter(has=button(page, "Yes"))
        await expect(proposal).to_contain_text('Job 2 would "back up the journal".')
        assert not (home.root / "backups").exists()
        async with page.expect_request("**/api/ask") as sent:
            await button(page, "Yes").click()
        named = await site.brain.journal.find((await sent.value).post_data_json["answers"])
        assert named.heard == "Review job 2"
        await expect(reply).to_contain_text("Job 2 is done.")
        await button(page, "Result").click()
        await expect(page.locator("article").last).to_contain_text("result of job 2")
        await expect(reply).to_contain_text("backed up")
        assert len(list((home.root / "backups").iterdir())) == 1

        await order(page, "Add a seat…", "Add", Name="Coach", Persona=["Hank"])
        await expect(page.locator("#personas")).to_contain_text("Coach")
        await order(page, "Swap a model…", "Swap", Seat=["Coach"], Model=["lab"])
        await expect(page.locator("#personas li").last.locator("button > small")).to_have_text("lab")
        await button(page, "Audit").click()
        await expect(page.get_by_role("dialog")).to_contain_text("Add the seat Coach for Hank")
        assert "employee" not in (await page.locator("body").inner_text()).lower()
        await page.keyboard.press("Escape")

        await type_in(page, "Add an employee called Ada")
        await order(page, "Ada reads, delegate", "Save", Timers=True)
        await button(page, "Yes").click()
        await expect(page.locator("#employees")).to_contain_text("timers, reads, delegate")
        await button(page, "Work as Ada").click()
        await page.get_by_text("Commands").click()
        await button(page, "Where am I").click()
        await page.keyboard.press("Enter")
        await expect(page.locator(".byline").last).to_contain_text("as Ada")
        await button(page, "Audit").click()
        await expect(page.get_by_role("columnheader", name="Employee")).to_be_visible()
