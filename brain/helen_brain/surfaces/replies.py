"""The few things that a surface says in words of its own."""

from helen_brain.language.grammar import Grammar

REPLIES = Grammar("surfaces")
