"""The network between a satellite and the brain, or the brain and the house, fails in the middle of things."""

import asyncio
import random
from contextlib import asynccontextmanager, suppress
from functools import partial
from urllib.parse import urlsplit

import psutil
import pytest

from helen_satellite.finding import Address
from support.trials.household import FEED, Household, until
from support.trials.speakers import check_against_journal, speaking_in
from support.trials.wire import Wire

YES = "Yes, please."


@asynccontextmanager
async def faulty(fault, wires, kitchen, chance):
    """It begins somewhere in the block, and is over by the block's end."""

    async def strike():
        await asyncio.sleep(chance.uniform(0, 0.15))
        for wire in wires:
            if fault == "delay":
                wire.delay = partial(random.Random(chance.random()).uniform, 0, 0.2)
            elif fault == "drop":
                wire.drop()
            else:
                wire.is_whole.clear()
        if fault == "gap":  # as when packets are lost, and sent again
            await asyncio.sleep(chance.uniform(0.2, 1))
        elif fault == "partition":
            await kitchen.wait(lambda: not kitchen.link.up)
        for wire in wires:
            wire.is_whole.set()

    striking = asyncio.create_task(strike())
    yield
    await striking
    for wire in wires:
        wire.delay = lambda: 0


@pytest.mark.timeout(3600)
@pytest.mark.slow
async def test_faulty_network(household, chance, is_full):
    household.pair("kitchen", "study")
    audio, control = Wire(), Wire()
    faults = ["delay", "gap", "drop", "drop", "partition"] * 12 if is_full else ["delay", "gap", "drop"]
    async with (
        household.running(),
        audio.to(household.address.audio_port) as audio_port,
        control.to(household.address.control_port) as control_port,
        speaking_in(household, "kitchen", Address("127.0.0.1", audio_port, control_port)) as kitchen,
        speaking_in(household, "study") as study,
    ):
        for fault in faults:
            await kitchen.wait(lambda: kitchen.link.up)
            async with faulty(fault, chance.choice([[audio], [control], [audio, control]]), kitchen, chance):
                talking = asyncio.create_task(study.talk("Mike, how do disks fail?"))
                for text in (FEED, YES, "Hank, why is the sky blue?"):
                    await kitchen.talk(text)
            assert (await talking).fate == "played"

            async def is_healed():
                return (await kitchen.talk("What time is it?")).fate == "played"

            await until(is_healed)

        async def is_idle():
            return not (await household.status())["turns"]

        await until(is_idle)
    records = household.turns()
    check_against_journal([*kitchen.said.values(), *study.said.values()], records)
    assert len(household.feedings()) == sum("Fed" in record.written for record in records)
    assert len(household.feedings()) <= sum(said.text == YES for said in kitchen.said.values())
    assert not household.tracebacks()
    print(f"{len(faults)} faults: {len(records)} turns, {len(household.feedings())} changes")


@pytest.mark.slow
async def test_house_lost_in_mid_command(parent, tmp_path, home_assistant, is_full):
    """In full, Home Assistant is frozen, then killed. In short, its connection is cut, which spares its restart."""
    house, wire = home_assistant, Wire()
    async with wire.to(urlsplit(house.url).port) as port:
        household = Household(
            parent, tmp_path, f'[house]\nurl = "http://127.0.0.1:{port}"\ntoken_file = "{house.token_file}"'
        )

        async def works():
            return (
                "Turned on" in (reply := (await household.ask("turn on the landing light")).written)
                or "already" in reply
            )

        async with household.running():
            for fault in ("freeze", "kill") if is_full else ("cut",):
                await until(works)
                async with house_down(house, wire, fault) as strike:
                    if fault == "freeze":
                        strike()
                    # The attic light never reports back, so its command is under way for ten seconds.
                    reply = await household.ask(f"turn on the {'hall ceiling' if fault == 'freeze' else 'attic light'}")
                    strike()
                    assert reply.targets and "Turned on" not in reply.written
                    words = "didn't respond" if fault == "freeze" else "I lost Home Assistant"
                    await until(lambda words=words: any(words in turn.written for turn in household.turns()))
                    assert (await household.ask("what time is it")).status == "done"
            await until(works)
    for light in ("light.hall_ceiling", "light.landing_light"):
        await asyncio.to_thread(house.call, "light.turn_off", light)
    assert not household.tracebacks()


@asynccontextmanager
async def house_down(house, wire, fault):
    (process,) = psutil.Process(house._process.pid).children()
    try:
        yield {"cut": wire.drop, "freeze": process.suspend, "kill": process.kill}[fault]
    finally:
        with suppress(psutil.NoSuchProcess):
            process.resume()
    if fault == "kill":
        await asyncio.to_thread(house.stop)
        house.start()
        await asyncio.to_thread(house.wait_until_running)
