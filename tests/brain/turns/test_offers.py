"""An order that no grammar knows gets an offer from code, or a plain refusal."""

import asyncio
import random
import re
from dataclasses import replace

import pytest

from helen_brain.adapters.backend import BackendError
from helen_brain.core.meaning import Examples, Meaning
from helen_brain.core.origin import Origin
from helen_brain.core.plan import Action, Context, Plan, propose
from helen_brain.core.rooms import RoomSettings
from helen_brain.core.skill import Situation, Skill
from helen_brain.core.things import HOUSEHOLD, View
from helen_brain.language.sentence import read
from helen_brain.models.profiles import PROFILES
from helen_brain.skills.house.offers import house_offers
from helen_brain.turns.offers import nearest_offer
from helen_brain.turns.request import Request
from support.houses import make_house
from support.routing import NOON, routed, shipped_cast, skills_with
from support.scripted import ScriptedBackend, ask, begin, scripted_brain, skill_of

HOUSE = make_house()
GARBLED, OFFER = "upset a timer for 5 minutes", "Did you mean: set a timer for 5 minutes?"
LIE = "Done, the timer is set."


class Fill(Action):
    pass


class Pool(Skill):
    name, summary = "pool", "the pool"

    def __init__(self, *offers):
        self._offers = list(offers)

    def plan(self, sentence, situation):
        filling = Plan(branch="pool", why="it asks", action=Fill())
        return propose(filling, "That takes an hour.") if sentence.words == "replenish the pool" else None

    def offers(self, order, situation):
        return self._offers

    def examples(self):
        return [Examples("pool", "order", ("replenish the pool a little",))]


def offer_for(text, *offers, **state):
    skills = skills_with(house=HOUSE)
    situation = Situation(
        context=Context(now=NOON, room="study"),
        cast=shipped_cast(),
        skills=replace(skills, each=[*skills, Pool(*offers)]),
        meaning=Meaning("order"),
        **state,
    )
    plan = nearest_offer(read(text), situation)
    return plan if plan and plan.on_yes else None


@pytest.mark.parametrize(
    ("heard", "meant", "branch"),
    [
        (GARBLED, "set a timer for 5 minutes", "timer"),
        ("said a timer", "set a timer", "timer"),
        ("set a time her for ten minutes", "set a timer for ten minutes", "timer"),
        ("upset a tamer for 5 minutes", "set a timer for 5 minutes", "timer"),
        ("Set wake up time to 6:45", "set a wake-up alarm for 6:45", "timer"),
        ("don't let me forget to ring Sam at 5", "remind me to ring Sam at 5", "timer"),
        ("turn own the kettle", "turn on the Kettle", "house"),
        ("ad milk to the shopping list", "add milk to the Shopping List", "house"),
        ("we need more eggs", "add eggs to the Shopping List", "house"),
        ("pours the TV", "pause the TV", "house"),
    ],
)
def test_the_offer_asks_and_a_yes_gets_what_its_words_would(heard, meant, branch):
    plan, direct = (routed(text, house=HOUSE).plan for text in (heard, meant))
    assert (plan.reply, plan.branch, plan.action, plan.seconds) == (f"Did you mean: {meant}?", branch, None, None)
    assert (plan.on_yes, plan.targets) == (direct, direct.targets)


@pytest.mark.parametrize(
    "heard",
    [
        "order a pizza",
        "text Sam",
        "pay the electricity bill",
        "call the kitchen",
        "look at the front door",
        "don't upset a timer for 5 minutes",
        "upset a timer for 5 minutes if it rains",
        "translate set a timer for 5 minutes",
        "send a text in 5 minutes",
    ],
)
def test_nothing_is_offered_for_what_no_skill_does(heard):
    assert offer_for(heard) is None


@pytest.mark.parametrize(
    ("heard", "offered"),
    [
        ("have the desk lamp be off", "turn on the desk lamp"),
        ("keep the back door shut", "unlock the back door"),
        ("desk lamp roughly 40 percent", "set the desk lamp to 50 percent"),
        ("never have the desk lamp lit", "turn on the desk lamp"),
        ("have the desk lamp lit when I sit down", "turn on the desk lamp"),
        ("have the desk lamp lit tomorrow", "turn on the desk lamp"),
        ("have the lights dark apart from the desk", "turn off the lights"),
        ("tidy the disk", "wipe the disk"),
        ("give us the hour", "what time is it"),
    ],
)
def test_a_skills_offer_must_keep_to_the_order(heard, offered):
    plan = offer_for(heard, offered)
    assert plan is None or offered not in plan.reply
    assert offer_for("have the desk lamp lit", "turn on the desk lamp").targets == ("light.desk",)


def test_any_skills_words_are_mended_and_its_cost_is_still_to_be_heard():
    plan = offer_for("replenished the pool")
    assert (plan.reply, plan.on_yes.action) == ("Did you mean: replenish the pool?", None)
    assert (plan.on_yes.reply, type(plan.on_yes.on_yes.action)) == ("That takes an hour. Shall I?", Fill)


def test_what_is_barred_or_not_permitted_is_not_offered():
    asked = "have the back door unfastened", "unlock the back door"
    assert offer_for(*asked, rules=RoomSettings(may_unlock=True)).on_yes.on_yes.targets == ("lock.back",)
    assert offer_for(*asked, rules=RoomSettings(may_unlock=False)) is None
    limited = View(employee=HOUSEHOLD.model_copy(update={"may": ("reads",)}))
    assert offer_for(GARBLED, workspace=limited) is None


def test_a_way_in_is_offered_only_for_a_word_that_points_to_opening():
    def offers(text):
        return house_offers(read(text), Context(now=NOON, room="study"), HOUSE)

    for text in ("the garage door one", "up by the garage door", "it is on the gate relay"):
        assert not [one for one in offers(text) if one.startswith(("open the G", "turn on the Gate"))]
    assert offers("have the garage door open") == ["open the Garage Door"]


def test_mending_changes_no_number_and_no_direction():
    chance, offered = random.Random(3), 0
    for _ in range(40):
        number, way = chance.randint(2, 59), chance.choice(["on", "off"])
        words = chance.choice([f"set a timer for {number} minutes", f"turn {way} the kettle in {number} minutes"])
        at = chance.choice([at for at, letter in enumerate(words[:15]) if letter.isalpha()])
        heard = words[:at] + chance.choice("aeioumnst") + words[at + 1 :]
        if plan := offer_for(heard):
            offered += 1
            assert re.findall(r"\d+", plan.reply) == [str(number)], heard
            assert set(re.findall(r"\b(?:on|off)\b", heard)) <= set(plan.reply.split()), heard
    assert offered >= 20


@pytest.fixture
async def brain(home):
    async with scripted_brain(home, ScriptedBackend(LIE)) as brain:
        yield brain


async def test_the_timer_runs_in_full_from_a_late_yes(brain):
    asked = await ask(brain, GARBLED)
    assert (asked.written, asked.branch, asked.asks, asked.seconds) == (OFFER, "timer", True, None)
    assert (brain.scheduler.timers, brain.snapshot.backend.prompts) == ([], [])
    later = brain.now().replace(year=2040)
    brain.scheduler._now = lambda: later
    assert (await ask(brain, "yes")).written == "Timer set for 5 minutes."
    assert [timer.left(later) for timer in brain.scheduler.timers] == [300]


async def test_a_no_sets_nothing(brain):
    await ask(brain, GARBLED)
    assert (await ask(brain, "no")).branch == "confirm"
    assert not brain.scheduler.timers


async def test_a_button_answers_it(brain):
    asked = await ask(brain, GARBLED)
    pressed = Request(turn="pressed", origin=Origin("tab"), text="Yes", answers=asked.turn, verdict=True)
    await (await brain.engine.submit(pressed)).finished.wait()
    assert len(brain.scheduler.timers) == 1


@pytest.mark.parametrize(("heard_ms", "count"), [(1500, 0), (1900, 1)])
async def test_a_yes_counts_only_once_the_last_word_is_heard(brain, heard_ms, count):
    turn = await begin(brain, GARBLED, aloud=True)
    turn.voiced(" ".join([words async for words in turn.spoken()]), 2000)
    brain.engine.cancel(turn.id, heard_ms=heard_ms)
    await ask(brain, "yes")
    assert len(brain.scheduler.timers) == count


async def test_a_change_states_its_cost_after_the_first_yes(brain):
    skill_of(brain, "timer").offers = lambda *_: ["run the weekly ingest"]
    assert (await ask(brain, "chew through the weekly pile")).written == "Did you mean: run the weekly ingest?"
    cost = await ask(brain, "yes")
    assert (cost.asks, cost.written[-8:], "inbox was empty" in cost.written) == (True, "Shall I?", False)
    assert "inbox was empty" in (await ask(brain, "yes")).written


class Choosing(ScriptedBackend):
    def __init__(self, choice):
        super().__init__(LIE)
        self.choice, self.menus = choice, []

    async def choose(self, prompt, seat, options):
        self.menus.append(options)
        if isinstance(self.choice, Exception):
            raise self.choice
        return self.choice or await asyncio.Event().wait()


MENU = ["set a timer for 3 minutes", "set a timer for 4 minutes"]


async def chosen_by(backend, home, menu=MENU):
    async with scripted_brain(home, backend) as brain:
        skill_of(brain, "timer").offers = lambda *_: menu
        skill_of(brain, "house").view = lambda: HOUSE
        brain.snapshot = replace(brain.snapshot, settings=brain.settings.model_copy(update={"stall_seconds": 0.05}))
        record = await ask(brain, "sort my egg out")
        stored, before = await brain.journal.find(record.turn), list(brain.scheduler.timers)
        assert (before, stored.branch, stored.asks, record.backend) == ([], record.branch, record.asks, "")
        await ask(brain, "yes")
        return record, [timer.seconds for timer in brain.scheduler.timers]


async def test_a_capable_model_selects_an_offer_that_needs_a_yes(home):
    record, timers = await chosen_by(backend := Choosing(MENU[1]), home)
    assert (record.written, record.branch, record.asks, timers) == (f"Did you mean: {MENU[1]}?", "timer", True, [240])
    assert sorted(backend.menus[0]) == ["none", *MENU]


@pytest.mark.parametrize("choice", ["none", LIE, "set a timer for 9 minutes", BackendError("It is down."), None])
async def test_anything_else_from_the_model_is_the_plain_refusal(home, choice):
    record, timers = await chosen_by(backend := Choosing(choice), home)
    assert (record.branch, record.outcome, record.asks, timers) == ("unsupported", "refused", False, [])
    assert backend.menus
    assert record.written.startswith("I can't")


async def test_the_tiny_model_is_not_asked(home):
    backend = Choosing(MENU[0])
    backend.name = PROFILES["tiny"].heavy
    assert ((await chosen_by(backend, home))[0].branch, backend.menus) == ("unsupported", [])


async def test_a_frontier_model_is_not_shown_the_house(home):
    backend = Choosing("none")
    backend.is_frontier = True
    await chosen_by(backend, home, [*MENU, "turn on the kettle"])
    assert sorted(backend.menus[0]) == ["none", *MENU]
