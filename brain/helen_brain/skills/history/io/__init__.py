"""Reads the journal."""
