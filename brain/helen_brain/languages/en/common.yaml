# Rules and lists that every English file may use.
expansion_rules:
  the: the|my|our
  negation: not|never|no|neither|nor|without
  condition: if|unless|whether|when|whenever|once|as long as|as soon as|provided
  joint: and (then|also|after that)|and|then|after that
  pronoun: (that|this) one|it|them|that|this|those|these
  every: each and every|every single|everything|every|each|all|both
  called: called|named|labelled|labeled|titled
