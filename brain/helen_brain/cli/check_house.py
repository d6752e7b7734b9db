"""What `helen check` says of the ways into the house: what is guarded, and what gets round the guards."""

from collections.abc import Iterator
from difflib import get_close_matches

from helen_brain.cli.findings import Finding, fault, note, ok
from helen_brain.language.replies import listed
from helen_brain.settings import HouseSettings
from helen_brain.skills.house import House
from helen_brain.skills.house.devices import Guard, Risk
from helen_brain.skills.house.io.inspection import Inspection
from helen_brain.skills.house.own_sentences import CustomIntent

_ASSISTANTS = "Under Settings > Voice assistants in Home Assistant"


def guard_findings(house: House, settings: HouseSettings) -> Iterator[Finding]:
    own = house.own_sentences
    intents = own.custom.handed_on if own.custom else []
    for key, marks, names in (
        ("protected", settings.protected, [*house.known]),
        ("trusted", settings.trusted, [*house.known, *intents, *own.triggers]),
    ):
        for mark in (mark for mark in marks if mark not in names):
            near = get_close_matches(mark, names, n=1)
            remedy = f"Did you mean '{near[0]}'?" if near else "Correct it in helen.toml, or take it out."
            yield fault("house", f"house.{key} names '{mark}', which matches nothing. {remedy}")
    guarded = [
        *(
            (f"{id_} ({house.entities[id_].name})" if id_ in house.entities else f"{id_} (not exposed)", guard)
            for id_, guard in house.known.items()
            if guard and (id_ in house.entities or guard.risk > Risk.UNKNOWN)
        ),
        *((f'the sentence "{sentence}"', guard) for sentence, guard in _guarded_triggers(house).items()),
        *((f"the intent {name}", guard) for name in intents if (guard := own.guard(CustomIntent(name, ())))),
    ]
    for name, guard in guarded:
        yield ok("protected", f"{name} {guard.why}")
    if not guarded:
        yield ok("protected", "nothing")
    if settings.trusted:
        yield ok("trusted", ", ".join(settings.trusted))
    if any(guard.risk is Risk.UNKNOWN for _, guard in guarded):
        yield note("protected", "Add any of these that is harmless to `trusted` under [house], and it runs at once.")


def pipeline_findings(inspection: Inspection) -> Iterator[Finding]:
    """Home Assistant tries sentence triggers, and then perhaps its own commands, before it asks a pipeline's agent."""
    faults = []
    for pipeline in inspection.pipelines:
        if not pipeline.helen_answers:
            faults.append(
                f'The pipeline "{pipeline.name}" gives what Helen hears to another agent, which acts with no '
                f"confirmation. {_ASSISTANTS}, make Helen its conversation agent."
            )
        elif pipeline.prefers_local_intents:
            faults.append(
                f'The pipeline "{pipeline.name}" lets Home Assistant carry out commands, unlocking too, before Helen '
                f'can confirm them. {_ASSISTANTS}, turn off "Prefer handling commands locally" '
                "(prefer_local_intents) for it."
            )
    names = listed([f'"{pipeline.name}"' for pipeline in inspection.pipelines])
    for sentence, guard in _guarded_triggers(inspection.house).items() if names else ():
        faults.append(
            f'In the pipeline {names}, Home Assistant can run the sentence trigger "{sentence}" before Helen confirms '
            f"it, and that {guard.why}. Move its actions to an exposed script and delete the trigger, "
            "or, if it is harmless, add it to `trusted` under [house]."
        )
    yield from (fault("assist", text) for text in faults)
    if names and not faults:
        yield ok("assist", f"Helen is asked first in the pipeline {names}")


def _guarded_triggers(house: House) -> dict[str, Guard]:
    own = house.own_sentences
    return {sentence: guard for sentence, guard in own.guards.items() if sentence in own.triggers}
