"""Reading a request to set timers or alarms."""

import re
from dataclasses import dataclass, replace
from datetime import date

from helen_brain.language.days import MONTHS, WEEKDAY
from helen_brain.language.respelling import MINUTE, SPAN
from helen_brain.language.when import days_as_words, parse_when
from helen_brain.skills.timers.phrases import ARTICLES, NAMED, SET, as_name, face_the_person
from helen_brain.skills.timers.record import Kind


@dataclass(frozen=True)
class Wish:
    """Something to set, as far as it has been said."""

    kind: Kind
    name: str = ""
    when: str = ""  # respelled words, which later ones may extend
    waking: bool = False  # "wake me at 7" is never the evening


_TIMER = re.compile(
    rf"(?:(?P<verb>{SET}) )?{ARTICLES}(?P<before>.*?) ?\b(?:countdown timer|timer|countdown)\b(?P<after>.*)"
)
_LENGTH = re.compile(
    rf"(?:(?:for|of|to|at|from|in|with|after|on|lasting) )?(?:about |exactly )?\b(?P<span>{SPAN})\b(?: long)?"
)
_TIMER_FILLER = re.compile(
    r"^ (?:(?:to be |that is )?(?:set|started)(?: up)?|going|up|on)\b"
    r"|\b(?:(?:now )?(?:to|that will|that|and) (?:go(?:es)? off|rings?|ends?|stops?|lasts?|runs?|countdown)|from now)\b"
)
_FIGURES = re.compile(r"(?:for |of )?(\d{1,3}):([0-5]\d)(?::([0-5]\d)| hours?| (?P<small>min(?:ute)?s?))")
_NAME_AFTER = re.compile(rf"(?:{NAMED}|for) (.+)")
_TRAILS_OFF = re.compile(rf"(?: (?:for|of|to|at|in|and|about|an?|the|my|{NAMED}))+$")
_TELL_ME = r"(?:alert|notify|ping|buzz|beep|warn|tell|signal) (?:me|us)|let (?:me|us) know"
_WITHOUT_THE_NOUN = [
    re.compile(pattern)
    for pattern in (
        rf"(?:{_TELL_ME}) (?:in|after) ({SPAN})",
        rf"(?:in|after) ({SPAN}) (?:{_TELL_ME})",
        rf"(?:{_TELL_ME}) (?:when|once|after) ({SPAN}) (?:is|are|has|have) (?:up|over|passed|gone by|elapsed|done)",
        rf"(?:{_TELL_ME}) when it(?: is| has) been ({SPAN})",
        rf"(?:time|count)(?: me| this| it| off| (?:my|the) [a-z]+)?(?: for)? ({SPAN})",
        rf"(?:set|start|said|sat|sit) (?:a|the) timer? for ({SPAN})",  # as "set" and "timer" get misheard
        rf"(?:put|set) ({SPAN}) on the (?:clock|timer)",
    )
]

_ALARM_VERB = re.compile(rf"(?P<lead>.*?) ?\b{SET} {ARTICLES}(?P<before>.*?) ?\balarms?\b(?P<after>.*)")
_ALARM_NOUN = re.compile(r"(?P<lead>)(?!the |my )(?:an? |new )*(?P<before>.*?) ?\balarms?\b(?P<after>.*)")
_WAKE = re.compile(
    r"(?P<lead>.*?) ?\b(?P<before>)(?:wake (?:me|us)(?: up)?|get (?:me|us) up|help me (?:get|wake) up"
    rf"|(?:make sure i (?:am|get|wake)|be woken) (?:up|awake)|(?P<alert>{_TELL_ME}))\b(?P<after>.*)"
)
_WAKE_MYSELF = re.compile(r"(?P<lead>)(?P<before>)(?:wake|get|be) up\b(?P<after> .+)")
_ALARM_FILLER = re.compile(
    r"^ (?:(?:is |to be |be )?(?:set|scheduled|made|created|put)(?: up)?|up|on(?= for| at))\b(?: to(?= \d))?"
    r"|^ to(?= \d)|\b(?:(?:to|that|that will|so i can|so i) )?"
    r"(?:go(?:es)? off|rings?|sounds?|(?:wake|get)s?(?: me)? up|wakes? me)\b"
    r"|\b(?:(?:and|to|that) )?repeat(?:s|ing)?(?: it)?\b"
)
_NEXT_CLAUSE = re.compile(
    rf" and (?:also |then )?(?={SET} |another|an? |the (?:other|second)|1 (?:more |for |at |to )|(?:for |at )?\d)"
)
_STANDS_FOR_THE_NOUN = re.compile(
    rf"^(?:{SET} )?(?:(?:another|(?:a|the) second|the other)(?: 1\b)?|1 more|1(?= (?:for|at|to) ))?"
)
_MOST_IN_A_SENTENCE = 4
_COUNTED_CLAUSES = re.compile(r"\b(?:[2-4]|some|multiple) (timer|alarm)s(?: set)?(?: 1| the 1st(?: 1)?)?(?= for | at )")
# With no time in them, "play the final countdown" and "turn on the alarm" are for the house.
_PLAINLY_SETS = re.compile(
    rf"(?:set|setting|setup|create|make|schedule|put on|(?:i |we )?(?:really )?(?:need|want|would like))\b"
    rf"|(?!play|turn on|activate){SET} (?:(?:an?|another) (?:new )?(?:timer|alarm)|(?:the |my )?timer)|start an? "
)
_NAMES_A_TIME = re.compile(rf"\d|\b(?:{WEEKDAY}|{'|'.join(MONTHS)}|today|tomorrow|tonight|every|each|next|weekends?)\b")


def read_wishes(words: str, today: date) -> list[Wish]:
    """One wish for each clause of "set an alarm for 6 and another for 7". None at all unless every clause is clear."""
    if words in ("timer", "new timer", "new alarm"):
        return [Wish("timer" if "timer" in words else "alarm")]
    words = _COUNTED_CLAUSES.sub(r"a \1", words)
    whole = _read_wish(words, today)
    first, *others = _NEXT_CLAUSE.split(words)
    if whole or not 0 < len(others) < _MOST_IN_A_SENTENCE or not (wish := _read_wish(first, today)):
        return [whole] if whole else []
    wishes = [wish]
    for clause in others:
        has_noun = re.search("timer|alarm", clause)
        other = _read_wish(clause if has_noun else _STANDS_FOR_THE_NOUN.sub(f"set {wish.kind} ", clause, 1), today)
        if other is None:
            return []
        wishes.append(other)
    is_a_list_of_times = all(re.match(r"(?:for |at )?\d(?! (?:for|at|to|more) )", clause) for clause in others)
    return _share_days(wishes, today) if is_a_list_of_times else wishes


def _share_days(wishes: list[Wish], today: date) -> list[Wish]:
    """In "for 6 and 6:30 tomorrow", the day that is said once holds for both."""
    whens = [parse_when(wish.when, today) for wish in wishes]
    days = [days_as_words(when) for when in whens if when and (when.day or when.repeat)]
    if len(days) != 1:
        return wishes
    return [
        replace(wish, when=f"{wish.when} {days[0]}") if when and when.readings and not days_as_words(when) else wish
        for wish, when in zip(wishes, whens, strict=True)
    ]


def _read_wish(words: str, today: date) -> Wish | None:
    words = " ".join(words.split())
    if span := next((found for form in _WITHOUT_THE_NOUN if (found := form.fullmatch(words))), None):
        return Wish("timer", when=span[1])
    if "timer" in words or "countdown" in words:
        return _read_timer(words, today)
    return _read_alarm(words, today)


def _read_timer(words: str, today: date) -> Wish | None:
    trimmed = _TRAILS_OFF.sub("", words)
    if not (match := _TIMER.fullmatch(trimmed)):
        return None
    before, behind = match["before"], _TIMER_FILLER.sub("", match["after"])
    spans = [found["span"] for part in (before, behind) for found in _LENGTH.finditer(part)]
    name, behind = as_name(_LENGTH.sub("", before)), " ".join(_LENGTH.sub("", behind).split())
    if name is None or len(spans) > 1 or (not match["verb"] and re.search(rf". {SPAN}", before)):
        return None
    when = "".join(spans)
    if not when and (figures := _FIGURES.fullmatch(behind)):
        seconds = int(figures[1]) * MINUTE + int(figures[2])
        return Wish("timer", name, f"{seconds if figures['small'] else seconds * MINUTE + int(figures[3] or 0)}s")
    if not when and (number := re.fullmatch(r"(?:for |of )?(\d+(?:[.:]\d+| [0-5]\d)?)", behind)):
        return Wish("timer", name, number[1].replace(" ", ":"))
    if not when and (clock := parse_when(behind.removeprefix("until "), today)) and clock.is_definite:
        return Wish("alarm", name, behind.removeprefix("until "))
    if not (when or _PLAINLY_SETS.match(words) or (trimmed != words and not before)):
        return None
    if purpose := re.fullmatch(r"(?:to remind me )?(to .+)", behind):
        return Wish("reminder", face_the_person(purpose[1]), when) if when else None
    if behind:
        named = _NAME_AFTER.fullmatch(behind)
        name = as_name(named[1]) if named else None
    return None if name is None else Wish("timer", name, when)


def _read_alarm(words: str, today: date) -> Wish | None:
    words = _TRAILS_OFF.sub("", words)
    for form in (_ALARM_VERB, _ALARM_NOUN, _WAKE, _WAKE_MYSELF):
        if not (match := form.fullmatch(words)) or (match["lead"] and not parse_when(match["lead"], today)):
            continue
        alert = match.groupdict().get("alert")
        waking = bool(re.search(r"\bwake|\bwoken|(?:get|me|us|be|am) up\b", words))
        before = match["before"].removesuffix("wakeup").strip()
        name, when_before = ("", before) if parse_when(before, today) else (as_name(before), "")
        behind = _split_name(" ".join(_ALARM_FILLER.sub("", match["after"]).split()), today)
        if name is None or behind is None or is_security_alarm(name):
            continue
        said = " ".join(filter(None, (match["lead"], when_before, behind[1])))
        when = parse_when(said, today)
        if (said and when is None) or _NAMES_A_TIME.search(f"{name} {behind[0]}"):
            continue
        if form is _ALARM_VERB and not said and not _PLAINLY_SETS.match(words):
            continue
        needs_a_time = alert or form in (_ALARM_NOUN, _WAKE_MYSELF)
        if needs_a_time and not (when and when.is_definite and not (form is _WAKE_MYSELF and when.repeat)):
            continue
        return Wish("alarm", behind[0] or name, said, waking)
    return None


def _split_name(words: str, today: date) -> tuple[str, str] | None:
    """The name and the words about when, in "for 7 called gym", "for the gym at 7" and "at 7 to take my pills"."""
    if not words or parse_when(words, today):
        return "", words
    tokens = words.split()
    for cut in range(len(tokens), -1, -1):
        for when, rest in ((tokens[:cut], tokens[cut:]), (tokens[len(tokens) - cut :], tokens[: len(tokens) - cut])):
            named = re.fullmatch(rf"(?:{NAMED}|for|(?P<to>to))(?: remind me to)? (?P<name>.+)", " ".join(rest))
            if not named or (when and not parse_when(" ".join(when), today)):
                continue
            # "Set the alarm to away" is for the house.
            if named["to"] and not re.search(r"\d|^(?:away|home|night|off|arm\w*|disarm\w*)\b", named["name"]):
                return (
                    (face_the_person(f"to {named['name']}"), " ".join(when)) if when or " " in named["name"] else None
                )
            if not named["to"] and (name := as_name(named["name"])):
                return name, " ".join(when)
    return None


def is_security_alarm(name: str) -> bool:
    return bool(re.search(r"\b(?:house|home|burglar|intruder|security|smoke|fire|car|door|garage|monoxide)\b", name))
