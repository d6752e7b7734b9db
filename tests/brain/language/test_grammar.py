import jinja2
import pytest

from helen_brain.language.catalog import SHIPPED, load, use_language
from helen_brain.language.grammar import Grammar
from helen_brain.language.sentence import read

FILES = sorted(str(path.relative_to(SHIPPED).with_suffix("")) for path in SHIPPED.rglob("*.yaml"))
SAMPLE = """
intents:
  Boil:
    data:
      - sentences: ["boil [<the>] {number:count} egg[s] [for {duration}] [called {text:name}]", "what's {firmness}"]
        slots: {pan: small}
expansion_rules:
  switch: on|off
lists:
  firmness:
    values: [{in: "soft|[very] runny", out: 1}, hard]
responses:
  done: "{{ name | capital }} is done."
"""


@pytest.fixture
def grammar(tmp_path):
    (tmp_path / "en").mkdir()
    (tmp_path / "en/eggs.yaml").write_text(SAMPLE)
    return Grammar("eggs", tmp_path)


def test_slots_have_values_and_places(grammar):
    sentence = read("Boil the two eggs for half an hour called Ann's №1")
    found = grammar.match(sentence.words)
    assert (found.name, found["count"], found["duration"], found["pan"]) == ("Boil", 2, 1800, "small")
    assert sentence.part(found, "name").text == "Ann's №1"
    assert grammar.match("what is very runny")["firmness"] == 1


def test_only_whole_words_match(grammar):
    assert grammar.match("boil 2 eggshells") is None
    assert grammar.find("the office onion", "switch") is None
    assert [found.start for found in grammar.find_all("on and off", "switch")] == [0, 2]
    assert grammar.without_trailing("put it on off", "switch") == "put it"


def test_a_value_is_never_rendered(grammar):
    assert grammar.say("done", name="{{ 7 * 7 }}") == "{{ 7 * 7 }} is done."


def test_another_language_borrows_english_replies_but_no_sentences(grammar):
    with use_language("de"):
        assert grammar.match("boil 2 eggs") is None
        assert grammar.find("on", "switch") is None
        assert grammar.say("done", name="x") == "X is done."


@pytest.mark.parametrize("file", FILES)
def test_every_template_compiles_and_no_translation_has_a_stray_key(file):
    code, _, name = file.partition("/")
    data, english = load(code, name), load("en", name).get("responses", {})
    with use_language(code):
        grammar = Grammar(name)
        for rule in (*data.get("intents", ()), *data.get("expansion_rules", ())):
            grammar.match("", rule)
    for key, template in data.get("responses", {}).items():
        assert key in english
        jinja2.Environment().parse(template)
