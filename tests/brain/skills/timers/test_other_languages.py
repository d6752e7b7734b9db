import pytest

from helen_brain.core.plan import Later
from helen_brain.language.catalog import use_language
from helen_brain.language.when import after
from helen_brain.skills.timers.wording import say_missed, say_ringing

DIALOGUES = {
    "de": [
        ("Wie lange läuft der Timer noch?", "Es laufen keine Timer.", []),
        ("Stelle einen Timer für 5 Minuten.", "Timer für 5 Minuten gestartet.", [300]),
        ("Starte einen Timer namens Nudel für 30 Minuten.", None, [300, 1800]),
        ("Verlängere den Nudel Timer um 2 Minuten.", "Timer namens Nudel um 2 Minuten verlängert.", [300, 1920]),
        ("Wie lange läuft der Nudel Timer noch?", "32 Minuten verbleiben.", [300, 1920]),
        (
            "Verkürze den 5 Minuten Timer um 10 Minuten.",
            "Der Timer für 5 Minuten läuft nur noch 5 Minuten, deshalb habe ich ihn nicht verändert.",
            [300, 1920],
        ),
        ("Stoppe den Reis Timer.", "Diesen Timer habe ich nicht gefunden.", [300, 1920]),
        ("Stoppe alle Timer im Keller.", "Diesen Timer habe ich nicht gefunden.", [300, 1920]),
        ("Stoppe den Timer.", "Welchen meinst du: den Timer für 5 Minuten oder den Timer Nudel?", [300, 1920]),
        ("Den Timer für fünf Minuten.", "Timer gestoppt.", [1920]),
        ("Stelle einen Timer für 10 Sekunden.", None, [1920, 10]),
        ("Pausiere den Timer.", None, [1920, 10]),
        ("Beide.", "Timer pausiert.", [1920, 10]),
        ("Stoppe alle Timer.", "2 Timer gestoppt.", []),
    ],
    "fr": [
        ("Mets un minuteur de 5 minutes.", "Minuteur lancé.", [300]),
        ("Ajoute 2 minutes au minuteur.", "Minuteur mis à jour.", [420]),
        ("Mets un minuteur de 1 heure.", "Minuteur lancé.", [420, 3600]),
        ("Supprime le minuteur.", "Lequel : le minuteur de 5 minutes ou le minuteur d'une heure ?", [420, 3600]),
        ("Aucun.", "D'accord, je n'ai rien changé.", [420, 3600]),
        ("Supprime le minuteur.", None, [420, 3600]),
        ("Le deuxième.", "Minuteur supprimé.", [420]),
        ("Supprime le minuteur de 10 minutes.", "Je n'ai pas trouvé ce minuteur.", [420]),
        ("Supprime tous les minuteurs.", "Minuteur supprimé.", []),
    ],
    # It has no folder, so what Assist has no words for is English.
    "nl": [
        ("Annuleer de timer.", "You have no timers.", []),
        ("Zet een timer voor 5 minuten.", None, [300]),
        ("Annuleer de timer.", None, []),
    ],
}


@pytest.mark.parametrize("code", DIALOGUES)
def test_assists_sentences_lead_to_helens_actions_and_checks(home, code):
    with use_language(code):
        for heard, reply, left in DIALOGUES[code]:
            said = home.say(heard)
            assert said == (reply or said) and said, heard
            assert [timer.left(home.now) for timer in home.pending] == left, heard


@pytest.mark.parametrize(
    ("code", "heard"),
    [
        ("de", "Schalte das Licht in 5 Minuten aus."),
        ("de", "Starte keinen Timer für 5 Minuten."),
        ("de", "Set a timer for 5 minutes."),
        ("de", "Was ist ein Timer?"),
        ("fr", "Éteins la lumière dans 5 minutes."),
        ("fr", "Ne mets pas un minuteur de 5 minutes."),
    ],
)
def test_what_sets_no_timer_is_left_alone(home, code, heard):
    with use_language(code):
        assert home.route(heard) is None


def test_a_timer_is_picked_by_its_room(home):
    with use_language("de"):
        home.say("Stelle einen Timer für 5 Minuten.", room="Küche")
        home.say("Stelle einen Timer für 5 Minuten.", room="Bad")
        assert home.say("Stoppe alle Timer in der Küche.") == "1 Timer im Bereich Küche gestoppt."
    assert [timer.origin.room for timer in home.pending] == ["Bad"]


def test_assists_reply_is_not_said_of_a_timer_that_has_gone(home):
    with use_language("de"):
        home.say("Stelle einen Timer für 5 Minuten.")
        plan = home.route("Pausiere den Timer.")
        home.wait(300)
        assert home.perform(plan.action) == "Der Timer für 5 Minuten ist schon abgelaufen."


@pytest.mark.parametrize(
    ("code", "scheduled", "ringing", "missed"),
    [
        ("de", "In 10 Minuten führe ich aus: X.", "Dein Timer Tee ist abgelaufen.", "Der Befehl „X“ war um 14:15 Uhr"),
        ("fr", "C'est prévu dans 10 minutes : X.", "Le minuteur Tee est terminé.", "La commande « X » était prévue à"),
    ],
)
def test_what_falls_due_is_announced_in_the_language(home, code, scheduled, ringing, missed):
    home.say("Set a timer called Tee for 5 minutes.")
    with use_language(code):
        assert home.perform(Later(after(home.now, 600), "X", "{}")) == scheduled
        timer, command = home.pending
        assert say_ringing(timer, home.now) == ringing
        assert say_missed(command, home.now).startswith(missed)
