lists:
  near: {wildcard: true, most: 5, except: <negation>}

expansion_rules:
  claim:
    - (j'ai [bien|déjà] <worked>|je (vais|viens) [de] [d']<work>|(je|j')[ ]<works>) [{near}] <thing>
    - <thing> [{near}] ((a|ont) [bien] été|(est|sont) (maintenant|désormais)) <worked>
    - "{start} [voilà|c'est fait|ok] [le|la|les] <thing> [{near}] (est|sont) <worked> {end}"
    - j'ai ajouté [{near}] (liste|calendrier)
    - "{start} c'est fait {end}"
  deed:
    - j'ai [bien|déjà] <done> [{near}] <errand>
    - "{start} [voilà|ok] [le|la|ton|ta|votre] <errand> [est|a été] <done> [(pour|à) {near}] {end}"
  errand: minuteur|réveil|rappel|message|e mail|annonce|rendez vous|note[s]
  done: (réglé|lancé|envoyé|enregistré|programmé|créé|mis)[e]
  stem: allum|ferm|verrouill|déverrouill|régl|baiss|mont|augment|activ|désactiv|arrêt|lanc|coup
  work: <stem>er|éteindre|ouvrir|mettre
  works: <stem>e|éteins|ouvre|mets
  worked: (<stem>é|éteint|ouvert|mis)[e][s]
  thing:
    - (lumière|lampe|ventilateur|prise|volet|store|fenêtre|porte|serrure)[s]|rideau[x]|portail|garage|chauffage
    - thermostat|température|climatisation|télé|télévision|musique|volume|[l'](éclairage|aspirateur|alarme)
