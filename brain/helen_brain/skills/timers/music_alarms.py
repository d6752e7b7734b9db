"""Reads "wake me with Radio 2 at seven". The alarm carries the house's command, and rings if that fails."""

from collections.abc import Callable
from dataclasses import replace

from helen_brain.core.plan import Ending, Later, Plan
from helen_brain.core.skill import Situation
from helen_brain.language.delay import cut
from helen_brain.language.sentence import Sentence, read
from helen_brain.skills.timers.actions import Draft, Start
from helen_brain.skills.timers.setting import SETTING
from helen_brain.skills.timers.wording import say


def plan_music_alarm(sentence: Sentence, situation: Situation, plain: Callable[[Sentence], Plan | None]) -> Plan | None:
    """`plain` plans the words without their music, which is the fewest words that leave an alarm."""
    joint = SETTING.find(sentence.words, "with_music") or SETTING.find(sentence.words, "waking_to")
    if not (joint and SETTING.find(sentence.words, "waking", "alarm")):
        return None
    may_be_a_purpose = joint.name == "waking_to"
    after = (found.start for found in SETTING.find_all(sentence.words, "after_music") if found.start > joint.end)
    for end in (*after, len(sentence)):
        music = sentence[joint.end : end]
        if not music or SETTING.find(music.words, "no_music"):
            return None
        if may_be_a_purpose and not (music.text.istitle() or SETTING.match(music.words, "plainly_music")):
            continue
        match plan := plain(cut(sentence, joint.end - 1 if may_be_a_purpose else joint.start, end)):
            case Plan(refused=True):
                return plan
            case Plan(action=Start((Draft(kind="alarm", name="") as draft,))):  # and not "for my meeting with Bob"
                return _playing(music, draft, replace(plan, ending=Ending.OPEN, reply_needs_success=True), situation)
    return None


def _playing(music: Sentence, alarm: Draft, plan: Plan, situation: Situation) -> Plan:
    played = situation.afresh(read(say("play_later", music=music.text)), alarm.rings_in or situation.context.room)
    if not (played and isinstance(played.action, Later)):
        return replace(plan, reply=say("bell_instead", music=music.text))
    name = music[1:] if SETTING.at_start(music.words, "before_music") else music
    alarm = replace(alarm, name=name.text, payload=played.action.payload)
    return replace(plan, action=Start((alarm,)), reply_needs=played.needs, reply=say("bell_if_it_fails"))
