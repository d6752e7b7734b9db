"""Puts a brain together from an owner's home."""
