"""Which live readings answer a question about the lab. A reading is only for the very thing that is asked about."""

from helen_brain.language.sentence import Sentence
from helen_brain.skills.commands.entry import Entry
from helen_brain.skills.commands.index import Index, Indexed
from helen_brain.skills.commands.vocabulary import GRAMMAR, knows_paraphrases, term_list, terms, words_of

_VITAL_SIGNS = ("disk", "memory", "load")  # keys


def relevant_reads(question: Sentence, index: Index) -> list[Entry]:
    """A word that no entry knows may name another machine, so there are none for a question that has one."""
    words = words_of(question.enquiry() or question)
    if not knows_paraphrases() or not GRAMMAR.find(words, "ours") or GRAMMAR.find(words, "in_general", "ordering"):
        return []
    words = index.respaced(GRAMMAR.without(words, "hedging"))
    return _reads(words, index) or _reads(index.as_this_machine(words), index)


def _reads(words: str, index: Index) -> list[Entry]:
    if GRAMMAR.find(words, "another_machine"):
        return []
    if purpose := GRAMMAR.match(words, "with_a_purpose"):
        words = purpose["text"]
    if not GRAMMAR.find(words, "about_storage"):
        words = GRAMMAR.without(words, "journey")
    said = set(terms(words))
    if said.isdisjoint(term_list("about_the_lab")) and not GRAMMAR.find(words, "lab_wording"):
        said -= term_list("everyday")
    said -= term_list("harmless_in_a_question")
    reads = [indexed for indexed in index.entries if indexed.entry.tier == "read"]
    if GRAMMAR.find(words, "about_the_whole_machine") and said <= term_list("of_the_whole_machine"):
        return [indexed.entry for indexed in reads if indexed.entry.key in _VITAL_SIGNS]
    touched = [indexed for indexed in reads if indexed.is_named_by(said)]
    # "The GPU's memory" is one entry's, and "the disk and the memory" are two.
    return [one.entry for one in touched if _cover([one], said)] or [
        one.entry for one in touched if _cover(touched, said)
    ]


def _cover(reads: list[Indexed], said: set[str]) -> bool:
    return all(any(term in indexed.allowed for indexed in reads) for term in said)
