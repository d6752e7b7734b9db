expansion_rules:
  calling: hey|hi|hallo|entschuldigung|[guten] (morgen|tag|abend)
  lead_in: <calling>|ok|okay|oh|also|und|aber|gut|bitte|ja|nein|danke|äh|ähm|sag mal
  remark: ja|nein|ok|okay|danke
  hand_over: gib mir|zurück zu|wechsle zu|ist
  after_hand_over: bitte|da|jetzt|wieder
  said_to_them:
    - was|wie|warum|wann|wo|wer|welche|welcher|welches|ich|bitte|(kannst|hast|bist|weißt) du
    - sag|erzähl|erzähle|erkläre|gib|hilf|mach|mache|schalte|stell|stelle|setze|starte|öffne|schließe|spiele|stopp
  said_of_them: ist|war|hat|hatte|sagt|sagte|und|meint
  ends_a_sentence: <calling>|danke|bitte|ja|nein|stopp
