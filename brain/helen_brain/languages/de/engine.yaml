expansion_rules:
  the_notes: (meine|meinen|unsere|unseren|deine|deinen|die|den) Notizen
  question_word: was|wann|wo|wer|welche[r|s]|warum|wie|ist|sind|hat|habe
  wants_more: warum|wieso|weshalb|mehr|noch|erkläre|wirklich
  asks_when: wann
  looks_back: noch einmal|nochmal|vorhin|gesagt

responses:
  went_wrong: Etwas ist schiefgegangen, und ich konnte das nicht abschließen.
  no_journal: Ich kann nicht in mein Journal schreiben und habe deshalb aufgehört. Vielleicht ist die Festplatte voll.
  one_question: Für einen Teil davon muss ich nachfragen. Bitte sag ihn einzeln.
  nothing_to_repeat: Ich habe nichts zu wiederholen.
  unnamed_ringing: Ein Timer klingelt.

  deaf: Ich kann dich nicht hören, weil meine Spracherkennung nicht verfügbar ist. Den Grund zeigt helen check.
  unclear: Entschuldigung, das habe ich nicht verstanden.
  too_long: Das war länger als {{ seconds }} Sekunden. Bitte sag es in kürzeren Teilen.

  no_model: "Darauf kann ich nicht antworten: Mein Sprachmodell ist nicht verfügbar."
  no_answer: Mein Sprachmodell hat darauf keine Antwort gegeben.
  stalled: "Ich habe ein Problem: Mein Sprachmodell antwortet nicht mehr."
  backend_gone: Das Backend {{ backend }} ist nicht mehr eingerichtet. Wähle für diesen Platz ein anderes Modell.
  may_not_leave: >-
    Die Notizen und der Verlauf von {{ name }} dürfen dieses Haus nicht verlassen, und das Backend {{ backend }} liegt
    außerhalb. Ich habe deshalb nichts gesendet. Wähle ein lokales Backend, oder erlaube es in der Datei der Persona.
  no_action: Ich habe im Haus nichts verändert.
  no_figure: Für diese Zahl habe ich keinen aktuellen Messwert.
  no_deed: Das habe ich nicht getan.
  no_record: Dazu habe ich keine Aufzeichnung.
  no_support: Dafür habe ich keinen Beleg.

  index_failed: Ich kann die Notizen nicht durchsuchen, weil ihr Index fehlerhaft ist. Den Grund zeigt helen check.
  folder: der Ordner {{ name }}
  no_notes_yet: "Ich habe noch keine Notizen: Im Korpus ist {{ folders | listed('or') }} leer."
  no_notes: Ich habe keine Notizen.
  more_of_note: "In der Notiz steht auch: {{ words }}"
  all_of_note: Mehr steht dazu nicht in der Notiz.
  no_sources: keine, da die Notizen nicht durchsucht werden konnten. {{ failure }}

  permission_ended: Die Erlaubnis dafür ist abgelaufen, deshalb habe ich nichts getan.
  access_revoked: Wer darum gebeten hat, hat keinen Zugang mehr, deshalb habe ich nichts getan.
  employee_removed: "{{ name }} wurde entfernt, deshalb habe ich nichts getan."
  some_revoked: Ein Zugang wurde widerrufen. {{ ended }}
  that_cancels: "Damit entfällt Folgendes: {{ ended | listed }}."
  ended_timer: "{{ title }}"
  ended_job: Auftrag {{ number }}
  ended_council: eine Beratung
