from contextlib import asynccontextmanager
from types import SimpleNamespace

import aiohttp
import pytest

from helen_brain.adapters.tokens import Tokens
from helen_brain.adapters.worker import Worker
from helen_brain.app.retention import expire_history
from helen_brain.speech.transcript import Transcript
from helen_brain.surfaces.operator_server import serve_operator
from helen_brain.surfaces.page.server import serve_page
from helen_brain.surfaces.server import open_hub
from support.scripted import scripted_brain


def _owners_token(home):
    """The same one after a restart."""
    if not (kept := home.root / "owner.token").exists():
        kept.write_text(Tokens(home).create("owner", is_owner=True))
    return kept.read_text()


@asynccontextmanager
async def _serving(home, backend=None, **models):
    async with (
        scripted_brain(home, backend, **models) as brain,
        open_hub(brain) as hub,
        serve_operator(hub, is_embedded=False),
        serve_page(hub) as links,
        aiohttp.ClientSession(links.urls[0]) as http,
    ):
        brain.tasks.start(brain.scheduler.run())
        brain.tasks.start(expire_history(brain))
        (url,), (link,), key = links.urls, links.fresh(), _owners_token(home)

        async def call(method, path, body=None, token=key, **headers):
            headers["Authorization"] = f"Bearer {token}"
            async with http.request(method, f"/api/{path}", json=body, headers=headers) as response:
                return response.status, await response.json()

        yield SimpleNamespace(brain=brain, hub=hub, links=links, link=link, url=url, key=key, http=http, call=call)


class ScriptedEars:
    """Real speech is detected, and its words are whatever the test last set."""

    words = ""

    async def transcribe(self, audio, hints):
        return Transcript(self.words)


@pytest.fixture
def hearing():
    worker = Worker("speech-detection")
    yield {"recognizer": ScriptedEars(), "detection": worker}
    worker.close()


@pytest.fixture
def serving():
    """Starts the page of a scripted brain. Its `call` is the owner's unless it is given a token."""
    return _serving


@pytest.fixture
async def site(home):
    with home.claim():
        async with _serving(home) as served:
            yield served


@pytest.fixture
def script_token(home):
    return Tokens(home).create("script", is_owner=False)
