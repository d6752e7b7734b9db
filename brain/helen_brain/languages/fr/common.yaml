expansion_rules:
  interrogative: quel[le][s]|quand|où|qui|pourquoi|comment|combien
  the: le|la|les|mon|ma|mes|notre|nos
  negation: ne|pas|jamais|aucun|aucune|sans
  condition: si|quand|lorsque|dès que
  joint: et (puis|ensuite)|et|puis|ensuite
  pronoun: le|la|les|ça|cela
  every: tout|tous|toutes
