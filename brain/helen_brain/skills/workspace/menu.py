"""The workspace's rows of the menu."""

from helen_brain.core.things import HOUSEHOLD, Things
from helen_brain.language.replies import render
from helen_brain.skills.commands import MenuRow
from helen_brain.skills.workspace.sentences import BRANCH, COMMON


def workspace_menu(things: Things) -> list[MenuRow]:
    """Employees are in it only once there are any."""
    names = {"employee": next((key.title() for key in things.employees if key != HOUSEHOLD.id), None)}
    return [
        MenuRow(f"{BRANCH}.{key}", BRANCH, tuple(render(words, names) for words in row["phrasings"]), row["cost"])
        for key, row in (COMMON.data("menu") or {}).items()
        if names["employee"] or key != "employees"
    ]
