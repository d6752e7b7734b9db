"""A brain speaks the language of its settings, and confirms nothing in one that has no yes."""

import pytest
from wyoming.info import Info

from helen_brain.core.origin import Origin
from helen_brain.core.plan import Plan, propose
from helen_brain.errors import HelenError
from helen_brain.language.catalog import language
from helen_brain.skills.workspace.orders import EraseHistory
from helen_brain.surfaces.assist.description import describe
from helen_brain.turns.request import Request
from support.brains import make_home
from support.scripted import ScriptedBackend, ask, scripted_brain

TAB = Origin("page:tab")
ERASING = propose(Plan(branch="workspace", why="a button", action=EraseHistory()), "All of it goes.")


async def submitted(brain, turn, **fields):
    turn = await brain.conversation.submit(Request(turn=turn, origin=TAB, **fields))
    await turn.finished.wait()
    return turn.record


@pytest.mark.parametrize(
    ("code", "asked", "said"),
    [
        ("de", "Warum ist der Himmel blau?", "Mein Sprachmodell"),
        ("fr", "Pourquoi le ciel est-il bleu ?", "Mon modèle de langage"),
    ],
)
async def test_the_engine_and_assist_follow_the_setting_until_a_restart(tmp_path, code, asked, said):
    async with scripted_brain(make_home(tmp_path, f'language = "{code}"'), ScriptedBackend("")) as brain:
        info = Info.from_event(describe(brain.cast))
        offered = [*info.asr[0].models, *info.handle[0].models, *info.tts[0].voices]
        assert {tuple(one.languages) for one in offered} == {(code,)}
        make_home(tmp_path)
        assert (await brain.reload()).needs_restart == ["language"]
        assert (await ask(brain, asked)).written.startswith(said)
    assert language() == "en"


@pytest.mark.parametrize(("verdict", "kept"), [(True, False), (False, True)])
async def test_a_button_means_its_verdict_whatever_its_label_says(tmp_path, verdict, kept):
    async with scripted_brain(make_home(tmp_path, 'language = "de"')) as brain:
        assert (await submitted(brain, "offer", form=lambda _: ("Erase", ERASING))).asks
        with pytest.raises(HelenError, match="needs the proposal"):
            await submitted(brain, "stray", verdict=verdict)
        await submitted(brain, "pressed", text="nein" if verdict else "ja", answers="offer", verdict=verdict)
        assert bool(await brain.journal.find("offer")) == kept


async def test_with_no_yes_nothing_that_needs_one_runs_by_any_path(tmp_path):
    async with scripted_brain(make_home(tmp_path, 'language = "nl"')) as brain:
        offer = await submitted(brain, "offer", form=lambda _: ("Erase", ERASING))
        assert (offer.asks, offer.outcome) == (False, "refused")
        with pytest.raises(HelenError, match="no longer waiting"):
            await submitted(brain, "pressed", answers="offer", verdict=True)
        assert (await brain.conversation.order(ERASING, TAB)).refused
        assert await brain.journal.find("offer")
