"""A turn from its words to its reply: routing, confirmation, personas' answers and the audit."""
