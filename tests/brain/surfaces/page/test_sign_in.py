import asyncio
import json
import time
from types import SimpleNamespace

import pytest
from playwright.async_api import expect

from helen_brain.adapters import revocations
from helen_brain.adapters.tokens import Tokens, page_address
from helen_brain.errors import HelenError
from helen_brain.surfaces.page import links
from helen_brain.surfaces.page.guard import SIGNED_OUT
from support.brains import helen
from support.browser import chromium


def key_of(link):
    return link.strip().partition("#key=")[2]


async def sign_in(site, link):
    return await site.call("POST", "session", token=key_of(link))


async def test_a_link_signs_one_caller_in_however_many_try_at_once(site):
    replies = await asyncio.gather(*(sign_in(site, site.link) for _ in range(8)))
    (granted,) = [reply for status, reply in replies if status == 200]
    assert all("helen page" in reply["error"] for _, reply in replies if reply is not granted)
    assert (await site.call("GET", "turns", token=granted["token"]))[0] == 200


async def test_neither_a_link_nor_the_key_that_makes_links_serves_as_a_token(site, home):
    for key in (key_of(site.link), json.loads(page_address(home).read_text())["key"]):
        assert (await site.call("GET", "turns", token=key))[0] == 401
        async with site.http.ws_connect("/api/live") as socket:
            await socket.send_json({"token": key, "tab": "one"})
            assert ([message async for message in socket], socket.close_code) == ([], SIGNED_OUT)


async def test_only_the_command_makes_links_and_a_new_one_spoils_no_other(site, home):
    for token in (site.key, key_of(site.link), ""):
        assert (await site.call("POST", "links", token=token))[0] == 401
    printed = (await asyncio.to_thread(helen, home, "page")).stdout
    assert json.loads(page_address(home).read_text())["key"] not in printed
    assert [(await sign_in(site, link))[0] for link in (printed, site.link, printed)] == [200, 200, 401]


@pytest.mark.parametrize(
    ("running", "wall", "status"), [(280, 280, 200), (300, 300, 401), (0, 300, 401), (300, -3600, 401)]
)
async def test_a_link_expires_by_either_clock(site, monkeypatch, running, wall, status):
    clocks = SimpleNamespace(monotonic=lambda: time.monotonic() + running, time=lambda: time.time() + wall)
    monkeypatch.setattr(links, "time", clocks)
    assert (await sign_in(site, site.link))[0] == status


async def test_a_restart_ends_links_and_no_sign_in(home, serving):
    async with serving(home) as site:
        token, (unused,) = (await sign_in(site, site.link))[1]["token"], site.links.fresh()
    async with serving(home) as site:
        assert (await site.call("GET", "turns", token=token))[0] == 200
        assert (await sign_in(site, unused))[0] == 401


async def test_a_sign_in_that_cannot_be_stored_leaves_the_link_good(site, monkeypatch):
    def fill_up(*_):
        raise HelenError("No space left on device.")

    with monkeypatch.context() as patch:
        patch.setattr(revocations, "write_private", fill_up)
        assert "No space" in (await sign_in(site, site.link))[1]["error"]
    assert (await sign_in(site, site.link))[0] == 200


async def test_a_second_browser_is_told_how_to_get_a_link_of_its_own(site, home):
    (second,) = site.links.fresh()
    async with chromium() as browser:
        owner = await browser.new_context()
        for link in (site.link, second, site.link):  # it is signed in by the first, and stays so
            await (page := await owner.new_page()).goto(link)
            await expect(page.get_by_label("Message")).to_be_visible()
        for link in (site.link, second):
            await (page := await browser.new_page()).goto(link)
            await expect(page.locator("#sign-in-fault")).to_contain_text("Run `helen page` for a new one")
    assert len([grant for grant in Tokens(home).grants() if grant.name.startswith("browser-")]) == 1
