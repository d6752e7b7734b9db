"""Runs the workspace: its stored state, the tokens that actions need, councils and jobs."""
