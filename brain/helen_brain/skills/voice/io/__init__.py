"""Stores each room's voice."""
