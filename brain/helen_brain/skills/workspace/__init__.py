"""Locations, seats, councils, jobs and employees: what they are, and the words that ask for them."""
