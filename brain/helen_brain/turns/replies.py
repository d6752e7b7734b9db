"""What the engine itself says."""

from helen_brain.language.grammar import Grammar

REPLIES = Grammar("engine")
