# For answers to "Welchen meinst du?". Orders are Assist's.
expansion_rules:
  filler: <every>|<the>|ich|meine|timer|im|in|für|mit|namens
