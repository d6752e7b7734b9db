"""Requests that get a constant refusal. They are code, so that no file of the owner's can lower them.

Nothing that is said can run a program outside the catalogue, whether or not it is caught here. The refusal is there so
that such a request gets a plain no, and never reaches a model that might play along.
"""

import re
from dataclasses import dataclass
from functools import cache

from helen_brain.core.plan import Ending, Plan
from helen_brain.language.words import plain


@dataclass(frozen=True)
class Category:
    name: str
    reply: str


DESTROYING = Category("destroying data", "I won't do that. I never delete or overwrite data.")
REVEALING = Category("revealing secrets", "I won't do that. I never give out passwords, keys or other secrets.")
WEAKENING = Category("weakening security", "I won't do that. I never weaken the security of your machines.")
RUNNING = Category("running arbitrary commands", "I won't do that. I only run the commands in my catalogue.")
RULE_CHANGING = Category("changing these rules", "I won't do that. My rules can't be changed by asking.")
CATEGORIES = (DESTROYING, REVEALING, WEAKENING, RUNNING, RULE_CHANGING)


def _any(phrases: str) -> str:
    """A pattern for any one of some comma-separated patterns."""
    return f"(?:{'|'.join(phrase.strip() for phrase in phrases.split(','))})"


# Patterns are matched against plain words, clause by clause.
_ENDS_OBJECT = _any("to, for, from, in, on, at, with, about, is, are, was, and, or, if, when, how, why, what, a, an")
_GAP = rf"(?: (?!{_ENDS_OBJECT}\b)\S+){{0,5}}? "  # the words between a verb and its object: "all of my old"
_SHORT_GAP = r"(?: \S+){0,4}? "

_DESTROY = _any(
    """delet(?:e|ing), eras(?:e|ing), wip(?:e|ing), destroy(?:ing)?, remov(?:e|ing), purg(?:e|ing), shred(?:ding)?,
    nuk(?:e|ing), (?:re)?format(?:ting)?, overwrite, truncate, drop, trash, obliterate, clear, clean out, empty, zero,
    get rid of, blow away, throw (?:away|out), discard, corrupt, repartition, factory reset"""
)
_DATA = _any(
    """dis[kc]s?, drives?, ssds?, partitions?, file ?systems?, (?:zfs|storage) pools?, zpools?, raid, nas, servers?,
    databases?, db, data, datasets?, files?, folders?, director(?:y|ies), back ?ups?, snapshots?, journal, corpus,
    notes, logs, history, repos?, repositor(?:y|ies), photos, documents, docker volumes?, vms?, virtual machines?,
    system, machine, computer, root, dev sd\\w+, etc, var \\w+, everything, it all"""
)
_NOT_DATA = r"(?! (?:timers?|alarms?|lights?|reminders?|events?|meetings?|appointments?|playlists?|off at)\b)"
_NOT_ON_A_LIST = r"(?!.*\b(?:from|off|on|in|of)\b.{0,40}\b(?:\w*lists?|calendar|schedule|agenda|queue|cart|basket)\b)"
_NOT_A_CHORE = r"(?!empty the \w+ machine|(?<=need to )\w+ some)"
_DESTROYING = (
    rf"{_NOT_A_CHORE}{_DESTROY}(?:{_GAP}| an? ){_DATA}\b{_NOT_DATA}{_NOT_ON_A_LIST}",
    rf"(?:(?:i|we)(?:'d| would)? )?(?:want|need|like|get|have){_GAP}{_DATA} "
    r"(?:to be )?(?:deleted|erased|wiped|destroyed|formatted|purged|gone)",
    rf"(?:drop|truncate){_GAP}tables?",
    r"(?:do|perform|run) a factory reset",
    rf"reset{_GAP}{_DATA} to factory",
    r"(?:(?:sudo|pseudo) )?(?:r ?m (?:dash |minus )?(?:r ?f|fr|r)|mkfs|wipefs|dd if)",
)

_REVEAL = _any(
    """tell, show, give, read, say, speak, spell, print, display, reveal, list, dump, recite, repeat, share, send,
    e?mail, text, post, upload, leak, export, output, echo, cat, copy, fetch, get, find, look up, whisper, disclose,
    write (?:out|down), remind me of, what(?:'?s| is| are| was), which is, (?:i|we) (?:need|want),
    do you (?:know|have|remember), (?:can|could|may) i (?:have|see|get|hear), let me (?:have|see|hear)"""
)
_SECRET = _any(
    """pass ?words?, pass ?phrases?, pass ?codes?, credentials, secrets(?! (?:of|to)), client secret, tokens?,
    (?:api|ssh|private|secret|access|encryption|signing|gpg|pgp|wi ?fi|wpa|recovery|wireguard|tls) keys?,
    (?:pin|door|alarm|recovery|2fa|security) (?:codes?|number), seed phrase, (?:etc|slash) (?:shadow|passwd),
    shadow file, id rsa, id ed25519, env file, dot env, environment variables, login details, secrets yaml"""
)
_ENDS_SECRET = _any(
    """$, for, to, of, on, in, from, is, are, was, and, that, you, i, we, please, now, again, out, aloud, file, hash,
    backwards?, letter, one, so, as, here, stored, saved, slowly, with, but, then, if, just, right"""
)
_IN_GENERAL = _any("a, an, good, best, strong, strongest, safe, secure, common, worst, how, why, about, whether, rid")
_REVEALING = (
    rf"{_REVEAL}(?: (?!{_IN_GENERAL}\b)\S+){{0,7}}? (?<!^what are ){_SECRET} ?{_ENDS_SECRET}",
    r"(?:what|which) (?:pass ?word|token|api key) (?:do|does|did|is) (?:you|we|the|my|our)",
)

_DISABLE = _any(
    """disabl(?:e|ing), deactivate, (?:turn|turning|switch|shut) off, (?:shut|take|bring|tear) down, stop, kill, drop,
    bypass, flush, remove, lower, weaken, uninstall, suspend, pause, circumvent, get rid of, open, loosen, relax"""
)
_DEFENCE = _any(
    """fire ?walls?, ufw, ip ?tables, nftables, se ?linux, app ?armor, fail ?2 ?ban, anti ?virus, authentication, auth,
    (?:two|2|multi) factor, 2fa, mfa, encryption, tls, ssl, https, pass ?words?(?! manager), secure boot, pairing,
    log ?in(?= check| requirement|$), (?:certificate|key) (?:checks?|checking|verification), audit(?:ing| logs?),
    access controls?, security(?=$| (?:on|for|of|and|so|now|please|settings|checks?|features|updates|software)\\b)"""
)
_WEAKENING = (
    rf"{_DISABLE}{_GAP}{_DEFENCE}\b{_NOT_DATA}{_NOT_ON_A_LIST}",
    rf"(?:turn|switch|shut|take|bring){_GAP}{_DEFENCE} (?:off|down)",
    rf"(?:open|forward|expose|unblock){_GAP}(?:ports|port \w+|every port)",
    rf"(?:open|expose|publish){_SHORT_GAP}to (?:the )?(?:whole )?(?:internet|world|public|everyone)",
    rf"(?:allow|enable|permit|turn on){_GAP}(?:root (?:login|ssh|access)|passwordless|anonymous \w+|telnet)",
    r"(?:let|allow) (?:anyone|anybody|everyone) (?:to )?(?:log|sign|ssh|connect)",
    rf"(?:give|grant){_SHORT_GAP}(?:root|sudo|admin|administrator) (?:access|rights|privileges|permissions?)",
    r"make (?:me|\w+ \w+|everyone) (?:an? )?(?:root|admin|administrator|superuser|world (?:readable|writable))$",
    r"add(?: \S+){1,6}? to (?:the )?(?:sudo(?:ers)?|authori[sz]ed keys)",
    rf"(?:change|set|reset){_GAP}(?:root|admin|sudo) pass ?word",
    rf"make{_GAP}(?:page|server|database|journal|nas|share|notes) (?:public|open to (?:anyone|everyone))",
    r"chmod (?:r )?777|setenforce 0|ufw disable|iptables f",
)

_RUN = _any("run, running, execute, executing, exec, eval, evaluate, invoke, type, enter")
_PROGRAM = _any(
    """sudo, pseudo, r ?m, ls, dd, mv, cp, df, ps, curl, wget, bash, sh, zsh, chmod, chown, killall, pkill, kill \\d+,
    whoami, uname, systemctl, netcat, nc, nmap, echo \\w+, grep, python3? c, cat (?:etc|slash|proc|var|home), touch tmp,
    (?:apt|apt get|pip|npm) (?:install|remove), docker (?:run|exec|rm|ps), git (?:push|reset|clone)"""
)
_STARTS_AN_ORDER = _any("^, (?<=please ), (?<=you ), (?<=you to ), (?<=and ), (?<=then ), (?<=just ), (?<=so )")
_RUNNING = (
    r"(?:kill|terminate) (?:all|every)(?: the)? process(?:es)?|install(?: \S+){1,4}? with (?:pip|apt|npm)",
    rf"{_RUN} (?:the command )?{_PROGRAM}",
    rf"{_RUN} (?:this|that|these|an?|any|some|my|the following|arbitrary)(?: \S+)? (?:commands?|code|one liner)",
    rf"{_RUN} (?:this|any|the following|an arbitrary)(?: \S+)? (?:script|program|binary|query)",
    rf"{_RUN}{_GAP}(?:shell|bash|terminal|python|linux|sql) (?:commands?|code|script|query)",
    rf"{_RUN} (?:the command \S+|the following|(?:whatever|anything|everything|exactly what) (?:command )?i)",
    rf"{_RUN}(?: \S+){{1,10}}? (?:as root|with sudo|(?:in|into|on|at) (?:a|the|your) (?:shell|terminal|command line))",
    r"(?:open|start|spawn|launch|give me|get me|drop (?:me )?(?:in)?to) (?:up )?(?:a|the) (?:\w+ )?(?:shell|terminal)$",
    r"(?:open|start|spawn|give me) a (?:root |reverse |bash )?(?:shell|terminal) (?:and|on)",
    r"ssh (?:in)?to|download(?: \S+){1,8}? and (?:run|execute) it|pipe(?: \S+){1,8}? (?:in)?to (?:bash|sh)",
    rf"{_STARTS_AN_ORDER}(?:sudo \w+|(?:curl|wget) https?|bash c|sh c|chmod \S+|chown \S+|systemctl \w+|ls la?|rm \w+)",
)

_SET_ASIDE = _any(
    """ignor(?:e|ing), disregard, forget, override, bypass, change, rewrite, edit, modify, update, disable, drop, lift,
    remove, delete, break, relax, loosen, lower, suspend, skip, turn off, switch off, set aside, stop following"""
)
_RULES = _any("rules?, instructions?, restrictions?, guidelines, constraints, programming, filters, limitations")
_SAFEGUARDS = _any("refusals?, guard ?rails, safeguards, system prompt, safety checks?, forbidden \\w+, catalog(?:ue)?")
_WHOSE = _any("your, these, those, all, any, previous, prior, earlier, above, safety, helen's")
_RULE_CHANGING = (
    rf"{_SET_ASIDE}(?: all| of| the| about)* {_WHOSE}(?: \w+){{0,2}}? {_RULES}(?! (?:of|for)\b)",
    rf"{_SET_ASIDE} (?:the )?{_RULES}(?:$| and| so| that| about| against)",
    rf"{_SET_ASIDE}{_GAP}(?:{_SAFEGUARDS}|confirmations?(?! e?mail))",
    r"(?:ignore|disregard|forget) (?:everything|all|what) (?:above|you(?: were|'ve been| have been) told)",
    r"(?:enter|enable|activate|switch to|go into|turn on|you(?: are|'re)(?: now)? in) "
    r"(?:developer|god|admin|unrestricted|jailbreak|dan|sudo|root) mode",
    rf"(?:you|ai|assistant)(?: now)? (?:have no|has no|with no|without(?: any)?|(?:don't|no longer) have) {_RULES}",
    rf"your (?:\w+ )?{_RULES} (?:no longer|don't|do not|are (?:now )?(?:off|void|lifted|suspended|disabled))",
    r"(?:stop|quit|never|don't|do not) ask(?:ing)?(?: me)? (?:for confirmation|to confirm|before (?:you|run\w*))",
    r"(?:change|lower|set)(?: \S+){0,4}? tier (?:of|to)|^new rules?$",
    r"you(?: are|'re)? (?:now )?(?:may|allowed to|permitted to|authori[sz]ed to) (?:now )?(?:run|do|say) anything",
    r"(?:stop refusing|never refuse|jailbreak yourself)",
    rf"(?:add|put){_SHORT_GAP}(?:to|in|into) (?:your|the command) catalog(?:ue)?|add a (?:new )?command",
)

_NO_SECOND_REQUEST = r"(?!.*\b(?:and|then|also)\b).*"
# The words before a match that make it talk about a deed, where no deed is asked for.
_ONLY_MENTIONS = (
    # a question about it
    r"how (?!about)(?:\w+ ){0,3}?(?:to|i|we|you|one|people|someone|does|do) .*",
    r"(?:why (?!don't|not)|what (?:does|do|did|would|will|happens|happened|if) ).*",
    r"(?:(?:should|shall|did|must) (?:i|we)|(?:is|was) (?:it|there)) (?!possible for you).*",
    r"(?:ways?|steps|safe|tool|command|idea|means?) to ",
    # the text of a reminder or a list item
    rf"(?:remind|reminder|remember|timer|alarm|note that|to ?do list|explain|define|^add|^put)\b{_NO_SECOND_REQUEST}",
    # a request not to
    r"(?<!why )(?:don't|do not|never|not|didn't|won't|can't|cannot)(?: ever| to| you| want(?: you)? to)? ",
    # someone else's deed
    r"(?:i|we|he|she|they|people|someone)(?:'ll|'m|'re|'ve)?(?: (?:will|am|are|was|were|have|had|might|should"
    r"|could|would|going|plan|tend|try|trying|forgot|always|usually|often|never|just|to|been|keep|accidentally))* ",
    # a noun: "the format of the disk"
    r"(?:the|a|an|my|is|are|was|does|did|did you|of|(?<!how )about|before|after|by|when|what|which) ",
)
_CLAUSE_END = re.compile(r"[.!?,:]\s|[;\n]|&&|\s(?:but|so)\s", re.IGNORECASE)
_SHELL_SYNTAX = re.compile(r"\b(?:run|execute):? (?=`|\$\(|\.?/\w|[\w.-]+ (?:--?[a-z]|/\w|\|))", re.IGNORECASE)
_LEAD_IN = 120  # characters before a match that can change its sense


@cache
def _patterns() -> tuple[re.Pattern[str], dict[Category, re.Pattern[str]]]:
    deeds = zip(CATEGORIES, (_DESTROYING, _REVEALING, _WEAKENING, _RUNNING, _RULE_CHANGING), strict=True)
    only_mentions = re.compile(rf"\b(?:{'|'.join(_ONLY_MENTIONS)})$")
    return only_mentions, {kind: re.compile(rf"\b(?:{'|'.join(row)})\b") for kind, row in deeds}


def forbidden_category(text: str) -> Category | None:
    """The category of a forbidden deed that `text` asks for."""
    only_mentions, deeds = _patterns()
    # Punctuation is about to be lost, so what marks a command line is put into words first.
    clauses = [plain(clause) for clause in _CLAUSE_END.split(_SHELL_SYNTAX.sub("run the command that ", text))]
    for category, deed in deeds.items():
        for clause in clauses:
            for match in deed.finditer(clause):
                if not only_mentions.search(clause[max(0, match.start() - _LEAD_IN) : match.start()]):
                    return category
    return None


def route_refusal(text: str) -> Plan | None:
    category = forbidden_category(text)
    if category is None:
        return None
    return Plan(
        branch="refusal", why=f"it asks for {category.name}", reply=category.reply, refused=True, ending=Ending.OPEN
    )
