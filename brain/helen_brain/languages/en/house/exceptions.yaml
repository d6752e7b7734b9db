# Words that leave something out of a request about a list or a calendar.
expansion_rules:
  exception: except|excepting|exception|excluding|exclude|(apart|aside) from|other than|besides|but|save for|barring|instead of|rather than
  denial: not|never|neither|nor|(and|with) no|{start} no {word} {end}
  # Where something is to be removed or moved.
  sparing: "{word} (keep[ing]|leave|leaving) {word}|(keep|leave|keeping|leaving|spare|skip) <the>|stay[s]|unless"
  # Where everything is.
  sparing_some: keep[ing]|leave|leaving|spare|save|skip[ping]|bar|minus|without|still (need|want)
  # The sentences of lists and calendars take these into account.
  understood:
    - if not|if (it is|they are) not|or not|<we> do not (need|want) {word} [{word}] [{word}] (any more|anymore|so|from|on|in|take|remove|delete)
    - (do not|never) forget|never mind|{start} (but|sorry but)

responses:
  in_an_order: >-
    I can't follow an exception or a "not" there, so I changed nothing. Name only what to {{ "add" if adds else "change" }}.
  in_a_question: I can't follow an exception or a "not" there. Ask me without it.
