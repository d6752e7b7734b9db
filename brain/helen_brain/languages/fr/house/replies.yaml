# A device's gender is not known, so its name stands in quotation marks, with no article, and takes the masculine.
# A group's label begins with "les", so no "de" or "à" goes before a name.
# Home Assistant's own error messages are English, and are not read out.
grammar:
  plural_names: false

responses:
  not_why: Je ne sais pas pourquoi. {{ fact }}
  label: '{{ name if domain == "person" else "« " ~ name ~ " »" }}{% if area %} dans la pièce {{ area }}{% endif %}'
  others: "{{ count }} autres"
  group_in_place: les {{ kinds }} de la pièce {{ place }}
  group_in_house: les {{ count }} {{ kinds }} de la maison
  rest_of_group: les {{ count }} autres {{ kinds }} de la {{ "pièce " ~ place if place else "maison" }}
  other_kind: appareils de ce type
  automation: ton automatisation

  not_set_up: Aucune maison n'est encore configurée. Lance helen house connect pour relier Home Assistant.
  unreachable: Je n'arrive pas à joindre Home Assistant pour le moment.
  token_refused: Home Assistant a refusé mon jeton d'accès. Lance helen house connect avec un nouveau jeton.

  which_of_few: Tu veux dire {{ names | listed("or") }} ?
  which_of_many: Quel appareil ? J'en connais {{ count }}, par exemple {{ name }}.
  which_room: Dans quelle pièce ?
  lights_or_device: Les lumières de la pièce {{ said }}, ou l'appareil du même nom ?
  switch_what: Que dois-je {{ "allumer" if act == "on" else "éteindre" }} ?
  which_colour: Quelle couleur ?
  which_change: Allumer, éteindre, plus clair, plus sombre ou une autre couleur ?
  to_what: Sur quelle valeur ?
  which_time: Quel jour, et à quelle heure ?
  which_item: Quel élément ?
  okay: D'accord.

  unknown: Je ne connais pas « {{ said }} » dans cette maison.
  guessed: Je ne connais pas « {{ said }} ».
  no_battery: Je n'ai pas de niveau de batterie pour « {{ said }} ».
  none_of_kind: >-
    Je ne connais pas {{ "d'" if kinds[0] in "aeiouéh" else "de " }}{{ kinds }}
    dans la {{ "pièce " ~ place if place else "maison" }}.
  not_in_place: Je ne trouve pas {{ name }} dans {{ "la pièce " ~ place if place else "cette pièce" }}.
  nothing_left: Il ne reste alors rien à changer.
  move_what: >-
    Je n'ai rien changé. Dis-moi quoi {{ "ouvrir" if act == "open" else "fermer" }}, par exemple tous les stores.
  no_player: Je ne connais aucun lecteur dans {{ "la pièce " ~ place if place else "cette pièce" }}.
  no_searching_player: >-
    Je ne connais aucun lecteur{{ " dans la pièce " ~ place if place else " dans cette pièce" if here }}
    qui puisse chercher de la musique.
  nothing_paused: Rien n'est en pause. Dis-moi quoi lire.
  nothing_playing: Rien n'est en cours de lecture.
  no_room_vacuum: Je ne connais aucun aspirateur qui puisse nettoyer une seule pièce.
  left_out: Je n'ai rien fait pour « {{ said }} ». Demande-le-moi séparément.
  muddled: Je n'ai pas tout compris, donc je n'ai rien changé.
  one_at_a_time: Je n'ai rien changé. Demande-moi séparément ce qui est pour maintenant et pour plus tard.

  cost: Cela va {{ deeds | listed }}{{ " " ~ when if when }}.
  offer: Je peux {{ deeds | listed }}{{ " " ~ when if when }}.
  automation_cost: Cela lance une de tes automatisations
  warning_unknown: "{{ deed }}, et je ne sais pas si c'est sans danger"
  warning_way_in: "{{ deed }}, ce qui peut ouvrir un accès"
  warning_protected: "{{ deed }}, ce qui touche un appareil protégé"
  refusal_unknown: >-
    Cela pourrait ouvrir un accès, donc je ne commande pas {{ name }} depuis cette pièce.
    Pour l'autoriser dans helen.toml, inscris cela sous trusted, ou {{ remedy }}.
  refusal_way_in: >-
    Je ne déverrouille, n'ouvre et ne désarme rien depuis cette pièce. Pour l'autoriser, {{ remedy }} dans helen.toml.
  refusal_protected: >-
    Je ne commande pas {{ name }} depuis cette pièce : c'est protégé. Pour l'autoriser, {{ remedy }} dans helen.toml.
  allow_room: mets may_unlock à true pour cette pièce
  allow_device: donne à cet appareil une pièce où may_unlock vaut true
  skipped: Je n'ai rien fait pour {{ name }}.
  ask_again: Il me faut maintenant ton accord, alors redemande-le-moi.

  no_action: "Je ne peux pas {{ deed }} : cette action n'existe pas"
  no_toggle: "Je ne peux pas basculer {{ name }} : son état est inconnu, alors dis-moi dans quel sens"
  with_kind: "{{ name }} ({{ domain }})"
  secret: "{{ name }} est un mot de passe : je ne le dis pas et ne le change pas"
  too_long: "C'est trop long pour {{ name }} : {{ most }} caractères au plus"
  needs_date: Il faut un jour sans heure pour {{ name }}
  needs_time: Il faut une heure sans jour pour {{ name }}
  needs_datetime: Il faut un jour et une heure pour {{ name }}
  no_setting: "Je ne peux pas changer {{ setting }} pour {{ name }} : ce réglage n'existe pas"
  unsupported_setting: "Je ne peux pas régler {{ setting }} pour {{ name }} : ce réglage n'existe pas"
  no_option: "Je ne peux pas régler {{ name }} sur {{ option }} : ce réglage n'existe pas"
  out_of_range: "Je ne peux pas régler {{ name }} sur {{ amount }} : cela va de {{ low }} à {{ high }}"
  no_current_value: Je ne connais pas {{ setting }} pour {{ name }}, alors donne-moi une valeur
  dim_while_off: Je ne peux pas baisser {{ name }} tant que la lumière est éteinte
  no_dimming: "Je ne peux pas changer la luminosité pour {{ name }} : on peut seulement allumer et éteindre"
  unknown_colour: Je ne peux pas mettre {{ name }} en {{ colour }}
  only_white: "Je ne peux pas changer la couleur pour {{ name }} : il n'y a que du blanc"
  no_warmth: "Je ne peux pas changer la température de couleur pour {{ name }} : il n'y en a qu'une"
  would_be_louder: Passer à {{ percent }} % monterait le volume sur {{ name }}, donc je n'ai rien changé
  would_be_quieter: Passer à {{ percent }} % baisserait le volume sur {{ name }}, donc je n'ai rien changé
  would_open: Passer à {{ percent }} % ouvrirait davantage {{ name }}, donc je n'ai rien changé
  need_temperature: Il me faut une température pour {{ name }}
  large_nudge: >-
    Cela ferait varier {{ name }} de {{ degrees }} degrés, donc je n'ai rien changé.
    Pour régler, dis « à {{ degrees }} degrés »
  read_only: "Je ne peux pas modifier {{ name }} : c'est en lecture seule"
  has_item: "{{ name }} contient déjà {{ item }}"
  no_item: Je ne trouve pas {{ item }} dans {{ name }}
  no_search: "Je ne peux pas chercher de musique sur {{ name }} : il n'y a pas de recherche"
  no_music: Je n'ai pas trouvé {{ title }} sur {{ name }}

  already: "Rien à changer pour {{ name }} : c'est déjà {{ state }}"
  sent: J'ai envoyé la commande pour {{ name }}
  still_asking: J'attends encore {{ name }}
  failed: "Je n'ai pas pu {{ deed }} : {{ reason }}"
  lost: J'ai perdu la liaison avec Home Assistant avant de pouvoir vérifier {{ name }}
  withdrawn: Home Assistant ne me laisse plus utiliser {{ name }}.
  automation_started: J'ai lancé ton automatisation.
  automation_sent: C'est envoyé à ton automatisation.
  automation_failed: "Je n'ai pas pu lancer cela : {{ reason }}."
  intent_failed: Home Assistant n'a pas pu le faire.
  later_without_house: Une commande était prévue pour maintenant, mais aucune maison n'est configurée.
  later_unreadable: Je n'ai pas pu lire une commande prévue pour maintenant, donc je ne l'ai pas exécutée.

  # A state that ends in "é" or "t" is an adjective, and agrees.
  is: '{{ name }} {{ "sont" if many else "est" }} {{ state }}{{ "s" if many and state[-1] in "ét" }}'
  is_not: >-
    {{ name }} {{ "ne sont" if many else "n'est" }} pas {{ state }}{{ "s" if many and state[-1] in "ét" }}
  yes: Oui, {{ fact }}.
  no: Non, {{ fact }}.
  all_are: Oui, tout est {{ state }}.
  none_is: Rien n'est {{ state }}.
  nobody_is: Personne n'est {{ state }}.
  count: "{{ count }} sur {{ total }} : {{ name }}."
  assumed: Du moins, d'après ce que sait Home Assistant.
  at_zone: dans la zone « {{ zone }} »
  at_level: à {{ percent }} %
  value: "{{ name }} {{ 'indiquent' if many else 'indique' }} {{ amount }}"
  amount: >-
    {{ value }} {{ ("degré" if value in ("0", "1") else "degrés") if unit in ("°C", "°F", "°")
       else "kelvins" if unit == "kelvin" else unit }}
  battery: "{{ name }} a encore {{ percent }} % de batterie"
  humidity: "{{ name }} mesure {{ percent }} % d'humidité"
  temperature: "{{ name }} mesure {{ degrees }} degrés"
  goal: "{{ name }} est réglé sur {{ degrees }} degrés"
  humidity_goal: "{{ name }} a une consigne de {{ percent }} % d'humidité"
  goal_range: "{{ name }} est réglé entre {{ low }} et {{ high }} degrés"
  paused_on: >-
    {{ name }} {{ "sont" if many else "est" }} en pause sur {{ title }}{{ " de " ~ artist if artist }}
  playing: '{{ name }} {{ "jouent" if many else "joue" }} {{ title }}{{ " par " ~ artist if artist }}'

  no_reading: "Je n'ai pas cette mesure ({{ setting }}) pour {{ name }}."
  attribute: "{{ name }} indique pour {{ attribute }} : {{ amount }}"
  unsaid: "Il en reste {{ count }}."
  all_secure: >-
    {{ "toutes les serrures que je vois sont verrouillées" if locks }}{{ ", et " if locks and others }}
    {{- "toutes les portes et fenêtres que je vois sont fermées" if others }}
  unsure: "Je n'en suis pas sûre : {{ fact }}."
  no_locks: Je ne vois aucune serrure.
  nothing_on: Rien de ce que je vois n'est allumé.
  which_player: Dis-moi quel lecteur, par exemple {{ name }}.
  lists: Tu as {{ entries | listed }}.
  on_list: Oui, {{ name }} contient {{ item }}.
  not_on_list: Non, {{ name }} ne contient pas {{ item }}.
  no_event: Je ne trouve pas « {{ said }} » dans l'agenda.
  part_of_day: >-
    {{ day }} {{ {"morning": "le matin", "afternoon": "l'après-midi"}.get(part, "le soir") }}
  unread: "Je n'ai pas pu consulter {{ name }} : {{ reason }}."
  list: "Dans {{ name }} : {{ entries | listed }}."
  empty_list: Il n'y a rien dans {{ name }}.
  more: "{{ count }} autres"
  clock: '{{ hour }} h{{ " %02d" % minute if minute }}'
  event: '{{ title }}{{ " " ~ day if day }}{{ " à " ~ time if time }}'
  agenda: Tu as {{ entries | listed }}{{ " " ~ day if day }}.
  empty_agenda: Il n'y a rien dans l'agenda {{ day or "pour cette période" }}.
  weather: >-
    {{ "À " ~ place ~ ", le" if place else "Le" }}
    temps est {{ sky }}{{ " et il fait " ~ degrees ~ " degrés" if degrees is not none }}.
  forecast: >-
    {{ day | capital }}{{ " à " ~ place if place }} : temps {{ sky }}
    {%- if high is not none %}, {{ "entre " ~ low ~ " et " if low != high }}{{ high }} degrés{% endif %}
    {%- if chance %}, avec {{ chance }} % de risque de {{ "neige" if snow else "pluie" }}{% endif %}.
  no_forecast: Je n'ai pas de prévisions.
  no_forecast_then: Je n'ai pas de prévisions{{ " à " ~ place if place }} pour cette période.
  no_weather: Je n'ai pas la météo pour {{ place }}{{ ", seulement pour " ~ known | listed if known }}.
  home: la maison

to_do:
  on: allumer {{ name }}
  off: éteindre {{ name }}
  open: ouvrir {{ name }}
  close: fermer {{ name }}
  lock: verrouiller {{ name }}
  unlock: déverrouiller {{ name }}
  arm: armer {{ name }}
  disarm: désarmer {{ name }}
  start: démarrer {{ name }}
  stop: arrêter {{ name }}
  pause: mettre {{ name }} en pause
  resume: reprendre la lecture sur {{ name }}
  next: passer au titre suivant sur {{ name }}
  previous: revenir au titre précédent sur {{ name }}
  mute: couper le son sur {{ name }}
  unmute: remettre le son sur {{ name }}
  shuffle: activer la lecture aléatoire sur {{ name }}
  shuffle_off: désactiver la lecture aléatoire sur {{ name }}
  repeat: activer la répétition sur {{ name }}
  repeat_off: désactiver la répétition sur {{ name }}
  press: appuyer sur {{ name }}
  dock: renvoyer {{ name }} à la base
  clean: nettoyer avec {{ name }}
  brighten: augmenter la luminosité pour {{ name }}
  dim: baisser la luminosité pour {{ name }}
  warmer: donner un ton plus chaud pour {{ name }}
  cooler: donner un ton plus froid pour {{ name }}
  volume_up: monter le son sur {{ name }}
  volume_down: baisser le son sur {{ name }}
  set: régler {{ name }} sur {{ value }}
  set_volume: régler le volume à {{ percent }} % sur {{ name }}
  set_position: régler {{ name }} sur {{ percent }} % d'ouverture
  set_humidity: régler {{ name }} sur {{ percent }} % d'humidité
  set_range: régler {{ name }} entre {{ low }} et {{ high }} degrés
  set_tilt: incliner {{ name }} à {{ percent }} %
  set_part: régler {{ setting }} sur {{ value }} pour {{ name }}
  set_fan: régler la ventilation sur {{ value }} pour {{ name }}
  play: lire {{ title }} sur {{ name }}
  add_item: ajouter {{ item }} dans {{ name }}
  remove_item: supprimer {{ item }} dans {{ name }}
  complete_item: cocher {{ item }} dans {{ name }}
  add_event: ajouter {{ title }} dans {{ name }} pour le {{ day }} à {{ time }}
  add_long_event: ajouter {{ title }} dans {{ name }} {{ when }}
  clear_list: vider {{ name }}
  clear_ticked: retirer les éléments cochés de {{ name }}
  read: consulter {{ name }}
  notify: envoyer « {{ message }} » à {{ name }}
done:
  notify: J'ai envoyé « {{ message }} » à {{ name }}
  on: J'ai allumé {{ name }}
  off: J'ai éteint {{ name }}
  open: J'ai ouvert {{ name }}
  close: J'ai fermé {{ name }}
  lock: J'ai verrouillé {{ name }}
  unlock: J'ai déverrouillé {{ name }}
  arm: J'ai armé {{ name }}
  disarm: J'ai désarmé {{ name }}
  start: J'ai démarré {{ name }}
  stop: J'ai arrêté {{ name }}
  pause: J'ai mis {{ name }} en pause
  resume: J'ai repris la lecture sur {{ name }}
  next: Titre suivant sur {{ name }}
  previous: Titre précédent sur {{ name }}
  mute: J'ai coupé le son sur {{ name }}
  unmute: J'ai remis le son sur {{ name }}
  shuffle: J'ai activé la lecture aléatoire sur {{ name }}
  shuffle_off: J'ai désactivé la lecture aléatoire sur {{ name }}
  repeat: J'ai activé la répétition sur {{ name }}
  repeat_off: J'ai désactivé la répétition sur {{ name }}
  press: J'ai appuyé sur {{ name }}
  dock: J'ai renvoyé {{ name }} à la base
  clean: J'ai démarré {{ name }}
  brighten: J'ai augmenté la luminosité pour {{ name }}
  dim: J'ai baissé la luminosité pour {{ name }}
  warmer: J'ai donné un ton plus chaud pour {{ name }}
  cooler: J'ai donné un ton plus froid pour {{ name }}
  volume_up: J'ai monté le son sur {{ name }}
  volume_down: J'ai baissé le son sur {{ name }}
  set: J'ai réglé {{ name }} sur {{ value }}
  set_volume: J'ai réglé le volume à {{ percent }} % sur {{ name }}
  set_position: J'ai réglé {{ name }} sur {{ percent }} % d'ouverture
  set_humidity: J'ai réglé {{ name }} sur {{ percent }} % d'humidité
  set_range: J'ai réglé {{ name }} entre {{ low }} et {{ high }} degrés
  set_tilt: J'ai incliné {{ name }} à {{ percent }} %
  set_part: J'ai réglé {{ setting }} sur {{ value }} pour {{ name }}
  set_fan: J'ai réglé la ventilation sur {{ value }} pour {{ name }}
  play: Je lis {{ title }} sur {{ name }}
  add_item: J'ai ajouté {{ item }} dans {{ name }}
  remove_item: J'ai supprimé {{ item }} dans {{ name }}
  complete_item: J'ai coché {{ item }} dans {{ name }}
  add_event: J'ai ajouté {{ title }} dans {{ name }} pour le {{ day }} à {{ time }}
  add_long_event: J'ai ajouté {{ title }} dans {{ name }} {{ when }}
  clear_list: J'ai vidé {{ name }}
  clear_ticked: J'ai retiré les éléments cochés de {{ name }}
already:
  on: allumé
  off: éteint
  open: ouvert
  close: fermé
  lock: verrouillé
  unlock: déverrouillé
  arm: armé
  disarm: désarmé
  start: en marche
  stop: arrêté
  pause: en pause
  resume: en lecture
  mute: en sourdine
  unmute: avec le son
  dock: à la base
  brighten: à la luminosité maximale
  dim: à la luminosité minimale
  warmer: au plus chaud
  cooler: au plus froid
moving:
  opening: J'ouvre {{ name }}
  closing: Je ferme {{ name }}
  locking: Je verrouille {{ name }}
  unlocking: Je déverrouille {{ name }}
  arming: J'arme {{ name }}
  disarming: Je désarme {{ name }}
reasons:
  jammed: l'appareil est bloqué
  unavailable: l'appareil est indisponible
  error: l'appareil signale une erreur
  needs_yes: il me faut ton accord, alors redemande-le-moi
  needs_code: il faut un code
  no_action: cette action n'existe pas
  timeout: l'appareil n'a pas réagi
  unfinished: cela ne s'est pas terminé
  unanswered: il n'y a pas eu de réponse
  empty_answer: la réponse était vide
  rejected: Home Assistant ne l'a pas accepté
  unauthorized: Home Assistant ne l'a pas autorisé
  unknown_error: Home Assistant a signalé une erreur
  message: Home Assistant a signalé une erreur
  status: Home Assistant a répondu avec le statut {{ status }}
  silent: Home Assistant n'a pas répondu
  dropped: la liaison avec Home Assistant a été coupée
  no_trigger: plus aucune automatisation n'a cette phrase

states:
  faulty: en panne
  running: en marche
  plugged_in: branché
  unplugged: débranché
  unavailable: hors ligne
  unknown: sans état connu
  on: allumé
  off: éteint
  open: ouvert
  closed: fermé
  opening: en cours d'ouverture
  closing: en cours de fermeture
  stopped: arrêté
  locked: verrouillé
  unlocked: déverrouillé
  locking: en cours de verrouillage
  unlocking: en cours de déverrouillage
  jammed: bloqué
  playing: en lecture
  paused: en pause
  idle: au repos
  standby: en veille
  buffering: en train de charger
  armed: armé
  armed_away: en mode absence
  armed_home: en mode présence
  armed_night: en mode nocturne
  armed_vacation: en mode vacances
  armed_custom_bypass: partiellement armé
  disarmed: désarmé
  arming: en train de s'armer
  disarming: en train de se désarmer
  pending: sur le point de se déclencher
  triggered: déclenché
  cleaning: en train de nettoyer
  mowing: en train de tondre
  docked: à la base
  returning: en route vers la base
  error: en erreur
  home: à la maison
  not_home: absent
  heat: en mode chauffage
  cool: en mode climatisation
  heat_cool: en mode chauffage et climatisation
  auto: en mode automatique
  fan_only: en mode ventilation
  clear: sans détection
  occupied: occupé
  wet: mouillé
  dry: au sec
  low: à un niveau faible
  fine: à un niveau normal
  connected: connecté
  disconnected: déconnecté
kinds:
  light: lumières
  fan: ventilateurs
  switch: interrupteurs
  plug: prises
  cover: ouvrants
  blind: stores
  shade: stores
  curtain: rideaux
  shutter: volets
  awning: auvents
  gate: portails
  window: fenêtres
  door: portes
  garage door: portes de garage
  lock: serrures
  valve: vannes
  thermostat: thermostats
  water heater: chauffe-eau
  humidifier: humidificateurs
  media player: lecteurs
  tv: téléviseurs
  vacuum: aspirateurs
  mower: tondeuses
  security system: alarmes
  scene: scènes
  script: scripts
  automation: automatisations
  button: boutons
  lights, fans and player: lumières, ventilateurs et lecteurs
  person: personnes
  weather service: services météo
  list: listes
  calendar: agendas
  thermometer: thermomètres
  humidity sensor: capteurs d'humidité
skies:
  clear-night: dégagé
  sunny: ensoleillé
  partlycloudy: partiellement nuageux
  cloudy: nuageux
  fog: brumeux
  rainy: pluvieux
  pouring: très pluvieux
  hail: à la grêle
  lightning: orageux
  lightning-rainy: orageux et pluvieux
  snowy: neigeux
  snowy-rainy: pluvieux et neigeux
  windy: venteux
  windy-variant: venteux et nuageux
  exceptional: extrême
  unsettled: variable
settings:
  level: le niveau
  brightness: la luminosité
  colour: la couleur
  warmth: la température de couleur
  volume: le volume
  temperature: la température
  humidity: l'humidité
  speed: la vitesse
  position: la position
  mode: le mode
  tilt: l'inclinaison
  oscillation: l'oscillation
  direction: le sens de rotation
  range: la plage de température
  away: le mode absence
  value: la valeur
  text: le texte
  moment: l'heure
  fan_mode: le mode de ventilation
  media: la lecture
  battery: le niveau de batterie
colours: {
  red: rouge, crimson: cramoisi, scarlet: écarlate, coral: corail, salmon: saumon, orange: orange, brown: marron,
  peach: pêche, amber: ambre, gold: or, yellow: jaune, lime: vert citron, green: vert, mint: vert menthe,
  turquoise: turquoise, teal: bleu canard, cyan: cyan, aqua: aigue-marine, sky blue: bleu ciel, pale blue: bleu pâle,
  blue: bleu, indigo: indigo, lavender: lavande, violet: violet, purple: violet, magenta: magenta, hot pink: rose vif,
  pink: rose, maroon: bordeaux, navy: bleu marine, lilac: lilas, fuchsia: fuchsia, golden: doré, white: blanc,
  black: noir,
}
options: {
  auto: automatique, low: faible, medium: moyen, middle: milieu, high: fort, top: haut, focus: concentré,
  diffuse: diffus, on: marche, off: arrêt, heat: chauffage, cool: climatisation, heat_cool: chauffage et climatisation,
  dry: déshumidification, fan_only: ventilation,
}
