responses:
  shall_i: Soll ich?
  declined: Gut, dann nicht.
  stray_yes: Nichts wartet auf ein Ja, also habe ich nichts getan.
  stray_no: In Ordnung.
  no_answer: Das habe ich nicht als Ja verstanden, also habe ich nichts getan.
  one_at_a_time: Zu beidem habe ich eine Frage, also habe ich nichts getan. Bitte eins nach dem anderen.
  nothing_more: Das war alles.
  unsupported: Das kann ich nicht.
  cannot_see: Das kann ich nicht sehen. Mit einer Notiz dazu oder einem für Assist freigegebenen Sensor ginge es.
  nothing_before: Ich weiß nicht, worauf sich das bezieht. Bitte frag im ganzen Satz.
  ask_in_full: Das habe ich nicht verstanden, also habe ich nichts getan. Bitte frag im ganzen Satz.
  cannot_sort: Ich kann das nicht einordnen, weil mein Satzmodell fehlt. helen check zeigt den Grund.
  referral: Das ist etwas für {{ name }}. Sag zuerst {{ name }} und frag dann noch einmal.
  name_alone: Hier ist {{ name }}. Was gibt es?
  barred_persona: "{{ name }} spricht in diesem Raum nicht."
  barred_words: Das darf in diesem Raum nicht gesagt werden.
  not_allowed: "{{ name }} hat nicht das Recht, {{ deed }}."
  may_house: das Haus zu steuern
  may_timers: Timer zu nutzen
  may_reads: Messwerte abzufragen
  may_changes: Befehle auszuführen, die etwas ändern
  may_delegate: Aufträge oder Beratungen zu starten
  may_manage: die Einstellungen zu ändern
