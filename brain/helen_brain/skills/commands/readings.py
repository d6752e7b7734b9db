"""Which live readings a model is given for a question about the lab."""

from helen_brain.language.sentence import Sentence
from helen_brain.skills.commands.entry import Entry
from helen_brain.skills.commands.index import Catalogue
from helen_brain.skills.commands.vocabulary import GRAMMAR, knows_paraphrases, term_list, terms, words_of

_VITAL_SIGNS = ("disk", "memory", "load")  # keys


def relevant_reads(question: Sentence, catalogue: Catalogue) -> list[Entry]:
    """The reads whose subject it touches. "My memory is bad" and "a long drive" touch none."""
    if not knows_paraphrases():
        return []
    words = words_of(question)
    if not GRAMMAR.find(words, "about_storage"):
        words = GRAMMAR.without(words, "journey")
    said = set(terms(catalogue.index.respaced(words)))
    if said.isdisjoint(term_list("about_the_lab")) and not GRAMMAR.find(words, "lab_wording"):
        said -= term_list("everyday")
    reads = [indexed for indexed in catalogue.index.entries if indexed.entry.tier == "read"]
    touched = [indexed.entry for indexed in reads if indexed.is_subject_of(said)]
    if not touched and GRAMMAR.find(words, "about_the_whole_machine"):
        return [indexed.entry for indexed in reads if indexed.entry.key in _VITAL_SIGNS]
    return touched
