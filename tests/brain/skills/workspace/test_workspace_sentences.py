from dataclasses import replace
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helen_brain.core.plan import Context
from helen_brain.core.rooms import RoomSettings
from helen_brain.core.things import (
    MOST_ROUNDS,
    PERMISSIONS,
    Employee,
    Location,
    Seat,
    Step,
    Things,
)
from helen_brain.skills.workspace import orders
from helen_brain.skills.workspace.jobs import announcement
from helen_brain.skills.workspace.menu import workspace_menu
from helen_brain.skills.workspace.skill import WorkspaceSkill
from helen_brain.turns.addressee import Overheard, reason_to_ignore
from support.routing import NOON, routed
from support.workspace_views import ACTOR, ADA, ARRAY, BACKUPS, COUNCIL, JOB, plan_in, situation_in, view


def council_of(*seats, topic="my training week", rounds=2):
    return orders.OpenCouncil(seats, topic, rounds)


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("Go to the backups channel.", orders.Move(BACKUPS)),
        ("go to the back ups channel", orders.Move(BACKUPS)),
        ("Helen, can we switch over to the backup channel, please?", orders.Move(BACKUPS)),
        ("open channel backups", orders.Move(BACKUPS)),
        ("create a backups channel", orders.Move(BACKUPS)),
        ("take me to the array thread", orders.Move(ARRAY)),
        ("go back to the thread about the array", orders.Move(ARRAY)),
        ("go to the garden channel", orders.Move(Location(id="", name="garden"))),
        (
            "Start a threat about the new rack",
            orders.Move(Location(id="", name="the new rack", channel="main", scopes=("helen",))),
        ),
        ("Open a council with Mike and Hank about my training week", council_of("mike", "hank")),
        ("open a counsel with mic and hank about my training week", council_of("mike", "hank")),
        ("Let's have a council about my training week with Hank, Oran and Mike.", council_of("hank", "oran", "mike")),
        ("start a three-round council with Mike and Hank on my training week", council_of("mike", "hank", rounds=3)),
        ("get Mike and Hank together to talk about my training week", council_of("mike", "hank")),
        ("I want a council with Mike and Hank on my training week", council_of("mike", "hank")),
        ("wrap up the council", orders.Steer("c", "sum up")),
        ("go back to backups", orders.Move(BACKUPS)),
        ("pause the counsel", orders.Steer("c", "pause")),
        ("Paul's the council.", orders.Steer("c", "pause")),
        ("End the council.", orders.Steer("c", "cancel")),
        ("add a seat called Coach for Hank", orders.SetSeat(Seat(id="coach", persona="hank"))),
        ("Add a new seat like Mike named Buddy", orders.SetSeat(Seat(id="buddy", persona="mike"))),
        ("swap mikes model to big box", orders.SwapModel("mike", "big-box")),
        ("Put Hank back on the default model", orders.SwapModel("hank", None)),
        ("Cancel job won.", orders.CancelJobs(("j",))),
        ("cancel Helen's job", orders.CancelJobs(("j",))),
        ("stop all jobs", orders.CancelJobs(("j",))),
        ("work as Ada", orders.WorkAs("ada")),
        ("don't let Ada take readings", orders.SetEmployee("ada", withdraw=frozenset({"reads"}))),
        ("set Ada's working model to big box", orders.SetEmployee("ada", fields={"working_model": "big-box"})),
    ],
)
def test_a_sentence_gives_its_order(text, order):
    plan = plan_in(view(BACKUPS, ARRAY, COUNCIL, JOB, ADA), text)
    assert (plan.branch, plan.action) == ("workspace", order)


@pytest.mark.parametrize(
    ("text", "seat", "task", "steps"),
    [
        (
            "Have Helen go through the lab notes and list what has no backup.",
            "helen",
            "go through the lab notes and list what has no backup",
            "survey report",
        ),
        ("Of Helen go through the lab notes", "helen", "go through the lab notes", "survey report"),
        ("half ellen, go through the lab notes", "helen", "go through the lab notes", "survey report"),
        ("Could you ask Hank to plan my week in Rome, please?", "hank", "plan my week in Rome", "search report"),
        ("have Helen check the disk, then back up the journal", "helen", None, "read change"),
        ("have Helen find out whether to back up the journal", "helen", None, "search report"),
        ("delegate to Mike: a calmer morning", "mike", "a calmer morning", "search report"),
        ("Hank, go through my notes in the background", "hank", "go through my notes", "survey report"),
    ],
)
def test_code_makes_a_jobs_steps_from_the_operators_words(text, seat, task, steps):
    order = routed(text).plan.action
    assert (order.seat, order.task, " ".join(step.kind for step in order.steps)) == (seat, task or order.task, steps)


@pytest.mark.parametrize(
    ("task", "changes", "caveat"),
    [
        ("check the disk and if it's not full back up the journal", ["back up the journal"], ""),
        ("check the disk and back up the journal if there is room", ["back up the journal"], ""),
        ("check the disk and if it's full don't back up the journal", [], ""),
        ("check the disk and don't back up the journal if it's full", [], ""),
        ("find out if we should back up the journal", [], ""),
        ("plan dinner on Friday", [], ""),
        ("back up the journal and report", ["back up the journal"], ""),
        ("research blinds and smart lights", [], ""),
        ("read about backups and the weekly ingest", [], ""),
        ("check the disk tomorrow at 9", [], "A job starts now, and runs only once."),
        ("check the disk tonight and write a report", [], "A job starts now, and runs only once."),
        ("draft a menu every Sunday", [], "A job starts now, and runs only once."),
        ("check the disk and turn off the lights", [], 'A job can\'t "turn off the lights". Ask me that directly.'),
        ("plan my week and set a timer for 5 minutes", [], 'A job can\'t "set a timer for 5 minutes".'),
        ("check the disk and back up the journal tonight", [], 'A job can\'t "back up the journal tonight".'),
    ],
)
def test_a_job_drops_no_part_of_its_task_in_silence(task, changes, caveat):
    order = routed(f"have Helen {task}").plan.action
    assert [step.subject for step in order.steps if step.kind == "change"] == changes
    assert order.caveat.startswith(caveat) and bool(order.caveat) == bool(caveat)


@pytest.mark.parametrize("notes", ["the lab notes", "Helen's notes"])
def test_a_seat_does_not_pass_off_its_own_notes_as_those_that_it_may_not_read(notes):
    plan = routed(f"have Hank go through {notes}").plan
    assert (plan.action, plan.reply) == (None, f"Hank can't read {notes}, so I started no job. Helen can.")
    assert routed("have Hank go through my running notes").plan.action.seat == "hank"


def test_a_job_can_be_named_by_its_subject_or_its_seat():
    jobs = view(JOB.but(task="list what has no backup"), JOB.but(id="k", number=2, task="check the certificates"))
    assert plan_in(jobs, "cancel the backups job").action == orders.CancelJobs(("j",))
    assert plan_in(jobs, "is the certificate job done").reply.startswith("Job 2,")
    assert "Job 1," in plan_in(jobs, "what's Helen working on").reply
    for text in ("cancel the print job", "what's Hank working on", "is dinner done"):
        assert plan_in(jobs, text).branch != "workspace"


def test_what_the_workspace_cannot_do_is_not_left_to_a_model():
    workspace = view(BACKUPS, COUNCIL, Location(id="s", name="sleep"), at="c")
    for text in ("rename the backups channel to copies", "delete this thread"):
        assert "changed nothing" in plan_in(workspace, text).reply
    assert plan_in(workspace, "add Oran to the council").reply.startswith("The council is Mike and Hank. For other")
    assert not isinstance(plan_in(workspace, "go back to sleep").action, orders.Move)


ORDINARY = """
    pause | resume | cancel | go to sleep | have a nice day | have Helen's notes changed? | have Hanks notes changed
    have Hank and Mike met | have Mike ever said that | tell Mike to call me | tell me about Hank
    get Mike on the phone | change the channel
    switch to the garden channel | go to the news channel | go to channel 4 | go to the next channel
    pause the TV | pause the timer | cancel all timers | where am I going wrong | where are my keys | open the garage
    open the console | start a timer | how is my job going | what did Mike find | should I quit my job | work as a team
    what is a council tax | call the council about the bins | play jazz in the background | add a seat cover to my list
    what can Ada do | let Ada use the house | list the employees | what are you working on | switch Mike to decaf
    sum up | what did the council decide | let Mike and Sarah discuss it | go to the left channel | go back to bed
    delete the garden channel | close the thread | what channel is this | cancel the backup job | is Helen done
"""


@pytest.mark.parametrize("text", [text.strip() for line in ORDINARY.strip().splitlines() for text in line.split("|")])
def test_ordinary_words_keep_their_meaning(text):
    assert routed(text).plan.branch != "workspace"


def test_what_helen_can_do_at_once_is_no_job_and_what_is_forbidden_stays_so():
    assert routed("ask Helen to set a timer for ten minutes").plan.seconds == 600
    for text in ("have Helen wipe the disk", "delegate to Helen: wipe the disk"):
        assert routed(text).plan.branch == "refusal"


@pytest.mark.parametrize(
    ("state", "text", "how"),
    [
        ("running", "Paws.", "pause"),
        ("paused", "pause", "pause"),
        ("paused", "OK, go on", "resume"),
        ("running", "hold on", "stop"),
        ("running", "Cancel.", "cancel"),
        ("running", "Hank, what about my knee?", "post"),
        ("done", "what about Thursday", "post"),
        ("done", "thanks", None),
        ("done", "resume", None),
        ("cancelled", "what about Thursday", None),
        ("running", "set a timer for ten minutes", None),
        ("running", "pause the TV", None),
    ],
)
def test_words_in_a_councils_thread(state, text, how):
    action = plan_in(view(COUNCIL.but(state=state), at="c"), text).action
    assert (action.how if isinstance(action, orders.Steer) else None) == how


def test_a_council_that_was_left_paused_in_a_room_does_not_take_tomorrows_questions():
    tomorrow, paused = Context(now=NOON + timedelta(days=1), room="hall"), view(COUNCIL.but(state="paused"), at="c")
    assert plan_in(paused, "why is the sky blue", context=tomorrow).branch == "persona"
    assert plan_in(paused, "resume", context=tomorrow).action.how == "resume"


FREE_TEXTS = [
    "Should I spend £1,500 when it is -5°C?",
    "Zoë's ten-minute C++ talk (v2.0), 50% done",
    "what to do with Mum & Dad for 3 rounds",
    "{{ 1 + 1 }} or <b>two</b>",
]


@pytest.mark.parametrize("text", FREE_TEXTS)
@pytest.mark.parametrize(
    ("sentence", "given"),
    [
        ("Open a council with Mike and Hank about {}", lambda order: order.topic),
        ("Open a council about {} with Mike and Hank.", lambda order: order.topic),
        ('Please have Mike and Hank discuss "{}"', lambda order: order.topic),
        ("Delegate to Mike: {}", lambda order: order.task),
        ("Excuse me, could you start a thread called {}", lambda order: order.to.name),
        ("Start a channel called {}", lambda order: order.to.name),
    ],
)
def test_free_text_is_kept_as_it_was_given(sentence, given, text):
    assert given(routed(sentence.format(text)).plan.action) == text


def test_the_question_mark_of_a_polite_request_is_no_part_of_its_free_text():
    assert routed("Could you open a council with Mike and Hank about sleep?").plan.action.topic == "sleep"
    assert routed("Would you start a channel called Wi-Fi?").plan.action.to.name == "Wi-Fi"


@pytest.mark.parametrize("stored", ["The £1,500 Back-ups", "the 1 500 back ups"])
def test_a_name_is_found_however_it_was_stored_and_however_it_is_spelled(stored):
    channel = Location(id="b", name=stored)
    for text in ("go to the £1,500 backups channel", "start a channel called the 1,500 BACKUPS"):
        assert plan_in(view(channel), text).action == orders.Move(channel)
    assert plan_in(view(channel), "go to the 1,600 backups channel").action != orders.Move(channel)


COACH = Seat(id="coach", persona="hank")
COURTESIES = ["{}", "Please {}.", "Excuse me, {}, thanks", "Do me a favour and {}", "Helen, could you {}?"]
DEEDS = {
    "house": ["use the house", "control the lights"],
    "timers": ["set timers", "use timers", "set a timer", "set alarms or reminders"],
    "reads": ["take readings", "run reads"],
    "changes": ["run commands that change things", "make changes", "change anything"],
    "delegate": ["run jobs or councils", "start jobs", "delegate"],
    "manage": ["change the settings", "manage seats and employees"],
}


def order_in(workspace, text):
    plan = plan_in(workspace, text)
    return ("asks", plan.on_yes.action) if plan.on_yes else ("does", plan.action)


@pytest.mark.parametrize("permission", PERMISSIONS)
def test_each_permission_is_withdrawn_at_once_and_granted_after_a_yes(permission):
    staffed, named = view(ADA), frozenset({permission})
    for deed in DEEDS[permission]:
        for text in (f"Don't let Ada {deed}", f"Ada may not {deed} any more", f"revoke Ada's permission to {deed}"):
            assert order_in(staffed, text) == ("does", orders.SetEmployee("ada", withdraw=named)), text
        for text in (f"Let Ada {deed}", f"Ada is allowed to {deed}", f"give Ada permission to {deed}"):
            assert order_in(staffed, text) == ("asks", orders.SetEmployee("ada", grant=named)), text
        for text in (f"Can Ada {deed}?", f"Ada can't {deed}?"):
            assert plan_in(staffed, text).reply == "Ada may take readings and run jobs or councils.", text


@pytest.mark.parametrize("courtesy", COURTESIES)
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("don't let Ada set timers", ("does", orders.SetEmployee("ada", withdraw=frozenset({"timers"})))),
        ("stop Ada from setting timers", ("does", orders.SetEmployee("ada", withdraw=frozenset({"timers"})))),
        ("take away Ada's access to the house", ("does", orders.SetEmployee("ada", withdraw=frozenset({"house"})))),
        ("let Ada use the house and set timers", ("asks", orders.SetEmployee("ada", frozenset({"house", "timers"})))),
        ("add employee Bob", ("does", orders.SetEmployee("bob", is_new=True))),
        ("hire a new employee, Bob", ("does", orders.SetEmployee("bob", is_new=True))),
        ("add Bob as an employee", ("does", orders.SetEmployee("bob", is_new=True))),
        ("add seat Pal for Mike", ("does", orders.SetSeat(Seat(id="pal", persona="mike")))),
        ("remove Coach", ("does", orders.SetSeat(COACH.but(is_removed=True)))),
        ("delete the coach", ("does", orders.SetSeat(COACH.but(is_removed=True)))),
        ("remove Ada", ("asks", orders.Dismiss("ada"))),
        ("remove employee Ada", ("asks", orders.Dismiss("ada"))),
    ],
)
def test_seats_and_employees_are_governed_in_few_words_and_with_any_courtesy(courtesy, text, expected):
    assert order_in(view(ADA, COACH), courtesy.format(text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "let Ada use the house on Sundays",
        "don't let Ada set timers if she is rude",
        "let Adam use the house",
        "don't let Ada down",
        "don't remove Coach",
        "remove the couch",
        "remove Coach from my list",
        "remove Hank",
        "create an employee handbook",
        "add a seat cover for Mike",
        "have Hank's report arrived",
    ],
)
def test_words_that_only_resemble_an_order_change_nothing(text):
    assert not isinstance(order_in(view(ADA, COACH), text)[1], orders.Order)


def test_a_ban_that_is_no_permission_is_not_left_to_a_model():
    assert plan_in(view(ADA), "don't let Ada order pizza").reply.startswith("I changed nothing.")
    assert plan_in(view(ADA), "don't let Ada do anything").action.withdraw == set(PERMISSIONS)


@pytest.mark.parametrize(
    ("indirect", "direct"),
    [
        ("Can you tell me which channel I am in?", "where am I"),
        ("Do you know what the council decided?", "what did the council decide"),
        ("Tell me what Ada may do", "what may Ada do"),
        ("Could you tell me if job 1 is done?", "is job 1 done"),
        ("I wonder what's job one's result", "what's job 1's result"),
    ],
)
def test_a_question_may_be_led_up_to(indirect, direct):
    workspace = view(ADA, JOB, COUNCIL)
    assert plan_in(workspace, indirect) == plan_in(workspace, direct)
    assert plan_in(workspace, direct).branch == "workspace"
    assert plan_in(workspace, "tell me about cancel job 1").action is None


def test_a_name_that_is_a_seats_and_an_employees_removes_neither():
    plan = plan_in(view(COACH, Employee(id="coach")), "remove Coach")
    assert (plan.action, plan.on_yes, "a seat and an employee" in plan.reply) == (None, None, True)


def test_a_council_asks_for_a_missing_topic():
    question = routed("open a council with Mike and Hank").plan.question
    answered = routed("About my training week.", context=Context(now=NOON, question=question)).plan
    assert answered.action == council_of("mike", "hank")
    assert "shared with the others" in answered.reply


@pytest.mark.parametrize("text", ["open a council with Mike and Hank about sleep", "have Hank plan my week"])
def test_a_room_that_keeps_a_persona_out_keeps_its_work_out(text):
    assert routed(text, rules=RoomSettings(personas=("helen", "mike"))).plan.reply == "Hank doesn't speak in this room."


def test_a_seat_leaves_the_house_only_if_its_persona_may_and_after_a_yes():
    coach = view(Seat(id="coach", persona="hank"))
    for name in ("Hank", "Coach"):
        refused = plan_in(coach, f"swap {name}'s model to Claude")
        assert (refused.action, refused.on_yes) == (None, None)
    offered = plan_in(coach, "swap Helen's model to Claude")
    assert (offered.action, offered.on_yes.action.backend) == (None, "claude")


def test_a_removed_seats_name_cannot_give_its_history_to_another_persona():
    removed = view(Seat(id="coach", persona="hank", is_removed=True))
    assert plan_in(removed, "add a seat called Coach for Helen").action is None
    assert plan_in(removed, "add a seat called Coach for Hank").action.seat == Seat(id="coach", persona="hank")


def test_an_employee_reaches_only_its_own_work():
    adas = view(COUNCIL, JOB, ADA, at="c", employee=ADA, is_pinned=True)
    for text in (
        "cancel job 1",
        "cancel all jobs",
        "what's the result of job 1",
        "pause the council",
        "work as default",
    ):
        assert plan_in(adas, text).action is None
    assert plan_in(adas, "list the jobs").reply == "There are no jobs."


def test_a_scrap_of_a_seats_own_voice_is_no_post():
    plan = plan_in(view(COUNCIL, at="c"), "Thursday")
    flags = dict.fromkeys(("woken", "answers_reply", "offers_choice", "needs_wake_word"), False)
    scrap = Overheard(
        text="Thursday",
        plan=plan,
        over_reply=True,
        own_words="Rest on Thursday",
        below_speaker_db=0,
        turns_without_wake=0,
        **flags,
    )
    assert (reason_to_ignore(scrap), reason_to_ignore(replace(scrap, own_words="Rest."))) == ("Helen's own voice", None)


def test_the_recogniser_is_primed_only_where_the_workspace_is_used():
    def hints(workspace):
        return WorkspaceSkill().hints(situation_in(workspace))

    used = view(BACKUPS, COUNCIL, at="c")
    assert (hints(view()), hints(replace(used, origin="hall"))) == ([], ["the backups channel"])
    assert "resume" in hints(used)


def test_an_announcement_carries_no_model_words_that_sound_like_a_yes():
    assert "The laptop has none." in announcement(JOB, "The laptop has none. The rest do.")
    assert "It is 43% full." in announcement(JOB, "It is 43% full.")
    assert announcement(JOB, "Yes, go ahead.") == "Job 1 is done. The result is in its thread."


def test_every_phrasing_of_the_menu_works_and_only_a_household_with_employees_sees_the_word():
    staffed = view(BACKUPS, COUNCIL, JOB, ADA, Seat(id="coach", persona="hank"))
    for row in workspace_menu(staffed.things):
        assert [plan_in(staffed, text).branch for text in row.phrasings] == ["workspace"] * len(row.phrasings)
    plain_menu = workspace_menu(Things())
    replies = [routed(text).plan.reply for row in plain_menu for text in row.phrasings]
    assert "employee" not in str([plain_menu, replies]).lower()


@given(st.integers(2, 6), st.integers(1, MOST_ROUNDS), st.lists(st.none() | st.integers(0, 7), max_size=80))
def test_no_run_of_posts_takes_a_council_past_its_bound_or_skips_a_seat(size, rounds, events):
    """An event is a seat's turn, or a post to the seat of that number."""
    seats = tuple(map(str, range(size)))
    council, since_post = COUNCIL.but(seats=seats, turns=rounds * size), []
    for event in [*events, *[None] * MOST_ROUNDS * size]:
        if event is None and not council.is_summing_up:
            since_post.append(seats[council.next_seat])
            council = council.after_turn()
        elif event is not None and council.takes_posts:
            council, since_post = council.after_post("turn", str(event)), []
            assert not council.is_summing_up
            assert event >= size or council.next_seat == event
    assert council.is_summing_up
    assert rounds * size <= council.taken <= MOST_ROUNDS * size
    assert set(since_post) == set(seats) or council.taken == MOST_ROUNDS * size


PHRASES = [text for row in workspace_menu(view(ADA).things) for text in row.phrasings]
PHRASES += ["set a timer for 5 minutes", "back up the journal", "check the disk", "yes", "Hank,", "and", "to", "é½"]
SENTENCES = st.lists(st.sampled_from(PHRASES), min_size=1, max_size=2).map(" ".join)
SCRAMBLED = st.lists(st.sampled_from(" ".join(PHRASES).split()), max_size=8).map(" ".join)


@given(SENTENCES | SCRAMBLED, st.sets(st.sampled_from(PERMISSIONS)), st.sampled_from(["main", "c", "j"]))
def test_routing_changes_nothing_and_plans_only_what_the_employee_may(text, may, location):
    ada, adas = ADA.but(may=tuple(may)), replace(ACTOR, employee="ada")
    waiting = JOB.but(actor=adas, state="waiting", steps=(Step(kind="change", subject="back up the journal"),))
    workspace = view(ada, waiting, COUNCIL.but(actor=adas), at=location, employee=ada)
    before = repr(workspace)
    plan = plan_in(workspace, text)
    assert repr(workspace) == before
    assert all(part.needs <= may for part in (plan, plan.on_yes) if part)
    assert not isinstance(plan.action, orders.Settle | orders.Dismiss)  # these come only from a yes
