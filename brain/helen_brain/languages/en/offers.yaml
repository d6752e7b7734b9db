# What an offer must keep of an order, and which words may be mended or left out.
expansion_rules:
  exception: except|but|apart from|other than|besides|only|instead
  time:
    - today|tonight|tomorrow|later|morning|afternoon|evening|night|noon|midnight|weekend[s]|weekday[s]|daily
    - (mon|tues|wednes|thurs|fri|satur|sun)day[s]|sunrise|sunset|dawn|dusk|until|till|before|after|while|every|am|pm
  qualifier: <negation>|<condition>|<exception>|<time>|command[s]|(going|coming) (on|off)
  # These take nothing away from an order, though they hold a qualifier.
  idiom: (do|must) not [let (me|us)] forget|do not let (me|us) (sleep|oversleep)|when {duration}|i am
  # What recognisers add to a sentence.
  stray: a|an|the|you|like|just|so|oh|ah|yeah|okay|ok|right|well|then|bye|mate|hey|i|and|it is|that is
  # Before an order, these pass it on or talk about it.
  reporting: say|said|says|tell|told|ask|text|write|type|spell|translate|define|search|message|announce|who|why|how|what

after_a_verb: [the, a, an, my, me]
# A word is mended into one that undoes something only if it begins with that sound: "upset" is never "unset".
undoing: [un, dis, de]
sounds_undoing: [un, an, on, in, dis, this, de]

lists:
  # Opposites have opposite signs.
  direction:
    values:
      - {in: on|start|enable|activate|resume|unpause|play, out: 1}
      - {in: off|stop|disable|deactivate|pause|kill|cancel, out: -1}
      - {in: open|unlock|disarm|unlatch|unbolt, out: 2}
      - {in: close|shut|lock|arm|secure, out: -2}
      - {in: up|raise|increase|more|higher|louder|brighter|brighten|warmer|faster|unmute, out: 3}
      - {in: down|lower|decrease|reduce|less|quieter|dim|dimmer|darker|cooler|colder|slower|mute, out: -3}
      - {in: add|create|hire, out: 4}
      - {in: remove|delete|erase|clear|dismiss, out: -4}

responses:
  did_you_mean: "Did you mean: {{ words }}?"
  none: none
  # For a model.
  task: >-
    The user gave a voice assistant an order that it did not understand. Choose the one option that does just what
    they asked, to the same thing. If none does, or you are unsure, choose "{{ none }}". The options:
    {% for line in lines %}"{{ line }}", {% endfor %}"{{ none }}".
