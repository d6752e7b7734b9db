"""The room that something is to ring in: "in the bedroom", "on the kitchen speaker"."""

from collections.abc import Iterable, Iterator

from helen_brain.language.delay import cut
from helen_brain.language.names import NameIndex
from helen_brain.language.sentence import Sentence
from helen_brain.skills.timers.setting import SETTING

_LONGEST_ROOM = 4  # words


def room_called(name: str, rooms: Iterable[str]) -> str | None:
    found = NameIndex((room, room) for room in rooms).closest(name)
    return found[0] if len(found) == 1 else None


def split_room(
    sentence: Sentence, rooms: Iterable[str], *, may_be_any: bool = False
) -> Iterator[tuple[Sentence, Sentence]]:
    """Each way to take a room out of it: the rest, and the name. "In the oven" names no room."""
    for lead in SETTING.find_all(sentence.words, "in_a_room"):
        for end in range(min(len(sentence), lead.end + _LONGEST_ROOM), lead.end, -1):
            name, device = sentence[lead.end : end], SETTING.at_start(sentence[end:].words, "speaker")
            if SETTING.find(name.words, "never_in_a_name", "speaker") or (lead["is_on"] and not device):
                continue
            is_any = may_be_any and lead["the"] and end == len(sentence)
            if is_any or SETTING.match(name.words, "a_room") or room_called(name.text, rooms):
                yield cut(sentence, lead.start, end + (device.end if device else 0)), name
                break
