"""Makes one plan of a sentence's requests: what runs now, what needs a yes, and what must be asked or declined."""

from dataclasses import dataclass, field, replace

from helen_brain.core.plan import Context, Ending, Later, Plan, propose
from helen_brain.language.replies import capital, listed
from helen_brain.language.spelling import spelled
from helen_brain.language.time_wording import describe_due, say_weekday
from helen_brain.skills.house.answers import answer
from helen_brain.skills.house.asking import Pending, missing_value
from helen_brain.skills.house.choices import MOST_LISTED, Chosen, Nothing, Unclear, all_of, is_plural, names_of, say_of
from helen_brain.skills.house.choosing import can_tell, choose
from helen_brain.skills.house.cleaning import as_cleaning
from helen_brain.skills.house.conditions import CONDITIONS, Condition
from helen_brain.skills.house.devices import Entity, Guard, Risk
from helen_brain.skills.house.fetching import forecast_type
from helen_brain.skills.house.jobs import Job, Order, step_for
from helen_brain.skills.house.kinds import kind_of
from helen_brain.skills.house.listening import as_listening
from helen_brain.skills.house.logbook import PAST
from helen_brain.skills.house.recent import Recent
from helen_brain.skills.house.request import FREE_TEXT, QUESTIONS, Act, Change, Request, Setting
from helen_brain.skills.house.safety import guard_against, refuse, with_warning
from helen_brain.skills.house.setting import can_dim
from helen_brain.skills.house.steps import Cannot
from helen_brain.skills.house.telling import say_facts, tell, verdict
from helen_brain.skills.house.understanding import Reading
from helen_brain.skills.house.units import on_scale
from helen_brain.skills.house.view import House
from helen_brain.skills.house.wording import Phrase, as_sentence, deed, phrase, say, word

_LOW_LIGHT = Change(act=Act.SET, setting=Setting.BRIGHTNESS, value=20)


@dataclass
class _Part:
    request: Request
    order: Order
    deed: Phrase
    risk: Risk | None = None

    @property
    def to_do(self) -> str:
        return self.deed.about(self.order.label)


@dataclass
class Planner:
    house: House
    context: Context
    reading: Reading
    barred: bool
    heard: str = ""
    _now: list[_Part] = field(default_factory=list)
    _held: list[_Part] = field(default_factory=list)
    _unclear: list[tuple[Request, Unclear | None, str]] = field(default_factory=list)
    _replies: list[str] = field(default_factory=list)
    _refused: list[str] = field(default_factory=list)  # as deeds
    _barred: dict[Entity, Guard] = field(default_factory=dict)
    _topic: Recent | None = None
    _asked: Change | None = None
    _ending: Ending = Ending.COMPLETE
    _falls_short: bool = False

    def plan(self) -> Plan | None:
        if self.reading.condition and (unmet := self._unmet(self.reading.condition)):
            why = "a house request, whose condition is not met"
            return Plan(branch="house", why=why, reply=unmet, topic=self._topic, falls_short=self._falls_short)
        strays = [request for request in self.reading.requests if not self._take(request)]
        if len(strays) == len(self.reading.requests):
            return None
        for part in (*self.reading.left_out, *(request.target.said or request.change.act for request in strays)):
            self._decline(say("left_out", said=part))
        if self._barred:
            is_partial = bool(self._now or self._held or self._unclear or self._replies)
            self._decline(refuse(self._barred, self.context.room, is_partial=is_partial))
        why = ", ".join(dict.fromkeys(request.change.act.replace("_", " ") for request in self.reading.requests))
        plan = self._plan_of(self._now, f"a house request: {why}", self.reading.replaces)
        plan = replace(plan, refused=bool(self._refused), deed=plan.deed or capital(listed(self._refused)))
        replaces = None if self._now else self.reading.replaces
        if self._unclear:
            (request, unclear, question), *others = self._unclear
            waiting = (*(request for request, _, _ in others), *dict.fromkeys(part.request for part in self._held))
            pending = Pending(
                request, unclear, Reading(waiting, self.reading.due, self.reading.repeat, replaces=replaces)
            )
            return replace(plan, reply=self._said(question), question=pending, ending=Ending.OPEN)
        if not self._held:
            return replace(plan, reply=self._said())
        when = describe_due(self.reading.due, self.context.now) if self.reading.due else ""
        if repeat := self.reading.repeat:
            when = CONDITIONS.say("and_then", when=when, days=list(map(say_weekday, repeat.weekdays)))
        is_asked_for = all(part.risk and part.request.is_clear for part in self._held)
        deeds = [with_warning(part.deed, part.order.label, part.risk) for part in self._held]
        cost = self._said(say("cost" if is_asked_for else "offer", deeds=deeds, when=when))
        proposal = propose(self._plan_of(self._held, plan.why, replaces), cost)
        targets = (*plan.targets, *proposal.targets)
        return replace(
            proposal, action=plan.action, deed=plan.deed, refused=plan.refused, targets=targets, topic=plan.topic
        )

    def _unmet(self, condition: Condition) -> str:
        """Why nothing is done. Where the condition is met, what was found is said beside the result."""
        question, room = condition.question, self.house.room(self.context.room)
        # In "lock the door if it is open", "it" is what the order is for.
        ordered = choose(self.reading.requests[0], self.house, room, self._it())
        choice = choose(question, self.house, room, ordered if isinstance(ordered, Chosen) else self._it())
        if not isinstance(choice, Chosen):
            self._falls_short = True
            return (
                CONDITIONS.say("unmet", fact=choice.reply) if isinstance(choice, Nothing) else CONDITIONS.say("unread")
            )
        self._topic = Recent(choice.entities, choice.label)
        is_so = verdict(question.change, choice.entities, self.house)
        fact = say_facts(question.change, choice.entities, self.house, self.context.now)
        if is_so is condition.wanted:
            self._replies.append(fact)
            return ""
        return CONDITIONS.say("unknown" if is_so is None else "unmet", fact=fact)

    def _recent(self, parts: list[_Part], later: Later | None) -> Recent | None:
        """What a follow-up may lean on, once `parts` have been carried out."""
        changed = [part for part in parts if part.order.change.act not in QUESTIONS]
        if not (self._topic and changed):
            return self._topic and replace(self._topic, changes=(self._asked,) if self._asked else ())
        topic, orders = self._topic, [part.order for part in changed]
        changes = tuple(order.change for order in orders if order.entity_ids == orders[-1].entity_ids)
        before = tuple(
            (order.change, entity, self.house.state(entity))
            for order in orders
            for entity in map(self.house.entities.__getitem__, order.entity_ids)
        )
        if len(alike := [order for order in orders if order.change == orders[-1].change]) > 1:
            entities = {id_: self.house.entities[id_] for order in alike for id_ in order.entity_ids}.values()
            if len({entity.domain for entity in entities}) == 1:
                topic = replace(topic, entities=tuple(entities), label=listed([order.label for order in alike]))
        changes = () if self.reading.repeat else changes  # a follow-up would amend it to one day
        return replace(topic, changes=changes, before=before, due=self.reading.due, later=later)

    def _said(self, *last: str) -> str:
        return " ".join(dict.fromkeys([*self._replies, *last]))

    def _plan_of(self, parts: list[_Part], why: str, replaces: Later | None) -> Plan:
        job = Job(tuple(part.order for part in parts), self.context.now, confirmed=any(part.risk for part in parts))
        action: Job | Later | None = job if parts else None
        stored, to_do = None, listed([part.to_do for part in parts])
        if parts and self.reading.due:
            action = Later(self.reading.due, to_do, job.to_payload(), replaces, self.reading.repeat)
            stored = replaces or action
        touched = (id_ for part in parts if part.order.change.act not in QUESTIONS for id_ in part.order.entity_ids)
        targets, topic = tuple(dict.fromkeys(touched)), self._recent(parts, stored)
        plan = Plan(branch="house", why=why, action=action, deed=capital(to_do), targets=targets, topic=topic)
        return replace(plan, ending=self._ending, falls_short=self._falls_short)

    def _decline(self, reply: str) -> None:
        self._replies.append(reply)
        self._ending, self._falls_short = Ending.OPEN, True

    def _take(self, asked: Request) -> bool:
        """False if the request turns out not to be about the house."""
        if asked.refusal:
            self._decline(asked.refusal)
            return True
        room, it = self.house.room(self.context.room), self._it()
        request = as_cleaning(asked, self.house, room)
        request = as_listening(request, self.house, room, it) if isinstance(request, Request) else request
        choice = choose(request, self.house, room, it) if isinstance(request, Request) else request
        if isinstance(choice, Nothing):
            self._decline(choice.reply)
        elif isinstance(choice, Unclear):
            self._unclear.append((request if isinstance(request, Request) else asked, choice, choice.question))
        elif isinstance(choice, Chosen) and isinstance(request, Request):
            domains = {entity.domain for entity in choice.entities}
            kind = request.target.kind or (kind_of(choice.entities[0]) if len(domains) == 1 else None)
            self._topic = Recent(choice.entities, choice.label, kind)
            guessed_at = (
                request.target.pronoun and request.target.is_blank and not (it and choice.entities[0] in it.entities)
            )
            if guessed_at and request.change.setting in (Setting.TEMPERATURE, Setting.COLOUR):
                request = replace(request, doubtful=True)  # "make it warmer" may be about a letter
            self._ending = max(self._ending, _ending_of(request, choice, self.house, self.heard))
            if question := missing_value(request):
                pinned = replace(request.target, entities=choice.entities, every=True, namesake=False, pronoun=False)
                self._unclear.append(
                    (replace(request, target=pinned) if request.target.pronoun else request, None, question)
                )
            elif request.change.act in QUESTIONS:
                if request.target.guessed:  # so that a later "it" does not act on a guess
                    self._decline(say("guessed", said=request.target.said))
                    self._topic = None
                    request = replace(request, change=replace(request.change, value=None))  # nor is a guess a yes
                if not (request.target.guessed and request.target.partly_named):
                    self._take_question(request, choice)
            else:
                self._take_change(request, choice)
        return choice is not None

    def _it(self) -> Chosen | None:
        topic = self._topic or self.context.topic
        if not isinstance(topic, Chosen) or any(entity.id not in self.house.entities for entity in topic.entities):
            return None
        return replace(topic, entities=tuple(self.house.entities[entity.id] for entity in topic.entities))

    def _take_question(self, request: Request, chosen: Chosen) -> None:
        change, first = request.change, chosen.entities[0]
        self._asked = change
        state = self.house.state(first)
        if change.act is Act.ASK and change.form != PAST:
            self._falls_short |= not any(can_tell(one, change, self.house.state(one)) for one in chosen.entities)
            self._replies.append(tell(change, chosen, self.house, self.context.now))
        elif change.act is Act.WEATHER and (state.is_silent or not (change.detail and forecast_type(state))):
            if change.detail and not state.is_silent:
                self._replies.append(say("no_forecast"))
            self._replies.append(answer(Change(act=Act.ASK), all_of([first]), self.house, self.context.now))
        else:
            order = Order(change, tuple(entity.id for entity in chosen.entities), chosen.label)
            self._now.append(_Part(request, order, deed("read")))

    def _take_change(self, request: Request, chosen: Chosen) -> None:
        if request.change.setting in (Setting.TEMPERATURE, Setting.RANGE):
            request = replace(request, change=on_scale(request.change, self.house.temperature_scale))
        if self._dims_what_is_off(request, chosen):
            is_off = phrase("is", state=word("states", "off"))
            self._decline(as_sentence(is_off.about(chosen.label, many=is_plural(chosen.entities))))
            request = replace(request, change=_LOW_LIGHT, doubtful=True)
        deeds, target = self._deeds(request, chosen), request.target
        guarded = {entity: guard for entity, (_, guard) in deeds.items() if guard}
        free = [entity for entity in deeds if entity not in guarded]
        if target.guessed and (free or (guarded and not self.barred)):
            self._decline(say("guessed", said=target.said))

        def part(entities: list[Entity], label: str, risk: Risk | None = None) -> _Part:
            order = Order(request.change, tuple(entity.id for entity in entities), label, warned=risk is not None)
            return _Part(request, order, deeds[entities[0]][0], risk)

        if free:
            sweeping = not (target.kind or target.entities or target.places or target.here or target.pronoun)
            doubted = not request.is_clear or (sweeping and request.change.act is Act.OFF)
            label = chosen.label if len(free) == len(chosen.entities) else names_of(free)
            (self._held if doubted else self._now).append(part(free, label))
        if guarded:
            # Each way in is named in full: a yes must cover only what was heard.
            held = part([*guarded], names_of([*guarded], len(guarded)), max(one.risk for one in guarded.values()))
            if self.barred:
                self._barred |= guarded
                self._refused.append(held.to_do)
            elif self.reading.repeat:
                self._decline(CONDITIONS.say("no_standing_yes", name=held.order.label))
                self._refused.append(held.to_do)
            else:
                self._held.append(held)

    def _deeds(self, request: Request, chosen: Chosen) -> dict[Entity, tuple[Phrase, Guard | None]]:
        """For the entities that can make the change. The others are declined."""
        deeds = {}
        unable: dict[Phrase, list[Entity]] = {}
        for entity in self._affected(request, chosen):
            try:
                step = step_for(request.change, entity, self.house.state(entity))
                deeds[entity] = step.deed, guard_against(entity, step)
            except Cannot as cannot:
                unable.setdefault(cannot.why, []).append(entity)
        for why, entities in unable.items():
            self._decline(as_sentence(say_of(entities, why, MOST_LISTED)))
        return deeds

    def _dims_what_is_off(self, request: Request, chosen: Chosen) -> bool:
        """Who dims a dark room may want a little light in it."""
        change = request.change
        dims = change.act is Act.ADJUST and change.setting in (Setting.BRIGHTNESS, Setting.LEVEL) and change.steps < 0
        states = [self.house.state(entity) for entity in chosen.entities if entity.domain == "light"]
        dark = len(states) == len(chosen.entities) and all(state.value == "off" and can_dim(state) for state in states)
        return dims and dark and not self.reading.due

    def _affected(self, request: Request, chosen: Chosen) -> list[Entity]:
        """Dimming or brightening a room leaves alone the lights that are off, if any is on."""
        lit = [
            entity for entity in chosen.entities if entity.domain != "light" or self.house.state(entity).value != "off"
        ]
        return lit if lit and request.change.act is Act.ADJUST and not self.reading.due else list(chosen.entities)


def _ending_of(request: Request, chosen: Chosen, house: House, heard: str) -> Ending:
    change, target = request.change, request.target
    if change.act in FREE_TEXT or change.setting in (Setting.TEXT, Setting.MOMENT) or not request.is_clear:
        return Ending.OPEN
    named = len(target.entities) == 1 and not target.namesake
    name = spelled(target.said).split()
    if named and house.names.begins_another(name) and spelled(heard).replace(" ", "").endswith("".join(name)):
        return Ending.NARROWABLE
    placed = target.kind is not None and bool(target.places or target.here or target.everywhere)
    if change.act in QUESTIONS or named or placed:
        return Ending.COMPLETE
    # More words can only pick among others of the kind.
    kind = target.kind
    peers = house.of_domains(kind.domains if kind else [chosen.entities[0].domain])
    alone = not target.namesake and sum(not kind or kind.covers(entity) for entity in peers) == 1
    return Ending.COMPLETE if alone else Ending.NARROWABLE
