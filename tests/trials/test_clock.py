"""The brain's wall clock is set forwards and backwards while it runs."""

import json
import urllib.request
from pathlib import Path

import pytest

from helen_brain.adapters.tokens import Tokens, page_address
from helen_brain.home import write_private
from support.trials.household import FEED, Household, nursery, until
from support.trials.speakers import speaking_in

DAY = 86_400
YEAR = 365 * DAY


@pytest.mark.slow
async def test_clock_jumps(tmp_path, chance, is_full):
    library = next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"), None)
    assert library, "Install Debian's libfaketime."
    write_private(offset := tmp_path / "offset", "+0")
    faked = {"LD_PRELOAD": str(library), "FAKETIME_TIMESTAMP_FILE": str(offset), "FAKETIME_NO_CACHE": "1"}
    faked |= {"FAKETIME_DONT_FAKE_MONOTONIC": "1", "FAKETIME_FORCE_MONOTONIC_FIX": "0", "NO_FAKE_STAT": "1"}
    errors = [10 * YEAR, -30 * YEAR, *(chance.choice([-1, 1]) * 10**power for power in range(2, 10) if is_full), 0]
    with nursery(**faked) as parent:
        household = Household(parent, tmp_path)
        household.pair("kitchen")
        token = Tokens(household.home).create("script", is_owner=True)
        async with household.running():
            await household.ask("set a pizza timer for 2 hours")
            await household.ask("set an alarm for 7 am every day")
            for jumps, error in enumerate(errors, 1):
                assert (await household.ask(FEED)).asks
                write_private(offset, f"{error:+}")
                assert "Fed" in (await household.ask("yes")).written
                await until(lambda jumps=jumps: household.log.read_text().count("clock_stepped") == jumps)
                left = {timer["kind"]: timer["seconds_left"] for timer in (await household.status())["timers"]}
                assert 3600 < left["timer"] <= 7202
                assert left["alarm"] <= DAY + 3600
                async with speaking_in(household, "kitchen") as kitchen:  # a new handshake, at the new date
                    assert (await kitchen.talk("What time is it?")).audio_bytes
                url = json.loads(page_address(household.home).read_bytes())["url"]
                asking = urllib.request.Request(f"{url}/api/turns", headers={"Authorization": f"Bearer {token}"})
                with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(asking) as reply:
                    assert reply.status == 200
            await household.ask("set an egg timer for 1 second")
            assert await household.announces("egg") == ["Your egg timer is done."]
    assert not household.announced("pizza")
    assert not household.tracebacks()
