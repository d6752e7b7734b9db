"""Random orders of speech, retries, cancels and reconnects, on two brains of which only one works ahead."""

import asyncio
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

import numpy as np
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import Bundle, RuleBasedStateMachine, invariant, rule

from helen_brain.adapters.journal import read_turns
from support.brains import make_home
from support.scripted import ScriptedBackend, eventually, hub_of, scripted_brain
from support.visitors import CHUNK, LevelCode, visiting

REQUESTS = ["Why is that?", "Hank, what next?", "Mike, and then?", "Set a timer for ten minutes.", "Say that again."]
ROOMS = st.sampled_from(["kitchen", "hall"])


class Echo(ScriptedBackend):
    """Its answer depends on all the history that it is shown."""

    async def stream(self, prompt, seat):
        yield f"I saw {len(prompt)} messages of {sum(len(message.content) for message in prompt[:-1])} letters. "
        yield "That is all."


class House:
    async def open(self, stack, speculate):
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self.home = make_home(folder, f'opener = "none"\nspeculate = {speculate}')
        brain = await stack.enter_async_context(scripted_brain(self.home, Echo()))
        LevelCode(brain, REQUESTS)
        self.hub = await stack.enter_async_context(hub_of(brain))
        self.links, self.visitors, self.frozen = {}, {}, []
        for room in ("kitchen", "hall"):
            self.links[room] = await stack.enter_async_context(AsyncExitStack())
            await self.reconnect(room)
        return self

    async def reconnect(self, room):
        await self.links[room].aclose()
        self.visitors[room] = await self.links[room].enter_async_context(visiting(self.hub, room))

    async def speak(self, room, turn, request, false_start):
        visitor = self.visitors[room]
        stops, is_playing = (
            len(visitor.of("audio-stop", turn)),
            getattr(visitor.room.speaker.playing, "id", None) == turn,
        )
        visitor.tell("run-pipeline", turn=turn)
        visitor.tell("run-pipeline", turn=turn)
        # A pause long enough to set early work going, and too short to end the request.
        stretches = [(5000, 30), (0, 4)] * false_start + [(5000 + request, 40), (0, 4), (0, 60)]
        for level, frames in stretches:
            visitor.send_audio(turn, np.full(frames * CHUNK, level))
            await asyncio.sleep(0.004)
        if not is_playing:
            await eventually(lambda: len(visitor.of("audio-stop", turn)) > stops)
            await self.hub.brain.engine.find(turn).finished.wait()

    async def cancel(self, room, turn, heard_ms):
        before = await self.journal()
        self.hub.cancel(room, turn, heard_ms)
        after = await self.journal()
        changed = [row for row in after if row not in before]
        assert all((row["turn"], row["room"], row["status"]) == (turn, room, "cancelled") for row in changed)
        if not any(row["turn"] == turn and row["status"] == "done" for row in after):
            visitor = self.visitors[room]
            self.frozen.append((visitor, turn, len(visitor.of("audio-chunk", turn))))

    async def journal(self):
        await asyncio.sleep(0)
        await self.hub.brain.journal.floor("main")  # behind every write that has been asked for
        varies = {"at": None, "timings": None, "voice_session": None}
        return [record.as_json() | varies for record in read_turns(self.home.journal)]


class AnyOrder(RuleBasedStateMachine):
    utterances = Bundle("utterances")

    def __init__(self):
        super().__init__()
        self.runner, self.stack = asyncio.Runner(), AsyncExitStack()
        self.houses = [self.runner.run(House().open(self.stack, speculate)) for speculate in ("true", "false")]
        self.minted, self.said = 0, []

    def on_both(self, step, *arguments):
        return [self.runner.run(step(house, *arguments)) for house in self.houses]

    @rule(target=utterances, room=ROOMS, request=st.integers(0, len(REQUESTS) - 1), now=st.booleans())
    def mint(self, room, request, now):
        self.minted += 1
        utterance = room, f"turn-{self.minted}", request
        if now:
            self.speak_or_retry(utterance, false_start=self.minted % 2)
        return utterance

    @rule(utterance=utterances, false_start=st.booleans())
    def speak_or_retry(self, utterance, false_start):
        self.on_both(House.speak, *utterance, false_start)
        self.said += [] if utterance[1] in self.said else [utterance[1]]

    @rule(utterance=utterances, room=ROOMS, heard_ms=st.integers(0, 4000))
    def cancel_early_late_or_from_another_room(self, utterance, room, heard_ms):
        self.on_both(House.cancel, room, utterance[1], heard_ms)

    @rule(utterance=utterances)
    def play_to_the_end(self, utterance):
        async def played(house):
            visitor = house.visitors[utterance[0]]
            visitor.tell("played", turn=utterance[1])
            await eventually(lambda: getattr(visitor.room.speaker.playing, "id", None) != utterance[1])

        self.on_both(played)

    @rule(room=ROOMS)
    def reconnect(self, room):
        self.on_both(House.reconnect, room)

    @invariant()
    def one_turn_an_utterance_and_the_same_journal(self):
        ahead, plain = self.on_both(House.journal)
        assert [row["turn"] for row in ahead] == self.said
        assert ahead == plain
        for house in self.houses:
            started = [row for row in ahead if row["seconds"]]
            assert len(house.hub.brain.scheduler.timers) == len(started)

    @invariant()
    def no_audio_follows_a_cancel(self):
        for house in self.houses:
            assert all(len(visitor.of("audio-chunk", turn)) == sent for visitor, turn, sent in house.frozen)

    def teardown(self):
        self.runner.run(self.stack.aclose())
        self.runner.close()


TestAnyOrder = AnyOrder.TestCase
TestAnyOrder.settings = settings(max_examples=25, stateful_step_count=16, phases=[Phase.generate])
