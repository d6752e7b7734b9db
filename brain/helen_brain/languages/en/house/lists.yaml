intents:
  # `rest` is the item, a `joint`, and the name of the list.
  ChangeList:
    data:
      - sentences: (add|put|write|stick) {rest}
        slots: {act: add_item, joint: onto}
      - sentences: (check|tick|cross|complete|mark) [off] {rest}
        slots: {act: complete_item, joint: off}
      - sentences: (remove|delete|take|drop|erase) [off] {rest}
        slots: {act: remove_item, joint: off}
  HasItem:
    data:
      - sentences:
          - "[check|see] (if|whether) [there (is|are)|<we> (have [got]|put|added)] [any] {rest}"
          - (is|are) [there] [any] {rest}
          - (do|did|have|has) <someone> [already] (have|got|put|add[ed]) [any] {rest}
        slots: {act: read_list, joint: is_on}
  ReadList:
    data:
      - sentences:
          - (what [else] is|what do <we> have|how many (items|things) are|is there anything) [left|still] (on|in) {rest}
          - check (what|which [items|things]) (is|are) [left|still] (on|in) {rest}
          - (read [me|out|back]|show|what is|check) {rest}

expansion_rules:
  onto: to|on|in|onto
  off: "[off|as done] (off|from|on|in) [of]"
  is_on: "[is|are] [already|still] (on|in|to)"
  only_asks: check (what|which|when|where)
  ours: my|our
  no_item: <pronoun>|anything [else|left]|much|something|everything|all|[an|this] item
  list: list
  padding: <the>|list
  # The words are about some list, and do not name one.
  no_name: (a|this|that) {text}|[{text}] list {text}
  sentence_word: to|on|in|from
  to_do: to do
  between_items: and
  pair:
    - mac[aroni] and cheese|fish and chips|salt and (pepper|vinegar)|half and half|sweet and sour|gin and tonic
    - cheese and onion|cookies and cream|fruit and nut|pork and beans|black and white|(ben|head|arm|m) and {word}

  # After an item has been added: "and butter too".
  adding: add
  and_also: "[oh] (and|also|plus)"
  no_more_items:
    - and|also|what|how|who|why|when|is|are|do|can|i|you|tell|remind|thank[s]|that|then
  signing_off: good|goodnight|bye|goodbye|never|no|ok|okay|nothing|done|to|list

lists:
  rest: {wildcard: true}
  shopping: {values: [shopping|grocery|groceries]}
