"""Declines a request about a list or a calendar whose exception or negation would be lost, or taken for a title."""

from helen_brain.language.grammar import Grammar
from helen_brain.language.sentence import Sentence
from helen_brain.language.spelling import spelled
from helen_brain.skills.house.request import EVENT_EDITS, Act
from helen_brain.skills.house.understanding import Reading

_GRAMMAR = Grammar("house/exceptions")
_READS = {Act.READ_LIST, Act.AGENDA, Act.FIND_EVENT}
_ADDS = {Act.ADD_ITEM, Act.ADD_EVENT}
_ALTERS = {Act.REMOVE_ITEM, Act.COMPLETE_ITEM, Act.CLEAR_LIST, *EVENT_EDITS}


def refusal_of_exception(sentence: Sentence, reading: Reading) -> str | None:
    changes = [request.change for request in reading.requests if not request.refusal]
    if not (acts := {change.act for change in changes} & (_READS | _ADDS | _ALTERS)):
        return None
    words, source = sentence.words, sentence.source.replace("“", '"').replace("”", '"')
    for quoted in (str(change.value) for change in changes if f'"{change.value}"' in source):
        words = words.replace(spelled(quoted), "")
    signs = {
        "exception": not any(request.target.excepted for request in reading.requests),
        "denial": not reading.condition,
        "sparing": bool(acts & _ALTERS),
        "sparing_some": any(change.act is Act.CLEAR_LIST or change.form == "all" for change in changes),
    }
    if not _GRAMMAR.find(_GRAMMAR.without(words, "understood"), *(sign for sign, counts in signs.items() if counts)):
        return None
    return _GRAMMAR.say("in_a_question" if acts <= _READS else "in_an_order", adds=not acts & _ALTERS)
