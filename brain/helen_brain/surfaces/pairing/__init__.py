"""Which satellites get in: the advert, the audio port, the waiting room, and the owner's commands."""
