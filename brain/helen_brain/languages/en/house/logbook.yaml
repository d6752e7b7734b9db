# When a thing last came to be in some state, and who did it.
intents:
  Past:
    data:
      - sentences:
          - <who> [last] {deed:state} {text:thing} [last]
          - <who> [last] (turned|switched|put|left) ({switched:state} {text:thing}|{text:thing} {switched:state})
          - <when> (was|were) {text:thing} [last] ({deed:state}|(turned|switched) [last] {switched:state}) [last]
          - <when> did {text:thing} [last] {event:state} [last]
          - when was the last time [that] {text:thing} [was|were] ({deed:state}|(turned|switched) {switched:state})
          - (how long|since when) (has|have) {text:thing} been {lasting:state} [for]

expansion_rules:
  who: (who|what) [has]
  when: when|what time

lists:
  switched: {values: [{in: "on", out: "on"}, {in: "off", out: "off"}]}
  deed:
    values:
      - {in: opened, out: open}
      - {in: closed|shut, out: closed}
      - {in: locked, out: locked}
      - {in: unlocked, out: unlocked}
  event:
    values:
      - {in: open, out: open}
      - {in: close|shut, out: closed}
      - {in: (turn|switch|come|go) on, out: "on"}
      - {in: (turn|switch) off, out: "off"}
      - {in: (get|come|arrive) (home|back)|arrive, out: home}
      - {in: "leave [home|the house]|go out", out: away}
  lasting: {values: [open, closed, locked, unlocked, "on", "off", home, away]}

responses:
  is_it: is {{ thing }} {{ state }}
  became: >-
    {{ name | capital }} last changed to {{ state }} {{ when }}{% if program %}, by {{ program }}.
    {% elif by_an_account %}, by a command sent through Home Assistant.{% else %}. Home Assistant does not record who did it.{% endif %}
  program: the {{ kind }} {{ name }}
  never: Home Assistant's logbook has no change of {{ name }} to {{ state }} in the last {{ days }} days.
