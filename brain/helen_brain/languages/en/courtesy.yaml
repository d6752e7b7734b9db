# Words that make a request polite and change nothing in it. Of alternatives that fit, the first wins, so the longer
# of two that begin alike comes first.
expansion_rules:
  can_you: (can|could|would|will|might) (you|we)
  softly: please|possibly|perhaps|maybe|kindly|just|quickly
  # People who are used to another assistant keep saying its name.
  assistant: alexa|google|siri|cortana|jarvis|nabu|olly|assistant
  greeting: good (morning|afternoon|evening)|morning|evening
  in_your_own_time:
    - (when|whenever|if) you (get|have [got]) (a (moment|chance|minute|second|sec)|the chance|[the] time)
    - (when|whenever) you (are ready|are free|can)
    - while you are at it
  if_you_would:
    - if you (do|would) not mind
    - if you (would|could) be so (kind|good)
    - if you (can|could|would|will|please)
    - if (it is not|that is not) too much (trouble|to ask)
    - if (it|that) is (okay|ok|all right|alright|possible) [with you]
    - if possible
  thanks: (thank you|thanks) [(very|so) much|a lot|in advance]|many thanks

  opening:
    - (hey|hi|hello|ok|okay) <assistant>
    - (hey|hi|hello) there
    - (all right|alright|right|okay|ok) then
    - hey|hi|hello|yo|oh|ok|okay|so|um|uh|er|erm|hmm|well|all right|alright|and|also|now|then|anyway|actually
    - <softly>
    - alexa|siri|cortana|jarvis|nabu|olly
    - (excuse|pardon|forgive) me [but]
    - "[i am] sorry [to (bother|trouble|disturb) you] [but]"
    - by the way|real quick|quick question|one more thing|before i forget
    - <in_your_own_time>
    - <if_you_would>
    - "[<can_you> [please]] (do (me|us) a favo[u]r|be (a dear|an angel|a star|a pal)) [and|by]"
    - "[<can_you> [please]] be (so (kind|good) as|(kind|good) enough) to"
    - (would|do) you [<softly>] mind
    - do you think you (can|could|might)
    - (would|will) you be able to|are you able to
    - <can_you> [be able to]
    - (can|could|may) i (ask|get|trouble) you to
    - (is it|would it be) possible [for you] to
    - "[is there] any chance [that] you (can|could|would)"
    - it would (be (nice|great|good|lovely|helpful)|help) if you [could|would|can]
    - i would (appreciate [it]|like it|love it|be [very] grateful) if you [could|would|can]
    - i (wish|wonder|wondered|hope|was (wondering|hoping)|am wondering) [if|whether|that] you (could|would|can)
    - (i|we) [really|just|also] (want|[will] need|would (like|love)) [for] you to
    - (i|we) [really|just|also] (want|need|would (like|love)) to
    - why (do not (you|we)|not)
    - go ahead and|go on and|go and|help me to|try (to|and)
    - let us
  # Without the pause these belong to the sentence: "no lights", "look up the weather", "good morning scene".
  opening_before_a_pause:
    - yes|yeah|yep|sure|no|nope|right|great|good|cool|look|listen|wait|cheers
    - <thanks>
    - <greeting>
    - <assistant>
  no_opening:
    - (can|could) we (have|get)
    - let us know
    - now playing
    - so (dark|bright|loud|quiet|cold|hot|warm)
    - all right now
    - would you (rather|like|say|recommend)
  takes_gerund: mind [<softly>]|by

  closing:
    - <thanks>
    - (please|thanks) (buddy|mate|dear|love|sir)
    - please|kindly|cheers|asap|real quick|by any chance|by the way
    - <if_you_would>
    - <in_your_own_time>
    - <also_free_text>
    - alexa|siri|cortana|jarvis|nabu
  closing_after_a_pause:
    - okay|ok|all right|alright|yeah|ta|buddy|mate|dear|love|sir
    - much appreciated|i would appreciate it|that would be (great|lovely|nice)
    - <assistant>
  # Courtesies after a command, but part of a topic or a task: "what is best for me".
  also_free_text:
    - for (me|us)
    - (right|just|for) now|now|right away|straight away|immediately|at once
    - (will|would|can|could) you
  # "Remind me to say thank you", "an hour from now".
  no_closing_after: call|ring|phone|say|saying|write|text|send|a|about|called|named|play|from|until|till|to

  polite:
    - please|kindly|<thanks>|favo[u]r
    - (can|could|would|will|might|do not|are) you|you (can|could|would|mind|think|to)
    - (can|could) we|(is it|would it be) possible|any chance

  # Ways of leading up to a question.
  asking:
    - (tell|show|give|inform) (me|us) [about|of]
    - let (me|us) (know|have|see|hear)
    - (do|would) you [happen to] know
    - (can|could|may) (i|we) (ask [you]|know)
    - i am (needing|wanting) to know
    - i (wonder|was wondering|am wondering|am curious|forgot|forget|do not know)
    - "[have you] any idea"
    - "[help me] (find|figure|work) out"
    - know

lists:
  aside:
    values: [please, kindly, um, uh, erm]
  verb:
    values:
      - activate|add|adjust|arm|ask|back|begin|brighten|bring|call|cancel|change|check|clean|clear|close|complete|continue
      - convene|create|deactivate|decrease|delete|dim|disable|disarm|dock|drop|enable|end|extend|find|get|give|go|have
      - hire|hold|increase|join|kick|launch|leave|let|list|lock|look|lower|make|mark|merge|move|mute|open|pause|play
      - power|press|put|raise|read|reboot|reduce|remind|remove|repeat|reset|restart|resume|review|roll|run|say|schedule
      - send|set|show|shuffle|shut|skip|snooze|start|stop|sum|summarise|summarize|swap|switch|sync|take|tell|toggle
      - turn|undo|unlock|unmute|unpause|update|use|vacuum|wake|work
