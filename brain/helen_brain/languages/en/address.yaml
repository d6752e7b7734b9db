expansion_rules:
  calling: hey|hi|hello|yo|excuse me|[good] (morning|afternoon|evening|night)|over to you|question for
  lead_in:
    - <calling>
    - okay|ok|oh|so|and|but|also|well|now|um|uh|sorry|right|all right|alright|actually|please|yes|no|yeah|wait|look
    - listen|anyway|thanks|thank you|cheers|quick|one|a
  remark: yes|yeah|no|ok|okay|thanks|thank|wait
  greeting: "[good] morning"
  hand_over: >-
    [let (me|us)|(can|could|may) (i|you)|i (want|need|would like) to]
    ((talk|speak|chat|switch|go back|hand over) (to|with)|back to|(get|give) me|put|is)
  after_hand_over: on|there|please|now|again|instead|for (a moment|a minute|a second)
  subject: about {text}

  # How a sentence said to someone begins. One about them goes on with "said", "is", "and" or a surname.
  auxiliary: is|are|was|were|do|does|did|can|could|will|would|should|have|has
  subject_pronoun: i|it|there|my|this|you
  said_to_them:
    - what|how|why|when|where|who|which|i|let us|(we|it|that|there) (is|are|have|will|would)
    - (<auxiliary>|am|shall) (<subject_pronoun>|we)
    - tell|give|help|show|remind|explain|describe|suggest|say|write|list|plan|make|turn|switch|set|start|stop|cancel
    - check (the|my|if|on)|run|open|close|lock|unlock|play|pause|add|go|repeat|any|yes|no|hello|hi|thanks|my|you
    - please|good morning|do me a|(a|[a] quick|another|one more) (question|thing)
  question_verb: <auxiliary> (the|a|an|that)
  said_of_them: is|was|has|had|said|says|and|told|thinks|wants
  # After these a name cannot be what the sentence is about, so it needs no comma.
  ends_a_sentence:
    - <calling>
    - thanks|thank you|please|again|yes|no|you think|about you|you there|joke|story|today|tomorrow|tonight|ahead
    - do it|time is it|stop
  someone_else: >-
    (my|our|his|her|their|your|a|an|the) [{word}] (friend|boss|colleague|neighbo[u]r|brother|sister|son|daughter|dad
    |father|mum|mom|mother|uncle|aunt|cousin|husband|wife|partner|mate|manager|doctor|dog|cat|guy|man|woman)
  introducing: <someone_else>|name is|called|named

responses:
  talk_about: Let's talk {{ subject }}
