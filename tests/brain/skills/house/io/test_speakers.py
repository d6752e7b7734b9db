"""Players, and the owner's sentences, through a whole brain and a real Home Assistant."""

import pytest

from helen_brain.skills.house import House
from support.brains import make_home
from support.home_assistant import on_sentence
from support.scripted import ask, eventually, scripted_brain

pytestmark = pytest.mark.timeout(60, func_only=True)
SENTENCES = """
intents:
  HassStartTimer: {data: [{sentences: [brew some tea], slots: {minutes: 4}}]}
  HassGetCurrentDate: {data: [{sentences: [what says the almanac]}]}
  WhereAmI: {data: [{sentences: [place me], requires_context: {area: {slot: true}}}]}
"""


@pytest.fixture
async def brain(home_assistant, tmp_path, monkeypatch):
    monkeypatch.setattr("helen_brain.skills.house.io.performer.REPLY_SECONDS", 10)
    house = f'[house]\nurl = "{home_assistant.url}"\ntoken_file = "{home_assistant.token_file}"\ntrusted = ["WhereAmI"]'
    home = make_home(tmp_path / "home", house)
    (home.custom_sentences / "en").mkdir(parents=True, exist_ok=True)
    (home.custom_sentences / "en/own.yaml").write_text(SENTENCES)
    async with scripted_brain(home) as brain:
        await eventually(lambda: isinstance(brain.house(), House), 20)
        yield brain


async def said(brain, text, **how):
    return (await ask(brain, text, **how)).written


async def test_the_owners_sentences_come_first_and_know_who_speaks(brain, home_assistant):
    def answering(sentence, response):
        return on_sentence(sentence, [{"set_conversation_response": response}])

    automations = [
        answering("set alarm for {time}", "Mine, for {{ trigger.slots.time }}."),
        answering("what time is it", "{{ area_name(trigger.device_id) }} by {{ trigger.device_id }}."),
    ]
    scripts = {"WhereAmI": {"speech": {"text": "{{ area }} is {{ preferred_area_id }}."}}}
    entries = home_assistant.command("config/entity_registry/list")
    device = next(entry["device_id"] for entry in entries if entry["entity_id"] == "cover.kitchen_window")
    with home_assistant.configured(automation=automations, intent_script=scripts):
        await eventually(lambda: "what time is it" in brain.house().own_sentences.triggers, 20)
        assert await said(brain, "Set alarm for seven") == "Mine, for seven."
        assert await said(brain, "What time is it?", origin=f"assist:{device}") == f"Kitchen by {device}."
        assert (await said(brain, "What time is it?", room="living room")).startswith("Living Room by ")
        assert await said(brain, "Place me", room="living room") == "Living Room is living_room."
        assert "don't know which" in await said(brain, "Place me")
    assert brain.scheduler.timers == []
    assert (await ask(brain, "Brew some tea")).branch == "timer"
    assert [timer.seconds for timer in brain.scheduler.timers] == [240]
    assert await said(brain, "What says the almanac?") == await said(brain, "What's the date?")


async def test_players_are_grouped_and_moved_within_a_track(brain, home_assistant):
    walkman = "media_player.walkman"
    home_assistant.call("media_player.media_play", walkman)
    await said(brain, "Volume 4 on the Walkman")
    assert home_assistant.attributes(walkman)["volume_level"] == 0.4
    assert await said(brain, "Play this in the kitchen too") == "Grouped the Kitchen with the Walkman."
    assert home_assistant.attributes(walkman)["group_members"] == [walkman, "media_player.kitchen"]
    assert await said(brain, "Ungroup the speakers") == "Ungrouped the Walkman."
    assert await said(brain, "Repeat this album on the Walkman") == "Turned on repeat for everything on the Walkman."
    home_assistant.call("media_player.repeat_set", walkman, repeat="off")
    await said(brain, "Switch the TV to DVD")
    assert await said(brain, "Put YouTube on") == "Switched the TV to youtube."
    assert home_assistant.attributes("media_player.lounge_room")["source"] == "youtube"
    assert await said(brain, "Put Radio 2 on", room="study") == "I couldn't find Radio 2 on the Jukebox."
    await said(brain, "Play Kind of Blue", room="study")
    assert await said(brain, "Skip ahead two minutes", room="study") == "Skipped ahead 2 minutes on the Jukebox."
    assert await said(brain, "Rewind thirty seconds", room="study") == "Went back 30 seconds on the Jukebox."
    assert home_assistant.attributes("media_player.jukebox")["media_position"] == 90
