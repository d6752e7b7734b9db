"""Spots the figures about the lab that a model has made up."""

import re
from dataclasses import dataclass

from text_to_num import alpha2digit

_TOPICS = {
    "disk": re.compile(r"\b(?:dis[kc]s?|drives?|ssds?|storage|partitions?|file ?systems?|pool|space)\b"),
    "memory": re.compile(r"\b(?:memory|v?ram|swap)\b"),
    "load": re.compile(r"\b(?:load|cpus?|processors?|cores)\b"),
    "uptime": re.compile(r"\b(?:up ?time|been (?:up|running|online|on)|(?:up|running) for|(?:re)?boot(?:ed)?)\b"),
    "gpu": re.compile(r"\b(?:gpus?|graphics cards?|vram)\b"),
    "services": re.compile(r"\b(?:services?|containers?|daemons?)\b"),
}
_MACHINE = re.compile(
    r"\b(?:servers?|(?<!washing )(?<!coffee )machines?|nas|host|rack|lab(?! results?| tests?)|cpus?|gpus?"
    r"|(?:the|your|our|^)\W*system|disks?|ssds?|v?ram|processor|up ?time|load average|graphics card)\b"
)
_UNITS = {
    "percent": r"%|per ?cent\b",
    "terabytes": r"(?:ti?b|terabytes?|tebibytes?|t)\b",
    "gigabytes": r"(?:gi?b|gigabytes?|gibibytes?|gigs?|g)\b",
    "megabytes": r"(?:mi?b|megabytes?|mebibytes?|megs?)\b",
    "degrees": r"°|degrees?\b|celsius\b|c\b",
    **{f"{span}s": rf"{span}s?\b" for span in ("year", "month", "week", "day", "hour", "minute")},
}
_SIZES = ("terabytes", "gigabytes", "megabytes")
_SPANS = ("years", "months", "weeks", "days", "hours", "minutes")
_FIGURE = re.compile(
    rf"(?<![\w.:/])(?<![a-z]-)(?P<value>\d+(?:,\d{{3}})*(?:\.\d+)?)(?![:/]?\d|\.\d)[ -]?"
    rf"(?:{'|'.join(f'(?P<{unit}>{spelling})' for unit, spelling in _UNITS.items())}|\b)"
    r"(?=(?:(?: of(?: \w+){1,3}?)?(?: is| are)? "
    r"(?:(?P<free>free|left|available|remaining)|(?P<used>used|full|in use)))?)"
)
_IN_WORDS = (
    (re.compile(r"\b(?:a |one[ -])?half(?=[ -](?:full|empty|used|free)| of (?:the|your|its))"), "50%"),
    (re.compile(r"\b(?:three[ -]quarters)\b"), "75%"),
    (re.compile(r"\b(?:two[ -]thirds)\b"), "67%"),
    (re.compile(r"\b(?:a|one)[ -]third(?= full| used| free| of)"), "33%"),
    (re.compile(r"\b(?:a|one)[ -]quarter(?= full| used| free| of)"), "25%"),
    (re.compile(r"\bhalf a (?=(?:tera|giga)byte)"), "0.5 "),
    (re.compile(r"\b(?:an?|one) (?=(?:tera|giga)byte|percent|(?:year|month|week|day|hour)\b)"), "1 "),
    (re.compile(r"\ba (?=hundred|thousand)"), "one "),
)
_STATE = re.compile(
    r"\b(?:free|left|available|remaining|used|using|in use|usage|utili[sz]ation|full|busy|idle|load|up ?time|been"
    r"|up for|temperature|temp|running|failed|down|at|currently|now)\b"
)
_THE_OWNERS = re.compile(r"\b(?:your|our|my|you have|you've|you're|you are|we have|we're|currently|right now|i see)\b")
_GENERAL_SUBJECT = re.compile(
    r"^\W*(?:an?|most|many|some|modern|each|every|the first)\b(?! (?:quick )?(?:check|look|reading|total)| of\b)"
)
_GENERAL_RULE = re.compile(
    r"\b(?:typical(?:ly)?|usually|generally|often|normally|commonly|on average|for example|for instance|by default"
    r"|equals?|rule of thumb|rated|recommend\w*|means|(?:requires?|needs?|reserves?)(?: \w+){0,2} \d+)"
)
_ADVICE = re.compile(
    r"\b(?:if|when|whenever|once|unless|until|should|keep|aim|try|consider|leave|set|add|buy|upgrade|allocate|can|could"
    r"|would|anything (?:above|over|below|under))\b(?! (?:see|tell|confirm|report|say|note|in mind)\b)"
)
_PAST = re.compile(r"\b(?:was|were|had|hit|reached|last (?:week|month|year)|according to|notes? says?)\b")
_NAMES_A_PRODUCT = re.compile(r"^\W*the (?:\w+ )?(?:rtx|gtx|geforce|radeon|raspberry pi|[ahl]\d{2,3})\b")
_PAST_CHORE = re.compile(
    r"\b(?:the|your|our|my) (?:\w+ ){0,2}(?:backup|reindex|ingest|scrub|snapshot|reboot) (?:was|ran|took|finished)\b"
)
_CLAUSE_END = re.compile(r"[;,]\s|\s(?:but|so|which|while|though|because|since)\s")
_TRAINING = re.compile(r"\b(?:training|lift\w*|squat|weights?|reps|sets|mental|working memory|by \d+)\b")
_NOT_A_MACHINE = re.compile(r"\b(?:batter(?:y|ies)|tank|glass|moon|train|bus|flight|hotel|stadium|phone|oven|brain)\b")


@dataclass(frozen=True)
class _Figure:
    digits: str
    unit: str | None
    sense: str | None  # "free" or "used"
    topics: frozenset[str]

    def follows_from(self, known: "_Figure") -> bool:
        """The same measure of the same thing, perhaps rounded."""
        if self.unit != known.unit or (self.topics and known.topics and self.topics.isdisjoint(known.topics)):
            return False
        value = float(known.digits)
        if self.sense and known.sense and self.sense != known.sense:
            if self.unit != "percent":
                return False
            value = 100 - value
        return abs(float(self.digits) - value) <= 0.501 * 0.1 ** len(self.digits.partition(".")[2])


def invents_figure(sentence: str, evidence: str, notes: str = "") -> bool:
    """Whether `sentence` states a figure about the owner's machines that the readings in `evidence` do not hold.

    `notes` may vouch for what a machine is fitted with, or for its past, but never for its present state.
    """
    lowered = sentence.lower()
    if _PAST_CHORE.search(lowered) and not _numbers(lowered) <= _numbers(f"{evidence}\n{notes}".lower()):
        return True
    if _NAMES_A_PRODUCT.search(lowered) and not (_STATE.search(lowered) or _THE_OWNERS.search(lowered)):
        return False
    if _NOT_A_MACHINE.search(lowered) and not _MACHINE.search(lowered):
        return False
    is_general = any(sign.search(lowered) for sign in (_GENERAL_SUBJECT, _GENERAL_RULE))
    is_general = is_general and not _THE_OWNERS.search(lowered)
    text = _in_digits(lowered)
    for clause in _CLAUSE_END.split(text):
        # What follows "if" or "keep" is a threshold or a plan, and says nothing of the present.
        stated = _ADVICE.split(clause)[0]
        claims = [figure for figure in _figures(stated, text) if _is_about_the_lab(figure, stated, text)]
        names_one_thing = re.match(r"\W*(?:the(?! first)|it|there)\b", stated)
        if not claims or _GENERAL_RULE.search(stated) or (is_general and not names_one_thing):
            continue
        is_live = _STATE.search(stated) and not _PAST.search(text)
        known = _figures_in_text(evidence if is_live else f"{evidence}\n{notes}")
        if not all(any(claim.follows_from(figure) for figure in known) for claim in claims):
            return True
    return False


def _numbers(text: str) -> set[int]:
    return set(map(int, re.findall(r"\d{1,12}", str(alpha2digit(text, "en", threshold=2)))))


def _in_digits(text: str) -> str:
    text = text.replace("*", "").replace("`", "").replace("’", "'")
    for words, digits in _IN_WORDS:
        text = words.sub(digits, text)
    return str(alpha2digit(text, "en", threshold=0))


def _topics(text: str) -> frozenset[str]:
    return frozenset(topic for topic, words in _TOPICS.items() if words.search(text))


def _figures(clause: str, sentence: str) -> list[_Figure]:
    return [
        _Figure(
            digits=match["value"].replace(",", ""),
            unit=next((unit for unit in _UNITS if match[unit]), None),
            sense=next((sense for sense in ("free", "used") if match[sense]), None),
            topics=_topics(clause) or _topics(sentence),
        )
        for match in _FIGURE.finditer(clause)
        if match.lastgroup != "value" or _is_a_bare_reading(clause, match)
    ]


def _figures_in_text(text: str) -> list[_Figure]:
    sentences = re.split(r"(?<=[.!?])\s+|\n", _in_digits(text.lower()))
    return [figure for sentence in sentences for figure in _figures(sentence, sentence)]


_LOAD_BEFORE = re.compile(
    r"\b(?:load|temperature|temp|usage)\b(?: \w+){0,5}? (?:is|are|of|at|around|about) $|load \w* ?$"
)
_COUNTED_AFTER = re.compile(r"\s*(?:(?:failed |running )?(?:services?|containers?)|cores?|cpus?|gpus?)\b")


def _is_a_bare_reading(clause: str, match: re.Match[str]) -> bool:
    """A number with no unit is a reading only as a load or a count. Ports, versions and list numbers are not."""
    return bool(_LOAD_BEFORE.search(clause[: match.start()]) or _COUNTED_AFTER.match(clause[match.end("value") :]))


def _is_about_the_lab(figure: _Figure, clause: str, sentence: str) -> bool:
    names_a_machine = bool(_MACHINE.search(sentence))
    is_state = bool(_STATE.search(clause))
    if figure.unit in _SIZES:
        is_fitted = (names_a_machine or figure.topics) and re.search(r"\b(?:the|your|our|my|you|we|it)\b", clause)
        return bool(figure.sense or is_fitted or (is_state and (figure.topics or _THE_OWNERS.search(clause))))
    if figure.unit == "percent":
        has_no_other_subject = re.match(r"\W*(?:it|that|there|you|we|about|around|only|usage|\d)", clause)
        return bool(
            names_a_machine
            or (figure.topics and is_state and not _TRAINING.search(clause))
            or (figure.sense and has_no_other_subject)
        )
    if figure.unit in _SPANS:
        return bool(_TOPICS["uptime"].search(clause) and (names_a_machine or re.match(r"\W*it\b.*\bup\b", clause)))
    if figure.unit == "degrees":
        return names_a_machine
    return names_a_machine or bool(re.search(r"\b(?:the|current) load\b|^load\b|\bfailed\b", clause))
