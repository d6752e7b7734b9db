"""The day in brief."""
