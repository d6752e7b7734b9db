# Digits are left to the voice.
words:
  about: etwa
  by: mal
  divided_by: geteilt durch
  dot: Punkt
  is_greater: ist größer als
  is_less: ist kleiner als
  less_than: weniger als
  link: Link
  minus: minus
  more_than: mehr als
  number: Nummer
  times: mal
  to: bis

abbreviations:
  z. B.: zum Beispiel
  z.B.: zum Beispiel
  d. h.: das heißt
  d.h.: das heißt
  u. a.: unter anderem
  bzw.: beziehungsweise
  ca.: circa
  ggf.: gegebenenfalls
  evtl.: eventuell
  inkl.: inklusive
  usw: und so weiter
  Dr.: Doktor
  Prof.: Professor
  °C: Grad Celsius

signs:
  "<=": höchstens
  ">=": mindestens
  "≤": höchstens
  "≥": mindestens
  "≠": ungleich
  "&": und
  "+": plus
  "−": minus
  "×": mal
  "÷": geteilt durch
  "=": gleich
  "≈": etwa
  "±": plus minus
  "%": Prozent
  "°": Grad

units:
  €: [Euro, Euro]
  Wh: [Wattstunde, Wattstunden]
  dB: [Dezibel, Dezibel]

hour_marks: [Uhr]
number_marks: [Nr.]
equals: [ist, ergibt]

ordinals_have_a_stop: true  # "am 5. März"
never_last: [z, z.B, d, h, d.h, u, a, bzw, ca, ggf, evtl, inkl, vgl, sog, Dr, Prof, Hr, Fr, Nr]
may_be_last: [usw, etc, min, max, std, sek, str, mio, mrd, jan, feb, apr, aug, sep, sept, okt, nov, dez]
part_of_a_name: [St]
openers:
  [Der, Die, Das, Ein, Eine, Es, Ich, Du, Er, Sie, Wir, Ihr, Dein, Deine, Dann, Danach, Dort, Da, Dies, Diese, Dieser,
   Heute, Jetzt, Und, Aber, Oder, Wenn, Im, In, Am, Um, Für, Mit, Was, Wann, Wie, Wo, Warum, Welche, Welcher, Welches,
   Welchen, Soll, Ist, Sind, Bitte, Sag]

responses:
  unsaid_code: Der Code steht in der schriftlichen Antwort.
  unsaid_table: Die Tabelle steht in der schriftlichen Antwort.
  unsaid_item: Die Liste steht in der schriftlichen Antwort.
  unsaid_prose: Das steht in der schriftlichen Antwort.
  clock: "{{ 'ein' if hour == 1 else hour }} Uhr {{ minute or '' }}{% if second %} und {{ second }} Sekunden{% endif %}"
