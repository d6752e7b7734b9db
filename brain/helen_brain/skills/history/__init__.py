"""What Helen did and what was said to her, from the journal and the audit."""
