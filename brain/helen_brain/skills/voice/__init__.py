"""How Helen herself sounds in each room, and do not disturb."""
