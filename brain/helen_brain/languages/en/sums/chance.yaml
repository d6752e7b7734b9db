# A coin or dice are asked for in any order of words, with only a few that are not listed for them.
intents:
  Number:
    data:
      - sentences:
          - "[<pick>|give me|generate|think of|say|tell me|i (need|want)] [a|any] [random] [whole] number [at random] (between|from) <low> (and|to|through) <high> [at random]"
          - "[<pick>|give me|generate|think of|say|tell me|i (need|want)] [a] random number [up to <high>]"
          - <pick> (a|any) number [at random|up to <high>]
          - <pick> [a number] [at random] (between|from) <low> (and|to) <high>
  Pick:
    data:
      - sentences:
          - (<pick>|decide|flip a coin) [1|someone|somebody|a name|something] [at random|randomly] [for (me|us)] (between|from|out of) {text:options}
          - <pick> 1 [at random] [of [these]] {text:options}
      - sentences: <pick> [at random] {text:options}
        slots: {needs_or: true}
  Again:
    data:
      - sentences: "[roll|flip|toss|throw|pick|spin|do|go] [it|them|that] (again|1 more time|once more)|[pick|roll|flip] another [1|number]|1 more|re[ ]roll"

expansion_rules:
  pick: "[randomly] (pick|choose) [me]"
  low: "[{minus:low_sign}] {integer:low}"
  high: "[{minus:high_sign}] {integer:high}"
  at_random: at random|randomly
  or: or
  and: and|then
  particle: up|out|off
  joint: or|and

  coin: "<toss> [me|us] [a|the|that|this|{integer}] [fair|virtual|two sided|sided|fair sided] <a_coin>|coin (<toss>|flipped|tossed)|coin {text} <toss> it|heads or tails|<toss> for it"
  a_coin: coin[s]|penny|dime|quarter|nickel
  toss: flip|toss|throw|spin|flipping|tossing
  coins: "{integer:count} (coins|times)"
  of_a_coin: <a_coin>|<toss>|flipped|tossed|heads|tails|2 sided|sided|side|or|between|lands|up|call|calling|choose|choosing|pick|say|take|hope|win|wins|as|came|must|be|decide|decision|choice|settle|determine|make|by|so|its|am|randomly

  dice: dice|die|bones
  roll: roll|rolled|rolling|throw|toss|cast|shake
  sides: "{integer:sides} (sided|sides|faces|faced)"
  how_many_dice: "{integer:count} (dice|die|times)|{pair:count}"
  of_dice: <dice>|<roll>|add them up|them|those|these|number|how much|total|each

  # Talk about chance, and orders that only mention it.
  no_draw:
    - <negation>|<every>|did|was|were|why|how (do|does|to|can|many|often)|odds|chance[s]|probability|likely|mean[s]|should (you|they)
    - remind|reminder|remember|note|play|song|add|buy|order|list|turn|switch|set|timer|alarm|calendar|announce|spell
    - tomorrow|tonight|later|at {number}|{duration}|game [of]|rules|invented|history|where|onion[s]|dough|pastry|story|poem|joke
  of_either:
    - who|see|goes|first|got|show|start|use|simulate|time|has|standard|normal|regular
    - 1 time|once|a|an|the|that|this|it|i|me|us|we|you|to|for|of|on|with|and|if|when|is|are|do|can|will|would|have|let|now|here
    - right|go ahead|need|want|like|require|get|give|find|provide|perform|begin|help|tell|know|what|result[s]|please|again
    - fair|virtual|random|quick|another|some|ai|computer

lists:
  minus: {values: [minus|negative]}
  pair: {values: [{in: pair|both, out: 2}, {in: twice, out: 2}]}

sides_of_a_coin: [heads, tails]

responses:
  coin: >-
    {% if sides | length == 1 %}It's {{ sides[0] }}.{% else %}{{ sides | listed | capital }}.{% endif %}
  dice: >-
    I rolled {{ rolls | listed }}{% if rolls | length > 1 %}, which makes {{ total }}{% endif %}.
  number: I pick {{ number }}.
  picked: "At random: {{ option }}."
  too_many: I can throw from 1 to {{ most }} at a time.
  no_such_die: A die can have from 2 to {{ most }} sides.
  offer_a_coin: flip a coin
  offer_dice: roll a die
  deed: Draw at random
