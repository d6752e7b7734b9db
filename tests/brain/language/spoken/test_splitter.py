import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helen_brain.language.catalog import use_language
from helen_brain.language.spoken import Splitter, split
from helen_brain.language.spoken.splitter import CUT_ANYWHERE


def stream(*chunks):
    splitter = Splitter()
    return [piece for chunk in chunks for piece in splitter.feed(chunk)] + splitter.finish()


def said(pieces):
    return [piece.spoken for piece in pieces]


def written(pieces):
    return "".join(piece.written for piece in pieces)


def test_only_the_answers_words_are_spoken():
    pieces = stream("<th", "ink>Hm. They want", " a plan.</thi", "nk>\n\n**Sure.**\n## Plan\n- Rest", "\n* Eat *well*")
    assert said(pieces) == ["Sure.", "Plan.", "Rest.", "Eat well."]
    assert written(pieces) == "**Sure.**\n## Plan\n- Rest\n* Eat *well*"


def test_a_stream_that_breaks_inside_a_figure():
    assert said(stream("Mr. Vale paid $40 in 1985. It is 21.", "5 °", "C.")) == [
        "Mister Vale paid forty dollars in nineteen eighty-five.",
        "It is twenty-one point five degrees Celsius.",
    ]


def test_each_line_is_its_own_piece():
    assert said(split("Roses are red\r\nViolets are blue\n\nDone.")) == ["Roses are red.", "Violets are blue.", "Done."]


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Yes. <think>never closed. More", "Yes."),
        ("<THINKING>a</THINKING>Yes.<reasoning>b</think>c</reasoning> No.", "Yes. No."),
        ("</think>Yes.", "Yes."),
        ("A `<think>` tag hides text.", "A `<think>` tag hides text."),
        ("It ends in <thin", "It ends in <thin"),
    ],
)
def test_reasoning_is_dropped(text, answer):
    assert written(stream(*text)) == answer


@pytest.mark.parametrize(
    "marked",
    [
        "Ask Dr. Lee, e.g. today.¦ Then rest!¦ Why?¦ because.",
        "J. R. R. Tolkien took vitamin D.¦ It helped.",
        "The U.S. Army is in the U.S.¦ It is big.",
        "See No. 5.¦ No.¦ Not that.",
        "Tea, milk, etc. are here, with jam etc.¦ Help yourself.",
        '"Really?" she said.¦ "Yes."¦ He left.',
        "Well... maybe...¦ Fine.",
        "Run `echo a. b` now.¦ See [One. Two](x).",
        "1. First.¦ Still first.¦\n2. Second",
        "42.¦ That is the answer.",
    ],
)
def test_where_sentences_end(marked):
    assert [piece.written for piece in split(marked.replace("¦", ""))] == marked.split("¦")


@pytest.mark.parametrize(
    ("code", "marked"),
    [
        ("de", "Heute ist der 5. März.¦ Im 3. Stock brennt Licht."),
        ("de", "Am 5.3. kommt Dr. Weber, z. B. um 8.¦ Soll ich das tun?"),
        ("de", "Es war 1989.¦ Berlin feierte."),
        ("fr", "M. Martin en a 21.¦ Marie aussi !¦ Et toi ?"),
        ("da", "Det er den 5. marts.¦ Det er 21.¦ Godt."),
    ],
)
def test_where_sentences_end_in_other_languages(code, marked):
    with use_language(code):
        assert [piece.written for piece in stream(*marked.replace("¦", ""))] == marked.split("¦")


def test_a_sentence_is_given_up_at_the_space_after_it():
    splitter = Splitter()
    assert splitter.feed("It is 21.") == []
    assert said(splitter.feed(" ")) == ["It is twenty-one."]


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("# A\n**Steps:**\n**Yes.**", "heading heading prose"),
        ("- a\n  more\n1) b\n\nEnd.", "item item item prose"),
        ("```py\n# a. B\n\n- x\n```\nEnd.", "code code code code prose"),
        ("````\n```\nx\n````\nEnd.", "code code code code prose"),
        ("1. Run:\n   ```\n   ls\n   ```\n2. Stop", "item code code code item"),
        ("So:\n\n    x = 1. Y\n    z\nEnd.", "prose code code prose"),
        ("| a. B | c |\n|--|--|\n\nEnd.", "table table prose"),
        ("a | b\n--|--\n1 | 2", "table table table"),
        ("Use `a | b` here", "prose"),
        ("-5 is cold", "prose"),
    ],
)
def test_kinds(text, kinds):
    pieces = split(text)
    assert [piece.kind for piece in pieces] == kinds.split()
    assert all(bool(piece.spoken) != (piece.kind in ("code", "table")) for piece in pieces)


@pytest.mark.parametrize("unit", ["and so on ", "a, ", "x", "[", "`a. ", "1 ", "A. ", "<think", "*a ", ". "])
def test_a_run_on_is_cut_at_a_bounded_length(unit):
    text = unit * (3000 // len(unit))
    pieces = split(text)
    assert max(len(piece.written.strip()) for piece in pieces) <= CUT_ANYWHERE
    assert written(pieces) == text.strip()


def test_no_part_of_an_endless_address_is_spoken():
    assert " ".join(said(split(f"See https://example.com/{'a' * 600} now."))).split() == ["See", "the", "link", "now."]


WORDS = ["It", "was", "Mr.", "21.", "5", "etc.", "J.", "1. ", "- ", "# ", "```", "a" * 300, *' \n\r\t.!?"*`[]|<,']
TAGS = ["<think>", "</think>", "<thinking>", "<thi", "nk>", "[THINK]", "[/THINK]"]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(WORDS + TAGS), max_size=40).map("".join), st.lists(st.integers(0, 150)))
def test_chunking_does_not_change_the_pieces(text, breaks):
    edges = [0, *sorted(breaks)]
    chunks = [text[start:end] for start, end in zip(edges, [*edges[1:], None], strict=True)]
    assert stream(*chunks) == stream(*text) == split(text)


@settings(max_examples=300)
@given(st.lists(st.sampled_from(WORDS), max_size=40).map("".join) | st.text())
def test_the_pieces_are_the_written_answer(text):
    assert written(split(text)) == text.strip()
