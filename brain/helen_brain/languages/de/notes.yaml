# The models know only English, so a sentence answers only if it holds every word of the question but these.
framing: >-
  wer wen wem was wann wo wohin woher wie warum welche welcher welches welchen welchem viel viele lange oft ist sind war
  waren bin hat habe haben hatte wird werden muss soll kann gibt steht liegt liegen lautet heißt der die das den dem des
  ein eine einen einem mein unser ich wir mir uns es im in am an auf bei für von vom zu zum zur mit und noch mal bitte
  eigentlich denn sag nochmal notiz notizen laut zuletzt letzte
endings: [e, en, er, es, em, n, s, t, st]

expansion_rules:
  general: (was (ist|sind) (ein|eine)|wie funktioniert|was bedeutet|wie (soll|sollte|kann) (ich|man))
  latest: (zuletzt|letzte mal)

responses:
  quote: >-
    In deiner Notiz {{ title }} steht{% if heading %} unter {{ heading }}{% endif %}:
    {{ words }}{% if is_cut %} In der Notiz steht noch mehr.{% endif %}
  closest: "Das finde ich nicht mit Sicherheit. Am nächsten kommt deine Notiz {{ title }}: {{ words }}"
