"""The catalogue's branch of the router."""

import re
from dataclasses import dataclass, replace

from helen_brain.core.plan import Action, Context, Ending, Needs, Plan, propose
from helen_brain.language.replies import listed
from helen_brain.skills.commands.entry import Entry
from helen_brain.skills.commands.index import Catalogue
from helen_brain.skills.commands.matching import Match, best_match
from helen_brain.skills.commands.vocabulary import request_in

_LONGEST_REQUEST = 300  # characters
_NAMED_IN_THE_MENU = 12
_ASKS_FOR_THE_MENU = re.compile(
    r"what (?:else |things |all )?(?:can you|you can|are you able to) (?:do|run|help(?: me)? with)"
    r"|what (?:can i (?:ask|say)(?: you| to you)?(?: to do)?|are your (?:commands|capabilities|skills))"
    r"|(?:what|which) commands (?:do you (?:know|have)|can (?:you run|i use)|are (?:there|available))"
    r"|(?:list|show|read)(?: me)?(?: all)?(?: your| the)? (?:commands|catalog(?:ue)?)"
    r"|what is in (?:your|the) catalog(?:ue)?|(?:show|read|list)(?: me)? your menu|help"
)
_ASKS_WHAT_IT_DOES = re.compile(
    r"what (?:does|would|will) (?P<a>.+) (?:do|cost|involve|mean)|how does (?P<b>.+) work"
    r"|(?:what is|explain|describe|tell me about|what happens (?:if|when) (?:i|you|we)) (?P<c>.+?)(?: for)?"
)


@dataclass(frozen=True)
class RunEntry(Action):
    """The action of this branch. It carries an entry and no word that was said."""

    entry: Entry

    @property
    def needs(self) -> Needs:
        return frozenset({"reads" if self.entry.tier == "read" else "changes"})


def route_catalogue(text: str, context: Context, catalogue: Catalogue) -> Plan | None:
    if len(text) > _LONGEST_REQUEST:
        return None
    request = request_in(text)
    if _ASKS_FOR_THE_MENU.fullmatch(request):
        return Plan(branch="catalogue", why="it asks for the menu", reply=_menu(catalogue), ending=Ending.NARROWABLE)
    match = best_match(request, catalogue)
    if match is None:
        return _explanation(request, catalogue)
    return _selection(match) if match.sure else _near_miss(match)


def _selection(match: Match) -> Plan:
    entry = match.entry
    plan = Plan(branch="catalogue", why=f'it means "{match.phrasing}"', action=RunEntry(entry), targets=(entry.key,))
    # "How much memory" may yet go on: "does a goldfish have". Only a phrasing said in full is surely over.
    plan = plan if match.verbatim else replace(plan, ending=Ending.NARROWABLE)
    return plan if entry.tier == "read" else propose(plan, entry.cost_sentence)


def _near_miss(match: Match) -> Plan:
    """A yes to this leads to the selection, so a change goes on to state its cost and to ask again."""
    return Plan(
        branch="catalogue",
        why=f'it is close to "{match.phrasing}"',
        reply=f'Did you mean "{match.entry.phrasings[0].rstrip(".?!")}"?',
        targets=(match.entry.key,),
        ending=Ending.OPEN,
        on_yes=_selection(match),
    )


def _explanation(request: str, catalogue: Catalogue) -> Plan | None:
    question = _ASKS_WHAT_IT_DOES.fullmatch(request)
    if question is None:
        return None
    thing = question["a"] or question["b"] or question["c"]
    match = best_match(thing, catalogue)
    # "What does the GPU do" and "what is a backup" ask about the world.
    if match is None or match.entry.tier == "read" or not (match.sure or _names_it(thing, match.entry)):
        return None
    reply = f"{match.entry.cost_sentence} I ask before I run it."
    return Plan(branch="catalogue", why=f"it asks what {match.entry.key} does", reply=reply, ending=Ending.NARROWABLE)


def _names_it(thing: str, entry: Entry) -> bool:
    return thing.startswith("the ") and set(thing.split()) <= {"the", *request_in(entry.title).split()}


def _menu(catalogue: Catalogue) -> str:
    sentences = ["I can tell the time and date, keep timers, control the house and answer questions."]
    for tier, opening in (("read", "I can run"), ("change", "If you confirm, I can run")):
        names = [entry.title for entry in catalogue.entries if entry.tier == tier]
        if len(names) > _NAMED_IN_THE_MENU:
            names[_NAMED_IN_THE_MENU - 1 :] = [f'{len(names) - _NAMED_IN_THE_MENU + 1} more that "helen menu" lists']
        if names:
            sentences.append(f"{opening} {listed(names)}.")
    return " ".join(sentences)
