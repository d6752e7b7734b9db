responses:
  title: la commande « {{ key }} »
  no_cost: Cela ne change rien.
  what_it_does: "{{ cost }} Je demande avant de la lancer."
  menu: >-
    Je peux donner l'heure et la date, régler des minuteurs, commander la maison et répondre aux questions.
    {%- if reads %} Je peux lancer {{ reads|listed }}.{% endif %}
    {%- if changes %} Si vous confirmez, je peux lancer {{ changes|listed }}.{% endif %}
  more_in_menu: "{{ count }} autres que « helen menu » énumère"
  gone: Cette commande n'est plus dans le catalogue.
  changed: Cette commande a changé depuis ma question, je ne l'ai donc pas lancée. Redemandez.

  empty: "{{ name|capital }} a fini sans rien afficher."
  failed: "{{ name|capital }} a échoué : {{ reason }}"
  exit_code: "{{ name|capital }} a échoué avec le code de sortie {{ number }}."
  signal: "{{ name|capital }} a échoué : le signal {{ number }} y a mis fin."
  timed_out: >-
    {{ name|capital }} n'avait pas fini après {{ seconds|replace(".", ",") }} seconde{{ "s" if seconds|float >= 2 }},
    j'y ai donc mis fin. {% if is_change %}Une partie du travail est peut-être faite.{% endif %}
  not_started: "{{ name|capital }} n'a pas pu démarrer : {{ reason }}."
  already_running: le programme est déjà en cours
  missing: "{{ program }} est introuvable"
  cannot_run: "{{ program }} ne peut pas être lancé ({{ error }})"
  unsayable: "{{ name|capital }} a fini, mais {{ reason }}."
  too_much: sa sortie est trop longue pour que je la lise
  slow_pattern: le motif de son entrée a pris trop de temps sur sa sortie
  wrong_form: sa sortie n'a pas la forme que son entrée attend
  not_json: sa sortie n'est pas le JSON que son entrée attend
  no_field: sa sortie n'a pas de champ nommé {{ field }}
  structured: sa sortie est structurée, et son entrée ne dit pas quels champs lire

  yes: oui
  no: non
  unknown: inconnu
  none: aucun
  more: "{{ count }} autres"
  shortened: "{{ text }}, et la suite que j'ai omise"

intents:
  menu:
    data:
      - sentences:
          - que (peux|sais) tu faire|qu'est ce que tu (peux|sais) faire
          - quelles commandes connais tu|quelles sont tes commandes
          - aide
  what_it_does:
    data:
      - sentences: que (fait|coûte) [la commande] {text}
