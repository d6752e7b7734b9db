"""Which skills there are, and in what order they are asked."""

from collections.abc import Callable, Sequence
from typing import Any

from helen_brain.adapters.sorting import sorter_of
from helen_brain.app.layout import layout_of
from helen_brain.app.plugins import load_plugins, log_fault
from helen_brain.core.meaning import shipped_examples
from helen_brain.core.origin import Origin
from helen_brain.core.skill import Performer, Skill, Skills, unperformed
from helen_brain.language.catalog import base_language
from helen_brain.skills.clock.skill import ClockSkill
from helen_brain.skills.commands import Catalogue, RunEntry
from helen_brain.skills.commands.skill import CommandsSkill
from helen_brain.skills.day.skill import DaySkill
from helen_brain.skills.emergency.skill import EmergencySkill
from helen_brain.skills.history.skill import HistorySkill
from helen_brain.skills.house import Absent, House
from helen_brain.skills.house.skill import HouseAction, HouseSkill
from helen_brain.skills.house.sun import sun_of
from helen_brain.skills.intercom.messages import Announce, Message
from helen_brain.skills.intercom.skill import IntercomSkill
from helen_brain.skills.memory.skill import MemorySkill
from helen_brain.skills.sums.skill import SumsSkill
from helen_brain.skills.timers import Timer
from helen_brain.skills.timers.actions import TimerAction
from helen_brain.skills.timers.skill import TimersSkill
from helen_brain.skills.voice.changes import Adjust
from helen_brain.skills.voice.skill import VoiceSkill
from helen_brain.skills.workspace.orders import Order
from helen_brain.skills.workspace.skill import WorkspaceSkill


def make_skills(
    *,
    catalogue: Callable[[], Catalogue],
    house: Callable[[], House | Absent] = lambda: Absent.NOT_SET_UP,
    timers: Callable[[], Sequence[Timer]] = tuple,
    satellites: Callable[[], Sequence[Origin]] = tuple,
    reachable: Callable[[], Sequence[Origin]] = tuple,
    messages: Callable[[], Sequence[Message]] = tuple,
    emergency_number: Callable[[], str | None] = lambda: None,
    history: HistorySkill | None = None,
    memory: MemorySkill | None = None,
    run_command: Performer[RunEntry] = unperformed,
    use_house: Performer[HouseAction] = unperformed,
    schedule: Performer[TimerAction] = unperformed,
    announce: Performer[Announce] = unperformed,
    adjust_voice: Performer[Adjust] = unperformed,
    carry_out_order: Performer[Order] = unperformed,
    report: Callable[[str], None] = log_fault,
) -> Skills:
    """Without their performers they only plan. `report` is told of each installed skill that is left out."""
    first: list[Skill[Any]] = [
        EmergencySkill(emergency_number),
        IntercomSkill(lambda: layout_of(house(), satellites()), messages, announce),
        WorkspaceSkill(carry_out_order),
        memory or MemorySkill(),
    ]
    others: list[Skill[Any]] = [
        CommandsSkill(catalogue, run_command),
        ClockSkill(lambda: sun_of(house())),
        VoiceSkill(lambda: layout_of(house(), satellites()), adjust_voice),
        SumsSkill(),
        DaySkill(),
        TimersSkill(timers, schedule, lambda: sun_of(house()), lambda: layout_of(house(), satellites()), reachable),
        history or HistorySkill(),
        HouseSkill(house, use_house),
    ]
    each = (*first, *load_plugins([*first, *others], report), *others)
    examples = [*shipped_examples("talk"), *shipped_examples("world"), *shipped_examples("notes")]
    examples += [group for skill in each for group in skill.examples()]
    return Skills(each, sorter_of(tuple(examples), base_language()))
