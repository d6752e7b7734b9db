import pytest
from hypothesis import given
from hypothesis import strategies as st

from helen_brain.language.yes_no import answer, phrases_for

YES, NO, COURTESIES = map(phrases_for, ("yes", "no", "nothing"))


@pytest.mark.parametrize(
    "text",
    [
        *YES,
        "Yes, go ahead.",
        "yes please",
        "Excuse me, yes.",
        "Yeah, do it!",
        "O.K.",
        "Please do it now.",
        "That’s right, thanks",
    ],
)
def test_a_yes(text):
    assert answer(text) is True


@pytest.mark.parametrize(
    "text", [*NO, "No, thank you.", "please do not", "Yes, no, wait.", "yeah, stop", "No, don't run the weekly ingest."]
)
def test_a_no(text):
    assert answer(text) is False


@pytest.mark.parametrize(
    "text",
    [
        *COURTESIES,
        *("", "yes?", "Yes？", "mm-hm", "uh-huh", "yeah right", "right", "maybe", "I guess", "not sure", "yesterday"),
        *("she said yes", "yes, but later", "yes if it is quick", "Yes, what time is it", "do it tomorrow", "yes 不"),
        *("Shall I?", "no, turn off the lights", "yes " * 100),
    ],
)
def test_neither(text):
    assert answer(text) is None


@given(st.permutations(range(3)), st.sampled_from(YES), st.sampled_from(COURTESIES), st.sampled_from([*NO, "lamp"]))
def test_a_yes_beside_a_no_or_a_foreign_word_confirms_nothing(order, yes, courtesy, other):
    assert answer(", ".join((yes, courtesy, other)[index] for index in order)) is not True
