# Rules and lists that every English file may use.
expansion_rules:
  the: the|my|our
  negation: not|never|no|neither|nor|without
  condition: if|unless|whether|when|whenever|once|as long as|as soon as|provided
  joint: and (then|also|after that)|and|then|after that
  someone: i|you|we|he|she|they|someone|somebody|anyone|anybody
  interrogative: what|when|where|who|whose|which|why|how
  about_deeds:
    - "[why|when|where|how] (did|have|has|had|should|must) [not] <someone>"
    - (how|why|when|where) (do|does|can|could|would|will) <someone>|how to|what (if|happens|would happen)
    - who (has|had|did|turned|switched|set|opened|closed|locked|left)|(if|whether) <someone>
  pronoun: (that|this) one|it|them|that|this|those|these
  every: each and every|every single|everything|every|each|all|both
  called: called|named|labelled|labeled|titled
