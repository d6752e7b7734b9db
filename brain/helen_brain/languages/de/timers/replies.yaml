# What Assist has no words for.
responses:
  noun: "{{ {'timer': 'Timer', 'alarm': 'Wecker', 'reminder': 'Hinweise', 'later': 'Befehle'}[kind] }}"
  title: >-
    {% if kind == 'later' %}Befehl „{{ name }}“
    {% else %}{{ {'timer': 'Timer', 'alarm': 'Wecker', 'reminder': 'Hinweis'}[kind] }}
    {{ name or (length and 'für ' ~ length) }}{% endif %}
  title_by_room: "{{ title }} ({{ room }})"
  title_by_place: "{{ title }} (Nummer {{ place + 1 }})"
  option: den {{ title }} {% if kind != 'timer' %}{{ when }}{% elif has_twin %}(noch {{ left }}){% endif %}
  more: "{{ count }} weitere"

  started_later: "{{ when | capital }} führe ich aus: {{ name }}."
  withdrawn: In Ordnung, ich habe nichts geändert.

  too_long: Ein Timer darf höchstens {{ length }} laufen.
  too_short: Ein Timer muss mindestens eine Sekunde laufen.
  too_far: Ich kann höchstens ein Jahr im Voraus planen.
  too_many: Ich kann höchstens {{ count }} Timer zugleich führen. Beende zuerst einen.
  passed: Dieser Zeitpunkt ist schon vorbei.
  not_saved: Ich konnte das nicht speichern, deshalb hat sich nichts geändert.

  none_set: Es laufen keine Timer.
  none_fits: Diesen Timer habe ich nicht gefunden.
  which: "Welchen meinst du: {{ options }}?"
  say_which: Ich habe nichts gelöscht. Sag mir, was ich löschen soll.
  list_changed: Einer davon ist gerade abgelaufen, deshalb habe ich nichts geändert.

  gone: Das ist schon abgelaufen.
  finished: Der {{ title }} ist schon abgelaufen.
  stopped: Gestoppt.
  cancelled: Ich habe {{ what }} gelöscht.
  too_little_left: Der {{ title }} läuft nur noch {{ left }}, deshalb habe ich ihn nicht verändert.

  ringing: "{% if kind == 'timer' %}Dein {{ title }} ist abgelaufen.{% else %}Es ist {{ time }}. Dein {{ title }}.{% endif %}"
  missed: Ich habe deinen {{ title }} verpasst. Er war {{ when }} fällig.
  command_missed: Der Befehl „{{ name }}“ war {{ when }} fällig. Ich habe ihn verpasst und nicht ausgeführt.
  command_interrupted: Ich wurde beim Befehl „{{ name }}“ neu gestartet. Vielleicht wurde er nicht ausgeführt.
  command_not_saved: Ich habe den Befehl „{{ name }}“ nicht ausgeführt, weil ich nichts speichern konnte.
  command_failed: Beim Befehl „{{ name }}“ ist etwas schiefgegangen.
