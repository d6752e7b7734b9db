import pytest

from helen_brain.language.address import find_address
from helen_brain.language.wake_phrase import strip_detected_wake, strip_wake
from support.routing import shipped_cast

NAMES = {name: key for key, persona in shipped_cast().items() for name in persona.spellings}


@pytest.mark.parametrize(
    ("text", "persona", "rest"),
    [
        ("Hank, what about Thursday?", "hank", "what about Thursday?"),
        ("hank what about thursday", "hank", "what about thursday"),
        ("Hey Mike. I slept badly", "mike", "I slept badly"),
        ("OK, Oren, is it too late?", "oran", "is it too late?"),
        ("Or an, I feel flat", "oran", "I feel flat"),
        ("What do you think, Hank?", "hank", "What do you think?"),
        ("what do you think hank", "hank", "what do you think"),
        ("Tell me, Mike, how do I start?", "mike", "Tell me, how do I start?"),
        ("Hank is the squat enough?", "hank", "is the squat enough?"),
        ("Hank, Mike says I should rest", "hank", "Mike says I should rest"),
        ("Helen: -5 plus 3", "helen", "-5 plus 3"),
        ("let me talk to Oran", "oran", ""),
        ("Hank?", "hank", ""),
        ("Sorry Hank, my rash is back", "hank", "my rash is back"),
        ("excuse me hank knees hurt", "hank", "knees hurt"),
        ("Actually, Mike, hold on", "mike", "hold on"),
        ("Evening Oran", "oran", ""),
        ("Can I talk to Hank please", "hank", ""),
        ("Let me talk to Hank about my knee", "hank", "Let's talk about my knee"),
        ("Over to you, Mike", "mike", ""),
        ("Put Oran on", "oran", ""),
        ("Is Hank there?", "hank", ""),
        ("Back to Helen", "helen", ""),
        ("Hank quick question", "hank", "quick question"),
        ("Question for Hank: how many sets?", "hank", "how many sets?"),
        ("Should I see a doctor, Hank?", "hank", "Should I see a doctor?"),
        ("What do I tell my boss, Mike?", "mike", "What do I tell my boss?"),
        ("What is that called, Oran?", "oran", "What is that called?"),
        ("Should I run in Paris, France, Hank?", "hank", "Should I run in Paris, France?"),
        ("That was great, Hank", "hank", "That was great"),
        ("say that again Hank", "hank", "say that again"),
        ("yes please Helen", "helen", "yes please"),
        ("No, Helen.", "helen", "No."),
        ("Yes, Helen?", "helen", "Yes?"),
        ("Thanks Helen. Hank, what should I lift?", "hank", "what should I lift?"),
        ("It hurts today. Hank, should I rest?", "hank", "It hurts today. should I rest?"),
    ],
)
def test_a_direct_address_is_found_and_removed(text, persona, rest):
    assert find_address(text, NAMES) == (persona, rest)


@pytest.mark.parametrize(
    "text",
    [
        "I told Hank",
        "I told Hank, and he laughed",
        "Hank said I should rest",
        "Hank's plan is too hard",
        "Hank is the best",
        "Hank and Mike disagree",
        "Hank, Mike and I went running",
        "Mike Tyson was a boxer",
        "who was Helen of Troy",
        "what did Hank say",
        "mic check one two",
        "I had lunch with my friend Mike.",
        "Mike, my brother, is visiting tomorrow",
        "Should I invite Sarah, Tom and Mike?",
        "sorry Hank is away",
        "Is Mike a common name?",
        "remind me to call Mike",
        "orange juice, is it healthy?",
    ],
)
def test_a_mention_is_no_address(text):
    assert find_address(text, NAMES) == (None, text)


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("Okay Nabu, what time is it?", "what time is it?"),
        ("OK, Naboo. Hank, hello", "Hank, hello"),
        ("alexa stop", "stop"),
        ("Hey Jarvis", ""),
        ("okay now what", "okay now what"),
        ("Alexander the Great, who was he?", "Alexander the Great, who was he?"),
        ("who is Alexa", "who is Alexa"),
    ],
)
def test_the_wake_phrase_is_stripped(text, rest):
    assert strip_wake(text) == rest


@pytest.mark.parametrize(
    ("text", "wake_word", "rest"),
    [
        ("Okay, Nobby, turn it off", "okay_nabu", "turn it off"),
        ("and then okay Naboo what time is it", "okay_nabu", "what time is it"),
        ("Hey Computer, lights on", "hey_computer_v0.1", "lights on"),
        ("Open the garage", "okay_nabu", "Open the garage"),
        ("Don't open the garage", "okay_nabu", "Don't open the garage"),
        ("Lock the door", "alexa", "Lock the door"),
    ],
)
def test_a_detected_wake_word_is_stripped_however_it_is_spelled(text, wake_word, rest):
    assert strip_detected_wake(text, wake_word) == rest
