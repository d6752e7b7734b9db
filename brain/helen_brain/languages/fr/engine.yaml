expansion_rules:
  the_notes: (mes|nos|tes|les) notes
  question_word: quel[le][s]|quand|où|qui|pourquoi|comment|combien
  wants_more: pourquoi|plus|encore|explique|vraiment
  asks_when: quand
  looks_back: encore|déjà|répète|dit

responses:
  went_wrong: Quelque chose s'est mal passé, et je n'ai pas pu terminer.
  no_journal: Je ne peux pas écrire dans mon journal, alors j'ai arrêté. Le disque est peut-être plein.
  one_question: Une partie demande une question à part. Demande-la séparément.
  nothing_to_repeat: Je n'ai rien à répéter.
  unnamed_ringing: Un minuteur sonne.

  deaf: Je ne t'entends pas, car ma reconnaissance vocale n'est pas disponible. Lance helen check pour savoir pourquoi.
  unclear: Pardon, je n'ai pas compris.
  too_long: Cela a duré plus de {{ seconds }} secondes. Dis-le en plusieurs fois, s'il te plaît.

  no_model: "Je ne peux pas répondre : mon modèle de langage n'est pas disponible."
  no_answer: Mon modèle de langage n'a donné aucune réponse.
  stalled: "J'ai un problème : mon modèle de langage ne répond plus."
  backend_gone: Le backend {{ backend }} n'est plus configuré. Choisis un autre modèle pour ce siège.
  may_not_leave: >-
    Les notes et l'historique de {{ name }} ne doivent pas quitter cette maison, et le backend {{ backend }} est à
    l'extérieur, alors je n'ai rien envoyé. Choisis un backend local, ou autorise-le dans le fichier du personnage.
  no_action: Je n'ai rien changé dans la maison.
  no_figure: Je n'ai pas de mesure actuelle pour ce chiffre.
  no_deed: Je ne l'ai pas fait.
  no_record: Je n'en ai aucune trace.
  no_support: Je n'ai rien qui le confirme.

  index_failed: Je ne peux pas chercher dans les notes, car leur index a échoué. Lance helen check pour savoir pourquoi.
  folder: le dossier {{ name }}
  no_notes_yet: "Je n'ai pas encore de notes : {{ folders | listed('or') }} du corpus est vide."
  no_notes: Je n'ai pas de notes.
  more_of_note: "La note dit aussi : {{ words }}"
  all_of_note: La note n'en dit pas plus.
  no_sources: aucune, car la recherche dans les notes a échoué. {{ failure }}

  permission_ended: L'autorisation a expiré, alors je n'ai rien fait.
  access_revoked: L'accès de la personne qui l'a demandé a été révoqué, alors je n'ai rien fait.
  employee_removed: "{{ name }} ne fait plus partie des employés, alors je n'ai rien fait."
  some_revoked: Un accès a été révoqué. {{ ended }}
  that_cancels: "Cela annule ceci : {{ ended | listed }}."
  ended_timer: "{{ title }}"
  ended_job: la tâche {{ number }}
  ended_council: un conseil
