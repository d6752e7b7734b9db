"""The plan for a sentence, or for a row of the menu."""

from dataclasses import dataclass, replace

from helen_brain.core.plan import Action, Ending, Needs, Plan, propose
from helen_brain.errors import HelenError
from helen_brain.language.replies import capital
from helen_brain.language.sentence import Sentence
from helen_brain.language.spelling import spelled
from helen_brain.skills.commands.entry import Entry
from helen_brain.skills.commands.index import Catalogue
from helen_brain.skills.commands.matching import Match, best_match
from helen_brain.skills.commands.vocabulary import GRAMMAR

BRANCH = "catalogue"
_LONGEST_REQUEST = 60  # words
_NAMED_IN_THE_MENU = 12


@dataclass(frozen=True)
class RunEntry(Action):
    """It carries an entry and no word that was said."""

    entry: Entry

    @property
    def needs(self) -> Needs:
        return frozenset({"reads" if self.entry.tier == "read" else "changes"})


def route_catalogue(sentence: Sentence, catalogue: Catalogue) -> Plan | None:
    if len(sentence) > _LONGEST_REQUEST:
        return None
    if GRAMMAR.match((sentence.enquiry() or sentence).words, "menu"):
        return _answer("it asks for the menu", _menu(catalogue))
    if (match := best_match(sentence, catalogue.index)) is None:
        return _explanation(sentence, catalogue)
    return _selection(match) if match.sure else _near_miss(match)


def plan_entry(key: str, catalogue: Catalogue) -> tuple[str, Plan]:
    """For a button: the words that it stands for, and their plan."""
    if (entry := next((entry for entry in catalogue.entries if entry.key == key), None)) is None:
        raise HelenError(GRAMMAR.say("gone"))
    return capital(entry.phrasings[0]), _selection(Match(entry, entry.phrasings[0]))


def plan_run(entry: Entry, why: str) -> Plan:
    return Plan(branch=BRANCH, why=why, action=RunEntry(entry), targets=(entry.key,), informs=True)


def _selection(match: Match) -> Plan:
    # "How much memory" may yet go on: "does a goldfish have". Only a phrasing said in full is surely over.
    ending = Ending.COMPLETE if match.in_full else Ending.NARROWABLE
    plan = replace(plan_run(match.entry, f'it means "{match.phrasing}"'), ending=ending)
    return plan if match.entry.tier == "read" else replace(propose(plan, match.entry.cost_sentence), informs=True)


def _near_miss(match: Match) -> Plan:
    """A yes to this leads to the selection, so a change goes on to state its cost and to ask again."""
    reply = GRAMMAR.say("did_you_mean", phrasing=match.entry.phrasings[0].rstrip(".?!"))
    asking = _answer(f'it is close to "{match.phrasing}"', reply)
    return replace(asking, targets=(match.entry.key,), ending=Ending.OPEN, on_yes=_selection(match))


def _explanation(sentence: Sentence, catalogue: Catalogue) -> Plan | None:
    for asked in filter(None, (sentence, sentence.enquiry())):
        if found := GRAMMAR.match(asked.words, "what_it_does"):
            thing = asked.part(found, "text")
            match = best_match(thing, catalogue.index)
            # "What does the GPU do" and "what is a backup" ask about the world.
            if match and match.entry.tier == "change" and (match.sure or _names_it(thing, match.entry)):
                reply = GRAMMAR.say("what_it_does", cost=match.entry.cost_sentence)
                return _answer(f"it asks what {match.entry.key} does", reply)
    return None


def _names_it(thing: Sentence, entry: Entry) -> bool:
    name = GRAMMAR.without_leading(thing.words, "the")
    return name != thing.words and set(name.split()) <= set(spelled(entry.title).split())


def _answer(why: str, reply: str) -> Plan:
    return Plan(branch=BRANCH, why=why, reply=reply, ending=Ending.NARROWABLE, informs=True)


def _menu(catalogue: Catalogue) -> str:
    return GRAMMAR.say("menu", reads=_titles(catalogue, "read"), changes=_titles(catalogue, "change"))


def _titles(catalogue: Catalogue, tier: str) -> list[str]:
    titles = [entry.title for entry in catalogue.entries if entry.tier == tier]
    if len(titles) > _NAMED_IN_THE_MENU:
        titles[_NAMED_IN_THE_MENU - 1 :] = [GRAMMAR.say("more_in_menu", count=len(titles) - _NAMED_IN_THE_MENU + 1)]
    return titles
