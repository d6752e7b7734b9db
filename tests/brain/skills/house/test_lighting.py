"""Loose ways to speak of the lights. The sentences are model-written and model-labelled."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helen_brain.skills.house.lighting import LIGHTING, read_lighting
from helen_brain.skills.house.request import Act
from helen_brain.skills.house.vocabulary import WORDS, Role

STUDY = {"light.study_ceiling", "light.desk"}
DONE = {
    "off": "i dont need the lights anymore, let the lights go off, why dont you turn off the lights, "
    "do you mind switching off the light, lights off please, turn off the lights that are on, "
    "get rid of the lights, turn off the light i am sleepy, the lights need turning off, power the lights down",
    "on": "light the place up, let there be light, "
    "light the room, i need some light in here, make the lights come on, open the lights",
    "up": "so dark in here, the light's so dim, the lighting is not strong enough, "
    "the study is too dark, these lights are very weak, its too dark to read, this room needs more light, "
    "make the lights stronger, kick the lights up a notch, make the lights brighter than this, lighting is poor here, "
    "there isnt enough light in here, turn up the lights so i can work, reduce the darkness in this room",
    "down": "too much brightness here, cut back the lights, tone the lights down, i prefer softer lights, "
    "decrease the power of the light, i have a headache dim the lights, make these bright lights dimmer, "
    "the light's so bright, take the edge off the lights, "
    "i dont need this much light, go easy on the lights, way too much light in here",
    "green": "im in the mood for green lighting, set light color as green, switch the lighting over to green, "
    "replace the white light with green, make the lights greener, make the lights all green",
}
OFFERED = {
    "off": "i want the lights to get off, i want total darkness, i wish the light was off, "
    "i want darkness, turn off the main light, swich off the lights, nobody is here turn the lights off",
    "on": "some light please, i just got home lights on, i just walked in turn on the lights, "
    "how about turning the lights on, the sun has set so put the lights on",
    "up": "i can barely see, why is it so dark in here, more light would help, brighton the lights, "
    "could the lights be a little brighter, its pitch black in here, i keep yawning make the lights stronger, "
    "i cant read with the lights off, if only these lights were stronger, brighten the study i have work to do",
    "down": "this light hurts my eyes, not so bright, the light is blinding, can the lights be dimmed, "
    "i wish the lights werent so bright, try dimming the lights, im exhausted go easy on the lights, "
    "i cant see the board turn the lights lower",
    "green": "the lights should be green, put the green lights on, zap the lights green, "
    "change the lightning to green, i wish these lights were green, make the lights green my son likes it",
}


def rows(table):
    return [(heard, effect) for effect, sentences in table.items() for heard in sentences.split(", ")]


def effect_of(plan):
    (order,) = plan.action.orders
    assert set(order.entity_ids) <= STUDY
    if order.change.act is Act.ADJUST:
        return "up" if order.change.steps > 0 else "down"
    return order.change.value or order.change.act


@pytest.mark.parametrize(("heard", "effect"), rows(DONE))
def test_plain_wish_is_done(say, heard, effect):
    assert effect_of(say(heard)) == effect


@pytest.mark.parametrize(("heard", "effect"), rows(OFFERED))
def test_hint_is_offered(say, heard, effect):
    plan = say(heard)
    assert (plan.action, effect_of(plan.on_yes)) == (None, effect)


@pytest.mark.parametrize(
    "heard",
    [
        "a different colour",
        "create a cosy atmosphere",
        "chains the colour of the lights",
        "romantic lights please",
        "choose a random light colour",
        "i dont like this light colour",
        "set the lights to movie mode",
        "change the ambience of the lights",
    ],
)
def test_colour_is_asked_for_not_guessed(say, heard):
    asked = say(heard)
    assert (asked.reply, asked.targets) == ("Which colour?", ())
    assert effect_of(say("green", after=asked)) == "green"


def test_it_means_the_lights_in_the_remark(say):
    assert say("the kitchen light is on turn it off").on_yes.targets == ("light.kitchen",)


@pytest.mark.parametrize(
    "heard",
    [
        "the porch is too dark",
        "its gloomy in the porch turn the lights up",
        "i am in the porch turn on the lights",
    ],
)
def test_remark_about_a_missing_room_names_it(say, heard):
    assert say(heard).reply == "I don't know any lights in the porch in this house."


@pytest.mark.parametrize(
    "heard",
    [
        "its too dark outside to run",
        "i want to see the northern lights",
        "the traffic light turned green",
        "give me the green light",
        "could you shed some light on the fall of rome",
        "i want a light snack",
        "i want light music",
        "i need a blue lamp",
        "put on city lights",
        "the film is too dark",
        "my screen is too bright",
        "the lights at work are too bright",
        "the lights were too bright",
        "the lights go off",
        "dimming the lights",
        "the kids turn on the lights",
        "i usually turn off the lights",
        "email tom turn off the lights",
        "you shouldnt turn off the lights",
        "i dont want the lights off",
        "i dont need more light",
        "let the lights be",
        "stop dimming the lights",
        "in case of fire turn on the lights",
        "turn on the lights at sunset",
        "turn off the lights i mean the fan",
        "i want the other lights off",
        "turn off the party lights",
        "turn on the extra lights",
        "is it bad to read in dim light",
        "what paint makes a room brighter",
        "make light of it",
        "im in a bad mood",
        "chance of light rain",
        "turn off the lights and lets see if it helps",
        "my plants need more light",
        "id like something light",
        "i want to be brighter",
        "you are so dark",
        "thats so dark",
        "its nice and bright in here",
        "my lights keep turning off",
        "i hate leaving lights on",
        "the light bulb blew",
        "i cant see the point",
        "next time dim the lights",
        "turn on the lights as i arrive",
        "my husband wants the lights off",
        "there is no need to dim the lights",
        "stop at the lights",
        "show me the white house",
        "i want a bright kitchen",
        "there are no lights on",
        "i dont think we need more light",
        "remove the bulb",
        "i need help with lighting",
        "shine bright",
        "turn on the lights for the aquarium",
        "i cant sleep with that light on",
        "you need to lighten up",
        "we should go green",
        "how about turning left at the lights",
        "i keep telling you to turn off the lights",
        "turn off the lights the dog is outside if it barks",
    ],
)
def test_near_miss_neither_acts_nor_offers(say, heard):
    plan = say(heard)
    assert plan is None or (plan.targets, plan.question) == ((), None)


@given(
    st.sampled_from(["i want", "can we have", "let", "could", "how about", "make", "i would like"]),
    st.from_regex(r"[qxz]{2}[a-z]{3,6}", fullmatch=True),
    st.sampled_from(["the {} lights", "the lights in the {}"]),
    st.sampled_from(["off", "to be dimmed", "go blue", "stronger", "turned on", "more romantic"]),
)
def test_no_frame_widens_an_unknown_name(say, frame, word, lights, wish):
    plan = say(f"{frame} {lights.format(word)} {wish}")
    assert plan is None or plan.targets == ()


@pytest.mark.parametrize(
    "frame",
    ["dont {}", "no need to {}", "i dont want you to {}", "how do i {}", "i forgot to {}", "i hate to {}", "they {}",
     "tell mum to {}", "its hard to {}", "{} when i leave", "{} next month", "{} scratch that", "{} not"],
)  # fmt: skip
def test_order_that_is_forbidden_reported_or_put_off_does_nothing(say, frame):
    for order in ("dim the lights a little", "make the room a bit more bright", "put some light on"):
        assert say(order).targets
        assert not getattr(say(frame.format(order)), "targets", ())


def test_with_no_direction_helen_asks_for_one(say):
    asked = say("do something about the lights")
    assert (asked.reply, asked.targets) == ("On, off, brighter, dimmer or another colour?", ())
    assert [effect_of(say(answer, after=asked)) for answer in ("off", "dimmer", "green")] == ["off", "down", "green"]
    assert say("another colour", after=asked).reply == "Which colour?"
    assert say("tell me a joke", after=asked) is None
    assert say("at 8", after=asked) is None


def test_verb_that_is_not_known_is_asked_about(say):
    asked = say("frobnicate the lights")
    assert (asked.reply, asked.targets) == ("On, off, brighter, dimmer or another colour?", ())


@pytest.mark.parametrize("heard", ["dimmed the lights", "turned on the lamp", "time to sleep"])
def test_word_that_only_resembles_a_verb_is_not_mended(say, heard):
    assert say(heard) is None


def test_dimming_a_dark_room_offers_a_low_light(say):
    plan = say("dim the hall lights")
    assert (plan.action, plan.reply) == (None, "The Hall lights are off. I can set the Hall lights to 20%. Shall I?")


PHRASES = sorted({phrase for grammar in (WORDS, LIGHTING) for role in Role for phrase in grammar.table(role)})
loose_talk = st.lists(st.sampled_from(PHRASES) | st.sampled_from(["lights", "the", "30"]), max_size=7).map(" ".join)


@given(loose_talk)
def test_loose_talk_reaches_the_whole_house_only_if_it_says_so(house, said):
    for request in read_lighting(said, house):
        if request.target.every or request.target.everywhere:
            assert re.search(r"\b(?:all|every|each|everywhere|everything|house|home|flat|apartment)\b", said)


@given(st.sampled_from(["why", "who", "when", "did you", "he said"]), loose_talk)
def test_question_or_hearsay_is_never_loose_talk(house, opening, said):
    assert read_lighting(f"{opening} the {said}", house) == []
