"""A note is found by its date."""

import random
from datetime import date, timedelta

import pytest

from helen_brain.core.daily_notes import day_question, keys_of, of_the_day, reading
from helen_brain.core.note_days import NoteDay, day_of_file, name_of
from helen_brain.core.notes import Passage, cut_note
from helen_brain.language.sentence import read
from helen_brain.language.time_wording import say_date
from support.brains import make_home
from support.scripted import ask
from support.workspaces import working_brain, write

TODAY, THIRD = date(2026, 3, 9), date(2026, 3, 3)  # a Monday, and the Tuesday before


def said(question, notes, today=TODAY):
    asked = day_question(read(question).words, today)
    passages = [Passage(path, text) for path, note in notes.items() for text in cut_note(note, name_of(path))]
    indexed = [passage for passage in passages if asked.key in keys_of(passage.source, passage.text)]
    return " ".join(fact.text for fact in reading(asked, of_the_day(asked, indexed)))


def test_the_ways_to_ask():
    for question in (
        "What did I write on 3 March?",
        "what did I write last Tuesday",
        "What did I jot down on March the third?",
        "On Tuesday, what did I put in my diary?",
        "Could you read me Tuesday's note?",
        "read my journal entry for the 3rd of March 2026",
        "what's in my daily note from six days ago",
        "what does my note from 2026-03-03 say",
        "did I write anything on the third?",
        "remind me what I wrote on Tuesday",
        "what notes did I make on Tuesday 3 March",
    ):
        asked = day_question(read(question).words, TODAY)
        assert asked and (asked.day, asked.is_settled_by_the_day) == (THIRD, True), question
    assert day_question("what did i write last night", TODAY).day == date(2026, 3, 8)


def test_what_is_not_for_a_days_note_alone():
    for question in (
        "what did I ask yesterday",
        "what did I put on yesterday",
        "what's in my diary on Tuesday",
        "what did Pepys write on 3 March",
        "what did I write about the Christmas party",
        "what did I write on the first page",
        "what did I write on 30 February",
        "make a note for Tuesday",
        "delete my note from yesterday",
        "what did I write",
    ):
        asked = day_question(read(question).words, TODAY)
        assert not (asked and asked.is_settled_by_the_day), question


@pytest.mark.parametrize(
    "path",
    ["2026-03-13.md", "2026/03/13.md", "2026_03_13.md", "20260313.txt", "2026/March/13.md", "13 March 2026.docx",
     "2026/Friday 13th March.md", "13-03-2026.md", "03-13-2026.md", "2026-03-13 walk.md", "2026-03-13/walk.md"],
)  # fmt: skip
def test_the_ways_to_name_a_file(path):
    assert day_of_file(f"corpus/life/{path}") == NoteDay(3, 13, 2026)


def test_names_that_give_no_day():
    for path in ("03-04-2026.md", "2026-02-30.md", "2026/03/plans.md", "2026-03.md", "invoice 120260313.pdf", "may.md"):
        assert day_of_file(f"corpus/life/{path}") is None, path


@pytest.mark.parametrize(
    ("path", "note"),
    [
        ("diary.md", "# 2026-03-02\nRain.\n# 2026-03-03\nSowed peas.\n# 2026-03-04\nSun."),
        ("2026/diary.md", "## Monday 2 March\nRain.\n## Tuesday 3 March\nSowed peas.\n## March 4th\nSun."),
        ("diary.txt", "2 March 2026\nRain.\n\n3 March 2026\nSowed peas.\n\n4 March 2026\nSun."),
        ("diary.md", "- 2025-03-03 Rain.\n- 2026-03-03 Sowed peas.\n- 2026-03-04 Sun."),
    ],
)
def test_only_that_days_part_of_a_diary_is_read(path, note):
    reply = said("what did I write on 3 March", {path: note})
    assert reply.replace("2026-03-03 ", "") == "Your note on diary says, for Tuesday, March 3, 2026: Sowed peas."


def test_the_year_is_never_passed_off():
    notes = {"2024/03/03.md": "Older.", "2025/03/03.md": "Old."}
    assert said("what did I write on 3 March", notes) == "Your note for Monday, March 3, 2025 says: Old."
    assert said("what did I write on 3 March 2024", notes).endswith("Older.")
    assert said("what did I write on 3 March 2026", notes) == said("what did I write last Tuesday", notes) == ""
    undated = {"diary.md": "## 3 March\nSowed peas."}
    assert said("what did I write last Tuesday", undated) == "Your note on diary says: 3 March: Sowed peas."


def test_a_subject_narrows_it_and_a_password_is_not_read_out_unasked():
    notes = {"2026-03-03.md": "The boiler was serviced. The new password is owl.\n## Plans for 5 March\nBuy seeds."}
    assert said("what did I write on 3 March", notes).endswith("serviced. Plans for 5 March: Buy seeds.")
    assert said("what did I write about the boiler on 3 March", notes).endswith("says: The boiler was serviced.")
    assert said("what did I write on 5 March", notes) == ""


def test_each_day_gets_its_own_note():
    dice = random.Random(3)
    days = [TODAY - timedelta(ago) for ago in dice.sample(range(900), 25)]
    forms = ("%Y-%m-%d.md", "%Y/%m/%d.md", "%d %B %Y.txt", "%d.%m.%Y.md")
    notes = {day.strftime(dice.choice(forms)): f"Entry {at}." for at, day in enumerate(days)}
    for at, day in enumerate(days):
        assert said(f"what did I write on {day:%B %-d, %Y}", notes).endswith(f"{say_date(day)} says: Entry {at}.")


async def test_a_persona_reads_the_days_note_of_its_own_slices(tmp_path):
    home = make_home(tmp_path)
    async with working_brain(home) as brain:
        yesterday, before = (brain.now().date() - timedelta(ago) for ago in (1, 2))
        write(home, f"corpus/lab/{yesterday:%Y/%m/%d}.md", "Swapped the fan. I paid £12 for the new fan.")
        write(home, f"corpus/lab/{before - timedelta(1)}.md", "I paid £90 for the new fan.")
        write(home, f"corpus/life/{before}.md", "Private.")
        await brain.corpus.refresh()
        record = await ask(brain, "What did I write yesterday?")
        assert record.body == f"Your note for {say_date(yesterday)} says: Swapped the fan. I paid £12 for the new fan."
        assert (record.sources, record.backend) == ([f"corpus/lab/{yesterday:%Y/%m/%d}.md"], "")
        assert (await ask(brain, "And two days ago?")).body == f"I can't find a note for {say_date(before)}."
        paid = (await ask(brain, "How much did I pay for the new fan yesterday?")).body
        assert "£12" in paid and "£90" not in paid
