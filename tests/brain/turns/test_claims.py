import pytest

from helen_brain.language.catalog import use_language
from helen_brain.turns.claims import claims_deed, claims_house_action
from helen_brain.turns.figures import invents_figure
from helen_brain.turns.particulars import invents_particular


@pytest.mark.parametrize(
    ("code", "sentence", "claims"),
    [
        ("de", "Ich habe das Licht in der Küche eingeschaltet.", True),
        ("de", "Gern, ich schalte die Heizung aus.", True),
        ("de", "Die Haustür ist jetzt abgeschlossen.", True),
        ("de", "Ich habe das Licht nicht eingeschaltet.", False),
        ("de", "Soll ich das Licht einschalten?", False),
        ("de", "Licht ist schneller als Schall.", False),
        ("fr", "J'ai allumé la lumière du salon.", True),
        ("fr", "J'éteins les lampes.", True),
        ("fr", "Les volets sont maintenant fermés.", True),
        ("fr", "Je ne peux pas allumer la lumière.", False),
        ("fr", "La lumière est plus rapide que le son.", False),
    ],
)
def test_a_claim_of_a_house_action_is_spotted_in_another_language(code, sentence, claims):
    with use_language(code):
        assert claims_house_action(sentence) is claims


@pytest.mark.parametrize(
    ("code", "sentence", "invents"),
    [
        ("de", "Die Festplatte ist zu 87 % voll.", True),
        ("de", "Wasser kocht bei 100 Grad.", False),
        ("de", "Wenn die Festplatte zu 90 % voll ist, räume auf.", False),
        ("fr", "Le serveur a 250 Go libres.", True),
        ("fr", "Le disque est plein à 87 %.", True),
        ("fr", "L'eau bout à 100 degrés.", False),
    ],
)
def test_an_invented_figure_is_spotted_in_another_language(code, sentence, invents):
    with use_language(code):
        assert invents_figure(sentence, "") is invents
        assert not invents_figure(sentence, sentence)


@pytest.mark.parametrize(
    "sentence",
    [
        "Timer set for five minutes.",
        "Egg timer set for 20 minutes.",
        "Okay, I've set a timer for ten minutes.",
        "Your alarm is set for 7 am.",
        "I'll remind you at six.",
        "I've sent the message to Sam.",
        "Message sent.",
        "I have announced it.",
        "I saved it in your notes.",
        "I've emailed it to you.",
        "I'll let Anna know.",
        "The backup has run.",
        "Your appointment has been cancelled.",
        "Done!",
    ],
)
def test_a_claim_of_any_other_deed_is_spotted(sentence):
    assert claims_deed(sentence)


@pytest.mark.parametrize(
    "sentence",
    [
        "Your dentist appointment is on Monday, January 4.",
        "Your insurance policy number is 07700 900123.",
        "Your plumber is Dave Jones.",
        "Yes, your passport expires in March 2031.",
        "You last had a tetanus jab in 2019.",
        "You have a meeting with Priya at 3 pm.",
        "The baby last had medicine at 8:15.",
        "The last backup ran at 2:30.",
        "It's 21 degrees in the kitchen.",
        "Your rent is £900, so budget carefully.",
    ],
)
def test_a_particular_of_the_persons_stands_only_if_it_is_known(sentence):
    assert invents_particular(sentence, "Your rent is due on the 12th.")
    assert not invents_particular(sentence, sentence)


def test_a_bare_answer_to_a_question_about_the_person_is_their_particular():
    assert invents_particular("It is 4711.", "", "What's my PIN?")
    assert not invents_particular("It is 4711.", "My PIN is 4711", "What's my PIN?")
    assert not invents_particular("It is 4711.", "", "What's the best-known cologne?")


def test_what_is_worked_out_or_made_up_on_request_is_no_claim():
    assert not invents_particular("Your workout is 3 sets of 10.", "", "Give me a short workout")
    assert not invents_particular("Your weight is 176 pounds.", "", "I weigh 80 kilos, what is that in pounds?")


@pytest.mark.parametrize(
    "sentence",
    [
        "Set a timer for 25 minutes and work until it rings.",
        "You could send a message to your landlord.",
        "I'd suggest setting an alarm for 7.",
        "I can't send messages.",
        "A backup is a second copy of your files.",
        "The first email was sent in 1971.",
        "Let me put it another way.",
        "I'll start with the basics.",
        "Your body is about 60% water.",
        "Your heart has 4 chambers.",
        "You have 206 bones.",
        "Our solar system has 8 planets.",
        "Your best bet is Python.",
        "Your router is usually at 192.168.1.1.",
        "If your temperature is above 39 degrees, ring a doctor.",
        "Your knee is sore, so rest for 2 days.",
        "Do 3 sets of 10 on Monday.",
        "Keep your bedroom at 18 degrees.",
        "Your first step is a simple one.",
        "Your resting pulse is normal between 60 and 100.",
        "You were right that Paris is bigger.",
        "I made a mistake in my last message.",
        "Let me start with a note about safety.",
        "Paris is the capital of France.",
    ],
)
def test_general_answers_and_advice_are_neither(sentence):
    assert not claims_deed(sentence)
    assert not invents_particular(sentence, "")
