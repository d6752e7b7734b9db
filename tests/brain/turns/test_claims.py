import pytest

from helen_brain.language.catalog import use_language
from helen_brain.turns.claims import claims_house_action
from helen_brain.turns.figures import invents_figure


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
