expansion_rules:
  qualifier: <negation>|<condition>|außer|nur|heute|morgen|später|bis|vor|nach

responses:
  did_you_mean: "Meintest du: {{ words }}?"
