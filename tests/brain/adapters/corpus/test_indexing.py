import asyncio
import os
import shutil
import threading

import pytest

from helen_brain.adapters.corpus.embedder import Embedder
from helen_brain.models.fetch import fetch
from support.notes import BACKUPS, BOILER, sources, write


@pytest.fixture
def embedded(monkeypatch):
    """Every text that is given to the model."""
    texts, embed = [], Embedder.embed
    monkeypatch.setattr(Embedder, "embed", lambda self, text: texts.append(text) or embed(self, text))
    return texts


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.02)


async def test_an_empty_home_is_reported_and_needs_no_model(open_corpus):
    corpus = open_corpus(model="/no/such/model")
    assert corpus.status().indexing
    await corpus.refresh()
    assert await corpus.search("backups", ["lab"]) == []
    status = corpus.status()
    assert (status.notes, status.indexing, status.failure) == ({"lab": 0, "life": 0, "body": 0}, False, None)


@pytest.mark.parametrize("model", ["missing", "corpus"])
async def test_a_model_that_does_not_load_is_reported(open_corpus, tmp_path, model):
    write(tmp_path / "corpus/lab/backups.md", BACKUPS)
    corpus = open_corpus(model=str(tmp_path / model))
    await corpus.refresh()
    assert await corpus.search("backups", ["lab"]) == []
    assert str(tmp_path / model) in corpus.status().failure


async def test_an_index_that_cannot_be_written_is_reported_until_it_is_mended(open_corpus, tmp_path):
    obstacle = write(tmp_path / "cache", "a file where the folder should be")
    corpus = open_corpus()
    await corpus.refresh()
    assert "notes.db" in corpus.status().failure
    obstacle.unlink()
    await corpus.refresh()
    assert corpus.status().failure is None


async def test_owners_files_work_or_are_named(open_corpus, tmp_path):
    lab = tmp_path / "corpus/lab"
    write(lab / "Café.MD", "\ufeff---\r\ntitle: Crème brûlée\r\n---\r\nBake it slowly.\r\n")
    write(lab / "russian.txt", "Котёл обслуживают".encode("cp1251"))
    write(lab / "huge.md", "a " * 600_000)
    write(lab / os.fsdecode(b"caf\xe9.md"), BOILER)
    for ignored in ("photo.jpg", "old.doc", "~$open.docx", "._twin.md", ".git/notes.md"):
        write(lab / ignored, b"\xff")
    os.mkfifo(lab / "pipe.md")
    corpus = open_corpus()
    await corpus.refresh()

    [passage] = await corpus.search("creme brulee", ["lab"])
    assert (passage.source, passage.text) == ("corpus/lab/Café.MD", "Crème brûlée\nBake it slowly.")
    assert list(map(str, corpus.status().skipped)) == [
        "corpus/lab/caf?.md: its name is not UTF-8. Rename it.",
        "corpus/lab/huge.md: it is over the limit of 1 MB. Split it into smaller notes.",
        "corpus/lab/russian.txt: this is not text in UTF-8, UTF-16 or Windows-1252. Save it again as UTF-8.",
    ]
    assert list(map(str, corpus.status().other_files)) == [
        "corpus/lab/old.doc: .doc files are not read. If it is a note, save it as .docx.",
        "corpus/lab/photo.jpg: .jpg files are not read. If it is a note, save it as .txt or .pdf.",
    ]
    assert {path.stat().st_mode & 0o077 for path in (tmp_path / "cache").iterdir()} == {0}


async def test_only_new_text_is_embedded(open_corpus, tmp_path, embedded):
    note = write(tmp_path / "corpus/lab/backups.md", BACKUPS)
    await open_corpus().refresh()
    write(tmp_path / "corpus/life/boiler.md", BOILER)
    note.rename(tmp_path / "corpus/life/moved.md")
    corpus = open_corpus()
    await corpus.refresh()
    assert [text.split()[0] for text in embedded] == ["Backups", "Boiler"]
    assert corpus.status().notes == {"lab": 0, "life": 2, "body": 0}


async def test_old_text_is_never_returned_even_before_a_refresh(open_corpus, tmp_path):
    note = write(tmp_path / "corpus/lab/boiler.md", BOILER)
    corpus = open_corpus()
    await corpus.refresh()
    write(note, BOILER.replace("1.5", "2.25"))
    assert await corpus.search("boiler", ["lab"]) == []
    await corpus.refresh()
    assert "2.25" in (await corpus.search("boiler", ["lab"]))[0].text
    note.unlink()
    assert await corpus.search("boiler", ["lab"]) == []


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"not a database" * 99, lambda data: data[:5000], lambda data: data[:8192] + b"\xff" * len(data)],
    ids=["overwritten", "cut short", "bad pages"],
)
async def test_a_damaged_index_is_rebuilt(open_corpus, tmp_path, damage):
    write(tmp_path / "corpus/lab/boiler.md", BOILER)
    first = open_corpus()
    await first.refresh()
    first.close()
    index = tmp_path / "cache/notes.db"
    write(index, damage(index.read_bytes()))
    corpus = open_corpus()
    assert await corpus.search("boiler", ["lab"]) == []
    await corpus.refresh()
    assert await sources(corpus, "boiler", "lab") == ["corpus/lab/boiler.md"]
    assert corpus.status().failure is None


async def test_another_model_rebuilds_the_index(open_corpus, tmp_path, embedded):
    write(tmp_path / "corpus/lab/boiler.md", BOILER)
    for options in ({}, {"model": str(fetch("Xenova/all-MiniLM-L6-v2", ["onnx/model.onnx", "tokenizer.json"]))}):
        corpus = open_corpus(**options)
        await corpus.refresh()
        corpus.close()
    assert len(embedded) == 2


async def test_two_processes_may_share_an_index(open_corpus, tmp_path):
    brain, command = open_corpus(), open_corpus()
    await brain.refresh()
    write(tmp_path / "corpus/lab/boiler.md", BOILER)
    await command.refresh()
    assert await sources(brain, "boiler", "lab") == ["corpus/lab/boiler.md"]


async def test_a_search_is_answered_while_indexing_and_a_cancelled_run_resumes(open_corpus, tmp_path, monkeypatch):
    reached, release, embed = threading.Event(), threading.Event(), Embedder.embed

    def held_at_the_boiler(self, text):
        if text.startswith("Boiler"):
            reached.set()
            release.wait(20)
        return embed(self, text)

    monkeypatch.setattr(Embedder, "embed", held_at_the_boiler)
    for name, text in {"a": BACKUPS, "b": BOILER, "c": "The car is red."}.items():
        write(tmp_path / f"corpus/lab/{name}.md", text)
    corpus = open_corpus()
    run = asyncio.create_task(corpus.refresh())
    await until(reached.is_set)
    assert await sources(corpus, "restic backups", "lab") == ["corpus/lab/a.md"]
    assert corpus.status().indexing

    run.cancel()
    await asyncio.wait([run])
    release.set()
    await until(lambda: not corpus.status().indexing)
    assert await sources(corpus, "red car", "lab") == []
    await corpus.refresh()
    assert await sources(corpus, "red car", "lab") == ["corpus/lab/c.md"]


async def test_watch_follows_files_and_folders(open_corpus, tmp_path):
    corpus = open_corpus()
    watching = asyncio.create_task(corpus.watch())

    async def counts_become(lab, life):
        await until(lambda: corpus.status().notes == {"lab": lab, "life": life, "body": 0})

    await until(lambda: not corpus.status().indexing)
    write(tmp_path / "corpus/lab/backups.md", BACKUPS)
    await counts_become(1, 0)
    write(tmp_path / "corpus/lab/new/boiler.md", BOILER)
    await counts_become(2, 0)
    (tmp_path / "corpus/lab/new").rename(tmp_path / "corpus/life")
    await counts_become(1, 1)
    assert await sources(corpus, "boiler", "life") == ["corpus/life/boiler.md"]

    # A folder made again at once often gets the same inode, but not the old watch.
    shutil.rmtree(tmp_path / "corpus/lab")
    (tmp_path / "corpus/lab").mkdir()
    await counts_become(0, 1)
    await asyncio.sleep(0.7)
    write(tmp_path / "corpus/lab/backups.md", BACKUPS)
    await counts_become(1, 1)

    corpus.close()
    await asyncio.wait_for(watching, 5)
