"""Finds what may let someone into the house. Whatever is not known to be harmless is guarded."""
