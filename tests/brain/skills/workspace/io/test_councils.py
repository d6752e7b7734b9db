import asyncio

from helen_brain.surfaces.rooms.events import RunPipeline
from helen_brain.surfaces.server import open_hub
from helen_brain.turns.listener import Heard
from support.brains import make_home
from support.calls import Call
from support.scripted import ScriptedBackend, ask, eventually, scripted_brain
from support.visitors import visiting
from support.workspaces import COUNCIL, add_change, employ, model_turns, states, until, working_brain, write


async def test_seats_take_turns_each_in_its_own_voice_and_it_ends_with_a_summary(home):
    async with working_brain(home, backend := ScriptedBackend("Rest well.")) as brain:
        (call := Call(brain)).may_finish.set()
        assert "shared with the others" in (await call.say(COUNCIL)).spoken
        await until(brain, "councils", "done")
        seats = ["mike", "hank", "mike", "hank", "mike"]
        assert [(turn.record.seat, turn.voice) for turn in call.played] == [(s, brain.cast[s].voice) for s in seats]
    assert "Mike said: Rest well.\nHank said: Rest well." in backend.shown
    assert model_turns(home)[-1].spoken == "To sum up: Rest well."
    assert {turn.voice_session for turn in model_turns(home)} == {call.session}


async def test_the_topic_and_a_post_reach_the_seats_as_they_were_given(home):
    topic, post = "Should I spend £1,500 when it is -5°C?", "Um, what if it's twenty-five °C & I wait?"
    async with working_brain(home, backend := ScriptedBackend("Wait.")) as brain:
        await ask(brain, f"Open a one round council with Mike and Hank about {topic}")
        await until(brain, "councils", "done")
        await ask(brain, post)
        await eventually(lambda: f"The user said: {post}" in backend.shown)
    assert all(f'"{topic}"' in prompt[-1].content for prompt in backend.prompts)


async def test_it_sums_up_early_when_asked_and_the_summary_can_be_had_from_anywhere(home):
    backend = ScriptedBackend("Rest. ", gate := asyncio.Event(), "Then lift.")
    async with working_brain(home, backend) as brain:
        await ask(brain, COUNCIL)
        await eventually(lambda: backend.streams_open)
        assert "not summed up" in (await ask(brain, "what did the council decide", origin="hall")).written
        await ask(brain, "sum up")
        gate.set()
        await until(brain, "councils", "done")
        answer = await ask(brain, "what did the council decide", origin="hall")
    assert (answer.written, len(backend.prompts)) == ("To sum up: Rest. Then lift.", 2)


async def test_pause_lets_the_turn_finish_and_cancel_stops_it_now(home):
    backend = ScriptedBackend("Rest. ", gate := asyncio.Event(), "Then lift.")
    async with working_brain(home, backend) as brain:
        await ask(brain, COUNCIL)
        await eventually(lambda: backend.streams_open)
        await ask(brain, "pause")
        gate.set()
        await eventually(lambda: model_turns(home)[-1:] and model_turns(home)[-1].status == "done")
        gate.clear()
        assert (states(brain, "councils"), len(backend.prompts)) == (["paused"], 1)
        await ask(brain, "resume")
        await eventually(lambda: backend.streams_open)
        await ask(brain, "cancel")
        await eventually(lambda: not backend.streams_open)
        assert states(brain, "councils") == ["cancelled"]
    assert [(turn.seat, turn.status) for turn in model_turns(home)] == [("mike", "done"), ("hank", "cancelled")]
    assert model_turns(home)[0].written == "Rest. Then lift."


async def test_a_post_cuts_the_speaker_short_and_the_seat_that_is_addressed_answers_it_first(home):
    async with working_brain(home, backend := ScriptedBackend("Rest well.")) as brain:
        await (call := Call(brain)).say(COUNCIL)
        await eventually(lambda: call.played)
        await call.say("Mike, what about Thursday?")
        await eventually(lambda: len(call.played) == 2)
        assert [turn.record.seat for turn in call.played] == ["mike", "mike"]
        assert call.played[0].record.heard_ms == 300
        assert "The user said: Mike, what about Thursday?" in backend.shown


async def test_a_post_wakes_a_council_that_has_summed_up(home):
    async with working_brain(home, ScriptedBackend("Rest.")) as brain:
        await ask(brain, COUNCIL)
        await until(brain, "councils", "done")
        await ask(brain, "Hank, and on Thursday?")
        await until(brain, "councils", "done")
    assert [turn.seat for turn in model_turns(home)[5:]] == ["hank", "mike", "mike"]


async def test_a_typed_resume_leaves_it_aloud_and_a_restart_leaves_it_paused(home):
    async with working_brain(home) as brain:
        await (call := Call(brain)).say(COUNCIL)
        await eventually(lambda: call.played)
        await call.say("pause")
        await ask(brain, "resume", origin="call")
        await eventually(lambda: len(call.played) == 2)
    async with working_brain(home) as brain:
        assert states(brain, "councils") == ["paused"]
        await ask(brain, "resume", origin="call")
        await until(brain, "councils", "done")
    assert [turn.seat for turn in model_turns(home)] == ["mike", "hank", "mike", "hank", "mike"]


async def test_in_a_room_stop_brings_quiet_and_the_end_returns_the_room_to_its_channel(home):
    async with working_brain(home) as brain, open_hub(brain) as hub, visiting(hub) as kitchen:
        say = {"origin": "kitchen", "room": "kitchen", "aloud": True}
        await ask(brain, "go to the garden channel", origin="kitchen", room="kitchen")
        brain.engine.played(brain.engine.find((await ask(brain, COUNCIL, **say)).turn))
        await eventually(lambda: kitchen.of("audio-stop"))
        await ask(brain, "stop", **say)
        assert kitchen.silenced == [kitchen.of("audio-stop")[0].data["turn"]]
        assert (states(brain, "councils"), kitchen.room.activity) == (["paused"], "idle")
        await ask(brain, "cancel", **say)
        assert (await ask(brain, "where am I", **say)).written == "You're in the garden channel."


async def test_a_seats_voice_in_the_microphone_is_no_post(home):
    backend = ScriptedBackend(
        "Lift heavy on Monday. ", "Then take a long and easy walk by the river on each other day."
    )
    ears = {"recognizer": None, "detection": None}
    async with working_brain(home, backend, **ears) as brain, open_hub(brain) as hub, visiting(hub) as kitchen:
        await ask(brain, COUNCIL, origin="kitchen", room="kitchen", aloud=True)
        brain.engine.played(brain.engine.live_turns()[0])
        await eventually(lambda: kitchen.of("audio-stop"), 30)
        dialogue = kitchen.room._dialogue
        cutting_in = RunPipeline(trigger="speech", over=kitchen.of("audio-stop")[0].data["turn"], heard_ms=1200)
        reasons = [
            dialogue.reason_to_ignore(dialogue.listen(cutting_in), Heard(text, 0, 0, 0))
            for text in ("Lift heavy on Monday.", "What about Thursday?")
        ]
    assert reasons == ["Helen's own voice", None]


async def test_a_seats_private_notes_and_history_never_reach_another_seats_prompt(home):
    write(home, "corpus/body/week.md", "My training week has squats at Zanzibar gym.")
    write(home, "corpus/life/week.md", "My training week clashes with choir in Timbuktu.")
    write(home, "corpus/lab/week.md", "The training week of the model ran on Quokka.")
    async with working_brain(home, backend := ScriptedBackend("Fine.")) as brain:
        await ask(brain, "Hank, is Zanzibar good for my training week?")
        await ask(brain, "Open a council with Mike, Hank and Helen about my training week")
        await until(brain, "councils", "done")
        for name in ("Hank", "Mike", "Helen"):
            await ask(brain, f"Have {name} go through the notes on my training week", origin="hall")
        await until(brain, "jobs", "done", "done", "done")
        await ask(brain, "go to job 1", origin="hall")
        await ask(brain, "Mike, how is my training week?", origin="hall")
    for name, secret in {"Hank": "Zanzibar", "Mike": "Timbuktu", "Helen": "Quokka"}.items():
        readers = {prompt[0].content.split(",")[0] for prompt in backend.prompts if secret in str(prompt)}
        assert readers == {f"You are {name}"}


async def test_what_a_seat_answers_alone_in_a_councils_thread_is_not_shared(home):
    backend = ScriptedBackend("Zanzibar grows cloves.")
    async with scripted_brain(home, backend) as brain:
        await ask(brain, COUNCIL)
        await employ(brain, "ada")
        await ask(brain, "go to the council", origin="hall")
        await ask(brain, "work as Ada", origin="hall")  # the council is not hers, so Oran answers alone
        assert "Zanzibar" in (await ask(brain, "Oran, what is Zanzibar known for?", origin="hall")).written
        brain.workspace.start()
        await until(brain, "councils", "done")
    assert "Oran said" not in str(backend.prompts)


async def test_a_result_that_helen_reads_out_does_not_enter_her_prompt(home):
    async with working_brain(home, backend := ScriptedBackend("Squat at Zanzibar gym.")) as brain:
        await ask(brain, "Have Hank plan my week")
        await until(brain, "jobs", "done")
        assert "Zanzibar" in (await ask(brain, "what did Hank find")).written
        await ask(brain, "what makes a plan sensible?")
    assert backend.shown.startswith("You are Helen") and "Zanzibar" not in backend.shown


async def test_what_a_private_seat_says_in_council_never_reaches_a_frontier_backend(tmp_path):
    home = make_home(tmp_path, '[backends.far]\nkind = "anthropic"\nmodel = "any"\nurl = "http://127.0.0.1:9"')
    near, far = ScriptedBackend("Your knee is sore."), ScriptedBackend("Fine.")
    far.is_frontier, far.is_local = True, False
    backends = {"local": near, "far": far}
    async with working_brain(home, near) as brain:
        brain.models.backend = lambda settings: backends[settings.backend]
        await ask(brain, "Open a six round council with Hank and Helen about my week")
        await until(brain, "councils", "done")
        await ask(brain, "swap Helen's model to far")
        await ask(brain, "yes")
        await ask(brain, "Helen, what makes a good week?")  # the council has had its rounds, so she answers alone
        await ask(brain, "Open a council with Helen and Hank about my month")
        await until(brain, "councils", "done", "done")
    assert len(far.prompts) == 1
    assert "knee" not in far.shown


async def test_a_council_leaves_time_for_a_yes_and_once_it_speaks_none_counts(home):
    runs = add_change(home)
    async with working_brain(home, ScriptedBackend("Yes.")) as brain:
        brain.workspace.councils.answer_seconds = 600
        await (call := Call(brain)).say(COUNCIL)
        await eventually(lambda: call.played)
        assert (await call.say("feed the ferret")).asks
        await eventually(lambda: len(model_turns(home)) == 2 and model_turns(home)[1].status == "done", 30)
        await call.say("yes")
        assert runs() == 1

        brain.workspace.councils.answer_seconds = 0
        await eventually(lambda: len(call.played) == 2)
        assert (await call.say("feed the ferret")).asks
        await eventually(lambda: len(call.played) == 3)
        assert (await call.say("Yes.")).branch == "none"  # as a microphone would hear the seat
        assert runs() == 1
