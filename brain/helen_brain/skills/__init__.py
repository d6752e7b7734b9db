"""What code answers: a folder for each skill, with its I/O apart in `io`."""
