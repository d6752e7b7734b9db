"""Reading an order or a question about what is already set."""

from dataclasses import replace
from datetime import date

from helen_brain.language.sentence import Sentence
from helen_brain.skills.timers.picking import ORDERS, content_of
from helen_brain.skills.timers.record import EVERY_KIND
from helen_brain.skills.timers.requests import NewTimer, Order
from helen_brain.skills.timers.setting import with_time


def read_order(words: str, today: date) -> Order | None:
    for match in ORDERS.matches(words, "Order"):
        to = with_time(NewTimer("timer"), match["time"], today) if match["time"] else None
        if to or not match["time"]:  # "make it warmer"
            order = Order(
                match["verb"],
                kinds=(match["kind"],) if match["kind"] else (),
                seconds=(match["duration"] or 0) * (match["sign"] or 1),
                to=to,
                silences=bool(match["silences"]),
                resumes_if_paused=bool(match["resumes_if_paused"]),
                is_doubtful=bool(match["is_doubtful"]),
            )
            return aimed_at(order, " ".join(filter(None, (match["target"], match["days"]))))
    return None


def read_question(sentence: Sentence) -> Order | None:
    enquiry, words = sentence.enquiry(), sentence.words
    order = aimed_at(Order("status"), asked := (enquiry or sentence).words)
    if not order.kinds:
        if not (match := ORDERS.match(asked, "Question")):
            return None
        kinds = EVERY_KIND if match["is_any_kind"] else (match["kind"],) if match["kind"] else ()
        return Order("status", match["target"] or "", kinds, is_doubtful=bool(match["is_doubtful"]))
    asks = enquiry or ORDERS.at_start(words, "asking") or ORDERS.find(words, "status") or ORDERS.match(words, "listing")
    if not asks or ORDERS.match(asked, "defining"):
        return None
    target = ORDERS.without(order.target, "question_word")
    is_ours = not content_of(target) or ORDERS.find(words, "about_ours") or any(map(str.isdigit, words))
    every = order.every or bool(ORDERS.find(words, "their_times"))
    return replace(order, target=target, every=every, is_doubtful=not is_ours)


def aimed_at(order: Order, words: str) -> Order:
    """With the nouns in `words` as its kinds, and the rest as its target."""
    nouns = sorted(ORDERS.find_all(words, "kind", "kinds"), key=lambda noun: noun.start)
    kinds = tuple(dict.fromkeys(noun[noun.name] for noun in nouns))
    target = ORDERS.without(words, "kinds", "kind", *["or"] * (len(kinds) > 1))
    every = any(noun.name == "kinds" for noun in nouns) or bool(ORDERS.at_start(words, "all"))
    return replace(order, target=target, kinds=kinds or order.kinds, every=every)
