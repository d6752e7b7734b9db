"""The room that something is to ring in: "in the bedroom", "on the kitchen speaker"."""

from collections.abc import Iterator

from helen_brain.core.layout import Area, Layout, say_where
from helen_brain.language.delay import cut
from helen_brain.language.sentence import Sentence
from helen_brain.skills.timers.scene import Scene
from helen_brain.skills.timers.setting import SETTING
from helen_brain.skills.timers.wording import say


def split_room(sentence: Sentence, layout: Layout, *, may_be_any: bool = False) -> Iterator[tuple[Sentence, Area]]:
    """Each way to take a room out of it. "In the oven" names none, unless it `may_be_any`."""
    for lead in SETTING.find_all(sentence.words, "in_a_room"):
        said = sentence[lead.end :]
        if found := layout.area_at(sentence, lead.end if not lead["storey"] else lead.start):
            area, end = found
            device = SETTING.at_start(sentence[end:].words, "speaker")
            end += device.end if device else 0
            is_whole = lead.start == 0 or SETTING.at_start(sentence[end:].words, "after_a_room") or end == len(sentence)
            if is_whole and (not lead["is_on"] or SETTING.at_end(sentence[:end].words, "speaker")):
                yield cut(sentence, lead.start, end), area
        elif may_be_any and not lead["is_on"] and SETTING.match(said.words, "any_room"):
            yield cut(sentence, lead.start, len(sentence)), Area(said[1:].text)


def room_to_ring(area: Area, context: Scene) -> tuple[str | None, str]:
    """The room as its satellite names it, or else why nothing can ring there."""
    if area.holds(context.room):
        return context.room, ""
    rooms = list({origin.place: origin.room for origin in context.reachable if area.holds(origin.room)}.values())
    if len(rooms) == 1:
        return rooms[0], ""
    if not rooms and any(area.holds(origin.room) for origin in context.layout.satellites):
        return None, say("speaker_away", where=say_where([area.name]))
    others = say_where(rooms or [origin.room for origin in context.reachable if origin.room], "or")
    return None, say("several_speakers" if rooms else "no_speaker", where=say_where([area.name]), others=others)
