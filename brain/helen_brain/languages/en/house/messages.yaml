# A message to someone's phone, through a notify entity that bears their name.
intents:
  Message:
    data:
      - sentences:
          - send {person} <a_message> <saying> {text:message}
          - send <a_message> to {person} [phone] <saying> {text:message}
          - (text|message|notify) {person} [phone] [<saying>] {text:message}

expansion_rules:
  a_message: a (text|message|text message|notification)
  saying: saying [that]|that says|to say [that]|that|and (say|tell (him|her|them)) [that|to]|to

lists:
  person: {wildcard: true, most: 1, except: [me, us, my, the, a, everyone]}
