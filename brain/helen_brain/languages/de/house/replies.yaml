# A device's gender is not known, so its name stands without an article, and only as subject or direct object.
# Home Assistant's own error messages are English, and are not read out.
grammar:
  plural_names: false

responses:
  not_why: Warum, kann ich nicht sagen. {{ fact }}
  label: "{{ name }}{% if area %} im Bereich {{ area }}{% endif %}"
  others: "{{ count }} weitere"
  group_in_place: alle {{ kinds }} im Bereich {{ place }}
  group_in_house: alle {{ count }} {{ kinds }} im Haus
  rest_of_group: die übrigen {{ count }} {{ kinds }} im {{ "Bereich " ~ place if place else "Haus" }}
  other_kind: Geräte dieser Art
  automation: deine Automation

  not_set_up: Es ist noch kein Haus eingerichtet. Verbinde Home Assistant mit dem Befehl helen house connect.
  unreachable: Ich erreiche Home Assistant gerade nicht.
  token_refused: Home Assistant hat mein Zugriffstoken abgelehnt. Führe helen house connect mit einem neuen aus.

  which_of_few: Meinst du {{ names | listed("or") }}?
  which_of_many: Welches Gerät meinst du? Ich kenne {{ count }}, zum Beispiel {{ name }}.
  which_room: In welchem Raum?
  lights_or_device: Meinst du das Licht im Bereich {{ said }} oder das Gerät, das so heißt?
  switch_what: Was soll ich {{ "einschalten" if act == "on" else "ausschalten" }}?
  which_colour: Welche Farbe?
  which_change: An, aus, heller, dunkler oder eine andere Farbe?
  to_what: Auf welchen Wert?
  which_time: An welchem Tag und um wie viel Uhr?
  which_item: Welchen Eintrag?
  okay: In Ordnung.

  unknown: "{{ said | capital }} kenne ich in diesem Haus nicht."
  guessed: "{{ said | capital }} kenne ich nicht."
  no_battery: Für {{ said }} habe ich keinen Akkustand.
  none_of_kind: Ich kenne im {{ "Bereich " ~ place if place else "Haus" }} keine {{ kinds }}.
  not_in_place: Ich finde {{ name }} {{ "im Bereich " ~ place if place else "in diesem Raum" }} nicht.
  nothing_left: Dann bleibt nichts zu ändern.
  move_what: >-
    Ich habe nichts geändert. Sag mir, was ich {{ "öffnen" if act == "open" else "schließen" }} soll,
    zum Beispiel alle Jalousien.
  no_player: Ich kenne {{ "im Bereich " ~ place if place else "in diesem Raum" }} kein Wiedergabegerät.
  no_searching_player: >-
    Ich kenne{{ " im Bereich " ~ place if place else " in diesem Raum" if here }} kein Wiedergabegerät,
    das nach Musik suchen kann.
  nothing_paused: Es ist nichts pausiert. Sag mir, was ich abspielen soll.
  nothing_playing: Es läuft gerade nichts.
  no_room_vacuum: Ich kenne keinen Staubsauger, der einen einzelnen Raum reinigen kann.
  left_out: „{{ said }}“ habe ich nicht ausgeführt. Sag mir das bitte einzeln.
  muddled: Das habe ich nicht ganz verstanden, also habe ich nichts geändert.
  one_at_a_time: Ich habe nichts geändert. Sag mir einzeln, was jetzt und was später geschehen soll.

  cost: Ich würde {{ when ~ " " if when }}{{ deeds | listed }}.
  offer: Ich kann {{ when ~ " " if when }}{{ deeds | listed }}.
  automation_cost: Das startet eine deiner Automationen
  warning_unknown: "{{ deed }}, wobei ich nicht weiß, ob das harmlos ist"
  warning_way_in: "{{ deed }}, was einen Zugang öffnen kann"
  warning_protected: "{{ deed }}, was ein geschütztes Gerät betrifft"
  refusal_unknown: >-
    Damit ließe sich vielleicht ein Zugang öffnen, deshalb bediene ich {{ name }} aus diesem Raum nicht.
    Um es zu erlauben, trage das in helen.toml unter trusted ein, oder {{ remedy }}.
  refusal_way_in: >-
    Aus diesem Raum entriegle, öffne und entschärfe ich nichts. Um es in helen.toml zu erlauben, {{ remedy }}.
  refusal_protected: >-
    Aus diesem Raum bediene ich {{ name }} nicht: Das ist geschützt. Um es in helen.toml zu erlauben, {{ remedy }}.
  allow_room: setze may_unlock für diesen Raum auf true
  allow_device: gib diesem Gerät einen Raum, in dem may_unlock auf true steht
  skipped: Ich habe {{ name }} unverändert gelassen.
  ask_again: Dafür brauche ich jetzt dein Ja, also frag mich bitte noch einmal.

  no_action: "Ich kann {{ name }} so nicht steuern: Diese Funktion fehlt"
  no_toggle: "Ich kann {{ name }} nicht umschalten: Der Zustand ist unbekannt, also sag mir, in welche Richtung"
  with_kind: "{{ name }} ({{ domain }})"
  secret: "{{ name }} ist ein Passwort, das ich weder sage noch setze"
  too_long: "Das ist zu lang für {{ name }}: Es passen {{ most }} Zeichen"
  needs_date: "{{ name }} braucht einen Tag ohne Uhrzeit"
  needs_time: "{{ name }} braucht eine Uhrzeit ohne Tag"
  needs_datetime: "{{ name }} braucht einen Tag und eine Uhrzeit"
  no_setting: "Ich kann {{ setting }} für {{ name }} nicht ändern: Diese Einstellung fehlt"
  unsupported_setting: "Ich kann {{ setting }} für {{ name }} nicht einstellen: Diese Einstellung fehlt"
  no_option: "Ich kann {{ name }} nicht auf {{ option }} stellen: Diese Einstellung fehlt"
  out_of_range: "Ich kann {{ name }} nicht auf {{ amount }} stellen: Möglich ist {{ low }} bis {{ high }}"
  no_current_value: Ich kann {{ setting }} für {{ name }} nicht ablesen, also nenne mir einen Wert
  dim_while_off: Ich kann {{ name }} nicht dimmen, solange das Licht aus ist
  no_dimming: "Ich kann {{ name }} nicht dimmen: Es gibt nur an und aus"
  unknown_colour: Ich kann {{ name }} nicht auf {{ colour }} stellen
  only_white: "Ich kann die Farbe für {{ name }} nicht ändern: Es gibt nur Weiß"
  no_warmth: "Ich kann die Farbtemperatur für {{ name }} nicht ändern: Es gibt nur eine"
  would_be_louder: "{{ percent }} % würde {{ name }} lauter machen, also habe ich nichts geändert"
  would_be_quieter: "{{ percent }} % würde {{ name }} leiser machen, also habe ich nichts geändert"
  would_open: "{{ percent }} % würde {{ name }} weiter öffnen, also habe ich nichts geändert"
  need_temperature: Ich brauche eine Temperatur für {{ name }}
  large_nudge: >-
    Das würde {{ name }} um {{ degrees }} Grad verstellen, also habe ich nichts geändert.
    Zum Einstellen sag „auf {{ degrees }} Grad“
  read_only: "Ich kann {{ name }} nicht ändern: Ich darf dort nur lesen"
  has_item: "{{ name }} enthält {{ item }} schon"
  no_item: "{{ name }} enthält keinen Eintrag {{ item }}"
  no_search: "Ich kann über {{ name }} keine Musik suchen: Es gibt dort keine Suche"
  no_music: Ich habe {{ title }} über {{ name }} nicht gefunden

  already: "{{ name }} {{ 'sind' if many else 'ist' }} schon {{ state }}"
  sent: Befehl an {{ name }} gesendet
  still_asking: Ich warte noch auf {{ name }}
  failed: "Ich wollte {{ deed }}, aber {{ reason }}"
  lost: Die Verbindung zu Home Assistant ist abgebrochen, bevor ich {{ name }} prüfen konnte
  withdrawn: Home Assistant gibt {{ name }} nicht mehr für mich frei.
  automation_started: Deine Automation ist gestartet.
  automation_sent: An deine Automation gesendet.
  automation_failed: Ich wollte das ausführen, aber {{ reason }}.
  intent_failed: Home Assistant konnte das nicht ausführen.
  later_without_house: Ein geplanter Befehl war fällig, aber es ist kein Haus eingerichtet.
  later_unreadable: Ich konnte einen für jetzt geplanten Befehl nicht lesen und habe ihn nicht ausgeführt.

  is: "{{ name }} {{ 'sind' if many else 'ist' }} {{ state }}"
  is_not: "{{ name }} {{ 'sind' if many else 'ist' }} nicht {{ state }}"
  yes: Ja, {{ fact }}.
  no: Nein, {{ fact }}.
  all_are: Ja, alle sind {{ state }}.
  none_is: Nichts davon ist {{ state }}.
  nobody_is: Niemand ist {{ state }}.
  count: "{{ count }} von {{ total }}: {{ name }}."
  assumed: Zumindest soweit Home Assistant weiß.
  at_zone: am Ort {{ zone }}
  at_level: auf {{ percent }} % gestellt
  value: "{{ name }} {{ 'melden' if many else 'meldet' }} {{ amount }}"
  amount: '{{ value }} {{ "Grad" if unit in ("°C", "°F", "°") else "Kelvin" if unit == "kelvin" else unit }}'
  battery: "{{ name }} hat noch {{ percent }} % Akku"
  humidity: "{{ name }} misst {{ percent }} % Luftfeuchtigkeit"
  temperature: "{{ name }} misst {{ degrees }} Grad"
  goal: "{{ name }} ist auf {{ degrees }} Grad gestellt"
  humidity_goal: "{{ name }} ist auf {{ percent }} % Luftfeuchtigkeit eingestellt"
  goal_range: "{{ name }} ist auf {{ low }} bis {{ high }} Grad gestellt"
  paused_on: >-
    {{ name }} {{ "pausieren" if many else "pausiert" }} bei {{ title }}{{ " von " ~ artist if artist }}
  playing: '{{ name }} {{ "spielen" if many else "spielt" }} {{ title }}{{ " von " ~ artist if artist }}'

  no_reading: "Für {{ name }} habe ich keinen solchen Messwert ({{ setting }})."
  attribute: "{{ name }} meldet für {{ attribute }}: {{ amount }}"
  unsaid: "Es gibt noch {{ count }} weitere."
  all_secure: >-
    {{ "alle Schlösser, die ich sehe, sind verriegelt" if locks }}{{ ", und " if locks and others }}
    {{- "alle Türen und Fenster, die ich sehe, sind geschlossen" if others }}
  unsure: "Ich bin nicht sicher: {{ fact }}."
  no_locks: Ich sehe keine Schlösser.
  nothing_on: Nichts, was ich sehe, ist an.
  which_player: Sag mir, welches Gerät, zum Beispiel {{ name }}.
  lists: "Deine Listen: {{ entries | listed }}."
  on_list: Ja, {{ name }} enthält {{ item }}.
  not_on_list: Nein, {{ name }} enthält {{ item }} nicht.
  no_event: Im Kalender finde ich „{{ said }}“ nicht.
  part_of_day: "{{ day }} am {{ {'morning': 'Vormittag', 'afternoon': 'Nachmittag'}.get(part, 'Abend') }}"
  unread: Ich wollte {{ name }} abfragen, aber {{ reason }}.
  list: "{{ name | capital }}: {{ entries | listed }}."
  empty_list: "{{ name | capital }} ist leer."
  more: "{{ count }} weitere"
  clock: '{{ hour }}:{{ "%02d" % minute }} Uhr'
  event: '{{ title }}{{ " " ~ day if day }}{{ " um " ~ time if time }}'
  agenda: 'Im Kalender steht{{ " " ~ day if day }}: {{ entries | listed }}.'
  empty_agenda: Im Kalender steht {{ day or "für diese Zeit" }} nichts.
  weather: >-
    {{ "In " ~ place ~ " ist es" if place else "Es ist" }}
    {{ sky }}{{ " bei " ~ degrees ~ " Grad" if degrees is not none }}.
  forecast: >-
    {{ day | capital }}{{ " in " ~ place if place }}: {{ sky }}
    {%- if high is not none %}, {{ low ~ " bis " if low != high }}{{ high }} Grad{% endif %}
    {%- if chance %}, mit {{ chance }} % {{ "Schnee" if snow else "Regen" }}wahrscheinlichkeit{% endif %}.
  no_forecast: Ich habe keine Vorhersage.
  no_forecast_then: Für diese Zeit habe ich{{ " in " ~ place if place }} keine Vorhersage.
  no_weather: Ich habe kein Wetter für {{ place }}{{ ", nur für " ~ known | listed if known }}.
  home: zu Hause

to_do:
  on: "{{ name }} einschalten"
  off: "{{ name }} ausschalten"
  open: "{{ name }} öffnen"
  close: "{{ name }} schließen"
  lock: "{{ name }} verriegeln"
  unlock: "{{ name }} entriegeln"
  arm: "{{ name }} scharf schalten"
  disarm: "{{ name }} unscharf schalten"
  start: "{{ name }} starten"
  stop: "{{ name }} stoppen"
  pause: "{{ name }} pausieren"
  resume: "{{ name }} weiterspielen lassen"
  next: "{{ name }} zum nächsten Titel schalten"
  previous: "{{ name }} zum vorigen Titel schalten"
  mute: "{{ name }} stummschalten"
  unmute: den Ton für {{ name }} einschalten
  shuffle: die Zufallswiedergabe für {{ name }} einschalten
  shuffle_off: die Zufallswiedergabe für {{ name }} ausschalten
  repeat: die Wiederholung für {{ name }} einschalten
  repeat_off: die Wiederholung für {{ name }} ausschalten
  press: "{{ name }} drücken"
  dock: "{{ name }} zur Station schicken"
  clean: "{{ name }} reinigen lassen"
  brighten: "{{ name }} heller stellen"
  dim: "{{ name }} dunkler stellen"
  warmer: "{{ name }} wärmer stellen"
  cooler: "{{ name }} kälter stellen"
  volume_up: "{{ name }} lauter stellen"
  volume_down: "{{ name }} leiser stellen"
  set: "{{ name }} auf {{ value }} stellen"
  set_volume: "{{ name }} auf {{ percent }} % Lautstärke stellen"
  set_position: "{{ name }} auf {{ percent }} % Öffnung stellen"
  set_humidity: "{{ name }} auf {{ percent }} % Luftfeuchtigkeit stellen"
  set_range: "{{ name }} auf {{ low }} bis {{ high }} Grad stellen"
  set_tilt: "{{ name }} auf {{ percent }} % neigen"
  set_part: "{{ setting }} für {{ name }} auf {{ value }} stellen"
  set_fan: den Lüfter für {{ name }} auf {{ value }} stellen
  play: "{{ title }} über {{ name }} abspielen"
  add_item: "{{ item }} in {{ name }} eintragen"
  add_long_event: "{{ title }} {{ when }} in {{ name }} eintragen"
  clear_list: "{{ name }} leeren"
  clear_ticked: "die erledigten Einträge aus {{ name }} entfernen"
  remove_item: "{{ item }} aus {{ name }} entfernen"
  complete_item: "{{ item }} in {{ name }} abhaken"
  add_event: "{{ title }} für {{ day }} um {{ time }} in {{ name }} eintragen"
  read: "{{ name }} abfragen"
  notify: „{{ message }}“ an {{ name }} senden
done:
  notify: „{{ message }}“ an {{ name }} gesendet
  on: "{{ name }} eingeschaltet"
  off: "{{ name }} ausgeschaltet"
  open: "{{ name }} geöffnet"
  close: "{{ name }} geschlossen"
  lock: "{{ name }} verriegelt"
  unlock: "{{ name }} entriegelt"
  arm: "{{ name }} scharf geschaltet"
  disarm: "{{ name }} unscharf geschaltet"
  start: "{{ name }} gestartet"
  stop: "{{ name }} gestoppt"
  pause: "{{ name }} pausiert"
  resume: Wiedergabe über {{ name }} fortgesetzt
  next: "{{ name }} zum nächsten Titel geschaltet"
  previous: "{{ name }} zum vorigen Titel geschaltet"
  mute: "{{ name }} stummgeschaltet"
  unmute: Ton für {{ name }} eingeschaltet
  shuffle: Zufallswiedergabe für {{ name }} eingeschaltet
  shuffle_off: Zufallswiedergabe für {{ name }} ausgeschaltet
  repeat: Wiederholung für {{ name }} eingeschaltet
  repeat_off: Wiederholung für {{ name }} ausgeschaltet
  press: "{{ name }} gedrückt"
  dock: "{{ name }} zur Station geschickt"
  clean: "{{ name }} gestartet"
  brighten: "{{ name }} heller gestellt"
  dim: "{{ name }} dunkler gestellt"
  warmer: "{{ name }} wärmer gestellt"
  cooler: "{{ name }} kälter gestellt"
  volume_up: "{{ name }} lauter gestellt"
  volume_down: "{{ name }} leiser gestellt"
  set: "{{ name }} auf {{ value }} gestellt"
  set_volume: "{{ name }} auf {{ percent }} % Lautstärke gestellt"
  set_position: "{{ name }} auf {{ percent }} % Öffnung gestellt"
  set_humidity: "{{ name }} auf {{ percent }} % Luftfeuchtigkeit gestellt"
  set_range: "{{ name }} auf {{ low }} bis {{ high }} Grad gestellt"
  set_tilt: "{{ name }} auf {{ percent }} % geneigt"
  set_part: "Ich habe {{ setting }} für {{ name }} auf {{ value }} gestellt"
  set_fan: Lüfter für {{ name }} auf {{ value }} gestellt
  play: "{{ title }} läuft über {{ name }}"
  add_item: "{{ item }} in {{ name }} eingetragen"
  remove_item: "{{ item }} aus {{ name }} entfernt"
  complete_item: "{{ item }} in {{ name }} abgehakt"
  add_event: "{{ title }} für {{ day }} um {{ time }} in {{ name }} eingetragen"
  add_long_event: "{{ title }} {{ when }} in {{ name }} eingetragen"
  clear_list: "{{ name }} geleert"
  clear_ticked: "Die erledigten Einträge aus {{ name }} entfernt"
already:
  on: an
  off: aus
  open: offen
  close: geschlossen
  lock: verriegelt
  unlock: entriegelt
  arm: scharf
  disarm: unscharf
  start: in Betrieb
  stop: gestoppt
  pause: pausiert
  resume: bei der Wiedergabe
  mute: stumm
  unmute: auf laut gestellt
  dock: an der Station
  brighten: auf voller Helligkeit
  dim: auf der niedrigsten Helligkeit
  warmer: auf der wärmsten Stufe
  cooler: auf der kältesten Stufe
moving:
  opening: Ich öffne {{ name }}
  closing: Ich schließe {{ name }}
  locking: Ich verriegle {{ name }}
  unlocking: Ich entriegle {{ name }}
  arming: Ich schalte {{ name }} scharf
  disarming: Ich schalte {{ name }} unscharf
reasons:
  jammed: das Gerät klemmt
  unavailable: das Gerät ist nicht erreichbar
  error: das Gerät meldet einen Fehler
  needs_yes: dafür brauche ich dein Ja, also frag mich bitte noch einmal
  needs_code: dafür ist ein Code nötig
  no_action: diese Funktion fehlt
  timeout: das Gerät hat nicht reagiert
  unfinished: es wurde nicht fertig
  unanswered: es kam keine Antwort
  empty_answer: die Antwort war leer
  rejected: Home Assistant hat das nicht angenommen
  unauthorized: Home Assistant hat es nicht erlaubt
  unknown_error: Home Assistant hat einen Fehler gemeldet
  message: Home Assistant hat einen Fehler gemeldet
  status: Home Assistant hat mit Status {{ status }} geantwortet
  silent: Home Assistant hat nicht geantwortet
  dropped: die Verbindung zu Home Assistant ist abgebrochen
  no_trigger: keine Automation hat diesen Satz mehr

states:
  faulty: gestört
  running: in Betrieb
  plugged_in: eingesteckt
  unplugged: ausgesteckt
  unavailable: nicht erreichbar
  unknown: ohne Rückmeldung
  on: an
  off: aus
  open: offen
  closed: geschlossen
  opening: beim Öffnen
  closing: beim Schließen
  stopped: gestoppt
  locked: verriegelt
  unlocked: entriegelt
  locking: beim Verriegeln
  unlocking: beim Entriegeln
  jammed: verklemmt
  playing: bei der Wiedergabe
  paused: pausiert
  idle: untätig
  standby: im Ruhezustand
  buffering: beim Laden
  armed: scharf
  armed_away: scharf im Modus Abwesend
  armed_home: scharf im Modus Zuhause
  armed_night: scharf im Modus Nacht
  armed_vacation: scharf im Modus Urlaub
  armed_custom_bypass: teilweise scharf
  disarmed: unscharf
  arming: beim Scharfschalten
  disarming: beim Unscharfschalten
  pending: kurz vor dem Auslösen
  triggered: ausgelöst
  cleaning: beim Reinigen
  mowing: beim Mähen
  docked: an der Station
  returning: auf dem Rückweg
  error: gestört
  home: zu Hause
  not_home: unterwegs
  heat: auf Heizen gestellt
  cool: auf Kühlen gestellt
  heat_cool: auf Heizen und Kühlen gestellt
  auto: auf Automatik gestellt
  fan_only: auf Lüften gestellt
  clear: ohne Meldung
  occupied: belegt
  wet: nass
  dry: trocken
  low: schwach
  fine: in Ordnung
  connected: verbunden
  disconnected: getrennt
kinds:
  light: Lichter
  fan: Ventilatoren
  switch: Schalter
  plug: Steckdosen
  cover: Rollläden oder Tore
  blind: Jalousien
  shade: Rollos
  curtain: Vorhänge
  shutter: Rollläden
  awning: Markisen
  gate: Tore
  window: Fenster
  door: Türen
  garage door: Garagentore
  lock: Schlösser
  valve: Ventile
  thermostat: Thermostate
  water heater: Warmwasserbereiter
  humidifier: Luftbefeuchter
  media player: Wiedergabegeräte
  tv: Fernseher
  vacuum: Staubsauger
  mower: Rasenmäher
  security system: Alarmanlagen
  scene: Szenen
  script: Skripte
  automation: Automationen
  button: Taster
  lights, fans and player: Lichter, Ventilatoren und Wiedergabegeräte
  person: Personen
  weather service: Wetterdienste
  list: Listen
  calendar: Kalender
  thermometer: Thermometer
  humidity sensor: Feuchtigkeitssensoren
skies:
  clear-night: klar
  sunny: sonnig
  partlycloudy: teilweise bewölkt
  cloudy: bewölkt
  fog: neblig
  rainy: regnerisch
  pouring: sehr regnerisch
  hail: unbeständig mit Hagel
  lightning: gewittrig
  lightning-rainy: gewittrig mit Regen
  snowy: winterlich mit Schneefall
  snowy-rainy: nasskalt mit Schneeregen
  windy: windig
  windy-variant: windig und bewölkt
  exceptional: extrem
  unsettled: wechselhaft
settings:
  level: die Stufe
  brightness: die Helligkeit
  colour: die Farbe
  warmth: die Farbtemperatur
  volume: die Lautstärke
  temperature: die Temperatur
  humidity: die Luftfeuchtigkeit
  speed: die Geschwindigkeit
  position: die Position
  mode: den Modus
  tilt: die Neigung
  oscillation: das Schwenken
  direction: die Drehrichtung
  range: den Temperaturbereich
  away: den Abwesenheitsmodus
  value: den Wert
  text: den Text
  moment: die Zeit
  fan_mode: den Lüftermodus
  media: die Wiedergabe
  battery: den Akkustand
colours: {
  red: Rot, crimson: Karminrot, scarlet: Scharlachrot, coral: Koralle, salmon: Lachs, orange: Orange, brown: Braun,
  peach: Pfirsich, amber: Bernstein, gold: Gold, yellow: Gelb, lime: Hellgrün, green: Grün, mint: Mintgrün,
  turquoise: Türkis, teal: Blaugrün, cyan: Cyan, aqua: Aquamarin, sky blue: Himmelblau, pale blue: Hellblau, blue: Blau,
  indigo: Indigo, lavender: Lavendel, violet: Violett, purple: Lila, magenta: Magenta, hot pink: Pink, pink: Rosa,
  maroon: Weinrot, navy: Marineblau, lilac: Flieder, fuchsia: Fuchsia, golden: Gold, white: Weiß, black: Schwarz,
}
options: {
  auto: Automatik, low: niedrig, medium: mittel, middle: Mitte, high: hoch, top: oben, focus: gebündelt,
  diffuse: verteilt, on: an, off: aus, heat: Heizen, cool: Kühlen, heat_cool: Heizen und Kühlen, dry: Entfeuchten,
  fan_only: Lüften,
}
