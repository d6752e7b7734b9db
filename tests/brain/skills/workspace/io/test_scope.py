"""Scope follows the words. The models here repeat every marker that they are shown."""

import asyncio
import random
import re
from collections import defaultdict

import pytest

from helen_brain.adapters.journal import read_turns
from helen_brain.core.origin import Origin
from helen_brain.skills.workspace import controls
from helen_brain.surfaces.server import open_hub
from support.brains import make_home
from support.scripted import ScriptedBackend, ask, eventually
from support.visitors import visiting
from support.workspaces import employ, working_brain, write

MARKER = re.compile(r"zq[a-z]+")
FAR = '[backends.far]\nkind = "anthropic"\nmodel = "any"\n'
SLICES = {"helen": "lab", "mike": "life", "hank": "body", "oran": "reflection"}
DEN = {"origin": "den", "room": "den"}
COUNCIL = "Open a one round council with Oran and Helen about the garden zqtopic"


class Parrot(ScriptedBackend):
    def __init__(self, name, *, is_frontier=False):
        super().__init__()
        self.name, self.is_frontier, self.is_local = name, is_frontier, False

    async def stream(self, prompt, seat):
        self.prompts.append(prompt)
        yield f"I recall {' and '.join(sorted(markers_in(self.shown))) or 'nothing'}."

    @property
    def markers(self):
        return markers_in(*(message.content for prompt in self.prompts for message in prompt))


def markers_in(*texts):
    return set(MARKER.findall(" ".join(texts).lower()))


def persona(home, key, *, history=(), frontier=False, slices=None):
    scope = f"slices = {slices or [SLICES[key]]}\nhistory = {[key, *history]}\nfrontier = {str(frontier).lower()}"
    about = f'name = "{key.title()}"\nvoice = "any"\ndomain = "things"\nregister = "Plain."'
    write(home, f"personas/{key}.toml", f"{about}\n[scope]\n{scope}")


def furnished(folder, settings):
    home = make_home(folder, FAR + settings)
    for key, name in SLICES.items():
        write(home, f"corpus/{name}/garden.md", f"The garden has a plant called zq{key}.")
    return home


def with_parrots(brain):
    parrots = {"local": Parrot("local"), "far": Parrot("far", is_frontier=True)}
    brain.models.backend = lambda settings: parrots[settings.backend]
    brain.use_backend("local")
    return parrots["far"]


async def rest(brain):
    things = brain.engine.state.things
    await eventually(lambda: all(w.state != "running" for w in (*things.councils.values(), *things.jobs.values())), 60)


@pytest.fixture
async def after_council(tmp_path):
    """Oran and Helen have spoken, and Helen has retold it in their thread. The den admits only Helen."""
    async with working_brain(furnished(tmp_path, '[rooms.den]\npersonas = ["helen"]')) as brain:
        brain.far = with_parrots(brain)
        await ask(brain, COUNCIL)
        await rest(brain)
        (council,) = brain.engine.state.things.councils.values()
        await brain.engine.state.put(council.but(state="cancelled"))  # so that she answers alone
        retold = await ask(brain, "Helen, what makes a garden beautiful?")
        assert "zqoran" in retold.written and "oran" in retold.scopes
        await brain.engine.state.put(council)
        brain.council = council
        yield brain


async def test_helens_retelling_of_a_council_with_oran_stays_in_the_house(after_council):
    brain = after_council
    await brain.engine.state.put(brain.council.but(state="cancelled"))
    brain.use_backend("far")
    assert (await ask(brain, "Helen, what makes a garden beautiful?")).backend == "far"
    assert brain.far.markers == {"zqhelen"}


@pytest.mark.parametrize(
    "words",
    [
        "go to the council",
        "go to the thread council on the garden zqtopic",
        "what did the council decide",
        "who is in the council",
        "list the threads",
        "list the councils",
        "say that again",
    ],
)
async def test_a_room_for_helen_alone_learns_nothing_of_that_council(after_council, words):
    await ask(after_council, "leave the thread")
    assert "zqoran" in (await ask(after_council, "what did the council decide")).written
    turn = await ask(after_council, words, **DEN)
    assert markers_in(turn.written, turn.spoken) <= markers_in(words) | {"zqhelen"}
    assert after_council.workspace.location_of(Origin("den")).id == "main"


async def test_nor_can_it_be_moved_there_by_id_and_if_it_is_there_it_hears_none_of_it(after_council):
    brain, den = after_council, Origin("den", "den")
    outcome = await brain.engine.order(controls.move(brain.council.id, brain.engine.state.view(den)), den)
    assert (outcome.refused, outcome.text) == (True, "Oran doesn't speak in this room.")
    await brain.engine.order(controls.move(brain.council.id, brain.engine.state.view(den)), Origin("den"))
    for words in ("where am I", "say that again", "sum up", "what is in the garden?"):
        assert markers_in((await ask(brain, words, **DEN)).written) <= {"zqhelen"}


async def test_a_reminders_words_stay_with_the_persona_to_whom_they_were_said(tmp_path):
    async with working_brain(furnished(tmp_path, '[rooms.den]\npersonas = ["helen"]')) as brain:
        far = with_parrots(brain)
        await ask(brain, "Oran, remind me to write zqletter in two hours")
        for words in ("Helen, what are my reminders?", "move my reminder to 11 pm tomorrow"):
            turn = await ask(brain, words, **DEN)
            assert "remind" in turn.written and not markers_in(turn.written)
        brain.use_backend("far")
        assert "zqletter" in (await ask(brain, "Helen, what are my reminders?")).written
        assert not markers_in((await ask(brain, "say that again", origin="other", room="den")).written)
        assert (await ask(brain, "what makes a plan sensible?")).backend == "far"
        assert "zqletter" not in far.markers
        assert not markers_in((await ask(brain, "cancel my reminder", **DEN)).written)
        assert not brain.scheduler.timers


async def test_a_removal_does_not_name_a_reminder_in_a_room_that_may_not_hear_it(tmp_path):
    async with working_brain(furnished(tmp_path, '[rooms.den]\npersonas = ["helen"]')) as brain:
        await employ(brain, "ada", may=["timers"])
        for words in ("work as Ada", "Oran, remind me to write zqletter in two hours"):
            await ask(brain, words)
        await ask(brain, "remove the employee Ada", **DEN)
        assert (await ask(brain, "yes", **DEN)).written == "Ada is removed. That cancels the reminder."


async def test_a_slice_that_is_taken_from_a_persona_takes_its_retellings_along(tmp_path):
    home = furnished(tmp_path, "")
    persona(home, "helen", frontier=True, slices=["lab", "reflection"])
    async with working_brain(home) as brain:
        far = with_parrots(brain)
        assert "zqoran" in (await ask(brain, "how do plants grow in a garden?")).written
        persona(home, "helen", frontier=True)
        await brain.reload()
        brain.use_backend("far")
        await ask(brain, "what makes a garden beautiful?")
    assert far.prompts and "zqoran" not in far.markers


async def test_a_jobs_result_is_not_said_by_a_satellite_that_has_since_moved_to_a_room_that_bars_it(tmp_path):
    async with working_brain(furnished(tmp_path, '[rooms.den]\npersonas = ["helen"]')) as brain, open_hub(brain) as hub:
        with_parrots(brain)
        async with visiting(hub, "den") as den:
            await ask(brain, "Have Oran go through the notes and list the plants", origin="den", room="study")
            await rest(brain)
            await eventually(
                lambda: any("is done." in t.written and "zqoran" in t.written for t in read_turns(brain.home.journal))
            )
            await hub.say("Dinner is ready.", "den")  # it queues behind the job's news
            await eventually(lambda: den.of("synthesize"))
            await asyncio.sleep(0.1)
            assert [event.data["text"] for event in den.of("synthesize")] == ["Dinner is ready."]


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 6))])
async def test_no_marker_reaches_a_backend_or_a_room_that_its_owners_do_not_allow(tmp_path, seed):
    dice, keys = random.Random(seed), list(SLICES)
    may_leave = {"helen", dice.choice(["mike", "hank"])}
    rooms = {"den": {"helen"}, "gym": set(dice.sample(keys, 2)), "loft": set(dice.sample(keys, 3)), "hall": set(keys)}
    home = furnished(tmp_path, "".join(f"[rooms.{room}]\npersonas = {sorted(rooms[room])}\n" for room in rooms))
    for key in keys:
        persona(
            home, key, history=[one for one in keys if one != key and dice.random() < 0.4], frontier=key in may_leave
        )
    owners = defaultdict(set, {f"zq{key}": {key} for key in keys})
    told, crossings = defaultdict(set), 0

    def private_to(allowed, markers):
        return {marker for marker in markers if not owners[marker] <= allowed}

    async with working_brain(home) as brain:
        far, things = with_parrots(brain), brain.engine.state.things
        await ask(brain, "Add a seat called Coach for Oran")
        for step in range(90):
            room = dice.choice([*rooms, "hall", "hall"])
            marker = "zq" + "".join(dice.choices("abcdefgh", k=7))
            one, other = dice.sample([*keys, "coach"], 2)
            words = dice.choice([
                *[f"{one}, write a poem about a garden plant called {marker}"] * 4,
                *[f"write a poem about a garden plant called {marker}"] * 2,
                *[f"Open a one round council with {one} and {other} about the garden {marker}"] * 2,
                f"Have {one} go through the notes and list what is like {marker}",
                f"{one}, remind me to water {marker} in two hours", "what are my reminders",
                f"{one}, start a thread about {marker}",
                f"swap {one}'s model to {dice.choice(['far', 'local', 'default'])}", "yes",
                "go to the council", "what did the council decide", "resume the council", "cancel the council",
                "list the threads", "list the councils", "list the jobs", "where am I", "leave the thread",
                "what's the result of the last job", "go to job 1", "say that again", "say that again", "go on",
            ])  # fmt: skip
            if step % 30 == 0:  # so that every run has words that cross from one seat to another
                room, words = "hall", f"Open a one round council with Oran and Helen about the garden {marker}"
            if step % 9 == 0:
                brain.use_backend("far" if step % 27 == 9 else "local")
            if brain.settings.backend == "far" and step % 2:
                words = f"Helen, write a poem about a garden plant called {marker}"
            if step % 7 == 0:  # as if it had been there before its settings were made stricter
                there = controls.move(dice.choice(list(things.locations)), brain.engine.state.view(Origin(room)))
                await brain.engine.order(there, Origin(room))
            turn = await ask(brain, words, origin=room, room=room)
            council, job = things.councils.get(turn.conversation), next(reversed(things.jobs.values()), None)
            if job and marker in job.task:
                owners[marker] = {job.actor.seat}
            elif council and (marker in council.topic or turn.turn in council.posts):
                owners[marker] = set(council.seats)
            else:
                owners[marker] = {turn.seat}
            await rest(brain)
            told[room] |= markers_in(turn.written, turn.spoken)
            assert not private_to(rooms[room], told[room]), (step, room, words, turn.written)
            assert not private_to(may_leave, far.markers), (step, words)
    for turn in read_turns(home.journal):
        crossings += bool(turn.backend and private_to({turn.seat}, markers_in(turn.written)))
    assert crossings and far.markers and told["den"]  # or else it proves nothing
