# What Assist has no words for.
responses:
  noun: "{{ {'timer': 'minuteur', 'alarm': 'réveil', 'reminder': 'rappel', 'later': 'programme'}[kind] }}{{ 's' * (count > 1) }}"
  title: >-
    {% if kind == 'later' %}programme « {{ name }} »
    {% else %}{{ {'timer': 'minuteur', 'alarm': 'réveil', 'reminder': 'rappel'}[kind] }}
    {{ name or (length and ("d'" if length.startswith('un') else 'de ') ~ length) }}{% endif %}
  title_by_room: "{{ title }} ({{ room }})"
  title_by_place: "{{ title }} (numéro {{ place + 1 }})"
  option: le {{ title }} {% if kind != 'timer' %}{{ when }}{% elif has_twin %}(encore {{ left }}){% endif %}
  more: "{{ count }} de plus"

  started_later: "C'est prévu {{ when }} : {{ name }}."
  withdrawn: D'accord, je n'ai rien changé.

  too_long: Un minuteur ne peut pas dépasser {{ length }}.
  too_short: Un minuteur doit durer au moins une seconde.
  too_far: Je ne peux rien prévoir plus d'un an à l'avance.
  too_many: Je ne peux pas garder plus de {{ count }} minuteurs à la fois. Supprimes-en un d'abord.
  passed: Cette heure est déjà passée.
  not_saved: Je n'ai pas pu l'enregistrer, donc rien n'a changé.

  none_set: Aucun minuteur en cours.
  none_fits: Je n'ai pas trouvé ce minuteur.
  which: "Lequel : {{ options }} ?"
  say_which: Je n'ai rien annulé. Dites-moi ce qu'il faut annuler.
  list_changed: L'un d'eux vient de se terminer, donc je n'ai rien changé.

  gone: C'est déjà terminé.
  finished: Le {{ title }} est déjà terminé.
  stopped: C'est arrêté.
  cancelled: J'ai supprimé {{ what }}.
  too_little_left: Il ne reste que {{ left }} au {{ title }}, donc je n'y ai pas touché.

  ringing: "{% if kind == 'timer' %}Le {{ title }} est terminé.{% else %}Il est {{ time }}. C'est le {{ title }}.{% endif %}"
  missed: J'ai manqué le {{ title }}. Il était prévu {{ when }}.
  command_missed: La commande « {{ name }} » était prévue {{ when }}. Je l'ai manquée et ne l'ai pas exécutée.
  command_interrupted: J'ai redémarré pendant la commande « {{ name }} ». Elle n'a peut-être pas été exécutée.
  command_not_saved: Je n'ai pas exécuté la commande « {{ name }} », car je n'ai rien pu enregistrer.
  command_failed: La commande « {{ name }} » a échoué.
