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
  repeats: I can't repeat a house command, so I changed nothing. Ask me for one day, or write an automation in Home Assistant.
  unread: I can't tell what to check for that, so I changed nothing.
