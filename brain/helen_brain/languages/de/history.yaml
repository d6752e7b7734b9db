responses:
  deed: Im Verlauf nachsehen
  lapsed: Mein Angebot ist jetzt verfallen. Frag noch einmal, wenn du es willst.
  nothing_recent: Ich habe in diesem Gespräch zuletzt nichts getan.
  no_record: Dazu habe ich in diesem Gespräch keinen Eintrag, und ich weiß nur, was ich selbst getan habe.
  no_deeds: Für diese Zeit habe ich in diesem Gespräch keinen Eintrag darüber, etwas getan zu haben.
  nothing_said: Dazu habe ich in diesem Gespräch keinen Eintrag.
  before_that: davor
  just_now: gerade eben
  quoted: '„{{ words }}{{ "…" if is_cut }}“'
  request: "{{ when|capital }} hast du {{ words }} gesagt."
  told: "{{ when|capital }} hast du mir {{ words }} gesagt."
  several: "{{ told|join(' ') }}{% if more %} Davor gab es noch {{ more }} mehr.{% endif %}"
  own_result: "{{ 'Ja.' if yes else 'Nein.' if no }}"
  own_deed: "{{ 'Ja.' if yes else 'Nein.' if no }}"
  own_last_deed: "{{ 'Nichts.' if no }}"
  own_reason: >-
    {% if yes %}Weil du darum gebeten hast.{% elif verdict == "answered" %}Den Grund kann ich dir nicht sagen.{% endif %}
  own_certainty: Ich kann mich nur an meine Aufzeichnung halten.
  came_done: "Das habe ich getan. {{ result }}"
  came_partly_done: "Davon habe ich nur einen Teil getan. {{ result }}"
  came_begun: "Das habe ich angestoßen, aber das Ende sehe ich von hier nicht. {{ result }}"
  came_under_way: Das läuft noch.
  came_unknown: Dabei wurde ich unterbrochen, also weiß ich nicht, wie es ausging.
  came_failed: "Das ist fehlgeschlagen. {{ result }}"
  came_failed_later: "Das habe ich abgeschickt, aber dann ging es schief. {{ result }}"
  came_refused: "Das wurde abgelehnt, also habe ich nichts getan. {{ result }}"
  came_unconfirmed: Ich habe nachgefragt und kein Ja bekommen, also wurde es nicht ausgeführt.
  came_declined: Ich habe nachgefragt und du hast Nein gesagt, also wurde es nicht ausgeführt.
  came_unsupported: Das kann ich nicht, also habe ich nichts getan.
  came_cancelled: Das wurde abgebrochen, bevor ich etwas getan habe.
  came_answered: "Ich habe nichts geändert{% if result %} und geantwortet: {{ result }}{% else %}.{% endif %}"
  came_talk: Das war nur ein Gespräch, also habe ich nichts getan.

questions: [own_result, own_last_deed, own_reason, said_before]

intents:
  doubt:
    data:
      - sentences: (warum|wieso|weshalb) [nicht|denn]
        slots: {asks: own_reason}
      - sentences: "[bist du [dir]] sicher|wirklich"
        slots: {asks: own_certainty}
  own_result:
    data:
      - sentences: (hat (es|das)|hat's) (geklappt|funktioniert)|ist (es|das) (erledigt|fertig)|hast du (es|das) (gemacht|getan|erledigt)
  own_last_deed:
    data:
      - sentences: was hast du [gerade [eben]|eben|zuletzt] (gemacht|getan)
  own_reason:
    data:
      - sentences: (warum|wieso) (hast du das [nicht] (gemacht|getan)|hat (es|das) nicht (geklappt|funktioniert))
  said_before:
    data:
      - sentences: was habe ich [dich|dir] [gerade [eben]|eben|zuletzt] (gefragt|gesagt)|was war meine letzte frage

ending: (?<=\w{3})(en|e|t)$

lists:
  part_of_day:
    values:
      - {in: gestern, out: [-24, 0]}
      - {in: heute, out: [0, 24]}
