"""Reads and writes the remembered notes."""
