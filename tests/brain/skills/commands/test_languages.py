import pytest

from helen_brain.language.catalog import use_language
from helen_brain.language.sentence import read
from helen_brain.skills.commands import Catalogue
from helen_brain.skills.commands.readings import relevant_reads
from helen_brain.skills.commands.sentences import Finished, not_started, outcome_of, timed_out
from support.catalogues import entry, route, shipped_catalogue

OWNERS = Catalogue(
    [
        entry(key="drucker", phrasings=["Prüfe den 3D-Drucker", "Vérifie l'imprimante"]),
        entry(key="jellyfin", tier="change", cost="Das dauert", phrasings=["Starte Jellyfin neu", "Relance Jellyfin"]),
        *shipped_catalogue().entries,
    ]
)


@pytest.mark.parametrize(
    ("code", "text", "key"),
    [
        ("de", "prufe den 3d drucker!", "drucker"),
        ("de", "Entschuldigung, starte Jellyfin neu, bitte.", "jellyfin"),
        ("de", "Starte bitte Jellyfin neu", "jellyfin"),
        ("fr", "Verifie l’imprimante, s'il te plaît", "drucker"),
        ("fr", "RELANCE JELLYFIN, merci", "jellyfin"),
        ("nl", "check the disk", "disk"),
    ],
)
def test_a_phrasing_said_as_written_selects_its_entry(code, text, key):
    with use_language(code):
        plan = route(text, OWNERS)
    assert plan.targets == (key,)
    assert (plan.on_yes is not None) == (key == "jellyfin")


@pytest.mark.parametrize(
    "text", ["Starte Jellyfin nicht neu", "Jellyfin", "neu Jellyfin starte", "how full is my drive", "what can you do"]
)
def test_nothing_else_is_selected_or_read(text):
    with use_language("de"):
        assert route(text, OWNERS) is None
        assert relevant_reads(read(text), OWNERS.index) == []


@pytest.mark.parametrize(("code", "asking"), [("de", "Was kannst du?"), ("fr", "Que peux-tu faire ?")])
def test_the_words_round_a_command_are_the_languages_own(code, asking):
    def replies(menu):
        probe = entry()
        outcomes = [outcome_of(probe, Finished(code)) for code in (0, 2, -9)]
        outcomes += [timed_out(probe), not_started(probe, "missing", program="df")]
        return {route(menu, Catalogue([probe])).reply, probe.cost_sentence, *(outcome.text for outcome in outcomes)}

    english = replies("what can you do")
    with use_language(code):
        assert len(replies(asking) - english) == len(english)
