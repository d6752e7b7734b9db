import pytest
from hypothesis import given
from hypothesis import strategies as st

from helen_brain.core.notes import PASSAGE_CHARACTERS, cut_note, is_about_own_affairs, keywords


@pytest.mark.parametrize(
    ("note", "passages"),
    [
        ("", []),
        ("Tuesdays.", ["bin day\nTuesdays."]),
        ("# Only a title", ["Only a title"]),
        ("# Bins\r\n\r\nTuesdays.\r\n", ["Bins\nTuesdays."]),
        ("Bins\n====\nTuesdays.", ["Bins\nTuesdays."]),
        ('---\ntitle: "Bins"\nby: lorry\n---\nTuesdays.', ["Bins\nTuesdays.\nby: lorry"]),
        ("---\nTuesdays.\n\n---\nFridays.", ["bin day\nTuesdays.\nFridays."]),
        ("# Bins\n## Glass\nMondays.\n## Paper\nFridays.", ["Bins > Glass\nMondays.\nBins > Paper\nFridays."]),
        ("```\n# a comment\n```", ["bin day\n```\n# a comment\n```"]),
        ("![](data:image/png;base64,AAAA) Tuesdays.", ["bin day\n![]() Tuesdays."]),
    ],
)
def test_short_notes(note, passages):
    assert cut_note(note, "bin-day") == passages


def test_each_passage_of_a_long_section_has_its_heading_and_whole_sentences():
    first, *others = cut_note(f"# NAS\n## Pool\n{'Six drives. ' * 20}\n## Shares\n{'Photos go by SMB. ' * 60}", "x")
    assert first.startswith("NAS > Pool\n")
    assert len(others) > 1
    assert all(text.startswith("NAS > Shares\nPhotos") and text.endswith("SMB.") for text in others)


def test_each_passage_of_a_long_table_names_the_columns():
    passages = cut_note("| Host | Port |\n|--|--|\n" + "| atlas | 8006 |\n" * 100, "ports")
    assert len(passages) > 1
    assert all(text.startswith("ports\n| Host | Port |\n") for text in passages)


@given(st.lists(st.tuples(st.sampled_from(["", "# ", "## ", "### ", "- ", "| ", "\n"]), st.sampled_from([1, 9, 150]))))
def test_passages_are_short_and_lose_no_word(shapes):
    lines = [(marker, [f"w{row}x{at}" for at in range(length)]) for row, (marker, length) in enumerate(shapes)]
    passages = cut_note("\n".join(marker + " ".join(words) for marker, words in lines), "name")
    assert all(len(text) <= PASSAGE_CHARACTERS for text in passages)
    assert {word for _, words in lines for word in words} <= set(" ".join(passages).replace(":", " ").split())


def test_keywords_leave_out_small_words_and_greetings():
    assert keywords("What's the café's Wi-Fi address, 10.0.0.5?") == ["cafe", "wi", "fi", "address", "10.0.0.5"]
    assert keywords("Hello, good morning! How are you?") == []


def test_own_affairs_are_told_from_general_questions():
    assert is_about_own_affairs("Say what I’ve planned") and is_about_own_affairs("Where is our router?")
    assert not is_about_own_affairs("Tell me where Lima is")


def test_a_note_pasted_from_a_web_page_or_a_terminal_reads_the_same():
    pasted = "#\xa0Boiler\nIt\xa0should read \x1b[32m1.5\xa0bar\x1b[0m."
    assert cut_note(pasted, "n") == ["Boiler\nIt should read 1.5 bar."]
