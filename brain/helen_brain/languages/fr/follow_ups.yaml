expansion_rules:
  withdrawal: "[non] (non|rien|aucun|aucune|laisse tomber|annule|oublie [ça])"
  position: "[<the>] {named_place:place}|numéro {integer:place}"
  all_of_them: tous|toutes|les deux

lists:
  named_place:
    values:
      - {in: premier|première, out: 1}
      - {in: deuxième|second|seconde, out: 2}
      - {in: troisième, out: 3}
      - {in: dernier|dernière, out: -1}
