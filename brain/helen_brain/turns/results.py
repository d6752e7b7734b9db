"""The JSON objects for words that make no turn: they have the fields of one."""

from typing import Any

from helen_brain.language.spoken import speakable
from helen_brain.turns.router import Route


def no_turn(floor: str) -> dict[str, Any]:
    """Silence or noise."""
    return {**_blank(floor), "turn": None}


def routed(route: Route) -> dict[str, Any]:
    """What would happen. Words that would come from an action or a model are not known yet."""
    plan = route.plan
    return _blank(route.floor) | {
        "heard": route.heard,
        "branch": plan.branch,
        "written": plan.reply,
        "spoken": speakable(plan.reply),
        "targets": list(plan.targets),
        "asks": plan.on_yes is not None,
        "seconds": plan.seconds,
        "node": route.node,
        "why": plan.why,
    }


def _blank(floor: str) -> dict[str, Any]:
    texts = dict.fromkeys(("written", "spoken"), "")
    return {"heard": "", "branch": "none", "persona": floor, **texts} | {
        "targets": [],
        "sources": [],
        "asks": False,
        "seconds": None,
    }
