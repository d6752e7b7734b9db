"""Puts the statements that could answer a question before the models, as few as will do."""

from collections.abc import Sequence

from helen_brain.adapters.corpus.cross_encoder import CrossEncoder, shared_cross_encoder
from helen_brain.core import daily_notes, quotes
from helen_brain.core.daily_notes import DayQuestion
from helen_brain.core.facts import Fact
from helen_brain.core.note_questions import NOTES, NoteQuestion, note_question
from helen_brain.core.notes import Passage
from helen_brain.core.quotes import Candidate

# The weights in core/quotes.py are fitted to these two, so they are no setting.
RANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"  # how near a text is to a question
VERIFIER = "cross-encoder/qnli-electra-base"  # whether it holds the answer; five times the work
# The search is wider than for a prompt, since what follows is stricter.
MOST_PASSAGES = 8
LEAST_PASSAGE_SCORE = 0.12
_MOST_RANKED, _MOST_VERIFIED = 8, 3


def load_judges() -> tuple[CrossEncoder, CrossEncoder]:
    return shared_cross_encoder(RANKER), shared_cross_encoder(VERIFIER)


def find_quotes(question: NoteQuestion, passages: Sequence[tuple[Passage, float]], or_closest: bool) -> list[Fact]:
    return _chosen(question, list(quotes.candidates(question, passages)), or_closest)


def find_quotes_of_day(asked: DayQuestion, passages: Sequence[Passage]) -> list[Fact]:
    dated = daily_notes.of_the_day(asked, passages)
    if not asked.detail:
        return daily_notes.reading(asked, dated)
    if not dated or not (question := note_question(asked.detail)):
        return []
    that_day = {statement for _, statement in dated}
    among = quotes.candidates(question, [(passage, 0.0) for passage in passages])
    return _chosen(question, [each for each in among if each.statement in that_day], or_closest=True)


def _chosen(question: NoteQuestion, among: Sequence[Candidate], or_closest: bool) -> list[Fact]:
    if whole := quotes.section_asked_for(question, among):
        return [quotes.quote(whole)]
    if not (shortlist := _best(among, _MOST_RANKED)):
        return []
    ranker, verifier = load_judges()
    for each in shortlist:
        each.relevance = ranker.log_odds(question.text, _as_read(each))
    for each in (shortlist := _best(shortlist, _MOST_VERIFIED)):
        each.entailment = verifier.log_odds(question.text, _as_read(each))
    return quotes.quotes(question, shortlist, among, or_closest)


def _best(candidates: Sequence[Candidate], most: int) -> list[Candidate]:
    return sorted(candidates, key=lambda each: -each.promise)[:most]


def _as_read(candidate: Candidate) -> str:
    """Notes seldom say whose they are, and the models find no answer to "my" in what may be anyone's."""
    return f"{NOTES.say('to_read')} {candidate.statement.in_full}"
