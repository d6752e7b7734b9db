"""Sends messages to the rooms, and keeps the latest."""
