# Each is matched without its day.
intents:
  Greeting:
    data:
      - sentences: "[good|top of the] morning [to you|everyone|all]"
  Briefing:
    data:
      - sentences:
          - (what|how) (is|does|will) [<my_day>] <look> [for (me|us)]
          - (what|how) is ((my|our) day [like]|<my_day> (like|going to be [like]))
          - "[tell me] (what|how) <my_day> (looks [like]|is like|holds)"
          - what (does|will) <my_day> (hold|have in store) [for (me|us)]
          - what (kind|sort) of [a] day (do|have) <we> (have|got) [ahead]
          - (brief|fill|catch) (me|us) [in|up] [(on|about|for) [<my_day>]]
          - (run|take|walk|talk) (me|us) through [<my_day>]
          - (tell (me|us) about|go (over|through)|run through|summari(s|z)e|sum up|start) <my_day>
          - "[<give>] [<the>|a] (daily|morning|days) <brief>"
          - "[<give>] [<the>|a] (briefing|<brief> (of|for|on) <my_day>)"
      - sentences:
          - what have <we> got
          - what is (on|happening|coming up|in store|the plan|ahead) [for (me|us)]
          - "[is there] anything <we> (need to|should) know [about]|what (do <we> need to|should <we>) know [about]"
          - "[<give>] [<the>|a] (rundown|run down|overview) [of|for]"
        slots: {needs_a_day: true}

expansion_rules:
  keyword: morning|day|days|daily|brief|briefing|today|tomorrow|<look>|on|happening|coming|store|plan|ahead|know|through|rundown|down|overview|fill|got
  we: i|we
  my_day: (my|our|the) day [ahead]|the rest of (my|our|the) day
  look: (look|looking) [like]|shaping up
  brief: brief|briefing|summary|rundown|run down|overview|update|report
  give: (give|get|read|tell) [me|us]|play|start|what is|i (want|need|would like)|(can|could) <we> (have|get)|time for
  about_a_day: day|days|daily|morning|brief|briefing

# What the other skills are asked, in this order.
questions:
  - what is on my calendar {day}
  - what is the weather {day}

responses:
  greeting: "{{ 'Good morning' if hour < 12 else 'Hello' }}. It's {{ date }}."
  nothing: I can see no calendar or forecast, and no reminder or alarm for {{ day }}.
