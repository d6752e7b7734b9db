"""Judges a whole house: each entity by its nature, the owner's marks, and all that it reaches."""

from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from helen_brain.skills.house.devices import Guard, Risk
from helen_brain.skills.house.guards.naming import cues, mentions, names_a_way_in, speaks_of_opening
from helen_brain.skills.house.guards.nature import HELPERS, PROGRAMS, STOPPING, guard_by_nature
from helen_brain.skills.house.guards.programs import ANY_SERVICE, Reach, as_list, reach_of, triggers_of, watched_by
from helen_brain.skills.house.guards.wiring import Wired, Wiring
from helen_brain.skills.house.guards.words import Cue

_LIGHTING_PLATFORMS = {"hue", "lifx_cloud", "deconz"}  # their scenes list no members, and hold only lights
_RUNNING = frozenset({"trigger", "turn_on"})
UNREAD_SENTENCE = Guard(Risk.UNKNOWN, "belongs to no automation that can be read")


@dataclass(frozen=True)
class Marks:
    """The owner's word. Protection wins over trust, also where something trusted reaches something protected."""

    protected: Collection[str] = ()
    trusted: Collection[str] = ()  # entity ids, names of intents, and trigger sentences


class Survey:
    def __init__(self, wiring: Wiring, marks: Marks) -> None:
        self._wiring, self._marks = wiring, marks
        self.guards: dict[str, Guard] = {}
        self._reaches = {id_: reach for id_, one in wiring.by_id.items() if (reach := self._reach(one))}
        self._callers: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for id_, reach in self._reaches.items():
            for target, service in reach.calls:
                self._callers[target].append((id_, service))
        self._watched = {
            id_: watched_by(one.config, wiring)
            for id_, one in wiring.by_id.items()
            if _is_automation(one) and one.config
        }
        self._spread(self._own_guards().items())
        self._spread(list(self._keeping_shut()))

    def sentence_guards(self, offered: Iterable[str], running: Collection[str]) -> dict[str, Guard]:
        """For trigger sentences. One that is offered more often than `running` automations have it is another's too."""
        unowned, guards = Counter(offered), dict[str, Guard]()
        for id_, one in self._wiring.by_id.items():
            for sentence in _sentences(one):
                unowned[sentence] -= id_ in running
                if (guard := self.guards.get(id_)) and "trigger" not in guard.safe:
                    guards[sentence] = _joined(
                        guards.get(sentence), Guard(guard.risk, f"runs {id_}, which {guard.why}")
                    )
        guards = dict.fromkeys(+unowned, UNREAD_SENTENCE) | guards
        return {sentence: guard for sentence, guard in guards.items() if self._holds(sentence, guard)}

    def _holds(self, name: str, guard: Guard) -> bool:
        return guard.risk is Risk.PROTECTED or name not in self._marks.trusted

    def _reach(self, one: Wired) -> Reach | None:
        if one.entity.domain in ("script", "automation"):
            return reach_of(one.config, self._wiring)
        if one.members is not None:
            missing = [id_ for id_ in one.members if id_ not in self._wiring.by_id]
            # A group passes a service on to the members that it has. A scene would set one that came back.
            doubts = [f"names {id_}, which is not in the house" for id_ in missing if one.entity.domain == "scene"]
            return Reach([(id_, ANY_SERVICE) for id_ in one.members], doubts)
        if one.entity.domain == "scene" and one.platform not in _LIGHTING_PLATFORMS:
            return Reach(doubts=["does not show what it sets"])
        return None

    def _own_guards(self) -> dict[str, Guard]:
        everything = self._wiring.by_id
        own = {id_: guard for id_, one in everything.items() if (guard := self._own_guard(one))}
        for id_, one in everything.items():
            if one.wraps in everything:  # two entities for one relay, of which the wrapper says what it works
                outer, inner = own.get(id_), own.pop(one.wraps, None)
                inner = inner if inner and inner.risk > Risk.UNKNOWN and self._holds(one.wraps, inner) else None
                if inner and (not outer or inner.risk > outer.risk):
                    safe = outer.safe if outer else frozenset()
                    own[id_] = Guard(inner.risk, f"works {one.wraps}, which {inner.why}", safe)
                if outer:
                    inner = _joined(inner, Guard(outer.risk, f"works {id_}, which {outer.why}"))
                if inner:
                    own[one.wraps] = inner
        return own

    def _own_guard(self, one: Wired) -> Guard | None:
        entity, reach = one.entity, self._reaches.get(one.entity.id)
        guard = guard_by_nature(entity, other_names=one.other_names, siblings=self._wiring.siblings(one))
        if entity.id in self._marks.protected:
            secures = guard.safe if guard and guard.risk is Risk.WAY_IN else STOPPING
            return Guard(Risk.PROTECTED, "is marked as protected", secures)
        if reach is None or (guard and guard.risk is Risk.WAY_IN and entity.domain not in PROGRAMS):
            return guard
        if entity.domain in PROGRAMS and _is_named_for_its_relay(one, reach):
            return Guard(Risk.WAY_IN, "is named like a way in")
        return Guard(Risk.UNKNOWN, reach.doubts[0]) if reach.doubts else None

    def _spread(self, found: Iterable[tuple[str, Guard]]) -> None:
        """A guard only ever tightens, so this ends even where scripts call each other."""
        queue = deque(found)
        while queue:
            id_, guard = queue.popleft()
            joined = _joined(self.guards.get(id_), guard)
            if self._holds(id_, guard) and joined != self.guards.get(id_):
                self.guards[id_] = joined
                queue.extend(self._consequences(id_, joined))

    def _consequences(self, id_: str, guard: Guard) -> Iterator[tuple[str, Guard]]:
        for caller, service in self._callers.get(id_, ()):
            domain, why = caller.partition(".")[0], f"reaches {id_}, which {guard.why}"
            if domain not in PROGRAMS:
                yield caller, replace(guard, why=why)
            elif service == ANY_SERVICE and guard.safe and guard.risk is Risk.WAY_IN:
                yield caller, Guard(Risk.UNKNOWN, why)  # it may as well be locking it
            elif service not in guard.safe:
                yield caller, Guard(guard.risk, why)
        for watched in self._watched.get(id_, ()) if "trigger" not in guard.safe else ():
            # A helper is there to set things off. Any lamp may be watched by some automation that cannot be judged.
            if watched.partition(".")[0] in HELPERS or guard.risk > Risk.UNKNOWN:
                safe = self.guards[watched].safe if watched in self.guards else STOPPING
                yield watched, Guard(guard.risk, f"sets off {id_}, which {guard.why}", safe)

    def _keeping_shut(self) -> Iterator[tuple[str, Guard]]:
        """An automation that locks up is harmless to run, but not to turn off."""
        for id_ in self._watched:
            seen, waiting = {id_}, [id_]
            while waiting:
                reach = self._reaches.get(waiting.pop(), Reach())
                waiting += (more := {target for target, _ in reach.calls} - seen)
                seen |= more
            ways_in = (one for one in sorted(seen) if one in self.guards and self.guards[one].risk > Risk.UNKNOWN)
            if id_ not in self.guards and (secured := next(ways_in, None)):
                yield id_, Guard(Risk.WAY_IN, f"secures {secured}", _RUNNING)


def _joined(old: Guard | None, new: Guard) -> Guard:
    if old is None:
        return new
    return replace(new if new.risk > old.risk else old, safe=old.safe & new.safe)


def _is_automation(one: Wired) -> bool:
    return one.entity.domain == "automation"


def _sentences(one: Wired) -> list[str]:
    triggers: Iterable[Mapping[str, object]] = triggers_of(one.config) if _is_automation(one) else ()
    spoken = (trigger for trigger in triggers if "conversation" in (trigger.get("trigger"), trigger.get("platform")))
    return [str(sentence) for trigger in spoken for sentence in as_list(trigger.get("command"))]


def _is_named_for_its_relay(one: Wired, reach: Reach) -> bool:
    """A script called "Garagentor" that switches a plug tells what that plug is wired to."""
    names = [one.entity.name, *one.entity.aliases, *_sentences(one)]
    switches = any(target.partition(".")[0] in ("switch", "button") for target, _ in reach.calls)
    doors = (name for name in names if {Cue.DOOR, Cue.OPENER} & set(cues(name)) and not mentions(name, "locking"))
    acts = bool(reach.calls or reach.doubts)
    return (acts and any(map(speaks_of_opening, names))) or (switches and any(map(names_a_way_in, doors)))
