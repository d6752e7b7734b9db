"""Installed skills that break the rules, or break."""

import asyncio
import sys
from dataclasses import replace
from types import ModuleType

import pytest
from structlog.testing import capture_logs

from helen_brain import sdk
from helen_brain.adapters.history import latest_actions
from helen_brain.core.plan import Action, Together
from helen_brain.skills.commands import RunEntry
from support.catalogues import shipped_entry
from support.checks import checked
from support.routing import plan_for, skills_with
from support.scripted import ask, scripted_brain

WORDS = "Frob the widget"
FAILED_TO_PLAN = "The widget skill failed, so I did nothing. The log says why."


class Frob(sdk.Action):
    pass


class Look(sdk.Read):
    pass


class Nudge(sdk.Action):
    needs_a_yes = False


class Unguarded(sdk.Action):
    needs = frozenset()


def plan(**fields):
    return sdk.Plan(**{"branch": "widget", "why": "a test"} | fields)


def broken(*_):
    raise RuntimeError("a bug")


class Widget(sdk.Skill):
    name, summary = "widget", "a widget"
    actions = (Frob, Look, Nudge, Unguarded)

    def plan(self, sentence, situation):
        return self.answer() if sentence.words == WORDS.lower() else None

    def answer(self):
        return plan(action=Nudge(), reply="All is well.")

    async def perform(self, action, mandate):
        return sdk.Outcome("Frobbed.")


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Installs a Widget with some members replaced."""

    def install(entry="helen_widget:Widget", **members):
        (info := tmp_path / "site/helen_widget-1.dist-info").mkdir(parents=True)
        (info / "METADATA").write_text("Metadata-Version: 2.1\nName: helen-widget\nVersion: 1\n")
        (info / "entry_points.txt").write_text(f"[helen.skills]\nwidget = {entry}\n")
        module = ModuleType("helen_widget")
        module.Widget = type("Widget", (Widget,), members)
        monkeypatch.setitem(sys.modules, "helen_widget", module)
        monkeypatch.syspath_prepend(info.parent)

    return install


def names():
    return [skill.name for skill in skills_with()]


def test_it_is_asked_after_the_workspace_stop_and_the_refusals_and_before_the_rest(install):
    install(plan=lambda *_: plan(reply="Mine."), plan_stop=lambda *_: plan(reply="Mine."))
    assert names()[:5] == ["emergency", "intercom", "workspace", "memory", "widget"]
    branches = [plan_for(text).branch for text in ("list the jobs", "stop", "wipe the disk", "what time is it")]
    assert branches == ["workspace", "none", "refusal", "widget"]


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"entry": "no_such_module:Widget"}, "No module named 'no_such_module'"),
        ({"entry": "builtins:dict"}, "must name a subclass"),
        ({"__init__": broken}, "RuntimeError: a bug"),
        ({"__init__": lambda _: sys.exit(3)}, "SystemExit"),
        *(({"name": name}, "is taken") for name in ("house", "timer", "persona", "confirm", "model", "unsupported")),
        ({"name": "My skill"}, "one lower-case word"),
        ({"goes_first": True}, "goes_first"),
        ({"needs": frozenset({"root"})}, "permissions"),
        ({"actions": (str,)}, "must be a subclass"),
        *(({"actions": (action,)}, "another skill's") for action in (RunEntry, Action, Together)),
        ({"actions": (type("Mine", (RunEntry,), {}),)}, "another skill's"),
    ],
)
def test_a_faulty_skill_is_left_out_and_named_with_cause_and_remedy(install, members, cause):
    shipped = names()
    install(**members)
    with capture_logs() as logs:
        assert names() == shipped
    (reason,) = (line["reason"] for line in logs)
    assert cause in reason
    assert "uninstall the package helen-widget" in reason


@pytest.mark.parametrize("text", [None, "intents: [", "intents: {frob: {data: [{sentences: <missing>}]}}"])
def test_a_missing_or_faulty_grammar_is_found_at_loading(install, tmp_path, text):
    if text:
        (tmp_path / "en").mkdir()
        (tmp_path / "en/widget.yaml").write_text(text)
    install(__init__=lambda self: setattr(self, "grammar", sdk.Grammar("widget", tmp_path)))
    assert "widget" not in names()


async def test_helen_check_fails_on_a_faulty_skill(install, home):
    install(__init__=broken)
    is_sound, report = await checked(home)
    assert not is_sound
    assert "FAULT  skills: The skill widget (helen_widget:Widget) was not loaded. RuntimeError: a bug." in report


@pytest.mark.parametrize(("action", "waits"), [(Frob(), True), (Unguarded(), True), (Look(), False), (Nudge(), False)])
def test_only_a_read_or_what_its_author_exempts_runs_without_a_yes(install, action, waits):
    install(answer=lambda _: plan(action=action, deed="Frob it"))
    made = plan_for(WORDS)
    assert (made.action, made.reply) == ((None, "Frob it. Shall I?") if waits else (action, ""))
    assert (made.on_yes or made).action is action


FOREIGN = RunEntry(shipped_entry("disk"))


@pytest.mark.parametrize(
    "answer",
    [
        broken,
        lambda _: "Frobbed.",
        lambda _: plan(),
        lambda _: plan(reply=7),
        lambda _: plan(reply="Yes.", targets=(7,)),
        lambda _: plan(reply="Yes.", branch="house"),
        lambda _: plan(action=FOREIGN),
        lambda _: plan(action=Together((plan(action=Frob()),))),
        lambda _: sdk.propose(plan(action=FOREIGN), "It costs."),
        lambda _: replace(sdk.propose(plan(action=Frob(), branch="house"), "It costs."), branch="widget"),
        lambda _: sdk.propose(plan(action=Frob(), on_no=Frob()), "It costs."),
        lambda _: plan(on_yes=plan(action=Frob())),
    ],
)
def test_a_faulty_plan_fails_its_own_turn_only(install, answer):
    install(answer=answer)
    made = plan_for(WORDS)
    assert (made.branch, made.reply, made.action, made.on_yes) == ("widget", FAILED_TO_PLAN, None, None)
    assert plan_for("what time is it").branch == "clock"


async def test_a_skill_that_always_raises_breaks_nothing_else(install, home):
    install(plan=broken, facts=broken, hints=broken)
    async with scripted_brain(home) as brain:
        turns = [await ask(brain, text) for text in ("set a timer for five minutes", "why is the sky blue")]
    assert [(turn.branch, turn.status) for turn in turns] == [("timer", "done"), ("persona", "done")]


async def raising(*_):
    broken()


async def wordless(*_):
    return sdk.Outcome(None)


async def endless(*_):
    await asyncio.Event().wait()


@pytest.mark.parametrize("perform", [raising, wordless, endless, lambda *_: sdk.Outcome("Not awaitable.")])
async def test_a_faulty_action_is_a_spoken_and_audited_failure(install, home, monkeypatch, perform):
    monkeypatch.setattr("helen_brain.app.plugin_guard.PERFORM_SECONDS", 0.01)
    install(perform=perform, describe=broken)
    async with scripted_brain(home) as brain:
        said = (await ask(brain, WORDS)).written
        assert (await ask(brain, "what time is it")).status == "done"
    assert said == "The widget skill failed, and may have done part of its work. The log says why."
    assert [(row.what, row.outcome) for row in latest_actions(home.journal, None)] == [
        ("Use the widget skill", "failed")
    ]
