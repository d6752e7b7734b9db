"""Voice activity, recognition and synthesis."""
