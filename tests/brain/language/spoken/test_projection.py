import pytest
from hypothesis import given
from hypothesis import strategies as st

from helen_brain.language.spoken import Projection, split

LONG_LIST = "- Ash\n- Beech\n- Cedar\n- Elm\n- Fir\n- Oak"
CODE = "```\nls\n```"


def project(pieces):
    projection = Projection()
    words = [*map(projection.offer, pieces), projection.flush()]
    return " ".join(filter(None, words)), projection


@pytest.mark.parametrize(
    ("answer", "said", "closing"),
    [
        ("", "", ""),
        ("One. Two. Three. Four.", "One. Two. Three.", ""),
        ("# Title\nOne. Two.\n## More\nThree.\n## Last\nFour.", "Title. One. Two. More. Three.", ""),
        ("Take:\n- Tea\n- Milk", "Take: Tea. Milk.", ""),
        ("One. Two. Take:\n- Tea\n- Milk\n\nEnjoy.", "One. Two. Take: Tea. Milk.", ""),
        (f"Trees:\n{LONG_LIST}\n\nEnjoy.", "Trees:", "The list is in the written answer."),
        (f"- {'word ' * 30}\n- {'word ' * 30}", "", "The list is in the written answer."),
        (CODE, "", "The code is in the written answer."),
        (f"Here it is.\n{CODE}", "Here it is.", "The code is in the written answer."),
        (f"Run:\n{CODE}\nIt lists files.", "Run: It lists files.", "The code is in the written answer."),
        (f"{CODE}\nThat lists files.", "That lists files.", ""),
        (f"One. Two. Three. Four.\n{CODE}", "One. Two. Three.", ""),
        ("| a | b |\n|--|--|", "", "The table is in the written answer."),
        ("https://example.com", "", "That's in the written answer."),
        ("---\nHello.\n👍", "Hello.", ""),
    ],
)
def test_what_is_said(answer, said, closing):
    words, projection = project(split(answer))
    assert (words, projection.closing()) == (said, closing)


def test_prose_is_said_as_it_arrives():
    assert Projection().offer(split("One. Two.")[0]) == "One."


def test_go_on_reads_a_long_list_a_few_items_at_a_time():
    _, first = project(split(LONG_LIST))
    words, second = project(first.held_back)
    assert words == "Ash. Beech. Cedar."
    assert project(second.held_back)[0] == "Elm. Fir. Oak."


def test_endless_headings_do_not_talk_for_ever():
    assert len(project(split("# A heading\n" * 500))[0].split()) <= 100


@given(st.lists(st.sampled_from(["One.", "Two:", "# Three", "- Four", "- Five. Six.", CODE, "|a|", "---"])))
def test_going_on_says_everything_speakable_once_and_in_order(lines):
    pieces = split("\n".join(lines))
    heard, rest = [], pieces
    for _ in range(len(pieces) + 1):
        words, projection = project(rest)
        heard += words.split()
        rest = projection.held_back
    assert heard == [word for piece in pieces for word in piece.spoken.split()]
