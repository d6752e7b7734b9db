"""Her own voice, as a skill."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import cast

from helen_brain.core.layout import Layout, say_where
from helen_brain.core.origin import Origin
from helen_brain.core.plan import Ending, Outcome, Plan, propose
from helen_brain.core.skill import Performer, Situation, Skill, unperformed
from helen_brain.core.things import Mandate
from helen_brain.language.sentence import Sentence, read
from helen_brain.skills.voice.adjusting import Rooms
from helen_brain.skills.voice.changes import BRANCH, GRAMMAR, Adjust, Adjusted, Setting
from helen_brain.skills.voice.quiet_time import LONGEST_DAYS, end_of
from helen_brain.skills.voice.wishes import Wish, opens_with_a_wish, read_wish

_LONGEST = 24  # words
_SUBJECTS = {"own_volume": "volume", "own_speed": "speed"}


@dataclass
class VoiceSkill(Skill[Adjust]):
    name, summary = BRANCH, "her own volume or speed, or do not disturb"
    actions = (Adjust,)

    layout: Callable[[], Layout] = Layout
    performer: Performer[Adjust] = unperformed

    def plan(self, sentence: Sentence, situation: Situation) -> Plan | None:
        if len(sentence) > _LONGEST or not _may_be_for_her(sentence):
            return None
        rest, rooms = self._rooms(sentence, situation)
        if plan := self._plan(rest, "", rooms, situation, is_located=len(rest) < len(sentence)):
            return plan
        if not (timed := GRAMMAR.at_end(rest.words, "span")):
            return None
        request, span = rest[: timed.start], rest[timed.start :].words
        if len(rest) == len(sentence):  # the room may come before the time
            request, rooms = self._rooms(request, situation)
        return self._plan(request, span, rooms, situation, is_located=rooms != _here(situation))

    def offers(self, order: Sentence, situation: Situation) -> list[str]:
        subject = situation.meaning.subject if situation.meaning else ""
        if subject == "do_not_disturb":
            if GRAMMAR.find(GRAMMAR.without(order.words, "mode"), "left_as_it_is"):
                return []
            is_ending = GRAMMAR.find(order.words, "ending")
            return [GRAMMAR.say("offer_disturbed" if is_ending else "offer_undisturbed")]
        if subject not in _SUBJECTS or len(order) > _LONGEST:
            return []
        wish = read_wish(order, Adjusted(cast(Setting, _SUBJECTS[subject])), loosely=True)
        words = wish and GRAMMAR.say("offer", **vars(wish))
        return [words] if words else []

    def facts(self, question: Sentence, situation: Situation) -> list[Plan]:
        subject = situation.meaning.subject if situation.meaning else ""
        if subject not in _SUBJECTS or not GRAMMAR.find(question.words, "herself"):
            return []
        told = _here(situation).told(cast(Setting, _SUBJECTS[subject]))
        return [replace(told, reply=f"{told.reply} {GRAMMAR.say(f'how_{_SUBJECTS[subject]}')}")]

    async def perform(self, action: Adjust, mandate: Mandate) -> Outcome:
        return await self.performer(action, mandate)

    def _plan(self, words: Sentence, span: str, rooms: Rooms, situation: Situation, *, is_located: bool) -> Plan | None:
        found = GRAMMAR.match((words.enquiry() or words).words)
        wish = None if found or span or _asks(words) else read_wish(words, None if is_located else _before(situation))
        is_shared = found["is_shared"] if found else wish and not wish.is_hers
        if not (found or wish) or (is_shared and (is_located or self._is_the_houses(wish, situation))):
            return None
        if not rooms.voices:
            return replace(rooms.saying("no_satellite"), refused=True)
        if wish:
            # "You're too loud, turn it down" is one request, and its "it" is no television.
            return replace(rooms.wished(wish), runs_on=read_wish(read(words.source)) is not None)
        assert found
        if found.name == "Undisturbed" or (found.name == "Silent" and span):
            return _undisturbed(rooms, span, is_offered=bool(is_shared and not span))
        if span or found.name == "Silent":
            return None
        if found.name == "Disturbed":
            is_on = any(voice.is_undisturbed(rooms.now) for voice in rooms.voices)
            return rooms.disturbed() if is_on or not is_shared else None
        return rooms.told(found["setting"]) if found["setting"] else rooms.told_if_undisturbed()

    def _is_the_houses(self, wish: Wish | None, situation: Situation) -> bool:
        """Words that may be for a player or a fan are, if one is playing here or has just been spoken of."""
        targets, layout = situation.last.plan.targets if situation.last else (), self.layout()
        if situation.context.question or any(target.startswith("media_player.") for target in targets):
            return True
        if wish and (wish.setting == "speed" or wish.says_it) and targets:
            return True
        if wish and wish.names_a_speaker and layout.has_players:
            return True
        return not (wish and wish.setting == "speed") and layout.is_playing_in(situation.context.room)

    def _rooms(self, sentence: Sentence, situation: Situation) -> tuple[Sentence, Rooms]:
        """Those that it ends with, or else this one; and the rest of the sentence."""
        here, layout = _here(situation), self.layout()
        if found := GRAMMAR.at_end(sentence.words, "everywhere"):
            places = [here.voices[0].id, *(origin.place for origin in layout.satellites)]
            start, where = found.start, GRAMMAR.say("everywhere")
        elif last := layout.areas_last(sentence):
            areas, start = last
            unknown = [area for area in areas if not layout.places_in(area)]
            places = [] if unknown else [place for area in areas for place in layout.places_in(area)]
            where = say_where(area.name for area in unknown or areas)
        elif found := GRAMMAR.at_end(sentence.words, "here"):
            return sentence[: found.start], here
        else:
            return sentence, here
        voices = tuple(map(situation.workspace.things.voice, dict.fromkeys(places)))
        return sentence[:start], replace(here, voices=voices, where=where)


def _undisturbed(rooms: Rooms, span: str, *, is_offered: bool) -> Plan:
    until = end_of(span, rooms.now) if span else None
    if span and not until:
        return replace(rooms.saying("unclear_end", days=LONGEST_DAYS), refused=True, ending=Ending.OPEN)
    plan = rooms.undisturbed(until)
    return propose(plan, GRAMMAR.say("instead_of_mute")) if is_offered else plan


def _here(situation: Situation) -> Rooms:
    place = Origin(situation.workspace.origin, situation.context.room).place
    return Rooms((situation.workspace.things.voice(place),), GRAMMAR.say("here"), situation.context.now)


def _before(situation: Situation) -> Adjusted | None:
    """Only straight after a change is a bare "louder" or "more" surely another."""
    topic = situation.last.plan.topic if situation.last else None
    return topic if isinstance(topic, Adjusted) else None


def _may_be_for_her(sentence: Sentence) -> bool:
    """So that "turn on the lamp in the hall" does not wait for the layout."""
    words = (sentence.enquiry() or sentence).words
    return bool(GRAMMAR.at_start(words, *GRAMMAR.data("intents") or ())) or opens_with_a_wish(sentence)


def _asks(sentence: Sentence) -> bool:
    return GRAMMAR.at_start(sentence.words, "asking") is not None
