intents:
  figure:
    data:
      - sentences: "{number:value} {unit}"

lists:
  unit:
    values:
      - {in: prozent, out: percent}
      - {in: tb|terabyte, out: terabytes}
      - {in: gb|gigabyte, out: gigabytes}
      - {in: grad, out: degrees}

expansion_rules:
  advice: wenn|falls|sobald|sollte[st]|kann[st]|könnte[st]|halte
  machine: (<the>|dein[e|er|em]|ihr[e]) (server|nas|festplatte|platte|ssd|arbeitsspeicher|cpu|gpu)
  rule: typischerweise|normalerweise|meist|meistens|oft|in der regel|zum beispiel
  state: frei|belegt|voll|ausgelastet|übrig|verfügbar|gerade|aktuell|derzeit

signs: [machine, rule, state]
cases:
  in_general: [[rule_in_sentence]]
  live: [[state]]
  percent: &machine [[machine_in_sentence]]
  terabytes: *machine
  gigabytes: *machine
  degrees: *machine
