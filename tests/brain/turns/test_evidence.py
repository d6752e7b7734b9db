import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helen_brain.language.catalog import use_language
from helen_brain.turns.evidence import Evidence

FACTS = [
    "The Front Door is locked, but the Back Door and the Shed are unlocked.",
    "ZFS pool: DEGRADED",
    "The main disk is 42% full and has 118 GB free.",
    "Milk is not on the shopping list.",
    "Anna owes Ben 20 pounds.",
    "The dentist was on Monday.",
    "If the lamp is green, the boiler is safe.",
    "No gates, hatches and windows are open.",
    "Is the cellar dry?",
]


@pytest.mark.parametrize(
    "sentence",
    [
        *FACTS,
        "Your front door is currently locked.",
        "The shed is unlocked and the front door is locked.",
        "The **ZFS pool** is degraded.",
        "The main disk is forty-two percent full.",
        "Milk isn't on your shopping list.",
        "According to your notes, Anna owes Ben twenty pounds.",
    ],
)
def test_what_the_facts_say_is_supported(sentence):
    assert Evidence(FACTS).supports(sentence)


@pytest.mark.parametrize(
    "sentence",
    [
        "The front door is unlocked.",
        "The back door is locked.",
        "The back door and the front door are locked.",
        "The front door is locked and so is the shed.",
        "The door is locked.",
        "The front door is not locked.",
        "The ZFS pool is healthy.",
        "The main disk is full.",
        "The main disk is 118% full.",
        "Milk is on the shopping list.",
        "Ben owes Anna 20 pounds.",
        "The dentist is on Monday.",
        "The boiler is safe.",
        "The windows are open.",
        "The cellar is dry.",
        "Everything is fine.",
        "Yes.",
        "No.",
        "It is.",
        "Locked.",
        "👍",
        "Yes, the front door is locked.",
        "The front door is locked, so all is well.",
        "The moon is made of cheese.",
    ],
)
def test_anything_else_is_not(sentence):
    assert not Evidence(FACTS, "Is everything locked up?").supports(sentence)


def test_a_quotation_may_lose_its_source_but_not_be_given_another():
    evidence = Evidence(["Your note on Car says, under Tyres: The pressure is 32 psi."])
    assert evidence.supports("The pressure is 32 psi.")
    assert not evidence.supports("Your note on Bike says: The pressure is 32 psi.")


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [("Is the shed unlocked?", "Yes.", "No."), ("is milk on my shopping list", "No.", "Yes.")],
)
def test_a_yes_or_no_stands_only_where_a_fact_answers_that_very_question(question, right, wrong):
    assert Evidence(FACTS, question).supports(right)
    assert not Evidence(FACTS, question).supports(wrong)


@pytest.mark.parametrize(
    ("code", "fact", "true", "false"),
    [
        ("de", "Das Tor ist offen und die Tür ist zu.", "Die Tür ist zu.", "Das Tor ist zu."),
        ("fr", "Le portail est ouvert et le volet est fermé.", "Le volet est fermé.", "Le portail est fermé."),
        ("nl", "De poort is open.", "De poort is open.", "De poort is dicht."),
    ],
)
def test_it_holds_in_other_languages(code, fact, true, false):
    with use_language(code):
        assert Evidence([fact]).supports(true)
        assert not Evidence([fact]).supports(false)


THINGS = st.sampled_from(["front door", "back door", "door", "pool", "kitchen lamp", "lamp 2"])
STATES = st.sampled_from(["locked", "unlocked", "not locked", "on", "off", "7% full", "70% full", "full"])
JOINTS = st.sampled_from([". The ", ", the ", " and the ", ", but the ", "; the "])


def told(pairs, joint):
    return f"The {joint.join(f'{thing} is {state}' for thing, state in pairs)}."


@settings(derandomize=True)
@given(st.dictionaries(THINGS, STATES, min_size=1), st.data(), JOINTS, JOINTS.filter(lambda joint: "." not in joint))
def test_a_sentence_is_supported_exactly_when_each_of_its_clauses_is_true(world, data, joint, other_joint):
    claim = st.sampled_from(sorted(world.items())) | st.tuples(THINGS, STATES)
    claims = data.draw(st.lists(claim, min_size=1, max_size=3))
    is_true = all(world.get(thing) == state for thing, state in claims)
    assert Evidence([told(world.items(), joint)]).supports(told(claims, other_joint)) == is_true


@settings(derandomize=True)
@given(st.sampled_from(FACTS), st.integers(0, 12), st.sampled_from(["zorblax", "4711", "never", "Tuesday"]))
def test_one_word_that_no_fact_holds_is_enough_to_fail(fact, at, word):
    words = fact.split()
    assert not Evidence(FACTS).supports(" ".join([*words[:at], word, *words[at:]]))


@settings(derandomize=True)
@given(st.text())
def test_without_facts_nothing_is_supported(text):
    assert not Evidence([], text).supports(text)
