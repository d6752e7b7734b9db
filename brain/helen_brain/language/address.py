"""Finds who a request is said to. A name that is only talked about is no address."""

from collections.abc import Iterator, Mapping

from helen_brain.language.grammar import Grammar
from helen_brain.language.sentence import Sentence, read_whole
from helen_brain.language.spelling import spelled
from helen_brain.language.words import MARKS, without_leading_marks

_GRAMMAR = Grammar("address")
_MOST_MENTIONS = 8  # each costs a reading of the whole text


def find_address(text: str, names: Mapping[str, str]) -> tuple[str | None, str]:
    """Who the words are said to, if anyone, and the words without that name. The last address wins.

    `names` gives the key for each way in which a name is written.
    """
    whole, keys = read_whole(text), {spelled(name): key for name, key in names.items()}
    mentions = list(_mentions(whole, keys))
    for key, start, end in reversed(mentions[:1] + mentions[1:][-_MOST_MENTIONS:]):
        first = max(
            (at for at, token in enumerate(whole.tokens[:start], 1) if token.mark in (".", "!", "?")), default=0
        )
        begins = whole.tokens[first - 1].end + len(text[whole.tokens[first - 1].end :].split(" ")[0]) if first else 0
        before, after = text[begins : whole.tokens[start].start].lstrip(), text[whole.tokens[end - 1].end :]
        if (rest := _without_name(whole[first:start], before, whole[end:], after, keys)) is not None:
            # What was said to another persona is not for this one.
            is_dropped = any(at < first for _, at, _ in mentions) or _only_leads_in(whole[:first].words)
            return key, f"{'' if is_dropped else text[:begins]} {rest}".strip()
    return None, text


def _mentions(sentence: Sentence, keys: Mapping[str, str]) -> Iterator[tuple[str, int, int]]:
    words, sizes = sentence.words.split(), sorted({len(name.split()) for name in keys})
    for start in range(len(words)):
        for end in (start + size for size in sizes if start + size <= len(words)):
            key = keys.get(" ".join(words[start:end]))
            if key and not sentence[end - 1 : end].text.lower().endswith(("'s", "’s")):
                yield key, start, end


def _without_name(lead: Sentence, before: str, rest: Sentence, after: str, keys: Mapping[str, str]) -> str | None:
    """The rest of the sentence, if a name between `lead` and `rest`, written `before` and `after`, is an address."""
    comma_before = before.rstrip().endswith(tuple(MARKS))
    comma_after = after.lstrip().startswith(tuple(MARKS)) and not (after[:1] == "-" and after[1:2].isalnum())
    is_called = _GRAMMAR.at_end(lead.words, "calling")
    if _is_introduced(lead, rest, after) and not (comma_before and not rest):
        return None
    if _GRAMMAR.match(_GRAMMAR.without_leading(lead.words, "lead_in"), "hand_over"):
        if not (more := _GRAMMAR.without_leading(rest.words, "after_hand_over")):
            return ""
        if _GRAMMAR.match(more, "subject"):
            return _GRAMMAR.say("talk_about", subject=rest[len(rest) - len(more.split()) :].free_text)
    if _only_leads_in(lead.words):
        if not rest:
            is_remark = _GRAMMAR.match(lead.words, "greeting") if is_called else _GRAMMAR.find(lead.words, "remark")
            return before.strip(MARKS + " ") + after.strip() if is_remark else ""
        in_a_list = rest.tokens[0].word in keys and _GRAMMAR.find(rest.words, "joint")
        if (comma_after and not in_a_list) or (is_called and not _is_said_of_them(rest)) or _is_said_to_someone(rest):
            return without_leading_marks(after)
    elif not rest and (comma_before or _GRAMMAR.at_end(lead.words, "ends_a_sentence")):
        return before.rstrip(MARKS + " ") + after.strip()
    elif comma_before and comma_after and (_is_said_to_someone(rest) or not after.startswith(",")):
        return f"{before.rstrip()} {without_leading_marks(after)}"  # "Tell me, Hank, what should I do?"
    return None


def _only_leads_in(words: str) -> bool:
    return not _GRAMMAR.without_leading(words, "lead_in")


def _is_introduced(lead: Sentence, rest: Sentence, after: str) -> bool:
    """ "My friend Mike", "Mike, my brother, is here"."""
    apposition = after.startswith(",") and _GRAMMAR.at_start(rest.words, "someone_else")
    is_set_off = apposition and rest.tokens[apposition.end - 1].mark == "," and _is_said_of_them(rest[apposition.end :])
    return bool(is_set_off or _GRAMMAR.at_end(lead[-4:].words, "introducing"))


def _is_said_of_them(rest: Sentence) -> bool:
    verb = _GRAMMAR.at_start(rest.words, "said_of_them") or rest[:1].words.endswith("ed")
    return bool(verb) and not _GRAMMAR.at_start(rest[1:].words, "subject_pronoun")


def _is_said_to_someone(rest: Sentence) -> bool:
    is_asked = any(token.mark == "?" for token in rest.tokens) and _GRAMMAR.at_start(rest.words, "question_verb")
    return bool(is_asked or _GRAMMAR.at_start(rest.words, "said_to_them"))
