expansion_rules:
  withdrawal: "[nein] (nein|nichts|keiner|keine|keinen|keins|vergiss es|egal|abbrechen|lass es)"
  position: "[<the>] {named_place:place}|nummer {integer:place}"
  all_of_them: alle|beide

lists:
  named_place:
    values:
      - {in: erste|ersten|erster, out: 1}
      - {in: zweite|zweiten|zweiter, out: 2}
      - {in: dritte|dritten|dritter, out: 3}
      - {in: letzte|letzten|letzter, out: -1}
