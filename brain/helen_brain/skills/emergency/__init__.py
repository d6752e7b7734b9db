"""A call for emergency help: Helen cannot place one, and says whom to ring."""
