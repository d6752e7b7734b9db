import random

import pytest

from helen_brain.core.note_questions import note_question
from helen_brain.core.notes import Passage, cut_note
from helen_brain.core.statements import statements


def taken_apart(note):
    return [each for text in cut_note(note, "note") for each in statements(Passage("note.md", text))]


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        ("# Vet\nAsk for Dr. Shah. She is in at 9.30.", ["Vet: Ask for Dr. Shah.", "Vet: She is in at 9.30."]),
        ("# Cars\n## Jazz\nOil: 0W-20\n## Van\nOil: 5W-30", ["Cars, Jazz: Oil: 0W-20.", "Cars, Van: Oil: 5W-30."]),
        ("# Hosts\n| Host | RAM |\n|---|---|\n| flint | 4 GB |\n| | |", ["Hosts: Host: flint, RAM: 4 GB."]),
        ("# Trip\nPack:\n- **boots**\n- [map](http://example.org)", ["Trip, Pack: boots.", "Trip, Pack: map."]),
        (f"# Long\n{'word ' * 14}and\nthe rest.", [f"Long: {'word ' * 14}and the rest."]),
        ("# Only a title", []),
    ],
)
def test_a_note_is_taken_apart(note, expected):
    assert [each.in_full for each in taken_apart(note)] == expected


def test_every_line_keeps_its_words_and_its_own_heading():
    chance = random.Random(1)
    for _ in range(50):
        note, expected = "# Title", []
        for section in range(chance.randint(1, 6)):
            note += f"\n\n## Part {section}\n"
            for line in range(chance.randint(1, 30)):
                note += f"\n- item {section} {line}{' more' * chance.randint(0, 12)}"
                expected.append((("Title", f"Part {section}"), note.rpartition("\n- ")[2]))
        assert [(each.headings, each.text) for each in taken_apart(note)] == expected


@pytest.mark.parametrize(
    ("question", "answer", "near_miss"),
    [
        ("when is Mum's birthday?", "Mother: 2 May", "Dad: 2 May"),
        ("what's the gate code?", "gate 4471", "alarm 4471"),
        ("what's the IP of the NAS?", "NAS 10.0.0.4", "NAS 16 GB"),
        ("how much is the gym fee?", "gym £30", "gym since 2019"),
        ("what is the guest wifi called?", "It is Harbour", "It is Harbour, password: otter"),
        ("when is the Honda's MOT?", "Honda: MOT 2 May", "Ford: MOT 2 May"),
        ("how big is the disk?", "disk 3 is 8 TB", "swapped disk 3 on Monday"),
        ("which port is Plex on?", "plex 32400", "jellyfin 8096"),
        ("what's my passport number?", "passport 533401122", "passport expires 2029"),
    ],
)
def test_a_near_miss_is_ruled_out(question, answer, near_miss):
    asked = note_question(question)
    assert asked.allows(answer, answer)
    assert not asked.allows(near_miss, near_miss)


@pytest.mark.parametrize("text", ["", " ?", "why?", "what is a VLAN", "should I run?", "did it rain last night?"])
def test_no_note_settles_a_definition_advice_or_the_present(text):
    assert note_question(text) is None
