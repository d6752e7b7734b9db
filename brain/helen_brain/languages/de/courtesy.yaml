# Assist's own skip words are left out by hassil. These are for what it lacks, and for an owner's commands.
expansion_rules:
  thanks: vielen dank|danke [schön|sehr|dir]|dankeschön
  opening:
    - hallo|hey|hi|ok|okay|also|ähm|äh|bitte|entschuldigung|entschuldige [bitte]|verzeihung|sag mal
    - sei [bitte] so (gut|lieb|nett) und|tu mir [bitte] (den|einen) gefallen und
    - (kannst|könntest|würdest) du bitte
  opening_before_a_pause: ja|nein|gut|guten (morgen|tag|abend)|<thanks>
  closing: bitte|<thanks>
  no_closing_after: sag|sage|spiel|spiele|namens
  polite: bitte|<thanks>|(kannst|könntest|würdest) du

lists:
  aside:
    values: [bitte]
