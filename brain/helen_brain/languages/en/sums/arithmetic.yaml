# Each {text} is a sum of its own. An intent's `operation` joins `a`, or else the last result, to `b`.
intents:
  Operation:
    data:
      - sentences:
          - add [on] {text:b} [on] (to|onto) {text:a}
          - (increase|raise) {text:a} by {text:b}
          - "{text:b} (more than|on top of) {text:a}"
          - add [on] {text:b} [on]
        slots: {operation: plus}
      - sentences:
          - (subtract|take|deduct|minus|knock) [away] {text:b} [away] (from|off [of]) {text:a}
          - (decrease|reduce) {text:a} by {text:b}
          - "{text:b} (less than|subtracted from|taken [away] from) {text:a}"
          - (subtract|deduct|take (away|off)) {text:b}
          - (take|knock) {text:b} (away|off)
        slots: {operation: minus}
      - sentences:
          - (multiply|times|scale) {text:a} [up] (by|and|with) {text:b}
          - "[the] product of {text:a} and {text:b}"
          - (multiply|times) by {text:b}
        slots: {operation: times}
      - sentences:
          - divide {text:a} by {text:b}
          - how many times (does|can|will) {text:b} (go|fit) (into|in to|in) {text:a}
          - divide by {text:b}
        slots: {operation: over}
      - sentences: "[the] remainder (of|when|if) [you divide] {text:a} [is] [divided] by {text:b}"
        slots: {operation: modulo}
      - sentences: raise {text:a} to the power [of] {text:b}
        slots: {operation: power}
      - sentences: "[the] difference between {text:a} and {text:b}"
        slots: {operation: difference}
  List:
    data:
      - sentences:
          - ([the] (sum|total) of|add [up|together]|sum [up]|total [up]) {text:items} [together|up]
        slots: {operation: total}
      - sentences: "[the] (average|mean) of {text:items}"
        slots: {operation: average}
      - sentences: "{text:items} [added] [together]"
        slots: {operation: total, is_bare: true}

  Tip:
    data:
      - sentences: "[how much] [should] <we> (tip|leave) (on|for) <bill> at {text:rate}"
      - sentences: "[a|the] tip (on|for) <bill> at {text:rate} [<shared>]"
      - sentences: (split|divide|share) <bill> <shared> (with|plus) [a|an] {text:rate} (tip|gratuity|service [charge])
      - sentences: add [a|an] {text:rate} (tip|gratuity|service [charge]) [to <bill>] [<shared>]
      - sentences:
          - "[a|an|the] {text:rate} (tip|gratuity|service [charge]) [be] (on|for|of) <bill> [<shared>]"
          - "[a] tip [of] {text:rate} (on|for) <bill> [<shared>]"
          - "[split|divide|share] <bill> (with|plus) [a|an] {text:rate} (tip|gratuity|service [charge]) [<shared>]"
          - "(with|plus) [a|an] {text:rate} (tip|gratuity|service [charge]) [<shared>]"
  UsualTips:
    data:
      - sentences:
          - "[how much] [should] <we> (tip|leave) (on|for) <bill>"
          - "[a|the] [good] tip (on|for) <bill>"
  Split:
    data:
      - sentences:
          - (have|win|get|owe|spend|spent) {text:a} how (do|can|would|should) <we> (split|divide|share) it <shared>
          - "[if] the bill (is|was|comes to|came to) {text:a} [and] [how much is it|what is that] <shared>"
          - "[how (do|can|would) <we>] (split|divide|share) [up|out] <bill> <shared>"
          - "[<bill>] <shared>"
  Share:
    data:
      - sentences:
          - "[what] (percent|percentage) of {text:b} is {text:a}"
          - "[what] (percent|percentage) is {text:a} [out] of {text:b}"
          - "{text:a} is (what|how many) (percent|percentage) of {text:b}"
          - "{text:a} as a (percent|percentage) of {text:b}"
  Form:
    data:
      - sentences: "[turn|convert|write|change|express] [{text:a}] (as|in|into|to) [a] {form} [form]"
  Round:
    data:
      - sentences:
          - "[round] [{text:a}] [rounded] to {integer:places} decimal (place|places)"
          - round {text:a} [off] [to the nearest (whole number|integer)]
  Prime:
    data:
      - sentences: (is {integer:number}|(if|whether) {integer:number} is) [a] prime [number]
  Ability:
    data:
      - sentences:
          - "[help me [to]|how to] (do|solve|work out|help [me] with) [a|this|the|some] [quick] (math|maths|arithmetic|sum|sums|calculation|calculations) [problem|question|issue]"

expansion_rules:
  asking:
    - what (do|would|will) (you|i|we) get (if|when|for|from) [you|i|we]
    - how much is left (if|when) (you|i|we)|(if|when) (you|i|we)|what number is
    - <what_is>
    - compute|solve [for]|evaluate|work out|figure out|do [the math[s] (on|for)]|find|give me
    - "[the] (answer|result|value|solution) (to|of|for|when|if)"
  tail: "what (do|would|will) (you|i|we) get|[is] equal [to] [what]|equals [what]|(is|makes) (what|how much)|is|be|make|makes|come to|comes to|add up to|again|exactly|each|per person|in total"
  bill: "[a|the] [(bill|check|total) [of|for]] {text:a} [bill|check|meal|tab]"
  shared: "[and] [split|shared|divided] [it] [evenly|equally] ([in|into] {integer:ways} (ways|[equal] (parts|shares))|(between|among|amongst) [the] {integer:ways} [people|friends|of us|kids|children]) [evenly|equally]"
  # A step that works on all that came before it.
  next_step: "[and] then|all|and"
  step_verb: add|subtract|take|multiply|divide|double|halve|triple|square|split|round
  of_a_whole: "[of] (a|an)"
  # A slash that is no division.
  name: 9/11|24/7|50/50|20/20|7/11
  # With nothing but numbers, these and the symbols make a sum, even one that cannot be read.
  of_a_sum: add|subtract|multiply|divide|by|from|to|and|point|a|{ordinal}

lists:
  form:
    values:
      - {in: "decimal[s]", out: decimal}
      - {in: "fraction[s]", out: fraction}
      - {in: percent|percentage, out: percent}
  symbol:
    values:
      - {in: plus|added to|increased by, out: plus}
      - {in: minus|take away|takeaway|subtract|less|negative|decreased by|reduced by, out: minus}
      - {in: "times [by]|x|[is] multiplied (by|with)|multiply by|timesed by|lots of", out: times}
      - {in: "[is] (divided|divide|shared) (by|buy)|over|out of", out: over}
      - {in: mod|modulo, out: modulo}
      - {in: "[raised] to the power [of]|[raised] to the", out: power}
      - {in: power, out: power_word}
      - {in: squared, out: squared}
      - {in: cubed, out: cubed}
      - {in: factorial, out: factorial}
      - {in: "[the] factorial of", out: factorial_of}
      - {in: "[the] ([square] root|sqrt) [of]", out: root}
      - {in: "[the] (cube|cubed|cubic) root [of]", out: cube_root}
      - {in: "[the] square of|square", out: square}
      - {in: "[the] cube of|cube", out: cube}
      - {in: "[the] (log|logarithm) [of]", out: log}
      - {in: "[the] (natural (log|logarithm)|ln) [of]", out: ln}
      - {in: "[the] (antilog|antilogarithm) [of]", out: antilog}
      - {in: "double|twice", out: double}
      - {in: triple|treble, out: triple}
      - {in: quadruple, out: quadruple}
      - {in: halve, out: halve}
      - {in: doubled, out: doubled}
      - {in: tripled|trebled, out: tripled}
      - {in: halved, out: halved}
      - {in: percent, out: percent}
      - {in: of, out: of}
      - {in: "off [of]|discount (on|off)", out: "off"}
      - {in: "open (bracket|brackets|parenthesis)", out: open}
      - {in: "close (bracket|brackets|parenthesis)", out: close}
      - {in: "that|it|this|the (answer|result|total)", out: that}
      - {in: pi, out: pi}
  money:
    values:
      - {in: "dollar[s]|buck[s]", out: $}
      - {in: quid|pounds sterling, out: £}
      - {in: "euro[s]", out: €}
  # The words of a number that the shared spelling leaves as they are.
  article: {values: [a|an]}
  part:
    values:
      - {in: half|halves, out: 2}
      - {in: "quarter[s]", out: 4}
  dozen: {values: [{in: dozen, out: 12}]}
  joint: {values: [and]}

# The unit that is money in a bill, or with pence after it.
money_by_weight: {pound: £}
usual_tips: [10, 15, 20]

responses:
  plus: "{{ a }} plus {{ b }}"
  minus: "{{ a }} minus {{ b }}"
  times: "{{ a }} times {{ b }}"
  over: "{{ a }} divided by {{ b }}"
  modulo: the remainder of {{ a }} divided by {{ b }}
  power: "{{ a }} to the power of {{ b }}"
  difference: the difference between {{ a }} and {{ b }}
  of: "{{ a }} of {{ b }}"
  "off": "{{ a }} off {{ b }}"
  negative: minus {{ a }}
  percent: "{{ a }}%"
  squared: "{{ a }} squared"
  cubed: "{{ a }} cubed"
  factorial: "{{ a }} factorial"
  root: the square root of {{ a }}
  cube_root: the cube root of {{ a }}
  log: the base 10 logarithm of {{ a }}
  ln: the natural logarithm of {{ a }}
  antilog: 10 to the power of {{ a }}
  double: double {{ a }}
  triple: triple {{ a }}
  quadruple: 4 times {{ a }}
  halve: half of {{ a }}
  average: the average of {{ items | listed }}
  pi: pi
  that: that
  about: about {{ figure }}
  scientific: "{{ digits }} times 10 to the power of {{ exponent }}"
  both: "{{ fraction }}, or {{ decimal }}"

  result: "{{ sum | capital }} is {{ figure }}{{ ', multiplying and dividing first' if by_precedence else '' }}."
  rounded: "{{ sum | capital }} rounds to {{ figure }}."
  share: "{{ a | capital }} is {{ figure }} of {{ b }}."
  split: "{{ sum | capital }} split {{ ways }} ways is {{ each }} each."
  tip: >-
    A tip of {{ rate }} on {{ bill }} is {{ tip }}, which makes {{ total }}{% if each %}, or {{ each }} each for
    {{ ways }}{% endif %}.
  usual_tips: On {{ bill }}, {{ tips | listed }}.
  usual_tip: "{{ rate }}% is {{ tip }}"
  prime: "{% if number < 2 %}No, {{ number }} is not prime.{% elif factor %}No, {{ number }} is {{ factor }} times {{ other }}.{% else %}Yes, {{ number }} is prime.{% endif %}"
  ability: Tell me the sum, such as "what's 15 percent of 84?"
  by_zero: Nothing can be divided by zero.
  too_large: That number is too large for me to work out.
  too_small: That number is too small for me to work out.
  undefined: That has no answer among the real numbers.
  unread: I couldn't follow that sum. Try it a step at a time.
