# A message to someone's phone, through a notify entity that bears their name.
intents:
  Message:
    data:
      - sentences:
          - send {person} <a_message> <saying> {text:message}
          - send <a_message> to {person} [phone] <saying> {text:message}
          - (text|message|notify) {person} [phone] <saying> {text:message}
      - sentences: (text|message|notify) {person} [phone] {text:message}
        slots: {is_bare: true}

expansion_rules:
  a_message: a (text|message|text message|notification)
  saying: saying [that]|that says|to say [that]|that|and (say|tell (him|her|them)) [that|to]|to
  # What follows the name is then a time, a condition or more people, and not yet the message.
  no_message: (and|or) {word}|at {number}|in {duration}|later|tonight|tomorrow|(when|if|once) (<the>|it|i|we|he|she|they)

lists:
  person: {wildcard: true, most: 1, except: [me, us, my, the, a, everyone]}
