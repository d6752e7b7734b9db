expansion_rules:
  qualifier: <negation>|<condition>|sauf|seulement|demain|soir|tard|avant|après

responses:
  did_you_mean: "Voulez-vous dire : {{ words }} ?"
