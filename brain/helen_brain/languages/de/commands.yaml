responses:
  title: der Befehl „{{ key }}“
  no_cost: Das ändert nichts.
  what_it_does: "{{ cost }} Ich frage vorher nach."
  menu: >-
    Ich kann Uhrzeit und Datum nennen, Timer stellen, das Haus steuern und Fragen beantworten.
    {%- if reads %} Sofort läuft: {{ reads|listed }}.{% endif %}
    {%- if changes %} Nach einem Ja läuft: {{ changes|listed }}.{% endif %}
  more_in_menu: "{{ count }} weitere, die „helen menu“ auflistet"
  gone: Dieser Befehl steht nicht mehr im Katalog.
  changed: Der Befehl wurde seit meiner Frage geändert, deshalb habe ich ihn nicht ausgeführt. Frag noch einmal.

  empty: "{{ name|capital }} ist fertig und hat nichts ausgegeben."
  failed: "{{ name|capital }} ist fehlgeschlagen: {{ reason }}"
  exit_code: "{{ name|capital }} ist mit dem Exit-Code {{ number }} fehlgeschlagen."
  signal: "{{ name|capital }} wurde durch Signal {{ number }} beendet."
  timed_out: >-
    {{ name|capital }} war nach {{ "einer Sekunde" if seconds == "1" else seconds|replace(".", ",") ~ " Sekunden" }}
    nicht fertig, deshalb habe ich abgebrochen.
    {% if is_change %}Ein Teil der Arbeit ist vielleicht schon getan.{% endif %}
  not_started: "{{ name|capital }} konnte nicht starten: {{ reason }}."
  already_running: Das Programm läuft schon
  missing: "{{ program }} fehlt"
  cannot_run: "{{ program }} lässt sich nicht ausführen ({{ error }})"
  unsayable: "{{ name|capital }} ist fertig, aber {{ reason }}."
  too_much: die Ausgabe ist zu lang zum Vorlesen
  slow_pattern: das Muster des Eintrags brauchte für die Ausgabe zu lange
  wrong_form: die Ausgabe hat nicht die Form, die der Eintrag erwartet
  not_json: die Ausgabe ist nicht das JSON, das der Eintrag erwartet
  no_field: die Ausgabe hat kein Feld namens {{ field }}
  structured: die Ausgabe ist strukturiert, und der Eintrag nennt keine Felder zum Vorlesen

  yes: ja
  no: nein
  unknown: unbekannt
  none: keine
  more: "{{ count }} weitere"
  shortened: "{{ text }} und mehr, das ich weggelassen habe"

intents:
  menu:
    data:
      - sentences:
          - was kannst du [alles] [tun|machen]
          - welche befehle (kennst du|gibt es)
          - hilfe
  what_it_does:
    data:
      - sentences: was (macht|tut|kostet) [der befehl] {text}
