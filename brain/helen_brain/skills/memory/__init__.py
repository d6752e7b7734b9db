"""What Helen is asked to remember, kept as a Markdown note in a persona's slice."""
