import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helen_brain.language.follow_ups import as_follow_up, chosen_from, undoes, withdraws
from helen_brain.language.sentence import read
from helen_brain.language.spelling import spelled


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Do me a favour and set a timer for five minutes", "set a timer for 300s"),
        ("Excuse me, would you mind closing the blinds, please?", "close the blinds"),
        ("Sorry to bother you, but could you just stop it? Thanks!", "stop it"),
        ("No, turn it off", "turn it off"),
        ("no lights", "no lights"),
        ("Turn, um, the lamp on", "turn the lamp on"),
        ("remind me to say thank you", "remind me to say thank you"),
        ("an hour from now", "3600s from now"),
        ("Thanks", "thanks"),
    ],
)
def test_courtesies_are_taken_off_and_nothing_else_is(text, words):
    assert read(text).words == words


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("about Should I spend £1,500 when it is -5°C?", "Should I spend £1,500 when it is -5°C?"),
        ("about £1,500 (or €1.700), please", "£1,500 (or €1.700)"),
        ("about: £ 500 or less", "£ 500 or less"),
        ("called Please Read", "Please Read"),
        ("about 🎉 parties", "🎉 parties"),
        ("about what's best for me", "what's best for me"),
        ("about the NAS, for me", "the NAS"),
        ('about "twenty-one" naïve cafés 🎉', '"twenty-one" naïve cafés 🎉'),
        ("about ten minutes' rest, um, or more.", "ten minutes' rest, um, or more"),
    ],
)
def test_free_text_is_kept_as_it_was_given(text, kept):
    assert read(text)[1:].free_text == kept


@pytest.mark.parametrize(
    ("text", "clauses"),
    [
        ("Turn on the fan and then please close the door", ["turn on the fan", "close the door"]),
        ("Stop it. Could you go, and also wait?", ["stop it", "go", "wait"]),
        ("an hour and ten minutes", ["4200s"]),
        ("Wake me at 7 a.m. tomorrow", ["wake me at 7 am tomorrow"]),
    ],
)
def test_clauses_part_at_joints(text, clauses):
    assert [clause.words for clause in read(text).clauses()] == clauses


def test_a_polite_order_is_no_question():
    assert [read(text).is_question for text in ("Lamp on?", "Could you turn it on?", "Lamp on")] == [True, False, False]


def test_a_follow_up_is_parted_from_its_frame():
    corrected, added = as_follow_up(read("No, make it red instead")), as_follow_up(read("And the kitchen too"))
    assert (corrected.gist.words, corrected.corrects, corrected.adds) == ("red", True, False)
    assert (added.gist.words, added.corrects, added.adds) == ("the kitchen", False, True)
    assert withdraws(read("Oh, never mind"))
    assert undoes(read("Oops, put it back"))


@pytest.mark.parametrize(
    ("text", "chosen"), [("the second one", "b"), ("last", "c"), ("number one", "a"), ("both", "abc"), ("the 9th", "")]
)
def test_an_option_is_chosen_by_its_place(text, chosen):
    assert chosen_from(spelled(text), "abc") == list(chosen)


PIECES = "please thanks , . ? and then one twenty half an hour second point 5 1/2 - £ ° % don't could you mind 1,000 é"


@settings(derandomize=True, max_examples=300)
@given(st.text(max_size=60) | st.lists(st.sampled_from(PIECES.split()), max_size=12).map(" ".join))
def test_each_word_has_its_place_in_the_text(text):
    sentence = read(text)
    assert len(sentence.words.split()) == len(sentence)
    starts = [token.start for token in sentence.whole.tokens]
    assert starts == sorted(starts)
    assert all(part.free_text in text and part.text in text for part in (sentence, *sentence.clauses()))
