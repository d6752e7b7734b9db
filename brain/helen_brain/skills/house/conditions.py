"""Reads the condition of an order: "if the study is above 23, turn on the fan". It is checked once, now."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from helen_brain.language.grammar import Grammar
from helen_brain.language.sentence import Sentence
from helen_brain.skills.house.further_questions import read_comparison, read_option
from helen_brain.skills.house.questions import read_question
from helen_brain.skills.house.request import Request
from helen_brain.skills.house.view import House

CONDITIONS = Grammar("house/conditions")


@dataclass(frozen=True)
class Condition:
    question: Request
    wanted: bool = True  # the answer on which the order is carried out


def conditional_parts(sentence: Sentence) -> Iterator[tuple[Sentence, Sentence, bool]]:
    """Each way to part it into a condition and an order, and whether the word was "unless"."""
    if not (found := CONDITIONS.find(sentence.words, "if")):
        return
    rest, is_unless = sentence[found.end :], bool(found["unless"])
    if found.start:
        yield rest, sentence[: found.start].request(), is_unless
        return
    for cut in range(2, len(rest)):
        then = CONDITIONS.at_start(rest[cut:].words, "then")
        yield rest[:cut], rest[cut + (then.end if then else 0) :].request(), is_unless


def beside(condition: Condition, request: Request, house: House) -> Request:
    """After "if the study is above 23", "the fan" is the study's, if it has one."""
    target, places = request.target, condition.question.target.places
    is_placed = target.entities or target.places or target.here or target.everywhere or target.every
    if is_placed or not (places and target.kind and any(map(target.kind.covers, house.within(places[0])))):
        return request
    return replace(request, target=replace(target, places=places))


def read_condition(said: str, house: House, *, is_unless: bool) -> Condition | None:
    wanted = not is_unless
    if match := CONDITIONS.match(said, "nobody"):
        asked, wanted = CONDITIONS.say("is_anyone", rest=match["text"]), not wanted
    elif match := CONDITIONS.match(said, "denied"):
        asked, wanted = CONDITIONS.say("is", rest=f"{match['thing']} {match['text']}"), not wanted
    elif match := CONDITIONS.match(said, "stated"):
        asked = CONDITIONS.say("is", rest=f"{match['thing']} {match['text']}")
    else:
        return None
    further = read_comparison(asked, house) or read_option(asked, house)
    question = further or next(iter(read_question(asked, house)), None)
    if not question or not question.target.is_known or question.change.value is None:
        return None
    return Condition(question, wanted)
