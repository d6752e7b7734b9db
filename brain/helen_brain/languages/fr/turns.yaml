responses:
  shall_i: Je le fais ?
  declined: D'accord, je ne le fais pas.
  stray_yes: Rien n'attend de oui, donc je n'ai rien fait.
  stray_no: D'accord.
  no_answer: Je n'ai pas pris cela pour un oui, donc je n'ai rien fait.
  one_at_a_time: J'ai une question sur chaque demande, donc je n'ai rien fait. Une à la fois, s'il te plaît.
  nothing_more: C'était tout.
  unsupported: Je ne peux pas faire cela.
  cannot_see: Je ne peux pas voir cela. Une note à ce sujet, ou un capteur exposé à Assist, me le permettrait.
  nothing_before: Je ne sais pas de quoi il s'agit. Il me faut la demande en entier.
  ask_in_full: Je n'ai pas compris, donc je n'ai rien fait. Il me faut la demande en entier.
  cannot_sort: Je ne peux pas comprendre cette demande, car mon modèle de phrases manque. helen check en donne la raison.
  referral: C'est une question pour {{ name }}. Dis d'abord {{ name }}, puis redemande.
  name_alone: Ici {{ name }}. Qu'y a-t-il ?
  barred_persona: "{{ name }} ne parle pas dans cette pièce."
  barred_words: Cela ne peut pas être dit dans cette pièce.
  not_allowed: "{{ name }} n'a pas le droit {{ deed }}."
  may_house: de commander la maison
  may_timers: d'utiliser les minuteurs
  may_reads: de faire des relevés
  may_changes: de lancer des commandes qui modifient quelque chose
  may_delegate: de lancer des tâches ou des conseils
  may_manage: de modifier les réglages
