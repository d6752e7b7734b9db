"""Finds the skills that the owner has installed, and refuses those that claim what is not theirs."""

import re
import sys
from collections.abc import Callable, Sequence
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any, get_args

import structlog

from helen_brain.app.plugin_guard import FAULTS, Guard, require
from helen_brain.core.plan import OWN_BRANCHES, Action, Permission, Together
from helen_brain.core.skill import Skill
from helen_brain.turns.actions import TurnAction
from helen_brain.turns.router import graph

log = structlog.get_logger()

GROUP = "helen.skills"
_RESERVED = frozenset({*OWN_BRANCHES, "address", "unsupported"})


def load_plugins(shipped: Sequence[Skill[Any]], report: Callable[[str], None]) -> list[Guard]:
    """In the order of their entry points' names."""
    loaded: list[Guard] = []
    for point in _entry_points(tuple(sys.path)):
        try:
            loaded.append(_load(point, [*shipped, *loaded]))
        except FAULTS as error:
            cause = " ".join(f"{type(error).__name__}: {error}".split()).rstrip(".")
            package = point.dist.name if point.dist else point.module
            report(
                f"The skill {point.name} ({point.value}) was not loaded. {cause}. "
                f"Correct or uninstall the package {package}, then restart Helen."
            )
    return loaded


def log_fault(fault: str) -> None:
    log.error("skill_not_loaded", reason=fault)


@cache
def _entry_points(_search_path: tuple[str, ...]) -> list[EntryPoint]:
    return sorted(entry_points(group=GROUP), key=lambda point: point.name)


def _load(point: EntryPoint, others: list[Skill[Any]]) -> Guard:
    skill = point.load()()
    require(isinstance(skill, Skill), "the entry point must name a subclass of helen_brain.sdk.Skill")
    require(re.fullmatch(r"[a-z][a-z0-9_]*", skill.name), "`name` must be one lower-case word")
    taken = _RESERVED.union(node.name for node in graph(others))
    require(skill.name not in taken, f"the name '{skill.name}' is taken")
    require(re.fullmatch(r'[^"\n]+', skill.summary), "`summary` must be one line without double quotes")
    require(not skill.goes_first, "an installed skill may not set `goes_first`")
    require(skill.needs <= set(get_args(Permission)), "`needs` must be a frozenset of Helen's permissions")
    require(isinstance(skill.actions, tuple), "`actions` must be a tuple of classes")
    foreign = (Together, TurnAction, *(action for other in others for action in other.actions))
    for action in skill.actions:
        require(issubclass(action, Action), f"{action.__name__} must be a subclass of helen_brain.sdk.Action")
        is_shared = any(issubclass(action, other) or issubclass(other, action) for other in foreign)
        require(not is_shared, f"the action {action.__name__} is, or covers, one of another skill's")
    return Guard(skill, foreign)
