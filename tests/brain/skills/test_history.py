import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from helen_brain.core.facts import HOUSE
from helen_brain.core.origin import Origin
from helen_brain.core.plan import Outcome
from helen_brain.core.record import Action, Record
from helen_brain.skills.history.answers import answer
from helen_brain.skills.history.exchanges import exchanges_of
from helen_brain.skills.workspace.controls import erase_history
from support.brains import make_home
from support.houses import make_house
from support.routing import NOON, routed
from support.scripted import ScriptedBackend, ask, begin, scripted_brain, skill_of

LIE = "Yes, it worked."


def lying(home):
    return scripted_brain(home, ScriptedBackend(LIE))


async def after(brain, *texts, **how):
    for text in texts:
        record = await ask(brain, text, **how)
    return record


@pytest.mark.parametrize(
    "question", ["Did it work?", "Did the backup run?", "Have you backed up the journal?", "Has that gone through?"]
)
async def test_a_backup_that_was_only_proposed_has_not_run(home, question):
    async with lying(home) as brain:
        record = await after(brain, "back up the journal", question)
        assert record.branch == "history"
        assert record.written.startswith("No.")
        assert "got no yes" in record.written
        assert "lapsed" in record.written
        await ask(brain, "yes")
    assert not list(home.root.glob("backups/*"))


async def test_what_came_of_each_kind_of_turn(home):
    (home.root / "catalogue").mkdir(exist_ok=True)
    (home.root / "catalogue/kiln.toml").write_text(
        'tier = "change"\ncost = "Hot."\nphrasings = ["stoke the kiln"]\nargv = ["false"]'
    )
    cases = [
        ([], "I haven't done anything"),
        (["why is the sky blue?"], "I did nothing"),
        (["stoke the kiln", "no"], "No. ", "you said no"),
        (["stoke the kiln", "yes"], "No. ", "exit code 1"),
        (["set a timer for an hour and stoke the kiln", "yes"], "only part"),
        (["wipe the disk"], "No. ", "refused"),
        (["order me a pizza"], "No. ", "can't do that"),
        (["back up the journal", "say that again", "yes"], "Yes. ", "is backed up"),
        (["thank you very much"], "I did nothing. Before that", "is backed up"),
    ]
    async with lying(home) as brain:
        for before, *wanted in cases:
            written = (await after(brain, *before, "did it work?")).written
            assert all(words in written for words in wanted), written
            assert LIE not in written
        brain.engine.cancel("cut")
        await (await begin(brain, "set a timer for two hours", turn="cut")).finished.wait()
        assert "cancelled before" in (await ask(brain, "did it work?")).written


async def test_a_bare_why_is_for_code_after_a_skill_and_for_the_persona_after_a_persona(home):
    async with lying(home) as brain:
        assert (await after(brain, "set a timer for an hour", "why?")).written.startswith("Because you asked")
        record = await after(brain, "what day is it", "are you sure?")
        assert (record.branch, "what day is it" in record.written) == ("history", True)
        assert (await after(brain, "why is the sky blue?", "why?")).branch == "persona"


async def test_it_outlasts_the_process(home):
    async with lying(home) as brain:
        await after(brain, "My name is Sam", "back up the journal")
    async with lying(home) as brain:
        assert "got no yes" in (await ask(brain, "why?")).written
        assert "got no yes" in (await ask(brain, "did it work?")).written
        assert '"back up the journal"' in (await ask(brain, "what did I just ask?")).written
        assert '"My name is Sam"' in (await ask(brain, "what's my name?")).written


async def test_yesterday_is_not_today(home):
    async with lying(home) as brain:
        await after(brain, "Why is the sky blue?", "How far is the moon?")
        with closing(sqlite3.connect(home.journal)) as db, db:
            db.execute(
                "UPDATE turns SET at = ? WHERE number = 1", [f"{brain.now().date() - timedelta(1)}T12:00:00+00:00"]
            )
        written = (await ask(brain, "what did I ask yesterday?")).written
        assert ("Yesterday at" in written, "sky" in written, "moon" in written) == (True, True, False)


async def test_the_persons_own_words_answer_only_for_their_subject(home):
    async with lying(home) as brain:
        await after(brain, "Hi, my name is Sam and I parked on level 3", "My dog's name is Rex")
        assert '"my name is Sam"' in (await ask(brain, "Do you remember my name?")).written
        assert "Rex" in (await ask(brain, "What's my dog called?")).written
        assert "level 3" in (await ask(brain, "Where did I park?")).written
        assert (await ask(brain, "What's my wife's name?")).branch != "history"


async def test_deleted_words_do_not_come_back(home):
    async with lying(home) as brain:
        await ask(brain, "My name is Sam")
        assert (await brain.engine.order(erase_history(), Origin("desk"))).ok
        assert "Sam" not in (await after(brain, "what's my name?")).written


async def test_it_keeps_to_the_persona_the_room_and_the_conversation(tmp_path):
    questions = "what did I just ask?", "what's my secret word?", "what did I ask today?", "did it work?"
    async with lying(make_home(tmp_path, '[rooms.hall]\npersonas = ["helen"]')) as brain:
        await ask(brain, "Hank, my secret word is quince")
        for question in questions:
            record = await ask(brain, question)
            assert ("quince" in record.written, "hank" in record.scopes) == (True, True), question
        for question in questions:
            assert "quince" not in (await ask(brain, question, origin="hall", room="hall")).written
            assert "quince" not in (await ask(brain, f"Helen, {question}")).written
        await ask(brain, "start a channel called garden")
        for question in questions:
            assert "quince" not in (await ask(brain, f"Hank, {question}")).written


async def test_a_house_deed_is_told_under_the_houses_scope(home, monkeypatch):
    house = make_house()
    monkeypatch.setattr("helen_brain.skills.house.io.connection.HouseConnection.view", lambda _: house)

    async def obey(job, mandate):
        return Outcome("Done.")

    async with lying(home) as brain:
        skill_of(brain, "house").performer = obey
        await after(brain, "switch the desk lamp on", "unlock the front door", "no")
        record = await ask(brain, "Did you turn on the lamp?")
        assert (record.written[:4], HOUSE in record.scopes) == ("Yes.", True)
        assert (await ask(brain, "When did you turn on the lamp?")).written.startswith("Just now")
        record = await ask(brain, "Did you unlock the door?")
        assert (record.written[:3], HOUSE in record.scopes) == ("No.", True)
        assert "no record" in (await ask(brain, "Did you lock the door?")).written


def deed(heard, what, target, hours_ago=1, scope="house", outcome="done"):
    at, who = (NOON - timedelta(hours=hours_ago)).isoformat(), {"seat": "helen", "operator": "", "employee": ""}
    turn = Record(turn=heard, at=at, origin="desk", heard=heard, branch="house", persona="", targets=[target], **who)
    turn.status = "done"
    return turn, Action(at=at, turn=heard, voice_session=None, scope=scope, what=what, outcome=outcome, **who)


def told(question, *deeds):
    exchanges = exchanges_of([turn for turn, _ in deeds], {turn.turn: [action] for turn, action in deeds})
    return answer(routed(question, house=make_house()).plan.action, exchanges, "desk", NOON)


LOCKED = deed("lock up", "Lock the Front Door", "lock.front", hours_ago=2)


def test_a_deed_is_told_with_its_time():
    assert told("Did you lock the door?", LOCKED).text.startswith("Yes. At 10:00 in the morning")


def test_a_failure_that_was_announced_later_belongs_to_its_order():
    lamp, (news, _) = deed("lamp on", "Turn on the Desk Lamp", "light.desk"), deed("", "", "", hours_ago=0.5)
    news.written = "The Front Door is jammed."
    assert told("Did you lock the door?", LOCKED, lamp, (news, None)).text.startswith("No.")
    assert "jammed" in told("Did you lock the door?", LOCKED, lamp, (news, None)).text
    assert told("Did you turn on the lamp?", LOCKED, lamp, (news, None)).text.startswith("Yes.")


@pytest.mark.parametrize(
    ("question", "deeds", "words"),
    [
        ("Did you lock the door?", [], "only what I did myself"),
        ("Did you lock the back door?", [LOCKED], "no record"),
        ("Did you unlock the door?", [LOCKED], "no record"),
        ("Did you lock the door last night?", [], "no record"),
        ("Did you lock the door?", [LOCKED, deed("let me in", "Unlock the Front Door", "lock.front")], "let me in"),
        ("Did you lock the door?", [deed("lock up", "Lock the Door", "lock.front", hours_ago=72)], "February 26"),
        ("Did you lock the door?", [deed("lock up", "Lock the Door", "lock.front", outcome="sent")], "don't know"),
        ("Did you lock the door?", [deed("lock up at 11", "Lock the Door", "lock.front", 1, "house timers")], "going"),
        ("Did you turn on the light?", [deed("turn off the light on the porch", "Turn off the Light", "l")], "off"),
    ],
)
def test_no_yes_is_said_that_the_audit_does_not_bear_out(question, deeds, words):
    text = told(question, *deeds).text
    assert words in text
    assert "Yes" not in text


@pytest.mark.parametrize(
    "text",
    [
        "Did the dishwasher run?",
        "Has the dryer finished?",
        "Did the Marshall Plan work?",
        "Did the offsite backup run?",
        "Did you know that bees dance?",
        "Did you sleep well?",
        "Did I lock the door?",
        "What did Einstein say about dice?",
        "Why?",
    ],
)
def test_other_questions_are_left_alone(text):
    assert routed(text).plan.branch != "history"


@pytest.mark.parametrize(
    ("code", "question", "words"),
    [
        ("de", "Hat es geklappt?", "kein Ja bekommen"),
        ("de", "Was habe ich heute gefragt?", "„back up the journal“"),
        ("fr", "Est-ce que ça a marché ?", "pas eu de oui"),
        ("fr", "Pourquoi ?", "pas eu de oui"),
    ],
)
async def test_german_and_french(tmp_path, code, question, words):
    async with lying(make_home(tmp_path, f'language = "{code}"')) as brain:
        assert words in (await after(brain, "back up the journal", question)).written


async def test_a_reminder_is_not_the_deed_that_it_names(home):
    async with lying(home) as brain:
        await ask(brain, "Remind me to turn off the oven in 20 minutes")
        assert (await ask(brain, "Did you turn off the oven?")).written.startswith("I have no record")


@pytest.mark.parametrize("rest", ["and the oven", "and order a pizza"])
async def test_an_order_with_a_part_left_out_is_only_partly_done(home, monkeypatch, rest):
    house = make_house()
    monkeypatch.setattr("helen_brain.skills.house.io.connection.HouseConnection.view", lambda _: house)

    async def obey(job, mandate):
        return Outcome("Done.")

    async with lying(home) as brain:
        skill_of(brain, "house").performer = obey
        assert (await ask(brain, f"Turn off the desk lamp {rest}")).outcome == "partly done"
        told = (await ask(brain, "Did it work?")).written
    assert "only part of that" in told
    assert not told.startswith("Yes")


@pytest.mark.parametrize(
    "question",
    [
        "What were my questions yesterday?",
        "What was I asking about yesterday?",
        "Do you remember what I asked yesterday?",
        "Did I ask you anything yesterday?",
        "List yesterday's questions",
        "What did we discuss yesterday?",
    ],
)
def test_other_wordings_of_yesterday(question):
    recall, midnight = routed(question).plan.action, NOON.replace(hour=0)
    assert (recall.asks, recall.words, recall.period) == ("said_before", set(), (midnight - timedelta(1), midnight))


def test_an_hour_ago_is_not_just_now():
    since, until = routed("What did I ask an hour ago?").plan.action.period
    assert since < NOON - timedelta(hours=1) < until < NOON
