expansion_rules:
  padding: ja|nein|ok|okay|gut|oh|ach|bitte|jetzt|danke|äh|ähm
  stop: stopp|stop|halt|hör auf|aufhören|sei (still|ruhig)|ruhe|genug|das reicht|abbrechen|vergiss es|egal|warte
  repeat: wiederhole [das]|wiederhol das|sag das (noch mal|nochmal|noch einmal)|wie bitte|was hast du gesagt
  go_on: mach weiter|erzähl (weiter|mehr)|lies weiter|sprich weiter
  more: mehr
  noise: m|h|hm|mh|mhm|äh|ähm|ah|oh
  hesitation: m|h|hm|mh|mhm|äh|ähm|ah
  attention: ja|ok|okay|aha|ach so|oh|gut|genau|klar|verstehe|<hesitation>
  never_last: der|die|das|den|dem|und|oder|aber|äh|ähm
  seldom_last: für|mit|von|im|in|zum|zur|wenn|weil
  qualifying: nein|nicht|warte|aber|außer|nur|wenn|falls|nach|bevor|bis|in|im|um|für|dann|und
  taking_back: vergiss es|abbrechen|doch nicht|stattdessen
