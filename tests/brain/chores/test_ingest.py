from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given, settings
from hypothesis import strategies as st

from helen_brain.chores.ingest import ingest, report
from helen_brain.core.origin import Origin
from helen_brain.skills.commands.io.catalogue import Commands
from support.catalogues import route


def write(folder, notes):
    for name, text in notes.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def contents(folder):
    return {str(path.relative_to(folder)): path.read_text() for path in folder.rglob("*") if path.is_file()}


async def confirmed(home):
    return await Commands(home).perform(route("Run the weekly ingest").on_yes.action, Origin("test"))


async def test_an_empty_inbox_is_said_to_be_empty(tmp_path):
    assert "empty" in (await confirmed(tmp_path)).text
    write(tmp_path, {"inbox/lab/.DS_Store": ""})
    assert "empty" in (await confirmed(tmp_path)).text


async def test_notes_move_into_their_slices(tmp_path):
    notes = {"lab/rack/ups.md": "a", "lab/nas.TXT": "b", "life/café.md": "c"}
    write(tmp_path / "inbox", notes)
    assert (await confirmed(tmp_path)).text == "I merged 3 notes: 2 into lab and 1 into life."
    assert (contents(tmp_path / "corpus"), contents(tmp_path / "inbox")) == (notes, {})


async def test_a_note_that_cannot_move_stays_and_the_rest_go_on(tmp_path):
    write(tmp_path, {"corpus/lab": "a file in the way", "inbox/lab/a.md": "a", "inbox/life/b.md": "b"})
    outcome = await confirmed(tmp_path)
    assert not outcome.ok
    assert "I merged 1 note: 1 into life. I skipped a.md" in outcome.text
    assert contents(tmp_path / "inbox") == {"lab/a.md": "a"}


def test_a_taken_name_keeps_both_versions_and_a_duplicate_is_not_doubled(tmp_path):
    write(tmp_path / "corpus/lab", {"a.md": "old", "b.md": "same"})
    write(tmp_path / "inbox/lab", {"a.md": "new", "b.md": "same"})
    sentence = report(ingest(tmp_path))
    assert "kept both" in sentence
    assert "already had" in sentence
    assert contents(tmp_path / "corpus/lab") == {"a.md": "old", "a-2.md": "new", "b.md": "same"}


def test_what_is_skipped_is_named_and_left_in_place(tmp_path):
    write(tmp_path, {"inbox/loose.md": "a", "inbox/lab/scan.pdf": "b", "private.md": "c"})
    (tmp_path / "inbox/lab/link.md").symlink_to(tmp_path / "private.md")
    before = contents(tmp_path)
    sentence = report(ingest(tmp_path))
    assert all(name in sentence for name in ("loose.md", "scan.pdf", "link.md"))
    assert "empty" not in sentence
    assert contents(tmp_path) == before


def test_a_corpus_folder_that_links_to_the_inbox_loses_nothing(tmp_path):
    write(tmp_path, {"inbox/lab/a.md": "only copy"})
    (tmp_path / "corpus").symlink_to(tmp_path / "inbox")
    assert "skipped a.md" in report(ingest(tmp_path))
    assert contents(tmp_path / "inbox") == {"lab/a.md": "only copy"}


NOTES = st.dictionaries(
    st.sampled_from(["lab/a.md", "lab/a-2.md", "lab/x/a.md", "life/a.md"]), st.text("xy", max_size=2)
)


@settings(max_examples=50)
@given(NOTES, NOTES)
def test_no_note_is_overwritten_lost_or_moved_to_another_slice(corpus, inbox):
    with TemporaryDirectory() as folder:
        home = Path(folder)
        write(home / "corpus", corpus)
        write(home / "inbox", inbox)
        ingest(home)
        after = contents(home / "corpus")
    assert corpus.items() <= after.items()
    arrived = {(Path(name).parent, text) for name, text in after.items()}
    assert arrived == {(Path(name).parent, text) for name, text in (*corpus.items(), *inbox.items())}


def test_a_table_is_merged_and_what_the_index_would_skip_is_named_with_its_remedy(tmp_path):
    write(tmp_path / "inbox/lab", {"car.csv": "Item;Due\nMOT;May", "old.doc": "a", "huge.txt": "a" * 1_000_001})
    sentence = report(ingest(tmp_path))
    assert list(contents(tmp_path / "corpus/lab")) == ["car.csv"]
    assert "I skipped old.doc: .doc files are not read. If it is a note, save it as .docx." in sentence
    assert "I skipped huge.txt: it is over the limit of 1 MB. Split it into smaller notes." in sentence
