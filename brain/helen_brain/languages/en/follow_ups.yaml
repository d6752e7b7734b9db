expansion_rules:
  second_thought: no|nope|oops|sorry|actually|wait|hang on|never mind|scratch that
  correcting: <second_thought>|i (mean|meant|said)|instead
  changing: (make|change|set|move) <pronoun> [to]
  the_same: "[do] [the] same [thing] [for|with|to]|do that (for|with|to)"
  adding: and|also|now|then|plus|too|as well|same|that (for|with|to)
  wondering: (how|what) about
  lead_in: <correcting>|<changing>|<wondering>|<the_same>|plus|try
  fragment: in|on|at|for|from|to|with|without|by|until|since|only|not|the|the other
  anaphor: it|its|he|him|his|she|her|they|them|their|those|these|(that|this|there|one) {end}
  tail: too|as well|also|instead|then

  afterwards: "[and] after that"
  withdrawal:
    - "[no] (no|nope|nothing|never mind|nevermind|forget [about] (it|that)|cancel [it|that]|stop|do not [bother])"
    - "[no] (neither|none) [of (them|those)|one]"
    - "[no] leave (it|them) [alone]"
    - "[it] does not matter"
  # Each of these takes back what was just asked for, and several may be said in a row.
  taking_back:
    - (never mind|nevermind|cancel|scratch|scrap|strike|forget [about]|ignore|disregard|undo|belay|abort) <the_last>
    - never mind|nevermind|cancel|abort|undo|i (take|took) (that|it) back|i [have] changed my mind|[i was] [just|only] (kidding|joking)
    - do not (bother|worry [about (it|that)]|do (it|that))|i did not mean (it|that|to)|no need|[it] does not matter
    - (i|we) do not (need|want) (it|that) [any[ ]more|after all]
  the_last: (that|[<the>|that] last) (one|thing|request|command|order)|what i [just] (said|asked [for])|that|it
  hesitating: stop|no|nope|oops|whoops|sorry|actually|wait|hang on|hold on|oh|on 2nd thought[s]|on second thought[s]|you know what|just|please|thanks
  own_request: <taking_back>|<hesitating>|delete|remove|stop|get rid|do not|i
  undo:
    - (undo|revert|reverse) [that|it|this|the last (one|change|command)]
    - (put|change|set|switch|turn) (it|that|them) back [[to] (how|as|the way) (it was|they were)]

  position:
    - "[the] ({ordinal:place}|{named_place:place}) [one]"
    - number {integer:place}
  all_of_them: "[<pronoun>] (all|both|each) [of (them|those|these)]|everything|every one"

lists:
  named_place:
    values:
      - {in: former, out: 1}
      - {in: last|latter, out: -1}
