"""Loose talk about the lights, read as evidence in any order, for sentences that are no plain command.

`cues` says what each word is evidence of, `parts` cuts the sentence into statements, `wanted` and `where` read the
change and the target from one of them, and `reading` decides whether to act, offer, ask or leave it alone.
"""

from helen_brain.skills.house.lighting.reading import is_figure_of_speech, read_lighting

__all__ = ["is_figure_of_speech", "read_lighting"]
