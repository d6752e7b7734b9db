"""Loads the catalogue's files, and runs their programs."""
