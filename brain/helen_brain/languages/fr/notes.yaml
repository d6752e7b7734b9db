# The models know only English, so a sentence answers only if it holds every word of the question but these.
framing: >-
  qui que quoi quand où comment pourquoi combien quel quelle quels quelles qu'est c'est ce est sont était suis ai as a
  avons ont faut dois doit trouve s'appelle se le la les un une des du de mon ma mes notre nos je j'ai nous on il elle t
  à au aux en dans sur pour avec et déjà dis moi selon note dernière dernier fois
endings: [s, x, e, es, er, ee, ees, ent]

expansion_rules:
  general: (qu'est ce qu'un|qu'est ce qu'une|c'est quoi (un|une)|comment fonctionne|que veut dire|que signifie)
  latest: dernière fois

responses:
  quote: >-
    Ta note {{ title }} dit{% if heading %}, sous {{ heading }}{% endif %} :
    {{ words }}{% if is_cut %} La note en dit plus.{% endif %}
  closest: "Je ne le trouve pas avec certitude. Le plus proche est dans ta note {{ title }} : {{ words }}"
