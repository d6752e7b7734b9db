responses:
  deed: Consulter l'historique
  lapsed: Ma proposition n'est plus valable. Redemande si tu la veux.
  nothing_recent: Je n'ai rien fait récemment dans cette conversation.
  no_record: Je n'en ai pas de trace dans cette conversation, et je ne sais que ce que j'ai fait moi-même.
  no_deeds: Je n'ai pas de trace d'une action à ce moment-là dans cette conversation.
  nothing_said: Je n'en ai pas de trace dans cette conversation.
  before_that: avant cela
  just_now: à l'instant
  quoted: '« {{ words }}{{ "…" if is_cut }} »'
  request: "{{ when|capital }}, tu as dit {{ words }}."
  told: "{{ when|capital }}, tu m'as dit {{ words }}."
  several: "{{ told|join(' ') }}{% if more %} Il y en a eu {{ more }} de plus avant.{% endif %}"
  own_result: "{{ 'Oui.' if yes else 'Non.' if no }}"
  own_deed: "{{ 'Oui.' if yes else 'Non.' if no }}"
  own_last_deed: "{{ 'Rien.' if no }}"
  own_reason: >-
    {% if yes %}Parce que tu l'as demandé.{% elif verdict == "answered" %}Je ne peux pas te dire pourquoi.{% endif %}
  own_certainty: Je ne peux me fier qu'à mon journal.
  came_done: "Je l'ai fait. {{ result }}"
  came_partly_done: "Je n'en ai fait qu'une partie. {{ result }}"
  came_begun: "Je l'ai lancé, mais je n'en vois pas la fin d'ici. {{ result }}"
  came_under_way: C'est toujours en cours.
  came_unknown: J'ai été interrompue, donc je ne sais pas comment cela s'est terminé.
  came_failed: "Cela a échoué. {{ result }}"
  came_failed_later: "Je l'ai envoyé, mais cela a ensuite échoué. {{ result }}"
  came_refused: "Cela a été refusé, donc je n'ai rien fait. {{ result }}"
  came_unconfirmed: J'ai demandé et je n'ai pas eu de oui, donc cela n'a pas été fait.
  came_declined: J'ai demandé et tu as dit non, donc cela n'a pas été fait.
  came_unsupported: Je ne peux pas faire cela, donc je n'ai rien fait.
  came_cancelled: Cela a été annulé avant que je fasse quoi que ce soit.
  came_answered: "Je n'ai rien changé{% if result %}, et j'ai répondu : {{ result }}{% else %}.{% endif %}"
  came_talk: Ce n'était qu'une discussion, donc je n'ai rien fait.

questions: [own_result, own_last_deed, own_reason, said_before]

intents:
  doubt:
    data:
      - sentences: pourquoi [pas|ça]
        slots: {asks: own_reason}
      - sentences: (tu es|es tu|t'es) sûr[e]|vraiment
        slots: {asks: own_certainty}
  own_result:
    data:
      - sentences: "[est ce que] ((ça|cela) a (marché|fonctionné|réussi)|tu l'as fait)|l'as tu fait"
  own_last_deed:
    data:
      - sentences: qu'est ce que tu (as fait|viens de faire)|qu'as tu fait|tu as fait quoi
  own_reason:
    data:
      - sentences: pourquoi ((tu as|as tu) fait (ça|cela)|(ça|cela) n'a pas (marché|fonctionné))
  said_before:
    data:
      - sentences: qu'est ce que (je viens de (demander|dire)|(j'ai|je t'ai) (demandé|dit))|quelle était ma dernière question

ending: (?<=\w{3})(er|ee|e)$

lists:
  part_of_day:
    values:
      - {in: hier, out: [-24, 0]}
      - {in: "aujourd'hui", out: [0, 24]}
