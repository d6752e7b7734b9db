# How a sentence is taken apart, to be compared with a fact. Every word that is not here must match.
lists:
  verdict:
    values:
      - {in: yes|yeah|yep, out: yes}
      - {in: no|nope, out: no}
  same:
    values:
      - {in: were, out: was}
      - {in: have, out: has}
      - {in: i|we, out: you}
      - {in: "gigabyte[s]", out: gb}
      - {in: "terabyte[s]", out: tb}
      - {in: "megabyte[s]", out: mb}
      - {in: shut, out: closed}

expansion_rules:
  verb: is|are|am|was|were|has|have|had|will
  filler: the|an|my|your|our|is|are|am|also|currently|right now|at the moment
  conjunction: and|but|while|whereas
  denial: not
  preface:
    - according to (the|my|your|our) (note|reading)[s]
    - (the|my|your|our) (note|reading)[s] (say|show)[s] [that]
  quotation: (your|the) note[s] [on {text}] [also] say[s]
  qualifier:
    - or|except|between|until|before|after|only|maybe|perhaps|probably|might|may|should|would|could|suppose
    - said|says|think[s]|thought|claim[s|ed]|hope[s|d]|that|which|who
