# Of alternatives that fit, the first wins.
expansion_rules:
  padding: yeah|yes|no|okay|ok|alright|all right|right|oh|sorry|please|just|now|thanks|thank you|um|uh|wait|hey
  that: that|it|this|yourself|what you [just] said|the last (thing|part|bit|answer) [you said]
  stop:
    - stop [it|that|talking|ringing]
    - cancel|never mind|nevermind|forget it|be quiet|quiet|shut up|hush|enough|that is (enough|all)|that will do
    - silence|hold on|hang on|wait
  repeat:
    - "[(can|could|would) you [please]] ((say|repeat) <that> (again|once more|one more time)|repeat [<that>])"
    - sorry what|say again|come again|pardon [me]|what did you [just] say|what was that [again]|one more time
    - i did not (hear|catch|get) (that|you|what you said)
  go_on: go on|carry on|continue|keep going|tell me more|read [me] the rest|more
  more: more

  # Each with its letters single.
  noise: m|h|hm|mh|mhm|hmh|hmhm|mhmh|uh|um|er|erm|ah|oh
  hesitation: m|h|hm|mh|mhm|hmh|hmhm|mhmh|uh|um|er|erm|ah|huh|ahem|ugh
  attention:
    - uh huh|uhhuh|hum|oh|aha|ha|yeah|yea|yay|yah|ya|yep|yup|yes|okay|ok|right|alright|all right|sure|i see|got it
    - wow|cool|nice|good|great|interesting|cough|coughs|coughing
    - <hesitation>

  never_last: a|an|the|my|your|our|and|or|but|um|uh|(can|could|may) (i|you) [get|have]
  # A last "for" or "to" is often written as a number.
  seldom_last:
    - some|because|if|with|of|for|to|at|in|about|than|is|are|please make|i|i would|i am|can|could|would
    - get|have|want|like|me|turn|set|switch|four|two

  qualifying:
    - no|not|wait|actually|sorry|but|except|only|just|if|when|unless|after|before|until|in|at|for|then|also
    - and (then|also|turn|switch|set|open|close|lock|unlock|the)|do not|i mean
  taking_back: never mind|nevermind|cancel|scratch that|forget|instead|no wait|kidding|joking
