import random
from datetime import datetime

import pytest

from helen_brain.skills.memory.entries import entries_in, one_line, with_entry, without_entries
from support.brains import make_home
from support.notes import write
from support.scripted import ScriptedBackend, ask, scripted_brain
from support.workspaces import employ

FILE = "corpus/lab/remembered.md"
KEY, WHERE = "Remember that the spare key is under the zqblue pot", "Where is the spare key?"


async def after(brain, *texts, **how):
    for text in texts:
        record = await ask(brain, text, **how)
    return record


async def test_it_is_told_at_once_and_then_erased_from_every_file(home):
    async with scripted_brain(home) as brain:
        await after(brain, "Remember that the drill is in the loft", KEY)
        record = await ask(brain, WHERE)
        assert record.written == "Just now you told me that the spare key is under the zqblue pot."
        await after(brain, "say that again", "what did I ask today?")
        assert (await ask(brain, "Forget where the spare key is")).outcome == "done"
        assert "zqblue" not in (await ask(brain, WHERE)).written
        assert [path for path in home.root.rglob("*") if path.is_file() and b"zqblue" in path.read_bytes()] == []
        assert "loft" in (await ask(brain, "Where's the drill?")).written


async def test_that_is_what_was_just_kept_here_even_after_a_restart(home):
    async with scripted_brain(home) as brain:
        await after(brain, "Remember that the drill is in the loft", "What time is it?", "Forget that", KEY)
        await ask(brain, "Forget that", origin="hall")
        await ask(brain, "Remember that the saw is in the shed")
    async with scripted_brain(home) as brain:
        await after(brain, "Forget that", "Forget that")
    kept = [entry.text.split()[1] for entry in entries_in((home.root / FILE).read_text(), "lab")]
    assert kept == ["drill", "spare"]


async def test_a_remark_is_kept_only_after_a_yes_but_is_the_newer_word_either_way(home):
    async with scripted_brain(home) as brain:
        await after(brain, "I parked on level 3", "yes", "I parked on level 5")
        assert (await ask(brain, "Where did I park?")).written.endswith("that you parked on level 5.")
        assert [entry.text for entry in entries_in((home.root / FILE).read_text(), "lab")] == ["I parked on level 3"]
        assert "level" not in (await after(brain, "Forget where I parked", "Where did I park?")).written


async def test_the_owners_edits_count_at_once_and_survive(home):
    own = "\ufeff# Mine\r\n\r\n* The ladder is behind the shed\r\n\r\nMy own words.\r\n"
    async with scripted_brain(home) as brain:
        await ask(brain, KEY)
        write(home.root / FILE, own).chmod(0o664)
        assert (
            await ask(brain, "Where is the ladder?")
        ).written == "Your note says that the ladder is behind the shed."
        await after(brain, "Make a note", "The saw is in the loft", KEY, "Never mind, forget it")
    page = (home.root / FILE).read_bytes().decode()
    assert (page.startswith(own), page.endswith(": The saw is in the loft\r\n")) == (True, True)
    assert (home.root / FILE).stat().st_mode & 0o777 == 0o664


@pytest.mark.parametrize("fault", ["utf-16", "link"])
async def test_a_file_that_cannot_be_used_is_left_alone(home, fault):
    other = write(home.root / "corpus/life/remembered.md", "- The spare key is in the zqshed\n")
    file = write(home.root / FILE, "- café".encode("utf-16"))
    if fault == "link":
        file.unlink()
        file.symlink_to(other)
    before = file.read_bytes()
    async with scripted_brain(home) as brain:
        record = await ask(brain, KEY)
        assert (record.outcome, "Noted" in record.written, file.read_bytes()) == ("failed", False, before)
        assert "zqshed" not in (await ask(brain, WHERE)).written


async def test_it_has_the_scope_of_whoever_holds_the_floor(tmp_path):
    home, far = make_home(tmp_path, '[rooms.den]\npersonas = ["helen"]'), ScriptedBackend()
    far.is_frontier = True
    async with scripted_brain(home, far) as brain:
        assert (await ask(brain, f"Oran, {KEY}")).scopes == ["notes:reflection", "oran"]
        await ask(brain, "Remember for everyone that the ladder is in the zqloft")
        asked = [WHERE, "What did I ask you to remember?", "What did I ask today?", "Forget where the spare key is"]
        for words in asked:
            assert "zqblue" not in (await ask(brain, words, origin="den", room="den")).written
        assert "zqblue" in (await ask(brain, WHERE)).written
        assert "zqblue" not in (await ask(brain, f"Helen, {WHERE}")).written
        assert "zqloft" in (await ask(brain, "Where is the ladder?")).written
        await after(brain, "Is that a good place for it?", "Why is the sky blue?")
        assert far.prompts and "zq" not in str(far.prompts)
        await employ(brain, "ada", may=["reads"])
        assert (await after(brain, "work as Ada", KEY)).outcome == "refused"
    assert not (home.root / FILE).exists()


async def test_the_last_request_can_be_deleted(home):
    async with scripted_brain(home) as brain:
        await after(brain, "How far is the moon?", "Why is the zqsky blue?", "Delete what I just said")
        written = (await ask(brain, "What did I ask today?")).written
    assert ("moon" in written, "zqsky" in written) == (True, False)


def test_any_words_make_one_entry_and_leave_the_rest_of_the_page_as_it_was():
    chance, at = random.Random(17), datetime(2027, 3, 1, 12)  # noqa: DTZ001
    bits = ["\n", "\r\n", "- ", "# ", "key", " ", "```", "é", "\0", "2027-13-01: ", "\u2028", "{{ 1 }}", "  more"]
    for _ in range(500):
        page, text = ("x" + "".join(chance.choices(bits, k=12)) for _ in range(2))
        grown = with_entry(page, text, at)
        *old, new = entries_in(grown, "lab")
        assert (tuple(old), new.text, new.at) == (entries_in(page, "lab"), one_line(text), at)
        assert without_entries(grown, [new]).rstrip("\r\n") == page.rstrip("\r\n")


@pytest.mark.parametrize("correction", ["No, in the garage", "Actually it's under the red pot"])
async def test_a_correction_is_told_that_the_note_stands_and_how_to_change_it(home, correction):
    async with scripted_brain(home) as brain:
        record = await after(brain, "Remember that the bike lock is in the shed", correction)
        assert record.written.startswith("The note still says: the bike lock is in the shed.")
        assert (await after(brain, "Forget that", "yes")).written == "I have forgotten that."
        assert (await after(brain, KEY, "No, set a timer for 5 minutes")).branch != "memory"
