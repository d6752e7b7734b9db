# "Tell me when the washing machine is done". After "if", a state such as "is open" asks about now.
intents:
  Watch:
    data:
      - sentences:
          - <tell> (when|once|as soon as|the (moment|minute)) {text:event}
          - (when|once|as soon as) {text:event} [(can|could|will) you] <tell>
      - sentences:
          - <tell> (if|in case) {text:event}
          - if {text:event} [(can|could|will) you] <tell>
        slots: {needs_a_change: true}
  # `states` are said of the thing in turn, and the first that does not hold yet is waited for.
  Event:
    data:
      - sentences: "{text:thing} (finishes|ends|completes|(has|have) (finished|ended|completed)) <aside>"
        slots: {outcome: finished, is_a_change: true}
      - sentences: "{text:thing} [is|are] (done|finished|ready|complete) <aside>"
        slots: {outcome: finished}
      - sentences: "{text:thing} (fails|breaks|goes wrong|(has|have) failed) <aside>"
        slots: {outcome: failed, is_a_change: true}
      - sentences: "{text:thing} (goes|gets|rises|climbs|go|get) (above|over|past) {text:figure}"
        slots: {states: [above], is_a_change: true}
      - sentences: "{text:thing} (goes|gets|drops|falls|dips|go|get|drop) (below|under) {text:figure}"
        slots: {states: [below], is_a_change: true}
      - sentences: "{text:thing} (reaches|hits|gets to) {text:figure}"
        slots: {states: [at least, at most], is_a_change: true}
      - sentences: "{text:thing} (is|are) {text:state}"
      - sentences: "{text:thing} {change:states} <aside>"
        slots: {is_a_change: true}

expansion_rules:
  tell: (tell|alert|notify|warn|ping) (me|us)|let (me|us) know|give (me|us) a shout
  aside: "[today|tonight|overnight|again]"

lists:
  change:
    values:
      - {in: "open[s]|gets opened", out: [open]}
      - {in: "close[s]|shut[s]|gets closed", out: [closed]}
      - {in: "lock[s]|gets locked", out: [locked]}
      - {in: "unlock[s]|gets unlocked", out: [unlocked]}
      - {in: "(turn[s]|switch[es]|come[s]|go[es]) on", out: ["on"]}
      - {in: "(turn[s]|switch[es]) off", out: ["off"]}
      - {in: "(gets|comes|arrives) (home|back)|arrives", out: [home]}
      - {in: "leaves [home|the house]|goes out", out: [not home]}
  # The states in which a thing has come to its end, well or badly.
  finished: {values: [finished|finish|complete|completed|done|ended|end|idle|off|stopped|standby|docked|success|succeeded]}

responses:
  is: "{{ thing }} is {{ state }} {{ figure }}"
  is_it: is {{ thing }} {{ "ok" if outcome == "failed" else "finished" }}
  label: "{{ 'if' if needs_a_change else 'when' }} {{ event }}"
  of_a_lock: when {{ name }} is {{ state }}
  already: "{{ fact }} That is so already, so I'm not watching for it."
  came: "You asked me to tell you {{ label }}. {{ fact }}"
