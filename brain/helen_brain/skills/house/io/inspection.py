"""One look at a house, for the commands that set it up and check it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from helen_brain.errors import HelenError
from helen_brain.skills.house import House
from helen_brain.skills.house.guards.survey import Marks
from helen_brain.skills.house.io.inventory import LOAD_SECONDS, fetch_inventory, fetch_offer, read_state
from helen_brain.skills.house.io.link import HouseError, Link, TokenRefusedError, connect, is_refusal
from helen_brain.skills.house.io.pipelines import Pipeline, fetch_pipelines
from helen_brain.skills.house.io.wiring import build_house
from helen_brain.skills.house.own_sentences import CustomSentences

_NEW_TOKEN = (
    "As an administrator, make a long-lived access token under Profile > Security, and run `helen house connect`."
)


@dataclass(frozen=True)
class Inspection:
    house: House
    pipelines: list[Pipeline]


async def check_connection(url: str, token: str) -> str:
    """A one-line summary of the house, or HelenError."""
    async with _visit(url, token) as link:
        offer, areas = await asyncio.gather(fetch_offer(link), link.command("config/area_registry/list"))
    return (
        f"Home Assistant {link.version} at {url}: {len(offer.exposed)} entities exposed to Assist, {len(areas)} areas"
    )


async def inspect_house(url: str, token: str, custom: CustomSentences | None, marks: Marks) -> Inspection:
    async with _visit(url, token) as link:
        if (await link.command("get_config"))["state"] != "RUNNING":
            raise HouseError("it is still starting")
        states = {record["entity_id"]: read_state(record) for record in await link.command("get_states")}
        inventory, pipelines = await fetch_inventory(link, list(states)), await fetch_pipelines(link)
    return Inspection(build_house(inventory, states, states, custom, marks), pipelines)


@asynccontextmanager
async def _visit(url: str, token: str) -> AsyncIterator[Link]:
    try:
        async with connect(url, token.strip()) as link, asyncio.timeout(LOAD_SECONDS):
            yield link
    except (HouseError, TimeoutError) as error:
        if is_refusal(error):
            fault = "refused the token" if isinstance(error, TokenRefusedError) else "needs an administrator's token"
            raise HelenError(f"Home Assistant at {url} {fault}. {_NEW_TOKEN}") from error
        raise HelenError(
            f"Cannot reach Home Assistant at {url}: {str(error) or 'it stopped answering'}. "
            "Check that it is running, and give the address as you open it in a browser, with http:// and the port."
        ) from error
