"""A noticeboard with room for one notice."""

from dataclasses import dataclass
from pathlib import Path

from helen_brain import sdk

GRAMMAR = sdk.Grammar("noticeboard", Path(__file__).parent / "languages")


class Show(sdk.Read):
    pass


@dataclass(frozen=True)
class Post(sdk.Action):
    notice: str


class Noticeboard(sdk.Skill[Show | Post]):
    name, summary = "noticeboard", "reading or posting a notice"
    actions = (Show, Post)

    def plan(self, sentence: sdk.Sentence, situation: sdk.Situation) -> sdk.Plan | None:
        if GRAMMAR.match((sentence.enquiry() or sentence).words, "show"):
            return sdk.Plan(branch=self.name, why="it asks for the notice", action=Show())
        if found := GRAMMAR.match(sentence.words, "post"):
            notice = sentence.part(found, "notice").free_text
            plan = sdk.Plan(
                branch=self.name, why="it gives a notice", action=Post(notice), ending=sdk.Ending.OPEN, runs_on=True
            )
            return sdk.propose(plan, GRAMMAR.say("cost", notice=notice))
        return None

    async def perform(self, action: Show | Post, mandate: sdk.Mandate) -> sdk.Outcome:
        file = sdk.data_folder(self.name) / "notice.txt"
        if isinstance(action, Post):
            file.write_text(action.notice, encoding="utf-8")
            return sdk.Outcome(GRAMMAR.say("posted"))
        if not file.exists():
            return sdk.Outcome(GRAMMAR.say("empty"))
        return sdk.Outcome(GRAMMAR.say("notice", notice=file.read_text(encoding="utf-8")))

    def describe(self, action: Show | Post) -> str:
        return "Post a notice" if isinstance(action, Post) else "Read the noticeboard"
