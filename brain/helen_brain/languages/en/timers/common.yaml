expansion_rules:
  # Saying that it must be done asks for it.
  must:
    - (i|we|you) [really|just|also] (must|should)
    - "[i|we|you] [really|just|also] (need|want|would (like|love)|have [got]|got|am going) [you] to"
    - (can|could|may) (i|we)|((help|assist) me|provide assistance) [by|with]|[it is] time to|(do not forget|remember|be sure) to|no
  timer: countdown timer|timer|countdown|(count|counting) down
  alarm: (wakeup|wake up) (alarm|call)|alarm clock|alarm
  # A sentence that ends on one of these goes on.
  unfinished: for|of|to|at|in|and|by|from|about|a|an|the|my|every|<called>
  and: and
  # An alarm of this kind is the house's.
  security: house|home|burglar|intruder|security|smoke|fire|car|door|garage|monoxide
  # A name is a few words about a thing. One of these shows that the sentence is about something else.
  never_in_a_name:
    - i|you|we|it|is|are|was|were|be|am|do|does|did|have|has|had|can|could|should|would|will|<negation>
    - how|what|why|who|where|when|which|that|this|if|or|but|so|then|about|on|off|at|by|from|to|for|a|an|minus
    - every|all|any|some|best|good|another|new|mean[s]|works|status|left|remaining|timer[s]|alarm[s]|reminder[s]
    - set|start|cancel|stop|pause|resume|delete|remove|check|show|list|snooze|extend|change|skip|restart|reset
    - explain|describe|define|buy|order
  only_inside_a_name: and|of|in|with|<the>

lists:
  noun:
    values:
      - {in: <timer>, out: timer}
      - {in: <alarm>, out: alarm}
  nouns:
    values:
      - {in: timers|countdowns, out: timer}
      - {in: "[wakeup|wake up] alarms", out: alarm}
