# Digits are left to the voice.
words:
  about: environ
  by: par
  divided_by: divisé par
  dot: point
  is_greater: est supérieur à
  is_less: est inférieur à
  less_than: moins de
  link: le lien
  minus: moins
  more_than: plus de
  number: numéro
  times: fois
  to: à

abbreviations:
  Mme: Madame
  Dr: Docteur
  p. ex.: par exemple
  c.-à-d.: c'est-à-dire
  env.: environ
  etc: et cetera
  n°: numéro
  °C: degrés Celsius

signs:
  "<=": au plus
  ">=": au moins
  "≤": au plus
  "≥": au moins
  "≠": différent de
  "&": et
  "@": arobase
  "+": plus
  "−": moins
  "×": fois
  "÷": divisé par
  "=": égale
  "≈": environ
  "±": plus ou moins
  "%": pour cent
  "°": degrés

units:
  ko: digital-kilobyte
  Mo: digital-megabyte
  Go: digital-gigabyte
  To: digital-terabyte
  €: [euro, euros]
  Wh: [wattheure, wattheures]
  dB: [décibel, décibels]

hour_marks: [h]
equals: [font, égale]

never_last: [M, MM, Dr, p, ex, c.-à-d, env, cf]
may_be_last: [etc, min, max, av, bd, janv, févr, avr, juil, sept, oct, nov, déc]
openers:
  [Le, La, Les, L, Un, Une, Des, Il, Ils, Elle, Elles, Je, J, Tu, Nous, Vous, On, Ce, Cela, C, Et, Mais, Si, En, Dans,
   Pour, Puis, Ensuite, Que, Quel, Quelle, Quand, Comment, Dois]

responses:
  unsaid_code: Le code est dans la réponse écrite.
  unsaid_table: Le tableau est dans la réponse écrite.
  unsaid_item: La liste est dans la réponse écrite.
  unsaid_prose: C'est dans la réponse écrite.
  clock: >-
    {{ {0: 'zéro heure', 1: 'une heure', 21: 'vingt et une heures'}.get(hour, hour ~ ' heures') }} {{ minute or '' }}
    {%- if second %} et {{ second }} secondes{% endif %}
