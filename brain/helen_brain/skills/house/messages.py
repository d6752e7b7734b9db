"""Reads "text Sam that I'm late", for a phone that Home Assistant can notify. It is always read back first."""

from helen_brain.language.grammar import Grammar
from helen_brain.language.names import singular
from helen_brain.language.sentence import Sentence
from helen_brain.skills.house.request import Act, Change, Request, Target
from helen_brain.skills.house.view import House

_MESSAGES = Grammar("house/messages")


def read_message(sentence: Sentence, house: House) -> list[Request]:
    if not (match := _MESSAGES.match(sentence.words, "Message")):
        return []
    if match["is_bare"] and _MESSAGES.at_start(match["message"], "no_message"):
        return []
    names = {singular(match["person"]), singular(f"{match['person']}s"), f"{match['person']}s"}
    phones = tuple(entity for entity in house.of_domains(["notify"]) if not names.isdisjoint(entity.words))
    change = Change(act=Act.NOTIFY, value=sentence.part(match, "message").free_text)
    return [Request(change, Target(said=match["person"], entities=phones), doubtful=True)] if phones else []
