# An order that hangs on how things stand now.
expansion_rules:
  if: "[only|but only] if|{unless}"
  then: then
  # How a condition is worded. "If it gets cold" is about a time to come.
  stated: "{thing} (is|are|reads) {text}"
  denied: "{thing} (is|are) not {text}"
  nobody: "(nobody|no one) is {text}"

lists:
  unless: {values: [unless]}
  thing: {wildcard: true}

responses:
  is: is {{ rest }}
  is_anyone: is anyone {{ rest }}
  unmet: "{{ fact }} So I changed nothing."
  unknown: "{{ fact }} I can't tell from that, so I changed nothing."
  repeats: I can only repeat a house command at a time of day, such as "at 11 every night", so I changed nothing.
  and_then: "{{ when }}, and then every {{ 'day' if days | length == 7 else days | listed }}"
  no_standing_yes: "{{ name | capital }} needs a yes each time, so I won't repeat that."
  unread: I can't tell what to check for that, so I changed nothing.
