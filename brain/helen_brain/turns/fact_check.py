"""Which of a model's sentences may be written, and what code says in place of the others. For answers and posts."""

import structlog

from helen_brain.language.spoken import Piece, split
from helen_brain.turns.claims import claims_deed, claims_house_action
from helen_brain.turns.draft import Brief
from helen_brain.turns.evidence import Evidence, Statement, is_quotation, statements
from helen_brain.turns.figures import invents_figure
from helen_brain.turns.particulars import invents_particular
from helen_brain.turns.replies import REPLIES
from helen_brain.turns.turn import Turn

log = structlog.get_logger()

CORRECTIONS = "no_action", "no_deed", "no_figure", "no_record", "no_support"  # the replies that stand for a sentence


class FactCheck:
    """Write what `passed` gives for each of the model's pieces, and then what `rest` gives."""

    def __init__(self, turn: Turn, brief: Brief, *, facts_are_said: bool = False) -> None:
        self._turn, self._brief = turn, brief
        self._evidence = Evidence([*brief.facts, brief.notes], brief.question) if brief.only_facts else None
        self._corrected = {"no_figure"} if brief.facts and facts_are_said else set()
        self._stated: set[Statement] = set()
        self.has_passed = self.has_withheld = False  # any of the model's words

    def passed(self, piece: Piece) -> list[Piece]:
        if not piece.written.strip():
            return [piece]
        if not (fault := self._fault(piece)):
            self.has_passed = True
            self._stated |= statements(piece.written) if self._evidence else set()
            return [piece]
        log.info("sentence_withheld", turn=self._turn.id, reason=fault)
        self.has_withheld = True
        if self._evidence or fault in self._corrected:
            return []
        self._corrected.add(fault)
        return self._by_code(REPLIES.say(fault) + " ")

    def rest(self, *, has_failed: bool = False) -> list[Piece]:
        """The facts that are still unsaid. A model that kept to them may choose among quotations, and drop no other."""
        if not self._evidence:
            return []
        may_choose = self.has_passed and not (self.has_withheld or has_failed)
        owed = [fact for fact in self._brief.facts if not (may_choose and is_quotation(fact))]
        unsaid = [piece for fact in owed for piece in split(fact) if not statements(piece.written) <= self._stated]
        text = " ".join(piece.written.strip() for piece in unsaid)
        return self._by_code(text or (REPLIES.say("no_support") if self.has_withheld and not self.has_passed else ""))

    def _fault(self, piece: Piece) -> str | None:
        brief = self._brief
        if self._evidence:
            is_stale = brief.last_answer and statements(piece.written) <= statements(brief.last_answer)
            return None if self._evidence.supports(piece.written) and not is_stale else "no_support"
        if piece.kind == "code":
            return None
        if claims_house_action(piece.written):
            return "no_action"
        if is_quotation(piece.written) and not Evidence([*brief.facts, brief.notes]).supports(piece.written):
            return "no_record"  # it has picked up the form from a real quotation
        facts = " ".join(brief.facts)
        if claims_deed(piece.written) and not Evidence(brief.facts).supports(piece.written):
            return "no_deed"
        if invents_figure(piece.written, facts, brief.notes):
            return "no_figure"
        known = "\n".join([facts, brief.notes, brief.told])
        return "no_record" if invents_particular(piece.written, known, brief.question) else None

    def _by_code(self, text: str) -> list[Piece]:
        gap = " " if self._turn.record.written[-1:].strip() else ""
        return (
            [Piece(gap + text, "", "prose"), *(Piece("", one.spoken, "prose") for one in split(text))] if text else []
        )
