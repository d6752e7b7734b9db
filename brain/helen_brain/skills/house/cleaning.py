"""In "clean the kitchen" the place is the work to do, not where the device is."""

from dataclasses import replace

from helen_brain.skills.house import kinds
from helen_brain.skills.house.choices import Nothing, Unclear
from helen_brain.skills.house.devices import Place
from helen_brain.skills.house.request import Act, Change, Request, Target
from helen_brain.skills.house.view import House
from helen_brain.skills.house.wording import say

_CLEAN_AREA = 16384


def as_cleaning(request: Request, house: House, room: Place | None) -> Request | Unclear | Nothing | None:
    """A request for a vacuum, aimed at the vacuum. Any other request comes back as it is."""
    act, target = request.change.act, request.target
    vacuums = tuple(entity for entity in target.entities if entity.domain == "vacuum")
    for_vacuum = bool(vacuums) or target.kind is kinds.VACUUM
    if act is not Act.CLEAN and (target.unknown or not (for_vacuum and act in (Act.START, Act.ON))):
        return request
    if target.unknown or not (for_vacuum or target.namesake or not (target.kind or target.entities)):
        return None  # "clean the windows"
    area = target.places[0] if target.places else room if target.here else None
    if target.here and not area:
        return Unclear(say("which_room"), by_room=True)
    if not area or area.is_floor:
        return replace(
            request,
            change=Change(act=Act.START),
            target=replace(target, entities=vacuums, kind=kinds.VACUUM, namesake=False, everywhere=False, every=False),
        )
    able = vacuums or tuple(one for one in house.of_domains(["vacuum"]) if house.state(one).supports(_CLEAN_AREA))
    if not able:
        return Nothing(say("no_room_vacuum"))
    aimed = Target(said=target.said, entities=able, guessed=target.guessed)
    return replace(request, change=Change(act=Act.CLEAN, detail=area.id), target=aimed)
