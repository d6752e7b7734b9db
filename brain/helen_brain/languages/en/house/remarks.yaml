# What people say round an order. A reason is known to change nothing in it. Any other remark makes it an offer.
expansion_rules:
  reason_before:
    - (its|(it|this|that|the room) is) [getting] [way|far|a bit] [too|so|very|really] <discomfort> [in here]
    - i can not (see|hear|sleep|read) [it|you|anything|a thing]
    - (i am|we are) (going (to (bed|sleep)|out)|leaving|home|back|done|cold|hot|tired|sleepy)
    - i have a (headache|migraine)
    - good[ ](night|morning|evening)|night[y] night|[it is] time (to sleep|for bed)
  reason_goes_on: with|without|under|because|if|when|<the>
  discomfort: dark|bright|loud|quiet|cold|hot|late|bedtime
  reason_after:
    - so (that|i|we)|because|(as|since) (i|it|we)
    - i am (going|leaving|trying|reading|sleepy|tired)|(its|it is|they are) too|i can not (see|hear|read|find)
    - i (want|need) to (sleep|read|watch)|to (watch|help|save|read)
    - for [a|the] (<pastime>|movie[s]|film|dinner|party|nap|sleep|bed|night)|then{end}

  # A whole statement by the speaker. "The kids turn on the lights" has none before its verb.
  remark_before:
    - (its|(it|that|there) is) {text}
    - <we> (am|are|have|had|got|just|feel|want|need|would like|left|do not|can not|hate|keep|dropped|lost|spilled) {text}
    - (it|this|these|<the>|there|nobody|no one) [{text}] ((is|are|has|have|look[s]) {text}|hurt[s]|ache[s])
    - "[{word}] time [{text}]|too {text}|not so {text}|good {word}|wake up|{word} {text} so"
  remark_after:
    - "[as|since|cause|and] (<we>|its|it is|they are) {text}"
    - "[as|since|cause|now] (<the> {word} [{word}]|(every|no|some)(one|body)) (is|are|has|have|hurt[s]|love[s]|like[s]) {text}"
    - for [a|an|<the>|some] [{word}] (<pastime>|movie[s]|film|dinner|party|evening|night|time|while)
    - temporarily|briefly|inside|indoors|already|good[ ](night|bye)
    - (and let (the|us)|while) {text}
    - to (read|sleep|relax|study|work|cook|focus|create|make|set|get|see|let|find) [{text}]
  pastime: reading|working|studying|cooking|sleeping|relaxing|watching|eating|dancing
  # With one of these in it, a remark may be about an order, and not beside one.
  not_a_remark:
    - never|(will|did) not|<condition>|until|while|after|before|how|why|what|who|should|did|does
    - say|said|says|tell|told|asked|wait|next|later|tomorrow|tonight|remind|he|she|they|write|away|song|called
  unfinished: <we>|you|to|will|would|can|could|always|<the>|a|of|no|not|think|and|is|are|with|want|need|like|have|had
  # An order with no verb may follow these: "I just got home, lights on".
  arrival: home|back|bed|time|night
  wish: <i_want>|let|you can
  in_a_room: in <the> {room}
  second_thought:
    - if|when|unless|after|before|until|at|later|tomorrow[s]|tonight|but|and|actually|arrive|enter
    - turn|switch|dim|brighten|raise|lower|increase|decrease|put|change|set|open|close|lock|{number}|{duration}
  taken_back: mean|meant|joking|kidding|said|says|not|no|in <the>

  # How a request for the house begins, after an "and" or a pause. Any verb of a command does too.
  opens_a_clause: add|remove|send|tell|read|say|call|write|what|is|are|how
  some_verb: "{word} (<the>|a|an|some|me|us|it|them) {word}|(order|buy|book|text|email|message|phone|ring|remind|feed) {word}"
  opens_no_clause: up|next|light|power|vacuum
  a_question_beside: what|how|tell
  for_a_while: ((turn|switch|put) (on {text}|{text} on)|play {text}) for {duration}
  slip: no|sorry|wait|actually|i mean[t]|make (it|that)
  corrected_figure: "{text:order} {number:first} [{unit:first_unit}] <slip> [<slip>] [to] {number:meant} [{unit}]"

lists:
  unit: {values: [degrees, percent]}
