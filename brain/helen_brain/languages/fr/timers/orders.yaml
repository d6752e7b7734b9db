# For answers to "Lequel ?". Orders are Assist's.
expansion_rules:
  every: tous|toutes|tout|les deux
  filler: <every>|<the>|minuteur|celui|de|du|des|dans|pour
