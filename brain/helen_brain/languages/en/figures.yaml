# The figures in a model's sentence, and the signs that one is about the owner's machines.
intents:
  figure:
    data:
      - sentences:
          - "{number:value} {unit} [<sense_after>]"
          - "{amount:value} {unit} [<sense_after>]"
      - sentences: "{share:value} (<sense_after>|empty|of (the|your|its))"
        slots: {unit: percent}
      - sentences: "{duration:value}"
        slots: {unit: seconds}
      # With no unit, only a load or a count is a reading. Ports, versions and list numbers are not.
      - sentences:
          - (load|temperature|temp|usage) [{few}] (is|are|of|at|around|about) {number:value} [{unit}]
          - load [{word}] {number:value} [{unit}]
          - "{number:value} ([failed|running] service[s]|container[s]|core[s]|cpu[s]|gpu[s])"
        slots: {unit: count}

lists:
  few: {wildcard: true, most: 5}
  of_what: {wildcard: true, most: 3}
  unit:
    values:
      - {in: percent, out: percent}
      - {in: "tb|tib|t|(tera|tebi)byte[s]", out: terabytes}
      - {in: "gb|gib|g|gig[s]|(giga|gibi)byte[s]", out: gigabytes}
      - {in: "mb|mib|meg[s]|(mega|mebi)byte[s]", out: megabytes}
      - {in: "degree[s]|celsius|c", out: degrees}
      - {in: "year[s]", out: years}
      - {in: "month[s]", out: months}
  amount:
    values:
      - {in: half a, out: 0.5}
      - {in: a|an, out: 1}
  share:
    values:
      - {in: a quarter|1/4, out: 25}
      - {in: a third|1/3, out: 33}
      - {in: half|1/2, out: 50}
      - {in: 2/3, out: 67}
      - {in: 3/4, out: 75}
  sense:
    values:
      - {in: free|left|available|remaining, out: free}
      - {in: used|full|in use, out: used}
  topic:
    values:
      - {in: "(disk|disc|drive|ssd|partition|file system|filesystem)[s]|storage|pool|space", out: disk}
      - {in: memory|ram|vram|swap, out: memory}
      - {in: "load|cpu[s]|processor[s]|cores", out: load}
      - {in: <uptime>, out: uptime}
      - {in: "gpu[s]|graphics card[s]", out: gpu}
      - {in: "(service|container|daemon)[s]", out: services}
  reporting:
    values: [see|tell|confirm|report|say|note|in mind]

expansion_rules:
  sense_after: "[of {of_what}] [is|are] {sense}"
  new_clause: but|so|which|while|though|because|since
  advice:
    - (if|when|whenever|once|unless|until|should|can|could|would|anything (above|over|below|under)) [{reporting}]
    - (keep|aim|try|consider|leave|set|add|buy|upgrade|allocate) [{reporting}]

  machine:
    - (server|machine|cpu|gpu|disk|ssd)[s]|nas|host|rack|lab|({start}|the|your|our) system|ram|vram|processor
    - uptime|up time|load average|graphics card
  other_machine: (washing|coffee) machine[s]|lab (result|test)[s]
  other_thing: battery|batteries|tank|glass|moon|train|bus|flight|hotel|stadium|phone|oven|brain
  product: "{start} the [{word}] (rtx|gtx|geforce|radeon|raspberry pi|a100|h100|h200|l40)"
  training: training|lift[s|ed|ing]|squat|weight[s]|reps|sets|mental|working memory|by {number}
  state:
    - free|left|available|remaining|used|using|in use|usage|utilisation|utilization|full|busy|idle|load|uptime|up time
    - been|up for|temperature|temp|running|failed|down|at|currently|now
  uptime: uptime|up time|been (up|running|online|on)|(up|running) for|[re]boot[ed]
  the_load: (the|current|{start}) load|failed
  owners: your|our|my|(you|we) (have|are)|currently|right now|i see
  definite: the|your|our|my|you|we|it
  it_is_up: "{start} it [{text}] up"
  no_subject: "{start} (it|that|there|you|we|about|around|only|usage|{number}|half|a (third|quarter))"
  one_thing: "{start} (the|it|there)"
  any_thing: "{start} (a|an|most|many|some|modern|each|every|the first)"
  a_check: "{start} {word} ([quick] (check|look|reading|total)|of)"
  rule:
    - typical[ly]|usually|generally|often|normally|commonly|on average|for (example|instance)|by default|equal[s]
    - rule of thumb|rated|recommend[s|ed|ation]|means|(require|need|reserve)[s] [{word}] [{word}] {number}
  past: was|were|had|hit|reached|last (week|month|year)|according to|note[s] say[s]

# The rules that are looked for in each clause. NAME_in_sentence says that one is anywhere in the sentence.
signs: [machine, other_machine, other_thing, product, training, state, uptime, the_load, owners, definite, it_is_up,
  no_subject, one_thing, any_thing, a_check, rule, past]

# A case holds if one of its rows does: each sign of the row is there, and none that has a "-".
cases:
  about_something_else:
    - [product, -state, -owners]
    - [other_thing, -machine]
  in_general:
    - [rule]
    - [rule_in_sentence, -owners_in_sentence, -one_thing]
    - [any_thing_in_sentence, -a_check_in_sentence, -owners_in_sentence, -one_thing]
  live:
    - [state, -past_in_sentence]

  # By its unit, when a figure is about the lab. It has the sign `sense` if it is free or used, and perhaps `topic`.
  terabytes: &size
    - [sense]
    - [definite, machine_in_sentence]
    - [definite, topic]
    - [state, topic]
    - [state, owners]
  gigabytes: *size
  megabytes: *size
  percent:
    - [machine_in_sentence, -other_machine]
    - [topic, state, -training]
    - [sense, no_subject]
  seconds: &time
    - [uptime, machine_in_sentence, -other_machine]
    - [uptime, it_is_up]
  months: *time
  years: *time
  degrees:
    - [machine_in_sentence, -other_machine]
  count:
    - [machine_in_sentence, -other_machine]
    - [the_load]
