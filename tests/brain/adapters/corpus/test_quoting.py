import pytest

from helen_brain.language.catalog import use_language
from support.notes import CONTACTS, FEEDS, write

NOTES = {
    "life/contacts.md": CONTACTS,
    "life/baby.md": FEEDS,
    "life/dog.md": "# Dog\n2026-09-02 flea treatment\n2026-12-01 flea treatment\n2026-10-15 flea treatment",
    "life/paint.md": "# Paint\n| Room | Colour |\n|---|---|\n| Kitchen | Sage |\n| Hall | Ivory |",
    "lab/backups.md": "# Backups\nRestic runs at 02:30. A second copy goes to Backblaze every Wednesday.",
    "lab/restore.md": "# Restore a file\n1. Log in to granite.\n2. Mount the archive.\n3. Copy it out.",
    "life/camping.md": "# Camping list\n- tent\n- stove",
    "lab/vlans.md": "# VLANs\nThe cameras are on VLAN 40.",
    "body/shoes.md": "# Shoes\nMy shoe size is 9.",
    "body/kit.md": "# Kit\nMy shoe size is 10.",
}


@pytest.fixture
async def corpus(tmp_path, open_corpus):
    for name, text in NOTES.items():
        write(tmp_path / "corpus" / name, text)
    opened = open_corpus()
    await opened.refresh()
    return opened


async def said(corpus, question, slices=("lab", "life")):
    return [fact.text for fact in await corpus.quote(question, slices)]


async def test_only_the_words_that_answer_are_quoted(corpus):
    for question, quote in {
        "who holds the second copy of my backups?": "Backups says: A second copy goes to Backblaze every Wednesday.",
        "what's the plumber's number?": "Useful numbers says: Plumber: 07700 900123.",
        "what colour is the hall?": "Paint says: Room: Hall, Colour: Ivory.",
        "when did the dog last have flea treatment?": "Dog says: 2026-12-01 flea treatment.",
        "what's on my camping list?": "Camping list says: tent. stove.",
        "how do I restore a file?": "Restore a file says: Log in to granite. Mount the archive. Copy it out.",
    }.items():
        assert await said(corpus, question) == [f"Your note on {quote}"]


async def test_a_note_on_the_subject_is_no_answer(corpus):
    for question in (
        "what's our insurance policy number?",
        "when did the baby last have medicine?",
        "what colour is the bathroom?",
        "how much do the backups cost?",
        "is the dog microchipped?",
        "what is a VLAN?",
        "how should I organise my backups?",
    ):
        assert await said(corpus, question) == [], question


async def test_notes_that_disagree_are_both_quoted(corpus):
    facts = await corpus.quote("what is my shoe size?", ["body"])
    assert {fact.source for fact in facts} == {"corpus/body/shoes.md", "corpus/body/kit.md"}


async def test_nothing_is_quoted_from_another_slice_or_a_deleted_note(corpus, tmp_path):
    assert await said(corpus, "what's the plumber's number?", ["lab", "body"]) == []
    (tmp_path / "corpus/life/contacts.md").unlink()
    assert await said(corpus, "what's the plumber's number?") == []


async def test_odd_questions_and_notes_raise_nothing(corpus, tmp_path):
    write(tmp_path / "corpus/lab/odd.md", f"# Odd\n| | |\n|\n1. \n- :\nodd {'🙂' * 500}\nThe odd one is {{{{ x }}}}.")
    await corpus.refresh()
    for question in ("", "🙂", "what is the odd one?", "which odd " * 400, '"odd" \ud800?'):
        await corpus.quote(question, ["lab"])
    assert corpus.status().failure is None


async def test_a_model_that_is_missing_is_reported_and_the_search_goes_on(tmp_path, open_corpus, monkeypatch):
    monkeypatch.setattr("helen_brain.adapters.corpus.quoter.VERIFIER", "./missing")
    write(tmp_path / "corpus/life/contacts.md", CONTACTS)
    corpus = open_corpus()
    await corpus.refresh()
    assert await said(corpus, "what's the plumber's number?") == []
    assert "./missing does not exist" in corpus.status().failure
    assert await corpus.search("what's the plumber's number?", ["life"])


@pytest.mark.parametrize(
    ("code", "note", "answered", "unanswered"),
    [
        ("de", "Der Kessel wird jeden Oktober gewartet.", "Wann wird der Kessel gewartet?", "Wer kauft den Kessel?"),
        ("fr", "Le code du portail est 4471.", "Quel est le code du portail ?", "Quel est le code du garage ?"),
    ],
)
async def test_in_another_language_every_word_must_be_there(tmp_path, open_corpus, code, note, answered, unanswered):
    write(tmp_path / "corpus/life/2026.md", note)
    corpus = open_corpus()
    await corpus.refresh()
    with use_language(code):
        (quote,) = await said(corpus, answered)
        assert quote.endswith(note) and "Your note" not in quote
        assert await said(corpus, unanswered) == []


async def test_a_guest_is_never_given_the_owners_password(open_corpus, tmp_path):
    own, question = "# Wi-Fi\nGuests are welcome. The wifi password is owl-77.", "what's the guest wifi password?"
    note, corpus = write(tmp_path / "corpus/lab/wifi.md", own), open_corpus()
    await corpus.refresh()
    assert await corpus.quote(question, ["lab"], or_closest=True) == []
    write(note, f"{own} The guest password is sunflower-42.")
    await corpus.refresh()
    assert await said(corpus, question) == ["Your note on Wi-Fi says: The guest password is sunflower-42."]
