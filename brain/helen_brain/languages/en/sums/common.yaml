expansion_rules:
  what_is: (what|how much) (is|are|was|would be|will be|does|do|would|will|makes|equals)|whats|what
  # What may stand before any question of this skill's.
  lead_in:
    - "[(i|we)] (need|want|would like) to know|help me [to] (understand|with)|remind me|tell [me]|quick|ai|computer"
