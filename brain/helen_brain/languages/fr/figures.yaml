intents:
  figure:
    data:
      - sentences: "{number:value} {unit}"

lists:
  unit:
    values:
      - {in: "%", out: percent}
      - {in: "to|téraoctet[s]", out: terabytes}
      - {in: "go|gigaoctet[s]", out: gigabytes}
      - {in: "degré[s]", out: degrees}

expansion_rules:
  advice: si|quand|lorsque|devrait|devriez|peut|pouvez|gardez
  machine: (le|la|du|ton|ta|votre) (serveur|nas|disque|ssd|ram|mémoire vive|processeur|cpu|gpu|carte graphique)
  rule: généralement|en général|souvent|normalement|typiquement|par exemple
  state: libre[s]|plein[e]|utilisé[e][s]|occupé[e][s]|disponible[s]|reste|actuellement

signs: [machine, rule, state]
cases:
  in_general: [[rule_in_sentence]]
  live: [[state]]
  percent: &machine [[machine_in_sentence]]
  terabytes: *machine
  gigabytes: *machine
  degrees: *machine
