"""All that a skill in a package of its own needs. docs/skills.md is its manual."""

from pathlib import Path
from typing import ClassVar

from helen_brain.core import plan
from helen_brain.core.meaning import Examples
from helen_brain.core.plan import Ending, Needs, Outcome, Plan, Topic, propose
from helen_brain.core.skill import Situation, Skill
from helen_brain.core.things import Mandate
from helen_brain.errors import HelenError
from helen_brain.home import Home
from helen_brain.language import grammar
from helen_brain.language.catalog import ENGLISH
from helen_brain.language.follow_ups import as_follow_up, chosen_from, means_it, withdraws
from helen_brain.language.names import NameIndex
from helen_brain.language.sentence import Sentence, read

__all__ = [
    "Action",
    "Ending",
    "Examples",
    "Grammar",
    "HelenError",
    "Mandate",
    "NameIndex",
    "Needs",
    "Outcome",
    "Plan",
    "Read",
    "Sentence",
    "Situation",
    "Skill",
    "Topic",
    "as_follow_up",
    "chosen_from",
    "data_folder",
    "means_it",
    "propose",
    "read",
    "withdraws",
]


class Action(plan.Action):
    """Something that a skill does. It waits for a yes, unless it needs only "reads" or says otherwise."""

    needs_a_yes: ClassVar[bool] = True


class Read(Action):
    """An action that changes nothing."""

    @property
    def needs(self) -> Needs:
        return frozenset({"reads"})

    @property
    def is_idempotent(self) -> bool:
        return True


class Grammar(grammar.Grammar):
    """Reads `root/CODE/NAME.yaml`. It compiles at once, so that a fault is found when its skill is loaded."""

    _all: ClassVar[list[grammar.Grammar]] = []  # apart from Helen's own, whose warm-up it must not break

    def __init__(self, name: str, root: Path) -> None:
        if not (path := root / ENGLISH / f"{name}.yaml").is_file():
            raise FileNotFoundError(f"{path} is missing")
        super().__init__(name, root)
        self.match("")


def data_folder(name: str) -> Path:
    """For a skill's own files. It is in the owner's home, so `helen backup` saves it."""
    folder = Home.find().root / "skills" / name
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder
