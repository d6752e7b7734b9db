expansion_rules:
  calling: hé|hey|salut|bonjour|bonsoir|excuse moi|dis
  lead_in: <calling>|ok|okay|oh|alors|et|mais|bon|oui|non|merci|euh|pardon
  remark: oui|non|ok|okay|merci
  hand_over: passe moi|je (veux|voudrais) parler à
  after_hand_over: s'il (te|vous) plaît|maintenant
  said_to_them:
    - quel|quelle|comment|pourquoi|quand|où|qui|combien|je|tu|qu'est ce|est ce|peux tu
    - dis|raconte|explique|donne|aide|allume|éteins|mets|règle|lance|ouvre|ferme|joue|arrête
  said_of_them: est|était|a|avait|dit|et|pense
  ends_a_sentence: <calling>|merci|oui|non|stop
