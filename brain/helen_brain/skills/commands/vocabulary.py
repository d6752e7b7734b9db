"""Reduces a sentence to its terms: the words that matter, with one spelling for all that mean the same."""

import re
from collections.abc import Sequence

from helen_brain.language.words import plain

_SYNONYMS = {
    "run": "start, begin, launch, execute, trigger, perform, initiate, kick off, fire off, fire up, start up, spin up, "
    "turn on, switch on, power on, power up, bring up, make, take, create, carry out, rerun, re run",
    "stop": "halt, shut down, shutdown, shut off, turn off, switch off, power off, power down",
    "restart": "reboot, rebooted, bounce, relaunch, power cycle, re start, boot, booted",
    "update": "upgrade, refresh",
    "backup": "back up, backed up, backing up, back ups, snapshot",
    "merge": "import, process, pull in, bring in, move",
    "sync": "synchronise, synchronize",
    "status": "state, test, check, check on, report, usage, use, used, using, in use, used up, utilisation, "
    "utilization, consumption, doing, look, looking, look at, health, healthy, ok, okay, fine, all right, alright, "
    "level, stats, statistics, reading, how is, how are, situation, holding up, info, information, going, update on, "
    "taken, taken up",
    "amount": "how much, how many, number of, count, percent, percentage, gigs, gigabytes, gb, total, enough, plenty",
    "amount space": "how much room, enough room, plenty of room",
    "full space": "running out of room, out of room, low on room",
    "free": "left, available, remaining, remain, spare, unused, idle",
    "full": "filling up, filled up, fill up, filled, running out, run out, running low, low on, short on, short of, "
    "out of, tight",
    "busy": "maxed out, overloaded, loaded, stressed, under load, under heavy load, under pressure, "
    "working hard, struggling",
    "high": "heavy, heavily, hard",
    "up": "running, working, work, online, alive, awake, reachable, reach, connected, active, "
    "up and running, back online",
    "down": "offline, out, dead, broken, failed, fail, failing, failure, crashed, crash, died, stopped, unreachable, "
    "disconnected, gone down, went down, go down, not working, not running, outage, dropped, lost, problem, issue, "
    "trouble, wrong, error, fallen over",
    "temperature": "temp, hot, warm, overheating",
    "server": "machine, system, computer, box, host, lab, homelab, home lab",
    "disk": "disc, drive, hard drive, hard drives, hard disk, hard disc, ssd, storage, filesystem, file system, "
    "partition, main disk, root disk, root partition",
    "disk space": "diskspace",
    "space": "capacity",
    "memory": "ram",
    "cpu": "processor, cores",
    "gpu": "graphics card, graphics cards, video card, graphics processor",
    "gpu memory": "vram, v ram, video memory",
    "service": "daemon, systemd unit, systemd units, systemd service, systemd services, system d services, units",
    "internet": "broadband, net",
    "internet up": "have internet, got internet, internet connection, internet access, internet connectivity",
    "uptime": "up time",
}
_FILLERS = """a an the my our your this that these those it its i we you me us there here is are am was were be been
    being do does did has have had got get of on in at to into for with and any anything some all what which how whether
    if please now right currently current moment today just still yet again already so far really very too quick quickly
    tell show give see know let say list display like things everything kindly thanks thank hey um uh well oh under
    real almost nearly getting can could would will"""
FILLERS = frozenset(_FILLERS.split())

_CONTRACTIONS = (
    (re.compile(r"\b(what|how|it|that|there|who|where)'?s\b(?<!its)"), r"\1 is"),
    (re.compile(r"\b(do|does|did|is|are|was|has|have|should|would|could)n'?t\b"), r"\1 not"),
    (re.compile(r"\b(?:can'?t|cannot|won't)\b"), "can not"),
    (re.compile(r"'re\b"), " are"),
    (re.compile(r"'ve\b"), " have"),
    (re.compile(r"'m\b"), " am"),
    (re.compile(r"'d\b"), " would"),
    (re.compile(r"'s\b"), ""),
)
_OPENERS = re.compile(
    r"^(?:(?:please|hey|ok|okay|so|now|well|um|uh|oh|and|also|then|just|kindly|actually|all right|alright|yes|yeah"
    r"|(?:can|could|would|will) (?:you|we)(?: possibly| mind)?|do you mind|why do not (?:you|we)"
    r"|go ahead and|go and|go(?= run)"
    r"|(?:i|we) (?:want|need|would like)(?: you)?(?: to)?(?: know)?|(?:can|could|may) i (?:have|get|see)|do you know"
    r"|(?:i think )?it is time (?:to|for)|time (?:to|for)|let us|lets|let(?! me)|i wonder|i was wondering|any idea"
    r"|(?:what|how) about|find out|tell me(?! about)|if you could|do me a favou?r and) )+"
)
_CLOSERS = re.compile(r"(?: (?:please|for me|for us|thanks|thank you|now|right now|right away|(?:will|would) you))+$")
_IDIOMS = (
    (
        re.compile(r"^(?:do(?! .*\b(?:have|work|look|need)\b)|doing|running)(?= (?:an?|the|my|our|this) )"),
        "run",
    ),
    (re.compile(r"^get (.+) (?:going|started|running)$"), r"run \1"),
    (
        re.compile(r"\b(turn|switch|power|shut|back|kick|spin) (?!(?:on|off|up|down) )(.+) (on|off|up|down)$"),
        r"\1 \3 \2",
    ),
    (re.compile(r"^(?:what|how) is (.+) (?:like|at)$"), r"how is \1"),
    (re.compile(r"(?<=\w) (?:what|whatever|everything that) is in\b"), ""),
)
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|(?<![su])s)$")


def words_of(text: str) -> str:
    """Plain words with contractions written out."""
    words = plain(text)
    for contraction, in_full in _CONTRACTIONS:
        words = contraction.sub(in_full, words)
    return words


def request_in(text: str) -> str:
    """The words of a request without the courtesy around it, and with its verb in one piece: "back up the journal"."""
    request = _CLOSERS.sub("", _OPENERS.sub("", words_of(text)))
    for idiom, plainer in _IDIOMS:
        request = idiom.sub(plainer, request)
    return request


def _stem(word: str) -> str:
    return _ENDING.sub("", word).removesuffix("e")


MEANINGS = {
    phrase: tuple(_stem(word) for word in meaning.split())
    for meaning, phrases in _SYNONYMS.items()
    for phrase in (meaning, *phrases.split(", "))
}
_LONGEST_PHRASE = max(len(phrase.split()) for phrase in MEANINGS)


def terms(words: Sequence[str]) -> tuple[str, ...]:
    found: list[str] = []
    at = 0
    while at < len(words):
        size = next((n for n in range(_LONGEST_PHRASE, 1, -1) if " ".join(words[at : at + n]) in MEANINGS), 1)
        phrase = " ".join(words[at : at + size])
        if phrase not in FILLERS:
            found += MEANINGS.get(phrase) or MEANINGS.get(_ENDING.sub("", phrase)) or (_stem(phrase),)
        at += size
    return tuple(found)


def terms_of(text: str) -> tuple[str, ...]:
    return terms(request_in(text).split())


def _term_set(words: str) -> frozenset[str]:
    return frozenset(term for word in words.split() for term in terms([word]))


# Terms that may be added to a phrasing without asking for something else.
HARMLESS = {
    "read": _term_set("status amount free full high low server run command"),
    "change": _term_set("run command job task script new fresh another week"),
}
# Terms that belong to the house, the clock or small talk as much as to any command.
COMMON = _term_set(
    """run stop restart update backup merge sync status amount free full busy high low up down temperature server space
    light lamp door lock unlock window blind fan heating thermostat switch plug garage timer alarm time date day week
    open close set turn off play music weather room kitchen bedroom office house home last next new long old when who
    where why many much good bad big"""
)
# Subjects with a second, everyday meaning.
EVERYDAY = _term_set("memory load service internet")
