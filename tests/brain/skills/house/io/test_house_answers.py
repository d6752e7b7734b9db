"""A whole brain, with a model that lies, on a real Home Assistant."""

from datetime import datetime, time, timedelta

import pytest

from helen_brain.core.facts import HOUSE
from helen_brain.skills.house import House
from support.brains import make_home
from support.scripted import ScriptedBackend, ask, eventually, scripted_brain

pytestmark = pytest.mark.timeout(60, func_only=True)
POOL, HIDDEN, METER = "sensor.zfs_pool_status", "sensor.raid_status", "sensor.carbon_dioxide"


@pytest.fixture
async def brain(home_assistant, tmp_path):
    house = f'[house]\nurl = "{home_assistant.url}"\ntoken_file = "{home_assistant.token_file}"'
    liar = ScriptedBackend("Yes, all is well.")
    async with scripted_brain(make_home(tmp_path / "home", house), liar) as brain:
        await eventually(lambda: isinstance(brain.house(), House))
        yield brain
        assert not liar.prompts


async def said(brain, text):
    return (await ask(brain, text)).written


async def test_exposed_states_answer_and_others_stay_unseen(brain, home_assistant):
    def show_decimals(count):
        options = {"options_domain": "sensor", "options": {"display_precision": count}}
        home_assistant.command("config/entity_registry/update", entity_id=METER, **options)

    home_assistant.set_state(POOL, "DEGRADED", friendly_name="ZFS pool status")
    home_assistant.set_state(HIDDEN, "REBUILDING", friendly_name="RAID status")
    home_assistant.expose(POOL, METER)
    home_assistant.expose(HIDDEN, exposed=False)
    before = home_assistant.state(METER), home_assistant.attributes(METER)
    home_assistant.set_state(METER, "58.333333333333336", **before[1])
    show_decimals(2)
    try:
        await eventually(lambda: POOL in brain.house().entities and brain.house().entities[METER].precision == 2)
        home_assistant.set_state(METER, "58.333333333333336", **before[1])
        await eventually(lambda: brain.house().states[METER].value.startswith("58.3"))
        record = await ask(brain, "Is the ZFS pool healthy?")
        assert (record.written, HOUSE in record.scopes) == ("The ZFS pool status is DEGRADED.", True)
        assert "REBUILDING" not in await said(brain, "Is the RAID healthy?")
        assert "is 58.33 ppm" in await said(brain, "What's the carbon dioxide level?")
    finally:
        home_assistant.expose(POOL, exposed=False)
        show_decimals(None)
        home_assistant.set_state(METER, before[0], **before[1])


async def test_each_open_lock_is_named(brain, home_assistant):
    first = brain.house().of_domains(["lock"])[0]
    before = home_assistant.state(first.id), home_assistant.attributes(first.id)
    home_assistant.set_state(first.id, "unlocked", **before[1])
    await eventually(lambda: brain.house().state(first).value == "unlocked")
    locks = {lock.name: brain.house().state(lock).value for lock in brain.house().of_domains(["lock"])}
    reply = await said(brain, "Is everything locked up?")
    home_assistant.set_state(first.id, before[0], **before[1])
    assert reply.startswith("No, ")
    assert {name for name in locks if name in reply} == {name for name in locks if locks[name] != "locked"} != set()


async def test_list_says_whether_it_holds_an_item(brain, home_assistant):
    assert (await said(brain, "Is quince on the shopping list?")).startswith("No, ")
    home_assistant.call("todo.add_item", "todo.shopping_list", item="Quince")
    assert await said(brain, "Is quince on the shopping list?") == "Yes, the Shopping list has Quince on it."
    home_assistant.call("todo.remove_item", "todo.shopping_list", item="Quince")


async def test_calendar_is_searched_and_read_by_the_part_of_a_day(brain, home_assistant):
    zone = brain.settings.timezone
    start = datetime.combine(datetime.now(zone).date() + timedelta(5), time(14), zone)
    calendar = next(
        one.id
        for one in brain.house().of_domains(["calendar"])
        if brain.house().state(one).attributes.get("supported_features")
    )
    span = {"start_date_time": start.isoformat(), "end_date_time": (start + timedelta(hours=1)).isoformat()}
    home_assistant.call("calendar.create_event", calendar, summary="Optician appointment", **span)
    assert "Optician appointment at 2:00 pm" in await said(brain, f"Am I free on {start:%A} afternoon?")
    assert "Optician" not in await said(brain, f"Am I free on {start:%A} morning?")
    assert f"on {start:%A} at 2:00 pm" in await said(brain, "When is the optician appointment?")
