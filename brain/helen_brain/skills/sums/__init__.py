"""Sums, measures, chance and spelling."""
