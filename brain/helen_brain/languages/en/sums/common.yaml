expansion_rules:
  we: i|we
  what_is: (what|how much) (is|are|was|would be|will be|does|do|would|will|makes|equals)|whats|what
  # What may stand before any question of this skill's.
  lead_in:
    - (i|we) (need|want|would like) [to know|help with]|i am not sure|help me [understand|with]|understand
    - (remind|teach) me|tell [me]|calculate|quick|ai|computer
